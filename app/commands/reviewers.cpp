#include "command.h"
#include "commands/pullargument.h"
#include "domain/json.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/maintain/steps.h"
#include "store/files.h"
#include "workflows/maintain/steps.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace prdesk {

namespace {

constexpr qint64 mostHistoryBytes = 256 << 20;
constexpr qsizetype reviewersForEachRow = 5;

QJsonObject reviewerJson(const ReviewerSuggestion &one)
{
    return {{u"login"_s, one.login}, {u"score"_s, std::round(one.score * 1e4) / 1e4}, {u"why"_s, one.why}};
}

Result<QList<ReviewedChange>> readReviewedChanges(const QString &path)
{
    const Result<QByteArray> bytes =
        path == u"-" ? readWholeInput(mostHistoryBytes) : readWholeFile(path, mostHistoryBytes);
    PRDESK_TRY(bytes);
    QList<ReviewedChange> changes;
    int lineNumber = 0;
    for (const QString &line : decodeText(*bytes).split(u'\n')) {
        ++lineNumber;
        if (line.trimmed().isEmpty())
            continue;
        const QJsonDocument row = QJsonDocument::fromJson(line.toUtf8());
        if (!row[u"number"].isDouble())
            return Error{
                Error::Kind::BadInput,
                Tr::tr("Line %1 of %2 is not a JSON object with a “number”.").arg(QString::number(lineNumber), path)};
        const auto texts = [&row](QStringView key) { return row[key].toVariant().toStringList(); };
        changes.append({row[u"number"].toInt(), QDateTime::fromString(row[u"merged"].toString(), Qt::ISODate),
                        row[u"title"].toString(), row[u"author"].toString(), texts(u"files"), texts(u"reviewers")});
    }
    return changes;
}

Result<ExitCode> suggestReviewersFromFiles(Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    if (!options.isSet(u"history"_s) || !options.isSet(u"input"_s) || !invocation.arguments().isEmpty()
        || options.isSet(u"add"_s) || options.isSet(u"remove"_s))
        return Error{Error::Kind::BadInput, Tr::tr("Give both --history and --input, and no pull request.")};
    const Result<QList<ReviewedChange>> past = readReviewedChanges(options.value(u"history"_s));
    PRDESK_TRY(past);
    const Result<QList<ReviewedChange>> input = readReviewedChanges(options.value(u"input"_s));
    PRDESK_TRY(input);

    const ReviewHistory history(*past);
    QJsonArray json;
    QList<QStringList> rows;
    for (const ReviewedChange &change : *input) {
        PRDESK_TRY(invocation.task().proceed());
        const QList<ReviewerSuggestion> found = history.suggest(change, reviewersForEachRow);
        json << QJsonObject{{u"number"_s, change.number}, {u"reviewers"_s, jsonArrayOf(found, reviewerJson)}};
        for (const ReviewerSuggestion &one : found)
            rows << QStringList{QString::number(change.number), one.login, one.why};
    }
    if (invocation.wantsJson())
        invocation.printJson(json);
    else
        invocation.printTable({u"#"_s, Tr::tr("Reviewer"), Tr::tr("Why")}, rows);
    return ExitCode::Success;
}

Result<void> changeReviewers(Workspace &workspace, const PullRequest &pull, const QStringList &add,
                             const QStringList &remove, const Task &task)
{
    if (const QString why = whyNotChangeReviewers(pull, workspace.repository()); !why.isEmpty())
        return Error{Error::Kind::Forbidden, why};
    if (add.contains(pull.author, Qt::CaseInsensitive))
        return Error{Error::Kind::BadInput,
                     Tr::tr("%1 is the author, and cannot be asked to review.").arg(pull.author)};
    if (!add.isEmpty())
        PRDESK_TRY(sendAndWait(workspace, RequestReviewers{pull.number, add}, task));
    return remove.isEmpty() ? Result<void>() : sendAndWait(workspace, RemoveReviewers{pull.number, remove}, task);
}

Result<ExitCode> runReviewers(Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    if (options.isSet(u"history"_s) || options.isSet(u"input"_s))
        return suggestReviewersFromFiles(invocation);
    const Result<int> number = pullArgument(invocation, u"reviewers"_s);
    PRDESK_TRY(number);
    const Result<QStringList> add = reviewerNames(options.values(u"add"_s));
    PRDESK_TRY(add);
    const Result<QStringList> remove = reviewerNames(options.values(u"remove"_s));
    PRDESK_TRY(remove);
    for (const QString &name : *add) {
        if (remove->contains(name, Qt::CaseInsensitive))
            return Error{Error::Kind::BadInput, Tr::tr("%1 is both to be added and to be removed.").arg(name)};
    }
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;

    Result<PullDetail> detail = freshDetail(workspace, *number, invocation.task());
    if (detail && !(*add + *remove).isEmpty()) {
        PRDESK_TRY(changeReviewers(workspace, detail->pull, *add, *remove, invocation.task()));
        detail = loadDetail(workspace, *number);
    }
    PRDESK_TRY(detail);
    const Result<QList<SummaryPtr>> all = loadSummaries(workspace, Which::All, invocation.task());
    PRDESK_TRY(all);
    const QList<ReviewerSuggestion> suggested = findReviewers(workspace, *detail, *all, invocation.task());

    QStringList requested;
    QList<QStringList> rows;
    for (const ReviewRequest &request : std::as_const(detail->pull.requests)) {
        requested << request.name;
        rows << QStringList{request.name, Tr::tr("already asked")};
    }
    for (const ReviewerSuggestion &one : suggested)
        rows << QStringList{one.login, one.why};
    if (invocation.wantsJson())
        invocation.printJson(QJsonObject{{u"requested"_s, QJsonArray::fromStringList(requested)},
                                         {u"suggested"_s, jsonArrayOf(suggested, reviewerJson)}});
    else if (rows.isEmpty())
        invocation.warn(
            Tr::tr("Nobody is asked, and the cache holds no approvals to go by. “prdesk sync --all” fetches them."));
    else
        invocation.printTable({Tr::tr("Reviewer"), Tr::tr("Why")}, rows);
    return ExitCode::Success;
}

Command reviewersCommand()
{
    return {.name = u"reviewers"_s,
            .order = 113,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Suggest reviewers, ask them, or stop asking them."),
            .options = {{u"add"_s, Tr::tr("A person or ORG/SLUG to ask."), u"LOGIN"_s},
                        {u"remove"_s, Tr::tr("A person or ORG/SLUG to stop asking."), u"LOGIN"_s},
                        {u"history"_s, Tr::tr("Past approvals as JSON Lines, in place of a repository."), u"FILE"_s},
                        {u"input"_s, Tr::tr("With --history, the pull requests to suggest for."), u"FILE"_s}},
            .run = runReviewers};
}

const CommandRegistration reviewersRegistration(reviewersCommand);

} // namespace

} // namespace prdesk
