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
    void add(const Point &point, const QList<int> &classes, double weight);
    /// For each class, the mean cosine of its two nearest examples.
    std::vector<double> likeness(const Point &point, int classCount) const;

    void save(QDataStream &stream) const;
    void load(QDataStream &stream);

private:
    QHash<int, QList<std::pair<int, float>>> m_byColumn; ///< places in m_classes, with their values
    QList<QList<int>> m_classes;
};

} // namespace prdesk
