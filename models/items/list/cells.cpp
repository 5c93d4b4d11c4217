#include "items/list/cells.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/review/turns.h"

namespace prdesk {
namespace {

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

} // namespace

QString columnTitle(ListColumn column)
{
    return QStringList{Tr::tr("Number"),  Tr::tr("Title"), Tr::tr("Category"),  Tr::tr("Type"),
                       Tr::tr("Author"),  Tr::tr("Turn"),  Tr::tr("Waiting"),   Tr::tr("Template"),
                       Tr::tr("Threads"), Tr::tr("CI"),    Tr::tr("Benchmarks")}
        .at(int(column));
}

QString cellText(const PullSummary &pull, ListColumn column)
{
    switch (column) {
    case ListColumn::Number:
        return QString::number(pull.number);
    case ListColumn::Title:
        return pull.title;
    case ListColumn::Category:
        return pull.classes.categories.join(u", "_s);
    case ListColumn::Type:
        return pull.classes.types.join(u", "_s);
    case ListColumn::Author:
        return pull.author;
    case ListColumn::Turn:
        return pull.state == PullState::Open ? turnReasonText(pull.turn) : pullStateText(pull);
    case ListColumn::Waiting:
        return isWaiting(pull) ? shortSpan(pull.turn.since.secsTo(QDateTime::currentDateTimeUtc())) : QString();
    case ListColumn::Template:
        return figureOrNothing(pull.errorRules.isEmpty() ? pull.warningRules.size() : pull.errorRules.size());
    case ListColumn::Threads:
        return figureOrNothing(pull.openThreads);
    case ListColumn::Ci:
        return figureOrNothing(pull.newFailures);
    case ListColumn::Benchmarks:
        return figureOrNothing(pull.regressions > 0 ? pull.regressions : pull.improvements);
    }
    return {};
}

QString cellDescription(const PullSummary &pull, ListColumn column)
{
    if (pull.listedOnly && column >= ListColumn::Threads)
        return Tr::tr("Not fetched yet");
    switch (column) {
    case ListColumn::Number:
        return linesOf({u"#%1 · %2"_s.arg(cellText(pull, column), pullStateText(pull)),
                        pull.unread ? Tr::tr("Unread") : QString(), pull.snoozed ? Tr::tr("Snoozed") : QString()});
    case ListColumn::Title:
        return linesOf({pull.title, pull.labels.join(u", "_s)});
    case ListColumn::Category:
        return linesOf({cellText(pull, column), classSourceText(pull.classes.categorySource, pull.classes.contested)});
    case ListColumn::Type:
        return linesOf({cellText(pull, column), classSourceText(pull.classes.typeSource, pull.classes.contested)});
    case ListColumn::Author:
        return pull.author;
    case ListColumn::Turn:
        return turnSentence(pull.turn);
    case ListColumn::Waiting:
        return isWaiting(pull) ? Tr::tr("Waiting since %1")
                                     .arg(QLocale().toString(pull.turn.since.toLocalTime(), QLocale::ShortFormat))
                               : QString();
    case ListColumn::Template:
        return describeTemplate(pull);
    case ListColumn::Threads:
        return pull.totalThreads == 0 ? Tr::tr("No threads")
                                      : Tr::tr("Open threads: %1 of %2").arg(pull.openThreads).arg(pull.totalThreads);
    case ListColumn::Ci:
        return describeCi(pull);
    case ListColumn::Benchmarks:
        return describeBenchmarks(pull);
    }
    return {};
}

QString pullStateText(const PullSummary &pull)
{
    if (pull.state == PullState::Open)
        return pull.draft ? Tr::tr("Draft") : Tr::tr("Open", "state of a pull request");
    return pull.state == PullState::Merged ? Tr::tr("Merged") : Tr::tr("Closed");
}

QString classSourceText(ClassSource source, bool contested)
{
    switch (source) {
    case ClassSource::Assigned:
        return contested ? Tr::tr("Assigned by you, but the author has since declared something else.")
                         : Tr::tr("Assigned by you.");
    case ClassSource::Body:
        return Tr::tr("Declared in the description.");
    case ClassSource::Labels:
        return Tr::tr("Taken from its labels.");
    case ClassSource::CherryPick:
        return Tr::tr("Taken from the pull request that it cherry-picks.");
    default:
        break;
    }
    return Tr::tr("Unclassified");
}

} // namespace prdesk
