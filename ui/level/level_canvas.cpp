#include "ui/level/level_canvas.h"

#include "core/bytes/text.h"
#include "core/scene/sight.h"
#include "ui/level/level_signs.h"
#include "ui/level/renderer.h"
#include "ui/map/map_chrome.h"
#include "ui/map/map_style.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace hexform::ui {

LevelCanvas::LevelCanvas(MapModel& model, RoutePlayer& player, QWidget* parent)
    : SceneCanvas(model, player, parent)
{
    setAccessibleName(tr("Level"));
    connect(&model, &MapModel::rearranged, this, &LevelCanvas::followLevel);
    connect(&model, &MapModel::changed, this, &LevelCanvas::followLevel);
    connect(&model, &MapModel::selectionChanged, this, &LevelCanvas::redraw);
    connect(&model, &MapModel::selectedElsewhere, this, &LevelCanvas::reveal);
    connect(&player, &RoutePlayer::advanced, this, qOverload<>(&QWidget::update));
    connect(&m_flight, &Flight::moved, this, &LevelCanvas::redraw);
}

LevelCanvas::~LevelCanvas() = default;

void LevelCanvas::setCamera(const Camera& camera)
{
    m_camera = camera;
    m_camera.size = size();
    redraw();
}

QString LevelCanvas::message() const
{
    if (!m_failure.isEmpty())
        return m_failure;
    if (model().isCurrent() && model().scene().document() == DocumentId::None)
        return tr("Open a level to see it here.");
    const Scenery& scenery = model().scenery();
    if (!scenery.isLoaded())
        return tr("Reading the level…");
    if (model().scene().size() > 0 || scenery.hasWorld())
        return {};
    return scenery.problems().value(0, tr("This file has no world, and nothing in it has a position."));
}

QList<Handle> LevelCanvas::handles() const
{
    const QList<qsizetype>& selection = model().selection();
    if (selection.isEmpty() || !model().isCurrent() || model().pointer().isAsking()
        || !model().scene().isShown(selection.first()))
        return {};
    return handlesOf(m_tool, model().scene().at(selection.first()), selection.size() > 1, m_camera);
}

void LevelCanvas::setTool(Tool tool)
{
    m_tool = tool;
    m_activeHandle = -1;
    update();
}

void LevelCanvas::frameAll()
{
    m_camera.fieldOfView = Camera::usualFieldOfView;
    m_camera.pitch = -0.7;
    m_camera.frame(boundsOfLevel(model().scene(), model().scenery()), 5 * model().scenery().stride());
    // A level is flat, and so needs less room than the sphere around it.
    m_camera.approach(m_camera.target(), 0.8);
    redraw();
}

void LevelCanvas::frameSelection()
{
    m_camera.fieldOfView = Camera::usualFieldOfView;
    m_camera.frame(boundsOf(model().scene(), model().scenery(), model().selection()),
                   3 * model().scenery().stride());
    redraw();
}

void LevelCanvas::standBehind(qsizetype spot)
{
    const Spot& own = model().scene().at(spot);
    const double stride = model().scenery().stride();
    Camera camera{.distance = 8 * stride};
    camera.lookAlong(own.turn.isFinite() ? own.turn.z : Vec3());
    camera.pitch = -0.28;
    camera.eye = own.position.place + Vec3{0, 1.5 * stride, 0} - camera.forward() * camera.distance;
    setCamera(camera);
}

void LevelCanvas::lookThrough(qsizetype spot)
{
    constexpr double televisionShape = 3.0 / 4;
    const Spot& own = model().scene().at(spot);
    if (!own.outlook || !own.position.place.isFinite())
        return;
    Camera camera{.eye = own.position.place, .distance = 8 * model().scenery().stride()};
    camera.lookAlong(own.outlook->direction);
    if (own.outlook->fieldOfView > 0)
        camera.fieldOfView = 2 * std::atan(std::tan(own.outlook->fieldOfView / 2) * televisionShape);
    setCamera(camera);
}

