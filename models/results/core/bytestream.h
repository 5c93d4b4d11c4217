#pragma once

#include "results/core/bytes.h"

#include <functional>
#include <optional>
#include <string>

namespace prdesk {

/// Bytes that arrive in pieces, with a look ahead. A piece is valid until the next call.
class ByteStream
{
public:
    /// Gives an empty piece at the end, and is not called again.
    using Source = std::function<Bytes()>;

    explicit ByteStream(Source source) : m_source(std::move(source)) {}

    /// The next `size` bytes, or all that are left, without taking them.
    Bytes peek(size_t size);
    /// Drops bytes that were peeked at.
    void skip(size_t size) { m_held.erase(0, size); }
    /// Empty at the end.
    Bytes next();

private:
    Bytes pull();

    Source m_source;
    std::string m_held;
    std::string m_given;
    bool m_ended = false;
};

/// The text of `stream`, which must outlive the result, as UTF-8; nothing if that is what it is already.
std::optional<ByteStream> recodedAsUtf8(ByteStream &stream);

} // namespace prdesk
