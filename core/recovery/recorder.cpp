#include "core/recovery/recorder.h"

#include "core/archive/directory_tools.h"
#include "core/archive/engine.h"

#include <algorithm>

namespace hexform {
namespace {

/// A save has moved or overwritten the parts that `saved` holds, so their pointers in memory mean nothing
/// in the file. As new parts they need none.
AssetPtr withSavedPartsAsNew(const Record& record, const Asset& saved)
{
    Asset asset = record.asset();
    auto nextKey = static_cast<quint32>(PartKey::FirstNew);
    if (!asset.parts.isEmpty())
        nextKey = qMax(nextKey, static_cast<quint32>(asset.parts.lastKey()) + 1);
    QMap<PartKey, quint32> newKeys;
    for (const PartKey key : saved.parts.keys()) {
        asset.parts.remove(key);
        newKeys.insert(key, nextKey++);
    }
    QByteArray own = asset.data.toByteArray();
    for (const PartSpan& span : record.parts()) {
        if (!newKeys.contains(span.key))
            continue;
        asset.parts.insert(static_cast<PartKey>(newKeys[span.key]), {span.store, {}, span.data});
        own.replace(span.pointerAt, 4, storedNumber(newKeys[span.key], 4, ByteOrder::Little));
    }
    asset.data = own;
    return std::make_shared<const Asset>(std::move(asset));
}

} // namespace

JournalRecorder::JournalRecorder(const Document& document)
    : m_document(document.id()),
      m_header{document.disk().stamps, document.format(), {}, document.package()},
      m_saved(document.disk().contents),
      m_recordedLayers(m_saved.layers)
{
    if (m_header.stamps.isEmpty())
        m_header.stamps = {{document.path()}};
    // Only a save can have put a HIP file's directory in another order than that of the keys.
    if (!traitsOf(document.format()).removesAssets || m_saved.assets == document.archive()->contents().assets)
        return;
    m_header.savedIds.emplace();
    for (qsizetype i = 0; i < m_saved.assets.size(); ++i) {
        if (const AssetPtr& asset = m_saved.assets.at(i))
            m_header.savedIds->insert(m_header.savedIds->cend(), keyAt(i), asset->id);
    }
}

JournalStep JournalRecorder::step(const Snapshot& snapshot, const QList<AssetKey>& keys)
{
    JournalStep step;
    for (const AssetKey key : keys)
        step.assets.append(entryFor(snapshot, key));

    const QList<Layer>& layers = snapshot.document(m_document)->contents().layers;
    if (layers == m_recordedLayers)
        return step;
    m_recordedLayers = layers;
    step.layers = layers;
    const QList<Layer>& saved = m_saved.layers;
    for (Layer& layer : *step.layers) {
        const auto same = std::ranges::find(saved, layer.origin, &Layer::origin);
        layer.origin = layer.origin < 0 || same == saved.end() ? -1 : static_cast<int>(same - saved.begin());
    }
    return step;
}

JournalAsset JournalRecorder::entryFor(const Snapshot& snapshot, AssetKey key)
{
    const AssetRef ref{m_document, key};
    const AssetPtr saved = m_saved.assets.value(indexOf(key));
    AssetPtr now = snapshot.asset(ref);
    if (!now || !snapshot.document(m_document)->changedKeys().contains(key)) {
        m_recorded.remove(key);
        return JournalAsset{key, now ? JournalAsset::State::AsSaved : JournalAsset::State::Absent};
    }
    if (saved && !saved->parts.isEmpty())
        now = withSavedPartsAsNew(snapshot.record(ref), *saved);
    // A file that was deleted and saved, and is back through undo, has its parts only in memory.
    if (const Result<Asset> whole = m_header.isOfNewFile() ? snapshot.record(ref).detached() : Error{})
        now = std::make_shared<const Asset>(*whole);

    // A saved instance with edited parts has other pointers on disk, so it is no basis for a difference.
    const AssetPtr before = m_recorded.value(key, saved && saved->parts.isEmpty() ? saved : nullptr);
    JournalAsset entry{key, JournalAsset::State::Edited, *now,
                       ByteDelta::between(before ? before->data : Bytes(), now->data)};
    entry.directory.data = {};
    entry.directory.parts.clear();
    for (auto part = now->parts.begin(); part != now->parts.end(); ++part) {
        const Bytes basis =
            before && before->parts.contains(part.key()) ? before->parts[part.key()].data : part->original;
        entry.parts.append(
            {part.key(), part->store, part->original.size(), ByteDelta::between(basis, part->data)});
    }
    m_recorded.insert(key, now);
    return entry;
}

} // namespace hexform
