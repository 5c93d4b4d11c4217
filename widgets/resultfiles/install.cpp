#include "domain/tr.h"
#include "kit/icons.h"
#include "resultfiles/resultfilespage.h"
#include "shell/features.h"
#include "shell/shell.h"
#include "workflows/desk.h"

namespace prdesk {

void installResultFiles(Shell &shell)
{
    const QString id = u"result-files"_s;
    shell.addPage({.id = id, .order = 90, .title = Tr::tr("Result files"), .icon = u"file"_s, .create = [&shell] {
                       return new ResultFilesPage(shell.desk().profile());
                   }});
    const auto showPage = [&shell, id] { return qobject_cast<ResultFilesPage *>(shell.showPage(id)); };
    shell.acceptFiles([showPage](const QStringList &paths) { showPage()->openFiles(paths); });

    auto *open = new QAction(themedIcon(u"file"_s), Tr::tr("Open result file…"), &shell);
    open->setShortcut(QKeySequence::Open);
    QObject::connect(open, &QAction::triggered, &shell, [showPage] { showPage()->chooseFiles(); });
    shell.addCommand(open, ActionPlace::MainMenu);

    const QString group = Tr::tr("Log viewer");
    shell.describeKey(group, u"Ctrl+F"_s, Tr::tr("Search the log"));
    shell.describeKey(group, u"F3"_s, Tr::tr("Next match"));
    shell.describeKey(group, u"F8"_s, Tr::tr("Next error"));
    shell.describeKey(group, u"Ctrl+L"_s, Tr::tr("Go to line"));
}

} // namespace prdesk
