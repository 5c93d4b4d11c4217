#pragma once

#include "domain/result.h"
#include "results/core/bytestream.h"
#include "results/core/failureoutput.h"

class QXmlStreamReader;

namespace prdesk {

bool looksLikeXmlReport(Bytes head);
Result<Report> readXmlReport(ByteStream &stream, ReadContext &context);

// Each starts at the root element, and gives the tests that ended before the document did.
QList<TestResult> readJunitTests(QXmlStreamReader &xml, const FailureFacts &facts, FailureAccount &account);
QList<TestResult> readCtestXmlTests(QXmlStreamReader &xml, const FailureFacts &facts);

/// All the text within the current element, at any depth.
QString textWithin(QXmlStreamReader &xml);

} // namespace prdesk
