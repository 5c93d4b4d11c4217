#include "store/codec.h"

#include <QJsonDocument>

namespace prdesk {

// QJsonDocument takes only arrays and objects, so any value travels inside an array.

QByteArray toJsonText(const QJsonValue &value)
{
    QJsonArray wrapper;
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QJsonValue fromJsonText(const QByteArray &text)
{
    return QJsonDocument::fromJson('[' + text + ']').array().at(0);
}

} // namespace prdesk
