#pragma once

#include "kit/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

class QButtonGroup;
class QLineEdit;
class QScrollArea;
class QTreeView;

namespace prdesk {

enum class ButtonLook {
    Normal,
    Primary, ///< filled with the accent; one to a view
    Flat,    ///< no frame until hovered
    Danger,
};

void setButtonLook(QAbstractButton *button, ButtonLook look);
ButtonLook buttonLook(const QWidget *button);
QPushButton *makeButton(const QString &text, ButtonLook look = ButtonLook::Normal, const QString &icon = {});
/// A flat button with only an icon; `name` is its tooltip and accessible name.
QToolButton *makeIconButton(const QString &icon, const QString &name);
/// A framed button that follows an action's text, icon, tooltip and state.
QToolButton *makeActionButton(QAction *action, ButtonLook look = ButtonLook::Normal);
/// A line edit with a magnifier and a clear button; the placeholder is its accessible name too.
QLineEdit *makeSearchBox(const QString &placeholder);
/// A hairline.
QWidget *makeDivider(Qt::Orientation orientation = Qt::Horizontal);

/// Layouts with the same margin all round. `owner` may be null, for a nested layout.
QVBoxLayout *makeColumn(QWidget *owner, int margin = 0, int spacing = Space::M);
QHBoxLayout *makeRow(QWidget *owner, int margin = 0, int spacing = Space::M);
/// Scrolls `content` up and down, with no frame.
QScrollArea *makeScrollingPane(QWidget *content);
/// Removes and deletes all that a layout holds.
void clearLayout(QLayout *layout);

/// The house look for a table or tree: no frame or grid, uniform roomy rows, whole-row selection, hover and a quiet
/// header. It is flat; call setRootIsDecorated(true) afterwards for a tree.
void dressTree(QTreeView *view);

/// A few exclusive choices side by side.
class SegmentedSwitch : public QWidget
{
    Q_OBJECT

public:
    explicit SegmentedSwitch(const QStringList &choices, QWidget *parent = nullptr);

    int currentIndex() const;
    void setCurrentIndex(int index);
    /// To rename or disable a choice, or give it a tooltip.
    QAbstractButton *segment(int index) const;

signals:
    void currentChanged(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QButtonGroup *m_group;
};

} // namespace prdesk
