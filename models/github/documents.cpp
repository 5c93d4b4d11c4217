#include "github/client.h"

#include "domain/tr.h"

#include <QFile>

namespace prdesk {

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
    return document;
}

} // namespace prdesk
