#include "workflows/notes/notes.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/notes/releasenote.h"
#include "rules/notes/reverts.h"
#include "rules/template/templatebook.h"
#include "store/database.h"
#include "store/pullstore.h"
#include "store/records.h"
#include "workflows/notes/newcomers.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

void describe(SeriesRule &rule, auto &&field)
{
    field("category", rule.category);
    field("type", rule.type);
    field("terms", rule.terms);
    field("after", rule.after);
}

void describe(NoteEdit &edit, auto &&field)
{
    field("wording", edit.wording);
    field("category", edit.category);
    field("type", edit.type);
    field("group", edit.group);
    field("excluded", edit.excluded);
    field("pinned", edit.pinned);
    field("markdown", edit.markdown);
    field("outdated", edit.outdated);
    field("rivals", edit.rivals);
    field("subheading", edit.subheading);
    field("rank", edit.rank);
    field("done", edit.done);
    field("alone", edit.alone);
    field("series", edit.series);
}

void describe(NotesBookmark &bookmark, auto &&field)
{
    field("from", bookmark.from);
    field("to", bookmark.to);
    field("language", bookmark.language);
}

namespace {

// In the user's records.
constexpr QLatin1StringView noteEditKind("note-edit");
constexpr QLatin1StringView notesKind("notes");
constexpr QLatin1StringView exportedKey("exported");
constexpr QLatin1StringView bookmarkKey("bookmark");

using RangePulls = QHash<int, RangePull>;

Result<void> addSummaries(Workspace &workspace, const QList<int> &numbers, RangePulls &pulls)
{
    const Result<QList<SummaryPtr>> summaries = loadSummaries(workspace, numbers);
    PRDESK_TRY(summaries);
    for (const SummaryPtr &summary : *summaries)
        pulls[summary->number].summary = summary;
    return {};
}

/// Reading thousands of pull requests whole would take most of the time, and few are reverts, cherry-picks or noted.
Result<QList<int>> worthReading(Workspace &workspace, const RangePulls &pulls, const QString &trunk,
                                const QStringList &words, const Task &task)
{
    QSet<int> telling;
    for (const QString &word : words) {
        const Result<QSet<int>> found = PullStore(workspace.cache()).searchBodies(word, false, task);
        PRDESK_TRY(found);
        telling.unite(*found);
    }
    QList<int> numbers;
    for (const RangePull &pull : pulls) {
        const PullSummary &summary = *pull.summary;
        const auto inTitle = [&](const QString &word) { return summary.title.contains(word, Qt::CaseInsensitive); };
        if (summary.base != trunk || telling.contains(summary.number) || std::ranges::any_of(words, inTitle)
            || readsAsRevert(summary.title, workspace.profile().notes))
            numbers.append(summary.number);
    }
    return numbers;
}

/// Adds bodies, and the originals of cherry-picks, whose arrival may give those their classes.
Result<void> readPulls(Workspace &workspace, RangePulls &pulls, const LoadedRange &loaded, const Task &task)
{
    const NotesSettings &settings = workspace.profile().notes;
    const ReleaseNoteReader notes(settings, workspace.repository().pullTemplate);
    const Result<QList<int>> numbers =
        worthReading(workspace, pulls, loaded.range.trunk, settings.tellingWords + notes.names(), task);
    PRDESK_TRY(numbers);
    const TemplateBook templates = workspace.templates();
    QList<int> picks;
    QList<int> originals;
    for (const int number : *numbers) {
        PRDESK_TRY(task.proceed());
        const Result<PullRequest> whole = cachedPull(workspace, number);
        PRDESK_TRY(whole);
        RangePull &pull = pulls[number];
        pull.body = whole->body;
        pull.note = notes.noteIn(whole->body);
        pull.cherryPickOf = templates.cherryPickOf(*whole);
        if (pull.cherryPickOf != 0) {
            picks.append(number);
            originals.append(pull.cherryPickOf);
        }
    }
    if (!loaded.stale)
        PRDESK_TRY(fetchMissingPulls(workspace, originals, task));
    return addSummaries(workspace, originals + picks, pulls);
}

Result<Release> loadRelease(Workspace &workspace, const QString &from, const QString &to, Freshness freshness,
                            const Task &task)
{
    const Result<LoadedRange> loaded = loadRange(workspace, from, to, freshness, task);
    PRDESK_TRY(loaded);
    const CommitRange &range = loaded->range;
    const QList<int> numbers = pullsIn(range);
    RangePulls pulls;
    PRDESK_TRY(addSummaries(workspace, numbers, pulls));
    // Online, those still missing are gone from GitHub, and their commits are listed alone.
    if (loaded->stale && pulls.size() < numbers.size()) {
        return Error{Error::Kind::Offline,
                     Tr::tr("Some pull requests from %1 to %2 are not in the cache. Fetch the range once while online.")
                         .arg(from, to)};
    }
    PRDESK_TRY(readPulls(workspace, pulls, *loaded, task));
    const QList<Change> changes = changesIn(range, pulls, workspace.repo(), workspace.profile());
    const Result<QStringList> newcomers =
        findNewcomers(workspace, changes, pulls, loaded->stale ? Freshness::Cached : freshness, task);
    PRDESK_TRY(newcomers);
    return Release{.repo = workspace.repo(),
                   .from = from,
                   .to = to,
                   .changes = changes,
                   .commitCount = range.commits.size(),
                   .looksReversed = range.endsEarlier && range.shipped.size() > range.commits.size(),
                   .staleSince = loaded->stale ? loaded->checkedAt : QDateTime(),
                   .newcomers = *newcomers,
                   .toOid = range.toOid};
}

} // namespace

