#include "kit/panels.h"
#include "live/desk.h"
#include "notes/noteseditor.h"
#include "notes/notespreview.h"
#include "notes/outlinepane.h"
#include "notes/refbutton.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTreeView>

namespace prdesk {

class NotesPageTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;

    /// One line a block, with a bullet's numbers after it.
    QString preview()
    {
        QStringList lines;
        for (const NotesBlock &block : m_window->window().findChild<NotesPreview *>()->blocks()) {
            lines.append(block.text);
            for (const Change *change : block.bullet ? block.bullet->changes : QList<const Change *>())
                lines.last() += u' ' + change->reference();
        }
        return lines.join(u'\n');
    }

    bool previews(const QString &text)
    {
        return QTest::qWaitFor([&] { return preview().contains(text); }, patience);
    }

    bool restart()
    {
        m_window.reset();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        m_window->shell().showPage(u"notes"_s);
        return previews(u"release notes"_s);
    }

    QTreeView *tree() { return m_window->find<QTreeView>(u"notesOutline"_s); }

    QModelIndex row(const QString &text)
    {
        const QAbstractItemModel *model = tree()->model();
        return model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains | Qt::MatchRecursive)
            .value(0);
    }

    QPoint pointAt(const QString &text)
    {
        tree()->scrollTo(row(text));
        return tree()->visualRect(row(text)).center();
    }

    void select(const QString &text, Qt::KeyboardModifiers modifiers = {})
    {
        tree()->setFocus();
        QTest::mouseClick(tree()->viewport(), Qt::LeftButton, modifiers, pointAt(text));
    }

    void enter(const QString &text)
    {
        m_window->type(text);
        m_window->press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void reword(const QString &entry, const QString &wording)
    {
        select(entry);
        m_window->press(Qt::Key_F2);
        enter(wording);
    }

    void drag(const QString &entry, const QString &target)
    {
        const std::unique_ptr<QMimeData> data(tree()->model()->mimeData({row(entry)}));
        const QPoint point = pointAt(target);
        QDragEnterEvent entering(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(tree()->viewport(), &entering);
        QDropEvent dropping(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(tree()->viewport(), &dropping);
    }

    void pickRef(const QString &button, const QString &ref)
    {
        QTest::mouseClick(m_window->find<RefButton>(button), Qt::LeftButton);
        enter(ref);
    }

    QByteArray savedBy(const QString &action)
    {
        const QString path = m_sandbox->path(action + u".txt"_s);
        m_window->window().findChild<QAction *>(action)->trigger();
        m_window->find<QFileDialog>()->findChild<QLineEdit *>()->setText(path);
        static_cast<QDialog *>(m_window->find<QFileDialog>())->accept();
        return QTest::qWaitFor([&] { return QFile::exists(path); }, patience) ? readFile(path) : QByteArray();
    }

private slots:
    void init()
    {
        m_github = std::make_unique<StandIn>();
        m_sandbox = std::make_unique<Sandbox>();
        QVERIFY(restart());
    }

    void cleanup()
    {
        m_window.reset();
        m_github.reset();
    }

    void whatACommandStoresIsNotOverwritten()
    {
        reword(u"Fuse consecutive"_s, u"Reductions fuse"_s);
        QCOMPARE(m_sandbox->run({u"notes"_s, u"--from=v3.0.0"_s, u"--to=v3.1.0"_s, u"--title=From afar"_s}).exitCode,
                 0);
        m_window->shell().showPage(u"dashboard"_s);
        m_window->shell().showPage(u"notes"_s);
        QVERIFY(previews(u"From afar"_s));
        QVERIFY(preview().contains(u"Reductions fuse"));
    }

    void editsOutliveALongerRangeAndARestart()
    {
        QVERIFY(preview().startsWith(u"v3.1.0 release notes"));
        QVERIFY(tree()->hasFocus());
        reword(u"Fuse consecutive"_s, u"Reductions fuse"_s);
        m_window->press(Qt::Key_H);
        drag(u"Accept a list of axes"_s, u"Auto-Parallel"_s);
        select(u"Reland"_s);
        m_window->press(Qt::Key_Delete);
        select(u"Support vector"_s);
        select(u"=SUM"_s, Qt::ControlModifier);
        m_window->press(Qt::Key_M);
        QVERIFY(m_window->click(u"中文"_s));
        QVERIFY(previews(u"[CINN] Fuse consecutive reductions #14"_s));
        reword(u"Fuse consecutive"_s, u"融合连续的归约"_s);
        QVERIFY(m_window->click(u"English"_s));
        QVERIFY(savedBy(u"save-md"_s).contains("- Reductions fuse ([#14]"));

        const auto verifyEdits = [this] {
            QVERIFY(previews(u"为 unsqueeze 增加切分推导规则 #24"_s));
            QVERIFY(preview().contains(u"Highlights\nReductions fuse #14\n"));
            QVERIFY(
                preview().contains(u"Auto-Parallel Architecture\nNew features\nAccept a list of axes in flip #22\n"));
            QVERIFY(preview().contains(u"for @to_static #20 #21\n"));
            QVERIFY(!preview().contains(u"#17"));
            const NotesOutline &outline = *m_window->window().findChild<NotesEditor *>()->outline();
            for (const Bullet *bullet : outline.listed()) {
                if (bullet->key == u"#23" || bullet->key == u"#24")
                    QCOMPARE(bullet->isNew, bullet->key == u"#24");
            }
        };
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Exported to"_s), patience);
        pickRef(u"notesTo"_s, u"develop"_s);
        verifyEdits();
        QVERIFY(m_window->sync());

        m_github->setFaults(R"([{"kind": "drop", "times": 999}])");
        QVERIFY(restart());
        verifyEdits();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"GitHub is out of reach"_s), patience);
        QVERIFY(m_window->click(u"中文"_s));
        QVERIFY(previews(u"融合连续的归约 #14"_s));

        m_window.reset();
        const Outcome printed = m_sandbox->run({u"notes"_s, u"--from=v3.0.0"_s, u"--to=develop"_s, u"--offline"_s});
        QVERIFY2(printed.out.contains("- Reductions fuse"), printed.err);
    }

    void everyEditCanBeUndone()
    {
        const QString before = preview();
        select(u"Add sharding rules"_s);
        m_window->press(Qt::Key_C);
        enter(u"Inference"_s);
        QVERIFY(previews(u"Inference Deployment\nNew features\nAdd sharding rules for stack #23"_s));
        drag(u"Reland"_s, u"Add sharding rules"_s);
        QVERIFY(previews(u"Add sharding rules for stack #17 #23"_s));
        drag(u"Fuse consecutive"_s, u"Left out"_s);
        QVERIFY(!preview().contains(u"#14"));

        m_window->window().activateWindow();
        QTRY_VERIFY(m_window->window().isActiveWindow());
        tree()->setFocus();
        for (int step = 0; step < 3; ++step)
            m_window->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(preview(), before);
        QVERIFY(m_window->click(u"Redo"_s));
        QVERIFY(preview().contains(u"Inference"));

        m_window->window().findChild<QAction *>(u"copy-md"_s)->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(QGuiApplication::clipboard()->text().contains(u"## Inference"), patience);
    }

    void bothLanguagesAreWrittenSideBySide()
    {
        const auto write = [this](const QString &field, const QString &text) {
            auto *editor = m_window->find<QPlainTextEdit>(field);
            editor->setFocus();
            editor->selectAll();
            editor->insertPlainText(text);
            m_window->press(Qt::Key_Return, Qt::ControlModifier);
        };
        write(u"wording-en"_s, u"A **big** release."_s);
        QVERIFY(preview().startsWith(u"v3.1.0 release notes\nA **big** release.\n"));
        select(u"Fuse consecutive"_s);
        write(u"wording-zh"_s, u"融合"_s);
        QVERIFY(m_window->shows(u"Not translated"_s));
        write(u"wording-en"_s, u"Fuses"_s);
        write(u"wording-en"_s, u"Fuses more"_s);
        QVERIFY(m_window->shows(u"Older than the other language"_s));
        QVERIFY(m_window->click(u"Still right"_s));
        QVERIFY(!m_window->shows(u"Older than the other language"_s));

        select(u"Fuses more"_s);
        m_window->press(Qt::Key_S);
        enter(u"Fusion"_s);
        QVERIFY(preview().contains(u"(CINN)\nFusion\nFuses more #14"));
        select(u"(CINN)"_s);
        m_window->press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE_GT(preview().indexOf(u"(CINN)"), preview().indexOf(u"CUDA Training"));

        QVERIFY(m_window->click(u"Draft release…"_s));
        QVERIFY(m_window->click(u"Save draft"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Created the draft release v3.1.0"_s), patience);
    }

    void proposedSeriesAreReviewed()
    {
        m_window.reset();
        m_github.reset();
        m_github = std::make_unique<StandIn>(QStringList{u"--from"_s, testPath(u"fixtures/notes/rows.jsonl"_s)});
        m_sandbox = std::make_unique<Sandbox>();
        QVERIFY(restart());
        const auto bullets = [this] {
            return m_window->window().findChild<NotesEditor *>()->outlineToExport()->listed().size();
        };
        const qsizetype unfolded = bullets();
        QVERIFY(m_window->click(u"Look through"_s));
        QCOMPARE(bullets(), unfolded);
        select(u"Migrate"_s);
        m_window->press(Qt::Key_A);
        const qsizetype withOne = bullets();
        QCOMPARE_LT(withOne, unfolded);
        select(u"bfloat16"_s);
        m_window->press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(bullets(), withOne);
        QVERIFY(m_window->click(u"Accept all"_s));
        QTRY_VERIFY(row(u"bfloat16"_s).isValid());
        QCOMPARE_LT(bullets(), withOne);
        QCOMPARE_GT(preview().count(u"bfloat16"), 1);

        QVERIFY(preview().contains(u"XPU: Support bfloat16 for"));
        select(u"Hardware Adaptation"_s);
        m_window->press(Qt::Key_R);
        QVERIFY(!preview().contains(u"bfloat16"));
        QVERIFY(row(u"other changes"_s).data(Qt::AccessibleDescriptionRole).toString().contains(u"PRs"));
    }

    void tabGoesFromWordingToWording()
    {
        m_window->window().findChild<OutlinePane *>()->showOnly(u"is:todo"_s);
        select(u"Fuse consecutive"_s);
        m_window->press(Qt::Key_F2);
        m_window->type(u"One"_s);
        m_window->press(Qt::Key_Tab);
        enter(u"Two"_s);
        const QStringList lines = preview().split(u'\n');
        QCOMPARE(lines.mid(lines.indexOf(u"One #14")).filter(u" #"_s).value(1).left(5), u"Two #"_s);
    }

    void aWrongRangeIsExplained()
    {
        pickRef(u"notesFrom"_s, u"develop"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"The range is reversed"_s), patience);
        QVERIFY(m_window->click(u"Swap"_s));
        QVERIFY(previews(u"Changes since v3.1.0"_s));
        pickRef(u"notesTo"_s, u"nowhere"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"no tag, branch or commit “nowhere”"_s), patience);
        QVERIFY(preview().isEmpty());
    }

    void unclassifiedPullsGoToLabeling()
    {
        QVERIFY(m_window->click(u"Label 1 unclassified"_s));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->shell().listedPulls().size(), 1, patience);
        QCOMPARE(m_window->shell().listedPulls().first()->number, 22);
        QVERIFY(savedBy(u"exportList"_s).contains("22,Accept a list of axes in flip,"));
    }
};

PRDESK_TEST(NotesPageTest)

} // namespace prdesk

#include "tst_notespage.moc"
