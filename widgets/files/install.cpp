#include "domain/tr.h"
#include "review/filestab.h"
#include "review/reviewsession.h"
#include "shell/features.h"

namespace prdesk {

void installFiles(Shell &shell)
{
    auto *session = shell.findChild<ReviewSession *>();
    shell.addTab({.id = u"files"_s,
                  .order = 30,
                  .title = Tr::tr("Files"),
                  .badge =
                      [](const PullDetail &detail) {
                          return detail.pull.changedFiles == 0 ? QString() : QString::number(detail.pull.changedFiles);
                      },
                  .create = [session] { return new FilesTab(*session); }});
}

} // namespace prdesk
