#pragma once

#include "live/jobs.h"
#include "rules/notes/draftrelease.h"
#include "rules/notes/notescheck.h"
#include "rules/notes/sheetimport.h"

#include <functional>

namespace prdesk {

class Desk;

/// Reads, stores and exports release notes for the window. Each callback comes on the GUI thread, while this lives.
class NotesSession : public QObject
{
    Q_OBJECT

public:
    template<typename T>
    using Done = std::function<void(T)>;

    NotesSession(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

    /// Where the editor was left, and the refs as last fetched.
    void restore(const std::function<void(const NotesBookmark &, const RepoRefs &)> &done);
    void fetchRefs(const Done<const Result<RepoRefs> &> &done);
    /// What the cache has of a range, if anything, with its proposed series. It overtakes an earlier reading.
    void read(const QString &from, const QString &to, const Done<NotesDraft> &done);
    /// The range as it is on GitHub. It overtakes an earlier fetch, and on success a reading.
    void fetch(const QString &from, const QString &to, const Done<Result<NotesDraft>> &done,
               const Jobs::OnProgress &onProgress);
    void cancelReading() { m_reading.cancel(); }
    void cancelFetching() { m_fetching.cancel(); }

    void saveBookmark(const NotesBookmark &bookmark);
    /// What is stored once all that was saved here has been written.
    void readEdits(const Done<const NoteEdits &> &done);
    void saveEdits(const NoteEdits &patch);
    void markExported(const QStringList &keys);

    /// Both call `render` off the GUI thread.
    void renderText(const std::function<QByteArray()> &render, const Done<const QString &> &done);
    void saveFile(const QString &path, const std::function<QByteArray()> &render,
                  const Done<const Result<void> &> &done);

    void writeWorksheets(const NotesDraft &draft, const NotesView &view, const QString &folder,
                         const Done<const Result<QStringList> &> &done);
    /// The patch that comes back has been stored.
    void importWorksheets(const NotesDraft &draft, NotesLanguage language, const QString &folder,
                          const Done<const Result<SheetImport> &> &done);
    void check(const NotesDraft &draft, const QString &category, const QString &path,
               const Done<const Result<NotesCheck> &> &done);

    void composeRelease(const std::shared_ptr<const NotesOutline> &outline,
                        const Done<const Result<ReleaseText> &> &done);
    void saveDraftRelease(const QString &tag, const QString &target, const ReleaseText &text,
                          const Done<const Result<SavedRelease> &> &done);

private:
    Desk &m_desk;
    Job m_reading;
    Job m_fetching;
    int m_saves = 0;
};

} // namespace prdesk
