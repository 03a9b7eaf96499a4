#include "core/patch/placing.h"

#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/document/layers.h"
#include "core/patch/portable.h"

namespace hexform {

Result<qsizetype> layerAt(Transaction& transaction, DocumentId document, const LayerPlace& place)
{
    const qsizetype index = layerIndexOf(*transaction.snapshot().document(document), place);
    return index >= 0 ? index : addLayerInOrder(transaction, document, place.type);
}

Status putInItsPlace(Transaction& transaction, AssetRef asset, const AssetChange& change)
{
    const Result<qsizetype> layer = change.layer ? layerAt(transaction, asset.document, *change.layer) : -1;
    if (!layer || *layer < 0)
        return statusOf(layer);
    const Document& document = *transaction.snapshot().document(asset.document);
    const QList<AssetKey> keys = document.contents().layers[*layer].assets;
    const qsizetype position = keys.indexOf(asset.key);
    if (position < 0 && change.oldLayer
        && layerPlaceOf(document, document.layerOf(asset.key)) != change.oldLayer)
        return Error{Tr::tr("The patch moves this asset to another layer, but it has been moved already.")};
    if (!change.neighbours)
        return position >= 0 ? Status() : transaction.moveAsset(asset, *layer);

    const auto positionOf = [&](quint32 id, qsizetype ofNone) -> std::optional<qsizetype> {
        const qsizetype found = id == 0 ? ofNone : keys.indexOf(document.withId(id));
        return id == 0 || found >= 0 ? std::optional(found) : std::nullopt;
    };
    const std::optional<qsizetype> after = positionOf(change.neighbours->after, -1);
    const std::optional<qsizetype> before = positionOf(change.neighbours->before, keys.size());
    if ((!after && !before) || (after && before && *after >= *before))
        return Error{Tr::tr("The assets between which it belongs in its layer have been moved or removed.")};
    if (position > after.value_or(-1) && position < before.value_or(keys.size()))
        return {};
    const qsizetype wanted = after ? *after + 1 : before.value_or(0);
    return transaction.moveAsset(asset, *layer, position >= 0 && position < wanted ? wanted - 1 : wanted);
}

} // namespace hexform
