#include "ui/level/overlay.h"

#include "ui/map/map_style.h"

#include <numbers>

namespace hexform::ui {
namespace {

/// Past this, only the selection is added, so that the time for a frame stays bounded.
constexpr size_t mostOverlayPoints = 120'000;

Rgba toRgba(QColor color, int alpha = 255)
{
    return {static_cast<quint8>(color.red()), static_cast<quint8>(color.green()),
            static_cast<quint8>(color.blue()), static_cast<quint8>(alpha)};
}

class OverlayBuilder {
public:
    OverlayBuilder(const Scene& scene, const Scenery& scenery, const Camera& camera)
        : m_scene(scene),
          m_scenery(scenery),
          m_camera(camera),
          m_cone(camera),
          m_right(camera.right()),
          m_up(camera.up()),
          m_pixel(camera.forward() * (1 / camera.focalLength()))
    {
    }

    Overlay build(const QList<qsizetype>& selection) &&
    {
        const QSet<qsizetype> routes = m_scene.routesOf(selection);
        for (const qsizetype spot : selection) {
            if (m_scene.isShown(spot) && !isFull())
                addSelected(spot);
        }
        for (qsizetype spot = 0; spot < m_scene.size() && !isFull(); ++spot) {
            if (m_scene.isShown(spot))
                addSpot(spot);
        }
        for (const Leg leg : m_scene.legs()) {
            if (m_scene.isShown(leg) && !isFull())
                addLeg(leg, routes.contains(m_scene.routeOf(leg.from)) ? m_accent
                                                                       : toRgba(Marker().color(m_palette)));
        }
        for (auto trail = m_scene.trails().cbegin(); trail != m_scene.trails().cend(); ++trail) {
            if (m_scene.isShown(trail.key()) && !isFull())
                addTrail(*trail, selection.contains(trail.key())
                                     ? m_accent
                                     : toRgba(Marker::ofSpot(m_scene, trail.key()).color(m_palette)));
        }
        return std::move(m_overlay);
    }

private:
    bool isFull() const { return m_overlay.lines.size() + m_overlay.triangles.size() > mostOverlayPoints; }
    /// How large a pixel is at a place. It is negative behind the camera.
    double pixelAt(Vec3 place) const { return dot(place - m_camera.eye, m_pixel); }
    Vec3 placeOf(qsizetype spot) const { return m_scene.placeOf(spot); }

    void addLine(Vec3 from, Vec3 to, Rgba color)
    {
        m_overlay.lines.push_back({toFloat3(from), color});
        m_overlay.lines.push_back({toFloat3(to), color});
    }

    void addArrowHead(Vec3 before, Vec3 tip, Rgba color)
    {
        const double size = std::min(9 * pixelAt(tip), (tip - before).length() * 4);
        const Vec3 back = normalized(before - tip) * size;
        const Vec3 side = normalized(back.cross(tip - m_camera.eye)) * (size * 0.45);
        if (size <= 0)
            return;
        for (const Vec3 corner : {tip, tip + back + side, tip + back - side})
            m_overlay.triangles.push_back({toFloat3(corner), color});
    }

    void addCircle(Vec3 center, Vec3 spoke, Axis axis, Rgba color, bool isDashed = false)
    {
        constexpr int pieces = 40;
        const Transform step = Transform::turning(axis, 2 * std::numbers::pi / pieces);
        for (int i = 0; i < pieces; ++i) {
            const Vec3 from = std::exchange(spoke, step.ofDirection(spoke));
            if (!isDashed || i % 2 == 0)
                addLine(center + from, center + spoke, color);
        }
    }

