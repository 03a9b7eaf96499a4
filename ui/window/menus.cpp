#include "ui/window/menus.h"

#include "core/bytes/text.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace hexform::ui {
namespace {

/// A context menu mixes the commands of several menus, whose letters may repeat. The submenus and the earlier
/// commands keep theirs, and a later one is replaced by a copy without a letter.
void dropRepeatedMnemonics(QMenu& menu)
{
    static const QRegularExpression mark(u"(&&)|&"_s);
    QList<QAction*> actions = menu.actions();
    std::ranges::stable_partition(actions, [](const QAction* action) { return action->menu() != nullptr; });
    QSet<QKeySequence> taken;
    for (QAction* action : std::as_const(actions)) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        if (letter.isEmpty() || action->menu() || !taken.contains(letter)) {
            taken.insert(letter);
            continue;
        }
        auto* copy = new QAction(action->icon(), action->text().replace(mark, u"\\1"_s), &menu);
        copy->setShortcut(action->shortcut());
        copy->setShortcutContext(Qt::WidgetShortcut);
        copy->setCheckable(action->isCheckable());
        copy->setChecked(action->isChecked());
        QObject::connect(copy, &QAction::triggered, action, &QAction::trigger);
        menu.insertActions(action, {copy});
        menu.removeAction(action);
    }
}

} // namespace

Menus::Menus(QMainWindow& window)
    : QObject(&window), m_window(window), m_toolBar(window.addToolBar(tr("Tool bar")))
{
    using enum Shell::Menu;
    const QList<std::pair<Shell::Menu, QString>> titles{
        {File, tr("&File")}, {Edit, tr("&Edit")},   {Asset, tr("&Asset")}, {View, tr("&View")},
        {Go, tr("&Go")},     {Tools, tr("&Tools")}, {Help, tr("&Help")}};
    for (const auto& [menu, title] : titles) {
        m_menus[menu] = window.menuBar()->addMenu(title);
        m_menus[menu]->menuAction()->setVisible(false);
    }

    const QList<std::pair<Shell::Menu, QString>> subtitles{{AddFromFile, tr("Add fr&om File")},
                                                           {Replace, tr("R&eplace")},
                                                           {Export, tr("E&xport")},
                                                           {Layers, tr("La&yers")}};
    for (const auto& [menu, title] : subtitles)
        m_menus[menu] = m_submenus.emplace_back(new QMenu(title, m_menus[Asset]));

    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->toggleViewAction()->setVisible(false);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_gap = m_toolBar->addWidget(gap);
}

void Menus::add(Shell::Menu menu, const QList<QAction*>& actions)
{
    QMenu* target = m_menus[menu];
    if (!m_submenus.contains(target))
        target->addSeparator();
    else if (target->isEmpty())
        m_menus[Shell::Menu::Asset]->addMenu(target);
    target->addActions(actions);
    target->menuAction()->setVisible(true);
}

void Menus::add(Shell::Context context, const QList<QAction*>& actions)
{
    m_contextGroups[context].append(actions);
}

void Menus::addToToolBar(const QList<QAction*>& actions)
{
    if (m_toolBar->actions().constFirst() != m_gap)
        m_toolBar->insertSeparator(m_gap);
    m_toolBar->insertActions(m_gap, actions);
}

void Menus::addSwitches(const QList<QAction*>& actions)
{
    if (m_toolBar->actions().constLast() != m_gap)
        m_toolBar->addSeparator();
    m_toolBar->addActions(actions);
    for (QAction* action : actions)
        qobject_cast<QToolButton*>(m_toolBar->widgetForAction(action))
            ->setPopupMode(QToolButton::InstantPopup);
}

void Menus::popUp(Shell::Context context, QPoint global)
{
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QHash<const QMenu*, QMenu*> submenus;
    for (QList<QAction*> group : m_contextGroups.value(context)) {
        group.removeIf([](const QAction* action) { return !action->isEnabled(); });
        if (!group.isEmpty() && !submenuWith(group.first()))
            menu->addSeparator();
        for (QAction* action : std::as_const(group)) {
            const QMenu* home = submenuWith(action);
            if (home && !submenus.contains(home))
                submenus.insert(home, menu->addMenu(home->title()));
            submenus.value(home, menu)->addAction(action);
        }
    }
    dropRepeatedMnemonics(*menu);
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(global);
}

QMenu* Menus::submenuWith(QAction* action) const
{
    const auto found = std::ranges::find_if(
        m_submenus, [action](const QMenu* menu) { return menu->actions().contains(action); });
    return found == m_submenus.end() ? nullptr : *found;
}

} // namespace hexform::ui
