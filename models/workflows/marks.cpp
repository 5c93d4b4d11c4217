#include "workflows/marks.h"

#include "domain/tr.h"
#include "store/database.h"
#include "store/formats/userformat.h"
#include "store/pullstore.h"
#include "store/records.h"
#include "workflows/judging.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

const auto markRecords = u"marks"_s;

} // namespace

Result<PullMarks> loadMarks(Workspace &workspace, int number)
{
    return Records(workspace.userData()).get<PullMarks>(markRecords, QString::number(number));
}

Result<QHash<int, PullMarks>> loadAllMarks(Workspace &workspace)
{
    const Result<QMap<QString, PullMarks>> stored = Records(workspace.userData()).all<PullMarks>(markRecords);
    PRDESK_TRY(stored);
    QHash<int, PullMarks> marks;
    for (auto entry = stored->begin(); entry != stored->end(); ++entry)
        marks.insert(entry.key().toInt(), entry.value());
    return marks;
}

Result<void> editMarks(Workspace &workspace, const QList<int> &numbers,
                       const std::function<void(int number, PullMarks &)> &edit)
{
    // The rows are in another file. Expiring them first keeps them right if the program dies between the two.
    PRDESK_TRY(summariesOf(workspace).expire(numbers));
    PRDESK_TRY(workspace.userData().transaction([&]() -> Result<void> {
        for (const int number : numbers) {
            Result<PullMarks> marks = loadMarks(workspace, number);
            PRDESK_TRY(marks);
            edit(number, *marks);
            PRDESK_TRY(Records(workspace.userData()).put(markRecords, QString::number(number), *marks));
        }
        return {};
    }));
    return rejudge(workspace, numbers);
}

Result<void> saveScope(Workspace &workspace, const Scope &scope)
{
    const Result<QList<CachedStamp>> open = PullStore(workspace.cache()).openStamps();
    PRDESK_TRY(open);
    QList<int> numbers;
    for (const CachedStamp &stamp : *open)
        numbers << stamp.number;
    PRDESK_TRY(summariesOf(workspace).expire(numbers));
    PRDESK_TRY(workspace.setScope(scope));
    return rejudge(workspace, numbers);
}

} // namespace prdesk
