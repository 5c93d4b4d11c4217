#pragma once

#include "domain/diagnosis.h"
#include "live/jobs.h"

namespace prdesk {

class Desk;

/// The doctor, for the window. Destroying it stops a check that runs.
class Diagnostics : public QObject
{
    Q_OBJECT

public:
    Diagnostics(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

    static QString logPath();
    void check();

signals:
    void progressed(const prdesk::Progress &progress);
    void checked(const QList<prdesk::Diagnosis> &diagnoses);

private:
    Desk &m_desk;
};

} // namespace prdesk
