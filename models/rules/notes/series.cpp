#include "rules/notes/series.h"

#include "domain/tr.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

namespace prdesk {
namespace {

// The likeness of two rows is a weighted sum. docs/reference/notes.md says how these were chosen.
constexpr float titleWeight = 1;
constexpr float frameWeight = 0.3F;
constexpr float pathWeight = 0.4F;
constexpr float authorWeight = 0.12F;
constexpr float nearWeight = 0.05F;
constexpr float halfNear = 20; ///< rows apart
constexpr float leastLikeness = 0.35F;
constexpr float minorAllowance = 0.25F;
/// Joining two large clusters saves one bullet and may misplace many rows, so each doubling asks for this much more.
constexpr float sizePenalty = 0.1F;
constexpr float mostPenalty = 0.2F;
/// So many titles a bullet can name one by one; more need a common subject.
constexpr qsizetype mostNamed = 3;
/// Likeness is a square matrix, so a larger place is folded in stretches.
constexpr qsizetype longestStretch = 2500;

using FeatureVector = std::vector<std::pair<int, float>>;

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

/// Average linkage, in which two clusters join only while all their titles still share a subject.
class SeriesFinder
{
public:
    SeriesFinder(const QList<SeriesRow> &rows, const NotesSettings &settings);
    QList<FoundSeries> fold(const QList<qsizetype> &stretch);

private:
    struct Cluster
    {
        QList<qsizetype> rows;
        QStringList terms;
    };

    float &likeness(qsizetype one, qsizetype other) { return m_likeness[one * m_clusters.size() + other]; }
    void addCosines(const QList<qsizetype> &stretch, const std::vector<FeatureVector> &vectors, float weight);
    bool makeSubject(const QStringList &terms) const;
    bool mayJoin(const Cluster &one, const Cluster &other) const;
    qsizetype nearestTo(qsizetype cluster, qsizetype preferred);
    void join(qsizetype kept, qsizetype gone);

