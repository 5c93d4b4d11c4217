#include "domain/tr.h"
#include "kit/keymap.h"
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

    shell.describeKey(KeyScope::Log, u"Ctrl+F · /"_s, Tr::tr("Search the log"));
    shell.describeKey(KeyScope::Log, u"F3 · Shift+F3"_s, Tr::tr("Next, previous match"));
    shell.describeKey(KeyScope::Log, u"F8 · Shift+F8"_s, Tr::tr("Next, previous error"));
    shell.describeKey(KeyScope::Log, u"J · K"_s, Tr::tr("Next, previous line"));
    shell.describeKey(KeyScope::Log, u"Ctrl+L"_s, Tr::tr("Go to line"));
    shell.describeKey(KeyScope::Log, u"Ctrl+W"_s, Tr::tr("Close"));
}

} // namespace prdesk
