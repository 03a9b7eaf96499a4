#include "core/geometry/sources.h"

#include "core/texture/texture.h"

namespace hexform {

Record ModelSources::record(AssetRef asset)
{
    m_used.insert(asset);
    return m_snapshot.record(asset);
}

AssetRef ModelSources::resolve(DocumentId from, quint32 stored)
{
    const AssetRef asset = m_snapshot.resolve(from, stored);
    if (asset)
        m_used.insert(asset);
    else
        m_missedHashes.insert(stored);
    return asset;
}

AssetRef ModelSources::resolveName(DocumentId from, const QString& name)
{
    const AssetRef asset = m_snapshot.resolveName(from, name);
    if (asset)
        m_used.insert(asset);
    else
        m_missedHashes.insert(nameHash(name));
    return asset;
}

void ModelSources::giveTexture(Model& model, Material& material, AssetRef asset)
{
    if (asset && !m_textures.contains(asset)) {
        const Record texture = record(asset);
        const Result<Raster> raster = readTexture(texture);
        m_textures.insert(asset, raster ? Texture{std::make_shared<Raster>(*raster), alphaIsShine(texture)}
                                        : Texture());
    }
    const Texture texture = m_textures.value(asset);
    material.texture = texture.raster;
    material.obeysTextureAlpha = material.obeysTextureAlpha && !texture.reflects;
    if (!texture.raster && !material.textureName.isEmpty())
        model.missingTextures.append(material.textureName);
}

bool ModelSources::includes(AssetRef asset, const Asset* now) const
{
    return m_used.contains(asset)
           || (now && (m_missedHashes.contains(now->id) || m_missedHashes.contains(nameHash(now->name))));
}

} // namespace hexform
