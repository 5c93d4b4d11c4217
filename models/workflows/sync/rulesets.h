#pragma once

#include "github/client.h"

#include <QHash>

#include <mutex>

namespace prdesk {

class RestCalls;
class Workspace;

/// The checks that rulesets require, by branch, for one sync. They are kept in the cache for an hour, and when they
/// change, the open pull requests on that branch become wanted. Any thread may use it.
class Rulesets
{
public:
    Rulesets(Workspace &workspace, RestCalls &rest, Pace pace) : m_workspace(workspace), m_rest(rest), m_pace(pace) {}

    /// Fails only if GitHub has never told. Stacked pull requests each have a base of their own, so past a few
    /// branches it asks only about those that are `urgent`.
    Result<QStringList> checksOn(const QString &branch, bool urgent, const Task &task);
    /// Reads those of the default branch, and of others that have some, if they are old.
    Result<void> refresh(const Task &task);

private:
    Result<QStringList> read(const QString &branch, const QStringList &known, const Task &task);

    Workspace &m_workspace;
    RestCalls &m_rest;
    Pace m_pace;
    std::mutex m_mutex;
    QHash<QString, Error> m_failed;
    int m_asked = 0;
};

} // namespace prdesk
