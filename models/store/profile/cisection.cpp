#include "domain/tr.h"
#include "store/profile/sections.h"

namespace prdesk {

namespace {

constexpr auto ciAnyCase = QRegularExpression::CaseInsensitiveOption;
constexpr int ciLargest = 1'000'000;

int ciCount(const ProfileTable &table, const char *key, int fallback)
{
    return static_cast<int>(table.number(key, fallback, 1, ciLargest));
}

qint64 ciBytes(const ProfileTable &table, const char *key, double fallbackMegabytes)
{
    return static_cast<qint64>(table.number(key, fallbackMegabytes, 0, ciLargest) * 1024 * 1024);
}

QList<QRegularExpression> operatorPatterns(const ProfileTable &table, const char *key)
{
    const QList<QRegularExpression> patterns = table.patterns(key);
    for (const QRegularExpression &pattern : patterns) {
        if (!pattern.pattern().contains(u"<op>"))
            table.reject(key, Tr::tr("Each pattern must capture the operator, as in (?<op>\\w+)."));
    }
    return patterns;
}

void readOperatorSettings(const ProfileTable &table, CiSettings &settings)
{
    settings.operatorPaths = operatorPatterns(table, "operator_paths");
    settings.operatorTests = operatorPatterns(table, "operator_tests");
    settings.operatorBenchmarks = operatorPatterns(table, "operator_benchmarks");
    for (const auto &[alias, name] : table.pairs("operator_aliases"))
        settings.operatorAliases.insert(alias, name);
    for (const auto &[group, members] : table.pairs("operator_groups"))
        settings.operatorGroups.insert(group, members.simplified().split(u' ', Qt::SkipEmptyParts));
}

} // namespace

CiSettings readCiSettings(const ProfileTable &table)
{
    CiSettings settings;
    settings.benchmarkBandPct = table.number("benchmark_band_pct", settings.benchmarkBandPct, 0, ciLargest);
    settings.baselineDays = ciCount(table, "baseline_days", settings.baselineDays);
    settings.historyRuns = ciCount(table, "history_runs", settings.historyRuns);
    settings.widespreadPulls = ciCount(table, "widespread_pulls", settings.widespreadPulls);
    settings.widespreadDays = ciCount(table, "widespread_days", settings.widespreadDays);
    settings.recentDays = ciCount(table, "recent_days", settings.recentDays);

    settings.maxLogBytes = ciBytes(table, "max_log_mb", 4096);
    settings.maxArtifactBytes = ciBytes(table, "max_artifact_mb", 512);
    settings.smallArtifactBytes = ciBytes(table, "small_artifact_mb", 10);
    settings.keptLogBytes = ciBytes(table, "kept_logs_mb", 2048);
    settings.resultArtifacts = table.patterns("result_artifacts", ciAnyCase);

    settings.countedChecks = table.patterns("counted_checks", ciAnyCase);
    settings.ignoredChecks = table.patterns("ignored_checks", ciAnyCase);
    for (const ProfileTable &expected : table.tables("expected_checks")) {
        settings.expectedChecks.append({expected.text("name"), expected.pattern("checks", ciAnyCase)});
        if (settings.expectedChecks.last().name.isEmpty() || !expected.has("checks"))
            expected.reject("name", Tr::tr("An expected check needs a name, and a pattern in “checks”."));
    }
    settings.approvalChecks = table.patterns("approval_checks", ciAnyCase);
    settings.likelyApprovalChecks = table.patterns("likely_approval_checks", ciAnyCase);
    settings.templateChecks = table.patterns("template_checks", ciAnyCase);
    settings.benchmarkChecks = table.patterns("benchmark_checks", ciAnyCase);
    settings.shardMarks = table.patterns("shard_marks", ciAnyCase);
    for (const ProfileTable &backend : table.tables("backends")) {
        settings.backends.append({backend.text("name"), backend.pattern("checks", ciAnyCase),
                                  backend.pattern("places", ciAnyCase), backend.pattern("tests", ciAnyCase),
                                  backend.flag("host")});
        if (settings.backends.last().name.isEmpty())
            backend.reject("name", Tr::tr("A backend needs a name."));
    }

    readOperatorSettings(table, settings);
    for (const ProfileTable &command : table.tables("test_commands"))
        settings.testCommands.append({command.pattern("tests"), command.text("command")});
    return settings;
}

} // namespace prdesk
