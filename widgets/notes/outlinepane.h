#pragma once

#include "items/notes/outlinemodel.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QTreeView;

namespace prdesk {

class NotesEditor;
class TextLabel;

/// The tree of headings and entries, with the actions that edit them.
class OutlinePane : public QWidget
{
    Q_OBJECT

public:
    explicit OutlinePane(NotesEditor &editor);

    void reveal(const OutlineModel::Place &place);
    /// Sets the filter, as if it had been typed.
    void showOnly(const QString &filter);
    OutlineModel::Place currentPlace() const;

signals:
    void currentChanged();
    void pullRequested(int number);
    /// The user wants to write under the current heading, or with none, under the title.
    void writingRequested();

private:
    QAction *addEdit(const QString &name, const QString &text, const QString &icon, const QKeySequence &key,
                     const std::function<void()> &perform);
    void addEdits();
    QLayout *makeToolbar();
    Bullets selectedBullets() const;
    void adoptOutline();
    void expandNewHeadings();
    void followSelection();
    void pickHeading();
    void pickSubheading();
    void actAndGoOn(const std::function<void(const Bullets &)> &action);
    void mergeSelected();

    NotesEditor &m_editor;
    OutlineModel *m_model;
    QLineEdit *m_search;
    QTreeView *m_tree;
    TextLabel *m_original;
    TextLabel *m_facts;
    QSet<QString> m_knownHeadings;

    QAction *m_undo = nullptr;
    QAction *m_redo = nullptr;
    QAction *m_reword = nullptr;
    QAction *m_move = nullptr;
    QAction *m_subheading = nullptr;
    QAction *m_up = nullptr;
    QAction *m_down = nullptr;
    QAction *m_accept = nullptr;
    QAction *m_merge = nullptr;
    QAction *m_split = nullptr;
    QAction *m_pin = nullptr;
    QAction *m_exclude = nullptr;
    QAction *m_reset = nullptr;
    QAction *m_show = nullptr;
};

} // namespace prdesk
