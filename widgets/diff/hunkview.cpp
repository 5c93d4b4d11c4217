#include "diff/hunkview.h"

#include <algorithm>

namespace prdesk {

HunkView::HunkView(QWidget *parent) : PatchView({.excerpt = true}, parent)
{
    setFrameShape(QFrame::StyledPanel);
    setFocusPolicy(Qt::ClickFocus);
}

void HunkView::showLines(const QString &path, const QList<DiffLine> &lines, LineRange marked, bool onOldSide)
{
    setFiles({{.change = {.path = path},
               .lines = shownLines(path, lines),
               .cards = {{.lines = marked, .onOldSide = onOldSide}}}});
    setVisible(!rows().isEmpty());
}

void HunkView::showThread(const ReviewThread *thread)
{
    constexpr int context = 3;
    constexpr int mostLines = 14;
    if (!thread)
        return showLines({}, {});
    const LineRange marked{thread->originalStartLine > 0 ? thread->originalStartLine : thread->originalLine,
                           thread->originalLine};
    const QList<DiffLine> lines = parsePatch(thread->hunk);
    const auto last =
        std::ranges::find(lines, marked.last, thread->onOldSide ? &DiffLine::oldNumber : &DiffLine::newNumber);
    const qsizetype end = marked.last > 0 ? std::min(last - lines.begin() + 2, lines.size()) : lines.size();
    const qsizetype shown =
        std::min<qsizetype>({end, std::max(marked.last - marked.first, 0) + 1 + context, mostLines});
    showLines(thread->path, lines.sliced(end - shown, shown), marked, thread->onOldSide);
}

} // namespace prdesk
