#pragma once

#include "demo/world.h"
#include "github/transport.h"

#include <optional>

namespace prdesk::demo {

/// Answers the calls by which a maintainer merges, closes, allows and chooses people; nothing for any other.
std::optional<HttpReply> answerMaintainer(World &world, const HttpRequest &request);

} // namespace prdesk::demo
