#pragma once

#include "domain/profile/logsettings.h"
#include "results/core/cueset.h"

#include <QHash>

namespace prdesk {

/// What the readers of one input share, through all the members of an archive.
class ReadContext
{
public:
    explicit ReadContext(const LogSettings &settings) : m_settings(settings) {}

    const LogSettings &settings() const { return m_settings; }
    Cues cuesOf(const QRegularExpression &pattern);

    /// Says that a limit has cost results, which makes the report partial.
    void noteCut(const QString &what);
    void noteTooManyResults();
    /// Only the first is named.
    void noteLostBenchmark(const QString &name);
    void addCutsTo(Report &report) const;

private:
    const LogSettings &m_settings;
    QHash<QString, Cues> m_cues;
    QStringList m_cuts;
    bool m_lostBenchmark = false;
};

} // namespace prdesk
