#pragma once

#include "domain/text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonValue>

namespace prdesk {

inline QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

inline QJsonValue timeOrNull(const QDateTime &time)
{
    return time.isValid() ? QJsonValue(isoTime(time)) : QJsonValue();
}

template<typename Values, typename ToJson>
QJsonArray jsonArrayOf(const Values &values, ToJson toJson)
{
    QJsonArray array;
    for (const auto &value : values)
        array.append(toJson(value));
    return array;
}

} // namespace prdesk
