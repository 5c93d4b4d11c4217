#pragma once

#include "diff/patchrows.h"

#include <QHash>
#include <QWidget>

namespace prdesk {

class FileTree;
class FindBar;
class LineCards;
class PatchView;
class ReviewSession;
class ShownDiff;

/// The file tree beside the diff, and all that a reviewer does in them.
class DiffPane : public QWidget
{
    Q_OBJECT

public:
    DiffPane(ReviewSession &session, ShownDiff &shown, QWidget *parent = nullptr);

    void setSideBySide(bool sideBySide);
    void setTreeVisible(bool visible);
    void openFind();
    /// To the first line shown from this one on.
    void goToLine(const QString &path, int line);
    int viewedCount() const;

signals:
    void refreshed();

private:
    void addKeys();
    void refresh();
    PatchFile patchFileOf(int index, const QList<PatchCard> &cards) const;
    void setFolded(int file, bool folded);
    void showLine(int file, int line);
    void toggleViewed(int file);
    void stepCard(int step);
    void startComment();
    void activateCard(const QString &key);

    ReviewSession &m_session;
    ShownDiff &m_shown;
    LineCards *m_cards;
    FileTree *m_tree;
    PatchView *m_view;
    FindBar *m_find;
    QHash<QString, bool> m_folded; ///< by path, where the reader has chosen
};

} // namespace prdesk
