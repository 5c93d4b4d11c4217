#include "dashboard/dashboardpage.h"

#include "dashboard/barcharts.h"
#include "dashboard/digestdialog.h"
#include "dashboard/heatmap.h"
#include "dashboard/peoplecharts.h"
#include "dashboard/speedcharts.h"
#include "dashboard/weekchart.h"
#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "live/queries.h"
#include "shell/shell.h"

#include <QRegularExpression>

namespace prdesk {
namespace {

constexpr std::array periodDays{7, 30, 90};

QStringList periodNames()
{
    QStringList names;
    for (const int days : periodDays)
        names.append(Tr::tr("%Ln days", nullptr, days));
    return names;
}

/// The first few, or all if the button is down.
template<typename Row>
QList<Row> foldedBy(QPushButton *button, const QList<Row> &rows)
{
    constexpr qsizetype few = 6;
    button->setVisible(rows.size() > few);
    button->setText(button->isChecked() ? Tr::tr("Show fewer") : Tr::tr("Show all %1").arg(rows.size()));
    return button->isChecked() ? rows : rows.mid(0, few);
}

} // namespace

DashboardPage::DashboardPage(Shell &shell)
    : m_shell(shell),
      m_caveat(new Banner),
      m_period(new SegmentedSwitch(periodNames())),
      m_review(new SpeedChart(Tr::tr("Time to first review"),
                              Tr::tr("From ready for review to the first review or comment by another person."))),
      m_merge(new SpeedChart(Tr::tr("Time to merge"), Tr::tr("From ready for review to the merge."))),
      m_division(new DivisionChart),
      m_categories(new CategoryChart),
      m_allCategories(makeUnfoldButton()),
      m_newcomers(new NewcomerChart),
      m_turns(new TurnChart),
      m_reviewers(new ReviewerChart),
      m_allReviewers(makeUnfoldButton()),
      m_activity(new WeekChart(Tr::tr("Opened and merged"), Tr::tr("How many were opened and merged in each week."),
                               WeekChart::Form::Counts, {Tone::Accent, Tone::Merged})),
      m_compliance(new WeekChart(Tr::tr("Template compliance"),
                                 Tr::tr("How well those opened in each week follow the template."),
                                 WeekChart::Form::Shares, {Tone::Good, Tone::Warning, Tone::Bad})),
      m_classes(new HeatMap)
{
    auto *content = new QWidget;
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout *column = makeColumn(content, Space::Xl, Space::L);
    column->setContentsMargins(Space::Xl, Space::L, Space::Xl, Space::Xl);
    column->addLayout(makeToolRow());
    column->addWidget(m_caveat);
    column->addLayout(makeCards());
    column->addStretch(1);

    // Rows arrive in bursts during a sync; a new query is answered at once.
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        // A count that is cancelled for each burst would never end.
        if (m_counting.isRunning())
            m_pause.start();
        else
            recount();
    });
    const auto recountSoon = [this] {
        if (isVisible() && m_shell.queryText() != m_asked)
            recount();
        else if (isVisible() && !m_pause.isActive())
            m_pause.start();
    };
    connect(&shell, &Shell::listChanged, this, recountSoon);
    connect(&shell.desk(), &Desk::pullsChanged, this, recountSoon);
    connect(&shell.desk(), &Desk::pullsReloaded, this, recountSoon);
    connect(&shell.desk(), &Desk::syncStatusChanged, this, recountSoon);
}

QLayout *DashboardPage::makeToolRow()
{
    m_period->setAccessibleName(Tr::tr("Period"));
    m_period->setCurrentIndex(1);
    connect(m_period, &SegmentedSwitch::currentChanged, this, &DashboardPage::recount);
    QPushButton *digest = makeButton(Tr::tr("Weekly digest…"), ButtonLook::Normal, u"notes"_s);
    connect(digest, &QPushButton::clicked, this, [this] { (new DigestDialog(m_shell))->open(); });

    QHBoxLayout *row = makeRow(nullptr, 0, Space::L);
    row->addWidget(m_period);
    row->addWidget(
        new TextLabel(Tr::tr("up to today, against the period before"), TextRole::Muted, TextLabel::Overflow::Elide),
        1);
    row->addWidget(digest);
    return row;
}

