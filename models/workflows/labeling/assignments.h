#pragma once

#include "domain/summary.h"
#include "rules/batch/assignmentsheet.h"

namespace prdesk {

class Workspace;

/// Applies all the choices or none. Gives the choices that take them back.
Result<QList<ClassChoice>> assignClasses(Workspace &workspace, const QList<ClassChoice> &choices);
/// The classes that the choice would leave. Where it clears one, the body or the labels may give it again.
Result<Classes> classesAfter(Workspace &workspace, const PullRequest &pull, const ClassChoice &choice);

/// Newest first, whatever their state.
Result<QList<SummaryPtr>> assignedPulls(Workspace &workspace);

/// A sheet of these pull requests, with blank cells where nothing is assigned.
QByteArray assignmentSheetOf(const QList<SummaryPtr> &pulls);
/// What a sheet asks for. Nothing is applied.
Result<AssignmentSheet> readAssignmentFile(Workspace &workspace, const QString &path);

} // namespace prdesk
