#include "workflows/sync/rulesets.h"

#include "domain/logging.h"
#include "domain/tr.h"
#include "github/repositorystate.h"
#include "store/database.h"
#include "store/pullstore.h"
#include "store/records.h"
#include "workflows/pulls.h"
#include "workflows/sync/restcalls.h"
#include "workflows/sync/syncstate.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

const auto rulesetKind = u"rulesets"_s;

struct BranchRules
{
    QStringList checks;
    QDateTime readAt;
};

void describe(BranchRules &rules, auto &&field)
{
    field("checks", rules.checks);
    field("readAt", rules.readAt);
}

Result<void> wantPullsOn(Workspace &workspace, const QString &branch)
{
    const Result<QList<SummaryPtr>> rows = loadSummaries(workspace, Which::Open);
    PRDESK_TRY(rows);
    QList<int> numbers;
    for (const SummaryPtr &row : *rows) {
        if (row->base == branch && !row->listedOnly)
            numbers << row->number;
    }
    return PullStore(workspace.cache()).setWanted(numbers, true);
}

} // namespace

Result<QStringList> Rulesets::read(const QString &branch, const QStringList &known, const Task &task)
{
    if (m_failed.contains(branch))
        return m_failed.value(branch);
    ++m_asked;
    Result<QStringList> checks = m_rest.make([&] { return fetchRulesetChecks(m_workspace.github(), branch, task); });
    if (!checks) {
        qCWarning(syncLog, "The rulesets of a branch could not be read. %s", qPrintable(checks.error().message));
        m_failed.insert(branch, checks.error());
        return checks;
    }
    if (*checks != known)
        PRDESK_TRY(wantPullsOn(m_workspace, branch));
    PRDESK_TRY(
        Records(m_workspace.cache()).put(rulesetKind, branch, BranchRules{*checks, QDateTime::currentDateTimeUtc()}));
    return checks;
}

Result<QStringList> Rulesets::checksOn(const QString &branch, bool urgent, const Task &task)
{
    constexpr int mostBranches = 10;
    const std::scoped_lock lock(m_mutex);
    const Result<BranchRules> known = Records(m_workspace.cache()).get<BranchRules>(rulesetKind, branch);
    PRDESK_TRY(known);
    const bool told = known->readAt.isValid();
    if ((told && (m_pace == Pace::Prompt || isWithinAnHour(known->readAt))) || (!urgent && m_asked >= mostBranches))
        return known->checks;
    const Result<QStringList> checks = read(branch, known->checks, task);
    return checks || !told ? checks : known->checks;
}

Result<void> Rulesets::refresh(const Task &task)
{
    const Result<QMap<QString, BranchRules>> known = Records(m_workspace.cache()).all<BranchRules>(rulesetKind);
    PRDESK_TRY(known);
    QStringList branches{m_workspace.repository().defaultBranch};
    for (auto rules = known->begin(); rules != known->end(); ++rules) {
        if (!rules->checks.isEmpty())
            branches << rules.key();
    }
    branches.removeAll(QString());
    // A failure is told on the rows for which it matters.
    for (const QString &branch : std::as_const(branches))
        (void)checksOn(branch, false, task);
    return task.proceed();
}

} // namespace prdesk
