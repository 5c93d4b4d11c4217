#include "domain/tr.h"
#include "rules/review/turns.h"

#include <algorithm>

namespace prdesk {
namespace {

bool sharesName(const QStringList &some, const QStringList &others)
{
    return std::ranges::any_of(some,
                               [&others](const QString &name) { return others.contains(name, Qt::CaseInsensitive); });
}

/// A path is a file, a folder, or a pattern in which * stands for anything.
bool touchesScopePath(const QStringList &files, QString path)
{
    while (path.endsWith(u'/'))
        path.chop(1);
    if (path.contains(u'*')) {
        const QRegularExpression pattern(u'^' + QRegularExpression::escape(path).replace(u"\\*"_s, u".*"_s)
                                         + u"(?:/|$)"_s);
        return std::ranges::any_of(files, [&pattern](const QString &file) { return file.contains(pattern); });
    }
    return std::ranges::any_of(files, [&path](const QString &file) {
        return file.startsWith(path) && (file.size() == path.size() || file[path.size()] == u'/');
    });
}

bool isInScope(const PullSummary &pull, const Scope &scope)
{
    return (scope.categories.isEmpty() && scope.paths.isEmpty())
           || sharesName(pull.classes.categories, scope.categories)
           || std::ranges::any_of(scope.paths,
                                  [&pull](const QString &path) { return touchesScopePath(pull.files, path); });
}

} // namespace

bool isMyTurn(const PullSummary &pull, const Repository &repository, const Scope &scope)
{
    const Turn &turn = pull.turn;
    if (turn.logins.contains(repository.viewer, Qt::CaseInsensitive))
        return true;
    if (sharesName(turn.teams, repository.viewerTeams) && !isSamePerson(pull.author, repository.viewer))
        return true;
    return turn.who == Turn::Who::Maintainer && repository.permission == Permission::Write && isInScope(pull, scope);
}

InboxSection inboxSectionOf(const PullSummary &pull, const QList<Turn> &turns, const Repository &repository)
{
    if (!pull.myTurn)
        return InboxSection::None;
    const bool ready = pull.turn.reason == Turn::Reason::Ready;
    if (isSamePerson(pull.author, repository.viewer))
        return ready ? InboxSection::Ready : InboxSection::Own;
    for (const Turn &turn : turns) {
        if (!turn.logins.contains(repository.viewer, Qt::CaseInsensitive))
            continue;
        const bool followsMyReview = turn.reason == Turn::Reason::Answered || turn.reason == Turn::Reason::NoVerdict
                                     || turn.reason == Turn::Reason::ApprovalDismissed;
        return followsMyReview ? InboxSection::Answers : InboxSection::Asked;
    }
    if (std::ranges::any_of(turns, [&](const Turn &turn) { return sharesName(turn.teams, repository.viewerTeams); }))
        return InboxSection::Teams;
    return ready ? InboxSection::Ready : InboxSection::Rest;
}

} // namespace prdesk
