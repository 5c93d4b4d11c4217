#pragma once

#include "domain/viewedmarks.h"
#include "domain/writes/api.h"

namespace prdesk {

/// Ticks or unticks "Viewed" on a file, as on GitHub's page.
struct MarkViewed
{
    static constexpr auto storedName = "viewed";
    int number = 0;
    QString path;
    bool viewed = true;
    QString commit; ///< the head that the user saw
    QString digest; ///< of the file's patch there

    void fields(auto &&field)
    {
        field("number", number);
        field("path", path);
        field("viewed", viewed);
        field("commit", commit);
        field("digest", digest);
    }
    ViewedMark mark() const { return {viewed ? ViewedState::Viewed : ViewedState::Unviewed, commit}; }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const MarkViewed &) const = default;
};

/// Empty for no patch, which proves nothing about the file.
QString patchDigest(const QString &patch);

} // namespace prdesk
