#include "dashboard/dashboardpage.h"
#include "dashboard/digestdialog.h"
#include "domain/tr.h"
#include "shell/featurecommand.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

void installDashboard(Shell &shell)
{
    shell.addPage({.id = u"dashboard"_s,
                   .order = 10,
                   .title = Tr::tr("Dashboard"),
                   .icon = u"dashboard"_s,
                   .query = QString(),
                   .create = [&shell] { return new DashboardPage(shell); }});
    addFeatureCommand(shell, {.text = Tr::tr("Weekly digest…"), .icon = u"notes"_s},
                      [&shell] { (new DigestDialog(shell))->open(); });
}

} // namespace prdesk
