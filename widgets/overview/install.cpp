#include "domain/tr.h"
#include "overview/overviewtab.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

void installOverview(Shell &shell)
{
    shell.addTab({.id = u"overview"_s, .order = 10, .title = Tr::tr("Overview"), .create = [&shell] {
                      return new OverviewTab(shell.desk());
                  }});
}

} // namespace prdesk
