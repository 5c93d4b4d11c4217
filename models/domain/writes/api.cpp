#include "domain/writes/api.h"

#include "domain/tr.h"

namespace prdesk {

WritePlan::Send WriteApi::mutation(const QString &name, const QJsonObject &input)
{
    return [this, name, input]() -> Result<QString> {
        PRDESK_TRY(mutate(name, input));
        return QString();
    };
}

WritePlan::Send WriteApi::request(const QByteArray &method, const QString &path, const QJsonObject &body)
{
    return [this, method, path, body]() -> Result<QString> {
        PRDESK_TRY(write(method, path, body));
        return QString();
    };
}

Error pushedMeanwhile(int number)
{
    return {Error::Kind::Refused, Tr::tr("There was a push to #%1 meanwhile, so it was left alone.").arg(number)};
}

Result<bool> turnToNextPage(const QJsonValue &connection, QJsonObject &variables)
{
    const QJsonValue page = connection[u"pageInfo"];
    if (!page[u"hasNextPage"].toBool())
        return false;
    const QString cursor = page[u"endCursor"].toString();
    if (cursor.isEmpty() || cursor == variables.value(u"after").toString())
        return Error{Error::Kind::BadResponse, Tr::tr("GitHub sent part of a list, and no way to the rest.")};
    variables[u"after"] = cursor;
    return true;
}

bool isSamePostedText(QString one, QString other)
{
    return one.remove(u'\r').trimmed() == other.remove(u'\r').trimmed();
}

} // namespace prdesk
