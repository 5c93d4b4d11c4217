#include "dashboard/dashboardpage.h"
#include "domain/tr.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

void installDashboard(Shell &shell)
{
    shell.addPage({.id = u"dashboard"_s,
                   .order = 10,
                   .title = Tr::tr("Dashboard"),
                   .icon = u"dashboard"_s,
                   .followsQuery = true,
                   .create = [&shell] { return new DashboardPage(shell); }});
}

} // namespace prdesk
