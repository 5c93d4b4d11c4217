#include "ci/healthpage.h"

#include "ci/incidentlist.h"
#include "ci/rankingcard.h"
#include "ci/rerunaction.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "live/ci/ciresults.h"
#include "live/desk.h"
#include "shell/shell.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QStackedLayout>

#include <utility>

namespace prdesk {

namespace {

template<typename Note>
QList<RankingCard::Entry> rankingOf(const QList<HealthEntry> &entries, Note note)
{
    QList<RankingCard::Entry> ranking;
    for (const HealthEntry &entry : entries)
        ranking.append({entry.name.isEmpty() ? Tr::tr("Other") : entry.name, note(entry), entry.pulls});
    return ranking;
}

} // namespace

HealthPage::HealthPage(Shell &shell, CiResults &results, RerunAction &rerun, QWidget *parent)
    : QWidget(parent),
      m_shell(shell),
      m_results(results),
      m_pages(new QStackedLayout),
      m_empty(new EmptyState(u"pulse"_s, Tr::tr("Summing up the results…"))),
      m_incidents(new IncidentList),
      m_failing(new RankingCard(Tr::tr("Tests that fail most widely"), u"x-circle"_s, Tone::Bad,
                                Tr::tr("No failed test has been seen."))),
      m_others(new RankingCard(Tr::tr("Failures outside tests"), u"warning"_s, Tone::Bad,
                               Tr::tr("No failed build, gate or other step has been seen."))),
      m_flaky(new RankingCard(Tr::tr("Flakiest tests"), u"flaky"_s, Tone::Merged,
                              Tr::tr("No test has failed and then passed."))),
      m_backends(new RankingCard(Tr::tr("Failures by backend"), u"test"_s, Tone::Accent,
                                 Tr::tr("No failed test has been seen."))),
      m_regressions(new RankingCard(Tr::tr("Regressions by operator"), u"trend-down"_s, Tone::Warning,
                                    Tr::tr("No regression has been seen.")))
{
    constexpr int cardHeight = 200;
    auto *grid = new QGridLayout;
    grid->setSpacing(Space::Xl);
    for (RankingCard *card : {m_failing, m_others, m_flaky, m_backends, m_regressions}) {
        const int place = grid->count();
        card->setMinimumHeight(cardHeight);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(card, place / 2, place % 2, 1, card == m_regressions ? 2 : 1);
        grid->setColumnStretch(place % 2, 1);
        connect(card, &RankingCard::pullsRequested, this, [this, card](const QList<int> &numbers) {
            openPulls(numbers, card == m_regressions ? u"benchmarks"_s : u"tests"_s);
        });
    }
    connect(m_incidents, &IncidentList::blockedRequested, this,
            [this](const QList<int> &numbers) { openPulls(numbers, u"tests"_s); });
    connect(m_incidents, &IncidentList::suspectsRequested, this,
            [this](const QList<int> &numbers) { openPulls(numbers, {}); });
    connect(m_incidents, &IncidentList::rerunRequested, &rerun,
            [&rerun](const Incident &incident) { rerun.preview(incident.pulls, incident.reruns); });

    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, Space::Xl, Space::M);
    column->addWidget(new TextLabel(Tr::tr("Incidents"), TextRole::Heading));
    column->addWidget(m_incidents);
    column->addSpacing(Space::M);
    column->addWidget(new TextLabel(
        Tr::tr("From the results collected for open pull requests. Choose a row to list its pull requests."),
        TextRole::Muted, TextLabel::Overflow::Elide));
    column->addLayout(grid, 1);
    setLayout(m_pages);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeScrollingPane(content));
    setFocusProxy(m_failing);

    m_reload.setSingleShot(true);
    m_reload.setInterval(1500);
    connect(&m_reload, &QTimer::timeout, this, &HealthPage::load);
    const auto reloadSoon = [this] {
        if (isVisible() && !m_reload.isActive())
            m_reload.start();
    };
    connect(&shell.desk(), &Desk::pullsChanged, this, reloadSoon);
    connect(&shell.desk(), &Desk::pullsReloaded, this, reloadSoon);
}

void HealthPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    load();
}

void HealthPage::load()
{
    if (std::exchange(m_loading, true)) {
        m_reload.start();
        return;
    }
    m_results.loadHealth(this, [this](const Result<CiHealth> &health) {
        m_loading = false;
        if (health) {
            showHealth(*health);
            return;
        }
        m_empty->setContent(u"warning"_s, Tr::tr("The results could not be read"), health.error().message);
        m_empty->addButton(Tr::tr("Try again"), [this] { load(); });
        m_pages->setCurrentIndex(0);
    });
}

void HealthPage::showHealth(const CiHealth &health)
{
    m_incidents->setIncidents(health.incidents);
    m_others->setEntries(
        rankingOf(health.otherFailures, [](const HealthEntry &entry) { return entry.backends.join(u" · "); }));
    m_failing->setEntries(rankingOf(health.failingTests, [](const HealthEntry &entry) {
        return (entry.backends + (entry.onTrunk ? QStringList{Tr::tr("also on the base branch")} : QStringList()))
            .join(u" · ");
    }));
    m_flaky->setEntries(
        rankingOf(health.flakyTests, [](const HealthEntry &entry) { return entry.backends.join(u" · "); }));
    m_backends->setEntries(rankingOf(
        health.backends, [](const HealthEntry &entry) { return Tr::tr("%Ln failures", nullptr, entry.count); }));
    m_regressions->setEntries(rankingOf(health.regressedOperators, [](const HealthEntry &entry) {
        return entry.worstLossPct ? Tr::tr("up to %1 % worse").arg(QLocale().toString(*entry.worstLossPct, 'f', 0))
                                  : QString();
    }));

    const bool nothing = health.failingTests.isEmpty() && health.otherFailures.isEmpty() && health.flakyTests.isEmpty()
                         && health.regressedOperators.isEmpty();
    m_pages->setCurrentIndex(nothing ? 0 : 1);
    if (nothing) {
        m_empty->setContent(
            u"pulse"_s, Tr::tr("No failures or regressions have been collected"),
            Tr::tr("Results are collected after each sync, for the pull requests that were active lately."));
        m_empty->addButton(Tr::tr("Sync now"), [this] { m_shell.desk().syncNow(); });
    }
}

void HealthPage::openPulls(const QList<int> &numbers, const QString &tabId)
{
    QStringList words;
    for (const int number : numbers)
        words.append(u"#%1"_s.arg(number));
    m_shell.showQuery(words.join(u','));
    m_shell.showPull(numbers.last(), tabId);
}

} // namespace prdesk
