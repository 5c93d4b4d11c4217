#pragma once

#include <QWidget>

class QToolButton;

namespace prdesk {

class Banner;
class Desk;
class ProgressRow;
class TextLabel;

/// Shows a sync's progress or the age of the last one, and puts its failure in a banner.
class SyncIndicator : public QWidget
{
    Q_OBJECT

public:
    SyncIndicator(Desk &desk, QAction *sync, Banner *banner, QWidget *parent = nullptr);

signals:
    /// The repository or the token is in question.
    void connectRequested();

private:
    void refresh();
    void showBudgets();
    void showFailure();

    Desk &m_desk;
    Banner *m_banner;
    QString m_failure;
    ProgressRow *m_progress;
    TextLabel *m_budget;
    TextLabel *m_age;
    QToolButton *m_button;
};

} // namespace prdesk
