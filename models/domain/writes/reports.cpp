#include "domain/writes/reports.h"

#include "domain/tr.h"

namespace prdesk {

namespace {

/// A reply that quotes a report has the marker too, but not as a line of its own.
bool isMarkedAsReport(QString body)
{
    return body.remove(u'\r').split(u'\n').contains(PostReport::marker());
}

} // namespace

QString PostReport::marker()
{
    return u"<!-- prdesk: CI report -->"_s;
}

QString PostReport::description() const
{
    return Tr::tr("Report on the CI of #%1").arg(number);
}

Result<WritePlan> PostReport::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    const QString body = isMarkedAsReport(text) ? text : text.trimmed() + u"\n\n"_s + marker();
    const Comment *posted = nullptr;
    for (const Comment &comment : pull->comments) {
        if (isSamePerson(comment.author, github.viewer()) && isMarkedAsReport(comment.body))
            posted = &comment;
    }
    if (!posted)
        return WritePlan{github.mutation(u"addcomment"_s, {{u"subjectId"_s, pull->nodeId}, {u"body"_s, body}})};
    if (isSamePostedText(posted->body, body))
        return WritePlan{};
    return WritePlan{github.mutation(u"editcomment"_s, {{u"id"_s, posted->id}, {u"body"_s, body}})};
}

} // namespace prdesk
