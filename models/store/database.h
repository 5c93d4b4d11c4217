#pragma once

#include "domain/result.h"

#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <memory>

namespace prdesk {

/// One SQLite file in WAL mode. Any thread may use it: each gets a connection of its own.
class Database
{
public:
    /// Opens or creates the file, and brings it up to date with the numbered folders of SQL under
    /// `:/schema/SCHEMA`. A file from a newer version is refused and left untouched.
    static Result<std::unique_ptr<Database>> open(const QString &path, const QString &schema);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    /// Runs a statement with `?` parameters, and gives the number of rows that it changed.
    Result<int> execute(const QString &sql, const QVariantList &values = {});
    Result<void> forEachRow(const QString &sql, const QVariantList &values,
                            const std::function<void(const QSqlQuery &)> &visit);
    /// The first column of the first row; invalid if there is none.
    Result<QVariant> value(const QString &sql, const QVariantList &values = {});
    /// The first column of every row.
    Result<QList<int>> integers(const QString &sql, const QVariantList &values = {});

    /// Commits all that `work` did, or none of it if it fails. Takes the write lock at once; may be nested.
    Result<void> transaction(const std::function<Result<void>()> &work);

    /// The file that is left beside a database once damage shows, for the next start to act on.
    static QString damageMarker(const QString &path);
    /// For damage that SQLite does not notice, such as a stored value that cannot be read.
    Error reportDamage() const;

private:
    struct Connection;
    struct Connections;

    Database(QString path, bool durable);
    Result<Connection *> connection();
    Error errorOf(const QSqlError &error) const;
    Result<QSqlQuery> run(const QString &sql, const QVariantList &values);
    void recycle(const QString &sql, QSqlQuery query);
    Result<void> migrate(const QString &schema);

    QString m_path;
    bool m_durable;
    std::shared_ptr<Connections> m_connections;
};

} // namespace prdesk
