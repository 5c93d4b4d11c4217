#include "diagnostics/doctordialog.h"
#include "domain/tr.h"
#include "kit/desktop.h"
#include "live/diagnostics/diagnostics.h"
#include "shell/featurecommand.h"
#include "shell/features.h"

#include <QDesktopServices>
#include <QUrl>

namespace prdesk {

void installDiagnostics(Shell &shell)
{
    addFeatureCommand(shell, {.text = Tr::tr("Check the set-up…"), .icon = u"pulse"_s, .place = ActionPlace::MainMenu},
                      [&shell] { (new DoctorDialog(shell.desk(), &shell))->open(); });
    addFeatureCommand(shell, {.text = Tr::tr("Open prdesk's log"), .icon = u"log"_s, .place = ActionPlace::MainMenu},
                      [&shell] {
                          const QString path = Diagnostics::logPath();
                          if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
                              shell.announce(Tr::tr("No program here opens %1.").arg(path), Tr::tr("Copy the path"),
                                             [path] { copyToClipboard(path); });
                      });
}

} // namespace prdesk
