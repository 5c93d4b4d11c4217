#pragma once

#include "domain/names.h"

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

template<typename T>
T decode(const QJsonValue &json)
{
    if constexpr (std::is_enum_v<T>) {
        return enumNamed<T>(json.toString()).value_or(T{});
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return json.isDouble() ? QDateTime::fromSecsSinceEpoch(json.toInteger(), Qt::UTC) : QDateTime();
    } else if constexpr (std::is_same_v<T, double>) {
        return json.isString() ? json.toString().toDouble() : json.toDouble();
    } else if constexpr (std::is_same_v<T, bool>) {
        return json.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(json.toInteger());
    } else if constexpr (std::is_same_v<T, QString>) {
        return json.toString();
    } else if constexpr (codec::isOptional<T>) {
        return json.isNull() || json.isUndefined() ? T() : T(decode<typename T::value_type>(json));
    } else if constexpr (codec::isList<T>) {
        T list;
        for (const QJsonValue element : json.toArray())
            list.append(decode<typename T::value_type>(element));
        return list;
    } else if constexpr (codec::isMap<T>) {
        T map;
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            map.insert(entry.key(), decode<typename T::mapped_type>(entry.value()));
        return map;
    } else {
        T value;
        describe(value, [object = json.toObject()]<typename Field>(const char *name, Field &field) {
            if (const QJsonValue stored = object[QLatin1StringView(name)]; !stored.isUndefined())
                field = decode<Field>(stored);
        });
        return value;
    }
}

QByteArray toJsonText(const QJsonValue &value);
QJsonValue fromJsonText(const QByteArray &text);

} // namespace prdesk
