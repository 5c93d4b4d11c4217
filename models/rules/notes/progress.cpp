#include "rules/notes/progress.h"

#include <algorithm>

namespace prdesk {

QList<NotesProgress> progressOf(const NotesOutline &outline)
{
    QList<NotesProgress> categories;
    for (const Bullet *bullet : outline.listed()) {
        const auto found = std::ranges::find(categories, bullet->category, &NotesProgress::category);
        NotesProgress &progress =
            found != categories.end() ? *found : categories.emplace_back(NotesProgress{bullet->category});
        progress.pulls += static_cast<int>(
            std::ranges::count_if(bullet->changes, [](const Change *change) { return change->number != 0; }));
        ++progress.bullets;
        progress.done += bullet->done ? 1 : 0;
        progress.untranslated += bullet->untranslated ? 1 : 0;
        progress.outdated += bullet->outdated ? 1 : 0;
        progress.conflicts += bullet->contested ? 1 : 0;
    }
    return categories;
}

} // namespace prdesk
