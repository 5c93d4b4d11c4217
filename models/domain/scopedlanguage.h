#pragma once

#include <QTranslator>

namespace prdesk {

/// While it lives, Tr::tr answers in this language on this thread: a document need not be in the window's language.
class ScopedLanguage
{
public:
    /// "en" or "zh".
    explicit ScopedLanguage(const QString &code);
    ~ScopedLanguage();
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    QTranslator m_catalogue;
    const QTranslator *m_outer;
};

} // namespace prdesk
