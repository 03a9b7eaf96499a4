#include "ui/common/command.h"

#include "core/bytes/text.h"
#include "ui/theme/theme.h"

#include <QToolButton>

namespace hexform::ui {

QAction* makeCommand(QObject* parent, const CommandLook& look, std::function<void()> run)
{
    auto* action = new QAction(look.text, parent);
    action->setObjectName(look.name);
    if (look.icon)
        action->setIcon(icon(QString::fromLatin1(look.icon)));
    action->setShortcuts(look.shortcuts);
    if (!action->shortcut().isEmpty()) {
        action->setToolTip(
            u"%1 (%2)"_s.arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, parent, std::move(run));
    return action;
}

QAction* addCommandTo(QWidget* widget, const CommandLook& look, std::function<void()> run)
{
    QAction* action = makeCommand(widget, look, std::move(run));
    action->setShortcutContext(Qt::WidgetShortcut);
    widget->addAction(action);
    return action;
}

QToolButton* commandButton(QAction* command)
{
    auto* button = new QToolButton;
    button->setDefaultAction(command);
    button->setAutoRaise(true);
    button->setAccessibleName(command->iconText());
    return button;
}

} // namespace hexform::ui
