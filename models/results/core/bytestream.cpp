#include "results/core/bytestream.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <memory>

namespace prdesk {

Bytes ByteStream::pull()
{
    const Bytes piece = m_ended ? Bytes() : m_source();
    m_ended = piece.empty();
    return piece;
}

Bytes ByteStream::peek(size_t size)
{
    while (m_held.size() < size && !m_ended)
        m_held += pull();
    return Bytes(m_held).substr(0, size);
}

Bytes ByteStream::next()
{
    if (m_held.empty())
        return pull();
    m_given = std::exchange(m_held, {});
    return m_given;
}

bool looksLikeUtf16(Bytes head)
{
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF"))
        return true;
    // With no mark, ASCII shows as every other byte being zero.
    constexpr size_t probed = 16;
    if (head.size() < probed)
        return false;
    const bool zeroFirst = head[0] == 0;
    for (size_t i = 0; i < probed; ++i) {
        if ((head[i] == 0) != (zeroFirst == (i % 2 == 0)))
            return false;
    }
    return true;
}

ByteStream fromUtf16(ByteStream &stream)
{
    struct Recoder
    {
        QStringDecoder decoder;
        QStringEncoder encoder{QStringEncoder::Utf8};
        QByteArray piece;
    };
    const Bytes head = stream.peek(2);
    const bool bigEndian = head == "\xFE\xFF" || head.starts_with('\0');
    const auto recoder = std::make_shared<Recoder>();
    recoder->decoder = QStringDecoder(bigEndian ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
    return ByteStream([&stream, recoder] {
        recoder->piece.clear();
        while (recoder->piece.isEmpty() && !stream.peek(2).empty()) {
            // Pieces of an even size never end inside a code unit.
            const Bytes ahead = stream.peek(size_t(1) << 18);
            const QString text = recoder->decoder(QByteArrayView(ahead.data(), qsizetype(ahead.size() & ~size_t(1))));
            recoder->piece = recoder->encoder(text);
            stream.skip(ahead.size());
        }
        return bytesOf(recoder->piece);
    });
}

} // namespace prdesk
