#include "rules/suggest/linearmodel.h"

#include "domain/tr.h"

#include <linear.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <mutex>
#include <numeric>

namespace prdesk {

namespace {

// Chosen on splits of the training rows; docs/labeling.md has the method.
constexpr double neighbourWeight = 3;
constexpr double svmCost = 0.5;
constexpr double biasValue = 0.5;
/// A share of each class's mean example is added to its weights, which helps classes with few examples.
constexpr double centroidShare = 0.3;
constexpr size_t maxNeighbours = 3000;
constexpr qsizetype maxEvidence = 4;

/// 1 for the newest example and for the user's own, and half as much for every `halfLife` examples before.
double recencyOf(std::span<const Observation> examples, size_t index, double halfLife)
{
    return examples[index].assigned ? 1 : std::exp2(-static_cast<double>(examples.size() - 1 - index) / halfLife);
}

bool isAmongNewest(std::span<const Observation> examples, size_t index)
{
    return examples[index].assigned || examples.size() - index <= std::max<size_t>(200, examples.size() / 10);
}

/// What a hint gains while its class has few examples, so that one that has just come into use can be suggested
/// however long the history is.
double rarityOf(double memberCount)
{
    return 10 / (10 + memberCount);
}

/// Above 0 for a class that has lately been commoner than over the whole history, and below 0 for a fading one.
double trendOf(std::span<const Observation> examples, int classIndex, double memberCount)
{
    constexpr double halfLife = 100;
    double found = 1;
    double expected = 1;
    for (size_t i = 0; i < examples.size(); ++i) {
        const double recency = recencyOf(examples, i, halfLife);
        found += examples[i].classes.contains(classIndex) ? recency : 0;
        expected += recency * memberCount / static_cast<double>(examples.size());
    }
    return std::log(found / expected);
}

/// Such words may tip a guess, but they explain nothing to a reader.
bool isFiller(const QString &word)
{
    static const QStringList fillers =
        u"a an and as at by for from in into is it of on or the to when with"_s.split(u' ');
    return fillers.contains(word, Qt::CaseInsensitive);
}

/// What one class's SVM learns from: a row is a member, 1, or not, -1.
struct Lesson
{
    std::vector<feature_node *> rows;
    std::vector<double> signs;

