#include "github/loopthread.h"
#include "support/registry.h"

#include <QPointer>
#include <QThread>

#include <atomic>
#include <memory>

namespace prdesk {

class LoopThreadTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingOfTheThreadOutlivesIt()
    {
        static std::atomic<bool> freed;
        struct SlowToFree
        {
            ~SlowToFree()
            {
                QThread::msleep(50);
                freed = true;
            }
        };
        QPointer<QObject> child;
        {
            LoopThread thread;
            const auto start = [&](QObject *, const std::function<void()> &finish) {
                thread_local const SlowToFree state;
                child = new QObject(thread.root());
                finish();
            };
            QVERIFY(thread.await(start, {}));
            QVERIFY(child && !freed);
        }
        QVERIFY(!child);
        QVERIFY(freed);
    }

    void itEndsEvenBeforeItsLoopHasBegun()
    {
        for (int round = 0; round < 100; ++round) {
            auto thread = std::make_unique<LoopThread>();
            const QPointer<QObject> root = thread->root();
            QVERIFY(root->thread() != QThread::currentThread());
            thread.reset();
            QVERIFY(!root);
        }
    }
};

PRDESK_TEST(LoopThreadTest)

} // namespace prdesk

#include "tst_loopthread.moc"
