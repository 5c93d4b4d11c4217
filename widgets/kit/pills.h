#pragma once

#include "kit/theme.h"
#include "rules/suggest/suggestion.h"

#include <QWidget>

namespace prdesk {

struct Taxonomy;

/// A short word in a rounded tag. It holds no theme colours, so it may be kept.
struct Pill
{
    QString text;
    Tone tone = Tone::Neutral;
    QColor hue;         ///< replaces the tone; made legible in either theme
    QString icon;       ///< optional
    bool guess = false; ///< dashed and unfilled: a suggestion, not a fact
    QString toolTip;    ///< plain text, shown by PillRow
};

/// The taxonomy's categories get colours that differ clearly, and any other name one by its spelling.
QColor categoryColor(const Taxonomy &taxonomy, const QString &name);
Pill classPill(const Taxonomy &taxonomy, Facet facet, const QString &name, bool guess = false);
/// `color` is GitHub's six hex digits; anything else gives a neutral pill.
Pill labelPill(const QString &name, const QString &color);

struct PillColors
{
    QColor text;
    QColor fill;
};
/// With a contrast of at least 4.5.
PillColors pillColors(const Pill &pill);

QSize pillSize(const Pill &pill);
/// Paints from the left of `rect`, centred vertically, eliding to fit. Returns the width used.
int paintPill(QPainter *painter, const QRect &rect, const Pill &pill);
/// The same for several, with "+2" for those that do not fit.
int paintPills(QPainter *painter, const QRect &rect, const QList<Pill> &pills);
int pillsWidth(const QList<Pill> &pills);

/// One line of pills as a widget.
class PillRow : public QWidget
{
    Q_OBJECT

public:
    explicit PillRow(QWidget *parent = nullptr);

    void setPills(const QList<Pill> &pills);
    const QList<Pill> &pills() const { return m_pills; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Pill> m_pills;
};

} // namespace prdesk
