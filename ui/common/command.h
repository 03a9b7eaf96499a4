#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QToolButton;

namespace hexform::ui {

struct CommandLook {
    const char* name = nullptr; ///< The object name, by which tests find it.
    QString text;
    const char* icon = nullptr;
    QList<QKeySequence> shortcuts;
};

/// An action that calls `run`, and whose tooltip names its shortcut.
QAction* makeCommand(QObject* parent, const CommandLook& look, std::function<void()> run);

/// The same, as one of a widget's own actions, which has its keys only while the widget has the focus.
QAction* addCommandTo(QWidget* widget, const CommandLook& look, std::function<void()> run);

/// A flat button for a pane.
QToolButton* commandButton(QAction* command);

} // namespace hexform::ui
