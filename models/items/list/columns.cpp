#include "items/list/columns.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "items/list/cells.h"
#include "rules/review/turns.h"

#include <array>

namespace prdesk {
namespace {

using Row = const PullSummary &;
using Repo = const RepoId &;
using Figure = std::optional<qint64>;
/// Makes one figure outweigh another in a sort key.
constexpr qint64 Major = 1 << 20;

QString figureOrNothing(qsizetype figure)
{
    return figure > 0 ? QString::number(figure) : QString();
}

bool isWaiting(const PullSummary &pull)
{
    return pull.turn.who != Turn::Who::None && pull.turn.since.isValid();
}

QString linesOf(QStringList lines)
{
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString countedIfAny(qsizetype count, const QString &text)
{
    return count > 0 ? text : QString();
}

QString describeTemplate(const PullSummary &pull)
{
    if (pull.errorRules.isEmpty() && pull.warningRules.isEmpty())
        return Tr::tr("Follows the template");
    QStringList rules = pull.errorRules + pull.warningRules;
    rules.removeDuplicates();
    return linesOf(
        {countedIfAny(pull.errorRules.size(), Tr::tr("%Ln template errors", nullptr, pull.errorRules.size())),
         countedIfAny(pull.warningRules.size(), Tr::tr("%Ln template warnings", nullptr, pull.warningRules.size())),
         rules.join(u", "_s)});
}

QString describeCi(const PullSummary &pull)
{
    const QStringList states{Tr::tr("No checks"), Tr::tr("Checks pass"), Tr::tr("Checks are pending"),
                             Tr::tr("Checks fail")};
    return linesOf({states.at(int(pull.ci)),
                    countedIfAny(pull.newFailures, Tr::tr("%Ln new test failures", nullptr, pull.newFailures)),
                    countedIfAny(pull.otherFailures, Tr::tr("%Ln other test failures", nullptr, pull.otherFailures))});
}

QString describeBenchmarks(const PullSummary &pull)
{
    if (pull.benchmarks == 0)
        return Tr::tr("No benchmark results");
    return linesOf({Tr::tr("%Ln benchmarks", nullptr, pull.benchmarks),
                    countedIfAny(pull.regressions, Tr::tr("%Ln regressions", nullptr, pull.regressions)),
                    countedIfAny(pull.improvements, Tr::tr("%Ln improvements", nullptr, pull.improvements))});
}

StatusMark checksMark(const PullSummary &pull)
{
    switch (pull.ci) {
    case CiState::Passing:
        return {u"check"_s, Tone::Good};
    case CiState::Pending:
        return {u"clock"_s, Tone::Warning};
    case CiState::Failing:
        return {u"x-circle"_s, Tone::Bad};
    case CiState::None:
        break;
    }
    return {.icon = u"minus"_s, .quiet = true};
}

StatusMark templateMark(const PullSummary &pull)
{
    if (!pull.errorRules.isEmpty())
        return {u"x-circle"_s, Tone::Bad};
    return pull.warningRules.isEmpty() ? StatusMark{.icon = u"check"_s, .quiet = true}
                                       : StatusMark{u"warning"_s, Tone::Warning};
}

StatusMark threadsMark(const PullSummary &pull)
{
    if (pull.openThreads > 0)
        return {u"thread"_s, Tone::Accent};
    return {.icon = pull.totalThreads > 0 ? u"check"_s : QString(), .quiet = true};
}

StatusMark benchmarksMark(const PullSummary &pull)
{
    if (pull.regressions > 0)
        return {u"trend-down"_s, Tone::Bad};
    if (pull.improvements > 0)
        return {u"trend-up"_s, Tone::Good};
    return {.icon = pull.benchmarks > 0 ? u"minus"_s : QString(), .quiet = true};
}

QString commaList(const QStringList &values)
{
    return values.join(u", ");
}

QString timeOrNothing(const QDateTime &at)
{
    return at.isValid() ? isoTime(at) : QString();
}

ColumnSpec numberColumn()
{
    return {
        .title = [] { return Tr::tr("Number"); },
        .width = 84,
        .look = CellLook::Number,
        .text = [](Row pull) { return QString::number(pull.number); },
        .toolTip =
            [](Row pull) {
                return linesOf({u"#%1 · %2"_s.arg(QString::number(pull.number), pullStateText(pull)),
                                pull.unread ? Tr::tr("Unread") : QString(),
                                pull.snoozed ? Tr::tr("Snoozed") : QString()});
            },
        .csv = {{u"number"_s, [](Row pull, Repo) { return QString::number(pull.number); }},
                {u"state"_s, [](Row pull, Repo) { return nameOf(pull.state); }},
                {u"draft"_s, [](Row pull, Repo) { return pull.draft ? u"true"_s : u"false"_s; }},
                {u"base"_s, [](Row pull, Repo) { return pull.base; }},
                {u"url"_s, [](Row pull, Repo repo) { return repo.pullUrl(pull.number); }}},
    };
}

ColumnSpec titleColumn()
{
    return {
        .title = [] { return Tr::tr("Title"); },
        .width = 260,
        .look = CellLook::Title,
        .text = [](Row pull) { return pull.title; },
        .toolTip =
            [](Row pull) {
                return linesOf({pull.title, commaList(pull.labels), problemText(pull)});
            },
        .firstOrder = Qt::AscendingOrder,
        .sortText = [](Row pull) { return QStringView(pull.title); },
        .csv = {{u"title"_s, [](Row pull, Repo) { return inertLine(pull.title); }},
                {u"labels"_s, [](Row pull, Repo) { return commaList(pull.labels); }}},
    };
}

ColumnSpec categoryColumn()
{
    return {
        .title = [] { return Tr::tr("Category"); },
        .width = 158,
        .hideOrder = 3,
        .look = CellLook::Categories,
        .text = [](Row pull) { return commaList(pull.classes.categories); },
        .toolTip =
            [](Row pull) {
                return linesOf({commaList(pull.classes.categories),
                                classSourceText(pull.classes.categorySource, pull.classes.contested)});
            },
        .firstOrder = Qt::AscendingOrder,
        .sortText = [](Row pull) { return firstOf(pull.classes.categories); },
        .csv = {{u"category"_s, [](Row pull, Repo) { return commaList(pull.classes.categories); }}},
    };
}

ColumnSpec typeColumn()
{
    return {
        .title = [] { return Tr::tr("Type"); },
        .width = 112,
        .hideOrder = 2,
        .look = CellLook::Types,
        .text = [](Row pull) { return commaList(pull.classes.types); },
        .toolTip =
            [](Row pull) {
                return linesOf(
                    {commaList(pull.classes.types), classSourceText(pull.classes.typeSource, pull.classes.contested)});
            },
        .firstOrder = Qt::AscendingOrder,
        .sortText = [](Row pull) { return firstOf(pull.classes.types); },
        .csv = {{u"type"_s, [](Row pull, Repo) { return commaList(pull.classes.types); }}},
    };
}

ColumnSpec authorColumn()
{
    return {
        .title = [] { return Tr::tr("Author"); },
        .width = 104,
        .hideOrder = 1,
        .text = [](Row pull) { return pull.author; },
        .toolTip = [](Row pull) { return pull.author; },
        .firstOrder = Qt::AscendingOrder,
        .sortText = [](Row pull) { return QStringView(pull.author); },
        .csv = {{u"author"_s, [](Row pull, Repo) { return pull.author; }}},
    };
}

ColumnSpec turnColumn()
{
    return {
        .title = [] { return Tr::tr("Turn"); },
        .width = 204,
        .hideOrder = 6,
        .look = CellLook::Turn,
        .text =
            [](Row pull) { return pull.state == PullState::Open ? turnReasonText(pull.turn) : pullStateText(pull); },
        .toolTip = [](Row pull) { return turnSentence(pull.turn); },
        .firstOrder = Qt::AscendingOrder,
        .sortFigure = [](Row pull) { return Figure(int(pull.turn.who) * Major + int(pull.turn.reason)); },
        .csv = {{u"turn"_s, [](Row pull, Repo) { return nameOf(pull.turn.who); }},
                {u"reason"_s, [](Row pull, Repo) { return nameOf(pull.turn.reason); }},
                {u"waits_on"_s, [](Row pull, Repo) { return commaList(pull.turn.logins + pull.turn.teams); }}},
    };
}

ColumnSpec waitingColumn()
{
    return {
        .title = [] { return Tr::tr("Waiting"); },
        .width = 66,
        .look = CellLook::Age,
        .text =
            [](Row pull) {
                return isWaiting(pull) ? shortSpan(pull.turn.since.secsTo(QDateTime::currentDateTimeUtc())) : QString();
            },
        .toolTip =
            [](Row pull) {
                const QString since = QLocale().toString(pull.turn.since.toLocalTime(), QLocale::ShortFormat);
                return isWaiting(pull) ? Tr::tr("Waiting since %1").arg(since) : QString();
            },
        .sortFigure =
            [](Row pull) { return isWaiting(pull) ? Figure(-pull.turn.since.toMSecsSinceEpoch()) : Figure(); },
        .csv = {{u"created"_s, [](Row pull, Repo) { return timeOrNothing(pull.createdAt); }},
                {u"updated"_s, [](Row pull, Repo) { return timeOrNothing(pull.updatedAt); }},
                {u"closed"_s, [](Row pull, Repo) { return timeOrNothing(pull.closedAt); }}},
    };
}

ColumnSpec templateColumn()
{
    return {
        .title = [] { return Tr::tr("Template"); },
        .icon = u"template"_s,
        .hideOrder = 5,
        .look = CellLook::Status,
        .text =
            [](Row pull) {
                return figureOrNothing(pull.errorRules.isEmpty() ? pull.warningRules.size() : pull.errorRules.size());
            },
        .mark = templateMark,
        .toolTip = describeTemplate,
        .sortFigure = [](Row pull) { return Figure(pull.errorRules.size() * Major + pull.warningRules.size()); },
        .csv = {{u"template_errors"_s, [](Row pull, Repo) { return commaList(pull.errorRules); }}},
    };
}

ColumnSpec threadsColumn()
{
    return {
        .title = [] { return Tr::tr("Threads"); },
        .icon = u"thread"_s,
        .hideOrder = 7,
        .needsDetails = true,
        .look = CellLook::Status,
        .text = [](Row pull) { return figureOrNothing(pull.openThreads); },
        .mark = threadsMark,
        .toolTip =
            [](Row pull) {
                return pull.totalThreads == 0
                           ? Tr::tr("No threads")
                           : Tr::tr("Open threads: %1 of %2").arg(pull.openThreads).arg(pull.totalThreads);
            },
        .sortFigure = [](Row pull) { return Figure(pull.openThreads * Major + pull.totalThreads); },
        .csv = {{u"open_threads"_s, [](Row pull, Repo) { return QString::number(pull.openThreads); }}},
    };
}

ColumnSpec ciColumn()
{
    return {
        .title = [] { return Tr::tr("CI"); },
        .icon = u"test"_s,
        .needsDetails = true,
        .look = CellLook::Status,
        .text = [](Row pull) { return figureOrNothing(pull.newFailures); },
        .mark = checksMark,
        .toolTip = describeCi,
        .sortFigure = [](Row pull) { return Figure(int(pull.ci) * Major + pull.newFailures); },
        .csv = {{u"ci"_s, [](Row pull, Repo) { return nameOf(pull.ci); }}},
    };
}

ColumnSpec benchmarksColumn()
{
    return {
        .title = [] { return Tr::tr("Benchmarks"); },
        .icon = u"benchmark"_s,
        .width = 42,
        .hideOrder = 4,
        .needsDetails = true,
        .look = CellLook::Status,
        .text = [](Row pull) { return figureOrNothing(pull.regressions > 0 ? pull.regressions : pull.improvements); },
        .mark = benchmarksMark,
        .toolTip = describeBenchmarks,
        .sortFigure =
            [](Row pull) { return Figure((pull.regressions * Major + pull.improvements) * 2 + (pull.benchmarks > 0)); },
    };
}

} // namespace

const ColumnSpec &specOf(ListColumn column)
{
    static const std::array columns{numberColumn(),  titleColumn(), categoryColumn(),  typeColumn(),
                                    authorColumn(),  turnColumn(),  waitingColumn(),   templateColumn(),
                                    threadsColumn(), ciColumn(),    benchmarksColumn()};
    static_assert(std::tuple_size_v<decltype(columns)> == ListColumnCount, "Describe every ListColumn, in order.");
    return columns.at(size_t(column));
}

QString cellDescription(const PullSummary &pull, ListColumn column)
{
    const ColumnSpec &spec = specOf(column);
    return spec.isUnknown(pull) ? Tr::tr("Not fetched yet") : spec.toolTip(pull);
}

StatusMark columnMark(const PullSummary &pull, ListColumn column)
{
    const ColumnSpec &spec = specOf(column);
    return spec.isUnknown(pull) ? StatusMark{.icon = u"unknown"_s, .quiet = true} : spec.mark(pull);
}

} // namespace prdesk
