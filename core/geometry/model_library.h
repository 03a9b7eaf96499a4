#pragma once

#include "core/geometry/model_reference.h"
#include "core/geometry/model_tables.h"

namespace hexform {

/// Whether an asset holds triangles itself, or is made only to be a model: not an object that has one.
bool isModelAsset(const Asset& asset);

/// Whether an asset is, or is part of, the world of a level.
bool isWorldAsset(const Asset& asset);

/// Whether an asset is a model, or names one.
bool hasModel(const Record& record);

/// The models that one file sees, each read once, with their textures and as the game's tables draw them.
/// Use it on one thread at a time; the models themselves can go anywhere.
class ModelLibrary {
public:
    ModelLibrary() = default;
    ModelLibrary(const Snapshot& snapshot, DocumentId from);

    /// A model, or what the roles of any other asset lead to. The error says why there is nothing to see.
    Result<ModelPtr> model(AssetRef asset);
    Result<ModelPtr> model(const ModelReference& reference);

    /// Only the atomic that the game counts as the first, which is all that it draws of a pickup or a sky.
    ModelPtr firstAtomicOf(const ModelPtr& model);

    struct World {
        QList<ModelPtr> models;
        QStringList problems; ///< Each names an asset that is not shown.
    };
    World readWorld(Progress* progress = nullptr);

    const ModelTables& tables() const { return m_tables; }

    /// Whether anything that it has given may look different now that this asset has changed.
    bool isOutdatedBy(const Snapshot& now, AssetRef changed) const;

private:
    Result<Model> read(AssetRef asset);
    Result<Model> readByType(AssetRef asset);
    Result<Model> readRenderWare(AssetRef asset);
    Result<Model> readThroughRoles(AssetRef asset);
    Result<ModelPtr> follow(DocumentId from, const ModelReference& reference);

    ModelSources m_sources;
    DocumentId m_from = DocumentId::None;
    ModelTables m_tables;
    QHash<AssetRef, Result<ModelPtr>> m_models;
    QHash<ModelReference, Result<ModelPtr>> m_referenced;
    QHash<const Model*, ModelPtr> m_firstAtomics;
    int m_depth = 0; ///< How many assets are being read, each for the one before.
};

} // namespace hexform
