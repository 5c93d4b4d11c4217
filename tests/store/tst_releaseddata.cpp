#include "domain/writes/kinds.h"
#include "live/desk.h"
#include "live/savedviews.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/labeling/batches.h"
#include "workflows/marks.h"
#include "workflows/notes/notes.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/review/drafts.h"
#include "workflows/workspace.h"

#include <QDirIterator>

namespace prdesk {

/// What a released version stored must open whole in every later one. Never change or rewrite the fixture.
class ReleasedDataTest : public QObject
{
    Q_OBJECT

private slots:
    void versionOneOpensWhole()
    {
        const Sandbox sandbox;
        const QDir fixture(testPath(u"fixtures/data-v1"_s));
        for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            writeFile(sandbox.path(fixture.relativeFilePath(path)), readFile(path));
        }
        const std::shared_ptr<Workspace> opened = sandbox.openWorkspace();
        Workspace &workspace = *opened;
        QCOMPARE(workspace.notice(), QString());

        const QList<SummaryPtr> assigned = findPulls(workspace, u"category:CINN type:Docs is:snoozed"_s).value_or({});
        QCOMPARE(assigned.size(), 1);
        QCOMPARE(assigned.first()->number, 103);
        QVERIFY(loadDetail(workspace, 123)->discussions.first().overruled);
        QVERIFY(!loadDetail(workspace, 123)->summary.unread);
        QCOMPARE(loadMarks(workspace, 23)->ticks.first().doneIn, 24);
        QCOMPARE(workspace.scope().paths, QStringList{u"paddle/cinn/"_s});
        QCOMPARE(workspace.repository().viewerTeams, QStringList{u"PaddlePaddle/docs"_s});
        QCOMPARE(loadDrafts(workspace)->first(), u"还没写完");
        QCOMPARE(unfinishedWrites(workspace)->first().write.text(), u"Queued while offline");
        QVERIFY(unfinishedWrites(workspace)->first().write.as<PostReply>());
        QCOMPARE(planLastUndo(workspace)->changes.first().removed, QStringList{u"status: proposed"_s});

        const NotesBookmark bookmark = *loadNotesBookmark(workspace);
        QCOMPARE(bookmark.language, NotesLanguage::Chinese);
        const Result<NotesDraft> draft = loadDraft(workspace, bookmark.from, bookmark.to, Freshness::Cached, {});
        VERIFY_OK(draft);
        QCOMPARE(draft->exported.size(), 1);
        const NoteEdit edit{.wording = {{u"zh"_s, u"融合连续的归约"_s}}, .type = u"Performance"_s, .pinned = true};
        QVERIFY(draft->edits.first() == edit);

        Desk desk(opened);
        const SavedViews views(desk);
        QTRY_COMPARE(views.queries().values(), QStringList{u"author:@me"_s});
    }
};

PRDESK_TEST(ReleasedDataTest)

} // namespace prdesk

#include "tst_releaseddata.moc"
