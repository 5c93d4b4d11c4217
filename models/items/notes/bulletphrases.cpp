#include "items/notes/bulletphrases.h"

#include "domain/tr.h"

namespace prdesk {

QString citedPhrase(const Bullet &bullet)
{
    const qsizetype count = bullet.changes.size();
    return count > 1 ? Tr::tr("%Ln PRs", nullptr, count) : bullet.changes.first()->reference();
}

QString omissionPhrase(const Bullet &bullet)
{
    if (!bullet.omission)
        return {};
    const Change &change = *bullet.changes.first();
    const QString other = shortKey(change.counterpart);
    switch (*bullet.omission) {
    case Omission::Reverted:
        return Tr::tr("Reverted by %1").arg(other);
    case Omission::Revert:
        return Tr::tr("Reverts %1").arg(other);
    case Omission::AlreadyReleased:
        return change.counterpart == change.key ? Tr::tr("Already released") : Tr::tr("Released as %1").arg(other);
    case Omission::Excluded:
        break;
    }
    return Tr::tr("Excluded by you");
}

QString attentionPhrase(const Bullet &bullet)
{
    return bullet.contested      ? Tr::tr("Conflict")
           : bullet.proposed     ? Tr::tr("Proposed")
           : bullet.outdated     ? Tr::tr("Outdated")
           : bullet.untranslated ? Tr::tr("Untranslated")
           : bullet.isNew        ? Tr::tr("New")
                                 : QString();
}

QString spokenState(const Bullet &bullet)
{
    QStringList phrases{citedPhrase(bullet), omissionPhrase(bullet), attentionPhrase(bullet),
                        bullet.pinned ? Tr::tr("Pinned as a highlight") : QString(),
                        bullet.done ? Tr::tr("Reworded or accepted") : QString()};
    phrases.removeAll(QString());
    return phrases.join(u", ");
}

} // namespace prdesk
