#include "core/document/snapshot.h"

#include "core/bytes/text.h"
#include "core/record/encoding.h"

#include <algorithm>

namespace hexform {
namespace {

/// The group of a document of this snapshot.
const SearchPaths::Group& groupOf(const Snapshot& snapshot, const Document& document)
{
    return snapshot.searchPaths.of(snapshot.documents).groupOf(&document - snapshot.documents.constData());
}

/// Asks the files of the search path of `from`, until one has an answer.
template <typename Question>
AssetRef firstAnswer(const Snapshot& snapshot, const Document& from, Question ask)
{
    if (const AssetKey key = ask(from); key != AssetKey::None)
        return {from.id(), key};
    for (const qsizetype position : groupOf(snapshot, from).path) {
        const Document& other = snapshot.documents[position];
        if (const AssetKey key = &other == &from ? AssetKey::None : ask(other); key != AssetKey::None)
            return {other.id(), key};
    }
    return {};
}

} // namespace

const Document* Snapshot::document(DocumentId id) const
{
    const auto found = std::ranges::lower_bound(documents, id, {}, &Document::id);
    return found != documents.end() && found->id() == id ? &*found : nullptr;
}

AssetPtr Snapshot::asset(AssetRef ref) const
{
    const Document* holder = document(ref.document);
    return holder ? holder->asset(ref.key) : nullptr;
}

Record Snapshot::record(AssetRef ref) const
{
    const Document& holder = *document(ref.document);
    return {holder.asset(ref.key), holder.format(), layouts, holder.archive(), holder.placesMemory()};
}

std::optional<Record> Snapshot::savedRecord(AssetRef ref) const
{
    const Document* holder = document(ref.document);
    AssetPtr saved = holder ? holder->savedAsset(ref.key) : nullptr;
    if (!saved)
        return std::nullopt;
    return Record(std::move(saved), holder->format(), layouts, holder->archive(), holder->placesMemory());
}

QString Snapshot::displayName(AssetRef ref) const
{
    const AssetPtr found = asset(ref);
    return found ? hexform::displayName(*found, document(ref.document)->engine()) : QString();
}

QList<DocumentId> Snapshot::searchPath(DocumentId from, Reach farthest) const
{
    const Document* holder = document(from);
    if (!holder)
        return {};
    const SearchPaths::Group& group = groupOf(*this, *holder);
    QList<DocumentId> ids{from};
    for (const qsizetype position : group.path) {
        if (documents[position].id() != from && group.reaches.value(position) <= farthest)
            ids.append(documents[position].id());
    }
    return ids;
}

QList<DocumentId> Snapshot::filesThatSee(DocumentId file) const
{
    const Document* seen = document(file);
    if (!seen)
        return {};
    QList<DocumentId> ids;
    for (const SearchPaths::Group& group : searchPaths.of(documents).groups()) {
        // An old version sees the files around it, but no edit of theirs may reach it.
        if (!group.reaches.contains(seen - documents.constData())
            || (group.isCompared && &group != &groupOf(*this, *seen)))
            continue;
        for (const qsizetype member : group.members)
            ids.append(documents[member].id());
    }
    std::ranges::sort(ids);
    return ids;
}

Reach Snapshot::reach(DocumentId from, DocumentId to) const
{
    const Document* holder = document(from);
    const Document* other = document(to);
    return holder && other ? groupOf(*this, *holder).reaches.value(other - documents.constData(), Reach::None)
                           : Reach::None;
}

DocumentId Snapshot::levelNamed(DocumentId from, QStringView code) const
{
    const Document* holder = document(from);
    if (!holder || holder->home().isOfLevel(code))
        return holder ? from : DocumentId::None;
    const SearchPaths::Group* level = searchPaths.of(documents).levelBeside(groupOf(*this, *holder), code);
    return level ? documents[level->members.first()].id() : DocumentId::None;
}

AssetRef Snapshot::resolve(DocumentId from, quint32 stored) const
{
    const Document* holder = document(from);
    const std::optional<quint32> id = holder ? holder->traits().idIn(stored) : std::nullopt;
    if (!id)
        return {};
    if (holder->traits().hashesNames)
        return firstAnswer(*this, *holder, [id = *id](const Document& file) { return file.withId(id); });

    const AssetKey key = holder->withId(*id);
    if (key == AssetKey::None)
        return {};
    const AssetPtr target = holder->asset(key);
    const AssetRef elsewhere = target->isPlaceholder ? resolveName(from, target->name) : AssetRef();
    return elsewhere ? elsewhere : AssetRef{from, key};
}

AssetRef Snapshot::resolveName(DocumentId from, const QString& name) const
{
    const Document* holder = document(from);
    if (!holder)
        return {};
    if (holder->traits().hashesNames)
        return resolve(from, nameHash(name));

    const SearchPaths::Group& group = groupOf(*this, *holder);
    QList<qsizetype> files = searchPaths.mayDefine(documents, nameHash(name));
    files.removeIf([&group](qsizetype file) { return !group.ranks.contains(file); });
    std::ranges::sort(files, {}, [&](qsizetype file) -> qsizetype {
        return &documents[file] == holder ? -1 : group.ranks.value(file);
    });
    AssetRef alike;
    for (const qsizetype position : std::as_const(files)) {
        const Document& file = documents[position];
        for (const AssetKey key : file.named(name)) {
            const AssetPtr asset = file.asset(key);
            if (asset->isPlaceholder)
                continue;
            if (asset->name == name)
                return {file.id(), key};
            alike = alike ? alike : AssetRef{file.id(), key};
        }
    }
    return alike;
}

SnapshotNames::SnapshotNames(const Snapshot& snapshot, DocumentId document)
    : m_snapshot(snapshot), m_document(document)
{
}

QString SnapshotNames::nameOf(quint32 stored) const
{
    return m_snapshot.displayName(m_snapshot.resolve(m_document, stored));
}

Result<quint32> SnapshotNames::storedValueOf(const QString& name, const Member& member) const
{
    const Document* holder = m_snapshot.document(m_document);
    if (holder && member.kind == Kind::InstanceLink) {
        const Result<AssetKey> key = holder->lookUp(name);
        return key ? Result<quint32>(instanceLink(holder->asset(*key)->id)) : key.error();
    }
    if (const Result<QByteArray> storable = gameText(name); !storable)
        return storable.error();
    // A stored name may be cut short or lack its extension, so it need not hash to the asset's ID.
    const auto hasName = [&name](const Document& file) { return file.named(name).value(0, AssetKey::None); };
    const AssetRef named = holder ? firstAnswer(m_snapshot, *holder, hasName) : AssetRef();
    if (!named)
        return nameHash(name);
    const Document& file = *m_snapshot.document(named.document);
    QList<AssetKey> keys = file.named(name);
    if (keys.size() > 1)
        keys.removeIf([&](AssetKey key) { return !member.targets.contains(file.asset(key)->type); });
    return keys.size() == 1 ? Result<quint32>(file.asset(keys.first())->id) : file.lookUp(name).error();
}

} // namespace hexform
