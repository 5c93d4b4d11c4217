#include "rules/template/request.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

namespace {

QString codeList(const QStringList &items)
{
    return u'`' + items.join(u"`, `") + u'`';
}

} // namespace

QString wordRequest(const PullRequest &pull, const QList<Violation> &violations, const QList<Field> &fields,
                    const std::optional<DevLinkRule> &devLink, const TemplateComment &wording)
{
    QStringList requests;
    for (const Violation &violation : violations) {
        QString request = wording.requests.value(violation.rule);
        if (violation.fix || request.isEmpty())
            continue;
        const auto field = std::ranges::find(fields, violation.section, &Field::title);
        if (field != fields.end()) {
            const bool needsChoice = !field->values.isEmpty() && !request.contains(u"{values}");
            request += needsChoice ? u"\n{values}"_s : QString();
            request.replace(u"{section}"_s, codeList({field->heading.isEmpty() ? field->title : field->heading}))
                .replace(u"{values}"_s, codeList(field->values));
        }
        if (devLink)
            request.replace(u"{link}"_s, codeList({devLink->label + devLink->url + u'…'}));
        request.replace(u"{headings}"_s, codeList(headingsOn(fields, pull.base)));
        requests.append(u"- "_s + request.replace(u'\n', u"\n  "_s));
    }
    if (requests.isEmpty())
        return {};
    const QString opening = QString(wording.opening).replace(u"{author}"_s, pull.author);
    return QStringList{opening, requests.join(u'\n'), wording.closing}.join(u"\n\n").trimmed();
}

} // namespace prdesk
