#include "live/notes/notessession.h"

#include "live/desk.h"
#include "store/files.h"
#include "workflows/notes/notes.h"

namespace prdesk {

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
            return loadDraft(workspace, from, to, Freshness::Cached, task);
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
            return loadDraft(workspace, from, to, Freshness::Current, task);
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

void NotesSession::saveEdits(const NoteEdits &patch)
{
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

} // namespace prdesk
