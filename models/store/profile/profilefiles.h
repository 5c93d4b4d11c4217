#pragma once

#include "domain/result.h"

#include <QCryptographicHash>

#include <toml++/toml.h>

#include <list>
#include <map>
#include <set>

namespace prdesk {

/// The files of one profile, and what reading them has found.
struct ProfileFiles
{
    std::list<toml::table> roots; ///< weakest first
    QCryptographicHash digest{QCryptographicHash::Sha1};
    std::map<const toml::table *, std::set<std::string>> askedKeys;
    std::optional<Error> error; ///< the first

    /// Parses a file, after those that it includes.
    Result<void> add(const QString &path, int depth = 0);
    void fail(const toml::source_region &where, const QString &why);
    /// Fails at a key that nothing has asked for.
    void rejectUnknownKeys();

private:
    Result<void> addIncluded(const toml::node &name, const QString &includer, int depth);
};

/// Empty unless it is a string.
QString textOfNode(const toml::node &node);

} // namespace prdesk
