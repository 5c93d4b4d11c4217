#include "files/linecards.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "files/threadcard.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "live/reading/showndiff.h"
#include "review/commentlist.h"
#include "review/discussionlook.h"
#include "review/pendingcard.h"
#include "review/reviewsession.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"
#include "shell/shell.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace prdesk {
namespace {

constexpr qsizetype mostMessagesOnALine = 3;
constexpr qsizetype longestCiMessage = 400;

/// With no line where that of this diff is not known.
LineSpan spanOfThread(const ReviewThread &thread, const ShownDiff &shown)
{
    const PullDiff &diff = *shown.diff();
    const PullRequest &pinned = shown.pinned()->pull;
    const ReviewThread *then = pinned.headOid == diff.head ? findThread(pinned, thread.id) : nullptr;
    int line = then ? then->line : thread.originalCommit == diff.head ? thread.originalLine : 0;
    if (thread.onOldSide && !diff.since.isEmpty())
        line = 0;
    const int more = thread.originalStartLine > 0 ? thread.originalLine - thread.originalStartLine : 0;
    return {thread.path, line, more > 0 ? std::max(line - more, 0) : 0, thread.onOldSide};
}

QWidget *makeUnsentCard(const ReviewSession &session, const OutboxEntry &entry, const LineComment &comment)
{
    auto *card = new Card;
    auto *pills = new PillRow;
    pills->setPills({outboxPill(entry)});
    card->header()->addWidget(pills);
    card->header()->addWidget(new TextLabel(entry.problem.isEmpty() ? comment.at.text() : entry.problem,
                                            TextRole::Small, TextLabel::Overflow::Elide),
                              1);
    card->body()->addWidget(session.markdownView(comment.body, comment.code.lines));
    return card;
}

QString ciNoteText(const CiNote &note)
{
    QStringList lines;
    for (const QString &message : note.messages.mid(0, mostMessagesOnALine))
        lines << message.left(longestCiMessage);
    if (const qsizetype more = note.messages.size() - lines.size(); more > 0)
        lines << Tr::tr("and %Ln more", nullptr, more);
    lines << Tr::tr("Line %1, in %2").arg(QString::number(note.line), QLocale().createSeparatedList(note.jobs));
    return lines.join(u'\n');
}

} // namespace

LineCards::LineCards(ReviewSession &session, const ShownDiff &shown, QObject *parent)
    : QObject(parent), m_session(session), m_shown(shown)
{}

QHash<QString, QList<PatchCard>> LineCards::gather()
{
    m_sources.clear();
    addCiNotes();
    addThreads();
    addUnsent();
    addPending();
    m_built.removeIf([this](const auto &built) { return !built.value() || !m_sources.contains(built.key()); });
    for (QList<PatchCard> &cards : m_byPath)
        std::ranges::stable_sort(cards, {}, [](const PatchCard &card) { return uint(card.lines.last - 1); });
    return std::exchange(m_byPath, {});
}

QWidget *LineCards::make(const QString &key)
{
    return m_built[key] = m_sources.value(key).make();
}

void LineCards::add(const QString &key, const LineSpan &span, Tone tone, const Source &source)
{
    if (QWidget *built = m_built.value(key); built && source.update)
        source.update(built);
    m_byPath[span.path].append({key, {span.first(), span.line}, span.onOldSide, tone});
    m_sources.insert(key, source);
}

void LineCards::addThreads()
{
    const DetailPtr &detail = m_shown.newest();
    for (const ReviewThread &thread : detail->pull.threads) {
        const Discussion *discussion = findDiscussion(*detail, thread.id);
        if (!discussion) {
            addBareThread(thread);
            continue;
        }
        const auto make = [this, detail, id = thread.id] {
            auto *card = new ThreadCard(m_session, detail, id);
            connect(card, &ThreadCard::finished, this, &LineCards::finished);
            return card;
        };
        add(thread.id, spanOfThread(thread, m_shown), discussion->isOpen() ? Tone::Warning : Tone::Neutral,
            {make, [detail](QWidget *card) { static_cast<ThreadCard *>(card)->showDetail(detail); }});
    }
}

/// One that is no discussion, such as that of a review begun on GitHub.
void LineCards::addBareThread(const ReviewThread &thread)
{
    const auto update = [thread](QWidget *card) { card->findChild<CommentList *>()->showComments(thread.comments); };
    const auto make = [this, update, code = codeOf(thread)] {
        auto *card = new Card;
        auto *comments = new CommentList(m_session);
        comments->setPull(m_shown.newest()->pull.number);
        comments->setCode(code);
        card->body()->addWidget(comments);
        update(card);
        return card;
    };
    add(u"bare/"_s + thread.id, spanOfThread(thread, m_shown),
        thread.comments.value(0).pending ? Tone::Accent : Tone::Neutral, {make, update});
}

void LineCards::addPending()
{
    for (const PendingComment &comment : m_session.pending().comments(m_shown.newest()->pull.number, *m_shown.diff())) {
        const auto make = [this, comment] {
            auto *card = new PendingCard(m_session, comment);
            connect(card, &PendingCard::finished, this, &LineCards::finished);
            return card;
        };
        add(comment.id, comment.lost ? LineSpan{comment.at.path} : comment.at, Tone::Accent,
            {make, [comment](QWidget *card) { static_cast<PendingCard *>(card)->showComment(comment); }});
    }
}

void LineCards::addUnsent()
{
    for (const OutboxEntry &entry : m_session.reviewing().unsent(m_shown.newest()->pull.number)) {
        if (entry.state == OutboxEntry::State::Sent)
            continue;
        for (int index = 0; const LineComment &comment : commentsOf(entry.write)) {
            // Each state has a key, and so a card, of its own.
            add(u"outbox/%1/%2/%3"_s.arg(entry.id).arg(index++).arg(int(entry.state)), comment.at, Tone::Accent,
                {[this, entry, comment] { return makeUnsentCard(m_session, entry, comment); }});
        }
    }
}

void LineCards::addCiNotes()
{
    for (const CiNote &note : m_shown.ciNotes()) {
        const QString text = ciNoteText(note);
        add(u"ci/%1/%2"_s.arg(note.path, text), {note.path, note.line}, Tone::Bad, {[this, text] {
                auto *banner = new Banner(&m_session.shell());
                banner->showMessage(Tone::Bad, text);
                banner->addButton(Tr::tr("Details"),
                                  [this] { m_session.shell().showPull(m_shown.newest()->pull.number, u"tests"_s); });
                return banner;
            }});
    }
}

} // namespace prdesk
