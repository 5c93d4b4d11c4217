#pragma once

#include <QStringList>

namespace prdesk {

/// How to tell that a bot landed a pull request which GitHub shows as closed.
struct LandingSettings
{
    QStringList trailers; ///< each starts a line of the commit's message, and the pull request's address follows
    QStringList bots;     ///< they close only what they land
    QString landedLabel;
    QString revertedLabel; ///< also with a suffix, as for a second revert

    bool isEmpty() const { return trailers.isEmpty() && bots.isEmpty() && landedLabel.isEmpty(); }
};

} // namespace prdesk
