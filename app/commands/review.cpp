#include "command.h"
#include "commands/pullargument.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/ci/blame.h"
#include "rules/review/commentfile.h"
#include "rules/review/linecomments.h"
#include "store/files.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/review/submitting.h"

#include <QJsonObject>

namespace prdesk {
namespace {

Result<ReviewState> chosenVerdict(const QCommandLineParser &options)
{
    QList<ReviewState> chosen;
    for (const auto &[option, verdict] : {std::pair(u"approve"_s, ReviewState::Approved),
                                          std::pair(u"request-changes"_s, ReviewState::ChangesRequested),
                                          std::pair(u"comment"_s, ReviewState::Commented)}) {
        if (options.isSet(option))
            chosen << verdict;
    }
    if (chosen.size() != 1)
        return Error{Error::Kind::BadInput, Tr::tr("Give one of --approve, --request-changes and --comment.")};
    return chosen.first();
}

Result<QList<LineComment>> readCommentFiles(const QStringList &paths)
{
    constexpr qint64 mostBytes = 32 << 20;
    QList<LineComment> all;
    for (const QString &path : paths) {
        const Result<QByteArray> bytes = path == u"-" ? readWholeInput(mostBytes) : readWholeFile(path, mostBytes);
        PRDESK_TRY(bytes);
        const Result<QList<LineComment>> comments = parseCommentFile(decodeText(*bytes));
        if (!comments)
            return Error{Error::Kind::BadInput, Tr::tr("%1: %2").arg(path, comments.error().message)};
        all << *comments;
    }
    return all;
}

Result<SubmitReview> askedReview(const Invocation &call)
{
    const QCommandLineParser &options = call.options();
    const Result<int> number = pullArgument(call, u"review"_s);
    PRDESK_TRY(number);
    const Result<ReviewState> verdict = chosenVerdict(options);
    PRDESK_TRY(verdict);
    const Result<QList<LineComment>> comments = readCommentFiles(options.values(u"comments"_s));
    PRDESK_TRY(comments);
    // A script's unset variable must not turn into an approval of whatever is newest.
    const QString commit = options.value(u"commit"_s);
    if (options.isSet(u"commit"_s) && commit.trimmed().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("--commit is empty. Give the id of the commit that you read.")};
    const QString body = options.value(u"body"_s);
    return SubmitReview{*number, *verdict, commit, body.trimmed().isEmpty() ? QString() : body, *comments};
}

Result<ExitCode> runReview(Invocation &call)
{
    const Result<SubmitReview> asked = askedReview(call);
    PRDESK_TRY(asked);
    const Result<Workspace *> workspace = call.workspace();
    PRDESK_TRY(workspace);
    const Result<SubmitReview> review = prepareReview(**workspace, *asked, call.task());
    PRDESK_TRY(review);
    const qsizetype begun = commentsBegunOnGitHub(cachedPull(**workspace, review->number).value_or({})).size();
    PRDESK_TRY(sendAndWait(**workspace, *review, call.task()));

    if (begun > 0)
        call.warn(Tr::tr("Your unsubmitted review on GitHub was published too."));
    if (call.wantsJson()) {
        call.printJson(QJsonObject{{u"number"_s, review->number},
                                   {u"verdict"_s, nameOf(review->verdict)},
                                   {u"commit"_s, review->commit},
                                   {u"comments"_s, review->comments.size()},
                                   {u"sent"_s, true}});
    } else {
        call.print(Tr::tr("Sent your review of #%1 at %2, with %Ln comments.", nullptr, int(review->comments.size()))
                       .arg(QString::number(review->number), shortCommit(review->commit)));
    }
    return ExitCode::Success;
}

Command reviewCommand()
{
    return {.name = u"review"_s,
            .order = 109,
            .arguments = u"NUMBER --approve|--request-changes|--comment"_s,
            .summary = Tr::tr("Send one review, with its comments on lines."),
            .options = {{u"approve"_s, Tr::tr("Approve it.")},
                        {u"request-changes"_s, Tr::tr("Request changes.")},
                        {u"comment"_s, Tr::tr("Comment, with no verdict.")},
                        {u"body"_s, Tr::tr("The review's text, in Markdown."), u"TEXT"_s},
                        {u"comments"_s, Tr::tr("A JSON list of {path, line, startLine, side, body}; - is stdin."),
                         u"FILE"_s},
                        {u"commit"_s, Tr::tr("The commit that you read. It is approved only while it is the head."),
                         u"OID"_s}},
            .run = runReview};
}

const CommandRegistration reviewRegistration(reviewCommand);

} // namespace
} // namespace prdesk
