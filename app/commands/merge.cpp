#include "workflows/maintain/merge.h"
#include "command.h"
#include "commands/pullargument.h"
#include "domain/json.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/maintain/merging.h"
#include "workflows/pulls.h"

#include <QJsonObject>

namespace prdesk {

namespace {

Result<MergeChoice> chosenMerge(const QCommandLineParser &options)
{
    const QString method = options.value(u"method"_s);
    MergeChoice choice{.method = enumNamed<MergeMethod>(method.toLower()),
                       .automatic = options.isSet(u"auto"_s),
                       .overriding = options.isSet(u"override"_s),
                       .headline = options.value(u"subject"_s),
                       .body = options.value(u"body"_s)};
    if (options.isSet(u"method"_s) && !choice.method)
        return Error{Error::Kind::BadInput,
                     Tr::tr("“%1” is not a method. Choose merge, squash or rebase.").arg(method)};
    return choice;
}

QJsonValue mergeMethodJson(const MergeOffer &offer, const MergeChoice &choice)
{
    if (offer.way != MergeOffer::Way::Direct)
        return nameOf(offer.way);
    return offer.methods.isEmpty() ? QJsonValue() : nameOf(choice.method.value_or(offer.methods.first()));
}

QString offerText(const MergeOffer &offer, const MergeChoice &choice)
{
    QStringList lines{u"#%1 %2"_s.arg(QString::number(offer.number), inertLine(offer.title)),
                      Tr::tr("Commit %1 into %2").arg(offer.head.left(7), offer.base)};
    if (const QJsonValue method = mergeMethodJson(offer, choice); method.isString())
        lines.last() += u" (%1)"_s.arg(method.toString());
    for (const QString &note : offer.notes)
        lines << u"  · "_s + note;
    for (const MergeBlocker &blocker : blockersOf(offer, choice))
        lines << u"  ✗ "_s + blocker.text;
    return lines.join(u'\n');
}

/// `outcome` is absent for a dry run.
void printMerge(Invocation &invocation, const MergeOffer &offer, const MergeChoice &choice,
                std::optional<MergeResult::Outcome> outcome)
{
    if (!invocation.wantsJson()) {
        invocation.print(offerText(offer, choice));
        if (outcome)
            invocation.print(mergeResultText({offer, *outcome}));
        return;
    }
    const auto blockerJson = [](const MergeBlocker &one) {
        return QJsonObject{{u"reason"_s, one.reason}, {u"text"_s, one.text}};
    };
    invocation.printJson(QJsonObject{{u"number"_s, offer.number},
                                     {u"head"_s, offer.head},
                                     {u"method"_s, mergeMethodJson(offer, choice)},
                                     {u"blockers"_s, jsonArrayOf(blockersOf(offer, choice), blockerJson)},
                                     {u"merged"_s, offer.merged || outcome == MergeResult::Outcome::Merged}});
}

Result<ExitCode> runMerge(Invocation &invocation)
{
    const Result<int> number = pullArgument(invocation, u"merge"_s);
    PRDESK_TRY(number);
    const Result<MergeChoice> choice = chosenMerge(invocation.options());
    PRDESK_TRY(choice);
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;

    // What the user saw is what "list" and "show" last told.
    const QString seenHead = cachedPull(workspace, *number).value_or({}).headOid;
    const Result<MergeOffer> offer = offerMerge(workspace, *number, seenHead, invocation.task());
    PRDESK_TRY(offer);
    const MergeChoice forced{.automatic = choice->automatic, .overriding = true};
    const bool hopeless = isBlocked(*offer, forced);
    if (!offer->merged && !hopeless)
        PRDESK_TRY(checkMergeChoice(*offer, *choice));
    if (const bool blocked = isBlocked(*offer, *choice); blocked || offer->merged) {
        printMerge(invocation, *offer, *choice, outcomeOf(*offer, *choice));
        if (blocked && !hopeless && !invocation.wantsJson())
            invocation.warn(Tr::tr("--override merges it all the same."));
        return blocked ? ExitCode::Finding : ExitCode::Success;
    }
    if (invocation.options().isSet(u"dry-run"_s)) {
        printMerge(invocation, *offer, *choice, std::nullopt);
        return ExitCode::Success;
    }
    if (!invocation.options().isSet(u"yes"_s)) {
        invocation.warn(offerText(*offer, *choice));
        const Result<bool> agreed = invocation.confirm(Tr::tr("Merge it?"));
        PRDESK_TRY(agreed);
        if (!*agreed)
            return Error{Error::Kind::Refused, Tr::tr("Nothing was written.")};
    }
    const Result<MergeResult> result = mergePull(workspace, *offer, *choice, invocation.task());
    PRDESK_TRY(result);
    printMerge(invocation, result->offer, *choice, result->outcome);
    return result->outcome == MergeResult::Outcome::Blocked ? ExitCode::Finding : ExitCode::Success;
}

Command mergeCommand()
{
    return {.name = u"merge"_s,
            .order = 112,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Merge a pull request, unless something blocks it."),
            .options = {{u"method"_s, Tr::tr("merge, squash or rebase."), u"METHOD"_s},
                        {u"auto"_s, Tr::tr("Have GitHub merge it once its rules are met.")},
                        {u"override"_s, Tr::tr("Merge in spite of the blockers.")},
                        {u"subject"_s, Tr::tr("The first line of the commit's message."), u"TEXT"_s},
                        {u"body"_s, Tr::tr("The rest of the commit's message."), u"TEXT"_s},
                        {u"dry-run"_s, Tr::tr("Print the plan, and write nothing.")},
                        {u"yes"_s, Tr::tr("Do not ask.")}},
            .run = runMerge};
}

const CommandRegistration mergeRegistration(mergeCommand);

} // namespace

} // namespace prdesk
