#include "rules/template/classlabels.h"

#include "domain/profile/labelingsettings.h"
#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "rules/template/bodytext.h"

#include <QRegularExpression>

namespace prdesk {

namespace {

QHash<QString, QString> prefixedNames(const QList<ClassValue> &classes)
{
    QHash<QString, QString> names;
    for (const ClassValue &value : classes) {
        for (const QString &spelling : QStringList{value.name, value.chinese} + value.aliases)
            names.insert(lettersOf(spelling), value.name);
    }
    names.remove({});
    return names;
}

} // namespace

QString afterPrefix(const QString &label, const QStringList &prefixes)
{
    static const QRegularExpression shape(uR"(^\W*?(?:PR[ -]?)?(\p{L}+)\s*(?:[:：/_=-]+|\])\s*(.+?)\]?$)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = shape.match(label);
    return prefixes.contains(match.captured(1), Qt::CaseInsensitive) ? match.captured(2) : QString();
}

ClassLabels::ClassLabels(const Taxonomy &taxonomy, const LabelingSettings &settings)
    : m_prefixedCategories(prefixedNames(taxonomy.categories)),
      m_prefixedTypes(prefixedNames(taxonomy.types)),
      m_categoryPrefixes(settings.categoryPrefixes),
      m_typePrefixes(settings.typePrefixes)
{
    const auto fill = [](const QStringList &patterns, const QString &placeholder, const QString &name) {
        return patterns.filter(placeholder, Qt::CaseInsensitive)
            .replaceInStrings(placeholder, name, Qt::CaseInsensitive);
    };
    for (const ClassValue &type : taxonomy.types) {
        for (const QString &label :
             type.labels + fill(settings.classLabels, u"{type}"_s, type.name) + QStringList{type.name})
            m_byLabel[label.trimmed().toCaseFolded()].types = {type.name};
    }
    for (const ClassValue &category : taxonomy.categories) {
        const QStringList sent = fill(settings.classLabels, u"{category}"_s, category.name);
        for (const QString &label : category.labels + sent + QStringList{category.name})
            m_byLabel[label.trimmed().toCaseFolded()].categories = {category.name};
        for (const ClassValue &type : taxonomy.types) {
            for (const QString &label : fill(sent, u"{type}"_s, type.name))
                m_byLabel.insert(label.trimmed().toCaseFolded(), {{category.name}, {type.name}});
        }
    }
}

Classes ClassLabels::read(const QStringList &labels) const
{
    Classes classes;
    for (const QString &label : labels) {
        if (const auto known = m_byLabel.constFind(label.toCaseFolded()); known != m_byLabel.cend()) {
            classes.categories << known->categories;
            classes.types << known->types;
        } else if (!m_prefixedCategories.isEmpty() || !m_prefixedTypes.isEmpty()) {
            classes.categories << m_prefixedCategories.value(lettersOf(afterPrefix(label, m_categoryPrefixes)));
            classes.types << m_prefixedTypes.value(lettersOf(afterPrefix(label, m_typePrefixes)));
        }
    }
    for (QStringList *names : {&classes.categories, &classes.types}) {
        names->removeAll(QString());
        names->removeDuplicates();
    }
    return classes;
}

} // namespace prdesk
