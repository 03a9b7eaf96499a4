#include "core/scene/picking.h"

#include <algorithm>

namespace hexform {
namespace {

// In pixels.
constexpr double spotReach = 7;
constexpr double lineReach = 5;

/// The point of a line that lies beside a pixel.
struct Foot {
    double share = 0;
    double distance = 0;
};

/// Nothing beyond the line's ends.
std::optional<Foot> footOn(const Viewport& viewport, Vec3 from, Vec3 to, QPointF pixel)
{
    const QPointF start = viewport.toPixel(from);
    const QPointF run = viewport.toPixel(to) - start;
    const double share = QPointF::dotProduct(pixel - start, run) / QPointF::dotProduct(run, run);
    if (!(share > 0 && share < 1))
        return std::nullopt;
    return Foot{share, QLineF(pixel, start + run * share).length()};
}

} // namespace

QList<qsizetype> spotsAt(const Scene& scene, const Viewport& viewport, QPointF pixel)
{
    const QPointF reach(spotReach, spotReach);
    QList<qsizetype> found = spotsIn(scene, viewport, {pixel - reach, pixel + reach});
    std::ranges::stable_sort(found, {}, [&](qsizetype index) {
        return QLineF(pixel, viewport.toPixel(scene.placeOf(index))).length();
    });
    return found;
}

QList<qsizetype> spotsIn(const Scene& scene, const Viewport& viewport, const QRectF& pixels)
{
    QList<qsizetype> found = scene.shownSpots();
    found.removeIf([&](qsizetype index) { return !pixels.contains(viewport.toPixel(scene.placeOf(index))); });
    return found;
}

std::optional<LegHit> legAt(const Scene& scene, const Viewport& viewport, QPointF pixel)
{
    std::optional<LegHit> hit;
    double nearest = lineReach;
    for (const Leg leg : scene.legs()) {
        if (!scene.isShown(leg))
            continue;
        const std::optional<Foot> foot =
            footOn(viewport, scene.placeOf(leg.from), scene.placeOf(leg.to), pixel);
        if (foot && foot->distance < nearest) {
            nearest = foot->distance;
            hit = {leg, foot->share};
        }
    }
    return hit;
}

qsizetype trailAt(const Scene& scene, const Viewport& viewport, QPointF pixel)
{
    qsizetype hit = -1;
    double nearest = lineReach;
    for (auto trail = scene.trails().cbegin(); trail != scene.trails().cend(); ++trail) {
        for (qsizetype i = 1; i < trail->size() && scene.isShown(trail.key()); ++i) {
            const std::optional<Foot> foot = footOn(viewport, trail->at(i - 1), trail->at(i), pixel);
            if (foot && foot->distance < nearest) {
                nearest = foot->distance;
                hit = trail.key();
            }
        }
    }
    return hit;
}

bool looksRound(const Ring& ring, const Viewport& viewport)
{
    return viewport.side == ViewSide::Top || !ring.halfHeight;
}

double radiusThrough(const Ring& ring, const Viewport& viewport, QPointF pixel)
{
    const QLineF spoke(viewport.toPixel(ring.center), pixel);
    return (looksRound(ring, viewport) ? spoke.length() : std::abs(spoke.dx())) / viewport.scale;
}

std::optional<RingHit> ringAt(const Scene& scene, const Viewport& viewport, QPointF pixel,
                              const QList<qsizetype>& spots)
{
    std::optional<RingHit> hit;
    double nearest = lineReach;
    for (const qsizetype index : spots) {
        for (const Ring& ring : scene.at(index).rings) {
            const double rise = std::abs(pixel.y() - viewport.toPixel(ring.center).y());
            const bool isLevel =
                looksRound(ring, viewport) || rise < ring.halfHeight.value_or(0) * viewport.scale + lineReach;
            const double distance =
                std::abs(radiusThrough(ring, viewport, pixel) - ring.radius) * viewport.scale;
            if (scene.isShown(index) && scene.isShown(ring) && isLevel && distance < nearest) {
                nearest = distance;
                hit = {scene.at(index).owner.asset, ring};
            }
        }
    }
    return hit;
}

QList<Vec3> extentOf(const Scene& scene, const QList<qsizetype>& spots)
{
    QList<Vec3> places;
    for (const qsizetype index : spots) {
        const Spot& spot = scene.at(index);
        // Where a patrol path's own marker stands means nothing to the game.
        places << scene.trails().value(index, {spot.position.place}) << spot.box;
        for (const Ring& ring : spot.rings) {
            const Vec3 reach{ring.radius, ring.halfHeight ? 0 : ring.radius, ring.radius};
            if (scene.isShown(ring))
                places << ring.center - reach << ring.center + reach;
        }
    }
    return places;
}

QList<Vec3> surroundingsOf(const Scene& scene, const QList<qsizetype>& spots)
{
    constexpr qsizetype neighbourCount = 16;
    QList<Vec3> places = extentOf(scene, spots);
    if (spots.isEmpty() || (spots.size() == 1 && scene.trails().value(spots.first()).size() > 1))
        return places;

    const QSet<qsizetype> routes = scene.routesOf(spots);
    const Vec3 middle = places.first();
    qsizetype onRoutes = 0;
    std::vector<double> squaredDistances;
    squaredDistances.reserve(static_cast<size_t>(scene.size()));
    for (qsizetype index = 0; index < scene.size(); ++index) {
        if (!scene.isShown(index))
            continue;
        const Vec3 place = scene.placeOf(index);
        if (routes.contains(scene.routeOf(index))) {
            places.append(place);
            ++onRoutes;
        } else {
            squaredDistances.push_back(dot(place - middle, place - middle));
        }
    }
    if (spots.size() != 1 || onRoutes > 2 || squaredDistances.empty() || !middle.isFinite())
        return places;

    const auto farthest =
        squaredDistances.begin() + std::min<qsizetype>(neighbourCount, std::ssize(squaredDistances) / 2);
    std::ranges::partial_sort(squaredDistances, farthest + 1);
    const Vec3 reach = Vec3{1, 1, 1} * std::sqrt(*farthest);
    return places << middle - reach << middle + reach;
}

} // namespace hexform
