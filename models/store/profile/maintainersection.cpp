#include "domain/profile/maintainersettings.h"
#include "store/profile/sections.h"

namespace prdesk {

namespace {

SavedReply readSavedReply(const ProfileTable &table)
{
    return {table.text("en"), table.text("zh")};
}

} // namespace

MaintainerSettings readMaintainerSettings(const ProfileTable &table)
{
    MaintainerSettings settings{.mergeComment = table.text("merge_comment"),
                                .nudgeAuthor = readSavedReply(table.table("nudge_author")),
                                .nudgeReviewers = readSavedReply(table.table("nudge_reviewers")),
                                .closing = readSavedReply(table.table("closing"))};
    for (const ProfileTable &reply : table.tables("replies"))
        settings.replies << readSavedReply(reply);
    return settings;
}

} // namespace prdesk
