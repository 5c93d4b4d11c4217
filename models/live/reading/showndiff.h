#pragma once

#include "domain/pulldetail.h"
#include "domain/pulldiff.h"
#include "live/jobs.h"
#include "rules/diff/cinotes.h"
#include "rules/diff/shownlines.h"

namespace prdesk {

class Desk;
class Reviewing;

/// A file of the diff, ready to be painted.
struct ShownFile
{
    QList<ShownLine> lines; ///< their texts point into the patch of the FileChange
    Surroundings surroundings;
    bool generated = false;
    bool fetching = false;
};

/// The diff that is being read. It stays on its commit when the pull request moves on, until `catchUp`.
class ShownDiff : public QObject
{
    Q_OBJECT

public:
    ShownDiff(Desk &desk, Reviewing &reviewing, QObject *parent);

    /// Another pull request, or a newer state of this one.
    void follow(const DetailPtr &detail);
    const DetailPtr &newest() const { return m_newest; }
    /// The last state that had the head and base being read.
    const DetailPtr &pinned() const { return m_pinned; }
    bool isOutdated() const { return m_pinned != m_newest; }
    void catchUp(const DiffRange &range);

    const DiffRange &range() const { return m_range; }
    void setRange(const DiffRange &range);
    WhiteSpace whiteSpace() const { return m_whiteSpace; }
    void setWhiteSpace(WhiteSpace whiteSpace);

    /// Unset while it is loading, and if that failed.
    const std::optional<PullDiff> &diff() const { return m_diff; }
    const QString &problem() const { return m_problem; }
    /// In the order of the diff's files.
    const QList<ShownFile> &files() const { return m_files; }
    /// The file as the whole pull request changes it; null if it does not.
    const FileChange *inWholeDiff(const QString &path) const;
    /// Empty unless the diff ends at the commit that CI ran on.
    const QList<CiNote> &ciNotes() const { return m_ciNotes; }

    /// Shows these lines too, fetching the file if need be.
    void reveal(int file, LineRange lines);
    void toggleWholeFile(int file);
    /// Works out a patch that GitHub left out.
    void fetchPatch(int file);

signals:
    /// Another diff, or none, is now shown.
    void replaced();
    void changed();

private:
    void load();
    void fail(const Error &error);
    void prepare(PullDiff diff);
    void readAttributes();
    void findCiNotes();
    void renewLines(int file);
    void setFetching(int file, bool fetching);

    Desk &m_desk;
    Reviewing &m_reviewing;
    std::unique_ptr<QObject> m_loading; ///< the context of all work on this diff, which replacing it cancels
    DetailPtr m_newest;
    DetailPtr m_pinned;
    DiffRange m_range;
    WhiteSpace m_whiteSpace = WhiteSpace::Show;
    std::optional<PullDiff> m_whole;
    std::optional<PullDiff> m_diff;
    QString m_problem;
    QList<ShownFile> m_files;
    QList<CiNote> m_ciNotes;
    Job m_findingNotes;
};

} // namespace prdesk
