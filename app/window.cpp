#include "window.h"

#include "domain/tr.h"
#include "shell/mainwindow.h"

#include <QApplication>

namespace prdesk {

int runWindow(const WindowOptions &options)
{
    QGuiApplication::setDesktopFileName(u"prdesk"_s);
    MainWindow window(Folders::standard());
    if (options.demo)
        window.openDemo(options.profileFile);
    else
        window.openRepository(options.repo, options.profileFile);
    window.show();
    return QApplication::exec();
}

} // namespace prdesk
