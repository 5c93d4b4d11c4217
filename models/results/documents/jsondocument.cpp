#include "results/documents/jsondocument.h"

#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/core/readlimits.h"

#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

struct MendedJson
{
    QByteArray text;
    bool cutShort = false;
};

/// The length of the string at the front, with its quotes; more than there is if it never ends.
size_t jsonStringLength(Bytes text)
{
    size_t at = 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

/// Makes valid JSON of the first value: NaN and Infinity become null, and a document that was cut short ends after
/// its last whole element of a list.
MendedJson mendJson(Bytes text)
{
    constexpr size_t deepest = 200;
    QByteArray mended;
    std::string closers;
    qsizetype wholeSize = 0;
    std::string wholeClosers;
    while (!text.empty() && closers.size() < deepest) {
        const char c = text.front();
        const size_t length =
            c == '"' ? jsonStringLength(text) : std::max<size_t>(1, text.find_first_of("\"{}[],: \t\r\n"));
        const Bytes token = text.substr(0, length);
        text.remove_prefix(token.size());
        if (c != '"' && (holds(token, "N") || holds(token, "nan") || holds(token, "nf")))
            mended += "null";
        else if (!isAsciiSpace(c))
            mended.append(token.data(), qsizetype(token.size()));

        if (c == '{' || c == '[') {
            closers += c == '{' ? '}' : ']';
        } else if ((c == '}' || c == ']') && !closers.empty()) {
            closers.pop_back();
            if (closers.empty())
                return {mended, false};
            if (closers.back() == ']' || closers.size() == 1) {
                wholeSize = mended.size();
                wholeClosers.assign(closers.rbegin(), closers.rend());
            }
        }
    }
    return {mended.left(wholeSize) + wholeClosers.c_str(), true};
}

} // namespace

bool looksLikeJsonReport(Bytes head)
{
    Bytes start = trimmed(head);
    const bool list = consume(start, "[");
    start = trimmed(start);
    if (!consume(start, "{") || !trimmed(start).starts_with('"'))
        return false;
    if (list)
        return holds(head, "\"name\"") && holds(head, "\"value\"");
    constexpr std::array keys{"\"benchmarks\"", "\"testsuites\"", "\"machine_info\"", "\"num_cpus\"", "\"nvbench\""};
    return std::any_of(keys.begin(), keys.end(), [head](Bytes key) { return holds(head, key); });
}

Result<Report> readJsonReport(ByteStream &stream, ReadContext &context)
{
    const Bytes text = stream.peek(readlimits::jsonBytes + 1);
    if (qint64(text.size()) > readlimits::jsonBytes) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("The JSON is larger than %1 MiB, which is the limit. Split the report.")
                         .arg(readlimits::jsonBytes / readlimits::mebibyte)};
    }
    MendedJson mended = mendJson(text);
    QJsonParseError problem;
    QJsonDocument document = QJsonDocument::fromJson(mended.text, &problem);
    if (problem.error == QJsonParseError::IllegalUTF8String)
        document = QJsonDocument::fromJson(QString::fromUtf8(mended.text).toUtf8(), &problem);

    const QJsonValue root = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    for (const auto read :
         {readGtestJson, readPytestBenchmarkJson, readNvbenchJson, readGbenchJson, readCustomBenchmarkJson}) {
        if (std::optional<Report> report = read(root, context)) {
            report->partial |= mended.cutShort;
            return *report;
        }
    }
    if (mended.cutShort)
        return Error{Error::Kind::BadInput, Tr::tr("The JSON ends before its first result. Download it again.")};
    if (problem.error != QJsonParseError::NoError)
        return Error{Error::Kind::BadInput,
                     Tr::tr("The JSON is damaged (%1). Download it again.").arg(problem.errorString())};
    return Report{};
}

std::optional<double> jsonFigure(const QJsonValue &value)
{
    return value.isDouble() ? value.toDouble() : groupedNumber(value.toString());
}

} // namespace prdesk
