#include "diff/rowpainter.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapedtext.h"
#include "kit/shapes.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int gapHeight = 26;
constexpr int guessedCardHeight = 96;

QRect viewedButtonOf(const QRect &heading)
{
    const int width = shapeText(Tr::tr("Viewed"), TextRole::Body).width + IconSize + Space::Xxl;
    return {heading.right() - width - Space::S, heading.top() + Space::Xs, width, heading.height() - Space::M};
}

/// Empty where the diff is the whole file.
QRect wholeFileButtonOf(const QRect &heading, const PatchFile &file)
{
    const QRect viewed = viewedButtonOf(heading);
    const bool offered = !file.lines.isEmpty() && file.change.status != u"added" && file.change.status != u"removed";
    return {viewed.left() - (offered ? ControlHeight : 0), viewed.top(), offered ? ControlHeight : 0, viewed.height()};
}

/// The lines below the last hunk, or above the next. Empty where there is no such hunk.
QRect revealButtonOf(const QRect &gap, const PatchFile &file, const PatchRow &row, RowButton button)
{
    const bool below = button == RowButton::RevealBelow;
    if (row.item == (below ? 0 : file.lines.size() - 1))
        return {};
    return {gap.left() + (below ? 0 : lineNumberWidth()), gap.top(), lineNumberWidth(), gap.height()};
}

QString hiddenLinesText(const ShownLine &gap)
{
    return gap.hidden.last == WholeFile.last
               ? Tr::tr("The rest of the file")
               : Tr::tr("%Ln unchanged lines", nullptr, gap.hidden.last - gap.hidden.first + 1);
}

void paintPath(QPainter *painter, QRect &rect, const FileChange &change)
{
    const qsizetype nameStart = change.path.lastIndexOf(u'/') + 1;
    const QString name = change.path.mid(nameStart);
    const QString folder =
        (change.previousPath.isEmpty() ? QString() : change.previousPath + u" → "_s) + change.path.left(nameStart);
    const int room = rect.width() - shapeText(name, TextRole::Strong).width;
    const QString shown = QFontMetrics(Theme::font(TextRole::Muted)).elidedText(folder, Qt::ElideLeft, room);
    rect.setLeft(rect.left() + paintText(painter, rect, shown, TextRole::Muted));
    rect.setLeft(rect.left() + paintText(painter, rect, name, TextRole::Strong));
}

void paintFileHeading(QPainter *painter, const QRect &rect, const PatchFile &file, RowButton hovered)
{
    const QColor quiet = Theme::color(ColorRole::TextMuted);
    painter->fillRect(rect, Theme::color(ColorRole::Sunken));
    for (const int y : {rect.top() - 1, rect.bottom()})
        painter->fillRect(rect.left(), y, rect.width(), 1, Theme::color(ColorRole::Border));
    const QRect fold(rect.left() + Space::Xs, rect.top(), ControlHeight, rect.height());
    paintIcon(painter, fold, file.folded ? u"chevron-right"_s : u"chevron-down"_s, quiet);

    const QRect viewed = viewedButtonOf(rect);
    const QRect whole = wholeFileButtonOf(rect, file);
    if (hovered == RowButton::Viewed || hovered == RowButton::WholeFile)
        paintBox(painter, hovered == RowButton::Viewed ? viewed : whole, Theme::color(ColorRole::Hover));
    const QColor tick = file.viewed ? Theme::color(Tone::Good) : quiet;
    paintIcon(painter, {viewed.left() + Space::M, viewed.top(), IconSize, viewed.height()},
              file.viewed ? u"check-circle"_s : u"circle"_s, tick);
    paintText(painter, viewed.adjusted(IconSize + Space::L + Space::Xxs, 0, 0, 0), Tr::tr("Viewed"), TextRole::Body,
              tick);
    if (!whole.isEmpty())
        paintIcon(painter, whole, u"unfold"_s, quiet);

    QRect rest(QPoint(fold.right(), rect.top()), QPoint(viewed.left() - ControlHeight - Space::M, rect.bottom()));
    rest.setRight(rest.right() - Space::M
                  - paintChangeSize(painter, rest, file.change.additions, file.change.deletions));
    const int pills = std::min(pillsWidth(file.pills), rest.width() / 2);
    rest.setRight(rest.right() - pills - Space::M);
    paintPath(painter, rest, file.change);
    paintPills(painter, {rest.left() + Space::M, rest.top(), pills, rest.height()}, file.pills);
}

