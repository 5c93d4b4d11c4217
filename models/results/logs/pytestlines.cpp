#include "results/logs/pytestlines.h"

#include <algorithm>

namespace prdesk {

std::optional<TestStatus> consumePytestWord(Bytes &text)
{
    static constexpr std::pair<Bytes, TestStatus> words[] = {
        {"PASSED", TestStatus::Passed}, {"FAILED", TestStatus::Failed},
        {"ERROR", TestStatus::Failed},  {"SKIPPED", TestStatus::Skipped},
        {"XFAIL", TestStatus::Skipped}, {"XPASS", TestStatus::Passed},
        {"RERUN", TestStatus::Flaky},   {"('RERUN', {'yellow': True})", TestStatus::Flaky},
    };
    for (const auto &[word, status] : words) {
        if (text.starts_with(word) && (text.size() == word.size() || text[word.size()] == ' ')) {
            text = trimmed(text.substr(word.size()));
            if (text.starts_with('[') && before(text, " ").ends_with("s]"))
                text = trimmed(after(text, "s]"));
            return status;
        }
    }
    return std::nullopt;
}

Bytes consumeNodeId(Bytes &text)
{
    Bytes id = before(text, " ");
    if (!holds(id, "::") && !id.ends_with(".py"))
        return {};
    if (holds(id, "[")) {
        // The parameters end at the first bracket that balances them, or failing that at the first of all.
        const auto isBalanced = [text](size_t end) {
            const Bytes head = text.substr(0, end + 1);
            return std::count(head.begin(), head.end(), '[') <= std::count(head.begin(), head.end(), ']');
        };
        const size_t first = text.find("] ");
        size_t end = first;
        for (int tries = 0; end != Bytes::npos && !isBalanced(end); ++tries)
            end = tries < 20 ? text.find("] ", end + 1) : Bytes::npos;
        if (end == Bytes::npos && !(text.ends_with(']') && isBalanced(text.size() - 1)))
            end = first;
        if (end != Bytes::npos || holds(text, "]") || !holds(id, "::"))
            id = text.substr(0, std::min(end, text.size() - 1) + 1);
    }
    text = trimmed(text.substr(id.size()));
    return id;
}

Bytes consumeFailedSubtest(Bytes &text)
{
    const size_t colons = text.find(".py::");
    if (colons == Bytes::npos || !holds(text.substr(0, colons), "SUBFAIL"))
        return {};
    text.remove_prefix(text.rfind(' ', colons) + 1);
    return consumeNodeId(text);
}

Bytes ruledTitle(Bytes text, char rule)
{
    if (!text.starts_with(rule) || !text.ends_with(rule))
        return {};
    const size_t first = text.find_first_not_of(rule);
    if (first == Bytes::npos || text[first] != ' ')
        return {};
    return trimmed(text.substr(first, text.find_last_not_of(rule) - first + 1));
}

std::string sectionTitleOf(Bytes id)
{
    std::string title(holds(id, "::") ? after(id, "::") : id);
    for (size_t at = title.find("::"); at < title.find('['); at = title.find("::"))
        title.replace(at, 2, ".");
    return title;
}

Bytes testOfSectionTitle(Bytes title)
{
    if (consume(title, "ERROR collecting ") || consume(title, "[doctest] "))
        return title;
    for (const Bytes stage : {"ERROR at setup of ", "ERROR at teardown of "})
        consume(title, stage);
    const size_t space = title.find(' ');
    if (space == Bytes::npos || title.find('[') < space)
        return title;
    return title[space + 1] == '(' || title[space + 1] == '[' ? title.substr(0, space) : Bytes();
}

bool isPytestTotals(Bytes text)
{
    if (text.starts_with("no tests ran in ") || text.starts_with("no tests collected"))
        return true;
    if (!consumeInteger(text) || !holds(text, " in ") || !(text.ends_with('s') || text.ends_with(')')))
        return false;
    const Bytes word = before(before(trimmed(text), " "), ",");
    return holds(text, " tests collected") || text.starts_with(" test collected")
           || holds(" passed failed skipped xfailed xpassed error errors deselected warning warnings rerun ",
                    std::string(" ").append(word) + ' ');
}

qint64 pytestCount(Bytes totals, Bytes word)
{
    if (!holds(totals, word))
        return 0;
    Bytes figure = before(totals, word);
    figure.remove_prefix(figure.rfind(' ') + 1);
    return consumeInteger(figure).value_or(0);
}

bool PythonDeath::read(Bytes text, qint64 line)
{
    // Other threads' stacks, source lines and captured output stand between the frames that matter.
    constexpr int patience = 200;
    const size_t fatal = std::min(text.find("Fatal Python error: "), text.find("Windows fatal exception: "));
    const bool timedOut = holds(text, "+++ Timeout +++") || (holds(text, "Timeout (") && text.ends_with(")!"));
    if (fatal != Bytes::npos || (timedOut && m_patience == 0)) {
        *this = {};
        m_line = line;
        m_reason = fatal == Bytes::npos ? "Timeout" : text.substr(fatal, 200);
        m_innermostFirst = !holds(text, "+++");
        m_patience = patience;
        return true;
    }
    if (m_patience == 0)
        return false;
    --m_patience;
    if (!consume(text, "File \""))
        return true;
    m_patience = patience;
    const Bytes file = before(text, "\"");
    const Bytes function = after(after(text, "\""), " in ");
    m_inPytest |= holds(file, "_pytest");
    // The outermost is the test; it may call helpers with such names.
    if (function.starts_with("test") && !holds(file, "-packages") && (m_innermostFirst || m_function.empty())) {
        m_file = file;
        m_function = function;
    }
    return true;
}

std::string PythonDeath::test(Bytes root) const
{
    if (m_function.empty())
        return {};
    Bytes file = m_file;
    if (root.empty() || !consume(file, root) || file.empty())
        file.remove_prefix(file.find_last_of("/\\") + 1);
    else
        file.remove_prefix(1);
    return std::string(file) + "::" + m_function;
}

} // namespace prdesk
