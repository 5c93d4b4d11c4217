#include "dashboard/peoplecharts.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/shapes.h"

namespace prdesk {
namespace {

constexpr int waitColumnWidth = 56;
constexpr int countWidth = 36;
constexpr qsizetype namedNewcomers = 3;

QColor waitInk(qint64 seconds)
{
    constexpr qint64 longWaitSeconds = 7LL * 24 * 3600;
    return seconds >= longWaitSeconds ? Theme::color(Tone::Warning) : QColor();
}

} // namespace

ReviewerChart::ReviewerChart()
    : Chart(Tr::tr("Reviewer load"), Tr::tr("How many pull requests wait on each reviewer or team, and for how long."),
            Tr::tr("Nothing waits on a reviewer."))
{}

void ReviewerChart::setLoads(const QList<ReviewerLoad> &loads)
{
    m_loads = loads;
    QStringList names;
    for (const ReviewerLoad &load : loads)
        names.append(load.name);
    m_nameWidth = widestText(names, TextRole::Body) + Space::L;
    renew(static_cast<int>(loads.size() + 1) * lineHeight);
}

QRect ReviewerChart::barRect(qsizetype row) const
{
    const int left = std::min(m_nameWidth, width() / 3);
    const int room = width() - left - countWidth - 2 * waitColumnWidth;
    const int length = std::max(Space::Xs, room * m_loads[row].waiting.count / m_loads.first().waiting.count);
    return {left, lineRect(row + 1).top() + Space::S, length, lineHeight - 2 * Space::S};
}

QList<Chart::Mark> ReviewerChart::layOutMarks() const
{
    QList<Mark> marks;
    for (qsizetype row = 0; row < m_loads.size(); ++row)
        marks.append({lineRect(row + 1), m_loads[row].waiting, m_loads[row].name});
    return marks;
}

void ReviewerChart::paintFrame(QPainter *painter) const
{
    const auto waitRect = [this](qsizetype row, int column) {
        return QRect(width() - (2 - column) * waitColumnWidth, lineRect(row + 1).top(), waitColumnWidth, lineHeight);
    };
    paintText(painter, waitRect(-1, 0), Tr::tr("Median"), TextRole::Small, {}, Qt::AlignRight);
    paintText(painter, waitRect(-1, 1), Tr::tr("Longest"), TextRole::Small, {}, Qt::AlignRight);
    paintText(painter, lineRect(0).adjusted(barRect(0).left(), 0, -2 * waitColumnWidth, 0), Tr::tr("Waiting"),
              TextRole::Small);
    for (qsizetype row = 0; row < m_loads.size(); ++row) {
        const ReviewerLoad &load = m_loads[row];
        const QRect line = lineRect(row + 1);
        const QRect bar = barRect(row);
        paintText(painter, {0, line.top(), bar.left() - Space::M, line.height()}, load.name);
        paintBox(painter, bar, heat(0.65), {}, 3);
        paintText(painter, {bar.right() + Space::S, line.top(), countWidth, line.height()},
                  QLocale().toString(load.waiting.count), TextRole::Strong);
        paintText(painter, waitRect(row, 0), shortSpan(load.medianSeconds), TextRole::Body, waitInk(load.medianSeconds),
                  Qt::AlignRight);
        paintText(painter, waitRect(row, 1), shortSpan(load.longestSeconds), TextRole::Muted, {}, Qt::AlignRight);
    }
}

NewcomerChart::NewcomerChart()
    : Chart(Tr::tr("First-time contributors"),
            Tr::tr("Their open pull requests that nobody has reviewed or commented on, the longest wait first."), {})
{}

void NewcomerChart::setNewcomers(const Newcomers &newcomers, const QDateTime &now)
{
    m_waiting = newcomers.waiting;
    m_longest = newcomers.pulls.mid(0, namedNewcomers);
    m_now = now;
    setEmptyText(newcomers.unfetched > 0
                     ? Tr::tr("None known; %Ln pull requests are not fetched yet.", nullptr, newcomers.unfetched)
                     : Tr::tr("None is known to wait for an answer."));
    renew(int(m_longest.size() + 1) * lineHeight);
}

QList<Chart::Mark> NewcomerChart::layOutMarks() const
{
    QList<Mark> marks{{lineRect(0), m_waiting, Tr::tr("First-time contributors with no answer")}};
    for (const SummaryPtr &pull : m_longest) {
        const QString number = u"#%1"_s.arg(pull->number);
        const QString wait = shortSpan(pull->timing.readyAt.secsTo(m_now));
        marks.append(
            {lineRect(marks.size()), {1, number}, u"%1 %2\n%3 · %4"_s.arg(number, pull->title, pull->author, wait)});
    }
    return marks;
}

void NewcomerChart::paintFrame(QPainter *painter) const
{
    paintText(painter, lineRect(0), Tr::tr("%Ln pull requests have had no answer", nullptr, m_waiting.count),
              TextRole::Body, Theme::color(Tone::Warning));
    for (qsizetype row = 0; row < m_longest.size(); ++row) {
        const PullSummary &pull = *m_longest[row];
        const qint64 seconds = pull.timing.readyAt.secsTo(m_now);
        QRect line = lineRect(row + 1);
        line.setRight(line.right() - Space::M
                      - paintText(painter, line, shortSpan(seconds), TextRole::Body, waitInk(seconds), Qt::AlignRight));
        line.setLeft(paintText(painter, line, pull.author) + Space::M);
        paintText(painter, line, pull.title, TextRole::Muted);
    }
}

} // namespace prdesk