void paintGap(QPainter *painter, const QRect &rect, const PatchFile &file, const PatchRow &row, const RowLook &look)
{
    const ShownLine &gap = file.lines[row.item];
    const QColor accent = Theme::color(Tone::Accent);
    painter->fillRect(rect, Theme::color(ColorRole::DiffHunk));
    for (const RowButton button : {RowButton::RevealBelow, RowButton::RevealAbove}) {
        const QRect box = revealButtonOf(rect, file, row, button);
        if (look.excerpt || box.isEmpty())
            continue;
        if (look.hovered == button)
            paintBox(painter, box.adjusted(2, 2, -2, -2), Theme::color(ColorRole::Hover));
        paintIcon(painter, box, button == RowButton::RevealBelow ? u"chevron-down"_s : u"chevron-up"_s, accent);
    }
    QRect text = rect.adjusted(2 * lineNumberWidth() + Space::Xxl, 0, -Space::L, 0);
    const QColor color = look.hovered == RowButton::RevealAll ? accent : QColor();
    text.setLeft(text.left() + Space::Xl + paintText(painter, text, hiddenLinesText(gap), TextRole::Small, color));
    paintText(painter, text, gap.text, TextRole::Mono, Theme::color(ColorRole::TextMuted));
}

void paintCodeCells(QPainter *painter, const QRect &rect, const PatchFile &file, const PatchRow &row,
                    const QString &sought)
{
    const auto paintSide = [&](bool oldSide) {
        const CodeCell cell = cellOf(row, rect, oldSide);
        const int line = oldSide ? row.oldItem : row.item;
        if (line < 0)
            return painter->fillRect(cell.rect, Theme::color(ColorRole::Sunken));
        paintCodeLine(painter, cell, file.lines, line, sought);
        if (const std::optional<Tone> &mark = oldSide ? row.oldMark : row.mark)
            painter->fillRect(cell.gutter().right() - 2, rect.top(), 3, rect.height(), Theme::color(*mark));
    };
    paintSide(false);
    if (row.kind == PatchRow::Kind::CodePair) {
        paintSide(true);
        painter->fillRect(cellOf(row, rect, false).rect.left(), rect.top(), 1, rect.height(),
                          Theme::color(ColorRole::Border));
    }
}

} // namespace

CodeCell cellOf(const PatchRow &row, const QRect &rect, bool oldSide)
{
    const int half = rect.width() / 2;
    if (row.kind != PatchRow::Kind::CodePair)
        return {rect};
    return oldSide ? CodeCell{rect.adjusted(0, 0, half - rect.width(), 0), CodeCell::Side::Old}
                   : CodeCell{rect.adjusted(half, 0, 0, 0), CodeCell::Side::New};
}

int heightOfRow(const PatchFile &file, const PatchRow &row, std::optional<int> width)
{
    switch (row.kind) {
    case PatchRow::Kind::Heading:
    case PatchRow::Kind::Notice:
        return FileHeadingHeight;
    case PatchRow::Kind::Gap:
        return gapHeight;
    case PatchRow::Kind::Card:
        return guessedCardHeight;
    case PatchRow::Kind::Margin:
        return Space::Xl;
    case PatchRow::Kind::Code:
    case PatchRow::Kind::CodePair:
        break;
    }
    const auto heightOfSide = [&](int line, bool oldSide) {
        return line < 0 || !width ? codeLineHeight()
                                  : cellOf(row, {0, 0, *width, 0}, oldSide).heightOf(file.lines, line);
    };
    return std::max(heightOfSide(row.item, false), heightOfSide(row.oldItem, true));
}

