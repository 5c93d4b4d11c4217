#include "domain/prose.h"
#include "domain/scopedlanguage.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/ci/wording.h"
#include "rules/digest/digest.h"
#include "rules/notes/wording.h"
#include "rules/review/answers.h"
#include "rules/review/turns.h"

namespace prdesk {
namespace {

QString digestLiteral(const QString &text)
{
    return markdownLiteral(inertLine(text).trimmed());
}

class DigestWriter
{
public:
    DigestWriter(const Digest &digest, NotesLanguage language) : m_digest(digest), m_language(language) {}

    QString write()
    {
        addOpening();
        if (!m_digest.knowsNothing()) {
            addSpeed();
            addMerged();
            addWaits();
            addIncidents();
            addRegressions();
            addFollowUps();
        }
        return m_blocks.join(u"\n\n"_s) + u'\n';
    }

private:
    void addHeading(int level, const QString &text) { m_blocks.append(QString(level, u'#') + u' ' + text); }

    void addList(const QStringList &items, qsizetype most = 20)
    {
        QStringList shown = items.mid(0, most);
        if (items.size() > most)
            shown.append(Tr::tr("and %Ln more", nullptr, int(items.size() - most)));
        m_blocks.append(items.isEmpty() ? Tr::tr("None known.") : u"- "_s + shown.join(u"\n- "_s));
    }

    QString link(int number) const
    {
        return u"[#%1](%2)"_s.arg(QString::number(number), m_digest.repo.pullUrl(number));
    }

    QString cite(const auto &pull) const
    {
        return u"%1 %2 (%3)"_s.arg(link(pull.number), digestLiteral(pull.title), digestLiteral(pull.author));
    }

    QString since(const QDateTime &time) const
    {
        return u"**%1** "_s.arg(durationText(time.secsTo(m_digest.span.before)));
    }

    void addOpening()
    {
        addHeading(1, Tr::tr("%1: digest of %2 to %3")
                          .arg(digestLiteral(m_digest.repo.fullName()), m_digest.span.from.date().toString(Qt::ISODate),
                               m_digest.span.before.date().toString(Qt::ISODate)));
        const QString counts = m_digest.hasHistoryOf(m_digest.span)
                                   ? Tr::tr("%1 merged, %2 opened, %3 open now.")
                                   : Tr::tr("At least %1 merged and %2 opened; %3 open now.");
        if (!m_digest.knowsNothing())
            m_blocks.append(counts.arg(m_digest.mergedCount()).arg(m_digest.opened).arg(m_digest.open));
        QStringList gaps;
        for (const DigestGap &gap : gapsOf(m_digest))
            gaps.append(u"> - "_s + gap.sentence);
        if (!gaps.isEmpty())
            m_blocks.append(u"> **%1**\n>\n%2"_s.arg(Tr::tr("What this digest could not know"), gaps.join(u'\n')));
    }

    void addSpeed()
    {
        const auto row = [](const QStringList &cells) { return u"| %1 |"_s.arg(cells.join(u" | "_s)); };
        const auto trendRow = [&row](const QString &name, const DurationTrend &trend) {
            const Durations &now = trend.current;
            const QString count = QString::number(now.pulls.count)
                                  + (now.unfinished > 0 ? u" (%1)"_s.arg(unfinishedText(now)) : QString());
            return row({name, percentileText(now.median), percentileText(trend.previous.median), driftText(trend.drift),
                        percentileText(now.p90), count});
        };
        addHeading(2, Tr::tr("Speed"));
        m_blocks.append(QStringList{row({{},
                                         Tr::tr("Median"),
                                         Tr::tr("Period before"),
                                         Tr::tr("Trend"),
                                         Tr::tr("90th percentile"),
                                         Tr::tr("Pull requests", "how many")}),
                                    u"|---|--:|--:|---|--:|---|"_s,
                                    trendRow(Tr::tr("Time to first review"), m_digest.review),
                                    trendRow(Tr::tr("Time to merge"), m_digest.merge)}
                            .join(u'\n'));
        QStringList shares;
        for (const TimeDivision::Part &part : m_digest.division.parts) {
            if (part.pulls.count > 0)
                shares.append(u"%1 %2%"_s.arg(partyText(part.who)).arg(m_digest.division.percentOf(part)));
        }
        if (!shares.isEmpty())
            m_blocks.append(Tr::tr("Where the time to merge went: %1.").arg(joinNames(shares)));
    }

