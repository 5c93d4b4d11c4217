#include "results/logs/ctestlines.h"

#include <algorithm>

namespace prdesk {
namespace {

/// Takes `3.21 sec` off the end.
double consumeCtestSeconds(Bytes &text)
{
    if (!text.ends_with(" sec"))
        return 0;
    text.remove_suffix(4);
    size_t start = text.size();
    while (start > 0 && (isAsciiDigit(text[start - 1]) || text[start - 1] == '.'))
        --start;
    Bytes figure = text.substr(start);
    text = trimmed(text.substr(0, start));
    const auto whole = double(consumeInteger(figure).value_or(0));
    return consume(figure, ".") && figure.size() == 2 ? (whole * 100 + double(consumeInteger(figure).value_or(0))) / 100
                                                      : whole;
}

std::optional<TestStatus> statusOfCtestEnding(Bytes ending)
{
    if (consume(ending, "Passed"))
        return TestStatus::Passed;
    if (ending.starts_with("***Skipped") || ending.starts_with("***Not Run"))
        return TestStatus::Skipped;
    for (const Bytes failure : {"***Failed", "***Timeout", "***Exception", "***Bad", "Exit code "}) {
        if (holds(ending, failure))
            return TestStatus::Failed;
    }
    return std::nullopt;
}

} // namespace

std::optional<CtestOutcome> CtestOutcome::fromResultLine(Bytes line)
{
    const size_t hash = line.find('#');
    Bytes counter = trimmed(line.substr(0, hash));
    if (hash == Bytes::npos || !counter.ends_with("Test"))
        return std::nullopt;
    Bytes rest = trimmed(line.substr(hash + 1));
    const std::optional<qint64> id = consumeInteger(rest);
    if (!id || !consume(rest, ": "))
        return std::nullopt;

    CtestOutcome outcome{.seconds = consumeCtestSeconds(rest), .id = *id};
    // A name too long for its column has no dots after it.
    size_t nameEnd = rest.find(" ...");
    if (nameEnd == Bytes::npos)
        nameEnd = std::min({rest.find(" ."), rest.find("***"), rest.find("   Passed")});
    if (nameEnd == Bytes::npos)
        return std::nullopt;
    outcome.name = trimmed(rest.substr(0, nameEnd));
    while (nameEnd < rest.size() && (rest[nameEnd] == '.' || rest[nameEnd] == ' '))
        ++nameEnd;
    outcome.reason = rest.substr(nameEnd);
    const std::optional<TestStatus> status = statusOfCtestEnding(outcome.reason);
    if (!status || outcome.name.empty())
        return std::nullopt;
    outcome.status = *status;
    if (!consume(outcome.reason, "***"))
        outcome.reason = before(outcome.reason, "***");

    const std::optional<qint64> done = consumeInteger(counter);
    outcome.moreToCome = done && consume(counter, "/") && done < consumeInteger(counter);
    return outcome;
}

std::optional<CtestOutcome> CtestOutcome::fromListEntry(Bytes line)
{
    line = trimmed(line);
    if (!consumeInteger(line) || !consume(line, " - "))
        return std::nullopt;
    // Newer versions print the test's labels after the brackets.
    const size_t open = line.rfind(" (");
    if (open == Bytes::npos || open == 0 || !holds(line.substr(open), ")"))
        return std::nullopt;
    const Bytes reason = before(line.substr(open + 2), ")");
    const bool skipped = reason == "Skipped" || reason == "Disabled";
    return CtestOutcome{
        .name = line.substr(0, open), .status = skipped ? TestStatus::Skipped : TestStatus::Failed, .reason = reason};
}

std::optional<CtestOutcome> ctestStart(Bytes line)
{
    line = trimmed(line);
    if (!consume(line, "Start "))
        return std::nullopt;
    line = unindented(line);
    const std::optional<qint64> id = consumeInteger(line);
    return id && consume(line, ": ") ? std::optional(CtestOutcome{.name = line, .id = *id}) : std::nullopt;
}

} // namespace prdesk
