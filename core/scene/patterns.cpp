#include "core/scene/patterns.h"

#include "core/modding/copying.h"
#include "core/modding/steps.h"
#include "core/scene/spot_edits.h"

#include <algorithm>
#include <numbers>

namespace hexform {
namespace {

Result<QList<FieldRef>> copyTogether(Transaction& transaction, const QList<FieldRef>& owners)
{
    QList<FieldRef> copies;
    QList<AssetRef> assets;
    for (const FieldRef& owner : owners) {
        if (owner.path.isEmpty()) {
            assets.append(owner.asset);
            continue;
        }
        const Result<FieldRef> copy =
            appendCopy(transaction, owner.asset, transaction.snapshot().record(owner.asset), owner.path);
        if (!copy)
            return copy.error();
        copies.append(*copy);
    }
    const Result<QList<AssetRef>> copied = duplicateAssets(transaction, assets);
    if (!copied)
        return copied.error();
    for (const AssetRef asset : *copied)
        copies.append({asset, {}});
    return copies;
}

Status shiftCopies(Transaction& transaction, const QList<FieldRef>& copies, Vec3 pivot, Shift shift)
{
    if (shift.turn != 0) {
        QList<Spot> spots = spotsOf(transaction.snapshot(), copies);
        std::ranges::stable_partition(spots,
                                      [pivot](const Spot& spot) { return spot.position.place == pivot; });
        if (Status turned = turnSpots(transaction, spots, Axis::Y, shift.turn); !turned)
            return turned;
    }
    return moveSpots(transaction, spotsOf(transaction.snapshot(), copies), shift.movement);
}

} // namespace

QList<Shift> shiftsAlongLine(Vec3 start, Vec3 end, int copies)
{
    QList<Shift> shifts;
    for (int i = 1; i <= copies; ++i)
        shifts.append({(end - start) * (double{1} * i / copies)});
    return shifts;
}

QList<Shift> shiftsAroundCircle(Vec3 start, Vec3 center, int copies)
{
    const Vec3 arm = start - center;
    QList<Shift> shifts;
    for (int i = 1; i <= copies; ++i) {
        const double turn = 2 * std::numbers::pi * i / (copies + 1);
        shifts.append({arm.turned(Axis::Y, turn) - arm, turn});
    }
    return shifts;
}

QList<Shift> shiftsAlongCorners(Vec3 start, const QList<Vec3>& corners, int copies)
{
    if (corners.size() < 2)
        return {};
    QList<double> distances{0};
    for (qsizetype i = 1; i < corners.size(); ++i)
        distances.append(distances.last() + (corners[i] - corners[i - 1]).length());
    const int gaps = corners.first() == corners.last() ? copies : std::max(copies - 1, 1);
    QList<Shift> shifts;
    qsizetype leg = 1;
    for (int i = 0; i < copies; ++i) {
        const double distance = distances.last() * i / gaps;
        while (leg + 1 < corners.size() && distances[leg] < distance)
            ++leg;
        const double length = distances[leg] - distances[leg - 1];
        const double share = length > 0 ? (distance - distances[leg - 1]) / length : 0;
        shifts.append({corners[leg - 1].towards(corners[leg], share) - start});
    }
    return shifts;
}

QList<Vec3> cornersOfRoute(const Scene& scene, qsizetype spot)
{
    QHash<qsizetype, qsizetype> successors;
    for (const Leg leg : scene.legs()) {
        if (scene.at(leg.to).waypoint.isOn && scene.placeOf(leg.to).isFinite())
            successors.insert(leg.from, successors.value(leg.from, leg.to));
    }
    QList<Vec3> corners{scene.placeOf(spot)};
    while (successors.contains(spot)) {
        spot = successors.take(spot);
        corners.append(scene.placeOf(spot));
    }
    // A way there and back would get two copies in each place.
    if (corners.size() > 2 && corners.last() == corners[corners.size() - 3])
        corners.removeLast();
    return corners;
}

Result<QList<FieldRef>> repeatObjects(Transaction& transaction, const QList<FieldRef>& owners,
                                      const QList<Shift>& shifts)
{
    const QList<Spot> originals = spotsOf(transaction.snapshot(), owners);
    if (originals.isEmpty())
        return Error{Tr::tr("Nothing that is selected has a position.")};
    QList<FieldRef> all;
    const Status status = forEachStep(transaction.progress(), shifts, [&](Shift shift) -> Status {
        const Result<QList<FieldRef>> copies = copyTogether(transaction, owners);
        if (!copies)
            return copies.error();
        all += *copies;
        return shiftCopies(transaction, *copies, originals.first().position.place, shift);
    });
    return status ? Result<QList<FieldRef>>(all) : status.error();
}

Status alignSpots(Transaction& transaction, const QList<Spot>& spots, Axis axis)
{
    return forEachStep(transaction.progress(), spots, [&](const Spot& spot) {
        Vec3 movement;
        movement[axis] = spots.first().position.place[axis] - spot.position.place[axis];
        return movement.isFinite() ? moveSpots(transaction, {spot}, movement) : Status();
    });
}

Status spaceSpots(Transaction& transaction, QList<Spot> spots)
{
    spots.removeIf([](const Spot& spot) { return !spot.position.place.isFinite(); });
    if (spots.size() < 3)
        return {};
    const auto coordinate = [](Axis axis) {
        return [axis](const Spot& spot) { return spot.position.place[axis]; };
    };
    const Axis widest = std::ranges::max(allAxes, {}, [&](Axis axis) {
        const auto [low, high] = std::ranges::minmax_element(spots, {}, coordinate(axis));
        return high->position.place[axis] - low->position.place[axis];
    });
    std::ranges::stable_sort(spots, {}, coordinate(widest));
    const Vec3 start = spots.first().position.place;
    const Vec3 step = (spots.last().position.place - start) * (1 / static_cast<double>(spots.size() - 1));
    Vec3 place = start;
    return forEachStep(transaction.progress(), spots.mid(1, spots.size() - 2), [&](const Spot& spot) {
        place = place + step;
        return moveSpots(transaction, {spot}, place - spot.position.place);
    });
}

} // namespace hexform
