#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "kit/picker.h"
#include "kit/pills.h"
#include "support/registry.h"

#include <QBitmap>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTimer>

namespace prdesk {

class KitTest : public QObject
{
    Q_OBJECT

private slots:
    void paintedTextStaysWithinTheWidthThatItReports_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Latin") << u"Release cached blocks"_s;
        QTest::newRow("Chinese") << u"修复 sharding 重复释放参数"_s;
        QTest::newRow("right to left") << u"תיקון שגיאה בקובץ (abc)"_s;
        QTest::newRow("several lines") << u"first line\nsecond\u2028third"_s;
        QTest::newRow("huge") << QString(300'000, u'm');
    }

    void paintedTextStaysWithinTheWidthThatItReports()
    {
        QFETCH(QString, text);
        for (const int room : {400, 60, 400}) {
            QImage image(500, 60, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            const int width = paintText(&painter, {20, 15, room, 30}, text);
            const QRect ink = QRegion(QBitmap::fromImage(image.createAlphaMask())).boundingRect();
            QVERIFY(width <= room && (width > 60) == (room > 60));
            QVERIFY(QRect(19, 15, width + 2, 30).contains(ink));
            QVERIFY(ink.width() > width * 3 / 4);
        }
    }
    void everyColorIsLegible()
    {
        for (const ThemeMode mode : {ThemeMode::Dark, ThemeMode::Light}) {
            Theme::apply(mode);
            for (int tone = 0; tone <= int(Tone::Merged); ++tone) {
                QVERIFY(contrastRatio(Theme::color(Tone(tone)), Theme::fill(Tone(tone))) >= 4.5);
                QVERIFY(contrastRatio(Theme::color(Tone(tone)), Theme::color(ColorRole::Selection)) >= 4.5);
            }
            for (int rgb = 0; rgb <= 0xffffff; rgb += 0x030507) {
                const PillColors colors = pillColors({.hue = QColor(QRgb(rgb))});
                QVERIFY(contrastRatio(colors.text, colors.fill) >= 4.5);
            }
        }
    }

    void labelsFollowTheTheme()
    {
        const TextLabel label(u"text"_s, TextRole::Muted);
        Theme::apply(ThemeMode::Dark);
        QCOMPARE(label.palette().color(QPalette::WindowText), Theme::color(ColorRole::TextMuted));
    }

    void outsideTextStaysText()
    {
        const TextLabel label(u"<b>a\u202e</b>"_s);
        QCOMPARE(label.textFormat(), Qt::PlainText);
        QCOMPARE(label.text(), u"<b>a</b>"_s);
        QTextDocument tip;
        tip.setHtml(plainToolTip(u"<img src=x> &amp;"_s));
        QCOMPARE(tip.toPlainText(), u"<img src=x> &amp;"_s);
        QVERIFY(!openLink(u"file:///tmp/page.html"_s));
    }

    void theLastMarkdownWins()
    {
        MarkdownView view(MarkdownView::Sizing::FitContent);
        view.show();
        view.showMarkdown(u"slow "_s.repeated(50'000));
        view.showMarkdown(u"one\n\ntwo\n\nthree"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!view.isRendering(), 20'000);
        QCOMPARE(view.toPlainText(), u"one\ntwo\nthree"_s);
        QTRY_VERIFY(view.height() > 3 * view.fontMetrics().height());
        QVERIFY(view.height() < 7 * view.fontMetrics().height());
    }

    void aHugeTextUnfoldsInSmallStepsWhereItWasCut()
    {
        MarkdownView view;
        view.show();
        view.showMarkdown((u"word "_s.repeated(20) + u"\n\n"_s).repeated(2600));
        const auto laidOut = [&view] {
            int characters = 0;
            for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next())
                characters += block.layout()->lineCount() > 0 ? block.length() : 0;
            return characters;
        };
        QTRY_VERIFY_WITH_TIMEOUT(!view.isRendering() && laidOut() == view.document()->characterCount(), 20'000);
        QTRY_VERIFY(view.verticalScrollBar()->maximum() > 1000);
        view.verticalScrollBar()->setValue(1000);

        int done = laidOut();
        int largestStep = 0;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            const int before = std::exchange(done, laidOut());
            largestStep = std::max(largestStep, done - before);
        });
        watch.start(0);
        emit view.anchorClicked(QUrl(ShowAllLink.toString()));
        QTRY_COMPARE_WITH_TIMEOUT(done, 260'000, 60'000);
        QVERIFY2(largestStep < 20'000, qPrintable(QString::number(largestStep)));
        QCOMPARE(view.verticalScrollBar()->value(), 1000);
    }

    void pickerNarrowsAndPicks()
    {
        QWidget host;
        host.show();
        auto *picker = new Picker(u"Category"_s,
                                  {{.text = u"Inference"_s}, {.text = u"CINN"_s, .keywords = u"compiler"_s}}, &host);
        QString picked;
        connect(picker, &Picker::picked, this, [&](const PickerItem &item) { picked = item.text; });
        picker->popupBelow(&host);
        QTest::keyClicks(picker->findChild<QLineEdit *>(), u"COMP"_s);
        QTest::keyClick(picker->findChild<QLineEdit *>(), Qt::Key_Return);
        QCOMPARE(picked, u"CINN"_s);
    }

    void switchReportsAClick()
    {
        SegmentedSwitch choice({u"One"_s, u"Two"_s});
        const QSignalSpy changes(&choice, &SegmentedSwitch::currentChanged);
        choice.segment(1)->click();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(choice.currentIndex(), 1);
    }
};

PRDESK_TEST(KitTest)

} // namespace prdesk

#include "tst_kit.moc"
