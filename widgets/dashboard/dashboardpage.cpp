#include "dashboard/dashboardpage.h"

#include "dashboard/barcharts.h"
#include "dashboard/figuretile.h"
#include "dashboard/heatmap.h"
#include "dashboard/weekchart.h"
#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "live/queries.h"
#include "shell/shell.h"

#include <QGridLayout>
#include <QRegularExpression>

namespace prdesk {
namespace {

constexpr qsizetype busiestReviewers = 8;

} // namespace

DashboardPage::DashboardPage(Shell &shell)
    : m_shell(shell),
      m_caveat(new Banner),
      m_tiles{new FigureTile(Tr::tr("Open"), u"pull-open"_s), new FigureTile(Tr::tr("Waiting on reviewers"), u"eye"_s),
              new FigureTile(Tr::tr("Ready to merge"), u"check-circle"_s),
              new FigureTile(Tr::tr("Merged in 30 days"), u"pull-merged"_s)},
      m_turns(new TurnChart(Tr::tr("Whose turn"))),
      m_reviewers(new ReviewerChart(Tr::tr("Reviewer load"))),
      m_allReviewers(makeButton({}, ButtonLook::Flat)),
      m_activity(new WeekChart(Tr::tr("Opened and merged"), WeekChart::Form::Counts, {Tone::Accent, Tone::Merged})),
      m_compliance(new WeekChart(Tr::tr("Template compliance"), WeekChart::Form::Shares,
                                 {Tone::Good, Tone::Warning, Tone::Bad})),
      m_classes(new HeatMap(Tr::tr("Categories and types")))
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, Space::Xl, Space::L);
    column->addWidget(m_caveat);
    QHBoxLayout *tiles = makeRow(nullptr, 0, Space::L);
    column->addLayout(tiles);
    for (FigureTile *tile : std::as_const(m_tiles)) {
        tiles->addWidget(tile, 1);
        connect(tile, &FigureTile::clicked, this, [this, tile] { open(tile->tally().terms); });
    }

    auto *grid = new QGridLayout;
    column->addLayout(grid);
    column->addStretch(1);
    grid->setSpacing(Space::L);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeCard(m_turns, Tr::tr("open, by age")), 0, 0);
    Card *reviewers = makeCard(m_reviewers, {});
    reviewers->header()->addWidget(m_allReviewers);
    m_allReviewers->setFixedHeight(Space::Xxl - Space::Xs);
    grid->addWidget(reviewers, 0, 1);
    grid->addWidget(makeCard(m_activity, Tr::tr("by week")), 1, 0);
    grid->addWidget(makeCard(m_compliance, Tr::tr("by week opened")), 1, 1);
    grid->addWidget(makeCard(m_classes, Tr::tr("a pull request may be in several cells")), 2, 0, 1, 2);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_allReviewers, &QPushButton::clicked, this, [this] {
        m_showsAllReviewers = !m_showsAllReviewers;
        showStatistics();
    });
    // Rows arrive in bursts during a sync; a new query is answered at once.
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &DashboardPage::recount);
    const auto recountSoon = [this] {
        if (isVisible() && m_shell.queryText() != m_query)
            recount();
        else if (isVisible() && !m_pause.isActive())
            m_pause.start();
    };
    connect(&shell, &Shell::listChanged, this, recountSoon);
    connect(&shell.desk(), &Desk::pullsChanged, this, recountSoon);
    connect(&shell.desk(), &Desk::pullsReloaded, this, recountSoon);
    connect(&shell.desk(), &Desk::syncStatusChanged, this, recountSoon);
    showStatistics();
}

Card *DashboardPage::makeCard(Chart *chart, const QString &hint)
{
    auto *card = new Card(chart->accessibleName());
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->header()->addWidget(new TextLabel(hint, TextRole::Small));
    card->body()->addWidget(chart, 1);
    connect(chart, &Chart::opened, this, &DashboardPage::open);
    return card;
}

void DashboardPage::showEvent(QShowEvent *)
{
    recount();
}

void DashboardPage::recount()
{
    const QString query = m_shell.queryText();
    m_counting.cancel();
    m_counting = gatherStatistics(m_shell.desk(), query, this, [this, query](const Result<Statistics> &statistics) {
        if (!statistics) {
            m_caveat->showMessage(Tone::Bad, statistics.error().message);
            return;
        }
        m_query = query;
        m_statistics = *statistics;
        showStatistics();
        showCaveat();
    });
}

void DashboardPage::showStatistics()
{
    const QList<Tally> figures{m_statistics.open, m_statistics.waitingOnReviewers, m_statistics.ready,
                               m_statistics.mergedLately};
    for (qsizetype tile = 0; tile < figures.size(); ++tile)
        m_tiles[tile]->setTally(figures[tile]);
    const QList<ReviewerLoad> &loads = m_statistics.reviewers;
    m_reviewers->setLoads(m_showsAllReviewers ? loads : loads.mid(0, busiestReviewers));
    m_allReviewers->setVisible(loads.size() > busiestReviewers);
    m_allReviewers->setText(m_showsAllReviewers ? Tr::tr("Show the busiest") : Tr::tr("Show all %1").arg(loads.size()));
    m_turns->setTable(m_statistics.turns);
    m_activity->setTable(m_statistics.weeks, m_statistics.activity);
    m_compliance->setTable(m_statistics.weeks, m_statistics.compliance);
    m_classes->setTable(m_statistics.classes, m_shell.desk().taxonomy());
}

void DashboardPage::showCaveat()
{
    // Closed pull requests are nobody's turn, so the sidebar's views hide them as surely as is:open does.
    static const QRegularExpression onlyOpen(uR"((?:^|\s)(?:is:open\b|turn:|reason:|waiting:))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    if (m_query.contains(onlyOpen)) {
        m_caveat->showMessage(Tone::Neutral,
                              Tr::tr("The charts follow the query, which leaves out closed pull requests."));
        m_caveat->addButton(Tr::tr("Show the whole repository"), [this] {
            m_shell.showQuery({});
            m_shell.showPage(u"dashboard"_s);
            setFocus(); // or it would pass from the hidden button to the sidebar
        });
    } else if (!m_shell.desk().syncStatus().historyComplete) {
        m_caveat->showMessage(
            Tone::Warning,
            Tr::tr("Not all closed pull requests have been fetched yet, so the charts by week may count too few."));
    } else {
        m_caveat->hide();
    }
}

void DashboardPage::open(const QString &terms)
{
    m_shell.showQuery(narrowedQuery(m_query, terms));
}

} // namespace prdesk
