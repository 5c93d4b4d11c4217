#pragma once

#include "diff/patchview.h"

namespace prdesk {

/// A few lines of a diff, as tall as they are, for use inside something that scrolls. Hidden while it has none.
class HunkView : public PatchView
{
    Q_OBJECT

public:
    explicit HunkView(QWidget *parent = nullptr);

    void showLines(const QString &path, const QList<DiffLine> &lines, LineRange marked = {}, bool onOldSide = false);
    /// The end of the thread's hunk, which is the lines that it is about. It may be null.
    void showThread(const ReviewThread *thread);
};

} // namespace prdesk
