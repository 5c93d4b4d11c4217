#include "rules/suggest/neighbours.h"

#include <algorithm>
#include <cmath>

namespace prdesk {

namespace {

double lengthOf(const Neighbours::Point &point)
{
    double squares = 0;
    for (const auto &[column, value] : point)
        squares += double(value) * value;
    return std::sqrt(squares);
}

} // namespace

void Neighbours::add(const Point &point, const QList<int> &classes, double weight)
{
    const double length = lengthOf(point);
    for (const auto &[column, value] : point)
        m_byColumn[column].append({static_cast<int>(m_classes.size()), static_cast<float>(weight * value / length)});
    m_classes.append(classes);
}

std::vector<double> Neighbours::likeness(const Point &point, int classCount) const
{
    const double length = lengthOf(point);
    std::vector<double> cosines(m_classes.size());
    for (const auto &[column, value] : point) {
        const double share = value / length;
        const auto holders = m_byColumn.value(column);
        for (const auto &[place, theirs] : holders)
            cosines[place] += share * theirs;
    }

    std::vector<double> nearest(classCount);
    std::vector<double> second(classCount);
    for (qsizetype place = 0; place < m_classes.size(); ++place) {
        for (const int index : m_classes[place]) {
            second[index] = std::clamp(cosines[place], second[index], nearest[index]);
            nearest[index] = std::max(nearest[index], cosines[place]);
        }
    }
    for (int index = 0; index < classCount; ++index)
        nearest[index] = (nearest[index] + second[index]) / 2;
    return nearest;
}

void Neighbours::save(QDataStream &stream) const
{
    stream << m_byColumn << m_classes;
}

void Neighbours::load(QDataStream &stream)
{
    stream >> m_byColumn >> m_classes;
}

} // namespace prdesk
