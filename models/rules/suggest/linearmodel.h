#pragma once

#include "domain/task.h"
#include "rules/suggest/features.h"
#include "rules/suggest/hints.h"
#include "rules/suggest/neighbours.h"

#include <QDataStream>
#include <QHash>

#include <array>
#include <span>

struct feature_node;

namespace prdesk {

/// A pull request as the model sees it.
struct Observation
{
    Features features;
    std::vector<HintVote> votes;
    QList<int> classes; ///< the right ones, when training
    bool assigned = false;
    QString author;
    int number = 0;
};

/// How much each kind of evidence counts.
struct Tuning
{
    std::array<double, featureBlockCount> blockLengths{};
    double newestShare = 0; ///< of an SVM that knows only the newest examples
    double trendWeight = 0;
    double hintWeight = 0;
    double habitWeight = 0; ///< of a class's share of the author's latest
};

/// One linear scorer a class, over TF-IDF features and the votes of hints. The nearest examples and the author's latest
/// add to its score. With no examples, only hints score.
class LinearModel
{
public:
    /// `examples` run from oldest to newest. The same examples always give the same model.
    static Result<LinearModel> fit(std::span<const Observation> examples, int classCount, const Tuning &tuning,
                                   const Task &task);

    /// For each class; higher for one that fits better.
    std::vector<double> scoresOf(const Observation &observation) const;
    QStringList evidence(const Observation &observation, int classIndex) const;
    /// The numbers of the most similar examples, with their cosines.
    QList<std::pair<int, double>> nearest(const Observation &observation, qsizetype count) const;

    void save(QDataStream &stream) const;
    /// Fails unless the stream holds a whole model for this many classes.
    static std::optional<LinearModel> load(QDataStream &stream, int classCount, const Tuning &tuning);

private:
    struct Term
    {
        int column = 0;
        double value = 0;
        const QString *origin = nullptr;
    };

    void learnVocabulary(std::span<const Observation> examples);
    std::vector<Term> termsOf(const Observation &observation) const;
    std::vector<feature_node> nodesOf(const Observation &observation) const;
    Neighbours::Point pointOf(const std::vector<Term> &terms) const;
    void rememberNewest(std::span<const Observation> examples);
    void rememberAuthors(std::span<const Observation> examples);
    void fitClass(int classIndex, std::span<const Observation> examples, std::vector<std::vector<feature_node>> &rows);

    // The columns are the bias, then a hint for each class, then the vocabulary.
    static int hintColumn(int classIndex) { return 1 + classIndex; }
    int columnCount() const { return 1 + m_classCount + static_cast<int>(m_idf.size()); }
    qsizetype cell(int column, int classIndex) const { return qsizetype(column) * m_classCount + classIndex; }

    int m_classCount = 0;
    Tuning m_tuning;
    QHash<quint64, int> m_vocabulary; ///< to places in m_idf
    QList<float> m_idf;
    float m_unknownIdf = 1; ///< of a feature too rare for the vocabulary
    QList<float> m_weights;
    Neighbours m_neighbours;
    QHash<QString, QList<float>> m_authors; ///< each class's share of their latest examples
};

} // namespace prdesk
