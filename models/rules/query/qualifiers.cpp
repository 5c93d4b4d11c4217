#include "rules/query/qualifiers.h"

#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/query/needle.h"
#include "rules/query/timerange.h"

#include <algorithm>
#include <array>

namespace prdesk {

namespace {

using Values = Qualifier::Values;
using ValueReader = decltype(Qualifier::read);

/// A test of the row alone.
template<typename Test>
Predicate where(Test test)
{
    return [test](const PullSummary &pull, const QueryContext &) { return bool(std::invoke(test, pull)); };
}

bool holds(const QStringList &names, const Needle &needle)
{
    return std::ranges::any_of(names, [&needle](const QString &name) { return needle.equals(name); });
}

bool holdsName(const QStringList &names, const QString &name)
{
    return names.contains(name, Qt::CaseInsensitive);
}

Needle loginNeedle(QString login)
{
    if (login.startsWith(u'@'))
        login.remove(0, 1);
    if (login.startsWith(u"app/", Qt::CaseInsensitive))
        login.remove(0, 4);
    return Needle(login.remove(u"[bot]"_s, Qt::CaseInsensitive));
}

/// Reads any value, and matches rows by `test(row, needle)`.
template<typename Test>
ValueReader byNeedle(Test test, Values values = Values::Text)
{
    return [test, values](const QString &value) -> Result<Predicate> {
        const Needle needle = values == Values::Logins ? loginNeedle(value) : Needle(value);
        return where([test, needle](const PullSummary &pull) { return test(pull, needle); });
    };
}

template<typename Enum, typename Field>
QList<Keyword> enumKeywords(Field field)
{
    QList<Keyword> keywords;
    for (const QString &name : namesOf(Enum{})) {
        const auto value = static_cast<Enum>(keywords.size());
        keywords.append({name, {}, where([=](const PullSummary &pull) { return std::invoke(field, pull) == value; })});
    }
    return keywords;
}

QList<Keyword> stateKeywords()
{
    return {
        {u"open"_s, Tr::tr("Still open"), where([](auto &pull) { return pull.state == PullState::Open; })},
        {u"closed"_s, Tr::tr("Closed or merged"), where([](auto &pull) { return pull.state != PullState::Open; })},
        {u"merged"_s, Tr::tr("Merged"), where([](auto &pull) { return pull.state == PullState::Merged; })},
        {u"unmerged"_s, Tr::tr("Open, or closed without a merge"),
         where([](auto &pull) { return pull.state != PullState::Merged; })},
        {u"pr"_s, Tr::tr("In any state"), where([](auto &) { return true; })},
        {u"draft"_s, Tr::tr("A draft"), where(&PullSummary::draft)},
        {u"unread"_s, Tr::tr("Changed since you last looked"), where(&PullSummary::unread)},
        {u"snoozed"_s, Tr::tr("Snoozed by you"), where(&PullSummary::snoozed)},
        {u"bot"_s, Tr::tr("Opened by a bot"), where(&PullSummary::byBot)},
        {u"first-time"_s, Tr::tr("By a first-time contributor"), where(&PullSummary::byNewcomer)},
        {u"unanswered"_s, Tr::tr("Ready for review, and nobody has reviewed or commented"),
         where([](auto &pull) { return pull.timing.isUnanswered(); })},
        {u"contested"_s, Tr::tr("The author changed a class after you assigned one"),
         where([](auto &pull) { return pull.classes.contested; })},
    };
}

QList<Keyword> findingKeywords()
{
    return {
        {u"violation"_s, Tr::tr("A template error or warning"),
         where([](auto &pull) { return !pull.errorRules.isEmpty() || !pull.warningRules.isEmpty(); })},
        {u"error"_s, Tr::tr("A template error"), where([](auto &pull) { return !pull.errorRules.isEmpty(); })},
        {u"warning"_s, Tr::tr("A template warning"), where([](auto &pull) { return !pull.warningRules.isEmpty(); })},
        {u"open-thread"_s, Tr::tr("An open discussion"), where(&PullSummary::openThreads)},
        {u"follow-up"_s, Tr::tr("Promised work that is not ticked off"), where(&PullSummary::followUps)},
        {u"conflict"_s, Tr::tr("A merge conflict"), where(&PullSummary::conflict)},
        {u"problem"_s, Tr::tr("A part that could not be fetched"),
         where([](auto &pull) { return !pull.problem.isEmpty(); })},
        {u"new-failure"_s, Tr::tr("A test that it broke"), where(&PullSummary::newFailures)},
        {u"benchmark"_s, Tr::tr("Benchmark results"), where(&PullSummary::benchmarks)},
        {u"regression"_s, Tr::tr("A benchmark that got worse"), where(&PullSummary::regressions)},
        {u"improvement"_s, Tr::tr("A benchmark that got better"), where(&PullSummary::improvements)},
        {u"suggestion"_s, Tr::tr("A suggested class"),
         [](auto &pull, auto &context) { return context.suggested.contains(pull.number); }},
        {u"doubt"_s, Tr::tr("A declared class that looks wrong"),
         [](auto &pull, auto &context) { return context.doubted.contains(pull.number); }},
    };
}

QList<Keyword> absenceKeywords()
{
    return {
        {u"category"_s, {}, where([](auto &pull) { return pull.classes.categories.isEmpty(); })},
        {u"type"_s, {}, where([](auto &pull) { return pull.classes.types.isEmpty(); })},
        {u"label"_s, {}, where([](auto &pull) { return pull.labels.isEmpty(); })},
    };
}

QList<Keyword> spentKeywords()
{
    QList<Keyword> keywords;
    for (const QString &name : namesOf(Turn::Who{})) {
        const auto who = size_t(keywords.size());
        keywords.append(
            {who == 0 ? u"unknown"_s : name, {}, where([who](auto &pull) { return pull.timing.spent[who] > 0; })});
    }
    return keywords;
}

QList<Keyword> ruleKeywords()
{
    QList<Keyword> keywords;
    for (const QString &rule : {u"outdated-template"_s, u"missing-section"_s, u"empty-section"_s, u"section-order"_s,
                                u"heading-spelling"_s, u"unknown-value"_s, u"value-format"_s, u"text-before-template"_s,
                                u"missing-dev-pr"_s, u"thin-description"_s}) {
        keywords.append({rule, {}, where([rule](const PullSummary &pull) {
                             return pull.errorRules.contains(rule) || pull.warningRules.contains(rule);
                         })});
    }
    return keywords;
}

template<typename Test>
Qualifier personQualifier(const QString &name, const QString &meaning, const Predicate &isMe, Test test)
{
    return {name, meaning, {{u"@me"_s, Tr::tr("You"), isMe}}, Values::Logins, byNeedle(test, Values::Logins)};
}

Qualifier turnQualifier()
{
    Qualifier turn = personQualifier(
        u"turn"_s, Tr::tr("Who must act next"), where(&PullSummary::myTurn),
        [](auto &pull, auto &login) { return holds(pull.turn.logins, login) || holds(pull.turn.teams, login); });
    turn.keywords += enumKeywords<Turn::Who>([](const PullSummary &pull) { return pull.turn.who; });
    return turn;
}

/// Over a list of logins and teams, in which `@me` includes the user's teams.
Qualifier peopleQualifier(const QString &name, const QString &meaning, QStringList PullSummary::*people)
{
    const auto hasViewer = [people](const PullSummary &pull, const QueryContext &context) {
        return std::ranges::any_of(pull.*people, [&context](const QString &one) {
            return isSamePerson(one, context.viewer) || holdsName(context.viewerTeams, one);
        });
    };
    return personQualifier(name, meaning, hasViewer,
                           [people](auto &pull, auto &login) { return holds(pull.*people, login); });
}

template<typename Test>
bool isInvolved(const PullSummary &pull, Test isPerson)
{
    const std::array lists{&pull.assignees, &pull.mentioned, &pull.commenters, &pull.requested};
    return isPerson(pull.author) || std::ranges::any_of(lists, [&](const QStringList *names) {
               return std::ranges::any_of(*names, isPerson);
           });
}

Qualifier involvesQualifier()
{
    return personQualifier(
        u"involves"_s, Tr::tr("Who opened it, wrote in it, or is assigned, asked or mentioned"),
        [](auto &pull, auto &context) {
            return isInvolved(pull, [&context](const QString &name) { return isSamePerson(name, context.viewer); });
        },
        [](auto &pull, auto &login) {
            return isInvolved(pull, [&login](const QString &name) { return login.equals(name); });
        });
}

template<typename Time>
Qualifier dateQualifier(const QString &name, const QString &meaning, Time time, bool onlyMerged = false)
{
    const auto read = [=](const QString &value) -> Result<Predicate> {
        const std::optional<TimeRange> range = TimeRange::ofDates(value);
        if (!range) {
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” is not a date. Write %2:2025-06-30, %2:>=2025-06 or %2:2025-01-01..2025-06-30.")
                             .arg(inertLine(value), name)};
        }
        return Predicate([range = *range, time, onlyMerged](const PullSummary &pull, const QueryContext &context) {
            return (!onlyMerged || pull.state == PullState::Merged)
                   && range.contains(std::invoke(time, pull), context.now);
        });
    };
    const QList<Keyword> examples{{u"@today"_s, Tr::tr("Today")},
                                  {u">=@today-7d"_s, Tr::tr("In the last week")},
                                  {u"<@today-30d"_s, Tr::tr("More than a month ago")}};
    return {name, meaning, examples, Values::Text, read};
}

Result<Predicate> readWaiting(const QString &value)
{
    const std::optional<TimeRange> range = TimeRange::ofAges(value);
    if (!range) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("“%1” is not a length of time. Write waiting:>3d, waiting:<12h or waiting:1w..2w.")
                         .arg(inertLine(value))};
    }
    return Predicate([range = *range](const PullSummary &pull, const QueryContext &context) {
        return pull.turn.who != Turn::Who::None && range.contains(pull.turn.since, context.now);
    });
}

