// Opens the cached diff of pull request 1 of GH_REPO in the real window, scrolls through it, and prints figures as
// JSON.

#include "benchmarks/measuring.h"
#include "diff/patchview.h"
#include "domain/tr.h"
#include "live/desk.h"
#include "shell/mainwindow.h"
#include "shell/shell.h"
#include "workflows/workspace.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollBar>
#include <QTextStream>

#include <algorithm>

using namespace prdesk;

namespace {

/// From the input until the window has been painted.
double reactionMilliseconds(const std::function<void()> &input)
{
    return millisecondsOf([&input] {
        input();
        // The second pass paints what the first laid out.
        QApplication::processEvents();
        QApplication::processEvents();
    });
}

QJsonObject timeScrolling(const PatchView &view, int stride)
{
    QScrollBar *bar = view.verticalScrollBar();
    bar->setValue(0);
    QList<double> times(100);
    for (double &time : times)
        time = reactionMilliseconds([=] { bar->setValue(bar->value() + stride); });
    return spreadOf(times);
}

QJsonObject timeReading(MainWindow &window)
{
    Shell &shell = *window.shell();
    runUntil([&shell] { return shell.desk().isLoaded(); });
    shell.showPull(1, u"overview"_s);
    runUntil([&shell] { return shell.desk().detail() != nullptr; });
    QApplication::processEvents();

    const double before = statusMegabytes(u"VmRSS"_s);
    PatchView *view = nullptr;
    const double open = reactionMilliseconds([&] {
        shell.showPull(1, u"files"_s);
        shell.setFullWindow(true);
        view = window.findChild<PatchView *>(u"diff"_s);
        runUntil([view] { return !view->rows().isEmpty(); });
    });
    QJsonObject figures{{u"files"_s, view->files().size()},
                        {u"lines"_s, int(std::ranges::count_if(view->rows(), &PatchRow::isCode))},
                        {u"open"_s, open},
                        {u"wheel"_s, timeScrolling(*view, 120)},
                        {u"drag"_s, timeScrolling(*view, view->verticalScrollBar()->maximum() / 100)}};
    view->setSideBySide(true);
    figures.insert(u"beside"_s, timeScrolling(*view, 120));
    figures.insert(u"addedMb"_s, statusMegabytes(u"VmHWM"_s) - before);
    return figures;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Result<RepoId> repo = RepoId::parse(qEnvironmentVariable("GH_REPO"));
    if (!repo || qEnvironmentVariableIsEmpty("GITHUB_API_URL"))
        qFatal("Run this through scripts/bench.");
    const Result<std::shared_ptr<Workspace>> workspace = Workspace::open({.repo = *repo});
    if (!workspace)
        qFatal("%s", qPrintable(workspace.error().message));
    MainWindow window(Folders::standard());
    window.resize(1400, 860);
    window.show();
    window.repositories().adopt(*workspace);
    QTextStream(stdout) << QJsonDocument(timeReading(window)).toJson();
    return 0;
}
