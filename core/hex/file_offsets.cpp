#include "core/hex/file_offsets.h"

#include "core/bytes/text.h"

#include <QFileInfo>

#include <algorithm>

namespace hexform {
namespace {

/// The buffers of a record that lie in a file, with their sizes.
QList<std::pair<PartKey, qint64>> buffersIn(const Document& document, const Record& record, qsizetype file)
{
    QList<std::pair<PartKey, qint64>> buffers;
    if (file == 0)
        buffers.append({PartKey::Own, record.asset().data.size()});
    for (const PartSpan& span : record.parts()) {
        if (fileHolding(document, span.store) == file)
            buffers.append({span.key, span.data.size()});
    }
    return buffers;
}

} // namespace

qsizetype fileHolding(const Document& document, std::optional<Store> store)
{
    // The main file comes first, then any .raw, then any .sep. Each stands in for the next.
    const qsizetype wanted = store == Store::Sep ? 2 : 1;
    return store ? std::clamp<qsizetype>(document.disk().stamps.size() - 1, 0, wanted) : 0;
}

Result<BytePlace> placeInFile(const Snapshot& snapshot, DocumentId id, qsizetype file, qint64 offset)
{
    const Document& document = *snapshot.document(id);
    const FileStamp stamp = document.disk().stamps.value(file);
    const QString name = QFileInfo(stamp.path).fileName();
    if (stamp.size < 0)
        return Error{Tr::tr("The file is not on disk, so it has no offsets.")};
    if (stamp.size > 0 && !Range{0, stamp.size}.contains(offset))
        return Error{Tr::tr("The offsets of %1 run from 0x00 to %2.")
                         .arg(name, hexNumber(static_cast<quint64>(stamp.size - 1)))};

    QList<AssetKey> keys = document.keys();
    keys << document.changedKeys().values() << AssetKey::Tables;
    for (const AssetKey key : std::as_const(keys)) {
        const AssetRef asset{id, key};
        const std::optional<Record> saved =
            key == AssetKey::Tables ? snapshot.record(asset) : snapshot.savedRecord(asset);
        if (!saved)
            continue;
        for (const auto& [part, size] : buffersIn(document, *saved, file)) {
            const std::optional<qint64> start = document.archive()->fileOffset(key, part);
            if (!start || !Range{*start, size}.contains(offset))
                continue;
            if (!snapshot.asset(asset))
                return Error{
                    Tr::tr("That offset is in %1, which has been deleted.").arg(saved->asset().name)};
            const qint64 inside = offset - *start;
            const bool keepsPlaces = snapshot.record(asset).bytes(part).size() == size;
            return BytePlace{{asset, saved->leavesIn(part, {inside, 1}).value(0).path},
                             part,
                             keepsPlaces ? std::optional(inside) : std::nullopt};
        }
    }
    return Error{
        Tr::tr("No asset has the byte at %1 of %2.").arg(hexNumber(static_cast<quint64>(offset)), name)};
}

} // namespace hexform
