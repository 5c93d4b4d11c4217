// Drives the real window on the repository that GH_REPO names, and prints figures as JSON.
#include "benchmarks/measuring.h"
#include "domain/tr.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "shell/mainwindow.h"
#include "shell/querybox.h"
#include "shell/shell.h"
#include "store/codec.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QKeyEvent>

#include <cstdio>
#include <cstdlib>

namespace prdesk {
namespace {

void idle(int milliseconds)
{
    const QDeadlineTimer deadline(milliseconds);
    runUntil([&deadline] { return deadline.hasExpired(); });
}

class RowPaintWatch : public QObject
{
public:
    explicit RowPaintWatch(PullTable &table) : m_table(table) { table.viewport()->installEventFilter(this); }

    bool sawRows() const { return m_sawRows; }

    bool eventFilter(QObject *, QEvent *event) override
    {
        m_sawRows = m_sawRows || (event->type() == QEvent::Paint && m_table.listModel().rowCount() > 0);
        return false;
    }

private:
    PullTable &m_table;
    bool m_sawRows = false;
};

class WindowBench
{
public:
    WindowBench() : m_window(Folders::standard()) { m_window.resize(1400, 860); }

    QJsonObject start();
    QJsonObject sync();
    QJsonObject interact();
    QJsonObject refresh();

private:
    static RepoId repo() { return *RepoId::parse(qEnvironmentVariable("GH_REPO")); }
    Shell &shell() { return *m_window.shell(); }
    PullTable &table() { return *m_window.findChild<PullTable *>(); }
    void openOffline();
    /// From the input until the window has been painted.
    double react(const std::function<void()> &input);
    QList<double> type(const QString &before, const QString &text);

