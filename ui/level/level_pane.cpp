#include "ui/level/level_pane.h"

#include "core/bytes/text.h"
#include "core/scene/sight.h"
#include "ui/map/map_legend.h"
#include "ui/map/map_pane.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QSettings>
#include <QToolBar>

namespace hexform::ui {
namespace {

constexpr auto levelLegendSetting = "level/legend"_L1;
constexpr auto snapsSetting = "level/snaps"_L1;
constexpr auto snapStepSetting = "level/step"_L1;

} // namespace

LevelPane::LevelPane(MapPane& map, QWidget* parent)
    : QWidget(parent), m_model(map.model()), m_canvas(new LevelCanvas(m_model, map.player()))
{
    setFocusProxy(m_canvas);
    auto* legend = new MapLegend(m_model);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_canvas, 1);
    column->addWidget(legend);

    addTools(*bar);
    addSnapping(*bar);
    bar->addAction(map.dropCommand());
    m_canvas->addActions({map.dropCommand(), bar->addSeparator()});
    addViewCommands(*bar);
    m_canvas->addAction(bar->addSeparator());
    bar->addAction(map.routeCommands().first());
    m_canvas->addActions(map.routeCommands());
    addSwitches(*bar, legend);

    connect(&m_model, &MapModel::selectionChanged, this, &LevelPane::updateCommands);
    connect(&m_model, &MapModel::rearranged, this, &LevelPane::updateCommands);
    updateCommands();
}

void LevelPane::addTools(QToolBar& bar)
{
    auto* tools = new QActionGroup(this);
    for (const auto& [tool, look] :
         {std::pair{Tool::Move, CommandLook{"levelMove", tr("&Move"), "move", {Qt::Key_1}}},
          {Tool::Turn, {"levelTurn", tr("&Turn"), "turn", {Qt::Key_2}}},
          {Tool::Scale, {"levelScale", tr("S&cale"), "scale", {Qt::Key_3}}}}) {
        QAction* command = addCommandTo(m_canvas, look, [this, chosen = tool] { m_canvas->setTool(chosen); });
        command->setCheckable(true);
        command->setChecked(tool == Tool::Move);
        bar.addAction(tools->addAction(command));
    }
}

void LevelPane::addSnapping(QToolBar& bar)
{
    auto* steps = new QComboBox;
    steps->setObjectName("levelStep");
    steps->setAccessibleName(tr("Snapping distance"));
    steps->setToolTip(tr("Snapping distance"));
    steps->setFocusPolicy(Qt::TabFocus);
    for (const double step : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0})
        steps->addItem(QString::number(step), step);
    steps->setCurrentIndex(
        std::max(0, steps->findText(QSettings().value(snapStepSetting, u"1"_s).toString())));
    QAction* snap = addCommandTo(m_canvas, {"levelSnap", tr("S&nap"), "snap", {Qt::Key_N}}, [] {});
    snap->setCheckable(true);
    snap->setChecked(QSettings().value(snapsSetting).toBool());

    const auto apply = [=, this] {
        m_canvas->setSnapping({snap->isChecked(), steps->currentData().toDouble()});
    };
    const auto choose = [=] {
        apply();
        QSettings().setValue(snapsSetting, snap->isChecked());
        QSettings().setValue(snapStepSetting, steps->currentText());
    };
    connect(snap, &QAction::toggled, this, choose);
    connect(steps, &QComboBox::currentIndexChanged, this, choose);
    apply();
    bar.addAction(snap);
    bar.addWidget(steps);
}

void LevelPane::addViewCommands(QToolBar& bar)
{
    m_frameSelection =
        addCommandTo(m_canvas, {"levelFitSelection", tr("Fit &Selection"), "search", {Qt::Key_F}},
                     [this] { m_canvas->frameSelection(); });
    QAction* frameAll = addCommandTo(m_canvas, {"levelFitAll", tr("Fit &All"), "fit", {Qt::Key_0}},
                                     [this] { m_canvas->frameAll(); });
    QAction* start =
        addCommandTo(m_canvas, {"levelStart", tr("Go to Player's Sta&rt"), "home", {Qt::Key_Home}}, [this] {
            if (const qsizetype spot = playerStartOf(m_model.session().snapshot(), m_model.scene());
                spot >= 0)
                m_canvas->standBehind(spot);
            else
                m_model.session().inform(tr("This file places no player."));
        });
    m_lookThrough =
        addCommandTo(m_canvas, {"levelLookThrough", tr("Look Thr&ough Camera"), "camera", {Qt::Key_C}},
                     [this] { m_canvas->lookThrough(m_model.selection().first()); });
    bar.addActions({m_frameSelection, frameAll, start, m_lookThrough});
}

void LevelPane::addSwitches(QToolBar& bar, QWidget* legend)
{
    QAction* invisible = addCommandTo(
        m_canvas, {"levelInvisible", tr("In&visible Walls and Objects"), "eye", {Qt::Key_H}}, [this] {
            SceneFilter filter = m_model.scene().filter();
            filter.showsInvisible = !filter.showsInvisible;
            m_model.setFilter(filter);
        });
    invisible->setCheckable(true);
    QAction* showLegend =
        addCommandTo(m_canvas, {"levelLegend", tr("Le&gend"), "filter", {Qt::Key_G}}, [legend] {
            legend->setHidden(!legend->isHidden());
            QSettings().setValue(levelLegendSetting, !legend->isHidden());
        });
    showLegend->setCheckable(true);
    showLegend->setChecked(QSettings().value(levelLegendSetting, true).toBool());
    legend->setVisible(showLegend->isChecked());
    bar.addActions({invisible, showLegend});
}

void LevelPane::updateCommands()
{
    const QList<qsizetype>& selection = m_model.selection();
    m_frameSelection->setEnabled(!selection.isEmpty());
    m_lookThrough->setEnabled(selection.size() == 1 && m_model.scene().at(selection.first()).outlook);
}

} // namespace hexform::ui