template<typename Test>
Predicate anyIn(QStringList PullSummary::*list, Test test)
{
    return where([list, test](const PullSummary &pull) { return std::ranges::any_of(pull.*list, std::cref(test)); });
}

Result<Predicate> readPath(const QString &value)
{
    const auto files = &PullSummary::files;
    const QString path = value.sliced(value.startsWith(u"./") ? 2 : value.startsWith(u'/') ? 1 : 0);
    const bool mayBeName = !value.contains(u'/');
    const Glob glob(path);
    if (!path.contains(u'*') && !path.contains(u'?')) {
        return anyIn(files, [glob, mayBeName, start = Needle(path)](const QString &file) {
            return start.starts(file) || (mayBeName && glob.matchesName(file));
        });
    }
    if (mayBeName)
        return anyIn(files, [glob](const QString &file) { return glob.matchesName(file); });
    // A glob that matches a folder matches all in it.
    if (path.endsWith(u'*') || path.endsWith(u'/'))
        return anyIn(files, [deep = Glob(path + u"**"_s)](const QString &file) { return deep.matches(file); });
    return anyIn(files, [glob, below = Glob(path + u"/**"_s)](const QString &file) {
        return glob.matches(file) || below.matches(file);
    });
}

Result<Predicate> readBase(const QString &value)
{
    return where([glob = Glob(value)](const PullSummary &pull) { return glob.matches(pull.base); });
}

