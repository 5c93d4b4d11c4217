#include "ci/tolerancechart.h"

#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <algorithm>
#include <cmath>

namespace prdesk {

namespace {

constexpr int ToleranceLineHeight = 22;

QString differenceFigure(double value)
{
    return QLocale().toString(value, 'g', 4).toLower();
}

} // namespace

ToleranceChart::ToleranceChart(const Mismatch &mismatch, QWidget *parent) : QWidget(parent)
{
    addDifference(Tr::tr("Absolute difference"), mismatch.maxAbsDiff, mismatch.atol);
    addDifference(Tr::tr("Relative difference"), mismatch.maxRelDiff, mismatch.rtol);
    addDifference(Tr::tr("Gradient difference"), mismatch.gradientDiff, mismatch.gradientLimit);
    if (mismatch.totalElements > 0) {
        const QLocale locale;
        const double share = std::clamp(double(mismatch.wrongElements) / double(mismatch.totalElements), 0.0, 1.0);
        m_lines.append({Tr::tr("Wrong elements"),
                        Tr::tr("%1 of %2 (%3 %)")
                            .arg(locale.toString(mismatch.wrongElements), locale.toString(mismatch.totalElements),
                                 locale.toString(100 * share, 'g', 3).toLower()),
                        share});
    }
    QStringList sentences;
    for (const Line &line : std::as_const(m_lines))
        sentences.append(Tr::tr("%1: %2").arg(line.label, line.text));
    setAccessibleName(sentences.join(u'\n'));
    setToolTip(plainToolTip(accessibleName()));
    setFocusPolicy(m_lines.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    setFixedHeight(static_cast<int>(m_lines.size()) * ToleranceLineHeight);
}

void ToleranceChart::addDifference(const QString &label, std::optional<double> difference, std::optional<double> limit)
{
    // The limit stands at a fifth of the bar, and each further fifth is a factor of ten.
    constexpr double decade = 0.2;
    if (!difference)
        return;
    const QString worst = differenceFigure(*difference);
    if (!limit) {
        m_lines.append({label, worst});
        return;
    }
    const double ratio = *difference == 0 ? 0 : std::abs(*difference / *limit);
    const QString allowed = differenceFigure(*limit);
    const QString text =
        std::isfinite(ratio) && ratio > 1
            ? Tr::tr("%1, %2× the allowed %3")
                  .arg(worst, QLocale().toString(ratio, ratio < 1e6 ? 'f' : 'e', ratio < 10 ? 1 : 0).toLower(), allowed)
            : Tr::tr("%1, where %2 is allowed").arg(worst, allowed);
    m_lines.append(
        {label, text, std::isfinite(ratio) ? std::clamp(decade * (1 + std::log10(ratio)), 0.0, 1.0) : 1, decade});
}

void ToleranceChart::paintEvent(QPaintEvent *)
{
    constexpr int thickness = 6;
    QPainter painter(this);
    const QFontMetrics metrics(Theme::font(TextRole::Small));
    int labelWidth = 0;
    int textWidth = 0;
    for (const Line &line : std::as_const(m_lines)) {
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(line.label) + Space::L);
        textWidth =
            std::max(textWidth, QFontMetrics(Theme::font(TextRole::Body)).horizontalAdvance(line.text) + Space::Xl);
    }
    const int barWidth = std::clamp(width() - labelWidth - textWidth, 40, 160);

    if (hasFocus())
        paintBox(&painter, rect(), Theme::color(ColorRole::Hover));
    QRect row(0, 0, width(), ToleranceLineHeight);
    for (const Line &line : std::as_const(m_lines)) {
        paintText(&painter, row, line.label, TextRole::Small);
        const QRect bar(labelWidth, row.center().y() - thickness / 2 + 1, barWidth, thickness);
        const auto upTo = [&](double share) {
            return QRect(bar.topLeft(), QSize(std::max(thickness, qRound(share * barWidth)), thickness));
        };
        paintBox(&painter, bar, Theme::color(ColorRole::Border), {}, thickness / 2.0);
        if (line.filled > 0)
            paintBox(&painter, upTo(line.filled), Theme::color(line.filled > line.allowed ? Tone::Bad : Tone::Good), {},
                     thickness / 2.0);
        if (line.allowed > 0)
            painter.fillRect(upTo(line.allowed).right(), bar.top() - 3, 2, thickness + 6,
                             Theme::color(ColorRole::Text));
        paintText(&painter, row.adjusted(bar.right() + Space::L, 0, 0, 0), line.text);
        row.translate(0, ToleranceLineHeight);
    }
}

} // namespace prdesk
