#pragma once

#include "invocation.h"

namespace prdesk {

enum class ExitCode { Success = 0, Finding = 1, Failure = 2 };

struct Command
{
    QString name;
    int order = 0;     ///< in the help
    QString arguments; ///< as in a usage line: "[QUERY]"
    QString summary;
    QList<QCommandLineOption> options; ///< beyond those that every command takes
    /// Runs on a worker thread, so it may block. An error is printed, and exits with Failure.
    std::function<Result<ExitCode>(Invocation &)> run;
};

/// Makes a command known: `const CommandRegistration listRegistration(listCommand);`
struct CommandRegistration
{
    explicit CommandRegistration(Command (*make)()) noexcept;
};

QList<Command> allCommands();

} // namespace prdesk
