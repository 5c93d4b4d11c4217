#include "store/database.h"

#include "domain/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QThread>

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace prdesk {

namespace {

enum SqliteCode { Busy = 5, Corrupt = 11, Full = 13, NotADatabase = 26 };

constexpr int busyTimeoutMs = 60'000;
constexpr size_t mostKeptStatements = 64;

QString schemaFolder(const QString &schema, int version)
{
    return u":/schema/%1/%2"_s.arg(schema).arg(version);
}

QStringList statementsIn(const QString &folder)
{
    QStringList statements;
    for (const QFileInfo &entry : QDir(folder).entryInfoList({u"*.sql"_s}, QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly | QIODevice::Text))
            statements << QString::fromUtf8(file.readAll()).split(u";\n"_s, Qt::SkipEmptyParts);
    }
    return statements;
}

} // namespace

struct Database::Connection
{
    QString name;
    QSqlDatabase handle;
    std::map<QString, QSqlQuery> prepared;
    int openTransactions = 0;

    ~Connection()
    {
        prepared.clear();
        handle = {};
        QSqlDatabase::removeDatabase(name);
    }
};

struct Database::Connections
{
    std::mutex mutex;
    std::map<std::thread::id, std::unique_ptr<Connection>> byThread;
    /// Threads queue here rather than in SQLite, whose waiting is by polling.
    std::recursive_mutex writing;

    /// Closes a thread's connections when the thread ends.
    struct Closer
    {
        std::vector<std::weak_ptr<Connections>> used;

        ~Closer()
        {
            for (const auto &weak : used) {
                if (const auto connections = weak.lock()) {
                    const std::scoped_lock lock(connections->mutex);
                    connections->byThread.erase(std::this_thread::get_id());
                }
            }
        }
    };
};

Database::Database(QString path, bool durable)
    : m_path(std::move(path)), m_durable(durable), m_connections(std::make_shared<Connections>())
{}

Database::~Database() = default;

QString Database::damageMarker(const QString &path)
{
    return path + u".rebuild"_s;
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, const QString &schema)
{
    if (const QDir folder = QFileInfo(path).dir(); !folder.exists()) {
        if (!folder.mkpath(u"."_s))
            return Error{Error::Kind::Storage, Tr::tr("Cannot create the folder %1.").arg(folder.path())};
        // It may come to hold a private repository.
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    std::unique_ptr<Database> database(new Database(path, schema != u"cache"));
    PRDESK_TRY(database->migrate(schema));
    return database;
}

Result<void> Database::migrate(const QString &schema)
{
    const int newest = int(QDir(u":/schema/"_s + schema).count());
    const Result<QVariant> found = value(u"PRAGMA user_version"_s);
    PRDESK_TRY(found);
    if (found->toInt() > newest) {
        return Error{
            Error::Kind::Storage,
            Tr::tr("%1 was written by a newer version of prdesk, and was left untouched. Update prdesk to open it.")
                .arg(m_path)};
    }
    if (found->toInt() == newest)
        return {};

    // Changing the journal does not wait for another process that is creating the same file.
    for (int tries = 0; !value(u"PRAGMA journal_mode = WAL"_s) && tries < 20; ++tries)
        QThread::msleep(25);
    return transaction([&]() -> Result<void> {
        const Result<QVariant> current = value(u"PRAGMA user_version"_s);
        PRDESK_TRY(current);
        for (int version = current->toInt() + 1; version <= newest; ++version) {
            for (const QString &statement : statementsIn(schemaFolder(schema, version)))
                PRDESK_TRY(execute(statement));
            PRDESK_TRY(execute(u"PRAGMA user_version = %1"_s.arg(version)));
        }
        return {};
    });
}

Error Database::reportDamage() const
{
    if (!m_durable && QFile(damageMarker(m_path)).open(QIODevice::WriteOnly))
        return {
            Error::Kind::DamagedStore,
            Tr::tr("The cache %1 is damaged. Start prdesk again to rebuild it; your own data is kept.").arg(m_path)};
    return {Error::Kind::Storage,
            Tr::tr("%1 is damaged. Restore it from a backup, or move it away to start afresh.").arg(m_path)};
}

Error Database::errorOf(const QSqlError &error) const
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Corrupt:
    case NotADatabase:
        return reportDamage();
    case Full:
        return {Error::Kind::Storage,
                Tr::tr("The disk that holds %1 is full. Free some space and try again.").arg(m_path)};
    case Busy:
        return {Error::Kind::Storage, Tr::tr("Another program keeps %1 locked. Close it and try again.").arg(m_path)};
    default:
        break;
    }
    return {Error::Kind::Storage, Tr::tr("Cannot use %1 (%2). Check that the disk has room and the folder is writable.")
                                      .arg(m_path, error.databaseText())};
}

