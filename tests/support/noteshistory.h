#pragma once

#include "domain/names.h"
#include "domain/tr.h"
#include "rules/notes/outline.h"
#include "support/profiles.h"

#include <QCryptographicHash>

namespace prdesk {

/// A range of commits, told one merge at a time.
class NotesHistory
{
public:
    static QString oidOf(const QString &message)
    {
        return QString::fromLatin1(QCryptographicHash::hash(message.toUtf8(), QCryptographicHash::Sha1).toHex());
    }

    /// What follows goes on the branch that `from` was cut from.
    NotesHistory &released()
    {
        m_side = &CommitRange::shipped;
        return *this;
    }

    NotesHistory &commit(const QString &message, int pull = 0, bool merge = false)
    {
        RangeCommit commit = readCommitMessage(message);
        commit.oid = oidOf(commit.headline);
        commit.pull = pull;
        commit.merge = merge;
        (m_range.*m_side).append(commit);
        return *this;
    }

    NotesHistory &pull(int number, const QString &title, const QString &body = {}, int pickOf = 0)
    {
        m_last = std::make_shared<PullSummary>();
        m_last->number = number;
        m_last->title = title;
        m_last->author = u"author-a"_s;
        m_last->base = m_side == &CommitRange::commits ? m_range.trunk : u"release"_s;
        m_last->classes = {.categories = {u"CINN"_s}, .types = {u"Bug fixes"_s}};
        m_pulls.insert(number, {m_last, body, pickOf});
        return *this;
    }

    NotesHistory &squash(int number, const QString &title, const QString &body = {}, int pickOf = 0)
    {
        return pull(number, title, body, pickOf).commit(u"%1 (#%2)"_s.arg(title, QString::number(number)), number);
    }

    NotesHistory &classed(const QStringList &categories, const QStringList &types)
    {
        m_last->classes = {.categories = categories, .types = types};
        return *this;
    }

    NotesHistory &touching(const QStringList &files)
    {
        m_last->files = files;
        return *this;
    }

    NotesHistory &by(const QString &author, bool bot = false)
    {
        m_last->author = author;
        m_last->byBot = bot;
        return *this;
    }

    NotesDraft draft(const Profile &profile = paddleProfile()) const
    {
        const RepoId repo{u"github.com"_s, u"org"_s, u"repo"_s};
        const Release release{
            repo, u"v1"_s, u"v2"_s, changesIn(m_range, m_pulls, repo, profile), m_range.commits.size(), false, {}};
        return {std::make_shared<const Release>(release), profile.taxonomy, profile.notes, {}, {}};
    }

private:
    CommitRange m_range{{}, {}, u"main"_s, false, {}, {}};
    QList<RangeCommit> CommitRange::*m_side = &CommitRange::commits;
    QHash<int, RangePull> m_pulls;
    std::shared_ptr<PullSummary> m_last;
};

} // namespace prdesk
