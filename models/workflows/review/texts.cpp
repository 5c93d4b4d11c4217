#include "workflows/review/texts.h"

#include "domain/tr.h"
#include "github/blobs.h"
#include "github/filechanges.h"
#include "store/diffstore.h"
#include "store/records.h"
#include "workflows/workspace.h"

namespace prdesk {

Result<FileTexts> loadTexts(Workspace &workspace, const QList<FileAt> &files, const Task &task)
{
    constexpr qsizetype textsPerQuery = 40;
    DiffStore store(workspace.cache());
    FileTexts texts;
    QList<FileAt> missing;
    for (const FileAt &file : files) {
        if (texts.contains(file))
            continue;
        const std::optional<FileText> stored = store.text(file);
        texts.insert(file, stored.value_or(FileText{}));
        if (!stored)
            missing << file;
    }
    for (qsizetype start = 0; start < missing.size(); start += textsPerQuery) {
        const Result<FileTexts> fetched = fetchTexts(workspace.github(), missing.mid(start, textsPerQuery), task);
        PRDESK_TRY(fetched);
        PRDESK_TRY(store.putTexts(*fetched));
        texts.insert(*fetched);
    }
    return texts;
}

QString baseRefOf(const PullRequest &pull)
{
    return pull.state == PullState::Open || pull.baseOid.isEmpty() ? pull.base : pull.baseOid;
}

Result<QString> loadMergeBase(Workspace &workspace, const PullRequest &pull, const QString &head, const Task &task)
{
    Records records(workspace.cache());
    const QString kind = u"merge-base"_s;
    const QString key = pull.base + u"..."_s + head;
    if (const QString stored = records.get<QString>(kind, key).value_or({}); !stored.isEmpty())
        return stored;
    const Result<CommitComparison> comparison = compareCommits(workspace.github(), baseRefOf(pull), head, task);
    PRDESK_TRY(comparison);
    PRDESK_TRY(records.put(kind, key, comparison->mergeBase));
    return comparison->mergeBase;
}

} // namespace prdesk
