#pragma once

#include "rules/ci/health.h"

#include <QTimer>
#include <QWidget>

class QStackedLayout;

namespace prdesk {

class CiResults;
class EmptyState;
class IncidentList;
class RankingCard;
class RerunAction;
class Shell;

/// What goes wrong in CI across the open pull requests.
class HealthPage : public QWidget
{
    Q_OBJECT

public:
    HealthPage(Shell &shell, CiResults &results, RerunAction &rerun, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void load();
    void showHealth(const CiHealth &health);
    void openPulls(const QList<int> &numbers, const QString &tabId);

    Shell &m_shell;
    CiResults &m_results;
    bool m_loading = false;
    QTimer m_reload;
    QStackedLayout *m_pages;
    EmptyState *m_empty;
    IncidentList *m_incidents;
    RankingCard *m_failing;
    RankingCard *m_others;
    RankingCard *m_flaky;
    RankingCard *m_backends;
    RankingCard *m_regressions;
};

} // namespace prdesk
