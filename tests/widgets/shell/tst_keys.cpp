#include "app/maintain/morning.h"
#include "kit/keymap.h"
#include "live/desk.h"
#include "shell/detailpane.h"
#include "shell/dialogs/shortcutsheet.h"
#include "support/registry.h"
#include "support/windowdriver.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>

namespace prdesk {

class KeysTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// Makes the key whose name starts like this wait for its replacement.
    static bool choose(WindowDriver &window, const QString &name)
    {
        if (!window.find<ShortcutSheet>())
            window.press(Qt::Key_F1);
        for (QAbstractButton *cap : window.find<ShortcutSheet>()->findChildren<QAbstractButton *>()) {
            if (cap->accessibleName().startsWith(name)) {
                cap->setFocus();
                window.press(Qt::Key_Return);
                return cap->isChecked();
            }
        }
        return false;
    }

private slots:
    void cleanup() { KeyMap::instance()->reset(); }

    void aChangedKeyReplacesTheOldAndIsKept()
    {
        const Morning morning;
        {
            WindowDriver window(morning.sandbox);
            QVERIFY(choose(window, u"Show or hide the details: P"_s));
            window.press(Qt::Key_I);
            QVERIFY(window.shows(u"I is taken by “Choose reviewers”"_s));
            window.press(Qt::Key_F5);
            QVERIFY(window.shows(u"F5 is taken by “Sync now”"_s));
            window.press(Qt::Key_Space);
            QVERIFY(window.shows(u"is needed for moving and editing"_s));
            window.press(Qt::Key_F9);
            window.press(Qt::Key_Escape);
        }
        KeyMap::instance()->reset();
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync() && window.showPull(1));
        window.press(Qt::Key_P);
        QVERIFY(window.find<DetailPane>());
        window.press(Qt::Key_F9);
        QVERIFY(!window.find<DetailPane>());

        window.press(Qt::Key_F1);
        QVERIFY(window.click(u"Reset all"_s));
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_P);
        QVERIFY(window.find<DetailPane>());
    }

    void aKeyOfATabIsChangedBeforeTheTabIsBuilt()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync());
        QVERIFY(choose(window, u"Reply to the thread: R"_s));
        window.press(Qt::Key_F9);
        window.press(Qt::Key_Escape);
        QVERIFY(window.showPull(1, u"threads"_s));
        window.press(Qt::Key_Return);
        window.press(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QPlainTextEdit>() && window.find<QPlainTextEdit>()->hasFocus(), patience);
        window.press(Qt::Key_Escape);

        // R also refreshes in the list, which is no conflict for the key that has it as standard.
        QVERIFY(choose(window, u"Reply to the thread: F9"_s));
        window.press(Qt::Key_Backspace);
        QVERIFY(KeyMap::instance()->isStandard());
    }

    void inReviewModeAKeyOfTheDiffNeverNudges()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync() && window.showPull(1));
        window.press(Qt::Key_D);
        QVERIFY(window.shell().isFullWindow());
        window.find<QAbstractButton>()->setFocus();
        window.press(Qt::Key_B);
        QVERIFY(!window.find<QDialog>());
        window.press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QDialog>(), patience);
    }

    void noTwoStandardKeysOfAScopeAreTheSame()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        window.press(Qt::Key_F1);
        QHash<QString, QString> meanings;
        for (const KeyHelp &help : window.find<ShortcutSheet>()->keys()) {
            for (const QString &key : help.keys) {
                const QString place = QString::number(int(help.scope)) + key;
                QVERIFY2(isFixedKey(key) || !meanings.contains(place),
                         qPrintable(u"%1: %2, %3"_s.arg(key, meanings.value(place), help.meaning)));
                meanings.insert(place, help.meaning);
            }
        }
        QVERIFY(meanings.size() > 50);
        QVERIFY(!choose(window, u"Skip, go back: →"_s));
        // A slip of the focus must not merge, update, check out, allow, mark as ready or close.
        for (const QString &key : {u"M"_s, u"U"_s, u"Shift+C"_s, u"Shift+V"_s, u"Shift+W"_s, u"Shift+X"_s}) {
            QVERIFY(meanings.contains(QString::number(int(KeyScope::List)) + key));
            QCOMPARE(meanings.value(QString::number(int(KeyScope::Review)) + key), QString());
        }
    }

    void swappedKeysAreToldApartAndBadSettingsIgnored()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"settings.ini"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            "[keys]\nsize=4\n1\\scope=review\n1\\standard=X\n1\\key=S\n2\\scope=review\n2\\standard=S\n2\\key=X\n"
            "3\\scope=review\n3\\standard=H\n3\\key=nonsense\n4\\scope=elsewhere\n4\\standard=R\n4\\key=Q\n");
        file.close();
        QSettings settings(file.fileName(), QSettings::IniFormat);
        KeyMap::instance()->read(settings);
        const auto meant = [](KeyScope scope, Qt::Key key) {
            return standardKey(scope, QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier)).key();
        };
        QCOMPARE(meant(KeyScope::Review, Qt::Key_X), Qt::Key_S);
        QCOMPARE(meant(KeyScope::Review, Qt::Key_S), Qt::Key_X);
        QCOMPARE(meant(KeyScope::Notes, Qt::Key_S), Qt::Key_S);
        QCOMPARE(meant(KeyScope::Review, Qt::Key_H), Qt::Key_H);
        QCOMPARE(meant(KeyScope::Review, Qt::Key_R), Qt::Key_R);
    }
};

PRDESK_TEST(KeysTest)

} // namespace prdesk

#include "tst_keys.moc"
