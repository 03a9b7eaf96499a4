#include "core/patch/revert.h"

#include "core/analysis/references.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/modding/converting.h"
#include "core/modding/identity.h"
#include "core/patch/digests.h"
#include "core/patch/matching.h"
#include "core/patch/placing.h"
#include "core/patch/portable.h"
#include "core/record/encoding.h"

#include <algorithm>

namespace hexform {
namespace {

class Reverter {
public:
    Reverter(Transaction& transaction, DocumentId document, const Version& before,
             const Difference& difference)
        : m_transaction(transaction),
          m_before(before),
          m_difference(difference),
          m_asset{document, difference.after}
    {
    }

    Status run();

private:
    const Document& file() const { return *m_transaction.snapshot().document(m_asset.document); }
    Record oldRecord() const { return m_before.record(m_difference.before); }

    Status restoreLeaf(const Field& old, const QString& path);
    Result<quint32> counterpartOf(AssetKey oldTarget);
    Status restoreElement();
    Status restoreContent();
    Status restoreName();
    Status restorePlace();

    Transaction& m_transaction;
    const Version& m_before;
    const Difference& m_difference;
    AssetRef m_asset;
};

Status Reverter::run()
{
    const QString& path = m_difference.path;
    switch (m_difference.type) {
    case Difference::Type::Inserted:
        return path.isEmpty() ? m_transaction.removeAsset(m_asset) : m_transaction.remove(m_asset, path);
    case Difference::Type::Removed: return path.isEmpty() ? restorePlace() : restoreElement();
    case Difference::Type::Renamed: return restoreName();
    case Difference::Type::Moved: return restorePlace();
    case Difference::Type::Changed: break;
    }
    if (path.isEmpty())
        return restoreContent();
    if (m_difference.otherPath.isEmpty())
        return Error{Tr::tr("“%1” came with a change of type. Revert the field that chose it.").arg(path)};
    const Record old = oldRecord();
    const Result<Field> leaf = old.find(m_difference.otherPath);
    return leaf ? restoreLeaf(*leaf, path) : leaf.error();
}

/// The link to what an instance of the old file is in the new one.
Result<quint32> Reverter::counterpartOf(AssetKey oldTarget)
{
    const QList<Match> matches =
        matchAssets(m_before.snapshot, m_before.id, m_transaction.snapshot(), m_asset.document);
    Result<AssetRef> target =
        AssetRef{m_asset.document, std::ranges::find(matches, oldTarget, &Match::before)->after};
    const QString name = m_before.document().asset(oldTarget)->name;
    if (!*target)
        target = name.isEmpty() ? Error{Tr::tr("The asset no longer exists.")}
                                : m_transaction.placeholder(m_asset.document, name);
    return target ? Result<quint32>(instanceLink(file().asset(target->key)->id)) : target.error();
}

Status Reverter::restoreLeaf(const Field& old, const QString& path)
{
    const Record record = m_transaction.snapshot().record(m_asset);
    const Result<Field> leaf = record.find(path);
    if (!leaf)
        return leaf.error();
    const AssetKey target = Digests(m_before.snapshot, m_before.id, old.order).targetOf(old);
    Result<QByteArray> bytes = old.bytes().toByteArray();
    if (target != AssetKey::None) {
        const Result<quint32> link = counterpartOf(target);
        bytes = link ? Result<QByteArray>(storedNumber(*link, leaf->range.size, leaf->order)) : link.error();
    } else if (old.kind() < Kind::Text && m_before.document().format() != record.format()) {
        bytes = encodeValue(*leaf, exactText(old));
    }
    return bytes ? m_transaction.replace(m_asset, path, *bytes) : bytes.error();
}

Status Reverter::restoreElement()
{
    const Record old = oldRecord();
    const bool isOneFormat = old.format() == file().format();
    const Result<Element> element = copyElement(old, m_difference.path);
    Status status =
        element ? m_transaction.insert(m_asset, m_difference.otherPath, isOneFormat ? &*element : nullptr)
                : element.error();
    for (const Field& leaf : significantLeaves(old, m_difference.path)) {
        if (status && (!isOneFormat || leaf.kind() == Kind::InstanceLink))
            status =
                restoreLeaf(leaf, pathInside(m_difference.otherPath, pathFrom(m_difference.path, leaf.path)));
    }
    return status;
}

Status Reverter::restoreContent()
{
    const Record old = oldRecord();
    const AssetPtr now = file().asset(m_asset.key);
    Result<Asset> content = convertedAsset(old, file().format());
    if (!content)
        return content.error();
    if (content->id != now->id)
        content =
            file().traits().hashesNames
                ? withId(Record(std::make_shared<const Asset>(*content), file().format(), old.layouts()),
                         now->id)
                : asInstanceOf(file(), now->id, *content);
    content->name = now->name;
    Status status = m_transaction.replaceAsset(m_asset, *content);
    for (const Field& leaf : instanceLinksIn(old).isEmpty() ? QList<Field>() : significantLeaves(old, {})) {
        if (status && leaf.kind() == Kind::InstanceLink)
            status = restoreLeaf(leaf, leaf.path);
    }
    return status;
}

/// What points to it follows, as when it was renamed.
Status Reverter::restoreName()
{
    const AssetPtr old = m_before.document().asset(m_difference.before);
    const Record record = m_transaction.snapshot().record(m_asset);
    const bool hashesNames = file().traits().hashesNames;
    if (Status isFree =
            hashesNames ? Status() : checkNameIsFreeIn(file(), old->name, record.layout(), m_asset.key);
        !isFree)
        return isFree;
    const QList<Referrer> referrers = referrersOf(m_transaction.snapshot(), m_asset);
    Asset asset = hashesNames ? withId(record, old->id) : record.asset();
    asset.name = old->name;
    const Status renamed = m_transaction.replaceAsset(m_asset, std::move(asset));
    return renamed ? redirectReferences(m_transaction, referrers, m_asset) : renamed;
}

/// Puts an asset, which may be gone, behind the nearest of those that it followed.
Status Reverter::restorePlace()
{
    const Document& old = m_before.document();
    const qsizetype oldLayer = old.layerOf(m_difference.before);
    if (oldLayer < 0)
        return Error{Tr::tr("Import this asset from the old file instead.")};
    const Result<qsizetype> layer = layerAt(m_transaction, m_asset.document, layerPlaceOf(old, oldLayer));
    if (!layer)
        return layer.error();
    QList<AssetKey> keys = file().contents().layers[*layer].assets;
    keys.removeAll(m_asset.key);
    const QList<AssetKey>& oldKeys = old.contents().layers[oldLayer].assets;
    qsizetype position = 0;
    for (qsizetype i = oldKeys.indexOf(m_difference.before) - 1; i >= 0 && position == 0; --i)
        position = keys.indexOf(file().withId(old.asset(oldKeys[i])->id)) + 1;
    if (m_asset)
        return m_transaction.moveAsset(m_asset, *layer, position);
    const Result<Asset> content = convertedAsset(oldRecord(), file().format());
    return content ? statusOf(m_transaction.addAsset(m_asset.document, *content, *layer, position))
                   : content.error();
}

} // namespace

Status revertDifference(Transaction& transaction, DocumentId document, const Version& before,
                        const Difference& difference)
{
    return Reverter(transaction, document, before, difference).run();
}

} // namespace hexform
