#pragma once

#include <QtGlobal>

#include <functional>

namespace prdesk {

/// Calls `work(first, end)` for blocks that together cover 0 to `size`, on this thread and on any that are idle.
/// A pass over many rows mostly waits for memory, and several cores can wait at once.
void forEachBlock(qsizetype size, const std::function<void(qsizetype first, qsizetype end)> &work);

} // namespace prdesk
