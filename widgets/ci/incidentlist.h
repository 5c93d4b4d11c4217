#pragma once

#include "rules/ci/incidents.h"

#include <QHash>
#include <QWidget>

class QVBoxLayout;

namespace prdesk {

/// The incidents, each opening to where it began and whom it blocks. It does not scroll by itself.
class IncidentList : public QWidget
{
    Q_OBJECT

public:
    explicit IncidentList(QWidget *parent = nullptr);

    void setIncidents(const QList<Incident> &incidents);

signals:
    void blockedRequested(const QList<int> &numbers);
    void suspectsRequested(const QList<int> &numbers);
    void rerunRequested(const prdesk::Incident &incident);

private:
    void fillDetails(QVBoxLayout *body, const Incident &incident);

    QVBoxLayout *m_column;
    QStringList m_shown;            ///< what the rows were built from
    QHash<QString, bool> m_toggled; ///< by job and title
};

} // namespace prdesk
