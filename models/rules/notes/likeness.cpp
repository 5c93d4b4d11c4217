#include "rules/notes/likeness.h"

#include "domain/tr.h"

#include <algorithm>
#include <cmath>

namespace prdesk {
namespace {

// The likeness of two rows is a weighted sum. docs/reference/notes.md says how these were chosen.
constexpr float titleWeight = 1;
constexpr float frameWeight = 0.3F;
constexpr float pathWeight = 0.4F;
constexpr float authorWeight = 0.12F;
constexpr float nearWeight = 0.05F;
constexpr float halfNear = 20; ///< rows apart

using FeatureVector = Likeness::FeatureVector;

/// TF-IDF vectors of unit length, with each feature counted once a row.
std::vector<FeatureVector> weighFeatures(const QList<QStringList> &rows)
{
    QHash<QString, int> ids;
    std::vector<int> counts;
    std::vector<FeatureVector> vectors;
    for (QStringList features : rows) {
        features.removeDuplicates();
        FeatureVector &vector = vectors.emplace_back();
        for (const QString &feature : std::as_const(features)) {
            int &id = ids[feature];
            if (id == 0) {
                counts.push_back(0);
                id = static_cast<int>(counts.size());
            }
            ++counts[id - 1];
            vector.emplace_back(id - 1, 0);
        }
    }
    // A short range is weighed as if it lay among other rows, or a series that fills it would seem to share nothing.
    const double total = std::max<double>(static_cast<double>(rows.size()) * 1.5, 200);
    for (FeatureVector &vector : vectors) {
        double squares = 0;
        for (auto &[id, weight] : vector) {
            weight = static_cast<float>(std::log(total / counts[id]));
            squares += weight * weight;
        }
        for (auto &[id, weight] : vector)
            weight /= static_cast<float>(std::sqrt(squares));
    }
    return vectors;
}

QStringList pathFeatures(const QStringList &files)
{
    constexpr qsizetype mostFiles = 30;
    constexpr qsizetype longestPath = 300;
    QStringList features;
    for (const QString &whole : files.mid(0, mostFiles)) {
        const QString file = whole.left(longestPath);
        features.append(file);
        for (qsizetype slash = file.indexOf(u'/'); slash > 0; slash = file.indexOf(u'/', slash + 1))
            features.append(file.left(slash));
    }
    return features;
}

/// How a title opens, if that says more than "Fix a bug in".
QStringList frameFeatures(const TitleWords &words, const TitleReader &reader)
{
    constexpr qsizetype length = 3;
    QString frame;
    bool telling = false;
    for (const TitlePiece &piece : words.pieces.mid(0, length)) {
        frame += piece.key + u' ';
        telling =
            telling || std::ranges::any_of(piece.terms, [&](const QString &term) { return !reader.isVague(term); });
    }
    return telling ? QStringList{frame} : QStringList();
}

} // namespace

Likeness::Likeness(const QList<SeriesRow> &rows, const TitleReader &reader)
{
    const auto add = [&](float weight, const auto &featuresOf) {
        QList<QStringList> features;
        for (const SeriesRow &row : rows)
            features.append(featuresOf(row));
        m_kinds.emplace_back(weight, weighFeatures(features));
    };
    // A campaign's tag is no part of a bullet, but it does tell what belongs together.
    add(titleWeight, [&](const SeriesRow &row) { return row.words.terms + reader.termsIn(row.title.left(60)); });
    add(frameWeight, [&](const SeriesRow &row) { return frameFeatures(row.words, reader); });
    add(pathWeight, [](const SeriesRow &row) { return pathFeatures(row.files); });
    add(authorWeight, [](const SeriesRow &row) { return row.author.isEmpty() ? QStringList() : QList{row.author}; });
}

std::vector<float> Likeness::among(const QList<qsizetype> &rows) const
{
    const qsizetype count = rows.size();
    std::vector<float> matrix(count * count);
    for (const auto &[kindWeight, vectors] : m_kinds) {
        QHash<int, FeatureVector> holders;
        for (int one = 0; one < count; ++one) {
            float *line = &matrix[one * count];
            for (const auto &[feature, value] : vectors[rows[one]]) {
                FeatureVector &earlier = holders[feature];
                for (const auto &[other, otherValue] : earlier)
                    line[other] += kindWeight * value * otherValue;
                earlier.emplace_back(one, value);
            }
        }
    }
    for (qsizetype one = 0; one < count; ++one) {
        matrix[one * count + one] = -INFINITY;
        for (qsizetype other = 0; other < one; ++other) {
            float &sum = matrix[one * count + other];
            sum += nearWeight * halfNear / (halfNear + static_cast<float>(rows[one] - rows[other]));
            matrix[other * count + one] = sum;
        }
    }
    return matrix;
}

} // namespace prdesk
