#include "ci/benchmarkview.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "logs/logtextview.h"
#include "logs/logviewer.h"
#include "resultfiles/resultfilespage.h"
#include "results/reading.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

namespace prdesk {

class ResultFilesTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QString copied() { return QGuiApplication::clipboard()->text(); }

    QString longLog() const
    {
        QByteArray log = "\xEF\xBB\xBF";
        for (int line = 1; line <= 3000; ++line) {
            const QByteArray text = line == 1500       ? "##[error]构建失败"
                                    : line % 1000 == 0 ? "a \x1B[1mNee\x1B[0mdle"
                                                       : "line " + QByteArray::number(line);
            log += "2025-07-14T03:21:45.1234567Z " + text + "\r\n";
        }
        writeFile(m_folder.filePath(u"long.log"_s), log);
        return m_folder.filePath(u"long.log"_s);
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { Theme::apply(ThemeMode::Light); }

    void aLogOpensAtItsFirstErrorAndIsSearched()
    {
        LogViewer viewer(longLog(), u"log"_s);
        viewer.show();
        auto *view = viewer.findChild<LogTextView *>();
        QTRY_COMPARE_WITH_TIMEOUT(view->currentLine(), 1500, patience);
        QTest::keySequence(view, QKeySequence::Copy);
        QTRY_COMPARE_WITH_TIMEOUT(copied(), u"##[error]构建失败", patience);

        auto *search = viewer.findChild<QLineEdit *>(u"logSearch"_s);
        auto *count = viewer.findChild<TextLabel *>(u"logMatches"_s);
        QTest::keyClicks(search, u"needle"_s);
        QTRY_COMPARE_WITH_TIMEOUT(count->text(), u"2 of 3", patience);
        QCOMPARE(view->currentLine(), 2000);
        QTest::keyClick(search, Qt::Key_Return);
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(view->currentLine(), 1000);
        QTest::keyClicks(search, u"s"_s);
        QTRY_COMPARE_WITH_TIMEOUT(count->text(), u"No matches", patience);
    }

    void linesAreCopiedAcrossPages()
    {
        LogViewer viewer(longLog(), u"log"_s, 7);
        viewer.show();
        auto *view = viewer.findChild<LogTextView *>();
        QTRY_COMPARE_WITH_TIMEOUT(view->currentLine(), 7, patience);
        auto *line = viewer.findChild<QLineEdit *>(u"logLine"_s);
        QTest::keyClicks(line, u"512"_s);
        QTest::keyClick(line, Qt::Key_Return);
        QTest::keyClick(view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keySequence(view, QKeySequence::Copy);
        QTRY_COMPARE_WITH_TIMEOUT(copied(), u"line 512\nline 513\n", patience);
    }

    void aWideLogIsShownAsText()
    {
        writeFile(m_folder.filePath(u"wide.log"_s),
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"一\n二"_s));
        LogViewer viewer(m_folder.filePath(u"wide.log"_s), u"log"_s, 99);
        auto *view = viewer.findChild<LogTextView *>();
        QTRY_COMPARE_WITH_TIMEOUT(view->currentLine(), 2, patience);
        QTest::keySequence(view, QKeySequence::Copy);
        QTRY_COMPARE_WITH_TIMEOUT(copied(), u"二", patience);
    }

    void aMissingLogSaysSo()
    {
        const LogViewer viewer(m_folder.filePath(u"absent"_s), u"log"_s);
        QTRY_COMPARE_WITH_TIMEOUT(viewer.findChild<EmptyState *>()->title(), u"The log cannot be shown", patience);
    }

    void aFileShowsItsTests()
    {
        ResultFilesPage page(paddleProfile());
        page.show();
        page.openFiles(
            {testPath(u"fixtures/results/paddle-ci/ctest-retry-failed.log"_s), m_folder.filePath(u"absent"_s)});
        QTRY_VERIFY_WITH_TIMEOUT(page.findChild<QTreeView *>(u"fileTests"_s), patience);
        QCOMPARE(page.findChild<TextLabel *>(u"fileSummary"_s)->text(), u"3 tests: 1 failed, 1 flaky, 1 passed");
        QVERIFY(page.findChild<Banner *>(u"resultProblems"_s)->message().contains(u"absent"));

        auto *table = page.findChild<QTreeView *>(u"fileTests"_s);
        const QAbstractItemModelTester tester(table->model());
        QCOMPARE(table->model()->index(0, 1).data().toString(), u"test_cumsum_op");
        QTest::keyClicks(page.findChild<QLineEdit *>(u"fileTestFilter"_s), u"cumsum"_s);
        QCOMPARE(table->model()->rowCount(), 2);
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(page.findChild<LogTextView *>());
        QTRY_COMPARE_WITH_TIMEOUT(page.findChild<LogTextView *>()->currentLine(), 12, patience);

        QTest::mouseClick(page.findChild<QToolButton *>(u"closeResultFile"_s), Qt::LeftButton);
        QVERIFY(!page.findChild<QTreeView *>(u"fileTests"_s));
    }

    void aFileShowsItsCause()
    {
        ResultFilesPage page(paddleProfile());
        page.show();
        page.openFiles({testPath(u"fixtures/results/field/nvlink-undefined.log"_s)});
        QTRY_VERIFY_WITH_TIMEOUT(page.findChild<Card *>(u"fileCause"_s), patience);
        QCOMPARE(page.findChild<TextLabel *>(u"fileSummary"_s)->text(), u"Linking failed");
        QCOMPARE(page.findChildren<Card *>().size(), 1);
        QTest::mouseClick(page.findChild<Card *>(u"fileCause"_s)->findChild<QToolButton *>(), Qt::LeftButton);
        QVERIFY(page.findChild<LogTextView *>());
        QTRY_COMPARE_WITH_TIMEOUT(page.findChild<LogTextView *>()->currentLine(), 6, patience);
    }

    void twoFilesOfBenchmarksAreCompared()
    {
        writeFile(m_folder.filePath(u"x/a.json"_s), resultFixture(u"nvbench.json"_s).replace("2.5e", "5e"));
        writeFile(m_folder.filePath(u"x/base.json"_s), resultFixture(u"nvbench.json"_s));
        ResultFilesPage page(paddleProfile());
        page.show();
        page.openFiles({m_folder.filePath(u"x/a.json"_s), m_folder.filePath(u"x/base.json"_s)});
        const auto shownChange = [&page] {
            for (const BenchmarkView *view : page.findChildren<BenchmarkView *>()) {
                if (view->isVisible() && view->current())
                    return view->current()->comparison.changePct.value_or(0);
            }
            return 0.0;
        };
        QTRY_COMPARE_WITH_TIMEOUT(shownChange(), 100.0, patience);
    }
};

PRDESK_TEST(ResultFilesTest)

} // namespace prdesk

#include "tst_resultfiles.moc"
