#include "ui/map/map_pane.h"

#include "core/bytes/text.h"
#include "ui/map/map_edits.h"
#include "ui/map/map_legend.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSettings>
#include <QToolBar>

#include <algorithm>

namespace hexform::ui {
namespace {

constexpr auto legendSetting = "map/legend"_L1;

} // namespace

MapPane::MapPane(Shell& shell, QWidget* parent)
    : QWidget(parent),
      m_model(new MapModel(shell, this)),
      m_player(new RoutePlayer(*m_model, this)),
      m_canvas(new MapCanvas(*m_model, *m_player))
{
    setFocusProxy(m_canvas);
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_drop = addCommandTo(m_canvas, {"dropToGround", tr("&Drop to Ground"), "drop", {Qt::Key_End}},
                          [this] { editDropToGround(*m_model); });
    addRouteCommands();
    addViewCommands();

    auto* legend = new MapLegend(*m_model);
    QAction* showLegend =
        addCommandTo(m_canvas, {"mapLegend", tr("Le&gend"), "filter", {Qt::Key_G}}, [legend] {
            legend->setHidden(!legend->isHidden());
            QSettings().setValue(legendSetting, !legend->isHidden());
        });
    showLegend->setCheckable(true);
    showLegend->setChecked(QSettings().value(legendSetting, true).toBool());

    auto* buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    buttons->addActions({m_drop, m_play, m_fitSelection, m_fitAll, showLegend});
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(2, 0, 0, 0);
    bar->addWidget(makeSideChooser());
    bar->addStretch();
    bar->addWidget(buttons);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_canvas, 1);
    column->addWidget(legend);
    legend->setVisible(showLegend->isChecked());

    connect(m_model, &MapModel::selectionChanged, this, &MapPane::updateCommands);
    connect(m_model, &MapModel::rearranged, this, &MapPane::updateCommands);
    connect(m_player, &RoutePlayer::playingChanged, this, &MapPane::updateCommands);
    updateCommands();
}

QWidget* MapPane::makeSideChooser()
{
    auto* sides = new QComboBox;
    sides->setObjectName("mapSide");
    sides->setAccessibleName(tr("View"));
    sides->addItems({tr("Top"), tr("Front"), tr("Side")});
    connect(sides, &QComboBox::currentIndexChanged, m_canvas,
            [this](int index) { m_canvas->setSide(static_cast<ViewSide>(index)); });
    addCommandTo(m_canvas, {"mapNextSide", tr("Next &View"), nullptr, {Qt::Key_V}},
                 [sides] { sides->setCurrentIndex((sides->currentIndex() + 1) % sides->count()); });
    return sides;
}

void MapPane::addRouteCommands()
{
    m_play = addCommandTo(m_canvas, {"mapPlay", tr("&Play Route"), "play", {Qt::Key_Space}}, [this] {
        if (m_player->isPlaying())
            m_player->stop();
        else
            m_player->play(m_model->selection().first());
    });
    m_play->setCheckable(true);
    m_link =
        addCommandTo(m_canvas, {"mapLink", tr("&Lead First Point to Second"), "link", {Qt::Key_L}}, [this] {
            if (const QList<qsizetype> points = selectedWaypoints(2); !points.isEmpty())
                editSuccessor(*m_model, {points[0], points[1]});
        });
    m_insert = addCommandTo(m_canvas, {"mapInsert", tr("&Insert Point After"), "add", {Qt::Key_I}}, [this] {
        if (const std::optional<Leg> leg = legAfterSelection())
            editNewWaypoint(*m_model, {*leg});
    });
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_canvas->addAction(separator);
}

void MapPane::addViewCommands()
{
    constexpr double zoomStep = 1.5;
    m_fitSelection = addCommandTo(m_canvas, {"mapFitSelection", tr("Fit &Selection"), "search", {Qt::Key_F}},
                                  [this] { m_canvas->fitSelection(); });
    m_fitAll = addCommandTo(m_canvas, {"mapFitAll", tr("Fit &All"), "fit", {Qt::Key_0}},
                            [this] { m_canvas->fitAll(); });
    addCommandTo(m_canvas, {"mapZoomIn", tr("Zoom I&n"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal}},
                 [this] { m_canvas->zoomBy(zoomStep); });
    addCommandTo(m_canvas, {"mapZoomOut", tr("Zoom &Out"), "zoom-out", {Qt::Key_Minus}},
                 [this] { m_canvas->zoomBy(1 / zoomStep); });
}

void MapPane::updateCommands()
{
    m_play->setChecked(m_player->isPlaying());
    m_play->setIcon(icon(m_player->isPlaying() ? u"stop"_s : u"play"_s));
    m_play->setEnabled(m_player->isPlaying() || !selectedWaypoints(1).isEmpty());
    m_link->setEnabled(!selectedWaypoints(2).isEmpty());
    m_insert->setEnabled(legAfterSelection().has_value());
    m_drop->setEnabled(!m_model->selection().isEmpty());
    m_fitSelection->setEnabled(!m_model->selection().isEmpty());
}

QList<qsizetype> MapPane::selectedWaypoints(qsizetype count) const
{
    const QList<qsizetype>& spots = m_model->selection();
    const auto isWaypoint = [this](qsizetype spot) { return m_model->scene().at(spot).isWaypoint(); };
    return m_model->isCurrent() && spots.size() == count && std::ranges::all_of(spots, isWaypoint)
               ? spots
               : QList<qsizetype>();
}

std::optional<Leg> MapPane::legAfterSelection() const
{
    const qsizetype from = selectedWaypoints(1).value(0, Waypoint::none);
    const QList<Leg>& legs = m_model->scene().legs();
    const auto found = std::ranges::find(legs, from, &Leg::from);
    return found == legs.end() ? std::nullopt : std::optional(*found);
}

} // namespace hexform::ui
