#include "dashboard/chart.h"

#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>

namespace prdesk {
namespace {

constexpr double markRadius = 3;

QColor inkOn(const QColor &fill)
{
    const QColor text = Theme::color(ColorRole::Text);
    const QColor surface = Theme::color(ColorRole::Surface);
    return contrastRatio(text, fill) >= contrastRatio(surface, fill) ? text : surface;
}

/// The nearest mark in a direction, preferring those in line; `from` itself if there is none.
qsizetype neighbourMark(const QList<Chart::Mark> &marks, qsizetype from, QPoint direction)
{
    qsizetype best = from;
    int bestDistance = std::numeric_limits<int>::max();
    for (qsizetype other = 0; other < marks.size(); ++other) {
        const QPoint offset = marks[other].rect.center() - marks[from].rect.center();
        const int along = QPoint::dotProduct(offset, direction);
        const int distance = along + 4 * (offset - along * direction).manhattanLength();
        if (along > 1 && distance < bestDistance) {
            best = other;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace

Chart::Chart(const QString &name, const QString &meaning, QString emptyText)
    : m_meaning(meaning), m_emptyText(std::move(emptyText))
{
    setAccessibleName(name);
    setAccessibleDescription(meaning);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

QList<Chart::Mark> Chart::marks() const
{
    QList<Mark> marks = layOutMarks();
    marks.removeIf([](const Mark &mark) { return mark.tally.count == 0; });
    return marks;
}

void Chart::renew(int height)
{
    setMinimumHeight(std::max(height, 2 * lineHeight));
    m_counted = true;
    update();
}

void Chart::paintLegend(QPainter *painter, const QStringList &names, const QList<QColor> &colors) const
{
    constexpr int swatch = 10;
    QRect rest(0, height() - legendHeight + Space::M, width(), legendHeight - Space::M);
    for (qsizetype index = 0; index < names.size(); ++index) {
        paintBox(painter, {rest.left(), rest.center().y() - swatch / 2 + 1, swatch, swatch}, colors[index], {},
                 markRadius);
        rest.setLeft(rest.left() + swatch + Space::S);
        rest.setLeft(rest.left() + paintText(painter, rest, names[index], TextRole::Small) + Space::L);
    }
}

void Chart::paintWeekAxis(QPainter *painter, const QList<QDate> &weeks, const QRect &plot) const
{
    // The last label is pushed in from the edge, by up to half its width.
    const int labelWidth =
        widestText({QLocale().toString(QDate(2000, 12, 28), Tr::tr("MMM d"))}, TextRole::Small) * 3 / 2;
    const qsizetype stride = 1 + labelWidth * weeks.size() / std::max(1, plot.width());
    for (qsizetype week = weeks.size() - 1; week >= 0; week -= stride) {
        const QString day = QLocale().toString(weeks[week], Tr::tr("MMM d"));
        const int size = widestText({day}, TextRole::Small);
        const int centre = plot.left() + int((2 * week + 1) * plot.width() / (2 * weeks.size()));
        paintText(painter,
                  {std::min(centre - size / 2, width() - size), plot.bottom() + Space::Xs, size, weekAxisHeight}, day,
                  TextRole::Small);
    }
}

QColor Chart::heat(double share)
{
    return mixColors(Theme::color(ColorRole::Surface), Theme::color(Tone::Accent), 0.12 + 0.88 * share);
}

int Chart::widestText(const QStringList &texts, TextRole role)
{
    const QFontMetrics metrics(Theme::font(role));
    int widest = 0;
    for (const QString &text : texts)
        widest = std::max(widest, metrics.horizontalAdvance(text) + Space::Xxs);
    return widest;
}

bool Chart::event(QEvent *event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        setCurrent(-1, false);
    else if (event->type() == QEvent::FocusIn)
        setCurrent(0, true);
    return QWidget::event(event);
}

void Chart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QList<Mark> shown = marks();
    if (shown.isEmpty()) {
        paintText(&painter, rect(), m_counted ? m_emptyText : QString(), TextRole::Muted, {}, Qt::AlignHCenter);
        return;
    }
    paintFrame(&painter);
    for (const Mark &mark : shown) {
        if (!mark.fill.isValid())
            continue;
        paintBox(&painter, mark.rect, mark.fill, {}, std::min(markRadius, mark.rect.width() / 4.0));
        if (!mark.text.isEmpty() && widestText({mark.text}, TextRole::Caption) + Space::Xxs <= mark.rect.width())
            paintText(&painter, mark.rect, mark.text, TextRole::Caption, inkOn(mark.fill), Qt::AlignHCenter);
    }
    if (m_current >= 0 && m_current < shown.size()) {
        const Mark &mark = shown[m_current];
        const bool outlined = mark.fill.isValid() || hasFocus();
        paintBox(&painter, mark.rect.adjusted(-1, -1, 1, 1) & rect(), Theme::color(ColorRole::Hover),
                 outlined ? Theme::color(ColorRole::Text) : QColor(), markRadius + 1);
    }
}

qsizetype Chart::markAt(QPoint point) const
{
    // The slack lets a thin mark be hit.
    const QList<Mark> shown = marks();
    for (const int slack : {0, Space::Xs}) {
        for (qsizetype index = shown.size() - 1; index >= 0; --index) {
            if (shown[index].rect.adjusted(-slack, -slack, slack, slack).contains(point))
                return index;
        }
    }
    return -1;
}

void Chart::setCurrent(qsizetype mark, bool byKey)
{
    if (std::exchange(m_current, mark) == mark)
        return;
    update();
    const Mark current = marks().value(mark);
    if (current.tally.count == 0) {
        setAccessibleDescription(m_meaning);
        unsetCursor();
        QToolTip::hideText();
        return;
    }
    const QString words = current.name + u'\n' + Tr::tr("%Ln pull requests", nullptr, current.tally.count);
    setAccessibleDescription(words);
    if (!byKey)
        setCursor(Qt::PointingHandCursor);
    QToolTip::showText(byKey ? mapToGlobal(current.rect.center()) : QCursor::pos(), plainToolTip(words), this);
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    setCurrent(markAt(event->position().toPoint()), false);
}

void Chart::mouseReleaseEvent(QMouseEvent *event)
{
    if (const qsizetype mark = markAt(event->position().toPoint()); mark >= 0 && event->button() == Qt::LeftButton)
        emit opened(marks().at(mark).tally.terms);
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QList<Mark> shown = marks();
    const bool onMark = m_current >= 0 && m_current < shown.size();
    if (directions.contains(event->key()))
        setCurrent(onMark ? neighbourMark(shown, m_current, directions[event->key()]) : 0, true);
    else if (onMark && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit opened(shown[m_current].tally.terms);
    else
        QWidget::keyPressEvent(event);
}

} // namespace prdesk
