#include "demo/releases.h"

#include "demo/answers.h"
#include "demo/shapes.h"
#include "domain/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace prdesk::demo {

HttpReply answerReleases(World &world, const HttpRequest &request, const QString &id)
{
    if (!request.isWrite)
        return jsonReply(world.releases);
    const qsizetype number = id.isEmpty() ? world.releases.size() + 1 : id.toInt();
    if (id.isEmpty())
        world.releases.append(QJsonObject{{u"id"_s, number}, {u"html_url"_s, world.url(u"releases"_s)}});
    if (number < 1 || number > world.releases.size())
        return jsonReply(only("message", u"Not Found"_s), 404);

    QJsonObject release = world.releases.at(number - 1).toObject();
    const QJsonObject fields = QJsonDocument::fromJson(request.body).object();
    for (auto field = fields.begin(); field != fields.end(); ++field)
        release.insert(field.key(), field.value());
    world.releases.replace(number - 1, release);
    return jsonReply(release, id.isEmpty() ? 201 : 200);
}

} // namespace prdesk::demo
