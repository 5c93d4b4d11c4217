#include "diagnostics/doctordialog.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace prdesk {

class DoctorDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void itNamesWhatFailedAndChecksAgain()
    {
        const StandIn github;
        const Sandbox sandbox;
        WindowDriver window(sandbox);
        github.setFaults(
            R"([{"kind": "reply", "match": "/logs", "status": 403, "body": {"message": "<b>No Actions</b>"}}])");
        window.press(Qt::Key_K, Qt::ControlModifier);
        window.type(u"Check the set-up"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.find<DoctorDialog>());
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"1 check failed"_s), 60'000);
        QTRY_VERIFY(window.shows(u"<b>No Actions</b>"_s));
        QVERIFY(window.click(u"Copy"_s));
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"✗ CI logs"));

        QVERIFY(window.click(u"Check again"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Every check passed"_s), 60'000);
    }
};

PRDESK_TEST(DoctorDialogTest)

} // namespace prdesk

#include "tst_doctordialog.moc"
