#include "rules/suggest/examples.h"

#include "domain/profile/taxonomy.h"
#include "domain/summary.h"
#include "domain/text.h"
#include "domain/tr.h"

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
                         .title = json[u"title"].toString(),
                         .files = textsIn(json[u"files"]),
                         .categories = textsIn(json[u"categories"]),
                         .types = textsIn(json[u"types"]),
                         .author = json[u"author"].toString()});
    }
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
