#include "window.h"

#include "domain/tr.h"
#include "shell/mainwindow.h"
#include "store/folders.h"

#include <QApplication>

namespace prdesk {

int runWindow(const WindowOptions &options)
{
    QGuiApplication::setDesktopFileName(u"prdesk"_s);
    MainWindow window(Folders::standard());
    if (options.demo)
        window.repositories().openDemo(options.profileFile);
    else
        window.repositories().open(options.repo, options.profileFile);
    window.show();
    return QApplication::exec();
}

} // namespace prdesk
