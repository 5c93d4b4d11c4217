#pragma once

#include <QColor>
#include <QFrame>
#include <QVariant>

#include <functional>

class QLineEdit;
class QListWidget;

namespace prdesk {

class TextLabel;

struct PickerItem
{
    QString text;
    QString detail;   ///< quieter, at the right: a shortcut, a count, another name
    QString keywords; ///< searched, but not shown
    QString icon;
    QColor swatch; ///< a dot in place of the icon
    bool checked = false;
    QVariant data;
    QString otherName; ///< found like the text, but not shown
    QString toolTip;   ///< plain text
    QString reason;    ///< in full under the text, on as many lines as it needs
};

/// A popup in which one types to narrow a list, and picks with Enter or a click. It deletes itself when it closes.
class Picker : public QFrame
{
    Q_OBJECT

public:
    Picker(const QString &placeholder, const QList<PickerItem> &items, QWidget *parent);

    /// Adds items that depend on what was typed, such as "Create label …", after those that match.
    void setExtraItems(const std::function<QList<PickerItem>(const QString &typed)> &source);

    void popupBelow(const QWidget *anchor);
    /// Wide, near the top of the parent's window.
    void popupCentered();

signals:
    void picked(const prdesk::PickerItem &item);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void popupAt(const QRect &wanted);
    /// For as many rows as there are, within these bounds, counted in plain rows.
    int heightFor(int fewestRows, int mostRows) const;
    void narrow();
    void pick(int row);

    QList<PickerItem> m_items;
    QList<PickerItem> m_shown;
    std::function<QList<PickerItem>(const QString &)> m_extraItems;
    QLineEdit *m_search;
    QListWidget *m_list;
    TextLabel *m_nothing;
};

} // namespace prdesk
