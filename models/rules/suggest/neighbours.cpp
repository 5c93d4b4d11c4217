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

void Neighbours::add(const Point &point, const QList<int> &classes, double weight, int number)
{
    const double length = lengthOf(point);
    for (const auto &[column, value] : point)
        m_byColumn[column].append({static_cast<int>(m_classes.size()), static_cast<float>(weight * value / length)});
    m_classes.append(classes);
    m_numbers.append(number);
}

std::vector<double> Neighbours::cosinesTo(const Point &point) const
{
    const double length = lengthOf(point);
    std::vector<double> cosines(m_classes.size());
    for (const auto &[column, value] : point) {
        const double share = value / length;
        const auto holders = m_byColumn.value(column);
        for (const auto &[place, theirs] : holders)
            cosines[place] += share * theirs;
    }
    return cosines;
}

QList<std::pair<int, double>> Neighbours::nearest(const Point &point, qsizetype count) const
{
    const std::vector<double> cosines = cosinesTo(point);
    QList<std::pair<int, double>> found;
    for (qsizetype place = 0; place < m_numbers.size(); ++place)
        found.append({m_numbers[place], cosines[place]});
    std::stable_sort(found.begin(), found.end(), [](const auto &a, const auto &b) { return a.second > b.second; });
    return found.mid(0, count);
}

std::vector<double> Neighbours::likeness(const Point &point, int classCount) const
{
    const std::vector<double> cosines = cosinesTo(point);
    std::vector<double> first(classCount);
    std::vector<double> second(classCount);
    for (qsizetype place = 0; place < m_classes.size(); ++place) {
        for (const int index : m_classes[place]) {
            second[index] = std::clamp(cosines[place], second[index], first[index]);
            first[index] = std::max(first[index], cosines[place]);
        }
    }
    for (int index = 0; index < classCount; ++index)
        first[index] = (first[index] + second[index]) / 2;
    return first;
}

void Neighbours::save(QDataStream &stream) const
{
    stream << m_byColumn << m_classes << m_numbers;
}

void Neighbours::load(QDataStream &stream)
{
    stream >> m_byColumn >> m_classes >> m_numbers;
}

} // namespace prdesk
