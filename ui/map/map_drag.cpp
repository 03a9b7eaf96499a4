#include "ui/map/map_drag.h"

#include "core/bytes/text.h"
#include "core/scene/spot_edits.h"
#include "ui/map/map_edits.h"
#include "ui/map/map_style.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace hexform::ui {
namespace {

class PanDrag : public MapDrag {
public:
    PanDrag(Viewport& viewport, QPointF pixel) : m_viewport(viewport), m_last(pixel) {}

    void moveTo(QPointF pixel, Qt::KeyboardModifiers) override
    {
        m_viewport.pan(pixel - std::exchange(m_last, pixel));
    }

private:
    Viewport& m_viewport;
    QPointF m_last;
};

/// A trail is not dragged, since its places are other objects'. A click selects it.
class TrailPress : public PanDrag {
public:
    TrailPress(MapModel& model, Viewport& viewport, QPointF pixel, qsizetype owner)
        : PanDrag(viewport, pixel), m_model(model), m_owner(owner)
    {
    }

    void click() override { m_model.select({m_owner}); }

private:
    MapModel& m_model;
    qsizetype m_owner;
};

/// Selects what lies in a rectangle.
class BandDrag : public MapDrag {
public:
    BandDrag(MapModel& model, const Viewport& viewport, QPointF pixel)
        : m_model(model), m_viewport(viewport), m_band(pixel, pixel)
    {
    }

    void moveTo(QPointF pixel, Qt::KeyboardModifiers) override { m_band.setBottomRight(pixel); }
    void finish() override { m_model.select(spotsIn(m_model.scene(), m_viewport, m_band.normalized())); }

    void paint(QPainter& painter, QColor accent) const override
    {
        painter.setPen(QPen(accent, 0));
        painter.setBrush(withAlpha(accent, 30));
        painter.drawRect(m_band.normalized());
    }

private:
    MapModel& m_model;
    const Viewport& m_viewport;
    QRectF m_band;
};

class RadiusDrag : public EditingDrag {
public:
    RadiusDrag(MapModel& model, const Viewport& viewport, RingHit hit)
        : EditingDrag(model), m_viewport(viewport), m_hit(std::move(hit))
    {
    }

    void moveTo(QPointF pixel, Qt::KeyboardModifiers) override
    {
        // A radius of zero would switch the ring off, and leave nothing to drag.
        m_radius =
            m_viewport.rounded(std::max(radiusThrough(m_hit.ring, m_viewport, pixel), 2 / m_viewport.scale));
        edit(Tr::tr("Set %1 of %2")
                 .arg(m_hit.ring.path, model().session().snapshot().displayName(m_hit.asset)),
             [this](Transaction& transaction) {
                 return setRadius(transaction, m_hit.asset, m_hit.ring, m_radius);
             });
    }

    QString caption() const override { return u"%1 = %2"_s.arg(m_hit.ring.path, QString::number(m_radius)); }

private:
    const Viewport& m_viewport;
    RingHit m_hit;
    double m_radius = 0;
};

/// Moves the selection. A single point of a route that is held over another goes back, and leads there.
class SpotDrag : public EditingDrag {
public:
    SpotDrag(MapModel& model, const Viewport& viewport, QPointF pixel, qsizetype onClick)
        : EditingDrag(model), m_viewport(viewport), m_start(viewport.toPlace(pixel)), m_onClick(onClick)
    {
    }

    void moveTo(QPointF pixel, Qt::KeyboardModifiers modifiers) override
    {
        if (m_spots.isEmpty())
            m_spots = selectedSpots(model());
        const Vec3 run = m_viewport.toPlace(pixel) - m_start;
        m_movement = {m_viewport.rounded(run.x), m_viewport.rounded(run.y), m_viewport.rounded(run.z)};
        m_target = modifiers.testFlag(Qt::ShiftModifier) ? -1 : newSuccessorAt(pixel);
        if (m_target >= 0)
            cancel();
        else if (isLive())
            move();
    }

    void finish() override
    {
        if (m_target >= 0)
            editSuccessor(model(), {model().selection().first(), m_target});
        else if (!isLive())
            move();
        EditingDrag::finish();
    }

    void click() override { model().select({m_onClick}); }

