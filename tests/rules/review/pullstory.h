#pragma once

#include "domain/names.h"
#include "domain/tr.h"
#include "domain/utc.h"
#include "rules/review/discussions.h"
#include "rules/review/turns.h"
#include "support/profiles.h"

namespace prdesk {

/// An open pull request by author-a with green CI, told one step an hour.
struct PullStory
{
    PullStory()
    {
        pull.author = u"author-a"_s;
        pull.createdAt = now;
        pushes();
        checkEnds(CheckState::Passing);
    }

    static QDateTime hour(int number) { return QDateTime({2025, 6, 2}, {0, 0}, utcZone).addSecs(3600LL * number); }

    static bool isWriter(const QByteArray &who) { return who.startsWith("reviewer") || who.startsWith("maintainer"); }

    Comment post(const char *who, const QString &text)
    {
        now = now.addSecs(3600);
        return {.id = u"C%1"_s.arg(++posts),
                .author = QString::fromUtf8(who),
                .at = now,
                .body = text,
                .byMember = isWriter(who)};
    }

    PullStory &comments(const char *who, const QString &text)
    {
        pull.comments << post(who, text);
        return *this;
    }

    PullStory &reviews(const char *who, ReviewState state, const QString &text = {})
    {
        pull.reviews.append(
            {.post = post(who, text), .state = state, .access = isWriter(who) ? WriteAccess::Yes : WriteAccess::No});
        return *this;
    }

    PullStory &approves(const char *who) { return reviews(who, ReviewState::Approved); }

    /// On line 20 of a.cc.
    PullStory &opensThread(const char *who, const QString &text)
    {
        pull.threads.append({.id = u"T%1"_s.arg(pull.threads.size()),
                             .path = u"a.cc"_s,
                             .line = 20,
                             .originalLine = 20,
                             .originalCommit = pull.commits.last().oid});
        return replies(who, text);
    }

    PullStory &replies(const char *who, const QString &text)
    {
        pull.threads.last().comments << post(who, text);
        return *this;
    }

    PullStory &pushes(std::optional<QList<FileChange>> changes = {}, bool merge = false)
    {
        now = now.addSecs(3600);
        pull.commits.append(
            {.oid = u"c%1"_s.arg(pull.commits.size()), .at = now, .merge = merge, .changes = std::move(changes)});
        return *this;
    }

    PullStory &requests(const QString &name, bool codeOwner = false)
    {
        now = now.addSecs(3600);
        pull.requests.append({name, name.contains(u'/'), codeOwner});
        pull.events.append({.kind = TimelineEvent::Kind::ReviewRequested, .at = now, .subject = name});
        return *this;
    }

    JudgedCheck &checkEnds(CheckState state)
    {
        findings.checks.append(
            {.check = {.name = u"Job %1"_s.arg(findings.checks.size()), .startedAt = now, .completedAt = now},
             .state = state,
             .counts = true});
        const CiState sum = state == CheckState::Failing   ? CiState::Failing
                            : state == CheckState::Pending ? CiState::Pending
                                                           : CiState::Passing;
        findings.state = std::max(findings.state, sum);
        return findings.checks.last();
    }

    QList<Discussion> discussions() const
    {
        return readDiscussions(pull, marks, paddleProfile().review, findings.state);
    }

    QList<Turn> turns() const
    {
        return findTurns({pull, discussions(), violations, findings, now}, paddleProfile().review);
    }

    /// "inline:settled comment:awaiting-author(nit)"
    QString states() const
    {
        QStringList parts;
        for (const Discussion &one : discussions())
            parts << nameOf(one.kind) + u':' + nameOf(one.state) + (one.nit ? u"(nit)"_s : QString());
        return parts.join(u' ');
    }

    QDateTime now = hour(0);
    int posts = 0;
    PullRequest pull;
    PullMarks marks;
    CiFindings findings;
    QList<Violation> violations;
};

} // namespace prdesk
