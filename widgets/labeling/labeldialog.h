#pragma once

#include "domain/summary.h"
#include "rules/batch/labelplan.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace prdesk {

class Desk;

/// Labels with a box each: ticked for all, empty for none, or a dash to leave each pull request as it is.
/// It deletes itself when it closes.
class LabelDialog : public QDialog
{
    Q_OBJECT

public:
    LabelDialog(const Desk &desk, const QList<SummaryPtr> &pulls, QWidget *parent);

signals:
    void chosen(const prdesk::LabelRequest &request);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QListWidgetItem *addLabel(const QString &name, const QString &remark, Qt::CheckState state);
    void narrow();
    void toggle(QListWidgetItem *item);
    LabelRequest request() const;

    QLineEdit *m_search;
    QListWidget *m_list;
    QListWidgetItem *m_typed = nullptr; ///< offers what was typed as a new label
    QPushButton *m_preview;
};

} // namespace prdesk
