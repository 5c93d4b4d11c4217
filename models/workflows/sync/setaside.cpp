#include "workflows/sync/setaside.h"

#include "domain/tr.h"
#include "store/formats/pullformat.h"
#include "store/records.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

namespace {

const auto setAsideKind = u"set-aside"_s;

QString whatIsMissing(SetAside::Part part)
{
    switch (part) {
    case SetAside::Part::Pull:
        return Tr::tr("Its details could not be fetched.");
    case SetAside::Part::Checks:
        return Tr::tr("Its checks could not all be read.");
    case SetAside::Part::Commit:
        return Tr::tr("The diff of one of its commits could not be read.");
    }
    return {};
}

} // namespace

Result<QMap<int, SetAside>> loadSetAside(Workspace &workspace)
{
    const Result<QMap<QString, SetAside>> stored = Records(workspace.cache()).all<SetAside>(setAsideKind);
    PRDESK_TRY(stored);
    QMap<int, SetAside> byNumber;
    for (auto entry = stored->begin(); entry != stored->end(); ++entry)
        byNumber.insert(entry.key().toInt(), entry.value());
    return byNumber;
}

Result<void> saveSetAside(Workspace &workspace, int number, const std::optional<SetAside> &setAside)
{
    Records records(workspace.cache());
    const QString key = QString::number(number);
    return setAside ? records.put(setAsideKind, key, *setAside) : records.remove(setAsideKind, key);
}

SetAside setAsideFor(SetAside::Part part, const Error &error, const SetAside &before)
{
    const qint64 minutes = std::min(60, 5 * before.attempts * before.attempts);
    return {.part = part,
            .message = whatIsMissing(part) + u' ' + error.message,
            .attempts = before.attempts + 1,
            .retryAt = error.retryAt.isValid() ? error.retryAt : QDateTime::currentDateTimeUtc().addSecs(60 * minutes)};
}

} // namespace prdesk
