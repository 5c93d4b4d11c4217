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
    /// A column that the repository has no use for is left out, whatever the user chose.
    void setUseless(ListColumn column, bool useless);
    void offerColumns(QMenu *menu);
    void save(QSettings &settings) const;
    void restore(const QSettings &settings);

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void resetColumns();

    std::array<int, ListColumnCount> m_widths{};
    std::array<bool, ListColumnCount> m_wanted{};
    std::array<bool, ListColumnCount> m_useless{};
    bool m_fitting = false;
};

} // namespace prdesk
