#pragma once

#include "domain/writes/api.h"

namespace prdesk {

struct RerunFailed
{
    static constexpr auto storedName = "rerun-failed";
    int number = 0;
    qint64 runId = 0;

    void fields(auto &&field)
    {
        field("number", number);
        field("runId", runId);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const RerunFailed &) const = default;
};

} // namespace prdesk