    void addRing(const Ring& ring, Rgba color)
    {
        const Vec3 spoke{ring.radius, 0, 0};
        if (!ring.halfHeight) {
            addCircle(ring.center, spoke, Axis::Y, color);
            addCircle(ring.center, spoke, Axis::Z, color);
            addCircle(ring.center, {0, ring.radius, 0}, Axis::X, color);
        } else if (*ring.halfHeight == 0) {
            // A little above the ground that it usually lies on.
            addCircle(ring.center + Vec3{0, 0.03 * m_scenery.stride(), 0}, spoke, Axis::Y, color,
                      ring.use == Ring::Use::Arena);
        } else {
            const bool isEndless = std::isinf(*ring.halfHeight);
            const Vec3 rise{0, isEndless ? ring.radius * 4 : *ring.halfHeight, 0};
            for (const double end : isEndless ? QList{0.0} : QList{-1.0, 1.0})
                addCircle(ring.center + rise * end, spoke, Axis::Y, color);
            for (int quarter = 0; quarter < 4; ++quarter) {
                const Vec3 middle = ring.center + spoke.turned(Axis::Y, quarter * std::numbers::pi / 2);
                addLine(middle - rise, middle + rise, color);
            }
        }
    }

    void addBox(const std::function<Vec3(int)>& corner, Rgba color)
    {
        for (int i = 0; i < 8; ++i) {
            for (const int bit : {1, 2, 4}) {
                if ((i & bit) == 0)
                    addLine(corner(i), corner(i | bit), color);
            }
        }
    }

    void addVolumes(const Spot& spot, QColor color, int alpha)
    {
        for (const Ring& ring : spot.rings) {
            if (m_scene.isShown(ring))
                addRing(ring, toRgba(ringPen(ring.use, color, m_palette).color(), alpha));
        }
        if (!spot.box.isEmpty())
            addBox([&spot](int i) { return spot.box[i]; }, toRgba(color, alpha));
    }

    void addDisc(Vec3 place, const QPolygonF& outline, double pixels, Rgba color)
    {
        const double size = pixels * pixelAt(place);
        // Nearer than its place, so that one that lies on the ground is not half buried.
        const Vec3 center = place + normalized(m_camera.eye - place) * (size * 4);
        const auto corner = [&](qsizetype i) {
            return center + (m_right * outline[i].x() - m_up * outline[i].y()) * size;
        };
        for (qsizetype i = 0; i < outline.size(); ++i) {
            for (const Vec3 point : {center, corner(i), corner((i + 1) % outline.size())})
                m_overlay.triangles.push_back({toFloat3(point), color});
        }
    }

    void addMarker(qsizetype index, const Marker& marker)
    {
        constexpr Rgba rim{20, 22, 28, 255};
        const Spot& spot = m_scene.at(index);
        const Vec3 place = spot.position.place;
        const double pixels = std::clamp(0.2 * m_scenery.stride() / pixelAt(place), 1.6, 5.5);
        const QPolygonF outline = marker.outline();
        const Rgba color = toRgba(marker.color(m_palette));
        addDisc(place, outline, pixels + 1, rim);
        addDisc(place, outline, pixels, color);
        if (marker.state != Marker::State::Plain)
            addDisc(place, outline, pixels / 2, rim);
        if (spot.facing && pixels > 3)
            addLine(place, place + *spot.facing * (pixelAt(place) * 26), color);
    }

    void addSpot(qsizetype index)
    {
        const Spot& spot = m_scene.at(index);
        const Vec3 place = spot.position.place;
        if (!m_cone.mayShow(place, spot.reach + m_scenery.stride()))
            return;
        const Marker marker = Marker::ofSpot(m_scene, index);
        if (spot.reach > 6 * pixelAt(place))
            addVolumes(spot, marker.color(m_palette), 120);
        const Instance* instance = m_scenery.instanceOf(index);
        if (instance && !instance->model && isDrawn(m_scene, *instance)) {
            const Box box = m_scenery.boundsOf(*instance);
            addBox([&box](int i) { return box.corner(i); }, toRgba(marker.color(m_palette)));
        }
        if (pixelAt(place) > 0 && isMarked(m_scene, m_scenery, index))
            addMarker(index, marker);
    }

