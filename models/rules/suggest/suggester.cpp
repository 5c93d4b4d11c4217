#include "rules/suggest/suggester.h"

#include "domain/tr.h"
#include "rules/suggest/facetmodel.h"

#include <QCryptographicHash>

#include <algorithm>

namespace prdesk {

namespace {

/// Change the number whenever features or weights change their meaning.
constexpr QByteArrayView modelFormat = "prdesk suggestions 4\n";

const QList<ClassHint> &hintsOf(const LabelingSettings &settings, Facet facet)
{
    return facet == Facet::Category ? settings.categoryHints : settings.typeHints;
}

QByteArray sealOf(QByteArrayView payload)
{
    return modelFormat.toByteArray() + QCryptographicHash::hash(payload, QCryptographicHash::Sha1);
}

void prepare(QDataStream &stream)
{
    stream.setVersion(QDataStream::Qt_6_4);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

Facet facetAt(qsizetype place)
{
    return allFacets.at(static_cast<size_t>(place) % allFacets.size());
}

FacetModel::Input inputAt(qsizetype place)
{
    return place < std::ssize(allFacets) ? FacetModel::Input::Everything : FacetModel::Input::TitleOnly;
}

} // namespace

Result<Suggester> Suggester::train(QList<Example> examples, const ClassNames &classes, const LabelingSettings &settings,
                                   Paths paths, const Task &task)
{
    std::stable_sort(examples.begin(), examples.end(),
                     [](const Example &a, const Example &b) { return a.number < b.number; });
    std::reverse(examples.begin(), examples.end());
    const bool twice = paths == Paths::Sometimes && std::ranges::any_of(examples, [](const Example &example) {
                           return !example.files.isEmpty();
                       });
    const qsizetype count = std::ssize(allFacets) * (twice ? 2 : 1);
    Suggester suggester;
    for (qsizetype place = 0; place < count; ++place) {
        task.report(Tr::tr("Learning from history"), place, count);
        const Facet facet = facetAt(place);
        const auto model =
            std::make_shared<FacetModel>(facet, inputAt(place), ofFacet(classes, facet), hintsOf(settings, facet));
        PRDESK_TRY(model->learn(examples, maxExamples, task));
        suggester.m_models << model;
    }
    return suggester;
}

const FacetModel &Suggester::modelOf(Facet facet, bool hasPaths) const
{
    return *m_models[static_cast<qsizetype>(facet) + (hasPaths ? 0 : m_models.size() - std::ssize(allFacets))];
}

Suggestion Suggester::suggest(const Example &pull) const
{
    const bool hasPaths = !pull.files.isEmpty();
    const Features features = modelOf(Facet::Category, hasPaths).featuresOf(pull);
    Suggestion suggestion;
    for (const Facet facet : allFacets) {
        const FacetModel::Verdict verdict = modelOf(facet, hasPaths).judge(pull, features);
        ofFacet(suggestion, facet) = verdict.guesses;
        if (verdict.doubted)
            suggestion.doubted << facet;
    }
    return suggestion;
}

const Accuracy &Suggester::accuracy(Facet facet, bool hasPaths) const
{
    return modelOf(facet, hasPaths).accuracy();
}

QList<int> Suggester::similarTo(const Example &pull, qsizetype count) const
{
    constexpr double leastCosine = 0.15;
    QList<std::pair<int, double>> found;
    for (const Facet facet : allFacets)
        found << modelOf(facet, !pull.files.isEmpty()).nearest(pull, count + 1);
    std::stable_sort(found.begin(), found.end(), [](const auto &a, const auto &b) { return a.second > b.second; });
    QList<int> numbers;
    for (const auto &[number, cosine] : std::as_const(found)) {
        if (cosine >= leastCosine && number != pull.number && !numbers.contains(number))
            numbers << number;
    }
    return numbers.mid(0, count);
}

QByteArray Suggester::save() const
{
    QByteArray payload;
    QDataStream stream(&payload, QIODeviceBase::WriteOnly);
    prepare(stream);
    for (const auto &model : m_models)
        model->save(stream);
    return sealOf(payload) + payload;
}

std::optional<Suggester> Suggester::load(const QByteArray &bytes, const LabelingSettings &settings)
{
    const QByteArray payload = bytes.mid(sealOf({}).size());
    if (!bytes.startsWith(sealOf(payload)))
        return std::nullopt;
    QDataStream stream(payload);
    prepare(stream);
    Suggester suggester;
    for (qsizetype place = 0; !stream.atEnd(); ++place) {
        suggester.m_models << FacetModel::load(stream, facetAt(place), inputAt(place),
                                               hintsOf(settings, facetAt(place)));
        if (!suggester.m_models.last())
            return std::nullopt;
    }
    return suggester;
}

} // namespace prdesk
