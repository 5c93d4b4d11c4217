#include "rules/landing.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

namespace {

bool hasTrailer(const QString &message, const QString &address, const QStringList &trailers)
{
    return std::ranges::any_of(message.split(u'\n'), [&](const QString &line) {
        const auto startsIt = [&line](const QString &trailer) { return line.startsWith(trailer, Qt::CaseInsensitive); };
        return line.trimmed().endsWith(address, Qt::CaseInsensitive) && std::ranges::any_of(trailers, startsIt);
    });
}

/// Whether it was taken back before the pull request was last closed, which is then a closing of another kind.
bool wasUndone(const LandedCommit &landing, const PullRequest &pull, const Closing &closing)
{
    return (closing.reopenedAt.isValid() && closing.reopenedAt > landing.at)
           || std::ranges::any_of(closing.commits, [&](const LandedCommit &commit) {
                  return commit.at <= pull.closedAt && commit.message.contains(u"reverts commit "_s + landing.oid);
              });
}

} // namespace

void markIfLanded(PullRequest &pull, const Closing &closing, const QString &repository, const LandingSettings &settings)
{
    if (pull.state != PullState::Closed)
        return;
    const QString address = u"/%1/pull/%2"_s.arg(repository, QString::number(pull.number));
    QList<LandedCommit> landings = closing.commits;
    landings.removeIf(
        [&](const LandedCommit &commit) { return !hasTrailer(commit.message, address, settings.trailers); });
    const bool hasCommit = !landings.isEmpty() && !wasUndone(landings.first(), pull, closing);
    const bool closedAsLanded = hasCommit || settings.bots.contains(closing.closedBy, Qt::CaseInsensitive);

    bool reverted = false;
    QDateTime revertedAt;
    for (const QString &label : std::as_const(pull.labels)) {
        if (!settings.revertedLabel.isEmpty() && label.startsWith(settings.revertedLabel, Qt::CaseInsensitive)) {
            reverted = true;
            revertedAt = std::max(revertedAt, closing.labelledAt.value(label));
        }
    }
    // Both labels outlive a revert, so after one only the order of events tells.
    const bool cameBack = closing.reopenedAt.isValid() || landings.size() > 1;
    const bool landedSinceRevert = closedAsLanded && (revertedAt.isValid() ? revertedAt < pull.closedAt : cameBack);
    const bool onlyLabelled =
        landings.isEmpty() && !cameBack && pull.labels.contains(settings.landedLabel, Qt::CaseInsensitive);
    if (reverted ? !landedSinceRevert : !closedAsLanded && !onlyLabelled)
        return;
    pull.state = PullState::Merged;
    pull.landedByClosing = true;
    pull.mergeOid = hasCommit ? landings.first().oid : QString();
}

} // namespace prdesk
