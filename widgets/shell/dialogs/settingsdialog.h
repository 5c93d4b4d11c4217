#pragma once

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
    /// `categories` and `teams` are what there is to choose from.
    SettingsDialog(const Preferences &preferences, const Scope &scope, const QStringList &categories,
                   const QStringList &teams, QWidget *parent);

    Preferences preferences() const;
    Scope scope() const;

private:
    QWidget *makeCategoryGrid(const QStringList &categories, const QStringList &chosen);

    SegmentedSwitch *m_theme;
    SegmentedSwitch *m_language;
    QCheckBox *m_notifications;
    QList<std::pair<QString, QCheckBox *>> m_categories;
    QLineEdit *m_paths;
    QLineEdit *m_teams;
};

} // namespace prdesk
