#include "domain/tr.h"
#include "files/filestab.h"
#include "kit/keymap.h"
#include "review/reviewsession.h"
#include "secondround/secondround.h"
#include "shell/featurecommand.h"
#include "shell/features.h"

namespace prdesk {
namespace {

void describeDiffKeys(Shell &shell)
{
    const auto describe = [&shell](const QString &keys, const QString &meaning) {
        shell.describeKey(KeyScope::Review, keys, meaning);
    };
    describe(u"F · Shift+F"_s, Tr::tr("Next, previous file"));
    describe(u"D · Shift+D"_s, Tr::tr("Next, previous change"));
    describe(u"N · Shift+N"_s, Tr::tr("Next, previous thread or comment in the diff"));
    describe(u"G · Shift+G"_s, Tr::tr("Start, end of the diff"));
    describe(u"Shift+J · Shift+K"_s, Tr::tr("Select more lines"));
    describe(u"C"_s, Tr::tr("Comment on the selected lines"));
    describe(u"S"_s, Tr::tr("Mark the file as viewed, and go on"));
    describe(u"Z"_s, Tr::tr("Fold or unfold the file"));
    describe(u"Shift+E"_s, Tr::tr("Show the whole file, or only its changes"));
    describe(u"1 · 2 · 3"_s, Tr::tr("All changes, since my last review, second round"));
    describe(u"4"_s, Tr::tr("Choose commits"));
    describe(u"Ctrl+R"_s, Tr::tr("Update to the newest diff"));
    describe(u"Ctrl+F"_s, Tr::tr("Find in the diff"));
    describe(u"B"_s, Tr::tr("Side by side"));
    describe(u"W"_s, Tr::tr("Ignore white space"));
    describe(u"T"_s, Tr::tr("Show the file tree"));
}

FilesTab *filesTabOf(ReviewSession &session)
{
    auto *made = session.shell().findChild<FilesTab *>();
    return made ? made : new FilesTab(session, &session.shell());
}

void addSecondRoundCommand(Shell &shell, ReviewSession *session)
{
    const auto open = [session](const PullDetail &detail) {
        if (!hasSecondRound(detail, session->viewer()))
            return session->showDiscussion({.number = detail.pull.number, .step = 1});
        session->showDiff();
        filesTabOf(*session)->showSecondRound(detail.pull.number);
    };
    QAction *action = addFeatureCommand(shell, {Tr::tr("Second round"), u"thread"_s, {}, ActionPlace::PullMenu},
                                        [session, open] { session->withSelectedPull(open); });
    action->setObjectName(u"secondRound"_s);
    action->setEnabled(false);
    QObject::connect(&shell, &Shell::selectionChanged, action,
                     [=] { action->setEnabled(session->selectedNumber() != 0); });
}

} // namespace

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
                  .create = [session] { return filesTabOf(*session); }});
    QObject::connect(session, &ReviewSession::diffWanted, &shell, [&shell] { shell.setFullWindow(true); });
    QObject::connect(session, &ReviewSession::reviewed, &shell, [&shell] { shell.setFullWindow(false); });
    addSecondRoundCommand(shell, session);
    describeDiffKeys(shell);
}

} // namespace prdesk
