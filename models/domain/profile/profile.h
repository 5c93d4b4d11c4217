#pragma once

#include "domain/profile/cisettings.h"
#include "domain/profile/labelingsettings.h"
#include "domain/profile/landingsettings.h"
#include "domain/profile/logsettings.h"
#include "domain/profile/maintainersettings.h"
#include "domain/profile/notessettings.h"
#include "domain/profile/reviewsettings.h"
#include "domain/profile/taxonomy.h"
#include "domain/profile/templatesettings.h"
#include "domain/profile/writelimits.h"

namespace prdesk {

/// All that is particular to a repository.
struct Profile
{
    QString name;
    QStringList repositories; ///< those that it applies to by itself
    QByteArray digest;        ///< of its text, so that cached verdicts follow a change

    Taxonomy taxonomy;
    TemplateSettings templates;
    ReviewSettings review;
    CiSettings ci;
    LogSettings logs;
    LabelingSettings labeling;
    MaintainerSettings maintainer;
    NotesSettings notes;
    WriteLimits writes;
    LandingSettings landing;
};

} // namespace prdesk
