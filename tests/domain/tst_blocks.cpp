#include "domain/blocks.h"
#include "support/registry.h"

#include <QSemaphore>
#include <QThreadPool>

#include <vector>

namespace prdesk {

class BlocksTest : public QObject
{
    Q_OBJECT

    static bool visitsEachOnce(qsizetype size)
    {
        std::vector<int> visits(size);
        forEachBlock(size, [&visits](qsizetype first, qsizetype end) {
            for (qsizetype index = first; index < end; ++index)
                ++visits.at(index);
        });
        return visits == std::vector<int>(size, 1);
    }

private slots:
    void everyPlaceIsVisitedOnce()
    {
        for (const qsizetype size : {0, 1, 2047, 2048, 2049, 100'001})
            QVERIFY2(visitsEachOnce(size), QByteArray::number(size));
    }

    void aBusyPoolIsNotWaitedFor()
    {
        QThreadPool *pool = QThreadPool::globalInstance();
        QSemaphore gate;
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
            pool->start([&gate] { gate.acquire(); });
        const bool visited = visitsEachOnce(100'000);
        gate.release(pool->maxThreadCount());
        pool->waitForDone();
        QVERIFY(visited);
    }
};

PRDESK_TEST(BlocksTest)

} // namespace prdesk

#include "tst_blocks.moc"
