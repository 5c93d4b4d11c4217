#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// The series among a release's pull requests, whatever has been edited.
QList<FoundSeries> proposeSeries(const Release &release, const NotesSettings &settings);

/// The patch that accepts the draft's proposals, as far as their pull requests are untouched.
NoteEdits acceptSeries(const NotesDraft &draft);
/// The part of that patch for those of these bullets that are proposals.
NoteEdits acceptSeries(const NotesDraft &draft, const Bullets &bullets);
/// The patch that makes the titles read as sentences, or as they were written.
NoteEdits tidyTitles(const NotesDraft &draft, bool tidied);
/// The patch that takes apart the range's series that nobody has worked on since.
NoteEdits unfoldSeries(const NotesDraft &draft);

/// For each change that landed after a series was accepted, and fits it: the key of that series.
QHash<QString, QString> seriesJoined(const QList<Change> &changes, const NoteEdits &edits);

} // namespace prdesk
