#include "domain/names.h"

#define PRDESK_NAMES(Enum, words)                                                                                      \
    const QStringList &namesOf(Enum)                                                                                   \
    {                                                                                                                  \
        static const QStringList names = QStringLiteral(words).split(u' ');                                            \
        return names;                                                                                                  \
    }

namespace prdesk {

PRDESK_NAMES(PullState, "open merged closed")
PRDESK_NAMES(PullRequest::Depth, "listed history full")
PRDESK_NAMES(Mergeable, "unknown yes conflicting")
PRDESK_NAMES(ReviewState, "commented approved changes-requested dismissed pending")
PRDESK_NAMES(TimelineEvent::Kind,
             "closed reopened merged force-pushed review-requested review-dismissed ready referenced")
PRDESK_NAMES(Check::Source, "actions app status")
PRDESK_NAMES(CheckState, "passing failing pending skipped")
PRDESK_NAMES(CiState, "none passing pending failing")
PRDESK_NAMES(Severity, "error warning")
PRDESK_NAMES(DiscussionKind, "inline review comment")
PRDESK_NAMES(DiscussionState, "follow-up resolved settled awaiting-author claimed-done awaiting-reviewer")
PRDESK_NAMES(Turn::Who, "none author reviewer maintainer ci")
PRDESK_NAMES(Turn::Reason,
             "closed draft conflict discussion template help-asked ci-unrelated ci-failed ci-needs-approval answered "
             "requested approval-dismissed rerun-needed approval-gate no-verdict no-reviewer ci-running ci-stale "
             "ready unknown")
PRDESK_NAMES(TestStatus, "passed failed flaky skipped")
PRDESK_NAMES(TestVerdict, "new trunk widespread unknown")
PRDESK_NAMES(BenchmarkVerdict, "unknown unchanged improved doubtful regressed")
PRDESK_NAMES(Gate::Kind, "approval coverage template model-benchmark build")
PRDESK_NAMES(Availability, "not-collected read partial unfinished expired missing unreadable external")
PRDESK_NAMES(Write::Kind, "reply resolve unresolve comment start-thread review add-labels remove-label create-label "
                          "edit-body rerun-failed")
PRDESK_NAMES(OutboxEntry::State, "queued paused sending sent unneeded failed discarded")
PRDESK_NAMES(Permission, "read triage write")
PRDESK_NAMES(ClassSource, "none assigned body labels cherry-pick")

} // namespace prdesk
