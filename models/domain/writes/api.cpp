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

bool isSamePostedText(QString one, QString other)
{
    return one.remove(u'\r').trimmed() == other.remove(u'\r').trimmed();
}

} // namespace prdesk
