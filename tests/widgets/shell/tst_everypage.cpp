#include "demo/demo.h"
#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "logs/logtextview.h"
#include "logs/logviewer.h"
#include "resultfiles/resultfilespage.h"
#include "shell/detailpane.h"
#include "shell/sidebar.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/windowdriver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>
#include <QTemporaryDir>

namespace prdesk {

/// Walks the demo's window as someone would who has only a keyboard and a screen reader.
class EveryPageTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;
    QSet<QByteArray> m_classesSeen;

    /// A control, a view, or a widget of ours that paints more than a word or an icon.
    static bool isPart(const QWidget *widget)
    {
        const QWidget *parent = widget->parentWidget();
        if (qobject_cast<const QLineEdit *>(parent) || qobject_cast<const QTabBar *>(parent)
            || qobject_cast<const QComboBox *>(parent) || qobject_cast<const QHeaderView *>(widget))
            return false;
        if (qobject_cast<const QAbstractScrollArea *>(widget))
            return !qobject_cast<const QScrollArea *>(widget) && widget->focusPolicy() != Qt::ClickFocus;
        const bool isPainted = QByteArray(widget->metaObject()->className()).startsWith("prdesk::") && !widget->layout()
                               && !qobject_cast<const QLabel *>(widget) && !qobject_cast<const IconLabel *>(widget)
                               && !qobject_cast<const PillRow *>(widget);
        return isPainted || qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QLineEdit *>(widget)
               || qobject_cast<const QComboBox *>(widget) || qobject_cast<const QTabBar *>(widget);
    }

    static bool hasSilentRow(const QAbstractItemView *view)
    {
        const QAbstractItemModel *model = view->model();
        for (int row = 0; model && row < std::min(model->rowCount(), 50); ++row) {
            QString spoken;
            for (int column = 0; model->hasIndex(row, column); ++column) {
                const QModelIndex cell = model->index(row, column);
                spoken += cell.data(Qt::AccessibleTextRole).toString() + cell.data().toString();
            }
            if (spoken.isEmpty())
                return true;
        }
        return false;
    }

    static QSet<const QWidget *> reachedBy(Qt::Key key, QWidget *top)
    {
        QSet<const QWidget *> reached;
        // A stop may take several presses, as a text with links does.
        for (int known = 0; known < 40;) {
            QTest::keyClick(top->focusWidget() ? top->focusWidget() : top, key);
            known = reached.contains(top->focusWidget()) ? known + 1 : 0;
            reached << top->focusWidget();
        }
        return reached;
    }

    static bool isInReach(const QWidget *widget, const QSet<const QWidget *> &reached)
    {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        // Tab stops at one button of a group, and the arrows lead to the others.
        if (button && button->group())
            return std::ranges::any_of(button->group()->buttons(), [&](auto *one) { return reached.contains(one); });
        const bool hasOwnKey = button && button->toolTip().contains(QRegularExpression(uR"(\((\w+\+)*\S\))"_s));
        return hasOwnKey || reached.contains(widget);
    }

    QStringList faultsIn(QWidget *top, const QString &place)
    {
        QCoreApplication::processEvents();
        // Tab enters a pane at its main view, and Shift+Tab leads from there to the buttons above it.
        const QSet<const QWidget *> reached = reachedBy(Qt::Key_Tab, top) + reachedBy(Qt::Key_Backtab, top);
        QStringList faults;
        for (QWidget *widget : top->findChildren<QWidget *>()) {
            if (widget->window() != top || !widget->isVisible() || widget->size().isEmpty() || !isPart(widget))
                continue;
            m_classesSeen << widget->metaObject()->className();
            const QString name = widget->accessibleName().isEmpty()
                                     ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                     : widget->accessibleName();
            const auto note = [&](const char *fault) {
                faults << QString::asprintf("%s: %s \"%s\" in %s %s", qUtf8Printable(place),
                                            widget->metaObject()->className(), qUtf8Printable(name),
                                            widget->parentWidget()->metaObject()->className(), fault);
            };
            if (name.isEmpty())
                note("has no name");
            if (widget->isEnabled() && !isInReach(widget, reached))
                note("is out of Tab's reach");
            if (const auto *view = qobject_cast<QAbstractItemView *>(widget); view && hasSilentRow(view))
                note("has a row with no words");
        }
        return faults;
    }

    bool showsAny(const char *className) const
    {
        return std::ranges::any_of(m_window->window().findChildren<QWidget *>(), [className](const QWidget *widget) {
            return widget->isVisible() && widget->inherits(className);
        });
    }

    bool showFirst(const QString &query, const QString &tabId)
    {
        Shell &shell = m_window->shell();
        shell.showQuery(query);
        return QTest::qWaitFor([&shell] { return !shell.listedPulls().isEmpty(); }, patience)
               && m_window->showPull(shell.listedPulls().first()->number, tabId);
    }

private slots:
    void initTestCase()
    {
        m_sandbox = std::make_unique<Sandbox>();
        const Result<std::shared_ptr<Workspace>> demo = openDemo();
        VERIFY_OK(demo);
        m_window = std::make_unique<WindowDriver>(*m_sandbox, *demo);
        m_window->window().resize(1280, 720);
    }

    void cleanupTestCase()
    {
        m_window.reset();
        m_sandbox.reset();
    }

