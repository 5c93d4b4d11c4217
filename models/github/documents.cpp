#include "github/client.h"

#include "domain/tr.h"

#include <QFile>
#include <QRegularExpression>

namespace prdesk {

namespace {

const auto sectionMark = u",,,"_s;

/// GitHub refuses a query with a fragment that it does not use.
QString withoutUnusedFragments(const QString &document)
{
    static const QRegularExpression start(uR"((?=\bfragment \w+ on ))"_s);
    static const QRegularExpression spread(uR"(\.\.\.(\w+))"_s);
    const QStringList definitions = document.split(start, Qt::SkipEmptyParts);
    if (document.startsWith(u"fragment "))
        return document;
    QStringList used{definitions.first()};
    for (qsizetype next = 0; next < used.size(); ++next) {
        for (const QRegularExpressionMatch &match : spread.globalMatch(used.at(next))) {
            for (const QString &definition : definitions) {
                if (definition.section(u' ', 1, 1) == match.captured(1) && !used.contains(definition))
                    used << definition;
            }
        }
    }
    return used.join(QString());
}

} // namespace

QString graphDocument(const QString &name)
{
    QString document;
    QStringList names{name};
    for (qsizetype next = 0; next < names.size(); ++next) {
        QFile file(u":/queries/%1.graphql"_s.arg(names[next]));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            qFatal("There is no query %s", qPrintable(file.fileName()));
        for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n')) {
            const QString code = line.trimmed();
            if (code.startsWith(u"#import ") && !names.contains(code.section(u' ', 1)))
                names << code.section(u' ', 1);
            else if (!code.startsWith(u'#'))
                document += code + u' ';
        }
    }
    return withoutUnusedFragments(document.trimmed() + u' ');
}

QString repeatedDocument(const QString &name, const QStringList &numbers)
{
    const QStringList parts = graphDocument(name).split(sectionMark);
    QString document = parts[0];
    for (qsizetype section = 1; section < parts.size(); section += 2) {
        for (const QString &number : numbers)
            document += QString(parts[section]).replace(u"NUMBER"_s, number);
        document += parts[section + 1];
    }
    return document;
}

QString narrowedDocument(const QString &name, const QString &fragment)
{
    const QStringList parts = graphDocument(name).split(sectionMark);
    return withoutUnusedFragments(parts[0] + u"..."_s + fragment + parts[2]);
}

} // namespace prdesk
