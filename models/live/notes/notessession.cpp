#include "live/notes/notessession.h"

#include "live/desk.h"
#include "rules/notes/folding.h"
#include "store/files.h"
#include "workflows/notes/notes.h"
#include "workflows/notes/publishing.h"
#include "workflows/notes/worksheets.h"
#include "workflows/workspace.h"

namespace prdesk {
namespace {

Result<NotesDraft> withProposals(Result<NotesDraft> draft)
{
    if (draft)
        draft->proposals = proposeSeries(*draft->release, draft->settings);
    return draft;
}

} // namespace

void NotesSession::restore(const std::function<void(const NotesBookmark &, const RepoRefs &)> &done)
{
    m_desk.run(
        Jobs::Lane::Ordered, this,
        [](Workspace &workspace, const Task &task) {
            return std::pair(loadNotesBookmark(workspace).value_or({}),
                             loadRefs(workspace, Freshness::Cached, task).value_or({}));
        },
        [done](const std::pair<NotesBookmark, RepoRefs> &stored) { done(stored.first, stored.second); });
}

void NotesSession::fetchRefs(const Done<const Result<RepoRefs> &> &done)
{
    m_desk.run(
        Jobs::Lane::Slow, this,
        [](Workspace &workspace, const Task &task) { return loadRefs(workspace, Freshness::Current, task); }, done);
}

void NotesSession::read(const QString &from, const QString &to, const Done<NotesDraft> &done)
{
    m_reading.cancel();
    m_reading = m_desk.run(
        Jobs::Lane::Quick, this,
        [from, to](Workspace &workspace, const Task &task) {
            return withProposals(loadDraft(workspace, from, to, Freshness::Cached, task));
        },
        [done](Result<NotesDraft> draft) {
            if (draft)
                done(*std::move(draft));
        });
}

void NotesSession::fetch(const QString &from, const QString &to, const Done<Result<NotesDraft>> &done,
                         const Jobs::OnProgress &onProgress)
{
    m_fetching.cancel();
    m_fetching = m_desk.run(
        Jobs::Lane::Slow, this,
        [from, to](Workspace &workspace, const Task &task) {
            return withProposals(loadDraft(workspace, from, to, Freshness::Current, task));
        },
        [this, done](Result<NotesDraft> draft) {
            if (draft)
                m_reading.cancel();
            done(std::move(draft));
        },
        onProgress);
}

void NotesSession::saveBookmark(const NotesBookmark &bookmark)
{
    m_desk.change([bookmark](Workspace &workspace) { return saveNotesBookmark(workspace, bookmark); });
}

void NotesSession::readEdits(const Done<const NoteEdits &> &done)
{
    // In this lane it comes after all that has been saved.
    m_desk.run(
        Jobs::Lane::Ordered, this, [](Workspace &workspace, const Task &) { return loadNoteEdits(workspace); },
        [this, done, saves = m_saves](const Result<NoteEdits> &edits) {
            if (saves != m_saves)
                readEdits(done);
            else if (edits)
                done(*edits);
        });
}

void NotesSession::saveEdits(const NoteEdits &patch)
{
    ++m_saves;
    m_desk.change([patch](Workspace &workspace) { return saveNoteEdits(workspace, patch); });
}

void NotesSession::markExported(const QStringList &keys)
{
    m_desk.change([keys](Workspace &workspace) { return prdesk::markExported(workspace, keys); });
}

void NotesSession::renderText(const std::function<QByteArray()> &render, const Done<const QString &> &done)
{
    m_desk.run(
        Jobs::Lane::Quick, this, [render](Workspace &, const Task &) { return QString::fromUtf8(render()); }, done);
}

void NotesSession::saveFile(const QString &path, const std::function<QByteArray()> &render,
                            const Done<const Result<void> &> &done)
{
    m_desk.run(
        Jobs::Lane::Ordered, this, [path, render](Workspace &, const Task &) { return replaceFile(path, render()); },
        done);
}

void NotesSession::writeWorksheets(const NotesDraft &draft, const NotesView &view, const QString &folder,
                                   const Done<const Result<QStringList> &> &done)
{
    m_desk.run(
        Jobs::Lane::Ordered, this,
        [=](Workspace &workspace, const Task &) { return prdesk::writeWorksheets(workspace, draft, view, folder); },
        done);
}

void NotesSession::importWorksheets(const NotesDraft &draft, NotesLanguage language, const QString &folder,
                                    const Done<const Result<SheetImport> &> &done)
{
    m_desk.run(
        Jobs::Lane::Ordered, this,
        [=](Workspace &workspace, const Task &task) -> Result<SheetImport> {
            const Result<WorksheetFiles> files = readWorksheetFiles(folder);
            PRDESK_TRY(files);
            return importWorksheetFiles(workspace, draft, *files, language, task);
        },
        done);
}

void NotesSession::check(const NotesDraft &draft, const QString &category, const QString &path,
                         const Done<const Result<NotesCheck> &> &done)
{
    m_desk.run(
        Jobs::Lane::Slow, this,
        [=](Workspace &, const Task &) -> Result<NotesCheck> {
            const Result<QString> notes = readNotesFile(path);
            PRDESK_TRY(notes);
            return checkNotes(*notes, draft, category);
        },
        done);
}

void NotesSession::composeRelease(const std::shared_ptr<const NotesOutline> &outline,
                                  const Done<const Result<ReleaseText> &> &done)
{
    m_desk.run(
        Jobs::Lane::Quick, this, [outline](Workspace &, const Task &) { return releaseTextOf(*outline); }, done);
}

void NotesSession::saveDraftRelease(const QString &tag, const QString &target, const ReleaseText &text,
                                    const Done<const Result<SavedRelease> &> &done)
{
    m_desk.run(
        Jobs::Lane::Slow, this,
        [=](Workspace &workspace, const Task &task) {
            return prdesk::saveDraftRelease(workspace, tag, target, text, task);
        },
        done);
}

} // namespace prdesk