Result<Predicate> readOperator(const QString &value)
{
    return anyIn(&PullSummary::operators, [glob = Glob(value)](const QString &name) { return glob.matches(name); });
}

} // namespace

QList<Qualifier> queryQualifiers()
{
    return {
        {u"is"_s, Tr::tr("State"), stateKeywords()},
        turnQualifier(),
        {u"category"_s, Tr::tr("Category"), {}, Values::Categories, byNeedle([](auto &pull, auto &name) {
             return holds(pull.classes.categories, name);
         })},
        {u"type"_s, Tr::tr("Type"), {}, Values::Types, byNeedle([](auto &pull, auto &name) {
             return holds(pull.classes.types, name);
         })},
        {u"has"_s, Tr::tr("What it has"), findingKeywords()},
        {u"no"_s, Tr::tr("What it lacks"), absenceKeywords()},
        {u"ci"_s, Tr::tr("State of the checks"), enumKeywords<CiState>(&PullSummary::ci)},
        personQualifier(
            u"author"_s, Tr::tr("Who opened it"),
            [](auto &pull, auto &context) { return pull.author.compare(context.viewer, Qt::CaseInsensitive) == 0; },
            [](auto &pull, auto &login) { return login.equals(pull.author); }),
        peopleQualifier(u"reviewer"_s, Tr::tr("Who has reviewed it"), &PullSummary::reviewers),
        peopleQualifier(u"review-requested"_s, Tr::tr("Who is asked to review it"), &PullSummary::requested),
        peopleQualifier(u"assignee"_s, Tr::tr("Who it is assigned to"), &PullSummary::assignees),
        peopleQualifier(u"mentions"_s, Tr::tr("Who is mentioned in it"), &PullSummary::mentioned),
        involvesQualifier(),
        {u"label"_s, Tr::tr("Label"), {}, Values::Labels, byNeedle([](auto &pull, auto &name) {
             return holds(pull.labels, name);
         })},
        {u"base"_s, Tr::tr("Branch that it goes into"), {}, Values::Branches, readBase},
        {u"path"_s, Tr::tr("Folder, file name or glob that it changes"), {}, Values::Text, readPath},
        {u"op"_s, Tr::tr("Operator that it touches, breaks or slows"), {}, Values::Operators, readOperator},
        {u"reason"_s, Tr::tr("Why it waits"),
         enumKeywords<Turn::Reason>([](const PullSummary &pull) { return pull.turn.reason; })},
        {u"waiting"_s,
         Tr::tr("How long it has waited"),
         {{u">3d"_s}, {u">1w"_s}, {u"<12h"_s}},
         Values::Text,
         readWaiting},
        {u"waited-on"_s, Tr::tr("Whom it waited on before its merge"), spentKeywords()},
        {u"rule"_s, Tr::tr("Template rule that it breaks"), ruleKeywords()},
        dateQualifier(u"created"_s, Tr::tr("When it was opened"), &PullSummary::createdAt),
        dateQualifier(u"ready"_s, Tr::tr("When it became ready for review"),
                      [](const PullSummary &pull) { return pull.timing.readyAt; }),
        dateQualifier(u"updated"_s, Tr::tr("When it last changed"), &PullSummary::updatedAt),
        dateQualifier(u"merged"_s, Tr::tr("When it was merged"), &PullSummary::closedAt, true),
        dateQualifier(u"closed"_s, Tr::tr("When it was closed or merged"), &PullSummary::closedAt),
    };
}

Predicate hasWord(const QString &word)
{
    return [word, needle = Needle(word), number = word.toInt()](const PullSummary &pull, const QueryContext &context) {
        if (pull.number == number || needle.isIn(pull.title))
            return true;
        const auto bodies = context.bodyMatches.constFind(word);
        return bodies != context.bodyMatches.cend() && bodies->contains(pull.number);
    };
}

} // namespace prdesk