Result<Database::Connection *> Database::connection()
{
    const std::scoped_lock lock(m_connections->mutex);
    std::unique_ptr<Connection> &own = m_connections->byThread[std::this_thread::get_id()];
    if (own)
        return own.get();

    static std::atomic<int> opened;
    auto fresh = std::make_unique<Connection>();
    fresh->name = u"prdesk-%1"_s.arg(++opened);
    fresh->handle = QSqlDatabase::addDatabase(u"QSQLITE"_s, fresh->name);
    fresh->handle.setDatabaseName(m_path);
    fresh->handle.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeoutMs));
    if (!fresh->handle.open())
        return errorOf(fresh->handle.lastError());
    // A power cut may cost the cache its last moments, but never the user's data.
    QSqlQuery(fresh->handle).exec(m_durable ? u"PRAGMA synchronous = FULL"_s : u"PRAGMA synchronous = NORMAL"_s);

    thread_local Connections::Closer closer;
    closer.used.push_back(m_connections);
    own = std::move(fresh);
    return own.get();
}

Result<QSqlQuery> Database::run(const QString &sql, const QVariantList &values)
{
    const Result<Connection *> own = connection();
    PRDESK_TRY(own);
    // Taken out while in use, so that a visitor may run the same statement.
    auto kept = (*own)->prepared.extract(sql);
    QSqlQuery query = kept ? std::move(kept.mapped()) : QSqlQuery((*own)->handle);
    query.setForwardOnly(true);
    if (!kept && !query.prepare(sql))
        return errorOf(query.lastError());
    for (int index = 0; index < values.size(); ++index) {
        // Qt would bind a null string as NULL.
        const bool nullText = values[index].typeId() == QMetaType::QString && values[index].toString().isNull();
        query.bindValue(index, nullText ? QVariant(u""_s) : values[index]);
    }
    if (!query.exec())
        return errorOf(query.lastError());
    return query;
}

void Database::recycle(const QString &sql, QSqlQuery query)
{
    query.finish();
    if (const Result<Connection *> own = connection(); own && (*own)->prepared.size() < mostKeptStatements)
        (*own)->prepared.try_emplace(sql, std::move(query));
}

Result<int> Database::execute(const QString &sql, const QVariantList &values)
{
    const std::scoped_lock lock(m_connections->writing);
    Result<QSqlQuery> query = run(sql, values);
    PRDESK_TRY(query);
    const int changed = query->numRowsAffected();
    recycle(sql, std::move(*query));
    return changed;
}

Result<void> Database::forEachRow(const QString &sql, const QVariantList &values,
                                  const std::function<void(const QSqlQuery &)> &visit)
{
    Result<QSqlQuery> query = run(sql, values);
    PRDESK_TRY(query);
    while (query->next())
        visit(*query);
    if (query->lastError().isValid())
        return errorOf(query->lastError());
    recycle(sql, std::move(*query));
    return {};
}

Result<QVariant> Database::value(const QString &sql, const QVariantList &values)
{
    std::optional<QVariant> first;
    PRDESK_TRY(forEachRow(sql, values, [&first](const QSqlQuery &row) {
        if (!first)
            first = row.value(0);
    }));
    return first.value_or(QVariant());
}

Result<QList<int>> Database::integers(const QString &sql, const QVariantList &values)
{
    QList<int> found;
    PRDESK_TRY(forEachRow(sql, values, [&found](const QSqlQuery &row) { found << row.value(0).toInt(); }));
    return found;
}

Result<void> Database::transaction(const std::function<Result<void>()> &work)
{
    const std::scoped_lock lock(m_connections->writing);
    const Result<Connection *> own = connection();
    PRDESK_TRY(own);
    const bool nested = (*own)->openTransactions > 0;
    PRDESK_TRY(execute(nested ? u"SAVEPOINT nested"_s : u"BEGIN IMMEDIATE"_s));
    ++(*own)->openTransactions;
    Result<void> outcome = work();
    --(*own)->openTransactions;
    if (outcome) {
        const Result<int> committed = execute(nested ? u"RELEASE nested"_s : u"COMMIT"_s);
        if (committed)
            return {};
        outcome = committed.error();
    }
    // These fail where SQLite has already rolled back by itself, as it does on a full disk.
    if (execute(nested ? u"ROLLBACK TO nested"_s : u"ROLLBACK"_s) && nested)
        (void)execute(u"RELEASE nested"_s);
    return outcome;
}

} // namespace prdesk
