#pragma once

#include "live/jobs.h"
#include "rules/batch/classchoice.h"

#include <functional>

namespace prdesk {

class Desk;

/// The user's assignments of classes. A failure is announced through the desk, unless `done` takes a Result.
class Assigner : public QObject
{
    Q_OBJECT

public:
    Assigner(Desk &desk, QObject *parent);

    /// `done` gets the choices that take these back.
    void assign(const QList<ClassChoice> &choices, const std::function<void(const QList<ClassChoice> &)> &done);
    /// What a spreadsheet asks for. Nothing is applied.
    void readSheet(const QString &path, const std::function<void(const Result<QList<ClassChoice>> &)> &done);
    void exportSheet(const QString &path, const std::function<void(qsizetype rows)> &done);
    /// The description of a pull request, or why it cannot be read.
    Job readDescription(int number, QObject *context, const std::function<void(const QString &)> &done);

private:
    Desk &m_desk;
};

} // namespace prdesk
