#include "ui/map/map_canvas.h"

#include "core/bytes/text.h"
#include "core/scene/sight.h"
#include "core/scene/spot_edits.h"
#include "ui/map/map_chrome.h"
#include "ui/map/map_edits.h"
#include "ui/map/map_painter.h"
#include "ui/map/map_style.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace hexform::ui {
namespace {

QPointF arrowDirection(int key)
{
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

bool showsPlace(const Viewport& viewport, Vec3 place)
{
    return viewport.rect().adjusted(8, 8, -8, -8).contains(viewport.toPixel(place));
}

} // namespace

MapCanvas::MapCanvas(MapModel& model, RoutePlayer& player, QWidget* parent)
    : SceneCanvas(model, player, parent)
{
    setAccessibleName(tr("Map"));
    connect(&model, &MapModel::rearranged, this, &MapCanvas::followScene);
    connect(&model, &MapModel::changed, this, &MapCanvas::followChange);
    connect(&model, &MapModel::selectionChanged, this, [this] {
        dropDrag();
        update();
    });
    connect(&model, &MapModel::selectedElsewhere, this, &MapCanvas::reveal);
    connect(&player, &RoutePlayer::advanced, this, &MapCanvas::followWalker);
}

void MapCanvas::setSide(ViewSide side)
{
    cancelDrag();
    m_viewport.side = side;
    if (!m_framed.isEmpty())
        m_viewport.fit(m_framed);
    else
        reveal();
    update();
}

void MapCanvas::pan(QPointF pixels)
{
    m_viewport.pan(pixels);
    takeOverView();
}

void MapCanvas::zoomBy(double factor)
{
    m_viewport.zoom(factor, m_viewport.rect().center());
    takeOverView();
}

void MapCanvas::fitAll()
{
    QList<Vec3> places;
    for (const qsizetype spot : model().scene().shownSpots())
        places << model().scene().placeOf(spot) << model().scene().trails().value(spot);
    if (const Box level = boundsOfLevel(model().scene(), model().scenery()); places.size() < 2)
        places << level.low << level.high;
    frame(places);
    m_followsSelection = false;
}

void MapCanvas::fitSelection()
{
    frame(surroundingsOf(model().scene(), model().selection()));
    m_followsSelection = true;
}

void MapCanvas::followScene()
{
    dropDrag();
    update();
    const DocumentId document = model().scene().document();
    if (document == m_document)
        return;
    if (m_framed.isEmpty())
        m_chosenViews.insert(m_document, m_viewport);
    m_document = document;
    fitAll();
    m_followsSelection = true;
    if (m_chosenViews.contains(document)) {
        const Viewport chosen = m_chosenViews.take(document);
        m_viewport.center = chosen.center;
        m_viewport.scale = chosen.scale;
        takeOverView();
    }
}

void MapCanvas::followChange()
{
    // A world without spots has only now arrived, and is all that there is to fit.
    if (model().scene().size() == 0 && m_followsSelection)
        fitAll();
    update();
}

/// Brings the selection into view, with as little change as will do.
void MapCanvas::reveal()
{
    if (model().selection().isEmpty())
        return;
    const Vec3 place = extentOf(model().scene(), {model().selection().first()}).first();
    if (m_followsSelection) {
        Viewport wanted = m_viewport;
        const QList<Vec3> surroundings = surroundingsOf(model().scene(), model().selection());
        wanted.fit(surroundings);
        const double change = wanted.scale / m_viewport.scale;
        if (change < 0.8 || change > 1.3 || !showsPlace(m_viewport, place))
            frame(surroundings);
    }
    if (place.isFinite() && !showsPlace(m_viewport, place)) {
        m_viewport.center = place;
        m_framed.clear();
    }
    update();
}

void MapCanvas::frame(const QList<Vec3>& places)
{
    m_framed = places;
    m_viewport.fit(places);
    update();
}

void MapCanvas::followWalker()
{
    const std::optional<Vec3> place = player().position();
    if (place && place->isFinite() && m_followsSelection && !showsPlace(m_viewport, *place))
        m_viewport.center = *place;
    update();
}

void MapCanvas::takeOverView()
{
    m_framed.clear();
    m_followsSelection = false;
    update();
}

void MapCanvas::nudgeSelection(QPointF direction)
{
    if (!model().isCurrent() || model().selection().isEmpty())
        return;
    const Vec3 run = m_viewport.toMovement(direction);
    const Vec3 movement = run * (m_viewport.gridStep() / 10 / run.length());
    const QList<Spot> spots = selectedSpots(model());
    model().session().edit(
        labelOf(SpotAction::Move, spots), [&](Transaction& edit) { return moveSpots(edit, spots, movement); },
        u"map keys"_s);
}

bool MapCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ContextMenu)
        model().pointer().menuPlace = pointedAt(static_cast<QContextMenuEvent*>(event)->pos(), {});
    return SceneCanvas::event(event);
}