    /// A pyramid that opens the way in which a camera looks.
    void addOutlook(Vec3 place, const Outlook& outlook)
    {
        Camera own{place};
        own.lookAlong(outlook.direction);
        const double half = std::tan(std::max(outlook.fieldOfView, 0.5) / 2);
        const Transform frame{own.right() * half, own.up() * (half * 0.75), own.forward(), place};
        const Box ends{{-1, -1, 0}, {1, 1, 1}};
        addBox(
            [&](int i) {
                return frame.ofPlace(ends.corner(i) * (ends.corner(i).z * 2 * m_scenery.stride()));
            },
            m_accent);
    }

    void addSelected(qsizetype index)
    {
        constexpr Rgba linkColor{255, 240, 130, 255};
        const Spot& spot = m_scene.at(index);
        const Vec3 place = spot.position.place;
        addVolumes(spot, accentColor(m_palette), 255);
        if (const Instance* instance = m_scenery.instanceOf(index);
            instance && instance->model && !instance->sky) {
            const Box box = instance->model->bounds();
            if (!box.isEmpty())
                addBox([&](int i) { return instance->transform.ofPlace(box.corner(i)); }, m_accent);
        }
        if (spot.outlook)
            addOutlook(place, *spot.outlook);
        for (const qsizetype target : m_scene.linkTargetsOf(index)) {
            if (const Vec3 end = placeOf(target); end.isFinite() && end != place) {
                addLine(place, end, linkColor);
                addArrowHead(place, place.towards(end, 0.7), linkColor);
            }
        }
    }

    /// As on the map, a leg to or from a control point is only a guide, and the first one brings the curve.
    void addLeg(Leg leg, Rgba color)
    {
        constexpr int curvePieces = 16;
        const Waypoint& from = m_scene.at(leg.from).waypoint;
        const Waypoint& to = m_scene.at(leg.to).waypoint;
        const Vec3 lift{0, 0.03 * m_scenery.stride(), 0};
        const bool isGuide = from.bezier != 0 || to.bezier != 0;
        addLine(from.position + lift, to.position + lift,
                {color[0], color[1], color[2], isGuide || !to.isOn ? quint8{80} : quint8{255}});
        const Waypoints points = m_scene.waypoints();
        const Stretch stretch = from.bezier == 0 ? stretchOf(points, leg.from, leg.to) : Stretch();
        if (stretch.isEmpty())
            return;
        const auto along = [&](double share) { return placeOn(points, stretch, share) + lift; };
        for (int i = 0; isGuide && i < curvePieces; ++i)
            addLine(along(static_cast<double>(i) / curvePieces), along((i + 1.0) / curvePieces), color);
        addArrowHead(along(0.57), along(0.62), color);
    }

    void addTrail(const QList<Vec3>& places, Rgba color)
    {
        const Vec3 lift{0, 0.03 * m_scenery.stride(), 0};
        for (qsizetype i = 1; i < places.size(); ++i) {
            const Vec3 from = places[i - 1] + lift;
            const Vec3 to = places[i] + lift;
            addLine(from, to, color);
            addArrowHead(from.towards(to, 0.57), from.towards(to, 0.62), color);
        }
    }

    const Scene& m_scene;
    const Scenery& m_scenery;
    const Camera& m_camera;
    ViewCone m_cone;
    Vec3 m_right;
    Vec3 m_up;
    Vec3 m_pixel;
    QPalette m_palette = levelPalette();
    Rgba m_accent = toRgba(accentColor(m_palette));
    Overlay m_overlay;
};

} // namespace

QPalette levelPalette()
{
    static const QPalette dark{QColor(0x464B58U)};
    return dark;
}

Overlay overlayOf(const Scene& scene, const Scenery& scenery, const Camera& camera,
                  const QList<qsizetype>& selection)
{
    return OverlayBuilder(scene, scenery, camera).build(selection);
}

} // namespace hexform::ui
