#include "workflows/doctor/doctor.h"
#include "command.h"
#include "domain/json.h"
#include "domain/tr.h"
#include "store/programlog.h"

#include <QJsonObject>

namespace prdesk {

namespace {

Result<QList<Diagnosis>> diagnoseInvocation(Invocation &invocation)
{
    const Result<RepoId> repo = invocation.options().isSet(u"demo"_s) ? RepoId() : invocation.repository();
    PRDESK_TRY(repo);
    if (const Result<Profile> profile = invocation.profileOf(*repo); !profile)
        return QList{unreadableProfile(profile.error())};
    const Result<Workspace *> workspace = invocation.workspace();
    PRDESK_TRY(workspace);
    return diagnose(**workspace, invocation.task());
}

Result<ExitCode> runDoctor(Invocation &invocation)
{
    const Result<QList<Diagnosis>> found = diagnoseInvocation(invocation);
    PRDESK_TRY(found);
    if (invocation.wantsJson()) {
        invocation.printJson(jsonArrayOf(*found, [](const Diagnosis &one) {
            return QJsonObject{{u"check"_s, one.check}, {u"ok"_s, one.ok}, {u"detail"_s, one.detail}};
        }));
    } else {
        for (const Diagnosis &one : *found)
            invocation.print(one.asLine());
        invocation.print(Tr::tr("The log is in %1.").arg(programLogPath(Folders::standard())));
    }
    return std::ranges::all_of(*found, &Diagnosis::ok) ? ExitCode::Success : ExitCode::Finding;
}

Command doctorCommand()
{
    return {.name = u"doctor"_s,
            .order = 900,
            .summary = Tr::tr("Check the token, the network and the repository's set-up. It only reads."),
            .run = runDoctor};
}

const CommandRegistration doctorRegistration(doctorCommand);

} // namespace

} // namespace prdesk
