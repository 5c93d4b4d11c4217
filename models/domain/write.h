#pragma once

#include "domain/names.h"

#include <QDateTime>
#include <QStringList>

#include <memory>
#include <optional>

namespace prdesk {

struct AnyWrite;

template<typename T>
concept WriteKind = requires
{
    T::storedName;
};

/// One change to make on GitHub, of any kind. To make one or to ask for its kind, include domain/writes/kinds.h.
class Write
{
public:
    Write();
    template<WriteKind Kind>
    Write(Kind kind);

    /// Null if it is of another kind.
    template<WriteKind Kind>
    const Kind *as() const;
    const AnyWrite &any() const { return *m_any; }
    /// False for what another version stored and this one cannot read. That is kept, and never acted on.
    bool isKnown() const;

    QString storedName() const;
    /// What it does, in a few words: "Reply on #12".
    QString description() const;
    /// Whether it passes judgement on what its writer saw, and so is held if that has changed.
    bool isVerdict() const;

    // The field of that name, for the kinds that have one.
    int number() const;
    QString text() const;
    QString thread() const;
    QString commit() const;
    QStringList labels() const;

    bool operator==(const Write &other) const;

private:
    std::shared_ptr<const AnyWrite> m_any;
};

/// What a pull request held when a verdict was passed on it.
struct SeenPull
{
    QString head;
    QStringList posts; ///< the ids of its comments and reviews
};

struct OutboxEntry
{
    enum class State {
        Queued,
        Paused,
        Sending, ///< it may have reached GitHub, so the next attempt looks first
        Sent,
        Unneeded, ///< it was already so, and nothing was written
        Failed,
        Discarded,
        Held,    ///< the pull request changed while it waited, so its writer confirms or drops it
        Unknown, ///< another version stored a state that this one does not know
    };

    qint64 id = 0;
    QString batch; ///< empty for a write on its own
    Write write;
    State state = State::Queued;
    QDateTime queuedAt;
    QString problem; ///< why it failed or waits; on a sent reply, that a pending review swallowed it
    /// As `WritePlan::before`. Set while an attempt may have reached GitHub, and kept once one has.
    std::optional<QStringList> before;
    QString login; ///< whose it is; empty if nobody had synced yet
    std::optional<SeenPull> seen;
    int failures = 0; ///< attempts that GitHub neither took nor refused

    bool isWaiting() const { return state <= State::Sending; }
    /// Whether it goes out once this login is online.
    bool isDue(const QString &viewer) const;
    /// The writes that take back what it changed, or may have.
    QList<Write> inverse() const;
};
PRDESK_NAMES(OutboxEntry::State, {Queued, "queued"}, {Paused, "paused"}, {Sending, "sending"}, {Sent, "sent"},
             {Unneeded, "unneeded"}, {Failed, "failed"}, {Discarded, "discarded"}, {Held, "held"}, {Unknown, "unknown"})

} // namespace prdesk
