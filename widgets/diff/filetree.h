#pragma once

#include "diff/patchrows.h"

#include <QTreeWidget>

namespace prdesk {

/// The files of a diff in their folders, with what changed, what is said and what has been viewed.
class FileTree : public QTreeWidget
{
    Q_OBJECT

public:
    explicit FileTree(QWidget *parent = nullptr);

    /// Folders stay as they are, open or closed, while the paths are the same.
    void setFiles(const QList<PatchFile> &files);
    /// Selects it without choosing it.
    void markFile(int file);

signals:
    void fileChosen(int file);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void rebuild();

    QList<PatchFile> m_files;
    QList<QTreeWidgetItem *> m_items; ///< of each file
};

} // namespace prdesk
