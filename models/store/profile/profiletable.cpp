#include "store/profile/profiletable.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <toml++/toml.h>

#include <list>
#include <map>
#include <set>

namespace prdesk {

namespace {

constexpr qint64 largestProfile = 1 << 20;
constexpr int deepestInclude = 8;

Error errorAt(const toml::source_region &where, const QString &why)
{
    const QString file = where.path ? QString::fromStdString(*where.path) : QString();
    return {Error::Kind::BadInput, Tr::tr("%1, line %2: %3").arg(file, QString::number(where.begin.line), why)};
}

/// The files of one profile, weakest first, and what reading them has found.
struct ProfileFiles
{
    std::list<toml::table> roots;
    QCryptographicHash digest{QCryptographicHash::Sha1};
    std::map<const toml::table *, std::set<std::string>> askedKeys;
    std::optional<Error> error;

    void fail(const toml::source_region &where, const QString &why)
    {
        if (!error)
            error = errorAt(where, why);
    }

    Result<void> add(const QString &path, int depth);
    Result<void> addIncluded(const toml::node &name, const QString &includer, int depth);
    void rejectUnknownKeys();
};

Result<void> ProfileFiles::add(const QString &path, int depth)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Error::Kind::BadInput, Tr::tr("Cannot read the profile %1: %2.").arg(path, file.errorString())};
    const QByteArray bytes = file.read(largestProfile + 1);
    if (bytes.size() > largestProfile)
        return Error{Error::Kind::BadInput, Tr::tr("The profile %1 is larger than 1 MB.").arg(path)};
    digest.addData(bytes);

    toml::table root;
    try {
        root = toml::parse(decodeText(bytes).toStdString(), path.toStdString());
    } catch (const toml::parse_error &failure) {
        return errorAt(failure.source(), QString::fromStdString(std::string(failure.description())));
    }
    if (const toml::array *names = root["include"].as_array()) {
        for (const toml::node &name : *names)
            PRDESK_TRY(addIncluded(name, path, depth + 1));
    } else if (const toml::node *name = root.get("include")) {
        PRDESK_TRY(addIncluded(*name, path, depth + 1));
    }
    root.erase("include");
    roots.push_back(std::move(root));
    return {};
}

Result<void> ProfileFiles::addIncluded(const toml::node &name, const QString &includer, int depth)
{
    if (!name.is_string())
        return errorAt(name.source(), Tr::tr("“include” takes file names."));
    if (depth > deepestInclude)
        return errorAt(name.source(), Tr::tr("These profiles include each other."));
    const QString wanted = QString::fromStdString(name.value_or(std::string()));
    const QFileInfo beside(QFileInfo(includer).dir().filePath(wanted));
    // A user's paddle.toml that includes "paddle.toml" means the built-in one.
    if (beside.isFile() && beside != QFileInfo(includer))
        return add(beside.filePath(), depth);
    if (const QString builtIn = u":/profiles/"_s + wanted; QFile::exists(builtIn))
        return add(builtIn, depth);
    return errorAt(name.source(), Tr::tr("There is no profile “%1” beside this file or built in.").arg(wanted));
}

void ProfileFiles::rejectUnknownKeys()
{
    for (const auto &[table, asked] : askedKeys) {
        for (const auto &[key, value] : *table) {
            const std::string name(key.str());
            if (asked.contains(name))
                continue;
            QStringList known;
            for (const std::string &other : asked)
                known << QString::fromStdString(other);
            const QString unknown = QString::fromStdString(name);
            fail(key.source(), Tr::tr("Unknown key “%1”. Did you mean “%2”?").arg(unknown, nearest(unknown, known)));
        }
    }
}

QString textOf(const toml::node &node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

} // namespace

struct ProfileTable::Layers
{
    ProfileFiles *files = nullptr;
    std::vector<const toml::table *> tables; ///< weakest first

    const toml::node *lookUp(const toml::table *table, const std::string &key) const
    {
        files->askedKeys[table].insert(key);
        return table->get(key);
    }

    const toml::node *strongest(const char *key) const
    {
        const toml::node *found = nullptr;
        for (const toml::table *table : tables) {
            if (const toml::node *node = lookUp(table, key))
                found = node;
        }
        return found;
    }

    bool expect(const toml::node *node, bool (toml::node::*is)() const, const char *key, const QString &what) const
    {
        if (node && !(node->*is)())
            files->fail(node->source(), Tr::tr("“%1” must be %2.").arg(QString::fromUtf8(key), what));
        return node && (node->*is)();
    }

    std::vector<const toml::node *> elements(const char *key) const
    {
        std::vector<const toml::node *> found;
        const auto append = [&found](const toml::node *node) {
            if (node && node->is_array()) {
                for (const toml::node &element : *node->as_array())
                    found.push_back(&element);
            } else if (node) {
                found.push_back(node);
            }
        };
        for (const toml::table *table : tables) {
            if (const toml::node *own = lookUp(table, key)) {
                found.clear();
                append(own);
            }
            append(lookUp(table, std::string("more_") + key));
        }
        return found;
    }

