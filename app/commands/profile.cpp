#include "command.h"
#include "domain/tr.h"
#include "workflows/labeling/profiledrafts.h"
#include "workflows/sync/sync.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

namespace {

QJsonArray draftClassesJson(const QList<ClassValue> &classes)
{
    QJsonArray json;
    for (const ClassValue &value : classes)
        json << QJsonObject{{u"name"_s, value.name}, {u"labels"_s, QJsonArray::fromStringList(value.labels)}};
    return json;
}

Result<ExitCode> runProfile(Invocation &invocation)
{
    if (!invocation.options().isSet(u"suggest"_s) || !invocation.arguments().isEmpty())
        return Error{Error::Kind::BadInput,
                     Tr::tr("Give --suggest to print a profile, and --save as well to keep it.")};
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    const bool saving = invocation.options().isSet(u"save"_s);
    if (hasOwnProfile(workspace)) {
        const QString message = Tr::tr("This repository has a profile already, “%1”. The draft takes nothing from it.")
                                    .arg(workspace.profile().name);
        if (saving)
            return Error{Error::Kind::BadInput, message};
        invocation.warn(message);
    }
    if (workspace.repository().nodeId.isEmpty())
        PRDESK_TRY(syncRecent(workspace, invocation.task()));

    const Result<ProfileDraft> draft = suggestProfile(workspace, invocation.task());
    PRDESK_TRY(draft);
    if (draft->mergedRead == 0)
        invocation.warn(
            Tr::tr("No merged pull request is cached. After “prdesk sync --all”, history tells what is required."));
    const Result<QString> path = saving ? saveProfile(workspace, *draft) : QString();
    PRDESK_TRY(path);
    if (invocation.wantsJson()) {
        invocation.printJson(QJsonObject{{u"categories"_s, draftClassesJson(draft->taxonomy.categories)},
                                         {u"types"_s, draftClassesJson(draft->taxonomy.types)},
                                         {u"requiredSections"_s, QJsonArray::fromStringList(draft->requiredSections())},
                                         {u"bots"_s, QJsonArray::fromStringList(draft->bots + draft->markedBots)},
                                         {u"toml"_s, QString::fromUtf8(profileText(*draft))}});
    } else {
        invocation.printBytes(profileText(*draft));
    }
    if (saving)
        invocation.warn(Tr::tr("Saved as %1.").arg(*path));
    return ExitCode::Success;
}

Command profileCommand()
{
    return {.name = u"profile"_s,
            .order = 21,
            .arguments = u"--suggest"_s,
            .summary = Tr::tr("Draft a profile from a repository's template, labels and history."),
            .options = {{u"suggest"_s, Tr::tr("Print the draft, as TOML.")},
                        {u"save"_s, Tr::tr("Also keep it among your profiles.")}},
            .run = runProfile};
}

const CommandRegistration profileRegistration(profileCommand);

} // namespace

} // namespace prdesk
