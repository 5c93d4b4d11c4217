#include "domain/tr.h"
#include "live/desk.h"
#include "resultfiles/resultfilespage.h"
#include "shell/featurecommand.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

void installResultFiles(Shell &shell)
{
    const QString id = u"result-files"_s;
    shell.addPage({.id = id, .order = 90, .title = Tr::tr("Result files"), .icon = u"file"_s, .create = [&shell] {
                       return new ResultFilesPage(shell.desk().profile(), shell.desk().jobs().threads());
                   }});
    const auto showPage = [&shell, id] { return qobject_cast<ResultFilesPage *>(shell.showPage(id)); };
    shell.acceptFiles([showPage](const QStringList &paths) { showPage()->openFiles(paths); });

    addFeatureCommand(shell, {Tr::tr("Open result file…"), u"file"_s, QKeySequence::Open, ActionPlace::MainMenu},
                      [showPage] { showPage()->chooseFiles(); });

    const QString group = Tr::tr("Log viewer");
    shell.describeKey(group, u"Ctrl+F"_s, Tr::tr("Search the log"));
    shell.describeKey(group, u"F3"_s, Tr::tr("Next match"));
    shell.describeKey(group, u"F8"_s, Tr::tr("Next error"));
    shell.describeKey(group, u"Ctrl+L"_s, Tr::tr("Go to line"));
}

} // namespace prdesk
