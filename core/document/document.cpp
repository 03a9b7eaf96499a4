#include "core/document/document.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/record/element_index.h"

#include <QFileInfo>

#include <algorithm>

namespace hexform {
namespace {

/// Holding a part that still has its original bytes is no difference.
Asset withoutUnchangedParts(Asset asset)
{
    asset.parts.removeIf([](QMap<PartKey, Part>::iterator part) {
        return part.key() < PartKey::FirstNew && part->data == part->original;
    });
    return asset;
}

bool areSame(const AssetPtr& a, const AssetPtr& b)
{
    return a == b || (a && b && withoutUnchangedParts(*a) == withoutUnchangedParts(*b));
}

/// The number in "0x7F8BF3AB", "#107" or "00107-.ONCP".
std::optional<quint32> typedId(const QString& text, const EngineTraits& traits)
{
    QString digits;
    if (!traits.hashesNames)
        digits =
            text.startsWith(u'#') ? text.sliced(1) : text.left(std::max<qsizetype>(text.indexOf("-."_L1), 0));
    else if (text.startsWith("0x"_L1, Qt::CaseInsensitive))
        digits = text;
    const Result<qint64> id = parseInteger(digits);
    return id && *id >> 32 == 0 ? std::optional(static_cast<quint32>(*id)) : std::nullopt;
}

} // namespace

Document::Document(DiskState disk, Identification identification)
    : m_disk(std::move(disk)),
      m_identification(identification),
      m_home(homeOf(m_disk.path, identification.format.game)),
      m_contents(m_disk.contents),
      m_placesMemory(std::make_shared<PlacesMemory>())
{
    QList<KeyIndex::Entry> ids;
    QList<KeyIndex::Entry> names;
    ids.reserve(m_contents.assets.size());
    names.reserve(m_contents.assets.size());
    for (const AssetKey key : keys()) {
        const Asset& asset = *m_contents.assets.at(static_cast<qsizetype>(key));
        ids.append({asset.id, key});
        if (!asset.name.isEmpty())
            names.append({nameHash(asset.name), key});
    }
    m_byId = KeyIndex(std::move(ids));
    // A HIP file is sorted by ID, and most IDs are their name's hash. A merge sort profits from that.
    std::ranges::stable_sort(names, {}, &KeyIndex::Entry::number);
    m_byNameHash = KeyIndex(std::move(names));
}

QString Document::fileName() const
{
    return QFileInfo(path()).fileName();
}

QList<AssetKey> Document::keys() const
{
    QList<AssetKey> keys;
    keys.reserve(m_contents.assets.size());
    for (qsizetype i = 0; i < m_contents.assets.size(); ++i) {
        if (m_contents.assets[i])
            keys.append(static_cast<AssetKey>(i));
    }
    return keys;
}

AssetPtr Document::asset(AssetKey key) const
{
    return key == AssetKey::Tables ? archive()->tables()
                                   : m_contents.assets.value(static_cast<qsizetype>(key));
}

AssetPtr Document::savedAsset(AssetKey key) const
{
    return key == AssetKey::Tables ? archive()->tables()
                                   : m_disk.contents.assets.value(static_cast<qsizetype>(key));
}

AssetKey Document::withId(quint32 id) const
{
    const std::span<const KeyIndex::Entry> found = m_byId.find(id);
    return found.empty() ? AssetKey::None : found.front().key;
}

QList<AssetKey> Document::named(const QString& name) const
{
    QList<AssetKey> exact;
    QList<AssetKey> alike;
    for (const auto [hash, key] : m_byNameHash.find(nameHash(name))) {
        const QString& candidate = m_contents.assets[static_cast<qsizetype>(key)]->name;
        if (candidate.compare(name, Qt::CaseInsensitive) == 0)
            (candidate == name ? exact : alike).append(key);
    }
    return exact.isEmpty() ? alike : exact;
}

Result<AssetKey> Document::lookUp(const QString& text) const
{
    if (const std::optional<quint32> id = typedId(text.trimmed(), traits());
        id && withId(*id) != AssetKey::None)
        return withId(*id);
    QList<AssetKey> keys = named(text);
    if (keys.isEmpty())
        keys = named(text.trimmed());
    if (keys.isEmpty())
        return Error{Tr::tr("%1 has no asset “%2”.").arg(fileName(), text)};
    // An .oni file whose main instance links to itself has a placeholder of the same name.
    const auto isPlaceholder = [this](AssetKey key) { return asset(key)->isPlaceholder; };
    if (!std::ranges::all_of(keys, isPlaceholder))
        keys.removeIf(isPlaceholder);
    if (keys.size() == 1)
        return keys.first();
    QStringList candidates;
    for (const AssetKey key : std::as_const(keys))
        candidates.append(idText(*asset(key), engine()) + " ("_L1 + asset(key)->type + u')');
    return Error{Tr::tr("Several assets are called “%1”. Give one of their IDs: %2.")
                     .arg(text, candidates.join(", "_L1))};
}

qsizetype Document::layerOf(AssetKey key) const
{
    for (qsizetype i = 0; i < m_contents.layers.size(); ++i) {
        if (m_contents.layers[i].assets.contains(key))
            return i;
    }
    return -1;
}

bool Document::isModified() const
{
    return !m_changedKeys.isEmpty() || m_contents.layers != m_disk.contents.layers;
}

void Document::setIdentification(Identification identification)
{
    m_identification = identification;
    findHome();
}

void Document::makeFolder()
{
    m_isFolder = true;
    findHome();
}

void Document::findHome()
{
    // A folder belongs where the files in it do.
    m_home = homeOf(m_isFolder ? path() + "/.oni"_L1 : path(), format().game);
}

void Document::setAsset(AssetKey key, const AssetPtr& asset)
{
    const auto slot = static_cast<qsizetype>(key);
    if (slot >= m_contents.assets.size())
        m_contents.assets.resize(slot + 1);
    const AssetPtr old = std::exchange(m_contents.assets[slot], asset);
    // The indexes are shared with earlier snapshots, and are copied when they are touched.
    const bool keepsIdentity = old && asset && old->id == asset->id && old->name == asset->name;
    if (old && !keepsIdentity) {
        m_byId.remove({old->id, key});
        m_byNameHash.remove({nameHash(old->name), key});
    }
    if (asset && !keepsIdentity) {
        m_byId.insert({asset->id, key});
        if (!asset->name.isEmpty())
            m_byNameHash.insert({nameHash(asset->name), key});
    }
    noteChange(key);
}

void Document::setDisk(DiskState disk)
{
    m_disk = std::move(disk);
    findHome();
    m_changedKeys.clear();
    // The document may have been edited while it was being saved.
    for (qsizetype i = 0; i < m_contents.assets.size(); ++i) {
        if (m_contents.assets.at(i) != m_disk.contents.assets.value(i))
            noteChange(static_cast<AssetKey>(i));
    }
}

void Document::noteChange(AssetKey key)
{
    if (areSame(asset(key), savedAsset(key)))
        m_changedKeys.remove(key);
    else
        m_changedKeys.insert(key);
}

} // namespace hexform
