#include "support/windowdriver.h"

#include "live/desk.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTest>

namespace prdesk {
namespace {

constexpr int WindowPatienceMs = 120'000;

} // namespace

WindowDriver::WindowDriver(const Sandbox &sandbox) : WindowDriver(sandbox, sandbox.openWorkspace()) {}

WindowDriver::WindowDriver(const Sandbox &sandbox, std::shared_ptr<Workspace> workspace)
    : m_workspace(std::move(workspace)), m_window(sandbox.folders())
{
    m_window.resize(1440, 900);
    m_window.show();
    m_window.repositories().adopt(m_workspace);
    if (!QTest::qWaitForWindowActive(&m_window, WindowPatienceMs)
        || !QTest::qWaitFor([this] { return desk().isLoaded(); }, WindowPatienceMs))
        qFatal("The window did not open.");
}

bool WindowDriver::sync()
{
    bool started = false;
    const QObject listener;
    QObject::connect(&desk(), &Desk::syncStatusChanged, &listener,
                     [&] { started = started || desk().syncStatus().running; });
    desk().goOnline();
    desk().syncNow();
    if (!QTest::qWaitFor([&] { return started && !desk().syncStatus().running; }, WindowPatienceMs)
        || desk().syncStatus().error)
        return false;
    const auto numbersOf = [](const QList<SummaryPtr> &pulls) {
        QSet<int> numbers;
        for (const SummaryPtr &pull : pulls)
            numbers.insert(pull->listedOnly ? -pull->number : pull->number);
        return numbers;
    };
    const auto isCurrent = [&] {
        const Result<QList<SummaryPtr>> open = loadSummaries(workspace(), Which::Open);
        const Result<QList<SummaryPtr>> matching = findPulls(workspace(), shell().queryText());
        return open && matching && numbersOf(*open) == numbersOf(desk().openPulls())
               && numbersOf(shell().listedPulls()) == numbersOf(*matching);
    };
    return QTest::qWaitFor(isCurrent, WindowPatienceMs);
}

bool WindowDriver::showPull(int number, const QString &tabId)
{
    shell().showPull(number, tabId);
    return QTest::qWaitFor([&] { return desk().detail() && desk().detail()->pull.number == number; }, WindowPatienceMs);
}

QWidget *WindowDriver::keyTarget()
{
    QCoreApplication::processEvents();
    QWidget *top = QApplication::activePopupWidget();
    if (!top) {
        top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
        // With no window manager, nothing hands the focus back after a dialog.
        top->activateWindow();
        if (!QTest::qWaitForWindowActive(top))
            qWarning("The window is not active.");
    }
    return top->focusWidget() ? top->focusWidget() : top;
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyTarget(), key, modifiers);
}

void WindowDriver::type(const QString &text)
{
    for (const QChar character : text) {
        if (character.unicode() < 0x80)
            QTest::keyClick(keyTarget(), character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, keyTarget(), Qt::Key_unknown, QString(character), Qt::NoModifier);
    }
}

bool WindowDriver::click(const QString &name)
{
    const auto clickIfThere = [&] {
        for (QAbstractButton *button : m_window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->isEnabled()
                && (button->text() == name || button->accessibleName() == name)) {
                // Near the left end, since a check box takes no clicks beyond its text.
                QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
                return true;
            }
        }
        return false;
    };
    // qWaitFor asks once more after a success, which would click twice.
    bool clicked = false;
    return QTest::qWaitFor([&] { return clicked = clicked || clickIfThere(); }, 20'000);
}

bool WindowDriver::shows(const QString &text) const
{
    const QList<QLabel *> labels = m_window.findChildren<QLabel *>();
    return std::any_of(labels.begin(), labels.end(),
                       [&](const QLabel *label) { return label->isVisible() && label->text().contains(text); });
}

} // namespace prdesk
