#include "domain/writes/runs.h"

#include "domain/tr.h"

namespace prdesk {

QString RerunFailed::description() const
{
    return Tr::tr("Re-run failed jobs of #%1").arg(number);
}

Result<WritePlan> RerunFailed::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const QString path = u"/actions/runs/%1"_s.arg(runId);
    const Result<QJsonValue> run = github.get(path);
    PRDESK_TRY(run);
    const QStringList attempt{QString::number((*run)[u"run_attempt"].toInt())};
    if (earlier && *earlier != attempt)
        return WritePlan{};
    return WritePlan{github.request("POST", path + u"/rerun-failed-jobs"_s), attempt};
}

} // namespace prdesk
