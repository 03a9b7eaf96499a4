#include "ui/level/level_drag.h"

#include "core/bytes/text.h"
#include "core/scene/sight.h"
#include "core/scene/spot_edits.h"
#include "ui/map/map_edits.h"

#include <QtMath>

namespace hexform::ui {
namespace {

/// Without snapping, values are still rounded to what a person would type.
constexpr double finestStep = 0.001;

QList<FieldRef> ownersOf(const QList<Spot>& spots)
{
    QList<FieldRef> owners;
    for (const Spot& spot : spots)
        owners.append(spot.owner);
    return owners;
}

/// Orbits with the left button, pans with the middle one, and looks around with the right. A click with the
/// left one selects.
class CameraDrag : public MapDrag {
public:
    CameraDrag(const LevelPress& press, const std::optional<SeenPlace>& sighting)
        : m_press(press),
          m_last(press.pixel),
          m_center(sighting ? sighting->place : press.camera.target()),
          m_spot(sighting ? sighting->spot : -1)
    {
    }

    void moveTo(QPointF pixel, Qt::KeyboardModifiers) override
    {
        constexpr double radiansPerPixel = 0.006;
        Camera& camera = m_press.camera;
        const QPointF run = pixel - std::exchange(m_last, pixel);
        const QPointF turn = run * -radiansPerPixel;
        if (m_press.button == Qt::RightButton) {
            camera.turn(turn.x() / 2, turn.y() / 2);
        } else if (m_press.button == Qt::MiddleButton || m_press.modifiers.testFlag(Qt::ShiftModifier)) {
            const double unitsPerPixel = std::abs(camera.depthOf(m_center)) / camera.focalLength();
            camera.eye = camera.eye + (camera.up() * run.y() - camera.right() * run.x()) * unitsPerPixel;
        } else {
            camera.orbit(m_center, turn.x(), turn.y());
        }
    }

    void click() override
    {
        if (m_press.button != Qt::LeftButton || m_spot >= m_press.model.scene().size())
            return;
        QList<qsizetype> selection =
            m_press.modifiers.testFlag(Qt::ControlModifier) ? m_press.model.selection() : QList<qsizetype>();
        if (m_spot >= 0 && !selection.removeOne(m_spot))
            selection.append(m_spot);
        m_press.model.select(selection);
    }

private:
    LevelPress m_press;
    QPointF m_last;
    Vec3 m_center;
    qsizetype m_spot;
};

/// Changes the selection as the pointer moves, or with Shift a copy of it.
class SelectionDrag : public EditingDrag {
public:
    explicit SelectionDrag(const LevelPress& press)
        : EditingDrag(press.model),
          m_press(press),
          m_spots(selectedSpots(press.model)),
          m_wantsCopy(press.modifiers.testFlag(Qt::ShiftModifier))
    {
    }

    void finish() override
    {
        if (m_pending)
            perform(m_pending);
        EditingDrag::finish();
        if (!m_originals.isEmpty())
            model().selectOwners(ownersOf(m_spots));
    }

    void cancel() override
    {
        EditingDrag::cancel();
        if (!m_originals.isEmpty())
            model().selectOwners(m_originals);
    }

    QString caption() const override { return m_caption; }

protected:
    using Change = std::function<Status(Transaction&, const QList<Spot>&)>;

    const LevelPress& press() const { return m_press; }
    double stepOf(double snappedStep, Qt::KeyboardModifiers modifiers) const
    {
        return m_press.snapping.appliesWith(modifiers) ? snappedStep : finestStep;
    }

    void apply(SpotAction action, const QString& caption, const Change& change)
    {
        m_caption = caption;
        if (m_label.isEmpty())
            m_label = labelOf(m_wantsCopy ? SpotAction::Duplicate : action, m_spots);
        if (std::exchange(m_wantsCopy, false))
            goOnWithCopies();
        if (m_spots.size() <= mostSpotsEditedLive)
            perform(change);
        else
            m_pending = change;
    }

    void moveBy(Vec3 movement)
    {
        apply(SpotAction::Move, movementText(movement),
              [movement](Transaction& edit, const QList<Spot>& spots) {
                  return moveSpots(edit, spots, movement);
              });
    }

private:
    void perform(const Change& change)
    {
        edit(m_label, [&](Transaction& transaction) { return change(transaction, m_spots); });
    }

    void goOnWithCopies()
    {
        Result<QList<Spot>> copies = Error();
        edit(m_label, [&](Transaction& transaction) -> Status {
            copies = duplicateSpots(transaction, m_spots);
            return copies ? Status() : copies.error();
        });
        if (!copies)
            return;
        m_originals = ownersOf(std::exchange(m_spots, *copies));
        model().previewSelection(ownersOf(m_spots));
    }

    LevelPress m_press;
    QList<Spot> m_spots;
    bool m_wantsCopy;
    QList<FieldRef> m_originals; ///< Once the spots are copies.
    QString m_label;
    QString m_caption;
    Change m_pending;
};

class HandleDrag : public SelectionDrag {
public:
    HandleDrag(const LevelPress& press, const Handle& handle)
        : SelectionDrag(press), m_handle(handle), m_camera(press.camera)
    {
    }

