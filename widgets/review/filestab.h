#pragma once

#include "domain/pulldiff.h"
#include "domain/result.h"
#include "review/diffrows.h"
#include "shell/shell.h"

#include <QFutureWatcher>

class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace prdesk {

class Banner;
class Composer;
class DiffView;
class EmptyState;
class ReviewSession;
class SegmentedSwitch;
class TextLabel;

class FilesTab : public DetailTab
{
    Q_OBJECT

public:
    explicit FilesTab(ReviewSession &session, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;

private:
    QWidget *buildDiffPane();
    QString wantedSince() const;
    void load();
    void adopt(const Result<PullDiff> &diff);
    void showNothing(const QString &icon, const QString &title, const QString &hint = {});
    void showPane(QWidget *pane);
    void showCaveat();
    void listFiles();
    void layOut();
    void goToFile(int file);
    void markFileOfRow(int row);
    QString whyNotComment() const;
    void actOnRow();
    void startThread();

    ReviewSession &m_session;
    DetailPtr m_detail;
    std::optional<PullDiff> m_diff;
    QFutureWatcher<DiffRows> m_layingOut;
    SegmentedSwitch *m_range;
    TextLabel *m_size;
    QPushButton *m_comment;
    Banner *m_caveat;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    QTreeWidget *m_files;
    DiffView *m_view;
    Composer *m_composer;
};

} // namespace prdesk
