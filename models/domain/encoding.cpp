// The only place that tells encodings apart.
#include "domain/text.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

#include <unicode/ucsdet.h>

#include <algorithm>
#include <span>

namespace prdesk {
namespace {

constexpr qsizetype detectedBytes = qsizetype(64) * 1024;

QByteArray declaredEncoding(QByteArrayView head)
{
    QXmlStreamReader xml(QString::fromLatin1(head.first(std::min<qsizetype>(head.size(), 256))).trimmed());
    xml.readNext();
    const QByteArray name = xml.documentEncoding().toLatin1().toUpper();
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    return name.startsWith("UTF") || name.endsWith("ASCII") ? QByteArray("UTF-8") : name;
}

/// A detector's best guess at a short file is often Thai or Hebrew, so it is asked only about the encodings that our
/// users save in, the most telling first.
QByteArray detectedEncoding(QByteArrayView head)
{
    // The detector takes 20 ms, and an archive may hold thousands of files.
    if (!head.contains('\0') && head.isValidUtf8())
        return "UTF-8";
    // “Don’t” in a western code page is valid GB18030 too; Chinese has two high bytes in a row.
    const bool paired =
        std::adjacent_find(head.begin(), head.end(), [](uchar a, uchar b) { return (a & b) >= 0x80; }) != head.end();
    const std::pair<QByteArray, int> leastConfidences[] = {
        {"UTF-16LE", 25}, {"UTF-16BE", 25}, {"UTF-8", 15}, {"GB18030", paired ? 10 : 50}};

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), head.data(), int(head.size()), &status);
    int count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const auto &[name, least] : leastConfidences) {
        for (const UCharsetMatch *match : std::span(matches, size_t(count))) {
            if (name == ucsdet_getName(match, &status) && ucsdet_getConfidence(match, &status) >= least)
                return name;
        }
    }
    return "windows-1252";
}

} // namespace

QByteArray encodingOf(QByteArrayView head)
{
    const QByteArray declared = declaredEncoding(head);
    return !declared.isEmpty() && QStringDecoder(declared.constData()).isValid()
               ? declared
               : detectedEncoding(head.first(std::min(head.size(), detectedBytes)));
}

QString decodeText(const QByteArray &bytes)
{
    return QStringDecoder(encodingOf(bytes).constData())(bytes);
}

} // namespace prdesk
