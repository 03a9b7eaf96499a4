#pragma once

#include "core/document/transaction.h"

#include <QVarLengthArray>

// What assets say about each other. analysis/reference_index.h answers the same questions without a pass
// over all files.

namespace hexform {

/// One place in a record that points to an asset. Null IDs, special values, empty names and filler are
/// none.
struct Reference {
    const Member* member = nullptr; ///< The leaf's; it lives as long as the layouts.
    /// The HIP ID or Oni link; for a name, its hash.
    quint32 stored = 0;
    /// For a reference by name: the asset's full name, with the layout's prefix and suffix.
    QString name;
    /// For a tag such as {i:name}: where the name is in the leaf's text.
    Range tag;

    bool isByName() const { return !name.isEmpty(); }
};

/// Calls `found` for each reference, in the layout's order. `leaf.path()` spells out its path. Gives the
/// first damage in the record.
std::optional<Damage> forEachReference(const Record& record,
                                       const std::function<void(const Reference&, const Step& leaf)>& found);

/// The values by which a reference may find its target: the stored one, and for a model also the IDs of
/// its name with an extension, which the later games add themselves.
QVarLengthArray<quint32, 3> keysOf(const Reference& reference);

/// The asset that a reference in the file `from` leads to, if an open file has it. A link to an Oni
/// placeholder that no open file defines leads to that placeholder.
AssetRef targetOf(const Snapshot& snapshot, DocumentId from, const Reference& reference);

/// Whether a field takes this asset, by the types that its layout lists.
bool accepts(const Snapshot& snapshot, const Member& field, AssetRef target);

/// A reference, and the field that holds it.
struct Referrer {
    FieldRef field;
    Reference reference;
    bool omitsExtension = false; ///< It names a model without the extension.
};

/// The references that one asset holds.
QList<Referrer> referencesIn(const Snapshot& snapshot, AssetRef asset);

/// The references in `candidates` that lead to `target`, or for a placeholder to what it stands for.
QList<Referrer> referrersAmong(const Snapshot& snapshot, const QList<AssetRef>& candidates, AssetRef target);

/// The references to `target` in all open files, its own included. This reads every asset.
QList<Referrer> referrersOf(const Snapshot& snapshot, AssetRef target);

/// Points these references at `to`, by its present ID and name, adding Oni placeholders where needed. To
/// rename an asset, find its referrers, rename it, and redirect them to it. Fails, naming the field, if one
/// of them cannot hold the new name.
Status redirectReferences(Transaction& transaction, const QList<Referrer>& referrers, AssetRef to);

/// Leaves out the referrers that are a table's row about the asset, and so do not use it.
QList<Referrer> usesAmong(QList<Referrer> referrers);

/// Redirects what uses an asset. Gives how many were changed.
Result<qsizetype> replaceReferences(Transaction& transaction, const QList<Referrer>& referrers, AssetRef to);

} // namespace hexform
