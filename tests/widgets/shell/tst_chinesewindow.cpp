#include "dashboard/chart.h"
#include "domain/prose.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/pills.h"
#include "live/desk.h"
#include "notes/noteseditor.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"

#include <QListWidget>
#include <QTranslator>

#include <algorithm>

namespace prdesk {

class ChineseWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    QTranslator m_chinese;
    QLocale m_before;

    static bool showsPill(WindowDriver &window, const QString &text)
    {
        return std::ranges::any_of(window.window().findChildren<PillRow *>(), [&text](const PillRow *row) {
            return row->isVisible() && std::ranges::count(row->pills(), text, &Pill::text) > 0;
        });
    }

private slots:
    void initTestCase()
    {
        QVERIFY(m_chinese.load(u":/translations/prdesk_zh_CN"_s));
        QCoreApplication::installTranslator(&m_chinese);
        QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
    }

    void cleanupTestCase()
    {
        QCoreApplication::removeTranslator(&m_chinese);
        QLocale::setDefault(m_before);
    }

    void textsAreJoinedWithChinesePunctuation()
    {
        QCOMPARE(joinNames({u"甲"_s, u"%2"_s}), u"甲、%2"_s);
        QCOMPARE(joinClauses({u"甲"_s, {}, u"乙"_s}), u"甲，乙"_s);
        QCOMPARE(joinSentences({u"甲。"_s, u"乙。"_s}), u"甲。乙。"_s);
    }

    void classesAreReadInChineseAndKeptInEnglish()
    {
        const StandIn github;
        const Sandbox sandbox;
        WindowDriver window(sandbox);
        QVERIFY(window.sync() && window.showPull(101));
        QTRY_VERIFY_WITH_TIMEOUT(showsPill(window, u"算子机制"_s) && showsPill(window, u"bug修复"_s), patience);
        QCOMPARE(shownClass(window.desk().taxonomy(), Facet::Category, u"Bug fixes"_s), u"Bug fixes"_s);

        window.press(Qt::Key_A, Qt::ShiftModifier);
        window.type(u"in"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(showsPill(window, u"推理"_s), patience);
        QCOMPARE(window.desk().pull(101)->classes.categories, QStringList{u"Inference"_s});

        const auto *sidebar = window.find<QListWidget>();
        const QList<QListWidgetItem *> views = sidebar->findItems(u"用户体验"_s, Qt::MatchExactly);
        QCOMPARE(views.size(), 1);
        QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {}, sidebar->visualItemRect(views.first()).center());
        QTRY_VERIFY(window.shell().queryText().contains(u"category:\"User Experience\""));

        const Chart *classes = window.shell().showPage(u"dashboard"_s)->findChildren<Chart *>().last();
        QTRY_VERIFY_WITH_TIMEOUT(!classes->marks().isEmpty(), patience);
        QCOMPARE(classes->marks().first().name, u"用户体验"_s);
        QVERIFY(classes->marks().first().tally.terms.contains(u"User Experience"));

        const auto *notes = window.shell().showPage(u"notes"_s)->findChild<NotesEditor *>();
        QTRY_COMPARE_WITH_TIMEOUT(notes->view().language, NotesLanguage::Chinese, patience);
    }
};

PRDESK_TEST(ChineseWindowTest)

} // namespace prdesk

#include "tst_chinesewindow.moc"
