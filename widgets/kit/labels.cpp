#include "kit/labels.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/shapedtext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace prdesk {

QString plainToolTip(const QString &text)
{
    constexpr int Longest = 1500;
    constexpr int LongestUnwrapped = 90;
    if (text.isEmpty())
        return {};
    const QString shown = inertText(text.size() > Longest ? text.left(Longest) + u'…' : text);
    const QStringList lines = shown.split(u'\n');
    const bool wrap =
        std::any_of(lines.begin(), lines.end(), [](const QString &line) { return line.size() > LongestUnwrapped; });
    return u"<p style='white-space:%1'>%2</p>"_s.arg(wrap ? u"pre-wrap"_s : u"pre"_s, shown.toHtmlEscaped());
}

QString plainCaption(const QString &text)
{
    return inertLine(text).replace(u'&', u"&&"_s);
}

int paintText(QPainter *painter, const QRect &rect, const QString &text, TextRole role, const QColor &color,
              Qt::Alignment alignment)
{
    if (rect.width() <= 0 || text.isEmpty())
        return 0;
    painter->setFont(Theme::font(role));
    painter->setPen(color.isValid() ? color : Theme::color(role));
    const ShapedText shaped = shapeText(text, role, rect.width());
    const int slack = rect.width() - shaped.width;
    const int x = alignment.testFlag(Qt::AlignRight) ? slack : alignment.testFlag(Qt::AlignHCenter) ? slack / 2 : 0;
    // On a fixed baseline, since a Chinese fallback font is taller and would shift the line.
    const int baseline = rect.y() + (rect.height() + painter->fontMetrics().capHeight() + 1) / 2;
    for (const QGlyphRun &run : shaped.runs)
        painter->drawGlyphRun(QPointF(rect.x() + x, baseline - shaped.baseline), run);
    return shaped.width;
}

TextLabel::TextLabel(const QString &text, TextRole role, Overflow overflow, QWidget *parent)
    : QLabel(parent), m_role(role), m_overflow(overflow)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(overflow == Overflow::Wrap);
    setFont(Theme::font(role));
    setText(text);
    recolor();
    connect(Theme::instance(), &Theme::changed, this, &TextLabel::recolor);
}

void TextLabel::setText(const QString &text)
{
    QLabel::setText(m_overflow == Overflow::Elide ? inertLine(text) : inertText(text));
}

void TextLabel::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    recolor();
}

QSize TextLabel::minimumSizeHint() const
{
    const QSize hint = QLabel::minimumSizeHint();
    return m_overflow == Overflow::Keep ? hint : hint.boundedTo({Space::Xxl, hint.height()});
}

bool TextLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && m_overflow == Overflow::Elide && toolTip().isEmpty()
        && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void TextLabel::paintEvent(QPaintEvent *event)
{
    if (m_overflow != Overflow::Elide || sizeHint().width() <= width()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    paintText(&painter, contentsRect(), text(), m_role, palette().color(QPalette::WindowText), alignment());
}

void TextLabel::recolor()
{
    QPalette colors;
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colors.setColor(role, m_tone ? Theme::color(*m_tone) : Theme::color(m_role));
        colors.setColor(QPalette::Disabled, role, Theme::color(ColorRole::TextFaint));
    }
    setPalette(colors);
}

IconLabel::IconLabel(const QString &name, Tone tone, int size, QWidget *parent)
    : QWidget(parent), m_name(name), m_tone(tone), m_size(size)
{
    setFixedSize(size, size);
}

void IconLabel::setIcon(const QString &name, Tone tone)
{
    m_name = name;
    m_tone = tone;
    update();
}

void IconLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_name.isEmpty())
        paintIcon(&painter, rect(), m_name, Theme::color(m_tone), m_size);
}

} // namespace prdesk
