#include "output/violationjson.h"

#include "domain/json.h"
#include "domain/names.h"
#include "domain/tr.h"

namespace prdesk {

QJsonObject violationJson(const Violation &violation)
{
    QJsonValue fix;
    if (violation.fix) {
        fix = QJsonObject{{u"start"_s, violation.fix->start},
                          {u"length"_s, violation.fix->length},
                          {u"replacement"_s, violation.fix->replacement}};
    }
    return {{u"rule"_s, violation.rule},
            {u"severity"_s, nameOf(violation.severity)},
            {u"section"_s, textOrNull(violation.section)},
            {u"line"_s, violation.line},
            {u"message"_s, violation.message},
            {u"fix"_s, fix}};
}

} // namespace prdesk