    void moveTo(QPointF pixel, Qt::KeyboardModifiers modifiers) override
    {
        switch (m_handle.tool) {
        case Tool::Move: return move(pixel, stepOf(press().snapping.distance, modifiers));
        case Tool::Turn: return turn(pixel, stepOf(Snapping::degrees, modifiers));
        case Tool::Scale: return scale(pixel, stepOf(Snapping::factor, modifiers));
        }
    }

private:
    void move(QPointF pixel, double step)
    {
        const std::optional<double> start = m_handle.distanceAt(m_camera, press().pixel);
        const std::optional<double> now = m_handle.distanceAt(m_camera, pixel);
        const double from = dot(m_handle.origin, m_handle.direction);
        if (start && now)
            moveBy(m_handle.direction * (snapped(from + *now - *start, step) - from));
    }

    void turn(QPointF pixel, double step)
    {
        const double degrees = snapped(
            qRadiansToDegrees(m_handle.angleBetween(m_camera, press().pixel, pixel)), std::max(step, 0.1));
        apply(SpotAction::Turn, Tr::tr("Turned by %1°").arg(degrees + 0.0),
              [degrees, axis = m_handle.axis.value_or(Axis::Y)](Transaction& edit, const QList<Spot>& spots) {
                  return turnSpots(edit, spots, axis, qDegreesToRadians(degrees));
              });
    }

    void scale(QPointF pixel, double step)
    {
        const double factor = std::max(step, snapped(m_handle.factorBetween(press().pixel, pixel), step));
        Vec3 factors;
        for (const Axis axis : allAxes)
            factors[axis] = m_handle.axis.value_or(axis) == axis ? factor : 1;
        apply(SpotAction::Scale, Tr::tr("Scaled by %1").arg(factor),
              [factors](Transaction& edit, const QList<Spot>& spots) {
                  return scaleSpots(edit, spots, factors);
              });
    }

    Handle m_handle;
    Camera m_camera; ///< As it was at the start, when the handle was laid out.
};

/// Slides the selection over the ground, at the height above it that it had. What floats far above the
/// ground, or has none under the pointer, stays level.
class GroundDrag : public SelectionDrag {
public:
    GroundDrag(const LevelPress& press, const SeenPlace& grabbed)
        : SelectionDrag(press),
          m_clicked(grabbed.spot),
          m_start(press.model.scene().placeOf(grabbed.spot)),
          m_foot(m_start)
    {
        const std::optional<Vec3> ground = groundAt(scenery(), m_start, selected());
        m_followsGround = ground && std::abs(m_start.y - ground->y) < 2.5 * scenery().stride();
        m_foot = ground && m_followsGround ? *ground : m_start;
        m_offset = press.camera.toPixel(m_foot).value_or(press.pixel) - press.pixel;
        m_height = m_foot.y;
    }

    void moveTo(QPointF pixel, Qt::KeyboardModifiers modifiers) override
    {
        const Ray ray = press().camera.rayThrough(pixel + m_offset);
        std::optional<Vec3> goal = m_followsGround ? groundAlong(scenery(), ray, selected()) : std::nullopt;
        if (!goal)
            goal = ray.meetsPlane({0, m_height, 0}, {0, 1, 0});
        // Near the horizon, a pixel would throw it out of the level.
        if (!goal || (*goal - ray.origin).length() > 1000 * scenery().stride())
            return;
        const double step = stepOf(press().snapping.distance, modifiers);
        Vec3 foot{snapped(goal->x, step), goal->y, snapped(goal->z, step)};
        if (m_followsGround && step > finestStep)
            foot.y = groundAt(scenery(), foot, selected()).value_or(foot).y;
        m_height = foot.y;
        moveBy({foot.x - m_foot.x, snapped(foot.y - m_foot.y, finestStep), foot.z - m_foot.z});
    }

    void click() override
    {
        if (m_clicked < model().scene().size())
            model().select({m_clicked});
    }

private:
    const Scenery& scenery() const { return model().scenery(); }
    QSet<qsizetype> selected() const { return {model().selection().begin(), model().selection().end()}; }

    qsizetype m_clicked;
    Vec3 m_start;
    Vec3 m_foot; ///< What the pointer leads: the ground under the spot that was grabbed, or that spot itself.
    QPointF m_offset;
    double m_height = 0;
    bool m_followsGround = false;
};

} // namespace

std::unique_ptr<MapDrag> startLevelDrag(const LevelPress& press)
{
    const MapModel& model = press.model;
    const bool mayEdit = press.button == Qt::LeftButton && model.isCurrent() && !model.selection().isEmpty();
    if (mayEdit && press.handle)
        return std::make_unique<HandleDrag>(press, *press.handle);
    const std::optional<SeenPlace> sighting =
        sightingAt(model.scene(), model.scenery(), press.camera, press.pixel);
    // Only what is selected already moves, so that looking around never changes a level.
    if (mayEdit && sighting && model.selection().contains(sighting->spot)
        && !press.modifiers.testFlag(Qt::ControlModifier))
        return std::make_unique<GroundDrag>(press, *sighting);
    return std::make_unique<CameraDrag>(press, sighting);
}

} // namespace hexform::ui
