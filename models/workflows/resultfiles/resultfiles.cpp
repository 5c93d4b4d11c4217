#include "workflows/resultfiles/resultfiles.h"

#include "domain/tr.h"
#include "results/core/archivereader.h"
#include "results/readresults.h"
#include "rules/ci/comparison.h"
#include "rules/ci/operators.h"

#include <QFile>
#include <QFileInfo>

namespace prdesk {
namespace {

Result<Report> readPathOrInput(const QString &path, const LogSettings &settings, const Task &task)
{
    if (path != u"-")
        return readResultFile(path, settings, task);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{Error::Kind::BadInput, Tr::tr("Cannot read the standard input: %1.").arg(input.errorString())};
    return readResults(input, settings, task);
}

bool holdsSeveralFiles(const QString &path)
{
    // A pipe cannot be read twice.
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    QByteArray piece;
    ByteStream stream([&] { return bytesOf(piece = file.read(qint64(64) * 1024)); });
    if (!looksLikeArchive(stream.peek(512)))
        return false;
    ArchiveReader archive(stream);
    return archive.nextMember() && !archive.isOneCompressedFile();
}

} // namespace

Result<ResultFile> openResultFile(const QString &path, const Profile &profile, const Task &task)
{
    Result<Report> report = readPathOrInput(path, profile.logs, task);
    if (!report)
        return report.error();
    if (report->format.isEmpty()) {
        const QFileInfo info(path);
        return Error{
            Error::Kind::BadInput,
            (info.isFile() && info.size() == 0
                 ? Tr::tr("“%1” is empty. Check that the job wrote it.")
                 : Tr::tr(
                     "“%1” holds no results in a known format. Give a job log, a test report, benchmark output or an archive of them."))
                .arg(path)};
    }
    const bool isText = !holdsSeveralFiles(path);
    if (!isText) {
        // A line of some member would only mislead.
        for (TestResult &test : report->tests)
            test.line = 0;
        for (Gate &gate : report->gates)
            gate.line = 0;
        for (Gap &gap : report->account.gaps)
            gap.line = 0;
        if (report->account.cause)
            report->account.cause->line = 0;
    }
    ResultFile file{
        .path = path, .isText = isText, .report = *report, .tests = describeTests(report->tests, profile.ci)};
    for (const BenchmarkResult &benchmark : report->benchmarks)
        file.benchmarks << compareBenchmark(benchmark, nullptr, {}, profile.ci.benchmarkBandPct);
    return file;
}

Result<QList<Comparison>> compareResultFiles(const ResultFile &base, const ResultFile &head, const Profile &profile)
{
    for (const ResultFile *file : {&base, &head}) {
        if (file->benchmarks.isEmpty())
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” holds no benchmarks. Give two files of benchmark results.").arg(file->path)};
    }
    return compareReports(base.report, head.report, profile.ci.benchmarkBandPct);
}

} // namespace prdesk
