#include "commands/pullargument.h"

#include "domain/tr.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"

namespace prdesk {

Result<int> pullArgument(const Invocation &invocation, const QString &command)
{
    const QString given = invocation.arguments().value(0);
    const int number = given.mid(given.startsWith(u'#') ? 1 : 0).toInt();
    if (number <= 0 || invocation.arguments().size() != 1)
        return Error{Error::Kind::BadInput,
                     Tr::tr("Give the number of one pull request, as in “prdesk %1 123”.").arg(command)};
    return number;
}

Result<void> refreshForCommand(Invocation &invocation, Workspace &workspace, int number, ResultsScope scope)
{
    if (invocation.options().isSet(u"offline"_s))
        return {};
    PRDESK_TRY(refreshPulls(workspace, {number}, invocation.task()));
    if (!cachedPull(workspace, number))
        return Error{Error::Kind::NotFound,
                     Tr::tr("%1 has no pull request #%2.").arg(workspace.repo().toString(), QString::number(number))};
    return collectResultsOf(workspace, number, invocation.task(), scope, OtherProfiles::Leave);
}

} // namespace prdesk
