#pragma once

#include <QDataStream>
#include <QHash>
#include <QList>

#include <vector>

namespace prdesk {

/// Remembers examples one by one. Pull requests come in series that share a class, and a linear model blurs a
/// short series into the rest of its class.
class Neighbours
{
public:
    /// Columns, each once, with their values.
    using Point = QList<std::pair<int, float>>;

    /// `weight`, up to 1, scales every likeness to this example.
    void add(const Point &point, const QList<int> &classes, double weight, int number = 0);
    /// For each class, the mean cosine of its two nearest examples.
    std::vector<double> likeness(const Point &point, int classCount) const;
    /// The numbers of the nearest examples with their cosines, nearest first.
    QList<std::pair<int, double>> nearest(const Point &point, qsizetype count) const;

    void save(QDataStream &stream) const;
    void load(QDataStream &stream);

private:
    std::vector<double> cosinesTo(const Point &point) const;

    QHash<int, QList<std::pair<int, float>>> m_byColumn; ///< places in m_classes, with their values
    QList<QList<int>> m_classes;
    QList<int> m_numbers;
};

} // namespace prdesk
