#include "results/logs/actionsframe.h"

#include "results/core/logtext.h"

#include <utility>

namespace prdesk {
namespace {

/// Bounds what is lost when a line only looked like an echo with an open quote.
constexpr int mostQuotedLines = 60;

/// Whether the shell's single quotes are open after this line of an echoed command.
bool leavesQuoteOpen(Bytes text, bool open)
{
    for (size_t at = text.find('\''); at != Bytes::npos; at = text.find('\'', at + 1)) {
        // The shell opens a quote only at the start of a word or a value, or after an escaped quote.
        open = !open && at > 0 && (text[at - 1] == ' ' || text[at - 1] == '=' || text[at - 1] == '\'');
    }
    return open;
}

} // namespace

void ActionsFrame::dropPrefix(Bytes &text)
{
    if (consumeTimestamp(text)) {
        m_stamped = true;
    } else if (m_first || m_namesJobs) {
        // `gh run view --log` puts the job and the step before the time.
        if (Bytes rest = after(after(text, "\t"), "\t"); consumeTimestamp(rest)) {
            text = rest;
            m_namesJobs = m_stamped = true;
        }
    }
    m_first = false;
}

ActionsFrame::Kind ActionsFrame::classify(Bytes &text, Bytes raw)
{
    dropPrefix(text);
    if (Bytes marker = text; consume(marker, "##["))
        return classifyMarker(text);
    if (m_state == State::AfterRun && !text.empty()) {
        // A script may open a group called "Run …" too; only the runner's goes on to show the step.
        const bool script = holds(raw, "\x1B[36;1m") || trimmed(text) == m_command || text == "with:" || text == "env:"
                            || text.starts_with("shell: ");
        m_state = script ? State::Script : State::Output;
        if (script)
            return Kind::StepBegan;
    }
    if (m_state == State::Script)
        return Kind::Framing;
    if (Bytes rest = text;
        (consume(rest, "Post job cleanup.") || consume(rest, "Cleaning up orphan processes")) && rest.empty()) {
        m_command = text;
        return Kind::StepBegan;
    }
    return isEcho(text) ? Kind::Echo : Kind::Output;
}

ActionsFrame::Kind ActionsFrame::classifyMarker(Bytes &text)
{
    m_quotedLinesLeft = 0;
    // A step with no inputs shows nothing in its group.
    if (std::exchange(m_state, State::Output) == State::AfterRun && text.starts_with("##[endgroup]"))
        return Kind::StepBegan;
    if (consume(text, "##[group]Run ")) {
        m_state = State::AfterRun;
        m_command = trimmed(text).substr(0, 1000);
        return Kind::Framing;
    }
    if (text.starts_with("##[endgroup]") || text.starts_with("##[debug]") || text.starts_with("##[start-action")
        || text.starts_with("##[end-action") || text.starts_with("##[command]"))
        return Kind::Framing;
    const bool error = text.starts_with("##[error]");
    text = after(text, "]");
    if (!error)
        return Kind::Output;
    if (text.starts_with("The operation was canceled") || text.starts_with("The runner "))
        return Kind::StepInterrupted;
    return text.starts_with("Process completed with") || text.starts_with("The action ") ? Kind::StepFailed
                                                                                         : Kind::Error;
}

bool ActionsFrame::isEcho(Bytes text)
{
    if (m_quotedLinesLeft > 0) {
        m_quotedLinesLeft = leavesQuoteOpen(text, true) ? m_quotedLinesLeft - 1 : 0;
        return true;
    }
    if (!text.starts_with('+'))
        return false;
    const size_t space = text.find_first_not_of('+');
    if (space == Bytes::npos || space + 1 == text.size() || text[space] != ' ' || text[space + 1] == ' ')
        return false;
    // Diffs start lines with a plus as well, so only the usual carriers of long text may run on.
    const Bytes command = before(text.substr(space + 1), " ");
    if ((command == "echo" || holds(command, "='")) && leavesQuoteOpen(text, false))
        m_quotedLinesLeft = mostQuotedLines;
    return true;
}

} // namespace prdesk
