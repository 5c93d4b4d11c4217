#pragma once

#include "domain/result.h"
#include "store/codec.h"

namespace prdesk {

class Database;

/// Small JSON documents by kind and key. Both the cache and the user's data have a set.
class Records
{
public:
    explicit Records(Database &database) : m_database(database) {}

    /// Undefined if there is none.
    Result<QJsonValue> json(const QString &kind, const QString &key) const;
    Result<QMap<QString, QJsonValue>> allJson(const QString &kind) const;
    Result<void> putJson(const QString &kind, const QString &key, const QJsonValue &value);
    Result<void> remove(const QString &kind, const QString &key);

    /// `T{}` if there is none.
    template<typename T>
    Result<T> get(const QString &kind, const QString &key) const
    {
        const Result<QJsonValue> stored = json(kind, key);
        PRDESK_TRY(stored);
        return decode<T>(*stored);
    }

    template<typename T>
    Result<QMap<QString, T>> all(const QString &kind) const
    {
        const Result<QMap<QString, QJsonValue>> stored = allJson(kind);
        PRDESK_TRY(stored);
        QMap<QString, T> values;
        for (auto entry = stored->begin(); entry != stored->end(); ++entry)
            values.insert(entry.key(), decode<T>(entry.value()));
        return values;
    }

    template<typename T>
    Result<void> put(const QString &kind, const QString &key, const T &value)
    {
        return putJson(kind, key, encode(value));
    }

private:
    Database &m_database;
};

} // namespace prdesk
