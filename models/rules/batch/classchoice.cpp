#include "rules/batch/classchoice.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/suggest/examples.h"
#include "rules/suggest/features.h"
#include "rules/template/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace prdesk {

namespace {

Error unknownClass(const QString &name, Facet facet, const Taxonomy &taxonomy)
{
    const ClassNames names = classNamesOf(taxonomy);
    if (ofFacet(names, facet).isEmpty())
        return {Error::Kind::BadInput,
                Tr::tr("“%1” is not a class of this repository. List its classes in a profile.").arg(name)};
    const QString message = facet == Facet::Category ? Tr::tr("“%1” is not a category. The nearest is “%2”.")
                                                     : Tr::tr("“%1” is not a type. The nearest is “%2”.");
    return {Error::Kind::BadInput, message.arg(name, nearest(name, ofFacet(names, facet)))};
}

} // namespace

std::optional<int> rankClass(const QString &typed, const ClassValue &value)
{
    const QString letters = lettersOf(typed);
    const QStringList names{lettersOf(value.name), lettersOf(value.chinese)};
    const QStringList all = QStringList{value.name, value.chinese} + value.aliases;
    const QStringList words = titleWords(all.join(u' '));
    const auto startsAny = [](const QString &start, const QStringList &texts) {
        return std::ranges::any_of(texts, [&start](const QString &text) { return lettersOf(text).startsWith(start); });
    };
    QString initials;
    for (const QString &word : titleWords(value.name))
        initials += word.front();
    const std::array tests{
        letters.isEmpty() || names.contains(letters),
        startsAny(letters, names),
        startsAny(letters, value.aliases),
        std::ranges::all_of(titleWords(typed), [&](const QString &word) { return startsAny(word, words); }),
        initials.startsWith(letters),
        lettersOf(all.join(u' ')).contains(letters)};
    const auto passed = std::ranges::find(tests, true) - tests.begin();
    return passed < std::ssize(tests) ? std::optional(static_cast<int>(passed)) : std::nullopt;
}

Result<QStringList> parseClasses(const QString &text, Facet facet, const Taxonomy &taxonomy)
{
    // A name may hold one of the weaker separators itself, as "CI/CD" does.
    static const QRegularExpression separator(u"[,;|\n，；、｜]"_s);
    static const QRegularExpression joiner(uR"([/／&＆+]|\sand\s|和)"_s);
    const QList<ClassValue> &values = ofFacet(taxonomy, facet);
    if (const ClassValue *whole = classCalled(values, text))
        return QStringList{whole->name};
    if (text.trimmed().compare(u"none", Qt::CaseInsensitive) == 0)
        return QStringList();
    QStringList names;
    for (const QString &part : text.split(separator)) {
        for (const QString &piece : classCalled(values, part) ? QStringList{part} : part.split(joiner)) {
            if (const ClassValue *value = classCalled(values, piece))
                names << value->name;
            else if (!piece.trimmed().isEmpty())
                return unknownClass(piece.trimmed().left(100), facet, taxonomy);
        }
    }
    if (names.isEmpty())
        return unknownClass(text, facet, taxonomy);
    names.removeDuplicates();
    return names;
}

} // namespace prdesk
