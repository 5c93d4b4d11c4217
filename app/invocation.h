#pragma once

#include "domain/names.h"
#include "domain/profile/profile.h"
#include "domain/task.h"
#include "domain/tr.h"
#include "workflows/workspace.h"

#include <QCommandLineParser>
#include <QJsonValue>

namespace prdesk {

/// The repository that -R or GH_REPO names; null if neither does.
Result<RepoId> namedRepository(const QCommandLineParser &parser);

/// What to say when a command finds an empty cache.
QString nothingCachedText(const RepoId &repo);

/// One run of a command: its arguments, its repository and its terminal.
class Invocation
{
public:
    explicit Invocation(const QCommandLineParser &parser);
    ~Invocation();
    Q_DISABLE_COPY_MOVE(Invocation)

    const QCommandLineParser &options() const { return m_parser; }
    /// What follows the command's name and is no option.
    QStringList arguments() const;
    bool wantsJson() const;
    /// The time that --since names, as a date or an age.
    Result<QDateTime> since() const;
    /// The enumerator that an option names.
    template<typename Enum>
    Result<Enum> choice(const QString &option, Enum fallback) const
    {
        if (!m_parser.isSet(option))
            return fallback;
        if (const std::optional<Enum> chosen = enumNamed<Enum>(m_parser.value(option).toLower()))
            return *chosen;
        return Error{Error::Kind::BadInput, Tr::tr("--%1 must be one of %2, not “%3”.")
                                                .arg(option, namesOf(fallback).join(u", "), m_parser.value(option))};
    }

    /// The one named by -R, the environment or the window's last choice.
    Result<RepoId> repository() const;
    /// That repository, or the demo.
    Result<Workspace *> workspace();
    /// Makes the next call of `workspace` open it afresh.
    void closeWorkspace();
    /// For commands that need no repository: the profile of the one named by -R, or the default.
    Result<Profile> profile() const;
    Result<Profile> profileOf(const RepoId &repo) const;
    /// Whether -R or --demo was given.
    bool namesRepository() const;

    /// Shows progress on stderr if that is a terminal, and stops on Ctrl+C.
    const Task &task() const { return m_task; }

    // Text is made inert before it reaches the terminal.
    void printJson(const QJsonValue &value);
    void print(const QString &text);
    /// Aligned columns on a terminal, tab-separated without the header otherwise.
    void printTable(const QStringList &header, const QList<QStringList> &rows);
    /// Writes an exported document to stdout as it is.
    void printBytes(const QByteArray &bytes);
    /// To stderr.
    void warn(const QString &text);
    /// Asks on the terminal. With none to ask on, an error that points to --yes.
    Result<bool> confirm(const QString &question);

private:
    Result<std::shared_ptr<Workspace>> openWorkspace() const;

    const QCommandLineParser &m_parser;
    std::shared_ptr<Workspace> m_workspace;
    Task m_task;
};

} // namespace prdesk
