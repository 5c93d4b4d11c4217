#include "workflows/judging.h"

#include "domain/tr.h"
#include "domain/version.h"
#include "rules/judge.h"
#include "store/codec.h"
#include "store/formats/userformat.h"
#include "store/pullstore.h"
#include "workflows/marks.h"
#include "workflows/workspace.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace prdesk {

namespace {

Standards standardsOf(Workspace &workspace)
{
    return {workspace.profile(), workspace.templates(), workspace.repository(), workspace.scope(),
            QDateTime::currentDateTimeUtc()};
}

Result<std::optional<Classes>> classesOfOriginal(Workspace &workspace, const TemplateBook &templates, int number)
{
    const Result<std::optional<PullRequest>> original =
        number > 0 ? PullStore(workspace.cache()).find(number) : std::optional<PullRequest>();
    PRDESK_TRY(original);
    if (!*original)
        return std::optional<Classes>();
    const Result<PullMarks> marks = loadMarks(workspace, number);
    PRDESK_TRY(marks);
    return std::optional(templates.classify(**original, marks->assignment, {}));
}

Result<void> storeOneSummary(Workspace &workspace, SummaryStore &summaries, const PullRequest &pull)
{
    const Result<PullDetail> detail = judgePull(workspace, pull, FindingsDepth::Verdicts);
    PRDESK_TRY(detail);
    const Standards standards = standardsOf(workspace);
    const auto ownsIt = [](ClassSource source) {
        return source != ClassSource::None && source != ClassSource::CherryPick;
    };
    const Classes &classes = detail->summary.classes;
    const int original =
        ownsIt(classes.categorySource) && ownsIt(classes.typeSource) ? 0 : standards.templates.cherryPickOf(pull);
    return summaries.put(detail->summary, expiryOf(*detail, standards), original);
}

Result<void> storeWithCherryPicks(Workspace &workspace, SummaryStore &summaries, const PullRequest &pull)
{
    PRDESK_TRY(storeOneSummary(workspace, summaries, pull));
    const Result<QList<int>> picks = summaries.cherryPicksOf(pull.number);
    PRDESK_TRY(picks);
    for (const int number : *picks) {
        const Result<std::optional<PullRequest>> pick = PullStore(workspace.cache()).find(number);
        PRDESK_TRY(pick);
        if (*pick)
            PRDESK_TRY(storeOneSummary(workspace, summaries, **pick));
    }
    return {};
}

} // namespace

SummaryStore summariesOf(Workspace &workspace)
{
    const Repository repository = workspace.repository();
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QByteArray &part : {modelsDigest(), workspace.profile().digest, workspace.templates().digest(),
                                   repository.knownTeams.join(u' ').toUtf8(), repository.viewer.toUtf8(),
                                   nameOf(repository.permission).toUtf8()})
        hash.addData(part + '\n');
    return {workspace.cache(), qFromLittleEndian<qint64>(hash.result().constData())};
}

Result<PullDetail> judgePull(Workspace &workspace, const PullRequest &pull, FindingsDepth depth)
{
    const Standards standards = standardsOf(workspace);
    Result<PullMarks> marks = loadMarks(workspace, pull.number);
    PRDESK_TRY(marks);
    Result<CiFindings> findings = gatherFindings(workspace, pull, depth);
    PRDESK_TRY(findings);
    const Result<std::optional<Classes>> original =
        classesOfOriginal(workspace, standards.templates, standards.templates.cherryPickOf(pull));
    PRDESK_TRY(original);

    PullDetail detail{.pull = pull, .marks = std::move(*marks), .findings = std::move(*findings)};
    judge(detail, *original, standards);
    return detail;
}

Result<Classes> classesWith(Workspace &workspace, const PullRequest &pull, const Assignment &assignment)
{
    const TemplateBook templates = workspace.templates();
    const Result<std::optional<Classes>> original =
        classesOfOriginal(workspace, templates, templates.cherryPickOf(pull));
    PRDESK_TRY(original);
    return templates.classify(pull, assignment, *original);
}

Result<void> storeSummary(Workspace &workspace, const PullRequest &pull)
{
    SummaryStore summaries = summariesOf(workspace);
    PRDESK_TRY(summaries.expire({pull.number}));
    return storeWithCherryPicks(workspace, summaries, pull);
}

Result<void> refreshSummary(Workspace &workspace, int number)
{
    const Result<std::optional<PullRequest>> pull = PullStore(workspace.cache()).find(number);
    PRDESK_TRY(pull);
    SummaryStore summaries = summariesOf(workspace);
    return *pull ? storeWithCherryPicks(workspace, summaries, **pull) : Result<void>();
}

} // namespace prdesk