    void atTheStartOnlyWhatIsShownIsBuilt()
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<DetailTab>(), patience);
        const QWidget &window = m_window->window();
        QCOMPARE(window.findChildren<DetailTab *>().size(), 1);
        QCOMPARE(window.findChildren<QMenu *>().size(), 0);
        QCOMPARE(window.findChildren<QDialog *>().size(), 0);
        for (const QAbstractItemView *view : window.findChildren<QAbstractItemView *>())
            QVERIFY2(view->isVisible() || view->inherits("QHeaderView"), qPrintable(view->accessibleName()));
    }

    void everyTabIsNamedAndInReach()
    {
        QStringList faults;
        QTabBar *tabs = m_window->find<DetailPane>()->findChild<QTabBar *>();
        QVERIFY(showFirst(u"larger tiles"_s, u"benchmarks"_s));
        QTRY_VERIFY_WITH_TIMEOUT(showsAny("prdesk::TrendChart"), patience);
        for (int index = 0; index < tabs->count(); ++index) {
            tabs->setCurrentIndex(index);
            faults += faultsIn(&m_window->window(), tabs->tabText(index));
        }
        QVERIFY(showFirst(u"nanquantile reason:answered"_s, u"threads"_s));
        faults += faultsIn(&m_window->window(), u"Open threads"_s);
        QVERIFY(showFirst(u"reason:ci-unrelated copied"_s, u"tests"_s));
        QTRY_VERIFY_WITH_TIMEOUT(showsAny("prdesk::OperatorGridView") && showsAny("prdesk::ToleranceChart"), patience);
        faults += faultsIn(&m_window->window(), u"Failing tests"_s);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(m_classesSeen.contains({"prdesk::PullTable", "prdesk::TrendChart", "prdesk::ToleranceChart"}));
    }

    void arrowsFoldAndUnfoldTheGroups()
    {
        m_window->shell().showQuery(u"turn:@me"_s);
        const QAbstractItemModel &rows = *m_window->find<PullTable>()->model();
        const int all = rows.rowCount();
        m_window->press(Qt::Key_Left);
        QVERIFY(rows.rowCount() < all);
        m_window->press(Qt::Key_Right);
        QCOMPARE(rows.rowCount(), all);
    }

    void aPageKeepsItsQueryAndTheListGetsItsOwnBack()
    {
        Shell &shell = m_window->shell();
        shell.showQuery(u"ci:failing"_s);
        shell.showPage(u"dashboard"_s, u"author:author-a"_s);
        QCOMPARE(shell.queryText(), u"author:author-a");
        m_window->press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(m_window->find<PullTable>());
        QCOMPARE(shell.queryText(), u"ci:failing");
        shell.showPage(u"dashboard"_s);
        QCOMPARE(shell.queryText(), u"author:author-a");
    }

    void everyPageIsNamedAndInReach()
    {
        QStringList faults;
        QListWidget *pages = m_window->find<Sidebar>()->findChildren<QListWidget *>().last();
        QVERIFY(pages->count() >= 6);
        for (int row = 0; row < pages->count(); ++row) {
            // Its queue takes every key itself, so its buttons need no focus.
            if (pages->item(row)->text() == u"Labeling")
                continue;
            pages->setCurrentRow(row);
            QTest::keyClick(pages, Qt::Key_Return);
            QVERIFY(!m_window->find<DetailPane>());
            const QHash<QString, const char *> filledWith{
                {u"Follow-ups"_s, "QTreeWidget"}, {u"Dashboard"_s, "prdesk::Chart"}, {u"CI health"_s, "QTreeWidget"}};
            QTRY_VERIFY_WITH_TIMEOUT(showsAny(filledWith.value(pages->item(row)->text(), "QWidget")), patience);
            faults += faultsIn(&m_window->window(), pages->item(row)->text());
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aResultFileAndALogAreNamedAndInReach()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"tests.log"_s);
        writeFile(path, "[ RUN      ] Add.Works\n[  FAILED  ] Add.Works (1 ms)\n");
        qobject_cast<ResultFilesPage *>(m_window->shell().showPage(u"result-files"_s))->openFiles({path});
        QTRY_VERIFY_WITH_TIMEOUT(showsAny("prdesk::ResultFileView"), patience);
        QStringList faults = faultsIn(&m_window->window(), u"Result file"_s);

        LogViewer viewer(path, u"log"_s);
        viewer.show();
        QVERIFY(QTest::qWaitForWindowActive(&viewer));
        QTRY_VERIFY_WITH_TIMEOUT(viewer.findChild<LogTextView *>()->isVisible(), patience);
        faults += faultsIn(&viewer, u"Log"_s);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theSidebarPaintsABigCountToItsLastDigit()
    {
        Sidebar sidebar(new QWidget);
        sidebar.setViews({{.title = u"A view with a very long name"_s, .query = u"is:pr"_s}}, {});
        sidebar.resize(sidebar.minimumWidth(), 200);
        sidebar.setCounts({{u"is:pr"_s, 512'345}});
        const QImage before = sidebar.grab().toImage();
        sidebar.setCounts({{u"is:pr"_s, 512'346}});
        QVERIFY(sidebar.grab().toImage() != before);
    }

    void columnsOfClassesTakeOnlyTheRoomThatTheyNeed()
    {
        PullTable table;
        table.resize(1200, 300);
        table.show();
        table.setRepository({}, {.categories = {{.name = u"GPU"_s}}});
        QVERIFY(table.isColumnHidden(int(ListColumn::Type)));
        QVERIFY(!table.isColumnHidden(int(ListColumn::Category)));
        QVERIFY(table.columnWidth(int(ListColumn::Category)) < 100);
    }

    void theWalkNoticesFaults()
    {
        QWidget top;
        auto *list = new QListWidget(&top);
        list->addItem(QString());
        list->setFocusPolicy(Qt::NoFocus);
        top.show();
        QCOMPARE(faultsIn(&top, {}).size(), 3);
    }
};

PRDESK_TEST(EveryPageTest)

} // namespace prdesk

#include "tst_everypage.moc"
