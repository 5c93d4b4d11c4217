#include "review/sidebyside.h"

#include "kit/controls.h"

#include <QSplitter>

namespace prdesk {

QWidget *sideBySide(QWidget *list, QWidget *content)
{
    auto *splitter = new QSplitter;
    splitter->addWidget(list);
    splitter->addWidget(content);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({330, 700});
    return splitter;
}

QHBoxLayout *makePaneHeader(QVBoxLayout *column)
{
    auto *header = new QWidget;
    header->setFixedHeight(ControlHeight + 2 * Space::S);
    QHBoxLayout *row = makeRow(header);
    row->setContentsMargins(Space::L, 0, Space::M, 0);
    column->addWidget(header);
    column->addWidget(makeDivider());
    return row;
}

} // namespace prdesk
