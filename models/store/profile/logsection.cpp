#include "domain/names.h"
#include "domain/tr.h"
#include "store/profile/sections.h"

namespace prdesk {
namespace {

template<typename Enum>
Enum logWordMeaning(const ProfileTable &table, const char *key, const QString &name)
{
    const std::optional<Enum> meaning = enumNamed<Enum>(name);
    if (!meaning)
        table.reject(key, Tr::tr("“%1” is not one of: %2.").arg(name, namesOf(Enum{}).join(u", ")));
    return meaning.value_or(Enum{});
}

/// Our own names always count; the table adds the words that the log prints.
template<typename Enum>
QHash<QString, Enum> logWords(const ProfileTable &table, const char *key)
{
    QHash<QString, Enum> words;
    for (const QString &name : namesOf(Enum{}))
        words.insert(name, logWordMeaning<Enum>(table, key, name));
    for (const auto &[word, name] : table.pairs(key))
        words.insert(word.toLower(), logWordMeaning<Enum>(table, key, name));
    return words;
}

bool hasLogGroup(const QStringList &patterns, const QString &group)
{
    return !patterns.isEmpty() && patterns.filter(u'<' + group + u'>').size() == patterns.size();
}

void requireLogGroup(const ProfileTable &table, const char *key, const QString &group)
{
    if (!hasLogGroup(table.texts(key), group))
        table.reject(key, Tr::tr("“%1” needs a pattern with the group (?<%2>…).").arg(QString::fromUtf8(key), group));
}

HouseTestFormat readHouseTest(const ProfileTable &table)
{
    HouseTestFormat format{.format = table.text("format", u"house-tests"_s),
                           .starts = table.patterns("start"),
                           .headings = table.patterns("heading"),
                           .lines = table.patterns("line"),
                           .outputs = table.patterns("output"),
                           .lists = table.patterns("list"),
                           .items = table.patterns("item"),
                           .summaries = table.patterns("summary"),
                           .statuses = logWords<TestStatus>(table, "statuses"),
                           .retries = table.flag("retries", true),
                           .wraps = table.flag("wraps"),
                           .modules = table.flag("modules")};
    if (format.headings.isEmpty())
        requireLogGroup(table, "line", u"name"_s);
    if (!format.lists.isEmpty())
        requireLogGroup(table, "item", u"name"_s);
    if (table.has("status"))
        format.status = logWordMeaning<TestStatus>(table, "status", table.text("status"));
    else
        requireLogGroup(table, "line", u"status"_s);
    return format;
}

CauseFormat readCauseFormat(const ProfileTable &table)
{
    return {.kind = logWordMeaning<Cause::Kind>(table, "kind", table.text("kind", u"other"_s)),
            .rank = int(table.number("rank", 50, 1, 100)),
            .takesLast = table.flag("last"),
            .proves = table.flag("proves"),
            .guess = table.flag("guess"),
            .lines = table.patterns("line")};
}

HouseBenchmarkFormat readHouseBenchmark(const ProfileTable &table)
{
    HouseBenchmarkFormat format{.format = table.text("format", u"house-benchmarks"_s),
                                .metric = table.text("metric", u"time"_s),
                                .unit = table.text("unit"),
                                .higherIsBetter = table.flag("higher_is_better"),
                                .headings = table.patterns("heading"),
                                .line = table.pattern("line"),
                                .regressions = table.patterns("regressed"),
                                .grades = logWords<BenchmarkVerdict>(table, "grades")};
    format.namesakes =
        logWordMeaning<HouseBenchmarkFormat::Namesakes>(table, "namesakes", table.text("namesakes", u"last"_s));
    if (table.has("each"))
        format.each = table.pattern("each");
    if (table.has("grade"))
        format.grade = logWordMeaning<BenchmarkVerdict>(table, "grade", table.text("grade"));
    if (format.headings.isEmpty())
        requireLogGroup(table, format.each ? "each" : "line", u"name"_s);
    return format;
}

GateFormat readGateFormat(const ProfileTable &table)
{
    return {.kind = logWordMeaning<Gate::Kind>(table, "kind", table.text("kind")),
            .headings = table.patterns("heading"),
            .passed = table.patterns("passed"),
            .failed = table.patterns("failed"),
            .waived = table.patterns("waived"),
            .reasons = table.patterns("reason"),
            .demands = table.patterns("demand"),
            .approvers = table.patterns("approvers")};
}

} // namespace

LogSettings readLogSettings(const ProfileTable &table)
{
    LogSettings settings{.failureFacts = table.patterns("failure_facts"),
                         .failedBanners = table.patterns("failed_banners"),
                         .recoveredBanners = table.patterns("recovered_banners"),
                         .testNames = table.patterns("test_names"),
                         .stepFailures = table.patterns("step_failures"),
                         .afterwords = table.patterns("afterwords"),
                         .epilogues = table.patterns("epilogues"),
                         .failureSigns = table.patterns("failure_signs"),
                         .bypasses = table.patterns("bypasses")};
    for (const ProfileTable &entry : table.tables("causes"))
        settings.causes << readCauseFormat(entry);
    settings.causes.append({.kind = Cause::Kind::Build, .rank = 70, .lines = table.patterns("build_errors")});
    settings.causes.append({.kind = Cause::Kind::Build,
                            .rank = 10,
                            .proves = true,
                            .guess = true,
                            .lines = table.patterns("build_stops")});
    // That a build stops says nothing new.
    settings.afterwords += settings.causes.last().lines;
    for (const ProfileTable &entry : table.tables("tests"))
        settings.tests << readHouseTest(entry);
    for (const ProfileTable &entry : table.tables("benchmarks"))
        settings.benchmarks << readHouseBenchmark(entry);
    for (const ProfileTable &entry : table.tables("gates"))
        settings.gates << readGateFormat(entry);
    return settings;
}

} // namespace prdesk
