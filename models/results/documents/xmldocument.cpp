#include "results/documents/xmldocument.h"

#include "domain/tr.h"
#include "results/core/readlimits.h"

#include <QIODevice>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <algorithm>
#include <cstring>

namespace prdesk {
namespace {

Bytes rootElementOf(Bytes head)
{
    for (head = trimmed(head); head.starts_with("<?") || head.starts_with("<!");)
        head = trimmed(after(head, head.starts_with("<!--") ? "-->" : holds(before(head, ">"), "[") ? "]>" : ">"));
    return consume(head, "<") ? head.substr(0, head.find_first_of(" \t\r\n/>")) : Bytes();
}

/// Hands a stream to the XML parser as clean UTF-8. Test runners copy colour codes and stray bytes into their
/// reports, at the first of which a parser must stop.
class CleanXml : public QIODevice
{
public:
    explicit CleanXml(ByteStream &stream) : m_stream(stream)
    {
        const Bytes head = stream.peek(pieceSize);
        const Bytes start = head.substr(std::min(head.find('<'), head.size()));
        const Bytes declaration = start.starts_with("<?xml ") ? start.substr(0, start.find('>') + 1) : Bytes();
        const QString declared = decoded(declaration).toLower();
        const bool latin1 = declared.contains(u"8859-1") || declared.contains(u"1252") || declared.contains(u"latin");
        m_decoder = QStringDecoder(latin1 ? QStringDecoder::Latin1 : QStringDecoder::Utf8);
        stream.skip(head.size() - start.size() + declaration.size());
        open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    bool isPastLimit() const { return m_total > readlimits::xmlBytes; }

protected:
    qint64 readData(char *data, qint64 size) override
    {
        while (m_given == m_clean.size()) {
            if (!refill())
                return -1;
        }
        size = std::min<qint64>(size, m_clean.size() - m_given);
        std::memcpy(data, m_clean.constData() + m_given, size_t(size));
        m_given += size;
        return size;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    static constexpr size_t pieceSize = size_t(128) * 1024;

    bool refill()
    {
        static const QRegularExpression forbidden(
            uR"((?:\x1B|&#27;|&#x0*1[bB];)\[[\d;]*[mK]|[\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"
            uR"(|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?i:[0-8bcef]|1[\da-f]|fff[ef]|d[89a-f][\da-f]{2});)"_s);
        Bytes piece = m_stream.peek(pieceSize);
        if (piece.empty() || isPastLimit())
            return false;
        // A reference must not be cut in two.
        constexpr size_t longestReference = 24;
        if (piece.size() == pieceSize)
            piece = piece.substr(0, piece.find('&', pieceSize - longestReference));
        QString text = m_decoder(QByteArrayView(piece.data(), qsizetype(piece.size())));
        m_clean = text.remove(forbidden).toUtf8();
        m_given = 0;
        m_total += qint64(piece.size());
        m_stream.skip(piece.size());
        return true;
    }

    ByteStream &m_stream;
    QStringDecoder m_decoder;
    QByteArray m_clean;
    qsizetype m_given = 0;
    qint64 m_total = 0;
};

} // namespace

bool looksLikeXmlReport(Bytes head)
{
    const Bytes root = rootElementOf(head);
    return root == "testsuites" || root == "testsuite" || (root == "Site" && holds(head, "<Testing"));
}

Result<Report> readXmlReport(ByteStream &stream, const LogSettings &settings)
{
    const bool fromCtest = rootElementOf(stream.peek(size_t(64) * 1024)) == "Site";
    CleanXml device(stream);
    QXmlStreamReader xml(&device);
    xml.setNamespaceProcessing(false);
    // No report needs entities of its own, and they can be made to grow without bound.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            return Error{Error::Kind::BadInput,
                         Tr::tr("The XML defines entities, which no test report does. Check that it is one.")};
    }

    const FailureFacts facts(settings);
    Report report{.format = fromCtest ? u"ctest-xml"_s : u"junit"_s,
                  .tests = fromCtest ? readCtestXmlTests(xml, facts) : readJunitTests(xml, facts)};
    if (device.isPastLimit()) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("The XML is larger than %1 MiB, which is the limit. Split the report.")
                         .arg(readlimits::xmlBytes / readlimits::mebibyte)};
    }
    report.partial = xml.hasError();
    return report;
}

QString textWithin(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        if (xml.isCharacters())
            text += xml.text();
    }
    return text;
}

} // namespace prdesk
