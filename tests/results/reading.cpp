#include "results/reading.h"

#include "domain/names.h"
#include "results/merge.h"
#include "rules/ci/jobresults.h"
#include "support/paths.h"
#include "support/profiles.h"

#include <QBuffer>
#include <QDebug>

#include <algorithm>

namespace prdesk {
namespace {

class PiecewiseBuffer : public QBuffer
{
public:
    explicit PiecewiseBuffer(std::vector<int> sizes) : m_sizes(std::move(sizes)) {}

protected:
    qint64 readData(char *data, qint64 size) override
    {
        return QBuffer::readData(
            data,
            std::min<qint64>(
                size,
                m_sizes[std::exchange(m_next, m_next + 1 < m_sizes.size() ? m_next + 1 : size_t(m_sizes.size() > 1))]));
    }

private:
    std::vector<int> m_sizes;
    size_t m_next = 0;
};

} // namespace

QByteArray resultFixture(const QString &name)
{
    return readFile(testPath(u"fixtures/results/"_s + name));
}

Result<Report> readResultPieces(const QByteArray &bytes, const std::vector<int> &sizes)
{
    PiecewiseBuffer buffer(sizes);
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return readResults(buffer, paddleProfile().logs);
}

Result<Report> readResultBytes(const QByteArray &bytes)
{
    return readResultPieces(bytes, {1 << 20});
}

QString outlineOf(const Result<Report> &report)
{
    if (!report)
        return report.error().message;
    QStringList parts;
    for (const TestResult &test : report->tests)
        parts << (isUnnamed(test) ? u"?"_s : testTitle(test)) + u'=' + nameOf(test.status);
    for (const BenchmarkResult &benchmark : report->benchmarks) {
        const QString value = benchmark.value ? QString::number(*benchmark.value, 'g', 10) : u"none"_s;
        parts << (benchmark.name + u'=' + value + u' ' + benchmark.unit).trimmed();
    }
    for (const Gate &gate : report->gates)
        parts << nameOf(gate.kind) + (gate.passed ? u"=passed"_s : u"=failed"_s);
    if (report->partial)
        parts << u"partial"_s;
    if (report->bypassed)
        parts << u"bypassed"_s;
    return parts.join(u"; ");
}

QString dumpOf(const Result<Report> &report)
{
    QString dump = outlineOf(report);
    if (!report)
        return dump;
    QDebug out(&dump);
    out << report->format;
    for (const TestResult &test : report->tests) {
        out << test.seconds << test.line << test.message << test.excerpt << test.failedCases << test.operatorName
            << test.place << test.mismatch.value_or(Mismatch{}).maxAbsDiff.value_or(-1);
    }
    for (const BenchmarkResult &benchmark : report->benchmarks)
        out << benchmark.metric << benchmark.samples << benchmark.base.value_or(-1) << benchmark.changePct.value_or(-1);
    for (const Gate &gate : report->gates)
        out << gate.detail << gate.approvers << gate.line;
    for (const FailedStep &step : report->account.steps)
        out << nameOf(step.explanation) << step.cause.value_or(Cause{}).text << step.causeLines;
    for (const Gap &gap : report->account.gaps)
        out << nameOf(gap.kind) << gap.line << gap.text;
    return dump;
}

} // namespace prdesk
