#include "store/rowcodec.h"

#include "domain/utc.h"
#include "store/formats/rowformat.h"

#include <cstring>

namespace prdesk {

namespace {

constexpr qint64 noTime = std::numeric_limits<qint64>::min();

template<typename T>
void appendField(QByteArray &bytes, const T &value)
{
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
        bytes.append(static_cast<char>(value));
    } else if constexpr (std::is_integral_v<T>) {
        bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        appendField(bytes, value.isValid() ? value.toSecsSinceEpoch() : noTime);
    } else if constexpr (std::is_same_v<T, QString>) {
        const QByteArray utf8 = value.toUtf8();
        appendField(bytes, quint32(utf8.size()));
        bytes += utf8;
    } else if constexpr (std::is_same_v<T, QStringList>) {
        appendField(bytes, quint32(value.size()));
        for (const QString &text : value)
            appendField(bytes, text);
    } else {
        describe(const_cast<T &>(value), [&bytes](const char *, const auto &field) { appendField(bytes, field); });
    }
}

} // namespace

QByteArray encodeRow(const PullSummary &row)
{
    QByteArray bytes;
    appendField(bytes, row);
    return bytes;
}

QByteArrayView RowReader::takeBytes(qsizetype size)
{
    m_broken = m_broken || size > m_rest.size();
    if (m_broken)
        return {};
    const QByteArrayView taken = m_rest.first(size);
    m_rest = m_rest.sliced(size);
    return taken;
}

template<typename T>
void RowReader::take(T &value)
{
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
        quint8 byte = 0;
        take(byte);
        value = static_cast<T>(byte);
    } else if constexpr (std::is_integral_v<T>) {
        if (const QByteArrayView bytes = takeBytes(sizeof value); !m_broken)
            std::memcpy(&value, bytes.data(), sizeof value);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        qint64 seconds = noTime;
        take(seconds);
        if (seconds != noTime)
            value = QDateTime::fromSecsSinceEpoch(seconds, utcZone);
    } else if constexpr (std::is_same_v<T, QString>) {
        quint32 size = 0;
        take(size);
        const QByteArrayView utf8 = takeBytes(size);
        auto known = m_strings.constFind(QByteArray::fromRawData(utf8.data(), utf8.size()));
        if (known == m_strings.cend())
            known = m_strings.insert(utf8.toByteArray(), QString::fromUtf8(utf8));
        value = *known;
    } else if constexpr (std::is_same_v<T, QStringList>) {
        quint32 count = 0;
        take(count);
        if (count == 0)
            return;
        QStringList list(std::min<qsizetype>(count, m_rest.size()));
        for (QString &text : list)
            take(text);
        value = *m_lists.insert(list);
    } else {
        describe(value, [this](const char *, auto &field) { this->take(field); });
    }
}

SummaryPtr RowReader::read(const QByteArray &bytes)
{
    m_rest = bytes;
    m_broken = false;
    auto row = std::make_shared<PullSummary>();
    take(*row);
    return m_broken || !m_rest.isEmpty() ? nullptr : row;
}

} // namespace prdesk
