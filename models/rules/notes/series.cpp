#include "rules/notes/series.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/likeness.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

namespace prdesk {
namespace {

// docs/reference/notes.md says how these were chosen.
constexpr float leastLikeness = 0.35F;
constexpr float minorAllowance = 0.25F;
/// Joining two large clusters saves one bullet and may misplace many rows, so each doubling asks for this much more.
constexpr float sizePenalty = 0.1F;
constexpr float mostPenalty = 0.2F;
/// Likeness is a square matrix, so a larger place is folded in stretches.
constexpr qsizetype longestStretch = 2500;

/// A type that is called out makes a place of its own in any position, so that a series never hides it.
QString seriesPlace(const SeriesRow &row, const NotesSettings &settings)
{
    QString place = row.categories.value(0) + u'\t' + row.types.value(0);
    for (const QString &type : row.types.mid(1)) {
        if (settings.calledOut.contains(type))
            place += u'\t' + type;
    }
    return row.words.reverts ? place + u"\treverts"_s : place;
}

/// Average linkage, in which two clusters join only while all their titles still share a subject.
class SeriesFinder
{
public:
    SeriesFinder(const QList<SeriesRow> &rows, const NotesSettings &settings);
    QList<FoundSeries> fold(const QList<qsizetype> &stretch, bool minor);

private:
    struct Cluster
    {
        QList<qsizetype> rows;
        QStringList terms;
    };

    float &likeness(qsizetype one, qsizetype other) { return m_likeness[one * m_clusters.size() + other]; }
    bool makeSubject(const QStringList &terms) const;
    bool mayJoin(const Cluster &one, const Cluster &other) const;
    qsizetype nearestTo(qsizetype cluster, qsizetype preferred);
    void join(qsizetype kept, qsizetype gone);

    const QList<SeriesRow> &m_rows;
    TitleReader m_reader;
    QHash<QString, qsizetype> m_rowsWithTerm;
    Likeness m_measure;
    std::vector<Cluster> m_clusters; ///< empty once joined to another
    std::vector<float> m_likeness;
    float m_least = 0;
};

SeriesFinder::SeriesFinder(const QList<SeriesRow> &rows, const NotesSettings &settings)
    : m_rows(rows), m_reader(settings), m_measure(rows, m_reader)
{
    for (const SeriesRow &row : rows) {
        for (const QString &term : row.words.terms)
            ++m_rowsWithTerm[term];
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

QList<FoundSeries> SeriesFinder::fold(const QList<qsizetype> &stretch, bool minor)
{
    const qsizetype count = stretch.size();
    m_least = leastLikeness - (minor ? minorAllowance : 0);
    m_clusters.clear();
    for (const qsizetype row : stretch)
        m_clusters.push_back({{row}, m_rows[row].words.terms});
    m_likeness = m_measure.among(stretch);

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
        places[seriesPlace(rows[row], settings)].append(row);
    SeriesFinder finder(rows, settings);
    QList<FoundSeries> found;
    for (const QList<qsizetype> &place : std::as_const(places)) {
        const qsizetype stretches = (place.size() + longestStretch - 1) / longestStretch;
        const qsizetype length = (place.size() + stretches - 1) / stretches;
        const bool minor = settings.minor.contains(rows[place.first()].types.value(0));
        QList<FoundSeries> clusters;
        for (qsizetype start = 0; start < place.size(); start += length)
            clusters += finder.fold(place.mid(start, length), minor);
        found += unitedBySubject(std::move(clusters), minor);
    }
    std::ranges::sort(found, {}, [](const FoundSeries &series) { return series.rows.first(); });
    return found;
}

} // namespace prdesk
