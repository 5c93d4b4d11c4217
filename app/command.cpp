#include "command.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace prdesk {

namespace {

std::vector<Command (*)()> &commandMakers()
{
    static std::vector<Command (*)()> makers;
    return makers;
}

} // namespace

CommandRegistration::CommandRegistration(Command (*make)()) noexcept
{
    commandMakers().push_back(make);
}

QList<Command> allCommands()
{
    QList<Command> commands;
    for (const auto make : commandMakers())
        commands << make();
    std::sort(commands.begin(), commands.end(), [](const Command &one, const Command &other) {
        return std::tie(one.order, one.name) < std::tie(other.order, other.name);
    });
    return commands;
}

} // namespace prdesk
