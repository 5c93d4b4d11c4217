#pragma once

#include "domain/pullrequest.h"

#include <QMap>

namespace prdesk {

/// Two versions of a pull request. What its base branch did between them is no part of their diff.
struct DiffRange
{
    QString since; ///< a commit; empty to start where the pull request does
    QString until; ///< a commit; empty for the head

    bool operator==(const DiffRange &) const = default;
};

/// Why a file's patch is missing, or is not all that it seems.
enum class FileNote {
    None,
    Binary,
    TooLarge,
    SameText, ///< only its name or mode changed, or it is empty
    Conflict, ///< the base branch changed lines that the earlier version had changed too
    Whole,    ///< its versions could not be read, so this is all that the pull request does to it
};
PRDESK_NAMES(FileNote, {None, "none"}, {Binary, "binary"}, {TooLarge, "too-large"}, {SameText, "same-text"},
             {Conflict, "conflict"}, {Whole, "whole"})

struct PullDiff
{
    QString head;      ///< the commit that it ends at
    QString base;      ///< the branch
    QString since;     ///< the commit that it starts from; empty for the whole pull request
    QString oldCommit; ///< holds the old side of the files that lack a patch; empty for the merge base
    QList<FileChange> files;
    QMap<QString, FileNote> notes; ///< by path
    bool cutShort = false;         ///< GitHub listed only some of the files
    bool rewritten = false;        ///< GitHub no longer has `since`, so this is the whole pull request
    bool replayed = false;         ///< the base moved, so the old side is `since` as it would be on the new base
    QString problem;               ///< why a stored diff of an earlier commit stands in for the current one
};

struct FileAt
{
    QString commit;
    QString path;

    /// As git writes it.
    QString name() const { return commit + u':' + path; }
    bool operator<(const FileAt &other) const { return std::tie(commit, path) < std::tie(other.commit, other.path); }
    bool operator==(const FileAt &) const = default;
};

/// What a commit holds at a path.
struct FileText
{
    enum class Kind { Absent, Text, Binary, TooLarge };

    Kind kind = Kind::Absent;
    QString text;
    QString oid; ///< tells apart those that are not text

    bool isOpaque() const { return kind == Kind::Binary || kind == Kind::TooLarge; }
    bool operator==(const FileText &) const = default;
};
PRDESK_NAMES(FileText::Kind, {Absent, "absent"}, {Text, "text"}, {Binary, "binary"}, {TooLarge, "too-large"})

using FileTexts = QMap<FileAt, FileText>;

} // namespace prdesk
