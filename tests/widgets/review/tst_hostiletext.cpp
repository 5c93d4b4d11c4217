#include "kit/markdownview.h"
#include "live/desk.h"
#include "logs/logviewer.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/ci/collect.h"

#include <QAbstractButton>
#include <QApplication>
#include <QHelpEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolTip>

namespace prdesk {

/// Reads every visible widget and tooltip as Qt would show it.
class HostileTextTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;
    QStringList m_seen;
    QStringList m_live;

    void inspectPlain(const QString &text)
    {
        m_seen << text;
        if (text.contains(QChar(0x202e)) || text.contains(QChar(0x1b)))
            m_live << text;
    }

    void inspectDocument(const QTextDocument &document)
    {
        inspectPlain(document.toPlainText());
        for (const QTextFormat &format : document.allFormats()) {
            if (format.isImageFormat() || format.stringProperty(QTextFormat::AnchorHref).contains(u"bait"))
                m_live << document.toPlainText();
        }
    }

    void inspectText(const QString &text, Qt::TextFormat format)
    {
        if (format == Qt::PlainText || (format == Qt::AutoText && !Qt::mightBeRichText(text)))
            return inspectPlain(text);
        QTextDocument document;
        document.setHtml(text);
        inspectDocument(document);
    }

    void inspectToolTip(QWidget *widget, QPoint at)
    {
        QHelpEvent hover(QEvent::ToolTip, at, widget->mapToGlobal(at));
        QApplication::sendEvent(widget, &hover);
        inspectText(QToolTip::text(), Qt::AutoText);
    }

    void inspectCells(QAbstractItemView *view)
    {
        const QAbstractItemModel *model = view->model();
        for (int row = 0; row < model->rowCount(); ++row) {
            for (int column = 0; model->index(row, column).isValid(); ++column)
                inspectToolTip(view->viewport(), view->visualRect(model->index(row, column)).center());
        }
    }

    /// Whether `text` is among all that the window shows. What is not inert goes to `m_live`.
    bool inspectWindow(const QString &text)
    {
        m_seen.clear();
        for (QWidget *widget : m_window->window().findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->inherits("QTipLabel"))
                continue;
            inspectToolTip(widget, widget->rect().center());
            if (widget->isWindow())
                inspectPlain(widget->windowTitle());
            if (const auto *label = qobject_cast<QLabel *>(widget))
                inspectText(label->text(), label->textFormat());
            else if (const auto *button = qobject_cast<QAbstractButton *>(widget))
                inspectPlain(button->text());
            else if (const auto *rich = qobject_cast<QTextEdit *>(widget))
                inspectDocument(*rich->document());
            else if (const auto *plain = qobject_cast<QPlainTextEdit *>(widget))
                inspectPlain(plain->toPlainText() + plain->placeholderText());
            else if (auto *view = qobject_cast<QAbstractItemView *>(widget))
                inspectCells(view);
        }
        return m_seen.join(u'\n').contains(text);
    }

private slots:
    void initTestCase()
    {
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/review/hostile.mjs"_s)});
        m_sandbox = std::make_unique<Sandbox>();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->sync());
        VERIFY_OK(collectResults(m_window->workspace(), ResultsScope::Recent, {}));
        m_window->shell().showQuery(u"is:open"_s);
    }

    void init() { m_live.clear(); }

    void cleanupTestCase()
    {
        QToolTip::hideText();
        m_window.reset();
        m_sandbox.reset();
        m_github.reset();
    }

    void tabsShowItAsText_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("shown");
        QTest::newRow("label") << u"overview"_s << u"<h1>label</h1>"_s;
        QTest::newRow("body") << u"overview"_s << u"Please fix this, that"_s;
        QTest::newRow("login") << u"threads"_s << u"<h1>reviewer</h1>"_s;
        QTest::newRow("comment") << u"threads"_s << u"Please fix this, that"_s;
        QTest::newRow("path") << u"files"_s << u"<h1>path<|h1>"_s;
        QTest::newRow("test") << u"tests"_s << u"<h1>test</h1>"_s;
        QTest::newRow("log") << u"tests"_s << u"<h1>log</h1>"_s;
        QTest::newRow("benchmark") << u"benchmarks"_s << u"<h1>benchmark</h1>"_s;
    }

    void tabsShowItAsText()
    {
        QFETCH(QString, tab);
        QFETCH(QString, shown);
        QVERIFY(m_window->showPull(1, tab));
        QTRY_VERIFY_WITH_TIMEOUT(inspectWindow(shown), patience);
        QCOMPARE(m_live, QStringList());
    }

    void theLogViewerShowsItAsText()
    {
        QVERIFY(m_window->showPull(1, u"tests"_s) && m_window->click(u"Full log"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<LogViewer>(), patience);
        QVERIFY(inspectWindow(u"<h1>job</h1>"_s));
        m_window->find<LogViewer>()->close();
        QCOMPARE(m_live, QStringList());
    }

    void healthShowsItAsText()
    {
        m_window->shell().showPage(u"ci-health"_s);
        QTRY_VERIFY_WITH_TIMEOUT(inspectWindow(u"<h1>test</h1>"_s), patience);
        QCOMPARE(m_live, QStringList());
    }

    void hugeBodiesAreFolded()
    {
        for (const int number : {2, 3}) {
            QVERIFY(m_window->showPull(number, u"overview"_s));
            QTRY_VERIFY_WITH_TIMEOUT(m_window->find<MarkdownView>()->toPlainText().contains(u"Show all"), patience);
            QVERIFY(m_window->find<MarkdownView>()->toPlainText().size() < 30'000);
        }
    }
};

PRDESK_TEST(HostileTextTest)

} // namespace prdesk

#include "tst_hostiletext.moc"
