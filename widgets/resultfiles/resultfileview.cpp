#include "resultfiles/resultfileview.h"

#include "ci/benchmarkview.h"
#include "ci/failureview.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "logs/gatesview.h"
#include "resultfiles/accountview.h"
#include "resultfiles/testlistview.h"
#include "rules/ci/jobresults.h"
#include "rules/ci/operators.h"
#include "rules/resultfiles/resultfilewording.h"

#include <QFileInfo>
#include <QScrollArea>
#include <QStackedWidget>

#include <algorithm>

namespace prdesk {

ResultFileView::ResultFileView(ResultFile file, const CiSettings &settings, QWidget *parent)
    : QWidget(parent), m_file(std::move(file)), m_settings(settings)
{
    const Report &report = m_file.report;
    auto *panes = new QStackedWidget;
    QStringList titles;
    if (!report.account.steps.isEmpty() || !report.gates.isEmpty()
        || std::any_of(report.tests.begin(), report.tests.end(), isFailedOrFlaky)) {
        titles << Tr::tr("Findings");
        panes->addWidget(makeFindings());
    }
    if (!report.benchmarks.isEmpty()) {
        titles << Tr::tr("Benchmarks");
        m_benchmarks = new BenchmarkView;
        setComparisons(m_file.benchmarks);
        panes->addWidget(m_benchmarks);
    }
    if (!report.tests.isEmpty()) {
        titles << Tr::tr("All tests");
        panes->addWidget(makeTestList());
    }
    if (titles.isEmpty())
        panes->addWidget(new EmptyState(u"test"_s, Tr::tr("No results in this file"),
                                        Tr::tr("It was read to its end. Open it as text to see what it holds.")));

    QHBoxLayout *top = makeRow(nullptr);
    auto *summary = new TextLabel(resultFileSummary(report), TextRole::Heading, TextLabel::Overflow::Elide);
    summary->setObjectName(u"fileSummary"_s);
    top->addWidget(summary, 1);
    if (titles.size() > 1) {
        auto *choice = new SegmentedSwitch(titles);
        connect(choice, &SegmentedSwitch::currentChanged, panes, &QStackedWidget::setCurrentIndex);
        top->addWidget(choice);
    }
    if (m_file.isText) {
        QPushButton *log = makeButton(Tr::tr("Open as text"), ButtonLook::Normal, u"log"_s);
        log->setObjectName(u"openFileLog"_s);
        connect(log, &QPushButton::clicked, this, [this] { emit logRequested(0); });
        top->addWidget(log);
    }

    QVBoxLayout *head = makeColumn(nullptr);
    head->setContentsMargins(Space::Xl, Space::L, Space::Xl, m_benchmarks && titles.size() == 1 ? 0 : Space::L);
    head->addLayout(top);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addLayout(head);
    column->addWidget(panes, 1);
    if (report.partial) {
        auto *banner = new Banner;
        head->addWidget(banner);
        banner->showMessage(Tone::Warning, partialFileWarning(QFileInfo(m_file.path).fileName(), report));
    }
}

void ResultFileView::setComparisons(const QList<Comparison> &comparisons)
{
    QList<JudgedBenchmark> judged;
    for (const Comparison &comparison : comparisons)
        judged.append(
            {.comparison = comparison, .operatorName = operatorOfBenchmark(comparison.head.name, m_settings)});
    m_benchmarks->setBenchmarks(judged, m_settings.benchmarkBandPct);
}

QWidget *ResultFileView::makeFindings()
{
    auto *failures = new FailureView(m_settings);
    auto *gates = new GatesView;
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, Space::L);
    column->setContentsMargins(Space::Xl, 0, Space::Xl, Space::Xl);
    auto *account = new AccountView(m_file.report);
    connect(account, &AccountView::logRequested, this, &ResultFileView::logRequested);
    column->addWidget(account);
    column->addWidget(failures);
    column->addWidget(gates);
    column->addStretch();

    failures->setTests(m_file.tests);
    failures->setHidden(failures->count() == 0);
    QList<JudgedGate> judged;
    for (const Gate &gate : shownGates(m_file.report))
        judged.append({.gate = gate, .job = QFileInfo(m_file.path).fileName()});
    gates->setGates(judged);
    connect(failures, &FailureView::logRequested, this,
            [this](const JudgedTest &test) { emit logRequested(test.result.line); });
    connect(gates, &GatesView::logRequested, this,
            [this](const JudgedGate &gate) { emit logRequested(gate.gate.line); });
    return makeScrollingPane(content);
}

QWidget *ResultFileView::makeTestList()
{
    auto *list = new TestListView(m_file.tests);
    connect(list, &TestListView::logRequested, this, &ResultFileView::logRequested);
    return list;
}

} // namespace prdesk
