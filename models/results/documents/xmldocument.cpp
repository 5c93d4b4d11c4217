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

/// What follows the declaration, the comments and the document type.
Bytes afterXmlProlog(Bytes head)
{
    for (head = trimmed(head); head.starts_with("<?") || head.starts_with("<!");)
        head = trimmed(after(head, head.starts_with("<!--") ? "-->" : holds(before(head, ">"), "[") ? "]>" : ">"));
    return head;
}

Bytes rootElementOf(Bytes head)
{
    head = afterXmlProlog(head);
    return consume(head, "<") ? head.substr(0, head.find_first_of(" \t\r\n/>")) : Bytes();
}

/// Hands the elements of a UTF-8 stream to the XML parser, clean and under one root. Test runners copy colour codes
/// and stray bytes into their reports, at the first of which a parser must stop, and scripts join reports end to end.
class CleanXml : public QIODevice
{
public:
    explicit CleanXml(ByteStream &stream) : m_stream(stream) { open(ReadOnly); }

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
            uR"(|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?i:[0-8bcef]|1[\da-f]|fff[ef]|d[89a-f][\da-f]{2});)"
            uR"(|<\?xml\s[^<>]{0,100}\?>)"_s);
        Bytes piece = m_stream.peek(pieceSize);
        if (piece.empty() || isPastLimit()) {
            m_clean = std::exchange(m_closing, {});
            m_given = 0;
            return !m_clean.isEmpty();
        }
        // Neither a reference nor a declaration must be cut in two.
        constexpr size_t longestMarkup = 128;
        if (piece.size() == pieceSize)
            piece = piece.substr(0, piece.find_first_of("&<", pieceSize - longestMarkup));
        QString text = m_decoder(QByteArrayView(piece.data(), qsizetype(piece.size())));
        m_clean = text.remove(forbidden).toUtf8();
        m_given = 0;
        m_total += qint64(piece.size());
        m_stream.skip(piece.size());
        return true;
    }

    ByteStream &m_stream;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QByteArray m_clean = "<reports>";
    QByteArray m_closing = "</reports>";
    qsizetype m_given = 0;
    qint64 m_total = 0;
};

} // namespace

bool looksLikeXmlReport(Bytes head)
{
    const Bytes root = rootElementOf(head);
    return root == "testsuites" || root == "testsuite" || (root == "Site" && holds(head, "<Testing"));
}

Result<Report> readXmlReport(ByteStream &stream, ReadContext &context)
{
    const Bytes head = stream.peek(size_t(64) * 1024);
    const bool fromCtest = rootElementOf(head) == "Site";
    const Bytes prolog = head.substr(0, size_t(afterXmlProlog(head).data() - head.data()));
    // No report needs entities of its own, and they can be made to grow without bound.
    if (holds(prolog, "<!ENTITY"))
        return Error{Error::Kind::BadInput,
                     Tr::tr("The XML defines entities, which no test report does. Check that it is one.")};
    stream.skip(prolog.size());
    CleanXml device(stream);
    QXmlStreamReader xml(&device);
    xml.setNamespaceProcessing(false);
    xml.readNextStartElement();

    const FailureFacts facts(context);
    Report report{.format = fromCtest ? u"ctest-xml"_s : u"junit"_s};
    report.tests = fromCtest ? readCtestXmlTests(xml, facts) : readJunitTests(xml, facts, report.account);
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
