#pragma once

#include "ui/common/command.h"
#include "ui/map/map_canvas.h"

namespace hexform::ui {

/// The map with its buttons and its legend.
class MapPane : public QWidget {
    Q_OBJECT

public:
    explicit MapPane(Shell& shell, QWidget* parent = nullptr);

    MapModel& model() { return *m_model; }
    RoutePlayer& player() { return *m_player; }
    void setOnShow(bool isOnShow) { m_model->setOnShow(this, isOnShow); }

    // These need no picture, so the level view has them too.
    QAction* dropCommand() const { return m_drop; }
    /// Playing is the first.
    QList<QAction*> routeCommands() const { return {m_play, m_link, m_insert}; }

private:
    QWidget* makeSideChooser();
    void addRouteCommands();
    void addViewCommands();
    void updateCommands();
    /// The selection if it consists of this many points of routes, or else nothing.
    QList<qsizetype> selectedWaypoints(qsizetype count) const;
    std::optional<Leg> legAfterSelection() const;

    MapModel* m_model;
    RoutePlayer* m_player;
    MapCanvas* m_canvas;
    QAction* m_drop = nullptr;
    QAction* m_play = nullptr;
    QAction* m_link = nullptr;
    QAction* m_insert = nullptr;
    QAction* m_fitAll = nullptr;
    QAction* m_fitSelection = nullptr;
};

} // namespace hexform::ui
