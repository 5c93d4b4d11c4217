#include "results/core/bytestream.h"

#include "domain/text.h"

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

std::optional<ByteStream> recodedAsUtf8(ByteStream &stream)
{
    struct Recoder
    {
        QStringDecoder decoder;
        QStringEncoder encoder{QStringEncoder::Utf8};
        QByteArray piece;
    };
    const Bytes head = stream.peek(size_t(64) * 1024);
    const QByteArray encoding = encodingOf(QByteArrayView(head.data(), qsizetype(head.size())));
    if (encoding == "UTF-8")
        return std::nullopt;
    const auto recoder = std::make_shared<Recoder>();
    recoder->decoder = QStringDecoder(encoding.constData());
    return ByteStream([&stream, recoder] {
        recoder->piece.clear();
        while (recoder->piece.isEmpty() && !stream.peek(1).empty()) {
            // Pieces of an even size never end inside a code unit.
            const Bytes ahead = stream.peek(size_t(1) << 18);
            const QString text = recoder->decoder(QByteArrayView(ahead.data(), qsizetype(ahead.size())));
            recoder->piece = recoder->encoder(text);
            stream.skip(ahead.size());
        }
        return bytesOf(recoder->piece);
    });
}

} // namespace prdesk
