#include "workflows/digest/digest.h"

#include "command.h"
#include "domain/tr.h"
#include "output/digestjson.h"
#include "store/files.h"

#include <QJsonDocument>

namespace prdesk {
namespace {

Result<ExitCode> runDigest(Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    if (!invocation.arguments().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Name the period with --since, as in --since 7d.")};
    const Result<QDateTime> since = invocation.since();
    PRDESK_TRY(since);
    if (*since >= QDateTime::currentDateTimeUtc())
        return Error{Error::Kind::BadInput,
                     Tr::tr("--since must be in the past, and “%1” is not.").arg(options.value(u"since"_s))};
    const Result<NotesLanguage> language = invocation.choice(u"lang"_s, NotesLanguage::English);
    PRDESK_TRY(language);
    const Result<Workspace *> workspace = invocation.workspace();
    PRDESK_TRY(workspace);
    const Result<Digest> digest = loadDigest(**workspace, *since, invocation.task());
    PRDESK_TRY(digest);
    if (digest->knowsNothing())
        invocation.warn(nothingCachedText(digest->repo));

    if (invocation.wantsJson() && !options.isSet(u"output"_s)) {
        invocation.printJson(digestJson(*digest));
        return ExitCode::Success;
    }
    const QByteArray document = invocation.wantsJson() ? QJsonDocument(digestJson(*digest)).toJson()
                                                       : digestMarkdown(*digest, *language).toUtf8();
    if (options.isSet(u"output"_s))
        PRDESK_TRY(replaceFile(options.value(u"output"_s), document));
    else
        invocation.printBytes(document);
    return ExitCode::Success;
}

Command digestCommand()
{
    return {
        .name = u"digest"_s,
        .order = 135,
        .summary = Tr::tr("Write the week as Markdown: what was merged, what waits and what broke."),
        .options = {{u"since"_s, Tr::tr("The start: 7d (the default), 2w or a date."), u"WHEN"_s, u"7d"_s},
                    {u"lang"_s, Tr::tr("en (the default) or zh."), u"LANG"_s},
                    {QStringList{u"o"_s, u"output"_s}, Tr::tr("Replace this file instead of printing."), u"FILE"_s}},
        .run = runDigest};
}

const CommandRegistration digestRegistration(digestCommand);

} // namespace
} // namespace prdesk
