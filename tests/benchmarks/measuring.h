#pragma once

// The clocks and gauges that the benchmark programs share.

#include "domain/tr.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonObject>
#include <QTimer>

#include <algorithm>
#include <ctime>
#include <functional>
#include <limits>

namespace prdesk {

inline void runUntil(const std::function<bool()> &done)
{
    QTimer wake;
    wake.start(5);
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

inline double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// This thread's processor time, which other work on the machine does not inflate.
inline double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * double(time.tv_sec) + double(time.tv_nsec) / 1e6;
}

/// The processor time of all threads, in the quickest round.
inline double leastMilliseconds(int rounds, const std::function<void()> &work)
{
    double least = std::numeric_limits<double>::max();
    for (int round = 0; round < rounds; ++round) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

/// `VmRSS` is what the process holds now, and `VmHWM` the most that it has held.
inline double statusMegabytes(const QString &field)
{
    QFile status(u"/proc/self/status"_s);
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Memory can be measured only on Linux.");
    return QString::fromLatin1(status.readAll()).section(field + u':', 1).section(u"kB"_s, 0, 0).toDouble() / 1024;
}

inline QJsonObject spreadOf(QList<double> times)
{
    std::ranges::sort(times);
    return {{u"median"_s, times[times.size() / 2]}, {u"worst"_s, times.last()}};
}

} // namespace prdesk
