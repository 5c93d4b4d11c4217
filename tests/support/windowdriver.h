#pragma once

#include "shell/mainwindow.h"
#include "shell/shell.h"
#include "support/sandbox.h"

namespace prdesk {

/// The real window, shown and active, on a sandbox's cache. Nothing is synced or sent until `sync` or
/// `desk().goOnline()`.
///
///     const StandIn github;
///     const Sandbox sandbox;
///     WindowDriver window(sandbox);
///     QVERIFY(window.sync() && window.showPull(7, u"threads"_s));
///     window.press(Qt::Key_N);
class WindowDriver
{
public:
    explicit WindowDriver(const Sandbox &sandbox);
    /// For a workspace made another way, such as the demo.
    WindowDriver(const Sandbox &sandbox, std::shared_ptr<Workspace> workspace);

    MainWindow &window() { return m_window; }
    Shell &shell() { return *m_window.shell(); }
    Desk &desk() { return shell().desk(); }
    Workspace &workspace() { return *m_workspace; }

    /// Goes online, and waits until a sync has ended and its open rows are listed. False if it failed.
    [[nodiscard]] bool sync();
    /// Selects a pull request and waits for its detail.
    [[nodiscard]] bool showPull(int number, const QString &tabId = {});

    /// Keys go where a user's would: to the open popup or dialog, or else to the focused widget.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Any text, Chinese included.
    void type(const QString &text);
    /// Clicks the visible, enabled button with this text or accessible name. False if none appears.
    [[nodiscard]] bool click(const QString &name);

    /// The first visible widget of a type, in the window or its dialogs; null if there is none.
    template<typename Widget>
    Widget *find(const QString &objectName = {})
    {
        for (Widget *widget : m_window.findChildren<Widget *>()) {
            if (widget->isVisible() && (objectName.isEmpty() || widget->objectName() == objectName))
                return widget;
        }
        return nullptr;
    }
    /// Whether a visible label holds this text.
    bool shows(const QString &text) const;

private:
    QWidget *keyTarget();

    std::shared_ptr<Workspace> m_workspace;
    MainWindow m_window;
};

} // namespace prdesk