/// Each file keeps its camera. A new one starts where its player does.
void LevelCanvas::followLevel()
{
    redraw();
    const DocumentId document = model().scene().document();
    if (document != m_document)
        dropDrag();
    if (document == m_document || !model().scenery().isLoaded() || !isVisible())
        return;
    m_earlierCameras.insert(std::exchange(m_document, document), m_camera);
    m_flight.setStride(model().scenery().stride());
    if (m_earlierCameras.contains(document))
        setCamera(m_earlierCameras.take(document));
    else if (const qsizetype start = playerStartOf(model().session().snapshot(), model().scene()); start >= 0)
        standBehind(start);
    else
        frameAll();
    reveal();
}

/// Leaves the view alone if the selection can be made out in it.
void LevelCanvas::reveal()
{
    if (model().selection().isEmpty() || m_document != model().scene().document())
        return;
    const Vec3 place = model().scene().placeOf(model().selection().first());
    const std::optional<QPointF> pixel = m_camera.toPixel(place);
    if (!pixel || !QRectF(rect()).adjusted(16, 16, -16, -16).contains(*pixel)
        || m_camera.depthOf(place) > 100 * model().scenery().stride())
        frameSelection();
}

void LevelCanvas::redraw()
{
    m_frame = {};
    update();
}

void LevelCanvas::drawFrame()
{
    if (!m_renderer && m_failure.isEmpty()) {
        Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
        m_failure = renderer.error().message;
        m_renderer = renderer ? *std::move(renderer) : nullptr;
    }
    if (!message().isEmpty())
        return;
    const Overlay overlay = overlayOf(model().scene(), model().scenery(), m_camera, model().selection());
    m_frame =
        m_renderer->draw(model().scene(), model().scenery(), m_camera, overlay, size() * devicePixelRatioF());
    m_frame.setDevicePixelRatio(devicePixelRatioF());
    ++m_frameCount;
    // A driver that was reset has lost the context. The next picture gets a new one.
    if (m_frame.isNull())
        m_renderer.reset();
}

void LevelCanvas::showMenu(QPointF pixel)
{
    model().pointer().menuPlace = pointedAt(pixel, {});
    QMenu::exec(actions(), mapToGlobal(pixel.toPoint()), nullptr, this);
}

/// A click on a wall means the ground at its foot, and one into the void a place as far off as the view's
/// pivot.
Pointed LevelCanvas::pointedAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    const Scenery& scenery = model().scenery();
    const Ray ray = m_camera.rayThrough(pixel);
    const SeenPlace seen =
        sightingAt(model().scene(), scenery, m_camera, pixel).value_or(SeenPlace{ray.at(m_camera.distance)});
    const Vec3 before = seen.place + normalized(m_camera.eye - seen.place) * (scenery.stride() / 100);
    const bool isMarker = seen.spot >= 0 && isMarked(model().scene(), scenery, seen.spot);
    const Vec3 place =
        (isMarker ? groundAlong(scenery, ray, {}) : groundAt(scenery, before, {})).value_or(seen.place);
    return {
        {snapped(place.x, 0.001), snapped(place.y, 0.001), snapped(place.z, 0.001)}, seen.spot, modifiers};
}

QString LevelCanvas::toolTipAt(QPointF pixel) const
{
    const Scene& scene = model().scene();
    const std::optional<SeenPlace> sighting = sightingAt(scene, model().scenery(), m_camera, pixel);
    if (!sighting || sighting->spot < 0 || m_frame.isNull())
        return {};
    return u"%1 (%2)\n%3"_s
        .arg(scene.at(sighting->spot).name, scene.types()[scene.typeOf(sighting->spot)].label,
             model().scenery().problemOf(sighting->spot))
        .trimmed();
}

QString LevelCanvas::caption() const
{
    if (QString text = activity(); !text.isEmpty())
        return text;
    const QStringList& problems = model().scenery().problems();
    if (problems.size() > 1)
        return tr("%1 More of the world is not shown either.").arg(problems.first());
    return problems.value(0, model().scenery().hasWorld() ? QString()
                                                          : tr("No open file of this level has its world."));
}

