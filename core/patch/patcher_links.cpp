// The part of patcher.h that sees to what points to an asset: HIP IDs, and links to Oni instances.

#include "core/bytes/text.h"
#include "core/patch/patcher.h"
#include "core/patch/portable.h"
#include "core/patch/record_draft.h"

#include <QScopedValueRollback>

namespace hexform {

/// The patch's own fields have seen to the references that its author had. These are other mods'.
Status Patcher::redirectToNewIds()
{
    const QSet<quint32> oldIds(m_newIds.keyBegin(), m_newIds.keyEnd());
    for (const AssetKey key : oldIds.isEmpty() ? QList<AssetKey>() : now().keys()) {
        const Record record = m_transaction.snapshot().record(refTo(key));
        const QList<Field> references = referencesTo(record, oldIds);
        RecordDraft draft(record);
        for (const Field& leaf : references) {
            const quint32 id = m_newIds.value(static_cast<quint32>(storedInteger(leaf)));
            if (Status written = draft.write(leaf.path, storedNumber(id, leaf.range.size, leaf.order));
                !written)
                return written;
        }
        const Result<Asset> redirected = draft.asset();
        if (Status stored = redirected ? store(key, *redirected) : redirected.error(); !stored)
            return stored;
    }
    return {};
}

Result<quint32> Patcher::follow(AssetKey instance, const AssetChange& change)
{
    const AssetPtr old = m_file.asset(instance);
    if (change.action == AssetChange::Action::Change && old->type != change.type)
        return Error{Tr::tr("It no longer leads to an unnamed %1.").arg(change.type)};
    const qint64 owners = original.ownersOf(instance);
    const QScopedValueRollback isInCopy(m_isInCopy, m_isInCopy || owners != change.owners);
    Result<Asset> asset = changed(change, instance);
    if (!asset || *asset == *old)
        return asset ? Result<quint32>(instanceLink(old->id)) : asset.error();
    if (!m_isInCopy) {
        const Status stored = store(instance, *std::move(asset));
        return stored ? Result<quint32>(instanceLink(old->id)) : stored.error();
    }
    if (change.owners != 1)
        return Error{Tr::tr("The patch changes the %1 for all its owners, but they are not the same here.")
                         .arg(old->type)};
    // Others share it here, and the author meant only this owner's.
    const Result<Asset> copy =
        original.record(instance).with(std::make_shared<const Asset>(*asset)).detached();
    const Result<AssetRef> added = copy ? m_transaction.addAsset(m_file.id(), *copy) : copy.error();
    return added ? Result<quint32>(instanceLink(now().asset(added->key)->id)) : added.error();
}

Result<quint32> Patcher::linkTo(const QString& text)
{
    const std::optional<UnnamedLink> link = UnnamedLink::parse(text);
    if (!link) {
        const Result<AssetRef> named = m_transaction.placeholder(m_file.id(), text);
        return named ? Result<quint32>(instanceLink(now().asset(named->key)->id)) : named.error();
    }
    if (link->digest.isEmpty())
        return instanceLink(m_newNumbers.value(link->number, link->number));
    QList<AssetKey> alike;
    if (link->isNew && m_newNumbers.contains(link->number)) {
        m_linked[m_entry].append(link->number);
        return instanceLink(m_newNumbers.value(link->number));
    }
    if (!link->isNew) {
        const AssetKey numbered = m_file.withId(link->number);
        const bool isThere = numbered != AssetKey::None && original.ofAsset(numbered) == link->digest;
        alike = isThere ? QList{numbered} : original.unnamedWithDigest(link->digest);
    }
    if (alike.size() != 1)
        return Error{
            Tr::tr("The unnamed instance that it is to link to is not in the file, or not only once.")};
    return instanceLink(m_file.asset(alike.first())->id);
}

QSet<quint32> Patcher::unneededInstances() const
{
    QHash<quint32, const AssetChange*> unneeded;
    QList<quint32> needed;
    for (const AssetChange& change : m_patch.assets) {
        if (addsUnnamed(change) && change.owners > 0)
            unneeded.insert(change.id, &change);
        else
            needed += m_linked.value(&change);
    }
    while (!needed.isEmpty())
        needed += m_linked.value(unneeded.take(needed.takeLast()));
    return {unneeded.keyBegin(), unneeded.keyEnd()};
}

} // namespace hexform
