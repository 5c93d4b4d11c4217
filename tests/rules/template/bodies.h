#pragma once

#include "domain/tr.h"
#include "rules/template/templatebook.h"
#include "support/profiles.h"

namespace prdesk::bodies {

inline const TemplateBook &paddleBook()
{
    static const TemplateBook book(paddleProfile(), {});
    return book;
}

/// A body in the current template, with LF.
inline QString filled(const QString &category = u"CINN"_s, const QString &type = u"Docs"_s,
                      const QString &description = u"Explains the fusion pass."_s, const QString &precision = u"否"_s)
{
    return u"### PR Category\n%1\n\n### PR Types\n%2\n\n### Description\n%3\n\n### 是否引起精度变化\n%4\n"_s.arg(
        category, type, description, precision);
}

inline QString typed(const QString &type)
{
    return filled(u"CINN"_s, type);
}

inline QString described(const QString &description)
{
    return filled(u"CINN"_s, u"Docs"_s, description);
}

inline QString answered(const QString &precision)
{
    return filled().replace(u"\n否\n"_s, u'\n' + precision + u'\n');
}

inline QString older(const QString &type = u"Bug fixes"_s)
{
    return u"### PR types\n%1\n\n### PR changes\nAPIs\n\n### Describe\nTakes a tensor."_s.arg(type);
}

inline QString crlf(QString body)
{
    return body.replace(u'\n', u"\r\n"_s);
}

inline PullRequest openPull(const QString &body, const QString &base = u"develop"_s)
{
    return {.number = 900, .title = u"Fuse two reductions"_s, .body = body, .author = u"author-a"_s, .base = base};
}

/// The distinct rules of one severity, joined by spaces.
inline QString rulesOf(const QList<Violation> &violations, Severity severity = Severity::Error)
{
    QStringList rules;
    for (const Violation &violation : violations) {
        if (violation.severity == severity && !rules.contains(violation.rule))
            rules.append(violation.rule);
    }
    return rules.join(u' ');
}

} // namespace prdesk::bodies