    MainWindow m_window;
};

QJsonObject WindowBench::start()
{
    m_window.repositories().open(repo());
    m_window.show();
    runUntil([this] { return m_window.shell(); });
    RowPaintWatch watch(table());
    runUntil([&watch] { return watch.sawRows(); });
    return {{u"rows"_s, table().listModel().rowCount()}};
}

QJsonObject WindowBench::sync()
{
    QElapsedTimer clock;
    clock.start();
    m_window.repositories().open(repo());
    m_window.show();
    runUntil([this] { return m_window.shell(); });
    shell().showQuery(u"is:pr"_s);
    runUntil([this] { return !shell().listedPulls().isEmpty(); });
    const qint64 firstRows = clock.elapsed();
    if (QApplication::arguments().contains(u"--first-rows"))
        return {{u"firstRowsMs"_s, firstRows}};

    QList<double> gaps;
    double longestWork = 0;
    double worked = threadMilliseconds();
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.callOnTimeout([&] {
        gaps << double(clock.restart());
        const double before = std::exchange(worked, threadMilliseconds());
        longestWork = std::max(longestWork, worked - before);
    });
    clock.restart();
    heartbeat.start(5);
    const SyncStatus &status = shell().desk().syncStatus();
    runUntil([&status] { return (status.historyComplete && !status.running) || status.error; });
    if (status.error)
        qFatal("%s", qPrintable(status.error->message));
    return {{u"stallMs"_s, std::ranges::max(gaps)},
            {u"workMs"_s, longestWork},
            {u"stallsOver50"_s, qint64(std::ranges::count_if(gaps, [](double gap) { return gap > 50; }))},
            {u"pulls"_s, shell().desk().pulls().size()}};
}

void WindowBench::openOffline()
{
    m_window.repositories().adopt(*Workspace::open({.repo = repo()}));
    m_window.show();
    runUntil([this] { return shell().desk().isHistoryLoaded(); });
    shell().showQuery(u"is:pr"_s);
    idle(1000);
}

double WindowBench::react(const std::function<void()> &input)
{
    const double time = millisecondsOf([&] {
        input();
        QApplication::sendPostedEvents();
    });
    idle(150);
    return time;
}

QList<double> WindowBench::type(const QString &before, const QString &text)
{
    shell().showQuery(before);
    auto *box = m_window.findChild<QueryBox *>();
    box->setText(before);
    box->setFocus();
    idle(150);
    QList<double> times;
    for (const QChar character : text) {
        QKeyEvent key(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, character);
        times << react([&] { QApplication::sendEvent(box, &key); });
    }
    if (shell().queryText() != before + text)
        qFatal("The list did not follow the keys.");
    return times;
}

QJsonObject WindowBench::interact()
{
    QJsonObject figures{{u"loadMs"_s, millisecondsOf([this] { openOffline(); }) - 1000}};
    figures[u"megabytes"] = statusMegabytes(u"VmRSS"_s);
    figures[u"keys"] = spreadOf(type(u"is:pr"_s, u" softmax"_s) + type(u"is:pr"_s, u" 精度"_s)
                                + type(u"is:pr author:"_s, u"author-12"_s) + type(u"is:pr path:"_s, u"test/legacy"_s));

    shell().showQuery(u"is:pr"_s);
    QList<double> sorts;
    for (int column = 0; column < ListColumnCount; ++column)
        sorts << react([&] { emit table().horizontalHeader()->sectionClicked(column); });
    figures[u"sorts"] = spreadOf(sorts);

    QList<double> views;
    for (const QString &query : {u"turn:@me"_s, u"is:open"_s, u"is:merged"_s, u"ci:failing"_s, u"is:pr category:CINN"_s,
                                 u"has:error"_s, u"is:pr"_s})
        views << react([&] { shell().showQuery(query); });
    figures[u"views"] = spreadOf(views);

    const std::shared_ptr<Workspace> workspace = *Workspace::open({.repo = repo()});
    QList<double> searches;
    for (const QString &word : {u"backward"_s, u"内存"_s, u"no-such-word"_s})
        searches << millisecondsOf(
            [&] { (void)queryContext(*workspace, *Query::parse(u"is:pr "_s + word, shell().desk().taxonomy())); });
    figures[u"bodies"] = spreadOf(searches);
    return figures;
}

/// Each refresh is the window's own, and also replaces twenty rows, as a busy minute would.
QJsonObject WindowBench::refresh()
{
    openOffline();
    QJsonObject figures;
    for (int count = 1; count <= 2000; ++count) {
        QList<int> numbers;
        for (const SummaryPtr &row : shell().desk().openPulls().mid(count % 50 * 20, 20))
            numbers << row->number;
        const auto work = [numbers](Workspace &workspace, const Task &task) -> Result<void> {
            PRDESK_TRY(syncRecent(workspace, task, Sweep::Busy));
            return rejudge(workspace, numbers);
        };
        std::optional<Result<void>> outcome;
        shell().desk().run(Jobs::Lane::Slow, &m_window, work, [&outcome](const Result<void> &done) { outcome = done; });
        runUntil([&outcome] { return outcome.has_value(); });
        if (!*outcome)
            qFatal("%s", qPrintable(outcome->error().message));
        if (count == 100 || count % 500 == 0)
            figures[QString::number(count)] = statusMegabytes(u"VmRSS"_s);
    }
    return figures;
}

} // namespace
} // namespace prdesk

int main(int argc, char **argv)
{
    using namespace prdesk;
    const QApplication application(argc, argv);
    const QHash<QString, QJsonObject (WindowBench::*)()> parts{{u"start"_s, &WindowBench::start},
                                                               {u"sync"_s, &WindowBench::sync},
                                                               {u"interact"_s, &WindowBench::interact},
                                                               {u"refresh"_s, &WindowBench::refresh}};
    const auto part = parts.value(QApplication::arguments().value(1));
    if (!part || qEnvironmentVariableIsEmpty("GITHUB_API_URL"))
        qFatal("Run this through scripts/bench.");
    WindowBench bench;
    std::puts(toJsonText((bench.*part)()).constData());
    std::fflush(stdout);
    // Closing is not what is measured.
    std::_Exit(0);
}
