#include "secondround/checklist.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "review/discussionlook.h"
#include "rules/review/answers.h"

#include <algorithm>

namespace prdesk {

bool Checklist::isPast(const PullDetail &detail, const QString &viewer) const
{
    return m_detail
           && (m_detail->pull.number != detail.pull.number
               || (lastReviewOf(detail.pull, viewer).value_or(Review()).post.id != m_review
                   && !asksToCheck(detail, viewer).isEmpty()));
}

void Checklist::setDetail(const DetailPtr &detail, const QString &viewer)
{
    if (!m_detail)
        m_review = lastReviewOf(detail->pull, viewer).value_or(Review()).post.id;
    for (const QString &id : std::as_const(m_asks)) {
        const Discussion *now = findDiscussion(*detail, id);
        const Comment last = now ? now->comments.last() : Comment();
        if (last.id != findDiscussion(*m_detail, id)->comments.last().id && !isSamePerson(last.author, viewer))
            m_decisions.remove(id);
    }
    m_detail = detail;
    m_viewer = viewer;
    m_asks += asksToCheck(*detail, viewer);
    m_asks.removeDuplicates();
    m_asks.removeIf([&detail](const QString &id) { return !findDiscussion(*detail, id); });
}

void Checklist::setRound(const Round &round)
{
    const std::optional<Round> earlier = std::exchange(m_round, round);
    if (!earlier || earlier->rest.head == round.rest.head)
        return;
    for (const QString &id : std::as_const(m_asks)) {
        if (earlier->code[id].hunks != round.code[id].hunks)
            m_decisions.remove(id);
    }
    for (const FileChange &file : earlier->rest.files)
        m_decisions.remove(file.path);
}

QList<Checklist::Item> Checklist::items() const
{
    QList<Item> items;
    for (const QString &id : m_asks)
        items.append({Kind::Ask, id});
    for (const FileChange &file : m_round ? m_round->rest.files : QList<FileChange>())
        items.append({Kind::File, file.path});
    return items << Item{};
}

QList<ThreadRow> Checklist::rows() const
{
    QList<ThreadRow> rows;
    for (const Item &item : items())
        rows << rowOf(item);
    return rows;
}

ThreadRow Checklist::rowOf(const Item &item) const
{
    if (item.kind == Kind::Verdict)
        return {.place = Tr::tr("Your verdict"), .excerpt = tally(), .open = true};
    const Decision decision = decisionOn(item);
    ThreadRow row{.id = item.id, .open = decision == Decision::None};
    if (item.kind == Kind::Ask) {
        Discussion ask = *findDiscussion(*m_detail, item.id);
        // GitHub gives an outdated thread no line in the head.
        if (const int line = codeOf(item).lines.first; line > 0)
            ask.line = line;
        row.place = placeOf(ask);
        row.excerpt = excerptOf(ask.comments.first());
        row.pill = fatePill(item);
    } else {
        row.place = inertLine(item.id.section(u'/', -1));
        row.excerpt = inertLine(item.id);
        row.pill = m_round->rest.notes.value(item.id) == FileNote::Conflict
                       ? Pill{.text = Tr::tr("Conflict"), .tone = Tone::Warning, .icon = u"conflict"_s}
                       : Pill{.text = Tr::tr("Also changed"), .icon = u"diff"_s};
    }
    if (decision == Decision::Accepted)
        row.pill = {.text = item.kind == Kind::Ask ? Tr::tr("Accepted") : Tr::tr("Seen"),
                    .tone = Tone::Good,
                    .icon = u"check"_s};
    else if (decision == Decision::Reopened)
        row.pill = {.text = Tr::tr("Reopened"), .tone = Tone::Bad, .icon = u"undo"_s};
    return row;
}

int Checklist::count(Kind kind, Decision decision) const
{
    return int(std::ranges::count_if(
        items(), [&](const Item &item) { return item.kind == kind && decisionOn(item) == decision; }));
}

ReviewState Checklist::verdict() const
{
    if (count(Kind::Ask, Decision::Reopened) > 0)
        return ReviewState::ChangesRequested;
    const bool whole = m_round && !m_round->rest.cutShort && m_round->rest.problem.isEmpty();
    const bool checked = count(Kind::Ask, Decision::None) + count(Kind::File, Decision::None) == 0;
    return whole && checked ? ReviewState::Approved : ReviewState::Commented;
}

int Checklist::nextRow(int row) const
{
    const QList<Item> all = items();
    for (int step = 1; step < all.size(); ++step) {
        if (const int next = int((row + step) % all.size());
            all[next].kind != Kind::Verdict && decisionOn(all[next]) == Decision::None)
            return next;
    }
    return int(all.size()) - 1;
}

AskedCode Checklist::codeOf(const Item &ask) const
{
    return m_round ? m_round->code.value(ask.id) : AskedCode();
}

const FileChange &Checklist::fileOf(const Item &file) const
{
    return *std::ranges::find(m_round->rest.files, file.id, &FileChange::path);
}

Pill Checklist::fatePill(const Item &ask) const
{
    const auto pill = [](const QString &text, Tone tone, const QString &icon, const QString &sentence) {
        return Pill{.text = text, .tone = tone, .icon = icon, .toolTip = sentence};
    };
    const Discussion &discussion = *findDiscussion(*m_detail, ask.id);
    if (discussion.kind != DiscussionKind::Inline) {
        const QString sentence =
            Tr::tr("This is about no particular lines. What else changed is further down the list.");
        return isSamePerson(discussion.comments.last().author, m_viewer)
                   ? pill(Tr::tr("No answer"), Tone::Warning, u"hourglass"_s, sentence)
                   : pill(Tr::tr("Answered"), Tone::Accent, u"reply"_s, sentence);
    }
    const auto unchanged = [&pill](const QString &sentence) {
        return pill(Tr::tr("Not changed"), Tone::Warning, u"warning"_s, sentence);
    };
    switch (codeOf(ask).fate) {
    case AskedCode::Fate::Changed:
        return pill(Tr::tr("Changed"), Tone::Accent, u"commit"_s, Tr::tr("The author changed these lines."));
    case AskedCode::Fate::Nearby:
        return pill(Tr::tr("Changed nearby"), Tone::Accent, u"commit"_s,
                    Tr::tr("The author changed the lines beside these."));
    case AskedCode::Fate::Elsewhere:
        return unchanged(Tr::tr("These lines are as they were, though other parts of the file changed."));
    case AskedCode::Fate::ByBase:
        return unchanged(Tr::tr("The base branch changed these lines, but the author did not."));
    case AskedCode::Fate::Same:
        return unchanged(Tr::tr("The author has not touched this file since you asked."));
    case AskedCode::Fate::Unknown:
        break;
    }
    return pill(Tr::tr("Not compared"), Tone::Neutral, u"unknown"_s,
                m_round ? Tr::tr("The two versions of these lines could not be compared.")
                        : Tr::tr("These are the lines as they were when you asked."));
}

QString Checklist::tally() const
{
    const int unchecked = count(Kind::Ask, Decision::None) + count(Kind::File, Decision::None);
    QStringList parts;
    if (const int accepted = count(Kind::Ask, Decision::Accepted))
        parts << Tr::tr("%1 accepted").arg(accepted);
    if (const int reopened = count(Kind::Ask, Decision::Reopened))
        parts << Tr::tr("%1 reopened").arg(reopened);
    if (unchecked > 0)
        parts << Tr::tr("%1 to check").arg(unchecked);
    return parts.join(u" · ");
}

} // namespace prdesk
