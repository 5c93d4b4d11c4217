#pragma once

#include "kit/theme.h"

#include <QLabel>

#include <optional>

namespace prdesk {

/// Tooltips guess at rich text; this makes any text show as itself, wrapped and cut to a sane length.
QString plainToolTip(const QString &text);
/// For buttons, menu items and tabs, where "&" would mark a mnemonic.
QString plainCaption(const QString &text);

/// For delegates: one inert line, elided and centred vertically. An invalid colour means the role's own.
/// Returns the width used.
int paintText(QPainter *painter, const QRect &rect, const QString &text, TextRole role = TextRole::Body,
              const QColor &color = {}, Qt::Alignment alignment = Qt::AlignLeft);

/// A label that is always plain, inert text, in the font and colour of a role.
class TextLabel : public QLabel
{
    Q_OBJECT

public:
    enum class Overflow {
        Keep,  ///< asks for its full width
        Elide, ///< one line that shrinks, with the whole text as a tooltip
        Wrap,
    };

    explicit TextLabel(const QString &text = {}, TextRole role = TextRole::Body, Overflow overflow = Overflow::Keep,
                       QWidget *parent = nullptr);

    /// Hides QLabel's, to strip control characters and direction overrides.
    void setText(const QString &text);
    void setTone(std::optional<Tone> tone);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void recolor();

    TextRole m_role;
    Overflow m_overflow;
    std::optional<Tone> m_tone;
};

/// An icon on its own.
class IconLabel : public QWidget
{
    Q_OBJECT

public:
    explicit IconLabel(const QString &name = {}, Tone tone = Tone::Neutral, int size = IconSize,
                       QWidget *parent = nullptr);

    void setIcon(const QString &name, Tone tone = Tone::Neutral);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_name;
    Tone m_tone;
    int m_size;
};

} // namespace prdesk