    void add(feature_node *row, bool member)
    {
        rows.push_back(row);
        signs.push_back(member ? 1 : -1);
    }
};

std::vector<double> solveSvm(Lesson &lesson, int columnCount)
{
    std::vector<double> weights(columnCount);
    const auto members = std::ranges::count(lesson.signs, 1);
    if (members == 0 || members == std::ssize(lesson.signs)) {
        weights[0] = (members > 0 ? 0 : -1) / biasValue;
        return weights;
    }

    // LIBLINEAR prints through a global, and shuffles with rand().
    static std::mutex solving;
    const std::scoped_lock lock(solving);
    set_print_string_function([](const char *) {});
    std::srand(1);

    problem data{};
    data.l = static_cast<int>(lesson.rows.size());
    data.n = columnCount;
    data.x = lesson.rows.data();
    data.y = lesson.signs.data();
    data.bias = -1;
    parameter settings{};
    settings.solver_type = L2R_L2LOSS_SVC_DUAL;
    settings.C = svmCost;
    settings.eps = 0.3;
#if LIBLINEAR_VERSION >= 240
    settings.regularize_bias = 1;
#endif

    model *solved = train(&data, &settings);
    const int positive = solved->label[0] == 1 ? 0 : 1;
    for (int column = 0; column < columnCount; ++column)
        weights[column] = get_decfun_coef(solved, column + 1, positive);
    free_and_destroy_model(&solved);
    return weights;
}

} // namespace

Result<LinearModel> LinearModel::fit(std::span<const Observation> examples, int classCount, const Tuning &tuning,
                                     const Task &task)
{
    LinearModel fitted;
    fitted.m_tuning = tuning;
    fitted.m_classCount = classCount;
    fitted.learnVocabulary(examples);
    fitted.m_weights.resize(fitted.cell(fitted.columnCount(), 0));

    std::vector<std::vector<feature_node>> rows;
    rows.reserve(examples.size());
    for (const Observation &example : examples)
        rows.push_back(fitted.nodesOf(example));
    for (int classIndex = 0; classIndex < classCount; ++classIndex) {
        PRDESK_TRY(task.proceed());
        fitted.fitClass(classIndex, examples, rows);
    }
    rows.clear();
    fitted.rememberNewest(examples);
    fitted.rememberAuthors(examples);
    return fitted;
}

void LinearModel::learnVocabulary(std::span<const Observation> examples)
{
    QHash<quint64, int> counts;
    for (const Observation &example : examples) {
        for (const Feature &feature : example.features.items)
            ++counts[feature.key];
    }
    // Columns follow the examples, not the hash, whose order differs from run to run.
    const auto total = static_cast<double>(examples.size());
    m_unknownIdf = static_cast<float>(1 + std::log(1 + total / 2));
    for (const Observation &example : examples) {
        for (const Feature &feature : example.features.items) {
            const int count = counts.value(feature.key);
            if ((count < 2 && feature.block != FeatureBlock::Words) || m_vocabulary.contains(feature.key))
                continue;
            m_vocabulary.insert(feature.key, static_cast<int>(m_idf.size()));
            m_idf.append(static_cast<float>(1 + std::log((1 + total) / (1 + count))));
        }
    }
}

std::vector<LinearModel::Term> LinearModel::termsOf(const Observation &observation) const
{
    std::vector<Term> terms;
    std::vector<size_t> blocks;
    std::array<double, featureBlockCount> squares{};
    const QStringList &origins = observation.features.origins;
    for (const Feature &feature : observation.features.items) {
        const int place = m_vocabulary.value(feature.key, -1);
        const double value = (1 + std::log(feature.count)) * (place < 0 ? m_unknownIdf : m_idf[place]);
        // Unknown features count towards the length, or one familiar word would speak for a whole strange title.
        squares[static_cast<size_t>(feature.block)] += value * value;
        if (place < 0)
            continue;
        terms.push_back({1 + m_classCount + place, value, origins.isEmpty() ? nullptr : &origins[feature.origin]});
        blocks.push_back(static_cast<size_t>(feature.block));
    }
    for (size_t i = 0; i < terms.size(); ++i)
        terms[i].value *= m_tuning.blockLengths[blocks[i]] / std::sqrt(squares[blocks[i]]);
    for (const HintVote &vote : observation.votes)
        terms.push_back({hintColumn(vote.classIndex), vote.strength, &vote.evidence});
    terms.push_back({0, biasValue});
    return terms;
}

std::vector<feature_node> LinearModel::nodesOf(const Observation &observation) const
{
    std::vector<Term> terms = termsOf(observation);
    std::sort(terms.begin(), terms.end(), [](const Term &a, const Term &b) { return a.column < b.column; });
    std::vector<feature_node> nodes;
    nodes.reserve(terms.size() + 1);
    for (const Term &term : terms) {
        if (!nodes.empty() && nodes.back().index == term.column + 1)
            nodes.back().value += term.value;
        else
            nodes.push_back({term.column + 1, term.value});
    }
    nodes.push_back({-1, 0});
    return nodes;
}

Neighbours::Point LinearModel::pointOf(const std::vector<Term> &terms) const
{
    Neighbours::Point point;
    for (const Term &term : terms) {
        if (term.column >= hintColumn(m_classCount))
            point.append({term.column, static_cast<float>(term.value)});
    }
    return point;
}

void LinearModel::rememberNewest(std::span<const Observation> examples)
{
    constexpr double halfLife = 800;
    constexpr double weightOfOldest = 0.2;
    for (size_t i = 0; i < examples.size(); ++i) {
        if (examples.size() - i <= maxNeighbours || examples[i].assigned)
            m_neighbours.add(pointOf(termsOf(examples[i])), examples[i].classes,
                             std::lerp(weightOfOldest, 1.0, recencyOf(examples, i, halfLife)), examples[i].number);
    }
}

// People work on one thing for weeks, so an author's last few say more than all their history.
void LinearModel::rememberAuthors(std::span<const Observation> examples)
{
    constexpr double authorFading = 0.75;
    constexpr double authorHalfLife = 500;
    constexpr double authorPrior = 0.5;
    for (size_t i = 0; i < examples.size(); ++i) {
        if (examples[i].author.isEmpty())
            continue;
        QList<float> &counts = m_authors[examples[i].author];
        counts.resize(m_classCount);
        for (float &count : counts)
            count *= static_cast<float>(authorFading);
        for (const int index : examples[i].classes)
            counts[index] += static_cast<float>(recencyOf(examples, i, authorHalfLife));
    }
    for (QList<float> &counts : m_authors) {
        const double sum = std::accumulate(counts.cbegin(), counts.cend(), authorPrior);
        for (float &count : counts)
            count *= static_cast<float>(1 / sum);
    }
}

void LinearModel::fitClass(int classIndex, std::span<const Observation> examples,
                           std::vector<std::vector<feature_node>> &rows)
{
    Lesson all;
    Lesson newest;
    std::vector<double> centroid(columnCount());
    double memberCount = 0;
    for (size_t i = 0; i < examples.size(); ++i) {
        const bool member = examples[i].classes.contains(classIndex);
        memberCount += member ? 1 : 0;
        all.add(rows[i].data(), member);
        if (isAmongNewest(examples, i))
            newest.add(rows[i].data(), member);
        for (const feature_node &node : member ? std::span(rows[i]) : std::span<feature_node>()) {
            if (node.index > 1 + m_classCount)
                centroid[node.index - 1] += node.value;
        }
    }

    // An SVM fits nearly every example whatever its weight, so old habits fade only in one that never saw them.
    std::vector<double> weights = solveSvm(all, columnCount());
    std::ranges::transform(
        weights, solveSvm(newest, columnCount()), weights.begin(),
        [this](double always, double lately) { return std::lerp(always, lately, m_tuning.newestShare); });
    weights[hintColumn(classIndex)] += m_tuning.hintWeight + rarityOf(memberCount);
    weights[0] += m_tuning.trendWeight * trendOf(examples, classIndex, memberCount) / biasValue;

    const double length = std::sqrt(std::inner_product(centroid.begin(), centroid.end(), centroid.begin(), 0.0));
    const double share = length > 0 ? centroidShare / length : 0;
    for (int column = 0; column < columnCount(); ++column)
        m_weights[cell(column, classIndex)] = static_cast<float>(weights[column] + share * centroid[column]);
}

std::vector<double> LinearModel::scoresOf(const Observation &observation) const
{
    const std::vector<Term> terms = termsOf(observation);
    const QList<float> habits = m_authors.value(observation.author);
    std::vector<double> scores = m_neighbours.likeness(pointOf(terms), m_classCount);
    for (int index = 0; index < m_classCount; ++index)
        scores[index] = neighbourWeight * scores[index] + m_tuning.habitWeight * habits.value(index);
    for (const Term &term : terms) {
        for (int index = 0; index < m_classCount; ++index)
            scores[index] += term.value * m_weights[cell(term.column, index)];
    }
    return scores;
}

QStringList LinearModel::evidence(const Observation &observation, int classIndex) const
{
    constexpr double leastPull = 0.04;
    std::vector<std::pair<QString, double>> pulls;
    for (const Term &term : termsOf(observation)) {
        if (!term.origin)
            continue;
        // "[PIR]" and its hint "[pir]" are one piece of evidence, and so are a folder and one inside it.
        const bool isHint = term.column < hintColumn(m_classCount);
        const auto known = std::find_if(pulls.begin(), pulls.end(), [&term, isHint](const auto &pull) {
            return pull.first == *term.origin
                   || (isHint && titleWords(pull.first).join(QString()) == titleWords(*term.origin).join(QString()))
                   || (isHint && term.origin->endsWith(u'/') && pull.first.startsWith(*term.origin));
        });
        const double pull = term.value * m_weights[cell(term.column, classIndex)];
        if (known == pulls.end())
            pulls.emplace_back(*term.origin, pull);
        else
            known->second += pull;
    }
    std::stable_sort(pulls.begin(), pulls.end(), [](const auto &a, const auto &b) { return a.second > b.second; });
    QStringList strongest;
    for (const auto &[origin, pull] : pulls) {
        if (pull >= leastPull && strongest.size() < maxEvidence && !isFiller(origin))
            strongest.append(origin);
    }
    return strongest;
}

QList<std::pair<int, double>> LinearModel::nearest(const Observation &observation, qsizetype count) const
{
    return m_neighbours.nearest(pointOf(termsOf(observation)), count);
}

void LinearModel::save(QDataStream &stream) const
{
    stream << m_vocabulary << m_idf << m_unknownIdf << m_weights << m_authors;
    m_neighbours.save(stream);
}

std::optional<LinearModel> LinearModel::load(QDataStream &stream, int classCount, const Tuning &tuning)
{
    LinearModel loaded;
    loaded.m_classCount = classCount;
    loaded.m_tuning = tuning;
    stream >> loaded.m_vocabulary >> loaded.m_idf >> loaded.m_unknownIdf >> loaded.m_weights >> loaded.m_authors;
    loaded.m_neighbours.load(stream);
    if (stream.status() != QDataStream::Ok || loaded.m_weights.size() != loaded.cell(loaded.columnCount(), 0))
        return std::nullopt;
    return loaded;
}

} // namespace prdesk
