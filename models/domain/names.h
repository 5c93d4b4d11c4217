#pragma once

#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>

namespace prdesk {

template<typename Enum>
struct EnumName
{
    Enum value;
    const char *name;
};

/// Ties each enumerator to the name that scripts, queries and stored data know it by: never change a released one.
#define PRDESK_NAMES(Enum, ...)                                                                                        \
    constexpr auto nameTable(Enum)                                                                                     \
    {                                                                                                                  \
        using enum Enum;                                                                                               \
        return std::to_array<EnumName<Enum>>({__VA_ARGS__});                                                           \
    }

/// In the order of the enumerators.
template<typename Enum>
const QStringList &namesOf(Enum)
{
    static constexpr auto table = nameTable(Enum{});
    static_assert(
        [] {
            int next = 0;
            return std::ranges::all_of(table, [&next](const auto &entry) { return int(entry.value) == next++; });
        }(),
        "Name every enumerator, in order.");
    static const QStringList names = [] {
        QStringList all;
        for (const EnumName<Enum> &entry : table)
            all << QString::fromLatin1(entry.name);
        return all;
    }();
    return names;
}

template<typename Enum>
QString nameOf(Enum value)
{
    return namesOf(value).value(static_cast<qsizetype>(value));
}

template<typename Enum>
std::optional<Enum> enumNamed(const QString &name)
{
    const qsizetype index = namesOf(Enum{}).indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace prdesk
