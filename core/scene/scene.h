#pragma once

#include "core/bytes/progress.h"
#include "core/scene/spot.h"

#include <QSet>

#include <vector>

namespace hexform {

/// An arrow from one point of a route to one of its successors, by their indexes in a scene.
struct Leg {
    qsizetype from = 0;
    qsizetype to = 0;

    friend bool operator==(Leg, Leg) = default;
};

/// A line of the legend.
struct SpotType {
    QString id; ///< The layout's type.
    QString label;
    qsizetype count = 0;
    bool isRoute = false;

    friend bool operator==(const SpotType&, const SpotType&) = default;
};

/// What the user has chosen not to see.
struct SceneFilter {
    QSet<QString> hiddenTypes;
    bool showsZones = true;
    bool showsArenas = true;
    bool showsInvisible =
        false; ///< The world's invisible walls, and the models of objects that start hidden.
};

/// All that has a position in one file.
class Scene {
public:
    Scene() = default;
    /// May run on any thread. It is incomplete if `progress` is cancelled.
    Scene(const Snapshot& snapshot, DocumentId document, Progress* progress = nullptr);

    enum class Update : quint8 {
        InPlace,    ///< Every index still means the same spot.
        Rearranged, ///< Spots or legs came or went.
        TooLarge,   ///< It would keep the user waiting. The scene is usable, but out of date: make a new one.
    };

    /// Reads these assets again, and of a collection only the elements whose bytes differ.
    Update update(const Snapshot& snapshot, const QList<AssetKey>& changed);

    /// The spots that the last update has read again, if it was InPlace.
    const QList<qsizetype>& updatedSpots() const { return m_updatedSpots; }

    DocumentId document() const { return m_document; }
    qsizetype size() const { return std::ssize(m_spots); }
    const Spot& at(qsizetype index) const { return m_spots[static_cast<size_t>(index)]; }
    Vec3 placeOf(qsizetype spot) const { return m_extents[static_cast<size_t>(spot)].place; }
    double reachOf(qsizetype spot) const { return m_extents[static_cast<size_t>(spot)].reach; }
    /// The indexes of an asset's spots.
    Range spotsOf(AssetKey asset) const;
    /// The spot that a field belongs to, or -1.
    qsizetype spotOf(const FieldRef& field) const;
    /// For each of these, the spot that has it as its owner, or -1.
    QList<qsizetype> spotsOwnedBy(const QList<FieldRef>& owners) const;

    /// The spots that a spot sends events to.
    QList<qsizetype> linkTargetsOf(qsizetype spot) const;

    const QList<Leg>& legs() const { return m_legs; }
    /// By the indexes of the spots that have a waypoint. The scene must outlive the result.
    Waypoints waypoints() const;
    /// A number that spots share if legs join them, directly or not, in either direction.
    qsizetype routeOf(qsizetype spot) const { return m_routeOfSpot[spot]; }
    QSet<qsizetype> routesOf(const QList<qsizetype>& spots) const;

    /// The patrol paths, by the index of the spot that each belongs to.
    const QMap<qsizetype, QList<Vec3>>& trails() const { return m_trails; }

    /// The points of routes first, then the most numerous.
    const QList<SpotType>& types() const { return m_types; }
    /// An index into types().
    qsizetype typeOf(qsizetype spot) const { return m_typeOfSpot[spot]; }

    const SceneFilter& filter() const { return m_filter; }
    void setFilter(SceneFilter filter);
    /// Whether its position is finite and the filter lets it through.
    bool isShown(qsizetype spot) const { return m_isTypeShown[typeOf(spot)] && placeOf(spot).isFinite(); }
    bool isShown(Leg leg) const { return isShown(leg.from) && isShown(leg.to); }
    bool isShown(const Ring& ring) const;
    QList<qsizetype> shownSpots() const;

private:
    /// Where a spot is, in the level and in its asset. A Spot is too large for a pass over all in each frame.
    struct Extent {
        explicit Extent(const Spot& spot)
            : place(spot.position.place), reach(spot.reach), bytes(spot.bytes), part(spot.part)
        {
        }

        Vec3 place;
        double reach = 0;
        Range bytes;
        PartKey part = PartKey::Own;
    };

    qsizetype spotOwnedBy(const FieldRef& owner) const;
    std::vector<Spot> read(const Snapshot& snapshot, AssetKey key);
    std::optional<QList<qsizetype>> changedElements(const Record& now, Range spots) const;
    bool updateElements(const Snapshot& snapshot, AssetKey key);
    bool replace(Range range, std::vector<Spot> spots);
    void sortIntoTypes();
    void link(const Document& document);
    void numberRoutes();
    void traceTrails();

    DocumentId m_document = DocumentId::None;
    Snapshot m_snapshot; ///< What the spots were read from. It keeps alive the layouts that they point to.
    SpotReader m_reader;
    std::vector<Spot> m_spots; ///< By ascending asset key.
    std::vector<Extent> m_extents;
    /// For each asset that has spots in its elements, their positions among its spots, by path.
    QHash<AssetKey, QHash<QString, qsizetype>> m_elements;
    QList<qsizetype> m_updatedSpots;
    QList<Leg> m_legs;
    QList<qsizetype> m_routeOfSpot;
    QList<AssetKey> m_trailHolders;
    QMap<qsizetype, QList<Vec3>> m_trails;
    QList<SpotType> m_types;
    QList<qsizetype> m_typeOfSpot;
    SceneFilter m_filter;
    QList<bool> m_isTypeShown;
};

} // namespace hexform