    const QList<SeriesRow> &m_rows;
    TitleReader m_reader;
    QHash<QString, qsizetype> m_rowsWithTerm;
    std::vector<FeatureVector> m_titles;
    std::vector<FeatureVector> m_frames;
    std::vector<FeatureVector> m_paths;
    std::vector<FeatureVector> m_authors;
    std::vector<Cluster> m_clusters; ///< empty once joined to another
    std::vector<float> m_likeness;
    float m_least = 0;
};

SeriesFinder::SeriesFinder(const QList<SeriesRow> &rows, const NotesSettings &settings)
    : m_rows(rows), m_reader(settings)
{
    QList<QStringList> titles;
    QList<QStringList> frames;
    QList<QStringList> paths;
    QList<QStringList> authors;
    for (const SeriesRow &row : rows) {
        // A campaign's tag is no part of a bullet, but it does tell what belongs together.
        QStringList &terms = titles.emplace_back(row.words.terms);
        for (const auto &[term, written] : m_reader.termsIn(row.title.left(60)))
            terms.append(term);
        for (const QString &term : row.words.terms)
            ++m_rowsWithTerm[term];
        frames.append(frameFeatures(row.words, m_reader));
        paths.append(pathFeatures(row.files));
        authors.append(row.author.isEmpty() ? QStringList() : QStringList{row.author});
    }
    m_titles = weighFeatures(titles);
    m_frames = weighFeatures(frames);
    m_paths = weighFeatures(paths);
    m_authors = weighFeatures(authors);
}

void SeriesFinder::addCosines(const QList<qsizetype> &stretch, const std::vector<FeatureVector> &vectors, float weight)
{
    QHash<int, FeatureVector> holders;
    for (int index = 0; index < stretch.size(); ++index) {
        float *line = &likeness(index, 0);
        for (const auto &[feature, value] : vectors[stretch[index]]) {
            FeatureVector &earlier = holders[feature];
            for (const auto &[other, otherValue] : earlier)
                line[other] += weight * value * otherValue;
            earlier.emplace_back(index, value);
        }
    }
}

/// One telling word does. A word that many titles hold needs a second, of which vague ones count as one in all.
bool SeriesFinder::makeSubject(const QStringList &terms) const
{
    const qsizetype many = std::max<qsizetype>(30, m_rows.size() / 20);
    int strength = 0;
    bool vague = false;
    for (const QString &term : terms) {
        if (m_reader.isVague(term))
            vague = true;
        else
            strength += m_rowsWithTerm.value(term) > many ? 1 : 2;
    }
    return strength + (vague ? 1 : 0) >= 2;
}

bool SeriesFinder::mayJoin(const Cluster &one, const Cluster &other) const
{
    const QStringList terms = commonTerms(one.terms, other.terms);
    if (one.rows.size() + other.rows.size() > mostNamed)
        return makeSubject(terms);
    return std::ranges::any_of(terms, [this](const QString &term) { return !m_reader.isVague(term); });
}

/// Gives -1 if none is near enough.
qsizetype SeriesFinder::nearestTo(qsizetype cluster, qsizetype preferred)
{
    float *line = &likeness(cluster, 0);
    qsizetype nearest = preferred;
    const auto size = static_cast<float>(m_clusters[cluster].rows.size());
    const auto worth = [&](qsizetype other) {
        const auto otherSize = static_cast<float>(m_clusters[other].rows.size());
        return line[other] - std::min(mostPenalty, sizePenalty * std::log2(2 * size * otherSize / (size + otherSize)));
    };
    float best = preferred < 0 ? m_least : worth(preferred);
    for (qsizetype other = 0, count = std::ssize(m_clusters); other < count; ++other) {
        if (line[other] <= best || m_clusters[other].rows.isEmpty() || worth(other) <= best)
            continue;
        if (mayJoin(m_clusters[cluster], m_clusters[other])) {
            nearest = other;
            best = worth(other);
        } else {
            // Larger clusters share still less, so this stays out of the question.
            line[other] = likeness(other, cluster) = -INFINITY;
        }
    }
    return nearest;
}

void SeriesFinder::join(qsizetype kept, qsizetype gone)
{
    Cluster &one = m_clusters[kept];
    const Cluster other = std::exchange(m_clusters[gone], {});
    const float share = static_cast<float>(other.rows.size()) / static_cast<float>(one.rows.size() + other.rows.size());
    for (qsizetype third = 0, count = std::ssize(m_clusters); third < count; ++third) {
        float &mean = likeness(kept, third);
        mean = (1 - share) * mean + share * likeness(gone, third);
        likeness(third, kept) = mean;
    }
    one.rows += other.rows;
    one.terms = commonTerms(one.terms, other.terms);
}

QList<FoundSeries> SeriesFinder::fold(const QList<qsizetype> &stretch)
{
    const qsizetype count = stretch.size();
    m_least = leastLikeness - (m_rows[stretch.first()].minor ? minorAllowance : 0);
    m_clusters.clear();
    for (const qsizetype row : stretch)
        m_clusters.push_back({{row}, m_rows[row].words.terms});
    m_likeness.assign(count * count, 0);
    addCosines(stretch, m_titles, titleWeight);
    addCosines(stretch, m_frames, frameWeight);
    addCosines(stretch, m_paths, pathWeight);
    addCosines(stretch, m_authors, authorWeight);
    for (qsizetype one = 0; one < count; ++one) {
        likeness(one, one) = -INFINITY;
        for (qsizetype other = 0; other < one; ++other) {
            float &sum = likeness(one, other);
            sum += nearWeight * halfNear / (halfNear + static_cast<float>(stretch[one] - stretch[other]));
            likeness(other, one) = sum;
        }
    }

    // The nearest-neighbour chain: follow each cluster to its nearest until two choose each other.
    QList<FoundSeries> found;
    QList<qsizetype> chain;
    for (qsizetype next = 0; next < count;) {
        if (chain.isEmpty() && m_clusters[next].rows.isEmpty()) {
            ++next;
            continue;
        }
        if (chain.isEmpty())
            chain.append(next);
        const qsizetype previous = chain.value(chain.size() - 2, -1);
        const qsizetype nearest = nearestTo(chain.last(), previous);
        if (nearest < 0) {
            const Cluster done = std::exchange(m_clusters[chain.takeLast()], {});
            found.append({done.rows, makeSubject(done.terms) ? done.terms : QStringList()});
        } else if (nearest == previous) {
            join(previous, chain.takeLast());
            chain.removeLast();
        } else if (chain.contains(nearest)) {
            // Rounding can close a longer loop.
            join(nearest, chain.last());
            chain.clear();
        } else {
            chain.append(nearest);
        }
    }
    return found;
}

/// A long campaign falls into clusters by author and folder. They are one series if they have one subject; among minor
/// changes, also if theirs is narrower than that of a larger one.
QList<FoundSeries> unitedBySubject(QList<FoundSeries> clusters, bool minor)
{
    std::ranges::stable_sort(clusters, std::greater(), [](const FoundSeries &cluster) { return cluster.rows.size(); });
    const qsizetype fewestTerms = minor ? 2 : 4;
    QList<FoundSeries> united;
    for (const FoundSeries &cluster : std::as_const(clusters)) {
        const auto takesIt = [&](const FoundSeries &series) {
            return series.terms.size() >= fewestTerms && series.rows.size() > mostNamed
                   && (minor ? std::ranges::includes(cluster.terms, series.terms) : cluster.terms == series.terms);
        };
        if (const auto series = std::ranges::find_if(united, takesIt); series != united.end())
            series->rows += cluster.rows;
        else if (cluster.rows.size() > 1)
            united.append(cluster);
    }
    for (FoundSeries &series : united)
        std::ranges::sort(series.rows);
    return united;
}

} // namespace

QList<FoundSeries> findSeries(const QList<SeriesRow> &rows, const NotesSettings &settings)
{
    QMap<QString, QList<qsizetype>> places;
    for (qsizetype row = 0; row < rows.size(); ++row)
        places[rows[row].place].append(row);
    SeriesFinder finder(rows, settings);
    QList<FoundSeries> found;
    for (const QList<qsizetype> &place : std::as_const(places)) {
        const qsizetype stretches = (place.size() + longestStretch - 1) / longestStretch;
        const qsizetype length = (place.size() + stretches - 1) / stretches;
        QList<FoundSeries> clusters;
        for (qsizetype start = 0; start < place.size(); start += length)
            clusters += finder.fold(place.mid(start, length));
        found += unitedBySubject(std::move(clusters), rows[place.first()].minor);
    }
    std::ranges::sort(found, {}, [](const FoundSeries &series) { return series.rows.first(); });
    return found;
}

} // namespace prdesk
