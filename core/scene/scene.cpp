#include "core/scene/scene.h"

#include "core/record/path.h"
#include "core/scene/trail.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace hexform {
namespace {

// What an update takes on in a frame or two.
constexpr qsizetype mostSpotsToRead = 2000;
constexpr int mostRearrangements = 16;

/// Whether one spot can stand in for the other without a change to the legs or the legend.
bool fillsSamePlace(const Spot& a, const Spot& b)
{
    return a.layout == b.layout && a.owner == b.owner && a.assetId == b.assetId
           && a.successorsPath == b.successorsPath && a.successorIds == b.successorIds;
}

} // namespace

Scene::Scene(const Snapshot& snapshot, DocumentId document, Progress* progress)
    : m_document(document), m_snapshot(snapshot)
{
    const QList<AssetKey> keys = snapshot.document(document)->keys();
    for (qsizetype i = 0; i < keys.size() && proceed(progress, i, keys.size()); ++i)
        std::ranges::move(read(snapshot, keys[i]), std::back_inserter(m_spots));
    m_extents = std::vector<Extent>(m_spots.begin(), m_spots.end());
    sortIntoTypes();
    link(*snapshot.document(document));
    traceTrails();
}

Scene::Update Scene::update(const Snapshot& snapshot, const QList<AssetKey>& changed)
{
    if (changed.size() > mostSpotsToRead)
        return Update::TooLarge;
    m_updatedSpots.clear();
    int rearrangements = 0;
    bool isTooLarge = false;
    for (const AssetKey key : changed) {
        if (updateElements(snapshot, key))
            continue;
        isTooLarge = spotsOf(key).size > mostSpotsToRead || rearrangements > mostRearrangements;
        if (isTooLarge)
            break;
        if (replace(spotsOf(key), read(snapshot, key)))
            ++rearrangements;
    }
    if (rearrangements > 0) {
        sortIntoTypes();
        link(*snapshot.document(m_document));
        m_trails.clear();
    }
    if (isTooLarge)
        return Update::TooLarge;
    m_snapshot = snapshot;
    traceTrails();
    return rearrangements > 0 ? Update::Rearranged : Update::InPlace;
}

std::vector<Spot> Scene::read(const Snapshot& snapshot, AssetKey key)
{
    const AssetRef asset{m_document, key};
    m_elements.remove(key);
    if (!snapshot.asset(asset))
        return {};
    std::vector<Spot> spots = m_reader.read(snapshot.record(asset), asset);
    for (Spot& spot : spots) {
        if (!spot.owner.path.isEmpty())
            m_elements[key].insert(spot.owner.path, &spot - spots.data());
        if (spot.name.isEmpty())
            spot.name = snapshot.displayName(asset);
    }
    return spots;
}

/// Nothing if bytes differ that belong to none of these spots, since anything may have moved then.
std::optional<QList<qsizetype>> Scene::changedElements(const Record& now, Range spots) const
{
    const PartKey part = at(spots.offset).part;
    const Record before = m_snapshot.record(at(spots.offset).owner.asset);
    const Bytes oldBytes = before.bytes(part);
    const Bytes newBytes = now.bytes(part);
    if (oldBytes.size() != newBytes.size()
        || (part != PartKey::Own && before.bytes(PartKey::Own) != now.bytes(PartKey::Own)))
        return std::nullopt;
    const Range differing = differingRange(oldBytes, newBytes);
    const auto differs = [&](Range range) {
        return range.intersects(differing) && oldBytes.sliced(range) != newBytes.sliced(range);
    };

    QList<qsizetype> changed;
    qint64 compared = 0;
    for (qsizetype index = spots.offset; index < spots.end(); ++index) {
        const Extent& extent = m_extents[static_cast<size_t>(index)];
        if (extent.part != part || extent.bytes.offset < compared || !extent.bytes.fitsIn(oldBytes.size())
            || differs(Range::between(compared, extent.bytes.offset)))
            return std::nullopt;
        if (differs(extent.bytes))
            changed.append(index);
        compared = extent.bytes.end();
    }
    if (differs(Range::between(compared, oldBytes.size())))
        return std::nullopt;
    return changed;
}

