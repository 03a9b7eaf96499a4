#include "core/scene/sight.h"

#include "core/bytes/text.h"
#include "core/record/path.h"
#include "core/scene/picking.h"

#include <algorithm>

namespace hexform {
namespace {

enum class Seeking : quint8 { Seen, SeenOrInvisible, Solid };

/// How far along the ray an instance is met, or else `withinDistance`.
double distanceTo(const Instance& instance, const Ray& ray, double withinDistance, Seeking seeking)
{
    for (const Piece& piece : instance.model->pieces) {
        const bool counts =
            seeking == Seeking::Solid ? piece.collides : piece.isDrawn || seeking == Seeking::SeenOrInvisible;
        const Transform placing = instance.transform * piece.transform;
        const std::optional<Transform> back = counts ? placing.inverted() : std::nullopt;
        if (!back)
            continue;
        const auto stops = [&](qsizetype material, Vec3 ownNormal) {
            const Vec3 normal = normalized(placing.ofNormal(ownNormal));
            const bool isFront = dot(normal, ray.direction) < 0;
            return seeking == Seeking::Solid ? isFront && facesUp(normal)
                                             : isFront || piece.materials[material].isTwoSided;
        };
        const Ray own{back->ofPlace(ray.origin), back->ofDirection(ray.direction)};
        withinDistance = piece.mesh->cast(own, withinDistance, stops).value_or(withinDistance);
    }
    return withinDistance;
}

std::optional<SeenPlace> firstSeenAlong(const Scene& scene, const Scenery& scenery, const Ray& ray)
{
    const Seeking seeking = scene.filter().showsInvisible ? Seeking::SeenOrInvisible : Seeking::Seen;
    std::optional<SeenPlace> first;
    double nearest = infinity;
    for (const Instance& instance : scenery.instances()) {
        if (instance.sky || !isDrawn(scene, instance))
            continue;
        double distance = nearest;
        if (instance.model)
            distance = distanceTo(instance, ray, nearest, seeking);
        else if (const Box box = scenery.boundsOf(instance); box.isCrossedBy(ray, nearest))
            distance = std::max(0.0, (box.center() - ray.origin).length() - box.radius());
        if (distance < nearest) {
            nearest = distance;
            first = {ray.at(distance), instance.spot};
        }
    }
    return first;
}

/// The marker that is nearest to a pixel, of those within reach and no farther off than `farthest`.
std::optional<SeenPlace> markerAt(const Scene& scene, const Scenery& scenery, const Camera& camera,
                                  QPointF pixel, double farthest)
{
    std::optional<SeenPlace> found;
    double reach = 8;
    for (qsizetype spot = 0; spot < scene.size(); ++spot) {
        const Vec3 place = scene.placeOf(spot);
        const std::optional<QPointF> own = camera.toPixel(place);
        const double distance = own ? QLineF(*own, pixel).length() : infinity;
        if (distance < reach && (place - camera.eye).length() <= farthest && isMarked(scene, scenery, spot)) {
            reach = distance;
            found = {place, spot};
        }
    }
    return found;
}

} // namespace

bool isDrawn(const Scene& scene, const Instance& instance)
{
    return instance.spot < 0
           || (scene.isShown(instance.spot) && (instance.isVisible || scene.filter().showsInvisible));
}

bool isMarked(const Scene& scene, const Scenery& scenery, qsizetype spot)
{
    const Instance* instance = scenery.instanceOf(spot);
    return scene.isShown(spot) && (!instance || instance->sky || !isDrawn(scene, *instance));
}

std::optional<SeenPlace> sightingAt(const Scene& scene, const Scenery& scenery, const Camera& camera,
                                    QPointF pixel)
{
    const std::optional<SeenPlace> solid = firstSeenAlong(scene, scenery, camera.rayThrough(pixel));
    // A marker shows through the world, but gives way to an object in front of it.
    const double farthest =
        solid && solid->spot >= 0 ? (solid->place - camera.eye).length() + scenery.stride() : infinity;
    const std::optional<SeenPlace> marker = markerAt(scene, scenery, camera, pixel, farthest);
    return marker ? marker : solid;
}

std::optional<Vec3> groundAlong(const Scenery& scenery, const Ray& ray, const QSet<qsizetype>& except)
{
    double nearest = infinity;
    for (const Instance& instance : scenery.instances()) {
        if (instance.isGround && !except.contains(instance.spot))
            nearest = distanceTo(instance, ray, nearest, Seeking::Solid);
    }
    return nearest < infinity ? std::optional(ray.at(nearest)) : std::nullopt;
}

std::optional<Vec3> groundAt(const Scenery& scenery, Vec3 place, const QSet<qsizetype>& except)
{
    // Starting a little higher finds the ground that it already stands on, or has only just sunk into.
    for (int halves = 1; place.isFinite() && halves < 2000; halves *= 2) {
        const double lift = scenery.stride() * halves / 2;
        if (const std::optional<Vec3> ground =
                groundAlong(scenery, {place + Vec3{0, lift, 0}, {0, -1, 0}}, except))
            return ground;
    }
    return std::nullopt;
}

Box boundsOf(const Scene& scene, const Scenery& scenery, const QList<qsizetype>& spots)
{
    Box box;
    for (const Vec3 place : extentOf(scene, spots))
        box.include(place);
    for (const qsizetype spot : spots) {
        if (const Instance* instance = scenery.instanceOf(spot); instance && !instance->sky)
            box.include(scenery.boundsOf(*instance));
    }
    return box;
}

Box boundsOfLevel(const Scene& scene, const Scenery& scenery)
{
    QList<Vec3> places;
    for (const qsizetype spot : scene.shownSpots())
        places.append(scene.placeOf(spot));
    Box box = boundsOfBulk(places);
    for (const Instance& instance : scenery.instances()) {
        if (instance.spot < 0 && places.size() < 2)
            box.include(scenery.boundsOf(instance));
    }
    return box;
}

qsizetype playerStartOf(const Snapshot& snapshot, const Scene& scene)
{
    const auto isPlayer = [&snapshot](const Spot& spot) {
        if (spot.layout->type != "OBJC.CHAR"_L1 || !snapshot.asset(spot.owner.asset))
            return spot.layout->type == "PLYR"_L1;
        const Record record = snapshot.record(spot.owner.asset);
        return (record.integer(memberPath(spot.owner.path, u"characterFlags"_s)).value_or(0) & 1) != 0;
    };
    for (qsizetype spot = 0; spot < scene.size(); ++spot) {
        if (isPlayer(scene.at(spot)) && scene.placeOf(spot).isFinite())
            return spot;
    }
    return -1;
}

} // namespace hexform
