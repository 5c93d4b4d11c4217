#pragma once

#include "items/list/arrangement.h"

#include <QHeaderView>

#include <array>

class QMenu;
class QSettings;

namespace prdesk {

/// The list's columns. The title takes what the others leave; when that is too little, the least needed ones give way.
class PullHeader : public QHeaderView
{
    Q_OBJECT

public:
    explicit PullHeader(QWidget *parent);

    void fitColumns();
    /// The most that a column can have to show, which caps its standard width. With 0 it is left out.
    void setWidestContent(ListColumn column, int width);
    void offerColumns(QMenu *menu);
    void save(QSettings &settings) const;
    void restore(const QSettings &settings);

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void resetColumns();
    int widthOf(int section) const;

    std::array<int, ListColumnCount> m_widths{};
    std::array<bool, ListColumnCount> m_wanted{};
    QHash<int, int> m_widestContents;
    bool m_fitting = false;
};

} // namespace prdesk
