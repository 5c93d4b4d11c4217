#include "rules/notes/progress.h"

#include <algorithm>

namespace prdesk {

void NotesProgress::count(const Bullet &bullet)
{
    pulls += static_cast<int>(std::ranges::count_if(bullet.changes, &Change::number));
    ++bullets;
    done += bullet.done ? 1 : 0;
    untranslated += bullet.untranslated ? 1 : 0;
    outdated += bullet.outdated ? 1 : 0;
    conflicts += bullet.contested ? 1 : 0;
    fresh += bullet.isNew ? 1 : 0;
}

QList<NotesProgress> progressOf(const NotesOutline &outline)
{
    QList<NotesProgress> categories;
    for (const Bullet *bullet : outline.listed()) {
        const auto found = std::ranges::find(categories, bullet->category, &NotesProgress::category);
        (found != categories.end() ? *found : categories.emplace_back(NotesProgress{bullet->category})).count(*bullet);
    }
    return categories;
}

NotesProgress totalProgress(const NotesOutline &outline)
{
    NotesProgress total;
    for (const Bullet *bullet : outline.listed())
        total.count(*bullet);
    return total;
}

} // namespace prdesk