Result<NotesDraft> loadDraft(Workspace &workspace, const QString &from, const QString &to, Freshness freshness,
                             const Task &task)
{
    Result<Release> release = loadRelease(workspace, from.trimmed(), to.trimmed(), freshness, task);
    PRDESK_TRY(release);
    const Records records(workspace.userData());
    const Result<NoteEdits> edits = loadNoteEdits(workspace);
    PRDESK_TRY(edits);
    const Result<QStringList> exported = records.get<QStringList>(notesKind, exportedKey);
    PRDESK_TRY(exported);
    return NotesDraft{.release = std::make_shared<const Release>(*std::move(release)),
                      .taxonomy = workspace.templates().taxonomy(),
                      .settings = workspace.profile().notes,
                      .edits = *edits,
                      .exported = {exported->begin(), exported->end()}};
}

Result<NoteEdits> loadNoteEdits(Workspace &workspace)
{
    return Records(workspace.userData()).all<NoteEdit>(noteEditKind);
}

Result<void> saveNoteEdits(Workspace &workspace, const NoteEdits &patch)
{
    return workspace.userData().transaction([&]() -> Result<void> {
        Records records(workspace.userData());
        for (auto edit = patch.begin(); edit != patch.end(); ++edit)
            PRDESK_TRY(*edit == NoteEdit{} ? records.remove(noteEditKind, edit.key())
                                           : records.put(noteEditKind, edit.key(), *edit));
        return {};
    });
}

Result<void> markExported(Workspace &workspace, const QStringList &keys)
{
    return workspace.userData().transaction([&]() -> Result<void> {
        Records records(workspace.userData());
        Result<QStringList> exported = records.get<QStringList>(notesKind, exportedKey);
        PRDESK_TRY(exported);
        exported->append(keys);
        exported->removeDuplicates();
        return records.put(notesKind, exportedKey, *exported);
    });
}

Result<NotesBookmark> loadNotesBookmark(Workspace &workspace)
{
    return Records(workspace.userData()).get<NotesBookmark>(notesKind, bookmarkKey);
}

Result<void> saveNotesBookmark(Workspace &workspace, const NotesBookmark &bookmark)
{
    return Records(workspace.userData()).put(notesKind, bookmarkKey, bookmark);
}

} // namespace prdesk
