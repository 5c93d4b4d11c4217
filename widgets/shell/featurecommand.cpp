#include "shell/featurecommand.h"

#include "kit/icons.h"

namespace prdesk {

QAction *addFeatureCommand(Shell &shell, const FeatureCommand &command, const std::function<void()> &run)
{
    auto *action = new QAction(themedIcon(command.icon), command.text, &shell);
    action->setIconText(command.shortText);
    action->setShortcut(command.key);
    QObject::connect(action, &QAction::triggered, &shell, run);
    shell.addCommand(action, command.place);
    return action;
}

} // namespace prdesk
