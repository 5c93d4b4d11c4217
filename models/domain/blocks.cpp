#include "domain/blocks.h"

#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <memory>

namespace prdesk {

// Not QtConcurrent::blockingMap, which would have the GUI thread wait its turn in a busy pool.
void forEachBlock(qsizetype size, const std::function<void(qsizetype, qsizetype)> &work)
{
    constexpr qsizetype blockSize = 2048;
    if (size <= blockSize) {
        work(0, size);
        return;
    }
    struct Tally
    {
        std::atomic<qsizetype> next = 0;
        QSemaphore finished;
    };
    const auto tally = std::make_shared<Tally>();
    // A helper that starts too late finds no block, and so never touches `work`.
    const auto takeBlocks = [tally, size, work = &work] {
        for (qsizetype first = tally->next.fetch_add(blockSize); first < size;
             first = tally->next.fetch_add(blockSize)) {
            (*work)(first, std::min(first + blockSize, size));
            tally->finished.release();
        }
    };
    const int blocks = int((size + blockSize - 1) / blockSize);
    QThreadPool *pool = QThreadPool::globalInstance();
    for (int helpers = pool ? std::min(blocks, pool->maxThreadCount()) - 1 : 0; helpers > 0; --helpers)
        pool->tryStart(takeBlocks);
    takeBlocks();
    tally->finished.acquire(blocks);
}

} // namespace prdesk
