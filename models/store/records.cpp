#include "store/records.h"

#include "domain/tr.h"
#include "store/database.h"

namespace prdesk {

Result<QJsonValue> Records::json(const QString &kind, const QString &key) const
{
    const Result<QVariant> text =
        m_database.value(u"SELECT json FROM records WHERE kind = ? AND key = ?"_s, {kind, key});
    PRDESK_TRY(text);
    return text->isValid() ? fromJsonText(text->toByteArray()) : QJsonValue(QJsonValue::Undefined);
}

Result<QMap<QString, QJsonValue>> Records::allJson(const QString &kind) const
{
    QMap<QString, QJsonValue> values;
    PRDESK_TRY(
        m_database.forEachRow(u"SELECT key, json FROM records WHERE kind = ?"_s, {kind}, [&](const QSqlQuery &row) {
            values.insert(row.value(0).toString(), fromJsonText(row.value(1).toByteArray()));
        }));
    return values;
}

Result<void> Records::putJson(const QString &kind, const QString &key, const QJsonValue &value)
{
    PRDESK_TRY(m_database.execute(u"REPLACE INTO records (kind, key, json) VALUES (?, ?, ?)"_s,
                                  {kind, key, QString::fromUtf8(toJsonText(value))}));
    return {};
}

Result<void> Records::remove(const QString &kind, const QString &key)
{
    PRDESK_TRY(m_database.execute(u"DELETE FROM records WHERE kind = ? AND key = ?"_s, {kind, key}));
    return {};
}

} // namespace prdesk
