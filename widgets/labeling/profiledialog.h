#pragma once

#include "rules/suggest/suggestion.h"
#include "rules/template/profiledraft.h"

#include <QDialog>

#include <array>

class QTreeWidget;
class QTreeWidgetItem;

namespace prdesk {

class Banner;
class ProfileSetup;
class Shell;
class TextLabel;

/// Shows what prdesk has made of a repository, lets the user correct it, and saves it as their profile.
/// It deletes itself when it closes.
class ProfileDialog : public QDialog
{
    Q_OBJECT

public:
    ProfileDialog(ProfileSetup &setup, Shell &shell);

private:
    void showDraft(const ProfileDraft &draft);
    QTreeWidgetItem *addGroup(const QString &title, const QString &hint);
    void addEntry();
    void moveToOtherFacet();
    ProfileDraft corrected() const;
    void save();

    ProfileSetup &m_setup;
    Shell &m_shell;
    ProfileDraft m_draft;
    TextLabel *m_summary;
    Banner *m_problem;
    QTreeWidget *m_tree;
    QPushButton *m_add;
    QPushButton *m_move;
    QPushButton *m_save;
    std::array<QTreeWidgetItem *, allFacets.size()> m_classes{};
    QTreeWidgetItem *m_sections = nullptr;
    QTreeWidgetItem *m_bots = nullptr;
};

/// Adds the command and the button that open the dialog, and opens it for a repository that was just connected.
void offerProfileSetup(Shell &shell);

} // namespace prdesk
