#include "ci/benchmarkstab.h"

#include "ci/benchmarkview.h"
#include "ci/trendchart.h"
#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/desktop.h"
#include "kit/panels.h"
#include "live/ci/ciresults.h"
#include "live/desk.h"
#include "rules/ci/checks.h"
#include "rules/ci/wording.h"

#include <QStackedLayout>

namespace prdesk {

BenchmarksTab::BenchmarksTab(Desk &desk, CiResults &results, QWidget *parent)
    : DetailTab(parent),
      m_desk(desk),
      m_results(results),
      m_pages(new QStackedLayout(this)),
      m_view(new BenchmarkView),
      m_trend(new TrendChart),
      m_empty(new EmptyState)
{
    setFocusProxy(m_view);
    m_view->setDetailWidget(m_trend);
    m_pages->addWidget(m_view);
    m_pages->addWidget(m_empty);
    connect(m_view, &BenchmarkView::currentChanged, this, &BenchmarksTab::loadTrend);
}

void BenchmarksTab::showDetail(const DetailPtr &detail)
{
    if (m_detail && m_detail->pull.number != detail->pull.number)
        m_trend->setContent({});
    m_detail = detail;
    m_view->setBenchmarks(detail->findings.benchmarks, m_desk.profile().ci.benchmarkBandPct);
    if (detail->findings.benchmarks.isEmpty())
        explainAbsence();
    else
        m_pages->setCurrentWidget(m_view);
}

void BenchmarksTab::explainAbsence()
{
    m_pages->setCurrentWidget(m_empty);
    const JudgedCheck *shown = nullptr;
    for (const JudgedCheck &judged : m_detail->findings.checks) {
        const bool tellsMore = !shown || shown->availability == Availability::Read;
        if (tellsMore && matchesAny(m_desk.profile().ci.benchmarkChecks, checkTitle(judged.check)))
            shown = &judged;
    }
    if (!shown) {
        m_empty->setContent(u"benchmark"_s, Tr::tr("No benchmark results"),
                            Tr::tr("They appear here when a job prints or uploads them."));
        return;
    }
    m_empty->setContent(u"benchmark"_s, Tr::tr("No benchmark results"),
                        shown->availability == Availability::Read && !shown->bypassed
                            ? Tr::tr("%1 ran, and reported no figures.").arg(shown->check.name)
                            : Tr::tr("%1: %2").arg(shown->check.name, checkSentence(*shown)));
    if (!shown->check.url.isEmpty())
        m_empty->addButton(Tr::tr("Open in browser"), [url = shown->check.url] { openLink(url); });
}

void BenchmarksTab::loadTrend()
{
    m_trendJob.cancel();
    const JudgedBenchmark *current = m_view->current();
    if (!current) {
        m_trend->setContent({});
        return;
    }
    m_trendJob = m_results.loadTrend(m_detail, *current, this,
                                     [this, comparison = current->comparison](const Result<QList<TrendPoint>> &trend) {
                                         m_trend->setContent({trend.value_or({}), comparison, m_detail->pull.base,
                                                              m_desk.profile().ci.benchmarkBandPct});
                                         if (!trend)
                                             emit m_desk.failed(trend.error());
                                     });
}

} // namespace prdesk
