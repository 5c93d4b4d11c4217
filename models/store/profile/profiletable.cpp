#include "store/profile/profiletable.h"

#include "domain/tr.h"
#include "store/profile/backtracking.h"
#include "store/profile/profilefiles.h"

#include <set>

namespace prdesk {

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
        QRegularExpression pattern(textOfNode(node), options);
        // Compiling every pattern would slow each start; the built-in ones are compiled by the tests.
        const bool builtIn = node.source().path && node.source().path->starts_with(":/");
        if (!builtIn && !pattern.isValid())
            files->fail(node.source(), Tr::tr("Not a regular expression: %1.").arg(pattern.errorString()));
        else if (!builtIn && backtracksForEver(pattern))
            files->fail(
                node.source(),
                Tr::tr(
                    "This pattern backtracks without end on a line that nearly fits. Do not repeat a group that can match the same text in several ways, as in (a+)+."));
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
    return m_layers->expect(node, &toml::node::is_string, key, Tr::tr("text in quotes")) ? textOfNode(*node) : fallback;
}

QStringList ProfileTable::texts(const char *key) const
{
    QStringList found;
    for (const toml::node *node : m_layers->elements(key)) {
        if (m_layers->expect(node, &toml::node::is_string, key, Tr::tr("text in quotes")))
            found << textOfNode(*node);
    }
    return found;
}

double ProfileTable::number(const char *key, double fallback, int least, int most) const
{
    const toml::node *node = m_layers->strongest(key);
    if (!m_layers->expect(node, &toml::node::is_number, key, Tr::tr("a number")))
        return fallback;
    if (const double value = node->value_or(fallback); value >= least && value <= most)
        return value;
    reject(key, Tr::tr("“%1” must be between %2 and %3.")
                    .arg(QString::fromUtf8(key), QString::number(least), QString::number(most)));
    return fallback;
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
    PRDESK_TRY(files.add(path));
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
