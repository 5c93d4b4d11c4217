#include "command.h"
#include "domain/tr.h"
#include "workflows/review/answering.h"

#include <QJsonObject>

namespace prdesk {
namespace {

Result<QString> namedDiscussion(const Invocation &call)
{
    if (call.arguments().size() != 1)
        return Error{Error::Kind::BadInput, Tr::tr("Name one discussion by its id. “prdesk show NUMBER” lists them.")};
    return call.arguments().first();
}

ExitCode reportAnswer(Invocation &call, const QString &id, const Answered &answered, const QString &sentence)
{
    if (call.wantsJson())
        call.printJson(QJsonObject{{u"id"_s, id}, {u"number"_s, answered.number}, {u"sent"_s, answered.onGitHub}});
    else
        call.print(sentence.arg(answered.number));
    return ExitCode::Success;
}

Result<ExitCode> runReply(Invocation &call)
{
    const Result<QString> id = namedDiscussion(call);
    PRDESK_TRY(id);
    if (!call.options().isSet(u"body"_s))
        return Error{Error::Kind::BadInput, Tr::tr("Give the reply with --body TEXT.")};
    const Result<Workspace *> workspace = call.workspace();
    PRDESK_TRY(workspace);
    const Result<Answered> answered = replyToDiscussion(**workspace, *id, call.options().value(u"body"_s), call.task());
    PRDESK_TRY(answered);
    return reportAnswer(call, *id, *answered, Tr::tr("Replied on #%1."));
}

Result<ExitCode> runResolve(Invocation &call)
{
    const Result<QString> id = namedDiscussion(call);
    PRDESK_TRY(id);
    const Result<Workspace *> workspace = call.workspace();
    PRDESK_TRY(workspace);
    const Result<Answered> answered = resolveDiscussion(**workspace, *id, call.task());
    PRDESK_TRY(answered);
    return reportAnswer(call, *id, *answered,
                        answered->onGitHub
                            ? Tr::tr("Resolved the thread on #%1.")
                            : Tr::tr("GitHub resolves only review threads, so this discussion on #%1 is marked as "
                                     "settled on this computer only."));
}

Command replyCommand()
{
    return {.name = u"reply"_s,
            .order = 110,
            .arguments = u"ID --body TEXT"_s,
            .summary = Tr::tr("Reply to a discussion."),
            .options = {QCommandLineOption(u"body"_s, Tr::tr("The reply, in Markdown."), u"TEXT"_s)},
            .run = runReply};
}

Command resolveCommand()
{
    return {.name = u"resolve"_s,
            .order = 111,
            .arguments = u"ID"_s,
            .summary = Tr::tr("Resolve a discussion."),
            .run = runResolve};
}

const CommandRegistration replyRegistration(replyCommand);
const CommandRegistration resolveRegistration(resolveCommand);

} // namespace
} // namespace prdesk
