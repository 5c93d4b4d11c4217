#include "ci/teststab.h"

#include "ci/causeview.h"
#include "ci/checksview.h"
#include "ci/failureview.h"
#include "ci/operatorgridview.h"
#include "domain/profile/profile.h"
#include "domain/prose.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/ci/ciresults.h"
#include "live/desk.h"
#include "logs/gatesview.h"
#include "logs/logviewer.h"
#include "rules/ci/checks.h"
#include "rules/ci/wording.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTimer>

#include <algorithm>

namespace prdesk {

TestsTab::TestsTab(Shell &shell, CiResults &results, const QList<QAction *> &actions, QWidget *parent)
    : DetailTab(parent),
      m_shell(shell),
      m_results(results),
      m_pages(new QStackedLayout(this)),
      m_empty(new EmptyState),
      m_icon(new IconLabel),
      m_headline(new TextLabel({}, TextRole::Heading, TextLabel::Overflow::Wrap)),
      m_progress(new ProgressRow),
      m_gaps(new Banner),
      m_logProblem(new Banner),
      m_columns(new QBoxLayout(QBoxLayout::TopToBottom)),
      m_causes(new CauseView),
      m_gates(new GatesView),
      m_failures(new FailureView(shell.desk().profile().ci)),
      m_grid(new OperatorGridView),
      m_checks(new ChecksView)
{
    m_headline->setObjectName(u"testsHeadline"_s);
    m_logProblem->setClosable(true);
    m_scroll = makeScrollingPane(makeReport());
    setFocusProxy(m_scroll);

    auto *page = new QWidget;
    QHBoxLayout *top = makeRow(nullptr);
    top->addWidget(m_icon);
    top->addWidget(m_headline, 1);
    for (QAction *action : actions)
        top->addWidget(makeActionButton(action));
    QVBoxLayout *head = makeColumn(nullptr);
    head->setContentsMargins(Space::Xl, Space::L, Space::Xl, Space::M);
    head->addLayout(top);
    head->addWidget(m_progress);
    head->addWidget(m_logProblem);
    QVBoxLayout *column = makeColumn(page, 0, 0);
    column->addLayout(head);
    column->addWidget(m_scroll, 1);
    m_pages->addWidget(page);
    m_pages->addWidget(m_empty);

    connect(m_failures, &FailureView::logRequested, this,
            [this](const JudgedTest &test) { openLogAt(test.jobId, test.result.line); });
    connect(m_gates, &GatesView::logRequested, this,
            [this](const JudgedGate &judged) { openLogAt(judged.jobId, judged.gate.line); });
    connect(m_checks, &ChecksView::logRequested, this, [this](const Check &job) { openLogAt(job.id, 0); });
    connect(m_grid, &OperatorGridView::cellActivated, this, &TestsTab::revealFailure);
    connect(m_causes, &CauseView::logRequested, this, &TestsTab::openLogAt);
    connect(m_progress, &ProgressRow::cancelled, this, &TestsTab::stopWork);
}

void TestsTab::stopWork()
{
    m_job.cancel();
    m_progress->hide();
    m_logProblem->hide();
}

QWidget *TestsTab::makeReport()
{
    QVBoxLayout *findings = makeColumn(nullptr, 0, Space::L);
    findings->addWidget(m_causes);
    findings->addWidget(m_failures);
    findings->addWidget(m_gates);
    findings->addWidget(m_checks);
    findings->addStretch();
    m_columns->setSpacing(Space::Xl);
    m_columns->addWidget(m_grid, 0, Qt::AlignTop);
    m_columns->addLayout(findings, 1);

    auto *report = new QWidget;
    QVBoxLayout *column = makeColumn(report, 0, Space::L);
    column->setContentsMargins(Space::Xl, Space::Xs, Space::Xl, Space::Xl);
    column->addWidget(m_gaps);
    column->addLayout(m_columns, 1);
    return report;
}

void TestsTab::showDetail(const DetailPtr &detail)
{
    if (!m_detail || m_detail->pull.number != detail->pull.number) {
        stopWork();
        m_scroll->verticalScrollBar()->setValue(0);
    }
    m_detail = detail;
    const CiFindings &findings = detail->findings;
    m_pages->setCurrentIndex(findings.checks.isEmpty() ? 1 : 0);
    if (detail->pull.depth != PullRequest::Depth::Full) {
        m_empty->setContent(u"download"_s, Tr::tr("The checks have not been fetched yet"),
                            Tr::tr("They appear here as soon as GitHub can be reached."));
    } else {
        m_empty->setContent(u"test"_s, Tr::tr("No checks have run"),
                            detail->pull.mergeable == Mergeable::Conflicting
                                ? Tr::tr("GitHub starts no checks while a pull request has a merge conflict.")
                                : Tr::tr("Results appear here once CI starts on the head commit."));
    }

    showHeadline();
    showGaps();
    m_causes->setChecks(findings.checks, detail->pull.base);
    // A failed build is shown as its cause, which has a verdict.
    QList<JudgedGate> gates = findings.gates;
    gates.removeIf([&](const JudgedGate &judged) {
        return judged.gate.kind == Gate::Kind::Build
               && std::ranges::any_of(findings.checks, [&](const JudgedCheck &one) {
                      return one.check.id == judged.jobId && !one.causes.isEmpty();
                  });
    });
    m_gates->setGates(gates);
    m_failures->setTests(findings.tests, detail->pull.base);
    m_failures->setVisible(m_failures->count() > 0);
    m_grid->setGrid(operatorGrid(findings, m_shell.desk().profile().ci));
    m_grid->setVisible(!m_grid->grid().rows.isEmpty()
                       && (m_grid->grid().complete || !m_grid->grid().backends.isEmpty()));
    m_checks->setChecks(findings.checks);
    arrangeColumns();
}

void TestsTab::resizeEvent(QResizeEvent *event)
{
    DetailTab::resizeEvent(event);
    arrangeColumns();
}

void TestsTab::arrangeColumns()
{
    constexpr int leastForFindings = 520;
    const int gridWidth = m_grid->sizeHint().width();
    const bool beside = width() >= leastForFindings + gridWidth;
    m_columns->setDirection(beside ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    m_grid->setMinimumWidth(beside ? gridWidth : 0);
    m_grid->setMaximumWidth(gridWidth * 5 / 4);
}

void TestsTab::showHeadline()
{
    const CiFindings &findings = m_detail->findings;
    const bool excused = std::ranges::none_of(findings.checks, [](const JudgedCheck &check) {
        return check.counts && check.state == CheckState::Failing && !check.unrelated;
    });
    const bool anyFailed =
        std::ranges::any_of(findings.tests, [](const JudgedTest &test) { return test.verdict.has_value(); });
    if (!excused)
        m_icon->setIcon(u"x-circle"_s, Tone::Bad);
    else if (findings.state == CiState::Failing || anyFailed)
        m_icon->setIcon(u"warning"_s, Tone::Warning);
    else if (findings.state == CiState::Pending)
        m_icon->setIcon(u"clock"_s, Tone::Warning);
    else
        m_icon->setIcon(u"check-circle"_s, Tone::Good);
    m_headline->setText(testsHeadline(findings, m_detail->pull.base));
}

/// Says where the results fall short, so that silence is not taken for success.
void TestsTab::showGaps()
{
    QList<JudgedCheck> gaps = m_detail->findings.checks;
    gaps.removeIf([](const JudgedCheck &check) {
        const bool harmless = check.availability == Availability::External && check.state != CheckState::Failing;
        return harmless || check.state == CheckState::Skipped || check.availability == Availability::Read
               || check.availability == Availability::Unfinished;
    });
    std::ranges::stable_sort(gaps, {}, [](const JudgedCheck &check) {
        return std::pair(check.state != CheckState::Failing, !check.setAside);
    });
    if (gaps.isEmpty()) {
        m_gaps->hide();
        return;
    }
    const JudgedCheck &first = gaps.first();
    const auto isOnItsWay = [](const JudgedCheck &check) {
        return check.availability == Availability::NotCollected && check.problem.isEmpty();
    };
    if (std::ranges::all_of(gaps, isOnItsWay)) {
        m_gaps->showMessage(Tone::Neutral,
                            Tr::tr("The results of %Ln checks have not been collected yet.", nullptr, gaps.size()));
        m_gaps->addButton(Tr::tr("Collect the rest"), [this] { collectTheRest(); });
        return;
    }
    QString sentence = Tr::tr("%1: %2").arg(first.check.name, availabilitySentence(first));
    if (gaps.size() > 1) {
        sentence = joinSentences(
            {sentence, Tr::tr("Results are also lacking for %Ln more checks.", nullptr, gaps.size() - 1)});
    }
    m_gaps->showMessage(Tone::Warning, sentence);
    if (std::ranges::any_of(gaps, [&](const JudgedCheck &check) { return check.setAside || isOnItsWay(check); }))
        m_gaps->addButton(Tr::tr("Collect the rest"), [this] { collectTheRest(); });
    if (!first.check.url.isEmpty())
        m_gaps->addButton(Tr::tr("Open in browser"), [url = first.check.url] { openLink(url); });
}

void TestsTab::collectTheRest()
{
    stopWork();
    m_progress->setProgress({Tr::tr("Collecting CI results")});
    m_job = m_results.collectEveryJob(m_detail->pull.number, this, [this](const Result<void> &collected) {
        m_progress->hide();
        if (!collected)
            m_logProblem->showMessage(Tone::Warning, collected.error().message);
    });
}

void TestsTab::revealFailure(const QString &operatorName, const QString &backend, const QString &dtype)
{
    const QStringList operators = m_shell.desk().profile().ci.operatorGroups.value(operatorName) << operatorName;
    // It has its height only after the next layout.
    if (QWidget *row = m_failures->reveal(operators, backend, dtype))
        QTimer::singleShot(0, row, [this, row] { m_scroll->ensureWidgetVisible(row); });
}

void TestsTab::openLogAt(qint64 jobId, qint64 line)
{
    const auto found = std::ranges::find(m_detail->pull.checks, jobId, &Check::id);
    if (found == m_detail->pull.checks.end())
        return;
    const Check &job = *found;
    stopWork();
    m_progress->setProgress({Tr::tr("Fetching the log of %1").arg(job.name)});
    m_job = m_results.fetchLog(job, this, [this, job, line](const Result<QString> &file) {
        m_progress->hide();
        if (file) {
            openLogViewer(this, *file, checkTitle(job), line, m_shell.desk().jobs().threads());
            return;
        }
        m_logProblem->showMessage(Tone::Warning,
                                  Tr::tr("The log of %1 could not be fetched. %2").arg(job.name, file.error().message));
        m_logProblem->addButton(Tr::tr("Open in browser"), [job] { openLink(job.url); });
    });
}

} // namespace prdesk