bool LevelCanvas::event(QEvent* event)
{
    // The right button looks around, so only its release can tell whether the menu was meant.
    if (event->type() == QEvent::ContextMenu) {
        if (static_cast<QContextMenuEvent*>(event)->reason() != QContextMenuEvent::Mouse)
            showMenu(rect().center());
        return true;
    }
    if (event->type() == QEvent::Show)
        followLevel();
    return SceneCanvas::event(event);
}

void LevelCanvas::paintEvent(QPaintEvent*)
{
    if (m_frame.isNull())
        drawFrame();
    QPainter painter(this);
    if (m_frame.isNull()) {
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect().adjusted(24, 12, -24, -12), Qt::AlignCenter | Qt::TextWordWrap, message());
        return;
    }
    painter.drawImage(QPoint(), m_frame);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(mapFont());
    paintHandles(painter, handles(), m_activeHandle);
    paintLevelLabels(painter, model().scene(), model().scenery(), m_camera, model().selection());
    paintCompass(painter, m_camera);
    const std::optional<Vec3> walker = player().position();
    if (const std::optional<QPointF> pixel = walker ? m_camera.toPixel(*walker) : std::nullopt) {
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(accentColor(levelPalette()));
        painter.drawEllipse(*pixel, 7, 7);
    }
    model().pointer().paintTrail(painter, accentColor(levelPalette()),
                                 [this](Vec3 place) { return m_camera.toPixel(place); });
    painter.setFont(font());
    paintMapCaption(painter, rect(), caption(), palette());
}

void LevelCanvas::resizeEvent(QResizeEvent*)
{
    setCamera(m_camera);
}

void LevelCanvas::mousePressEvent(QMouseEvent* event)
{
    if (message().isEmpty())
        SceneCanvas::mousePressEvent(event);
}

std::unique_ptr<MapDrag> LevelCanvas::startDrag(QMouseEvent& press)
{
    const QList<Handle> all = handles();
    m_activeHandle = handleAt(all, press.position());
    return startLevelDrag({model(), m_camera, press.position(), press.button(), press.modifiers(),
                           m_activeHandle < 0 ? std::nullopt : std::optional(all[m_activeHandle]),
                           m_snapping});
}

void LevelCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!isPressed()) {
        if (std::exchange(m_activeHandle, handleAt(handles(), event->position())) != m_activeHandle)
            update();
    } else if (moveDrag(*event, QApplication::startDragDistance() / 2.0)) {
        redraw();
    }
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!isPressed() || movedDrag() || event->button() != Qt::RightButton || event->buttons() != Qt::NoButton)
        return SceneCanvas::mouseReleaseEvent(event);
    dropDrag();
    showMenu(event->position());
}

void LevelCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && model().pointer().finish())
        return;
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier
        && !model().pointer().isAsking() && !model().selection().isEmpty())
        frameSelection();
    else
        mousePressEvent(event);
}

void LevelCanvas::wheelEvent(QWheelEvent* event)
{
    const std::optional<SeenPlace> sighting =
        sightingAt(model().scene(), model().scenery(), m_camera, event->position());
    m_camera.approach(sighting ? sighting->place
                               : m_camera.rayThrough(event->position()).at(m_camera.distance),
                      std::pow(0.8, event->angleDelta().y() / 120.0));
    redraw();
}

void LevelCanvas::keyPressEvent(QKeyEvent* event)
{
    if (takeKey(*event))
        return;
    if (!m_flight.take(*event))
        QWidget::keyPressEvent(event);
    else if (QApplication::mouseButtons().testFlag(Qt::RightButton))
        countAsMoved(); // The button is held to steer, and not for the menu.
}

void LevelCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (!m_flight.take(*event))
        QWidget::keyReleaseEvent(event);
}

void LevelCanvas::focusOutEvent(QFocusEvent*)
{
    m_flight.stop();
}

} // namespace hexform::ui
