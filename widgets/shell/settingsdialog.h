#pragma once

#include "domain/profile/taxonomy.h"
#include "domain/turn.h"
#include "shell/preferences.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace prdesk {

class SegmentedSwitch;

class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `teams` are what there is to choose from, and `knownTeams` those that GitHub lists for the user.
    SettingsDialog(const Preferences &preferences, const Scope &scope, const Taxonomy &taxonomy,
                   const QStringList &teams, const QStringList &knownTeams, QWidget *parent);

    Preferences preferences() const;
    Scope scope() const;

private:
    QWidget *makeCategoryGrid(const Taxonomy &taxonomy, const QStringList &chosen);

    SegmentedSwitch *m_theme;
    SegmentedSwitch *m_language;
    QCheckBox *m_notifications;
    QList<std::pair<QString, QCheckBox *>> m_categories;
    QLineEdit *m_paths;
    QLineEdit *m_teams;
};

} // namespace prdesk
