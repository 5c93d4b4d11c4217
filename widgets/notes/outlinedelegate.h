#pragma once

#include <QStyledItemDelegate>

namespace prdesk {

class OutlineModel;
struct Taxonomy;

class OutlineDelegate : public QStyledItemDelegate
{
public:
    OutlineDelegate(const OutlineModel &model, const Taxonomy &taxonomy, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model), m_taxonomy(taxonomy)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;

private:
    const OutlineModel &m_model;
    const Taxonomy &m_taxonomy;
};

} // namespace prdesk
