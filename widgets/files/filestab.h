#pragma once

#include "domain/pulldiff.h"
#include "review/localkeys.h"
#include "shell/shell.h"

class QHBoxLayout;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace prdesk {

class Banner;
class DiffPane;
class EmptyState;
class ReviewSession;
class SecondRound;
class SegmentedSwitch;
class ShownDiff;
class TextLabel;

/// The Files tab, which is also the review mode when it has the whole window: what is read, and how.
class FilesTab : public DetailTab
{
    Q_OBJECT

public:
    explicit FilesTab(ReviewSession &session, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;
    /// Now, or when this pull request is next shown.
    void showSecondRound(int number);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *buildTitleBar();
    void buildToolBar(QHBoxLayout *row);
    QToolButton *addTool(QHBoxLayout *row, const QString &icon, const QString &name, QKeyCombination key);
    void remember(QToolButton *button, const QString &setting, bool standard);
    void fitToWindow();

    QString reviewedCommit() const;
    void choosePage(int page);
    void chooseCommits();
    void showRange(const DiffRange &range);
    void catchUp(const DiffRange &range);
    void adoptDiff();
    void showState();
    void showCaveats();
    void showProgress();
    void showPane(QWidget *pane);

    ReviewSession &m_session;
    ShownDiff *m_shown;
    QWidget *m_titleBar = nullptr;
    TextLabel *m_title = nullptr;
    QPushButton *m_review = nullptr;
    SegmentedSwitch *m_pages = nullptr;
    TextLabel *m_size = nullptr;
    QToolButton *m_showTree = nullptr;
    QToolButton *m_commits = nullptr;
    QToolButton *m_enlarge = nullptr;
    QList<QToolButton *> m_diffTools; ///< those that mean nothing in the second round
    QList<LocalKey> m_keys;
    Banner *m_newer;
    Banner *m_caveat;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    DiffPane *m_diff;
    SecondRound *m_round;
    int m_roundWanted = 0;
    QString m_markedHead;                            ///< whose viewed marks are followed
    std::optional<std::pair<QString, int>> m_wanted; ///< the path and line to go to once the diff is there
};

} // namespace prdesk
