#pragma once

#include "kit/theme.h"

#include <QSettings>

namespace prdesk {

/// What the user chose for all repositories.
struct Preferences
{
    ThemeMode theme = ThemeMode::System;
    QString language; ///< "system", "en" or "zh_CN"; read when the program starts
    bool notifications = true;

    static Preferences read(const QSettings &settings);
    void write(QSettings &settings) const;
};

} // namespace prdesk
