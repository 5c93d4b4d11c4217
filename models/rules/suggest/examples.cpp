#include "rules/suggest/examples.h"

#include "domain/profile/taxonomy.h"
#include "domain/summary.h"
#include "domain/text.h"
#include "domain/tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace prdesk {

namespace {

QStringList textsIn(const QJsonValue &value)
{
    QStringList texts;
    for (const QJsonValue element : value.isArray() ? value.toArray() : QJsonArray{value})
        texts.append(element.toString().trimmed());
    texts.removeAll(QString());
    return texts;
}

/// "cinn", "CINN." and "ＣＩＮＮ" are one class, which takes its commonest spelling.
void unifySpellings(QList<Example> &examples, Facet facet)
{
    const auto keyOf = [](const QString &name) {
        const QString folded = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
        return folded.endsWith(u'.') ? folded.chopped(1) : folded;
    };
    QHash<QString, int> counts;
    QHash<QString, QString> commonest;
    for (const Example &example : std::as_const(examples)) {
        for (const QString &name : ofFacet(example, facet)) {
            QString &best = commonest[keyOf(name)];
            if (const int count = ++counts[name]; count > counts.value(best))
                best = name;
        }
    }
    for (Example &example : examples) {
        for (QString &name : ofFacet(example, facet))
            name = commonest.value(keyOf(name));
    }
}

} // namespace

Example exampleOf(const PullSummary &pull)
{
    Example example{.number = pull.number, .title = pull.title, .files = pull.files, .author = pull.author};
    for (const Facet facet : allFacets) {
        const ClassSource source = sourceOf(pull.classes, facet);
        if (source != ClassSource::CherryPick)
            ofFacet(example, facet) = ofFacet(pull.classes, facet);
        example.assigned = example.assigned || source == ClassSource::Assigned;
    }
    example.unreviewed = pull.state == PullState::Open && !example.assigned;
    return example;
}

Result<QList<Example>> readExamples(const QByteArray &jsonLines)
{
    const QString text = decodeText(jsonLines).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    QList<Example> examples;
    int line = 0;
    for (const QStringView row : QStringView(text).split(u'\n')) {
        ++line;
        if (row.trimmed().isEmpty())
            continue;
        const QJsonObject json = QJsonDocument::fromJson(row.toUtf8()).object();
        if (!json[u"title"].isString())
            return Error{
                Error::Kind::BadInput,
                Tr::tr("Line %1 is not a JSON object with a “title”. Give one pull request a line.").arg(line)};
        examples.append({.number = json[u"number"].toVariant().toInt(),
                         .title = json[u"title"].toString().simplified(),
                         .files = textsIn(json[u"files"]),
                         .categories = textsIn(json[u"categories"]),
                         .types = textsIn(json[u"types"]),
                         .author = json[u"author"].toString()});
    }
    for (const Facet facet : allFacets)
        unifySpellings(examples, facet);
    return examples;
}

ClassNames classNamesOf(const Taxonomy &taxonomy)
{
    ClassNames names;
    for (const Facet facet : allFacets) {
        for (const ClassValue &value : ofFacet(taxonomy, facet))
            ofFacet(names, facet).append(value.name);
    }
    return names;
}

ClassNames classNamesFor(const QList<Example> &examples, const Taxonomy &taxonomy)
{
    ClassNames names = classNamesOf(taxonomy);
    for (const Facet facet : allFacets) {
        QStringList used;
        for (const Example &example : examples)
            used += ofFacet(example, facet);
        used.removeDuplicates();
        QStringList &known = ofFacet(names, facet);
        if (!QSet(known.cbegin(), known.cend()).contains(QSet(used.cbegin(), used.cend())))
            known = used;
    }
    return names;
}

bool coversMostOf(const Taxonomy &taxonomy, const QList<Example> &examples)
{
    const QStringList known = classNamesOf(taxonomy).categories;
    qsizetype balance = 0;
    for (const Example &example : examples) {
        for (const QString &category : example.categories)
            balance += known.contains(category, Qt::CaseInsensitive) ? 1 : -1;
    }
    return balance > 0;
}

} // namespace prdesk