RowButton buttonOfRow(const PatchFile &file, const PatchRow &row, const QRect &rect, QPoint point)
{
    if (row.kind == PatchRow::Kind::Heading) {
        return viewedButtonOf(rect).contains(point)            ? RowButton::Viewed
               : wholeFileButtonOf(rect, file).contains(point) ? RowButton::WholeFile
                                                               : RowButton::Fold;
    }
    if (row.kind == PatchRow::Kind::Gap) {
        for (const RowButton button : {RowButton::RevealBelow, RowButton::RevealAbove}) {
            if (revealButtonOf(rect, file, row, button).contains(point))
                return button;
        }
        return RowButton::RevealAll;
    }
    if (row.kind == PatchRow::Kind::Notice && !file.noticeAction.isEmpty())
        return RowButton::Notice;
    const bool oldSide = point.x() < rect.center().x();
    const int line = !row.isCode() ? -1 : oldSide ? row.oldItem : row.item;
    const QRect reach = cellOf(row, rect, oldSide).gutter().adjusted(0, 0, Space::Xl, 0);
    return line >= 0 && file.lines[line].hunk >= 0 && reach.contains(point) ? RowButton::Comment : RowButton::None;
}

QString describeRow(const PatchFile &file, const PatchRow &row)
{
    if (row.kind == PatchRow::Kind::Gap)
        return hiddenLinesText(file.lines[row.item]);
    if (row.kind == PatchRow::Kind::Notice)
        return file.notice;
    if (!row.isCode())
        return file.change.path;
    const ShownLine &line = file.lines[row.item < 0 ? row.oldItem : row.item];
    const QString sentence = line.kind == DiffLine::Kind::Added     ? Tr::tr("Added line %1: %2")
                             : line.kind == DiffLine::Kind::Removed ? Tr::tr("Removed line %1: %2")
                                                                    : Tr::tr("Line %1: %2");
    return sentence.arg(QString::number(line.newNumber > 0 ? line.newNumber : line.oldNumber), line.text);
}

void paintPatchRow(QPainter *painter, const QRect &rect, const PatchFile &file, const PatchRow &row,
                   const RowLook &look)
{
    if (row.isCode()) {
        paintCodeCells(painter, rect, file, row, look.sought);
    } else if (row.kind == PatchRow::Kind::Heading) {
        paintFileHeading(painter, rect, file, look.hovered);
    } else if (row.kind == PatchRow::Kind::Gap) {
        paintGap(painter, rect, file, row, look);
    } else if (row.kind == PatchRow::Kind::Notice) {
        QRect text = rect.adjusted(ControlHeight + Space::Xs, 0, -Space::L, 0);
        const int room = shapeText(file.noticeAction, TextRole::Body).width + Space::M;
        text.setLeft(text.left() + Space::M
                     + paintText(painter, text.adjusted(0, 0, -room, 0), file.notice, TextRole::Muted));
        paintText(painter, text, file.noticeAction, TextRole::Body, Theme::color(Tone::Accent));
    }
}

void paintCommentButton(QPainter *painter, const CodeCell &cell)
{
    const QRect box(cell.gutter().right() - 1, cell.rect.top(), codeLineHeight(), codeLineHeight());
    paintBox(painter, box, Theme::color(ColorRole::AccentFill), {}, Space::Xs);
    paintIcon(painter, box, u"plus"_s, Theme::color(ColorRole::OnAccent), Space::L);
}

int paintChangeSize(QPainter *painter, const QRect &rect, int additions, int deletions)
{
    int used = 0;
    const auto paintCount = [&](int count, QChar sign, Tone tone) {
        if (count > 0) {
            used += used > 0 ? Space::Xs : 0;
            used += paintText(painter, rect.adjusted(0, 0, -used, 0), sign + QLocale().toString(count), TextRole::Small,
                              Theme::color(tone), Qt::AlignRight);
        }
    };
    paintCount(deletions, u'−', Tone::Bad);
    paintCount(additions, u'+', Tone::Good);
    return used;
}

} // namespace prdesk