/// False if the asset is no collection, or has to be read as a whole.
bool Scene::updateElements(const Snapshot& snapshot, AssetKey key)
{
    const AssetRef asset{m_document, key};
    const Range range = spotsOf(key);
    if (range.size < 2 || !snapshot.asset(asset))
        return false;
    const Record record = snapshot.record(asset);
    const std::optional<QList<qsizetype>> changed = changedElements(record, range);
    if (!changed || changed->size() > mostSpotsToRead)
        return false;
    return std::ranges::all_of(*changed, [&](qsizetype index) {
        const Spot& old = at(index);
        std::vector<Spot> spots = m_reader.read(record, asset, &old);
        return spots.size() == 1 && spots.front().bytes == old.bytes && fillsSamePlace(old, spots.front())
               && !replace({index, 1}, std::move(spots));
    });
}

/// True if that rearranges the scene.
bool Scene::replace(Range range, std::vector<Spot> spots)
{
    auto old = m_spots.begin() + range.offset;
    if (!std::equal(old, old + range.size, spots.begin(), spots.end(), fillsSamePlace)) {
        const auto extents = m_extents.begin() + range.offset;
        const std::vector<Extent> fresh(spots.begin(), spots.end());
        m_extents.insert(m_extents.erase(extents, extents + range.size), fresh.begin(), fresh.end());
        m_spots.insert(m_spots.erase(old, old + range.size), std::move_iterator(spots.begin()),
                       std::move_iterator(spots.end()));
        return true;
    }
    for (Spot& spot : spots) {
        spot.waypoint.successors = old->waypoint.successors;
        m_updatedSpots.append(old - m_spots.begin());
        m_extents[static_cast<size_t>(m_updatedSpots.last())] = Extent(spot);
        *old++ = std::move(spot);
    }
    return false;
}

Range Scene::spotsOf(AssetKey asset) const
{
    const auto found =
        std::ranges::equal_range(m_spots, asset, {}, [](const Spot& spot) { return spot.owner.asset.key; });
    return {found.begin() - m_spots.begin(), std::ssize(found)};
}

qsizetype Scene::spotOwnedBy(const FieldRef& owner) const
{
    const Range range = owner.asset.document == m_document ? spotsOf(owner.asset.key) : Range();
    if (range.isEmpty())
        return -1;
    // An element comes before what holds it.
    if (owner.path.isEmpty())
        return at(range.end() - 1).owner.path.isEmpty() ? range.end() - 1 : -1;
    const qsizetype position = m_elements.value(owner.asset.key).value(owner.path, -1);
    return position < 0 ? -1 : range.offset + position;
}

qsizetype Scene::spotOf(const FieldRef& field) const
{
    for (QString path = field.path;; path = parentPath(path)) {
        if (const qsizetype spot = spotOwnedBy({field.asset, path}); spot >= 0 || path.isEmpty())
            return spot;
    }
}

QList<qsizetype> Scene::spotsOwnedBy(const QList<FieldRef>& owners) const
{
    QList<qsizetype> found;
    for (const FieldRef& owner : owners)
        found.append(spotOwnedBy(owner));
    return found;
}

QList<qsizetype> Scene::linkTargetsOf(qsizetype spot) const
{
    QList<qsizetype> targets;
    for (const quint32 id : at(spot).linkTargets) {
        if (const qsizetype target = spotOf({m_snapshot.resolve(m_document, id)});
            target >= 0 && !targets.contains(target))
            targets.append(target);
    }
    return targets;
}

Waypoints Scene::waypoints() const
{
    return [this](qsizetype index) -> const Waypoint& { return at(index).waypoint; };
}

QSet<qsizetype> Scene::routesOf(const QList<qsizetype>& spots) const
{
    QSet<qsizetype> routes;
    for (const qsizetype index : spots) {
        if (at(index).isWaypoint())
            routes.insert(routeOf(index));
    }
    return routes;
}

