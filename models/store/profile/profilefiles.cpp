#include "store/profile/profilefiles.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace prdesk {

namespace {

constexpr qint64 largestProfile = 1 << 20;
constexpr int deepestInclude = 8;

Error errorAt(const toml::source_region &where, const QString &why)
{
    const QString file = where.path ? QString::fromStdString(*where.path) : QString();
    return {Error::Kind::BadInput, Tr::tr("%1, line %2: %3").arg(file, QString::number(where.begin.line), why)};
}

} // namespace

void ProfileFiles::fail(const toml::source_region &where, const QString &why)
{
    if (!error)
        error = errorAt(where, why);
}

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
    const QString wanted = textOfNode(name);
    const QFileInfo beside(QFileInfo(includer).dir().filePath(wanted));
    // A file that includes its own name means the built-in one of that name.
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

QString textOfNode(const toml::node &node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

} // namespace prdesk
