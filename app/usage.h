#pragma once

#include "command.h"

namespace prdesk {

/// The options that the window and every command take.
QList<QCommandLineOption> commonOptions();

QString programHelp(const QList<Command> &commands);
QString commandHelp(const Command &command);

} // namespace prdesk
