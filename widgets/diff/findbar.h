#pragma once

#include "diff/patchrows.h"

#include <QFutureWatcher>
#include <QWidget>

class QLineEdit;

namespace prdesk {

class PatchView;
class TextLabel;

/// Finds text in the paths and lines of a view, folded files included. Hidden until it is opened.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(PatchView *view, QWidget *parent = nullptr);

    void open();
    /// After the view's files have changed.
    void refresh();

signals:
    /// `line` is -1 where the path matches.
    void found(int file, int line);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Match = std::pair<int, int>;

    void adoptMatches();
    void step(int step);
    void showCount();
    void leave();

    PatchView *m_view;
    QLineEdit *m_box;
    TextLabel *m_count;
    QFutureWatcher<QList<Match>> m_searching;
    QList<Match> m_matches;
    qsizetype m_current = 0;
    bool m_goesToFirst = false;
};

} // namespace prdesk
