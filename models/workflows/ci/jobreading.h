#pragma once

#include "domain/profile/profile.h"
#include "domain/pulldetail.h"
#include "domain/task.h"
#include "rules/ci/jobresults.h"

namespace prdesk {

class Workspace;

/// Its errors do not name the file, which is only a passing copy.
Result<Report> readDownload(const QString &path, const LogSettings &settings, const Task &task);

// Each takes a job with all its tests.
/// Replaces what an earlier reading of the log gave, and keeps what came from artifacts.
void adoptLog(JobResults &job, const Report &report, const Profile &profile);
void addArtifact(JobResults &job, const Report &report, const QString &name);

/// Whether its log was read by another version of the readers, or with another profile.
bool wasReadOtherwise(const JobResults &job, const Profile &profile);

/// A pull request's detail as this build and profile read its kept logs. What is stored stays as it is, since a
/// window may be showing it.
Result<PullDetail> loadDetailAsReadNow(Workspace &workspace, int number, const Task &task);

} // namespace prdesk
