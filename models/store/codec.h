#pragma once

#include "domain/names.h"
#include "domain/utc.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <cmath>

namespace prdesk {

// Stores plain structs as JSON. A struct takes part by having its fields listed once:
//
//     void describe(Snooze &snooze, auto &&field) { field("until", snooze.until); … }
//
// and an enum by having namesOf(). A field that is absent keeps its default, so fields can be added freely.
// An enumerator that this version has no name for is not taken for another: the nearest element of a list or map, or
// the nearest optional, that holds it is left out.

namespace codec {

template<typename T>
constexpr bool isOptional = false;
template<typename T>
constexpr bool isOptional<std::optional<T>> = true;
template<typename T>
constexpr bool isList = false;
template<typename T>
constexpr bool isList<QList<T>> = true;
template<typename T>
constexpr bool isMap = false;
template<typename T>
constexpr bool isMap<QMap<QString, T>> = true;

} // namespace codec

template<typename T>
QJsonValue encode(const T &value)
{
    if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.isValid() ? QJsonValue(value.toSecsSinceEpoch()) : QJsonValue();
    } else if constexpr (std::is_same_v<T, double>) {
        // JSON has no way to write nan or inf, which failed tests do print.
        return std::isfinite(value) ? QJsonValue(value) : QJsonValue(QString::number(value));
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (codec::isOptional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (codec::isList<T>) {
        QJsonArray array;
        for (const auto &element : value)
            array.append(encode(element));
        return array;
    } else if constexpr (codec::isMap<T>) {
        QJsonObject object;
        for (auto entry = value.begin(); entry != value.end(); ++entry)
            object.insert(entry.key(), encode(entry.value()));
        return object;
    } else {
        QJsonObject object;
        // One description serves both directions; this one only reads.
        describe(const_cast<T &>(value), [&object](const char *name, const auto &field) {
            if (const QJsonValue json = encode(field); !json.isNull())
                object.insert(QLatin1StringView(name), json);
        });
        return object;
    }
}

/// False if an enumerator in it has no name here, and nothing around it could be left out.
template<typename T>
bool decodeInto(const QJsonValue &json, T &value)
{
    bool known = true;
    if constexpr (std::is_enum_v<T>) {
        const std::optional<T> named = enumNamed<T>(json.toString());
        known = named.has_value();
        value = named.value_or(value);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = json.isDouble() ? QDateTime::fromSecsSinceEpoch(json.toInteger(), utcZone) : QDateTime();
    } else if constexpr (std::is_same_v<T, double>) {
        value = json.isString() ? json.toString().toDouble() : json.toDouble();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(json.toInteger());
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
    } else if constexpr (codec::isOptional<T>) {
        value = typename T::value_type{};
        if (json.isNull() || json.isUndefined() || !decodeInto(json, *value))
            value.reset();
    } else if constexpr (codec::isList<T>) {
        value.clear();
        for (const QJsonValue stored : json.toArray()) {
            if (typename T::value_type element{}; decodeInto(stored, element))
                value.append(std::move(element));
        }
    } else if constexpr (codec::isMap<T>) {
        value.clear();
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            if (typename T::mapped_type element{}; decodeInto(entry.value(), element))
                value.insert(entry.key(), element);
        }
    } else {
        describe(value, [&known, object = json.toObject()](const char *name, auto &field) {
            if (const QJsonValue stored = object[QLatin1StringView(name)]; !stored.isUndefined())
                known = decodeInto(stored, field) && known;
        });
    }
    return known;
}

/// Where a default will not do for what is unknown, decode an optional.
template<typename T>
T decode(const QJsonValue &json)
{
    T value{};
    decodeInto(json, value);
    return value;
}

QByteArray toJsonText(const QJsonValue &value);
QJsonValue fromJsonText(const QByteArray &text);

} // namespace prdesk