/// From the top, that is the highest ground. Where there is none, it is as high as the nearest object.
Pointed MapCanvas::pointedAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    const Scene& scene = model().scene();
    Pointed pointed{m_viewport.toPlace(pixel), spotsAt(scene, m_viewport, pixel).value(0, -1), modifiers};
    for (const Axis axis : allAxes)
        pointed.place[axis] = m_viewport.rounded(pointed.place[axis]);
    Vec3 above = pointed.place;
    if (m_viewport.side == ViewSide::Top) {
        const auto distance = [&](qsizetype spot) {
            return QLineF(m_viewport.toPixel(scene.placeOf(spot)), pixel).length();
        };
        if (const QList<qsizetype> shown = scene.shownSpots(); !shown.isEmpty())
            pointed.place.y = scene.placeOf(std::ranges::min(shown, {}, distance)).y;
        above.y = model().scenery().groundHeights().second + model().scenery().stride();
    }
    pointed.place.y = groundAt(model().scenery(), above, {}).value_or(pointed.place).y;
    return pointed;
}

QString MapCanvas::toolTipAt(QPointF pixel) const
{
    constexpr qsizetype mostListed = 6;
    const Scene& scene = model().scene();
    QList<qsizetype> spots = spotsAt(scene, m_viewport, pixel);
    if (const qsizetype owner = spots.isEmpty() ? trailAt(scene, m_viewport, pixel) : -1; owner >= 0)
        spots.append(owner);
    QStringList lines;
    for (const qsizetype index : spots.mid(0, mostListed))
        lines << u"%1 (%2)"_s.arg(scene.at(index).name, scene.types()[scene.typeOf(index)].label);
    if (spots.size() > mostListed)
        lines << tr("and %n more", nullptr, static_cast<int>(spots.size() - mostListed));
    if (!lines.isEmpty())
        return lines.join(u'\n');
    if (const std::optional<RingHit> hit = ringAt(scene, m_viewport, pixel, model().selection()))
        return tr("Drag to change %1.").arg(hit->ring.path);
    return legAt(scene, m_viewport, pixel) ? tr("Double-click to insert a point here.") : QString();
}

QString MapCanvas::emptyMessage() const
{
    if (!model().isCurrent())
        return tr("Reading the map…");
    return m_document == DocumentId::None ? tr("Open a level to see its map.")
                                          : tr("Nothing in this file has a position.");
}

void MapCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (model().scene().size() == 0 && !model().scenery().hasWorld() && !model().pointer().isAsking()) {
        painter.drawText(rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyMessage());
        return;
    }
    painter.setFont(mapFont());
    m_floor.paint(painter, m_viewport);
    paintMapGrid(painter, m_viewport, palette());
    MapPainter(painter, {model().scene(), m_viewport, model().selection(), palette(), m_labels}).paint();
    if (const std::optional<Vec3> place = player().position(); place && place->isFinite()) {
        painter.setPen(QPen(palette().text(), 2));
        painter.setBrush(accentColor(palette()));
        painter.drawEllipse(m_viewport.toPixel(*place), 6, 6);
    }
    model().pointer().paintTrail(painter, accentColor(palette()),
                                 [this](Vec3 place) { return m_viewport.toPixel(place); });
    if (const MapDrag* drag = movedDrag())
        drag->paint(painter, accentColor(palette()));
    paintMapScale(painter, m_viewport, palette());
    painter.setFont(font());
    paintMapCaption(painter, rect(), activity(), palette());
}

void MapCanvas::resizeEvent(QResizeEvent*)
{
    m_viewport.size = size();
    m_viewport.fit(m_framed);
}

std::unique_ptr<MapDrag> MapCanvas::startDrag(QMouseEvent& press)
{
    if (press.button() == Qt::LeftButton)
        return MapDrag::start(model(), m_viewport, press.position(), press.modifiers());
    if (press.button() == Qt::MiddleButton)
        return MapDrag::startPanning(m_viewport, press.position());
    press.ignore();
    return nullptr;
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF pixel = event->position();
    if (!isPressed()) {
        if (model().pointer().isAsking())
            setCursor(Qt::CrossCursor);
        else if (!spotsAt(model().scene(), m_viewport, pixel).isEmpty())
            setCursor(Qt::PointingHandCursor);
        else
            setCursor(ringAt(model().scene(), m_viewport, pixel, model().selection()) ? Qt::SizeAllCursor
                                                                                      : Qt::ArrowCursor);
        return;
    }
    const Vec3 center = m_viewport.center;
    if (moveDrag(*event, QApplication::startDragDistance()) && m_viewport.center != center)
        takeOverView();
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && model().pointer().finish())
        return;
    const QPointF pixel = event->position();
    const std::optional<LegHit> hit = legAt(model().scene(), m_viewport, pixel);
    if (hit && event->button() == Qt::LeftButton && model().isCurrent() && !model().pointer().isAsking()
        && spotsAt(model().scene(), m_viewport, pixel).isEmpty())
        editNewWaypoint(model(), *hit);
    else
        mousePressEvent(event);
}

void MapCanvas::wheelEvent(QWheelEvent* event)
{
    m_viewport.zoom(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
    takeOverView();
}

void MapCanvas::keyPressEvent(QKeyEvent* event)
{
    constexpr double panPixels = 40;
    const QPointF direction = arrowDirection(event->key());
    if (takeKey(*event))
        return;
    if (direction.isNull() || isPressed())
        QWidget::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        nudgeSelection(direction);
    else
        pan(-direction * panPixels);
}

} // namespace hexform::ui
