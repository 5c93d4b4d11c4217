#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/xmldocument.h"

#include <QXmlStreamReader>

namespace prdesk {
namespace {

/// For a dashboard, CTest packs a test's output with zlib. Packed output past this size is not worth the memory that
/// it may unpack to.
constexpr qsizetype mostPackedOutputBytes = qsizetype(64) * 1024;

QString readCtestOutput(QXmlStreamReader &xml)
{
    QString output;
    while (xml.readNextStartElement()) {
        const bool packed = xml.attributes().hasAttribute(u"compression"_s);
        output = textWithin(xml);
        if (packed) {
            const QByteArray data = QByteArray::fromBase64(output.toLatin1());
            // qUncompress wants a first guess at the size in front.
            output = data.size() > mostPackedOutputBytes
                         ? QString()
                         : QString::fromUtf8(qUncompress(QByteArray("\0\1\0\0", 4) + data));
        }
    }
    return output;
}

void readCtestMeasurements(QXmlStreamReader &xml, TestResult &test, const FailureFacts &facts)
{
    while (xml.readNextStartElement()) {
        const QString name = xml.attributes().value(u"name"_s).toString();
        if (xml.name() == u"Measurement" && test.status == TestStatus::Failed) {
            FailureOutput output(facts);
            output.addText(readCtestOutput(xml));
            output.describe(test);
        } else if (name == u"Execution Time") {
            test.seconds = finiteNumber(textWithin(xml)).value_or(0);
        } else if (name == u"Exit Code") {
            test.message = textWithin(xml).trimmed();
        } else {
            xml.skipCurrentElement();
        }
    }
}

} // namespace

QList<TestResult> readCtestXmlTests(QXmlStreamReader &xml, const FailureFacts &facts)
{
    QList<TestResult> tests;
    while (!xml.atEnd() && !(xml.isEndElement() && xml.name() == u"reports")) {
        // The entries of the TestList have no status, and are no results.
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"Test"
            || !xml.attributes().hasAttribute(u"Status"_s))
            continue;
        const QString status = xml.attributes().value(u"Status"_s).toString();
        TestResult test{.status = status == u"passed"   ? TestStatus::Passed
                                  : status == u"failed" ? TestStatus::Failed
                                                        : TestStatus::Skipped};
        while (xml.readNextStartElement()) {
            if (xml.name() == u"Name") {
                const QString name = textWithin(xml).trimmed();
                test.name = xml.hasError() ? QString() : name;
            } else if (xml.name() == u"Results") {
                readCtestMeasurements(xml, test, facts);
            } else {
                xml.skipCurrentElement();
            }
        }
        if (!test.name.isEmpty())
            tests << test;
    }
    return tests;
}

} // namespace prdesk
