#include "domain/tr.h"
#include "results/logs/logreader.h"

namespace prdesk {
namespace {

constexpr qsizetype mostGateNotes = 100;
/// A demand may go on, with the files or the code that it is about.
constexpr int mostDemandLines = 12;

/// The logins in `a(Recommend), b or @c`.
QStringList loginsInDemand(QString text)
{
    static const QRegularExpression remark(uR"(\([^()]*\)|（[^（）]*）)"_s);
    static const QRegularExpression separator(uR"([,，、/]|\s(?:or|and)\s)"_s);
    static const QRegularExpression login(uR"(^\s*@?([A-Za-z0-9][\w-]*)\s*$)"_s);
    QStringList logins;
    for (const QString &part : text.replace(remark, u" "_s).split(separator)) {
        if (const QRegularExpressionMatch match = login.match(part); match.hasMatch())
            logins << match.captured(1);
    }
    logins.removeDuplicates();
    return logins;
}

/// Follows one gate through a log. Any failure fails it, unless it is then waived.
class GateWatcher
{
public:
    GateWatcher(const GateFormat &format, LogContext &context)
        : m_format(format),
          m_steps(context.steps),
          m_headings(context.patterns(format.headings)),
          m_passed(context.patterns(format.passed)),
          m_failed(context.patterns(format.failed)),
          m_waived(context.patterns(format.waived)),
          m_reasons(context.patterns(format.reasons)),
          m_demands(context.patterns(format.demands))
    {}

    void addCuesTo(Cues &cues) const
    {
        for (const LinePatterns *patterns : {&m_headings, &m_passed, &m_failed, &m_waived, &m_reasons, &m_demands})
            patterns->addCuesTo(cues);
    }

    /// True while a demand may go on in the next line.
    bool read(const LogLine &line)
    {
        const Bytes text = trimmed(line.text);
        const int demandLines = std::exchange(m_demandLinesLeft, 0);
        if (line.echo)
            return false;
        if (m_demands.first(text)) {
            addDemand(line);
        } else if (const auto heading = m_headings.first(text)) {
            m_heading = wording(*heading, text);
        } else if (const auto failure = m_failed.first(text)) {
            note(m_failures, wording(*failure, text));
            decide(false, line);
        } else if (const auto pass = m_passed.first(text)) {
            note(m_passes, wording(*pass, text));
            decide(true, line);
        } else if (const auto reason = m_reasons.first(text)) {
            note(m_explanations, wording(*reason, text));
        } else if (const auto waiver = m_waived.first(text); waiver && m_gate) {
            m_gate->passed = true;
            m_passes = m_failures + m_passes;
            note(m_passes, wording(*waiver, text));
        } else if (demandLines > 0 && !text.empty() && !text.starts_with("***")) {
            m_explanations.last() += u'\n' + decoded(text.substr(0, 500));
            m_demandLinesLeft = demandLines - 1;
        } else {
            return false;
        }
        m_steps.claim(line);
        return m_demandLinesLeft > 0;
    }

    std::optional<Gate> gate() const
    {
        std::optional<Gate> gate = m_gate;
        if (gate)
            gate->detail = (gate->passed               ? m_passes
                            : m_explanations.isEmpty() ? m_failures
                                                       : m_explanations)
                               .join(u'\n');
        return gate;
    }

private:
    static QString wording(const QRegularExpressionMatch &match, Bytes line)
    {
        return match.hasCaptured(u"text") ? match.captured(u"text") : decoded(line.substr(0, 2000));
    }

    void note(QStringList &notes, const QString &text)
    {
        const QString headed = m_heading.isEmpty() ? text : std::exchange(m_heading, {}) + u": "_s + text;
        if (notes.size() < mostGateNotes && !notes.contains(headed))
            notes << headed;
    }

    void decide(bool passed, const LogLine &line)
    {
        if (!passed)
            m_steps.noteFailedGate(line);
        if (!m_gate || (m_gate->passed && !passed))
            m_gate = Gate{.kind = m_format.kind, .passed = passed, .line = line.number};
    }

    void addDemand(const LogLine &line)
    {
        decide(false, line);
        Bytes text = trimmed(line.text).substr(0, 2000);
        if (Bytes rest = text; consumeInteger(rest) && consume(rest, ". "))
            text = rest;
        const QString demand = decoded(text);
        if (m_demanded.contains(demand))
            return;
        if (m_explanations.size() >= mostGateNotes) {
            m_steps.addGap({Gap::Kind::Cut, line.number, demand});
            return;
        }
        m_demanded << demand;
        m_explanations << demand;
        m_demandLinesLeft = mostDemandLines;
        for (const QRegularExpression &pattern : m_format.approvers) {
            bool found = false;
            for (const QRegularExpressionMatch &match : pattern.globalMatch(demand)) {
                const QStringList logins = loginsInDemand(match.captured(u"logins"));
                found |= !logins.isEmpty();
                if (!logins.isEmpty() && !m_gate->approvers.contains(logins))
                    m_gate->approvers << logins;
            }
            if (found)
                break;
        }
    }

    const GateFormat &m_format;
    StepAccounts &m_steps;
    LinePatterns m_headings;
    LinePatterns m_passed;
    LinePatterns m_failed;
    LinePatterns m_waived;
    LinePatterns m_reasons;
    LinePatterns m_demands;

    std::optional<Gate> m_gate;
    QString m_heading;
    QStringList m_passes;
    QStringList m_failures;
    QStringList m_explanations;
    QStringList m_demanded;
    int m_demandLinesLeft = 0;
};

/// The gates that a profile describes.
class GateReader : public LogReader
{
public:
    explicit GateReader(LogContext &context)
    {
        for (const GateFormat &format : context.settings.gates)
            m_watchers.emplace_back(format, context);
    }

    Cues cues() const override
    {
        Cues cues;
        for (const GateWatcher &watcher : m_watchers)
            watcher.addCuesTo(cues);
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        bool goesOn = false;
        for (GateWatcher &watcher : m_watchers)
            goesOn |= watcher.read(line);
        return goesOn ? Wants::NextLine : Wants::Cues;
    }

    void endStep(StepEnd) override { read({}); }

    QString finish(Report &report) override
    {
        for (const GateWatcher &watcher : m_watchers) {
            if (const std::optional<Gate> gate = watcher.gate())
                report.gates << *gate;
        }
        return report.gates.isEmpty() ? QString() : u"job-log"_s;
    }

private:
    std::vector<GateWatcher> m_watchers;
};

} // namespace

std::unique_ptr<LogReader> makeGateReader(LogContext &context)
{
    return std::make_unique<GateReader>(context);
}

} // namespace prdesk
