#pragma once

#include "core/document/snapshot.h"
#include "core/geometry/model.h"

namespace hexform {

/// The assets that models are made from. It notes each one that it hands out, and each that it misses, so
/// that an edit can be told to matter or not.
class ModelSources {
public:
    explicit ModelSources(Snapshot snapshot = {}) : m_snapshot(std::move(snapshot)) {}

    const Snapshot& snapshot() const { return m_snapshot; }

    /// The asset must exist.
    Record record(AssetRef asset);

    /// As Snapshot's.
    AssetRef resolve(DocumentId from, quint32 stored);
    AssetRef resolveName(DocumentId from, const QString& name);

    /// Gives a material the texture that `asset` is. Without one it stays plain, and the model lists its
    /// name, again if it has that already.
    void giveTexture(Model& model, Material& material, AssetRef asset);

    /// Whether an asset was used or sought. `now` is what it has become, or null.
    bool includes(AssetRef asset, const Asset* now) const;

private:
    struct Texture {
        RasterPtr raster;
        bool reflects = false;
    };

    Snapshot m_snapshot;
    QSet<AssetRef> m_used;
    QSet<quint32> m_missedHashes;
    QHash<AssetRef, Texture> m_textures;
};

} // namespace hexform
