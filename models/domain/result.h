#pragma once

#include <QDateTime>
#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace prdesk {

struct Error
{
    enum class Kind {
        BadInput,
        NoToken,
        BadToken,
        Forbidden,
        NotFound,
        Gone,
        Refused, ///< understood, and turned down for good
        RateLimited,
        TimedOut,
        Offline,
        BadResponse,
        Storage,
        DamagedStore,
        Cancelled,
    };

    Kind kind = Kind::BadInput;
    QString message;   ///< a sentence that names the cause and a way forward
    QDateTime retryAt; ///< for a rate limit

    /// Whether the same call may work later with nothing changed.
    bool isTransient() const
    {
        return kind == Kind::RateLimited || kind == Kind::TimedOut || kind == Kind::Offline
               || kind == Kind::BadResponse;
    }
};

/// A value or an Error, with the interface of std::expected.
template<typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    bool has_value() const { return m_state.index() == 0; }
    explicit operator bool() const { return has_value(); }

    T &operator*() & { return std::get<0>(m_state); }
    const T &operator*() const & { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }
    T value_or(T fallback) const { return has_value() ? **this : std::move(fallback); }
    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

template<>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    bool has_value() const { return !m_error; }
    explicit operator bool() const { return has_value(); }
    const Error &error() const { return *m_error; }

private:
    std::optional<Error> m_error;
};

} // namespace prdesk

/// Returns from the calling function with the error of a Result, if it holds one.
#define PRDESK_TRY(...)                                                                                                \
    do {                                                                                                               \
        if (const auto &tried = (__VA_ARGS__); !tried)                                                                 \
            return tried.error();                                                                                      \
    } while (false)
