#include "core/patch/patcher.h"

#include "core/archive/oni/instance_file.h"
#include "core/bytes/text.h"
#include "core/modding/converting.h"
#include "core/modding/identity.h"
#include "core/patch/placing.h"
#include "core/patch/portable.h"
#include "core/patch/version_1.h"
#include "core/record/conversion.h"
#include "core/texture/scaling.h"
#include "core/texture/texture.h"

#include <algorithm>

namespace hexform {

void Patcher::note(const AssetChange& change, const Status& status)
{
    if (status)
        return;
    const QString name =
        displayName({.id = change.id, .type = change.type, .name = change.name}, m_file.engine());
    const bool isOfFields = !change.fields.isEmpty() || !change.version1Fields.isEmpty();
    for (const QString& line : status.error().message.split(u'\n'))
        m_clashes.append(name + (isOfFields && line.contains(": "_L1) ? ", "_L1 : ": "_L1) + line);
}

Status Patcher::run(const QSet<quint32>& unneeded)
{
    // Assets come, go and are renamed first, so that the fields of all can refer to them.
    for (const bool adds : {false, true}) {
        for (const AssetChange& change : m_patch.assets) {
            if ((change.action == AssetChange::Action::Add) == adds
                && !(addsUnnamed(change) && unneeded.contains(change.id)))
                note(change, enter(change));
        }
    }
    for (const Job& job : std::as_const(m_jobs))
        note(*job.change, now().asset(job.key) ? fill(job) : Status());
    std::ranges::sort(m_jobs, {}, &Job::change);
    for (const Job& job : std::as_const(m_jobs)) {
        if (m_file.traits().hasLayers && now().asset(job.key)
            && (job.change->action != AssetChange::Action::Add || job.change->neighbours))
            note(*job.change, putInItsPlace(m_transaction, refTo(job.key), *job.change));
    }
    constexpr qsizetype mostListed = 20;
    if (m_clashes.size() > mostListed)
        m_clashes = m_clashes.first(mostListed)
                    << Tr::tr("… and %1 more.").arg(m_clashes.size() - mostListed);
    return m_clashes.isEmpty() ? redirectToNewIds() : Error{m_clashes.join(u'\n')};
}

Status Patcher::enter(const AssetChange& change)
{
    const AssetKey key = m_subjects.find(change);
    if (change.action == AssetChange::Action::Add)
        return add(change, key);
    if (change.action == AssetChange::Action::Remove)
        return key == AssetKey::None ? Status() : remove(change, key);
    if (key == AssetKey::None
        || (change.action == AssetChange::Action::Change && m_file.asset(key)->type != change.type))
        return Error{Tr::tr("The file has no such asset.")};
    m_jobs.append({&change, key});
    return change.newName ? rename(change, key) : Status();
}

/// Whether an asset is the very one that the patch's author had.
bool Patcher::isAsMade(const AssetChange& change, AssetKey key) const
{
    if (isOtherPlatform && !change.likeness.isEmpty()) {
        const Result<Raster> raster = readTexture(original.record(key));
        return raster && hasLikeness(decodeLevel(*raster, 0), change.likeness);
    }
    if (isOtherPlatform && !m_patch.isVersion1 && m_file.traits().hashesNames) {
        // The digest is of the bytes as the author's platform has them.
        const Result<Asset> theirs = converted(original.record(key), m_patch.format);
        return theirs && change.digest == digestOfHipAsset(*theirs);
    }
    return change.digest == (m_patch.isVersion1 ? digestOf(original.record(key)) : original.ofAsset(key));
}

Status Patcher::remove(const AssetChange& change, AssetKey key)
{
    // Another platform's bytes differ anyway.
    if (!change.digest.isEmpty() && !isOtherPlatform && !isAsMade(change, key))
        return Error{Tr::tr("The patch removes this asset, but it has been changed.")};
    return m_transaction.removeAsset(refTo(key));
}

Status Patcher::rename(const AssetChange& change, AssetKey key)
{
    if (!now().asset(key))
        return Error{Tr::tr("The file has no such asset.")};
    Asset asset = *now().asset(key);
    const QString newName = change.newName.value_or(asset.name);
    if (asset.name.compare(change.name, Qt::CaseInsensitive) != 0 && asset.name != newName)
        return Error{Tr::tr("The patch renames it, but it is called “%1” by now.").arg(asset.name)};
    const QList<AssetKey> namesakes = m_file.traits().hashesNames ? QList<AssetKey>() : now().named(newName);
    if (!namesakes.isEmpty() && !namesakes.contains(key))
        return Error{Tr::tr("%1 has “%2” already.").arg(m_file.fileName(), newName)};
    if (change.newId && asset.id != *change.newId && !change.leavesOldReferences)
        m_newIds.insert(asset.id, *change.newId);
    asset.name = newName;
    asset.id = change.newId.value_or(asset.id);
    return m_transaction.replaceAsset(refTo(key), std::move(asset));
}

Result<Asset> Patcher::contentFor(const AssetChange& change) const
{
    Result<Asset> content = !isOtherPlatform || change.content.isPlaceholder
                                ? change.content
                                : convertedAsset(recordOf(change.content, m_patch.format), m_file.format());
    // An instance's preamble and flags tell of the file that it is in.
    if (content && !m_file.traits().hashesNames && !m_subjects.isNamesake()
        && content->data.size() >= oni::preambleSize)
        return asInstanceOf(m_file, content->id, *content);
    return content;
}

/// Whether an asset is what the patch would make of it. Oni's numbers differ from file to file.
bool Patcher::hasContent(AssetKey key, const AssetChange& change, const Asset& content) const
{
    const Record existing = original.record(key);
    const Record wanted = recordOf(content, m_file.format());
    const auto isLinked = [&](const QString& path) {
        const Result<Field> leaf = existing.find(path);
        const std::optional<UnnamedLink> link = UnnamedLink::parse(change.links.value(path));
        return leaf
               && (holds(*leaf, change.links.value(path))
                   || (link
                       && (link->digest.isEmpty() || storedInteger(*leaf) == instanceLink(link->number))));
    };
    return existing.asset().type == content.type
           && bytesApartFromNumbers(existing) == bytesApartFromNumbers(wanted)
           && instanceLinksIn(existing).size() == instanceLinksIn(wanted).size()
           && std::ranges::all_of(change.links.keys(), isLinked);
}

Status Patcher::add(const AssetChange& change, AssetKey existing)
{
    const Result<Asset> content = contentFor(change);
    if (!content)
        return content.error();
    if (addsUnnamed(change) && !m_patch.isVersion1) {
        // Only one that nothing links to has to be sought. The links tell whether the others are needed.
        const QList<AssetKey> alike =
            change.owners == 0 ? original.unnamedWithDigest(change.digest) : QList<AssetKey>();
        if (!alike.isEmpty() && m_file.asset(alike.last())->id >= change.id)
            return {};
        existing = AssetKey::None;
    }
    // One that the patch has removed or renamed makes room.
    const AssetPtr present = now().asset(existing) ? m_file.asset(existing) : nullptr;
    if (present && (content->isPlaceholder || hasContent(existing, change, *content))) {
        m_newNumbers.insert(change.id, present->id);
        return {};
    }
    if (present && present->isPlaceholder) {
        m_jobs.append({&change, existing});
        return {};
    }
    // Another patch's unnamed instance may have taken the number, which is no clash.
    if (present && !addsUnnamed(change))
        return Error{Tr::tr("The patch adds this asset, but the file has another one of its name or ID.")};

    const Result<qsizetype> layer =
        m_file.traits().hasLayers
            ? layerAt(m_transaction, m_file.id(), change.layer.value_or(LayerPlace{u"DEFAULT"_s}))
            : -1;
    const Result<AssetRef> added =
        layer ? m_transaction.addAsset(m_file.id(), *content, *layer) : layer.error();
    if (!added)
        return added.error();
    m_newNumbers.insert(change.id, now().asset(added->key)->id);
    if (!change.links.isEmpty() || change.neighbours)
        m_jobs.append({&change, added->key});
    return {};
}

/// What an asset of the original file, or one that the patch has added, has to hold.
Result<Asset> Patcher::changed(const AssetChange& change, AssetKey key)
{
    if (change.action == AssetChange::Action::Change) {
        const Record record = original.record(key);
        if (change.fields.isEmpty() && change.version1Fields.isEmpty())
            return record.asset();
        if (!record.asset().damage.isEmpty())
            return Error{record.asset().damage};
        const Result<QList<FieldChange>> fields =
            m_patch.isVersion1 ? fromVersion1(change.version1Fields, record, *this) : change.fields;
        return fields ? withFields(record, *fields, *this) : fields.error();
    }
    Result<Asset> content = contentFor(change);
    const AssetPtr old = m_file.asset(key);
    if (content && old && !old->isPlaceholder && !isAsMade(change, key)) {
        if (hasContent(key, change, *content))
            return *old;
        return Error{Tr::tr(
            "The patch replaces this asset whole, but it is not the one that the patch was made for.")};
    }
    return content ? withLinks(recordOf(*content, m_file.format()), change.links, *this) : content;
}

/// Gives an asset other contents, under the name and ID that it has by now.
Status Patcher::store(AssetKey key, Asset asset)
{
    const AssetPtr entry = now().asset(key);
    if (!m_file.traits().hashesNames && asset.id != entry->id && asset.data.size() >= 4)
        asset.data = asset.data.toByteArray().replace(
            0, 4, storedNumber(instanceLink(entry->id), 4, ByteOrder::Little));
    asset.id = entry->id;
    asset.name = entry->name;
    return asset == *entry ? Status() : m_transaction.replaceAsset(refTo(key), std::move(asset));
}

Status Patcher::fill(const Job& job)
{
    const AssetChange& change = *job.change;
    m_entry = &change;
    Result<Asset> asset = changed(change, job.key);
    if (!asset)
        return asset.error();
    const AssetPtr old = m_file.asset(job.key);
    if (!old || change.action == AssetChange::Action::Add)
        return store(job.key, *std::move(asset));
    if (*asset == *old)
        return {};
    // An instance that the author's file had no way to, and that this file has, is someone else's.
    if (m_file.traits().hasUnnamedAssets && change.name.isEmpty() && !m_patch.isVersion1
        && !isAsMade(change, job.key) && original.ownersOf(job.key) > 0)
        return Error{
            Tr::tr("The patch knows this instance only by its number, and it is not the same here.")};
    for (const quint32 id : change.needs) {
        if (now().withId(id) == AssetKey::None)
            return Error{Tr::tr("The patch points it to %1, which has been renamed or removed.")
                             .arg(hexNumber(id, 8))};
    }
    return store(job.key, *std::move(asset));
}

} // namespace hexform
