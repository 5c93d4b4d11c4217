#pragma once

#include "domain/findings.h"

#include <QHash>
#include <QWidget>

class QVBoxLayout;

namespace prdesk {

/// The checks of a commit by backend, the required ones apart. A group that needs attention starts open.
class ChecksView : public QWidget
{
    Q_OBJECT

public:
    explicit ChecksView(QWidget *parent = nullptr);

    void setChecks(const QList<JudgedCheck> &checks);

signals:
    void logRequested(const prdesk::Check &job);

private:
    void addSection(const QString &title, const QList<JudgedCheck> &checks);
    void addRows(QVBoxLayout *body, const QList<JudgedCheck> &checks);
    QWidget *makeCheckRow(const JudgedCheck &judged);

    QVBoxLayout *m_column;
    QStringList m_shown;            ///< what the groups were built from
    QHash<QString, bool> m_toggled; ///< by the first link in the group
};

} // namespace prdesk
