#include "domain/scopedlanguage.h"

#include "domain/tr.h"

namespace prdesk {
namespace {

thread_local const QTranslator *threadCatalogue = nullptr;

/// Asked before the window's catalogues. It loads nothing itself, so installing it tells no widget of a change.
class ThreadTranslator : public QTranslator
{
public:
    ThreadTranslator() { QCoreApplication::installTranslator(this); }

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        if (!threadCatalogue)
            return {};
        const QString text = threadCatalogue->translate(context, source, disambiguation, count);
        return text.isEmpty() ? QString::fromUtf8(source) : text;
    }
};

} // namespace

ScopedLanguage::ScopedLanguage(const QString &code) : m_outer(std::exchange(threadCatalogue, &m_catalogue))
{
    static const ThreadTranslator installed;
    // Without its catalogue the text stays as it is in the source.
    (void)m_catalogue.load(code == u"zh" ? u":/translations/prdesk_zh_CN"_s : u":/translations/prdesk_en"_s);
}

ScopedLanguage::~ScopedLanguage()
{
    threadCatalogue = m_outer;
}

} // namespace prdesk
