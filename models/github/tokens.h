#pragma once

#include "domain/task.h"

namespace prdesk {

struct Token
{
    QString secret;
    QString origin; ///< for people: "GH_TOKEN", "the keychain", "gh"
};

// These block, so they belong on worker threads.

/// The token that belongs to a host: from the environment, the keychain or `gh auth token`.
Result<Token> findToken(const QString &host, const Task &task = {});
/// Keeps a token in the system's keychain. Where there is none it fails, and stores nothing.
Result<void> saveToken(const QString &host, const QString &secret, const Task &task = {});

} // namespace prdesk
