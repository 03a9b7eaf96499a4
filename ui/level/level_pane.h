#pragma once

#include "ui/common/command.h"
#include "ui/level/level_canvas.h"

class QToolBar;

namespace hexform::ui {

class MapPane;

/// The level view with its buttons and its legend. It shares the map's model, and its commands that edit.
class LevelPane : public QWidget {
    Q_OBJECT

public:
    explicit LevelPane(MapPane& map, QWidget* parent = nullptr);

    void setOnShow(bool isOnShow) { m_model.setOnShow(this, isOnShow); }

private:
    void addTools(QToolBar& bar);
    void addSnapping(QToolBar& bar);
    void addViewCommands(QToolBar& bar);
    void addSwitches(QToolBar& bar, QWidget* legend);
    void updateCommands();

    MapModel& m_model;
    LevelCanvas* m_canvas;
    QAction* m_frameSelection = nullptr;
    QAction* m_lookThrough = nullptr;
};

} // namespace hexform::ui
