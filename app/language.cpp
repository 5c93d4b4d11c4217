#include "language.h"

#include "domain/tr.h"
#include "store/folders.h"

#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace prdesk {

namespace {

bool systemPrefersChinese()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const QLocale::Language language = QLocale(name).language();
            language == QLocale::Chinese || language == QLocale::English)
            return language == QLocale::Chinese;
    }
    return false;
}

void installTranslation(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installLanguage()
{
    installTranslation(u"prdesk_en"_s, u":/translations"_s);
    const QString chosen =
        QSettings(Folders::standard().settingsFile(), QSettings::IniFormat).value(u"language"_s).toString();
    if (chosen == u"zh_CN" || (chosen != u"en" && systemPrefersChinese())) {
        QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
        installTranslation(u"qtbase_zh_CN"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installTranslation(u"prdesk_zh_CN"_s, u":/translations"_s);
    } else if (QLocale().language() != QLocale::English) {
        // Dates and numbers stand inside English sentences.
        QLocale::setDefault(QLocale(QLocale::English));
    }
}

} // namespace prdesk