    void addMerged()
    {
        addHeading(2, Tr::tr("Merged by category"));
        for (const auto &[value, pulls] : m_digest.merged) {
            const QString name =
                m_language == NotesLanguage::Chinese && !value.chinese.isEmpty() ? value.chinese : value.name;
            addHeading(3, u"%1 (%2)"_s.arg(name.isEmpty() ? Tr::tr("No category") : digestLiteral(name),
                                           QString::number(pulls.size())));
            QStringList items;
            for (const SummaryPtr &pull : pulls)
                items.append(cite(*pull));
            addList(items, items.size());
        }
        if (m_digest.merged.isEmpty())
            addList({});
    }

    void addWaits()
    {
        const auto addTurns = [this](const QString &heading, const QList<SummaryPtr> &pulls) {
            QStringList items;
            for (const SummaryPtr &pull : pulls) {
                Turn turn = pull->turn;
                turn.viewer.clear(); // others read it, so nobody is "you"
                items.append(since(turn.since) + cite(*pull) + u" — "_s + digestLiteral(turnSentence(turn)));
            }
            addHeading(3, heading);
            addList(items);
        };
        addHeading(2, Tr::tr("Longest waits"));
        addTurns(Tr::tr("On reviewers, maintainers and CI"), m_digest.waitsOnProject);
        addTurns(Tr::tr("On authors"), m_digest.waitsOnAuthors);
        QStringList items;
        for (const SummaryPtr &pull : m_digest.newcomers.pulls)
            items.append(since(pull->timing.readyAt) + cite(*pull));
        addHeading(3, Tr::tr("First-time contributors with no answer"));
        addList(items);
    }

    void addIncidents()
    {
        QStringList items;
        for (const Incident &incident : m_digest.incidents) {
            const QString blocked = Tr::tr("It fails %Ln open pull requests.", nullptr, int(incident.pulls.size()));
            QStringList suspects;
            for (const int number : incident.suspects)
                suspects.append(link(number));
            items.append(u"**%1** %2 — %3"_s.arg(
                incident.fixed ? Tr::tr("Mended") : Tr::tr("Failing"),
                digestLiteral(incident.job + u": "_s + incidentTitle(incident)),
                joinSentences({blocked, digestLiteral(incidentSentence(incident)),
                               suspects.isEmpty() ? QString() : Tr::tr("Suspects: %1.").arg(joinNames(suspects))})));
        }
        addHeading(2, Tr::tr("Incidents"));
        addList(items);
    }

    void addRegressions()
    {
        constexpr qsizetype mostNamed = 3;
        QStringList items;
        for (const auto &[pull, benchmarks] : m_digest.regressions) {
            QStringList names;
            for (const Comparison &benchmark : benchmarks.mid(0, mostNamed))
                names.append(digestLiteral(benchmark.head.name + u' ' + changeText(benchmark.changePct)));
            if (benchmarks.size() > mostNamed)
                names.append(Tr::tr("and %Ln more", nullptr, int(benchmarks.size() - mostNamed)));
            items.append(u"**%1** %2 — %3"_s.arg(pull->state == PullState::Merged ? Tr::tr("Merged") : Tr::tr("Open"),
                                                 cite(*pull), joinNames(names)));
        }
        addHeading(2, Tr::tr("Regressions"));
        addList(items);
        if (const int count = int(m_digest.mergedWithoutResults.size()); count > 0)
            m_blocks.append(
                Tr::tr("%Ln merged pull requests were not read while open, so their regressions are not known.",
                       nullptr, count));
    }

    void addFollowUps()
    {
        QStringList items;
        for (const FollowUp &followUp : m_digest.followUps) {
            const Comment &request = followUp.discussion.comments.first();
            items.append(cite(followUp) + u" — "_s + digestLiteral(request.author + u": "_s + excerptOf(request)));
        }
        addHeading(2, Tr::tr("Follow-ups due"));
        addList(items);
    }

    const Digest &m_digest;
    NotesLanguage m_language;
    QStringList m_blocks;
};

} // namespace

QString digestMarkdown(const Digest &digest, NotesLanguage language)
{
    const ScopedLanguage spoken(nameOf(language));
    return DigestWriter(digest, language).write();
}

} // namespace prdesk
