#pragma once

#include "domain/pulldiff.h"
#include "domain/result.h"

namespace prdesk {

class Database;

/// The cached diffs and texts of files. What cannot be read counts as not stored.
class DiffStore
{
public:
    explicit DiffStore(Database &cache) : m_cache(cache) {}

    /// The last that was stored for this range, at whichever head.
    std::optional<PullDiff> diff(int number, const DiffRange &range) const;
    Result<void> putDiff(int number, const DiffRange &range, const PullDiff &diff);

    std::optional<FileText> text(const FileAt &file) const;
    Result<void> putTexts(const FileTexts &texts);

    /// Drops what was stored longest ago, until the rest fits. The newest always stays.
    Result<void> trim(qint64 bytes = 100 << 20);

private:
    Database &m_cache;
};

} // namespace prdesk
