#pragma once

#include "domain/findings.h"

#include <QWidget>

class QVBoxLayout;

namespace prdesk {

/// Each failed gate as a card with its reason, and the passed ones as a row of pills.
class GatesView : public QWidget
{
    Q_OBJECT

public:
    explicit GatesView(QWidget *parent = nullptr);

    void setGates(const QList<JudgedGate> &gates);

signals:
    void logRequested(const prdesk::JudgedGate &gate);

private:
    QWidget *makeCard(const JudgedGate &judged);

    QVBoxLayout *m_column;
};

} // namespace prdesk
