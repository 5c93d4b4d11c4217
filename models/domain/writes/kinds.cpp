#include "domain/writes/kinds.h"

#include "domain/text.h"
#include "domain/tr.h"

namespace prdesk {

namespace {

/// What `get` gives for the write's kind; `T()` for a kind that it does not apply to.
template<typename T, typename Get>
T askKind(const Write &write, Get get)
{
    return std::visit(
        [&get]<typename Kind>(const Kind &kind) -> T {
            if constexpr (std::is_invocable_v<Get, const Kind &>)
                return get(kind);
            else
                return T();
        },
        write.any().kind);
}

} // namespace

QString UnknownWrite::description() const
{
    return Tr::tr("A write “%1” from another version of prdesk").arg(inertLine(kind));
}

Result<WritePlan> UnknownWrite::plan(WriteApi &, const EarlierAttempt &) const
{
    return Error{Error::Kind::Refused, description()};
}

Write::Write() : Write(UnknownWrite{}) {}

bool Write::isKnown() const
{
    return !as<UnknownWrite>();
}

QString Write::storedName() const
{
    if (const auto *unknown = as<UnknownWrite>())
        return unknown->kind;
    return std::visit([]<typename Kind>(const Kind &) { return QString::fromLatin1(Kind::storedName); }, m_any->kind);
}

QString Write::description() const
{
    return std::visit([](const auto &kind) { return kind.description(); }, m_any->kind);
}

bool Write::isVerdict() const
{
    return askKind<bool>(*this, [](const auto &kind) -> decltype(kind.isVerdict()) { return kind.isVerdict(); });
}

int Write::number() const
{
    return askKind<int>(*this, [](const auto &kind) -> decltype(kind.number) { return kind.number; });
}

QString Write::text() const
{
    return askKind<QString>(*this, [](const auto &kind) -> decltype(kind.text) { return kind.text; });
}

QString Write::thread() const
{
    return askKind<QString>(*this, [](const auto &kind) -> decltype(kind.thread) { return kind.thread; });
}

QString Write::commit() const
{
    return askKind<QString>(*this, [](const auto &kind) -> decltype(kind.commit) { return kind.commit; });
}

QStringList Write::labels() const
{
    return askKind<QStringList>(*this, [](const auto &kind) -> decltype(kind.labels) { return kind.labels; });
}

bool Write::operator==(const Write &other) const
{
    return m_any->kind == other.m_any->kind;
}

Result<WritePlan> planWrite(const Write &write, WriteApi &github, const EarlierAttempt &earlier)
{
    return std::visit([&](const auto &kind) { return kind.plan(github, earlier); }, write.any().kind);
}

bool OutboxEntry::isDue(const QString &viewer) const
{
    return (state == State::Queued || state == State::Sending) && write.isKnown()
           && (login.isEmpty() || viewer.isEmpty() || login.compare(viewer, Qt::CaseInsensitive) == 0);
}

// One that is being sent counts: it is settled before its inverse runs, and reversing what turns out not to have
// happened writes nothing.
QList<Write> OutboxEntry::inverse() const
{
    if (state != State::Sent && state != State::Sending)
        return {};
    return std::visit([this](const auto &kind) { return kind.inverse(before.value_or(QStringList())); },
                      write.any().kind);
}

} // namespace prdesk