void Scene::setFilter(SceneFilter filter)
{
    m_filter = std::move(filter);
    m_isTypeShown.clear();
    for (const SpotType& type : std::as_const(m_types))
        m_isTypeShown.append(!m_filter.hiddenTypes.contains(type.id));
}

bool Scene::isShown(const Ring& ring) const
{
    return ring.center.isFinite() && (ring.use != Ring::Use::Zone || m_filter.showsZones)
           && (ring.use != Ring::Use::Arena || m_filter.showsArenas);
}

QList<qsizetype> Scene::shownSpots() const
{
    QList<qsizetype> shown;
    shown.reserve(size());
    for (qsizetype index = 0; index < size(); ++index) {
        if (isShown(index))
            shown.append(index);
    }
    return shown;
}

void Scene::sortIntoTypes()
{
    QHash<const Layout*, SpotType> byLayout;
    for (const Spot& spot : m_spots) {
        const Layout& layout = *spot.layout;
        SpotType& type = byLayout[&layout];
        if (type.count++ == 0)
            type = {layout.type, layout.label.isEmpty() ? layout.type : layout.label, 1, spot.isWaypoint()};
    }
    QList<const Layout*> order = byLayout.keys();
    std::ranges::sort(order, {}, [&byLayout](const Layout* layout) {
        const SpotType& type = byLayout[layout];
        return std::tuple(!type.isRoute, -type.count, type.id);
    });

    m_types.clear();
    QList<bool> typeHasStops;
    for (const Layout* layout : std::as_const(order)) {
        m_types.append(byLayout[layout]);
        typeHasStops.append(hasStops(*layout));
    }
    m_typeOfSpot.clear();
    m_trailHolders.clear();
    for (const Spot& spot : m_spots) {
        m_typeOfSpot.append(order.indexOf(spot.layout));
        if (typeHasStops[m_typeOfSpot.last()] && !m_trailHolders.endsWith(spot.owner.asset.key))
            m_trailHolders.append(spot.owner.asset.key);
    }
    setFilter(m_filter);
}

void Scene::link(const Document& document)
{
    m_legs.clear();
    for (qsizetype from = 0; from < size(); ++from) {
        Spot& spot = m_spots[static_cast<size_t>(from)];
        spot.waypoint.successors.clear();
        for (const quint32 id : std::as_const(spot.successorIds)) {
            const qsizetype to = spotOf({{m_document, document.withId(id)}});
            const bool exists = to >= 0 && at(to).isWaypoint();
            spot.waypoint.successors.append(exists ? to : Waypoint::none);
            if (exists)
                m_legs.append({from, to});
        }
    }
    numberRoutes();
}

/// Any edit may have moved or renumbered a flag.
void Scene::traceTrails()
{
    m_trails.clear();
    QList<AssetRef> holders;
    for (const AssetKey key : std::as_const(m_trailHolders))
        holders.append({m_document, key});
    for (const Trail& trail : trailsOf(m_snapshot, holders)) {
        if (const qsizetype spot = spotOf(trail.owner); spot >= 0)
            m_trails.insert(spot, trail.places);
    }
}

/// A union-find, in which each spot points to another of its route until the one that points to itself.
void Scene::numberRoutes()
{
    m_routeOfSpot.resize(size());
    std::iota(m_routeOfSpot.begin(), m_routeOfSpot.end(), 0);
    const auto rootOf = [this](qsizetype index) {
        while (m_routeOfSpot[index] != index)
            index = m_routeOfSpot[index] = m_routeOfSpot[m_routeOfSpot[index]];
        return index;
    };
    for (const Leg leg : std::as_const(m_legs))
        m_routeOfSpot[rootOf(leg.to)] = rootOf(leg.from);
    for (qsizetype index = 0; index < size(); ++index)
        m_routeOfSpot[index] = rootOf(index);
}

} // namespace hexform
