#pragma once

#include "core/layout/library.h"
#include "core/record/cipher.h"
#include "core/record/visitor.h"

#include <QMutex>

#include <atomic>
#include <map>

namespace hexform {

/// Where the elements of an array start if they differ in size. Finding one takes a pass over all before it.
struct ElementPlaces {
    std::vector<qint64> starts; ///< Of each element, and then the end of the last.
    bool isComplete = true;
    std::optional<Damage> damage;

    Bytes buffer;
    /// All that the elements depend on besides the buffer.
    std::vector<qint64> surroundings;
    /// The other elements are as in a version that had no damage.
    Range unchecked = Visitor::allElements;
    mutable std::atomic<bool> isSound = false;
};

/// The places that were last found in the long arrays of a file's assets, so that the next record of an
/// asset, or of its next version, measures only what has changed. Any thread may use it.
class PlacesMemory {
public:
    /// Null if there are none. They may be of other bytes, which the caller has to compare.
    std::shared_ptr<const ElementPlaces> recall(quint32 assetId, const Member& array) const;

    /// Forgets what was found with other layouts.
    void remember(const LayoutsPtr& layouts, quint32 assetId, const Member& array,
                  std::shared_ptr<const ElementPlaces> places);

private:
    mutable QMutex m_mutex;
    LayoutsPtr m_layouts; ///< Keeps the members alive.
    std::map<std::pair<quint32, const Member*>, std::shared_ptr<const ElementPlaces>> m_places;
};

/// What the walks of one record have found out.
class ElementIndex {
public:
    using Key = std::tuple<const Member*, PartKey, qint64>;

    std::map<Key, std::shared_ptr<const ElementPlaces>> known; ///< Of its long arrays, by where they start.
    std::shared_ptr<PlacesMemory> memory;                      ///< May be null until it has one.

    bool isChecked = false;
    std::optional<Damage> damage; ///< Of the whole record, once it is checked.

    std::optional<Cipher> cipher; ///< Once a walk has met one.
    Bytes deciphered;
};

} // namespace hexform
