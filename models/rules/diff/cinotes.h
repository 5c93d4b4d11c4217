#pragma once

#include "domain/findings.h"
#include "domain/pullrequest.h"

namespace prdesk {

/// What failed in CI at one line of a changed file.
struct CiNote
{
    QString path;
    int line = 0;
    QStringList messages;
    QStringList jobs;

    bool operator==(const CiNote &) const = default;
};

/// The compiler errors and failed tests whose output names a line of these files beyond doubt: by the file's whole
/// path, and with the same code where the output quotes it. What also fails without this change is left out.
QList<CiNote> ciNotes(const CiFindings &findings, const QList<FileChange> &files);

} // namespace prdesk
