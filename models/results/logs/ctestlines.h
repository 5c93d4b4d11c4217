#pragma once

#include "domain/report.h"
#include "results/core/bytes.h"

namespace prdesk {

/// ` 12/340 Test  #912: test_foo ......***Failed    3.21 sec`, or an entry of a closing list.
struct CtestOutcome
{
    Bytes name;
    TestStatus status = TestStatus::Failed;
    Bytes reason; ///< "Failed", "Timeout", "Exception: SegFault"
    double seconds = 0;
    qint64 id = 0;
    bool moreToCome = false; ///< its n/m is not the last

    static std::optional<CtestOutcome> fromResultLine(Bytes line);
    /// `912 - test_foo (Timeout)`
    static std::optional<CtestOutcome> fromListEntry(Bytes line);
};

/// `Start 912: test_foo`, of which this gives the name and the id.
std::optional<CtestOutcome> ctestStart(Bytes line);

} // namespace prdesk
