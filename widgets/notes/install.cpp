#include "domain/tr.h"
#include "live/notes/notessession.h"
#include "notes/exporting.h"
#include "notes/notespage.h"
#include "shell/featurecommand.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

void installNotes(Shell &shell)
{
    const QString title = Tr::tr("Release notes");
    shell.addPage(
        {.id = u"notes"_s, .order = 40, .title = title, .icon = u"notes"_s, .followsQuery = false, .create = [&shell] {
             return new NotesPage(shell);
         }});
    shell.describeKey(title, u"Enter"_s, Tr::tr("Reword"));
    shell.describeKey(title, u"A"_s, Tr::tr("Accept as it is"));
    shell.describeKey(title, u"T"_s, Tr::tr("Title and introduction"));
    shell.describeKey(title, u"S"_s, Tr::tr("Put under a sub-heading…"));
    shell.describeKey(title, u"Alt+Up"_s, Tr::tr("Move up"));
    shell.describeKey(title, u"Alt+Down"_s, Tr::tr("Move down"));
    shell.describeKey(title, u"C"_s, Tr::tr("Move to a category or type"));
    shell.describeKey(title, u"M"_s, Tr::tr("Merge into one bullet"));
    shell.describeKey(title, u"R"_s, Tr::tr("Gather the rest"));
    shell.describeKey(title, u"Shift+T"_s, Tr::tr("Make sentences of titles"));
    shell.describeKey(title, u"H"_s, Tr::tr("Pin as a highlight"));
    shell.describeKey(title, u"Del"_s, Tr::tr("Exclude"));

    auto *session = new NotesSession(shell.desk(), &shell);
    addFeatureCommand(shell, {Tr::tr("Export list as CSV…"), u"download"_s, {}, ActionPlace::MainMenu},
                      [&shell, session] { exportListToFile(shell, *session); })
        ->setObjectName(u"exportList"_s);
}

} // namespace prdesk
