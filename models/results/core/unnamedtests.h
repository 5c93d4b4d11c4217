#pragma once

#include "domain/report.h"

namespace prdesk {

constexpr QStringView unnamedTestPrefix = u"(unnamed ";

/// Stands for a test that a log counts but does not name.
inline TestResult unnamedTest(TestStatus status, qint64 ordinal)
{
    return {.name = unnamedTestPrefix.toString() + QString::number(ordinal) + u')', .status = status};
}

inline bool isUnnamed(const TestResult &test)
{
    return test.name.startsWith(unnamedTestPrefix);
}

} // namespace prdesk
