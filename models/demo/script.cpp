#include "demo/script.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace prdesk::demo {

QString Entry::text(qsizetype firstWord) const
{
    const QString first = rest.section(u' ', firstWord);
    return (first.isEmpty() ? lines : QStringList{first} + lines).join(u'\n');
}

QList<const Entry *> Entry::all(QStringView childKey) const
{
    QList<const Entry *> found;
    for (const Entry &entry : children) {
        if (entry.key == childKey)
            found.append(&entry);
    }
    return found;
}

const Entry &Entry::child(QStringView childKey, QStringView firstWord) const
{
    static const Entry none;
    const auto found = std::ranges::find_if(children, [&](const Entry &entry) {
        return entry.key == childKey && (firstWord.isEmpty() || entry.word(0) == firstWord);
    });
    return found == children.end() ? none : *found;
}

Entry parseScript(const QString &text)
{
    Entry root;
    for (const QString &line : text.split(u'\n')) {
        const QString content = line.trimmed();
        if (content.isEmpty() || content.startsWith(u'#'))
            continue;
        Entry *parent = &root;
        for (qsizetype depth = line.indexOf(content[0]) / 2; depth > 0 && !parent->children.empty(); --depth)
            parent = &parent->children.back();
        if (content.startsWith(u'|')) {
            parent->lines.append(content.sliced(1));
            continue;
        }
        parent->children.push_back(
            {.key = content.section(u' ', 0, 0), .rest = content.section(u' ', 1), .anchor = parent->lines.size()});
    }
    return root;
}

qint64 secondsOf(const QString &age)
{
    const int unit = age.endsWith(u'd') ? 86400 : age.endsWith(u'h') ? 3600 : 60;
    return qint64(age.left(age.size() - 1).toDouble() * unit);
}

double chanceOf(const QString &seed)
{
    const QByteArray hash = QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Md5);
    return qFromLittleEndian<quint16>(hash.constData()) / 65536.0;
}

QString oidOf(const QString &seed)
{
    return QString::fromLatin1(QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace prdesk::demo
