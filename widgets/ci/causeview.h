#pragma once

#include "domain/findings.h"

#include <QHash>
#include <QWidget>

class QVBoxLayout;

namespace prdesk {

/// What failed where no test did, and what is unexplained, by job. It is hidden while there is neither.
class CauseView : public QWidget
{
    Q_OBJECT

public:
    explicit CauseView(QWidget *parent = nullptr);

    void setChecks(const QList<JudgedCheck> &checks, const QString &branch);

signals:
    void logRequested(qint64 jobId, qint64 line);

private:
    void fillDetails(QVBoxLayout *body, const JudgedCheck &judged);

    QVBoxLayout *m_column;
    QStringList m_shown;           ///< what the rows were built from
    QHash<qint64, bool> m_toggled; ///< by job
};

} // namespace prdesk
