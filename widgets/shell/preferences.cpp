#include "shell/preferences.h"

#include "domain/tr.h"

namespace prdesk {
namespace {

QStringList themeNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Preferences Preferences::read(const QSettings &settings)
{
    return {
        .theme = ThemeMode(std::max<qsizetype>(0, themeNames().indexOf(settings.value(u"theme"_s).toString()))),
        .language = settings.value(u"language"_s, u"system"_s).toString(),
        .notifications = settings.value(u"notifications"_s, true).toBool(),
    };
}

void Preferences::write(QSettings &settings) const
{
    settings.setValue(u"theme"_s, themeNames().at(int(theme)));
    settings.setValue(u"language"_s, language);
    settings.setValue(u"notifications"_s, notifications);
}

} // namespace prdesk
