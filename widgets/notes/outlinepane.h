#pragma once

#include "items/notes/outlinemodel.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QPlainTextEdit;
class QTreeView;

namespace prdesk {

class NotesEditor;

/// The tree of headings and entries, over the original titles of the current one.
class OutlinePane : public QWidget
{
    Q_OBJECT

public:
    explicit OutlinePane(NotesEditor &editor);

    void reveal(const OutlineModel::Place &place);
    void revealChange(const Change &change);
    /// Sets the filter, as if it had been typed.
    void showOnly(const QString &filter);
    OutlineModel::Place currentPlace() const;
    Bullets selectedBullets() const;

    void reword();
    /// The cursor follows the entries that `action` moves.
    void act(const std::function<void()> &action);
    /// The cursor stays where the work is, on the next entry.
    void actAndGoOn(const std::function<void()> &action);

signals:
    void currentChanged();
    /// Also when what is selected has been edited.
    void selectionChanged();
    void pullRequested(int number);
    /// The user wants to write under the current heading, or with none, under the title.
    void writingRequested();

private:
    void rewordFirstUnder(QModelIndex index);
    void adoptOutline();
    void expandNewHeadings();
    void followSelection();

    NotesEditor &m_editor;
    OutlineModel *m_model;
    QLineEdit *m_search;
    QTreeView *m_tree;
    QPlainTextEdit *m_originals;
    QSet<QString> m_knownHeadings;
};

} // namespace prdesk
