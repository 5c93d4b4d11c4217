#include "domain/tr.h"
#include "kit/keymap.h"
#include "live/notes/notessession.h"
#include "notes/exporting.h"
#include "notes/notespage.h"
#include "shell/featurecommand.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

void installNotes(Shell &shell)
{
    shell.addPage(
        {.id = u"notes"_s, .order = 40, .title = Tr::tr("Release notes"), .icon = u"notes"_s, .create = [&shell] {
             return new NotesPage(shell);
         }});
    shell.describeKey(KeyScope::Notes, u"Enter · F2"_s, Tr::tr("Reword"));
    shell.describeKey(KeyScope::Notes, u"A"_s, Tr::tr("Accept as it is"));
    shell.describeKey(KeyScope::Notes, u"T"_s, Tr::tr("Title and introduction"));
    shell.describeKey(KeyScope::Notes, u"S"_s, Tr::tr("Put under a sub-heading…"));
    shell.describeKey(KeyScope::Notes, u"Alt+Up"_s, Tr::tr("Move up"));
    shell.describeKey(KeyScope::Notes, u"Alt+Down"_s, Tr::tr("Move down"));
    shell.describeKey(KeyScope::Notes, u"C"_s, Tr::tr("Move to a category or type"));
    shell.describeKey(KeyScope::Notes, u"M"_s, Tr::tr("Merge into one bullet"));
    shell.describeKey(KeyScope::Notes, u"Shift+M"_s, Tr::tr("Split"));
    shell.describeKey(KeyScope::Notes, u"R"_s, Tr::tr("Gather the rest"));
    shell.describeKey(KeyScope::Notes, u"Shift+T"_s, Tr::tr("Make sentences of titles"));
    shell.describeKey(KeyScope::Notes, u"H"_s, Tr::tr("Pin as a highlight"));
    shell.describeKey(KeyScope::Notes, u"Del"_s, Tr::tr("Exclude"));

    auto *session = new NotesSession(shell.desk(), &shell);
    addFeatureCommand(shell, {Tr::tr("Export list as CSV…"), u"download"_s, {}, ActionPlace::MainMenu},
                      [&shell, session] { exportListToFile(shell, *session); })
        ->setObjectName(u"exportList"_s);
}

} // namespace prdesk
