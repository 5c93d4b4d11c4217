#pragma once

#include "demo/script.h"
#include "demo/stagedfile.h"
#include "domain/pullrequest.h"
#include "domain/repository.h"

#include <QJsonArray>
#include <QMap>
#include <QSet>

namespace prdesk::demo {

struct Pull : PullRequest
{
    QList<StagedFile> stagedFiles;
    QString unanswered; ///< the error with which GitHub meets a query for its details
    QString firstOid;   ///< the commit that it was opened with
    QSet<QString> viewed;

    bool isRebased() const { return commits.first().oid != firstOid; }
};

struct BranchCommit
{
    QString oid;
    QString parent;
    QDateTime at;
    QString author;
    QString message;
    int number = 0; ///< of the pull request that it merged
};

struct Job : Check
{
    QString commit;
    const Entry *kind = nullptr;  ///< what the job always does
    const Entry *story = nullptr; ///< what happened in this run of it
};

/// All that the demo's GitHub holds. Jobs point into the script, so a world stays where it was made.
class World
{
public:
    World(const QString &scriptText, const QDateTime &now);
    Q_DISABLE_COPY_MOVE(World)

    QString url(const QString &path) const;
    /// A tag, a branch or an id; null if there is none.
    const BranchCommit *commit(const QString &name) const;
    /// A commit and those before it, newest first.
    QList<BranchCommit> history(const QString &name) const;
    /// Every attempt, oldest first.
    QList<Job> jobsOn(const QString &commit) const { return m_jobs.value(commit); }
    QList<Job> jobsWhere(qint64 Check::*field, qint64 value) const;

    Comment newComment(const Pull &pull, const QString &author, const QDateTime &at, const QString &body);
    /// Starts a thread on `file.lines[index]`, with the review that GitHub files it under.
    ReviewThread &startThread(Pull &pull, const StagedFile &file, qsizetype index, const Comment &opening);
    void runAgain(Job job, const QDateTime &at);

    const Entry script;
    RepoId repo;
    QString viewer;
    QString trunk;
    QString pullTemplate;
    QList<Label> labels;
    QMap<int, Pull> pulls;
    QStringList tags; ///< newest first
    QStringList branches;
    QStringList requiredChecks;
    QJsonArray releases; ///< as REST shows them; an id is a position, from 1

private:
    QDateTime ago(const QString &age) const { return m_now.addSecs(-secondsOf(age)); }
    QString form(const QString &classes, const QString &about) const;
    QString withNumbers(QString text) const;
    int numberFor(const QString &age);

    void addSeries(const Entry &series);
    Pull newPull(int number, const QString &title, const QDateTime &opened, const Entry &story) const;
    void addPastReview(Pull &pull, const QDateTime &start, const Entry &series);
    void addStory(const Entry &story, int number);
    void addFiles(Pull &pull, const Entry &story);
    void addConversation(Pull &pull, const Entry &story);
    void addBranch(const QString &name, const QDateTime &forkedAt);
    QString tipAt(const QString &branch, const QDateTime &time) const;
    void addJobs(const QString &commit, const QDateTime &at, const Entry &story, bool isPull);

    QDateTime m_now;
    qint64 m_lastId = 1000;
    QHash<QString, int> m_numbers; ///< by the name that the script gives a pull request
    QHash<QString, BranchCommit> m_commits;
    QHash<QString, QString> m_refs;
    QHash<QString, QList<Job>> m_jobs;
};

} // namespace prdesk::demo