    void paint(QPainter& painter, QColor accent) const override
    {
        painter.setPen(QPen(accent, 2));
        painter.setBrush(Qt::NoBrush);
        if (m_target >= 0) {
            const QPointF end = m_viewport.toPixel(model().scene().placeOf(m_target));
            painter.drawLine(m_viewport.toPixel(m_spots.first().position.place), end);
            painter.drawEllipse(end, 8, 8);
        } else if (!isLive()) {
            const qsizetype stride = m_spots.size() / 2000 + 1;
            for (qsizetype i = 0; i < m_spots.size(); i += stride)
                painter.drawPoint(m_viewport.toPixel(m_spots[i].position.place + m_movement));
        }
    }

    QString caption() const override
    {
        if (m_target >= 0)
            return Tr::tr("Release to lead it to %1. Hold Shift to move it here.")
                .arg(model().scene().at(m_target).name);
        return m_spots.isEmpty() ? QString() : movementText(m_movement);
    }

private:
    /// A larger selection shows where it will go, and is edited on release.
    bool isLive() const { return m_spots.size() <= mostSpotsEditedLive; }

    void move()
    {
        edit(labelOf(SpotAction::Move, m_spots),
             [this](Transaction& transaction) { return moveSpots(transaction, m_spots, m_movement); });
    }

    qsizetype newSuccessorAt(QPointF pixel) const
    {
        // A small move within a crowd of points is not meant to join two of them.
        constexpr double leastPixels = 16;
        if (m_spots.size() != 1 || !m_spots.first().isWaypoint()
            || m_movement.length() * m_viewport.scale < leastPixels)
            return -1;
        const Spot& from = m_spots.first();
        for (const qsizetype index : spotsAt(model().scene(), m_viewport, pixel)) {
            const Spot& to = model().scene().at(index);
            if (to.isWaypoint() && to.owner != from.owner && !from.successorIds.contains(to.assetId))
                return index;
        }
        return -1;
    }

    const Viewport& m_viewport;
    Vec3 m_start;
    qsizetype m_onClick;
    QList<Spot> m_spots; ///< As they were at the start.
    Vec3 m_movement;
    qsizetype m_target = -1;
};

std::unique_ptr<MapDrag> startOnSpots(MapModel& model, const Viewport& viewport, QPointF pixel,
                                      const QList<qsizetype>& spots)
{
    const auto selected = std::ranges::find_first_of(spots, model.selection());
    qsizetype onClick = spots.first();
    if (selected == spots.end())
        model.select({onClick});
    else if (model.selection().size() == 1) // Further clicks go through the spots that lie on each other.
        onClick = spots[(selected - spots.begin() + 1) % spots.size()];
    return std::make_unique<SpotDrag>(model, viewport, pixel, onClick);
}

} // namespace

EditingDrag::EditingDrag(MapModel& model) : m_model(model), m_position(model.session().workspace().position())
{
    model.session().workspace().endMerging();
}

void EditingDrag::finish()
{
    m_model.session().workspace().endMerging();
}

void EditingDrag::cancel()
{
    if (Workspace& workspace = m_model.session().workspace(); workspace.position() > m_position)
        workspace.undo();
}

void EditingDrag::edit(const QString& label, const std::function<Status(Transaction&)>& steps)
{
    m_isRefused = m_isRefused || !m_model.isCurrent() || !m_model.session().edit(label, steps, u"map drag"_s);
}

std::unique_ptr<MapDrag> MapDrag::start(MapModel& model, Viewport& viewport, QPointF pixel,
                                        Qt::KeyboardModifiers modifiers)
{
    if (!model.isCurrent())
        return startPanning(viewport, pixel);
    const QList<qsizetype> spots = spotsAt(model.scene(), viewport, pixel);
    if (!spots.isEmpty() && modifiers.testFlag(Qt::ControlModifier)) {
        QList<qsizetype> selection = model.selection();
        if (!selection.removeOne(spots.first()))
            selection.append(spots.first());
        model.select(selection);
        return nullptr;
    }
    if (!spots.isEmpty())
        return startOnSpots(model, viewport, pixel, spots);
    if (modifiers.testFlag(Qt::ShiftModifier))
        return std::make_unique<BandDrag>(model, viewport, pixel);
    if (const std::optional<RingHit> hit = ringAt(model.scene(), viewport, pixel, model.selection()))
        return std::make_unique<RadiusDrag>(model, viewport, *hit);
    if (const qsizetype owner = trailAt(model.scene(), viewport, pixel); owner >= 0)
        return std::make_unique<TrailPress>(model, viewport, pixel, owner);
    return startPanning(viewport, pixel);
}

std::unique_ptr<MapDrag> MapDrag::startPanning(Viewport& viewport, QPointF pixel)
{
    return std::make_unique<PanDrag>(viewport, pixel);
}

} // namespace hexform::ui