QLayout *DashboardPage::makeCards()
{
    const auto hinted = [this](Chart *chart, const QString &hint) {
        return makeCard(chart, new TextLabel(hint, TextRole::Small));
    };
    const auto sideBySide = [](Card *left, Card *right) {
        QHBoxLayout *row = makeRow(nullptr, 0, Space::L);
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        return row;
    };
    QVBoxLayout *speed = makeColumn(nullptr, 0, Space::L);
    speed->addLayout(sideBySide(hinted(m_review, Tr::tr("median")), hinted(m_merge, Tr::tr("median"))));
    speed->addWidget(hinted(m_division, Tr::tr("average time to merge")));
    speed->addWidget(makeCard(m_categories, m_allCategories), 1);
    QVBoxLayout *waiting = makeColumn(nullptr, 0, Space::L);
    waiting->addWidget(hinted(m_newcomers, Tr::tr("waiting now")));
    waiting->addWidget(hinted(m_turns, Tr::tr("open, by age")));
    waiting->addWidget(makeCard(m_reviewers, m_allReviewers), 1);
    QHBoxLayout *answers = makeRow(nullptr, 0, Space::L);
    answers->addLayout(speed, 5);
    answers->addLayout(waiting, 3);

    QVBoxLayout *cards = makeColumn(nullptr, 0, Space::L);
    cards->addLayout(answers);
    cards->addLayout(sideBySide(hinted(m_activity, Tr::tr("by week")), hinted(m_compliance, Tr::tr("by week opened"))));
    cards->addWidget(hinted(m_classes, Tr::tr("a pull request may be in several cells")));
    return cards;
}

Card *DashboardPage::makeCard(Chart *chart, QWidget *corner)
{
    auto *card = new Card(chart->accessibleName());
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->header()->itemAt(0)->widget()->setToolTip(plainToolTip(chart->accessibleDescription()));
    card->header()->addWidget(corner);
    card->body()->addWidget(chart, 1);
    connect(chart, &Chart::opened, this,
            [this](const QString &terms) { m_shell.showQuery(narrowedQuery(m_query, terms)); });
    return card;
}

QPushButton *DashboardPage::makeUnfoldButton()
{
    QPushButton *button = makeButton({}, ButtonLook::Flat);
    button->setCheckable(true);
    button->setFixedHeight(Space::Xxl - Space::Xs);
    button->hide();
    connect(button, &QPushButton::toggled, this, &DashboardPage::showStatistics);
    return button;
}

void DashboardPage::showEvent(QShowEvent *)
{
    recount();
}

// The query changes just before the page is left, and its figures would be there on the return.
void DashboardPage::hideEvent(QHideEvent *)
{
    m_pause.stop();
    m_counting.cancel();
}

void DashboardPage::recount()
{
    m_counting.cancel();
    m_counting.request();
}

Job DashboardPage::startCount(const std::function<void()> &finish)
{
    m_asked = m_shell.queryText();
    const auto show = [this, finish](const Result<Statistics> &statistics) {
        finish();
        if (!statistics) {
            m_caveat->showMessage(Tone::Bad, statistics.error().message);
            return;
        }
        m_query = m_asked;
        m_statistics = *statistics;
        showStatistics();
        showCaveat();
    };
    return gatherStatistics(m_shell.desk(), m_asked, periodDays.at(m_period->currentIndex()), this, show);
}

void DashboardPage::showStatistics()
{
    const Taxonomy &taxonomy = m_shell.desk().taxonomy();
    // A quarter of a year, or both periods if they are longer.
    const qsizetype weeks = std::max(13, 2 * m_statistics.scope.days / 7 + 1);
    m_review->setSpeed(m_statistics.review, m_statistics.weeks, weeks);
    m_merge->setSpeed(m_statistics.merge, m_statistics.weeks, weeks);
    m_division->setDivisions(m_statistics.division, m_statistics.previousDivision);
    m_categories->setSpeeds(foldedBy(m_allCategories, m_statistics.categories), taxonomy);
    m_newcomers->setNewcomers(m_statistics.newcomers, m_statistics.scope.now);
    m_turns->setTable(m_statistics.turns);
    m_reviewers->setLoads(foldedBy(m_allReviewers, m_statistics.reviewers));
    m_activity->setTable(m_statistics.weeks, m_statistics.activity);
    m_compliance->setTable(m_statistics.weeks, m_statistics.compliance);
    m_classes->setTable(m_statistics.classes, taxonomy);
}

void DashboardPage::showCaveat()
{
    // Closed pull requests are nobody's turn, so these terms hide them as surely as is:open does.
    static const QRegularExpression onlyOpen(uR"((?:^|\s)(?:is:open\b|turn:|reason:|waiting:))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    if (m_query.contains(onlyOpen)) {
        m_caveat->showMessage(Tone::Neutral,
                              Tr::tr("The charts follow the query, which leaves out closed pull requests."));
        m_caveat->addButton(Tr::tr("Show the whole repository"), [this] {
            m_shell.showPage(u"dashboard"_s, QString());
            setFocus(); // or it would pass from the hidden button to the sidebar
        });
    } else if (!m_statistics.scope.complete) {
        m_caveat->showMessage(Tone::Warning,
                              Tr::tr("Not all closed pull requests have been fetched yet, so the figures "
                                     "may be wrong, and no trend is told."));
    } else {
        m_caveat->hide();
    }
}

} // namespace prdesk
