#pragma once

#include "domain/repository.h"

#include <optional>

namespace prdesk {

struct PullLink
{
    RepoId repo;
    int number = 0;
};

/// Reads the address of a pull request or of any of its pages, with or without the scheme.
std::optional<PullLink> parsePullLink(const QString &text);

} // namespace prdesk