    QRegularExpression compile(const toml::node &node, QRegularExpression::PatternOptions options) const
    {
        QRegularExpression pattern(textOf(node), options);
        // Compiling every pattern would slow each start; the built-in ones are compiled by the tests.
        const bool builtIn = node.source().path && node.source().path->starts_with(":/");
        if (!builtIn && !pattern.isValid())
            files->fail(node.source(), Tr::tr("Not a regular expression: %1.").arg(pattern.errorString()));
        return pattern;
    }
};

ProfileTable::ProfileTable(std::shared_ptr<const Layers> layers) : m_layers(std::move(layers)) {}

bool ProfileTable::has(const char *key) const
{
    return m_layers->strongest(key) != nullptr;
}

QString ProfileTable::text(const char *key, const QString &fallback) const
{
    const toml::node *node = m_layers->strongest(key);
    return m_layers->expect(node, &toml::node::is_string, key, Tr::tr("text in quotes")) ? textOf(*node) : fallback;
}

QStringList ProfileTable::texts(const char *key) const
{
    QStringList found;
    for (const toml::node *node : m_layers->elements(key)) {
        if (m_layers->expect(node, &toml::node::is_string, key, Tr::tr("text in quotes")))
            found << textOf(*node);
    }
    return found;
}

double ProfileTable::number(const char *key, double fallback) const
{
    const toml::node *node = m_layers->strongest(key);
    return m_layers->expect(node, &toml::node::is_number, key, Tr::tr("a number")) ? node->value_or(fallback)
                                                                                   : fallback;
}

bool ProfileTable::flag(const char *key, bool fallback) const
{
    const toml::node *node = m_layers->strongest(key);
    return m_layers->expect(node, &toml::node::is_boolean, key, Tr::tr("true or false")) ? node->value_or(fallback)
                                                                                         : fallback;
}

QDate ProfileTable::date(const char *key) const
{
    const toml::node *node = m_layers->strongest(key);
    if (!m_layers->expect(node, &toml::node::is_date, key, Tr::tr("a date such as 2024-04-02, without quotes")))
        return {};
    const toml::date day = node->as_date()->get();
    return {day.year, day.month, day.day};
}

QRegularExpression ProfileTable::pattern(const char *key, QRegularExpression::PatternOptions options) const
{
    const toml::node *node = m_layers->strongest(key);
    if (!m_layers->expect(node, &toml::node::is_string, key, Tr::tr("text in quotes")))
        return QRegularExpression(u"(?!)"_s);
    return m_layers->compile(*node, options);
}

QList<QRegularExpression> ProfileTable::patterns(const char *key, QRegularExpression::PatternOptions options) const
{
    QList<QRegularExpression> found;
    for (const toml::node *node : m_layers->elements(key)) {
        if (m_layers->expect(node, &toml::node::is_string, key, Tr::tr("text in quotes")))
            found << m_layers->compile(*node, options);
    }
    return found;
}

ProfileTable ProfileTable::table(const char *key) const
{
    Layers inner{m_layers->files};
    for (const toml::table *table : m_layers->tables) {
        const toml::node *node = m_layers->lookUp(table, key);
        if (m_layers->expect(node, &toml::node::is_table, key, Tr::tr("a table")))
            inner.tables.push_back(node->as_table());
    }
    return ProfileTable(std::make_shared<Layers>(inner));
}

QList<ProfileTable> ProfileTable::tables(const char *key) const
{
    QList<ProfileTable> found;
    for (const toml::node *node : m_layers->elements(key)) {
        if (m_layers->expect(node, &toml::node::is_table, key, Tr::tr("a table")))
            found << ProfileTable(std::make_shared<Layers>(Layers{m_layers->files, {node->as_table()}}));
    }
    return found;
}

QList<std::pair<QString, QString>> ProfileTable::pairs(const char *key) const
{
    const ProfileTable inner = table(key);
    std::set<std::string> names;
    for (const toml::table *layer : inner.m_layers->tables) {
        for (const auto &[name, value] : *layer)
            names.emplace(name.str());
    }
    QList<std::pair<QString, QString>> found;
    for (const std::string &name : names)
        found.append({QString::fromStdString(name), inner.text(name.c_str())});
    return found;
}

void ProfileTable::reject(const char *key, const QString &why) const
{
    if (const toml::node *node = m_layers->strongest(key))
        m_layers->files->fail(node->source(), why);
    else
        m_layers->files->fail(m_layers->tables.empty() ? toml::source_region{} : m_layers->tables.back()->source(),
                              why);
}

Result<QByteArray> readProfileFile(const QString &path, const std::function<void(const ProfileTable &)> &read)
{
    ProfileFiles files;
    PRDESK_TRY(files.add(path, 0));
    ProfileTable::Layers layers{&files};
    for (const toml::table &root : files.roots)
        layers.tables.push_back(&root);
    read(ProfileTable(std::make_shared<ProfileTable::Layers>(layers)));
    files.rejectUnknownKeys();
    if (files.error)
        return *files.error;
    return files.digest.result().toHex();
}

} // namespace prdesk
