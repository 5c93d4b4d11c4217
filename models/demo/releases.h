#pragma once

#include "demo/world.h"
#include "github/transport.h"

namespace prdesk::demo {

/// Lists or creates releases, or with an `id` changes one.
HttpReply answerReleases(World &world, const HttpRequest &request, const QString &id);

} // namespace prdesk::demo
