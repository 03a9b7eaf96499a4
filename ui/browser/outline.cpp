#include "ui/browser/outline.h"

#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/document/package.h"

#include <algorithm>

namespace hexform::ui {
namespace {

using EntryKind = OutlineEntry::Kind;

/// Spares the walk through most instances. Parts are passed over, as the game resolves no links in them.
bool mayLinkToInstances(const Member& member)
{
    const auto any = [](const std::vector<Member>& members) {
        return std::ranges::any_of(members, mayLinkToInstances);
    };
    return member.kind != Kind::Part
           && ((member.kind == Kind::InstanceLink && member.isReference()) || any(member.members)
               || (member.body && any(member.body->members))
               || (member.element && mayLinkToInstances(*member.element))
               || std::ranges::any_of(member.cases, [&any](const Case& arm) {
                      return !arm.subtype.isEmpty() || any(arm.members);
                  }));
}

QList<OutlineEntry> assetEntries(const Document& document, const QList<AssetKey>& keys)
{
    QList<OutlineEntry> entries;
    entries.reserve(keys.size());
    for (const AssetKey key : keys)
        entries.append({EntryKind::Asset, document.id(), static_cast<qint32>(key)});
    return entries;
}

/// Unnamed instances follow the named ones, by their numbers.
QList<AssetKey> sortedByName(const Document& document, const QList<AssetKey>& keys)
{
    std::vector<std::pair<AssetKey, const Asset*>> assets;
    for (const AssetKey key : keys) {
        if (const AssetPtr asset = document.asset(key))
            assets.emplace_back(key, asset.get());
    }
    std::ranges::stable_sort(assets, [](const auto& left, const auto& right) {
        const QString& a = left.second->name;
        const QString& b = right.second->name;
        return a.isEmpty() != b.isEmpty() ? b.isEmpty() : a.compare(b, Qt::CaseInsensitive) < 0;
    });
    QList<AssetKey> sorted;
    for (const auto& each : assets)
        sorted.append(each.first);
    return sorted;
}

template <typename TypeOf>
QList<OutlineEntry> groupedBy(EntryKind kind, const Document& document, const QList<AssetKey>& keys,
                              TypeOf typeOf)
{
    QHash<QString, QList<AssetKey>> members;
    for (const AssetKey key : keys)
        members[typeOf(key)].append(key);
    QStringList types = members.keys();
    types.sort(Qt::CaseInsensitive);
    QList<OutlineEntry> entries;
    for (const QString& type : types)
        entries.append({kind, document.id(), 0, type, members[type]});
    return entries;
}

/// The same for the main instances of a package's files.
template <typename TypeOf>
QList<OutlineEntry> filesGroupedBy(EntryKind kind, DocumentId folder, const QList<DocumentId>& files,
                                   TypeOf typeOf)
{
    QMap<QString, QList<DocumentId>> members;
    for (const DocumentId file : files)
        members[typeOf(AssetRef{file, mainInstance})].append(file);
    QList<OutlineEntry> entries;
    for (const auto& [type, own] : members.asKeyValueRange())
        entries.append({.kind = kind, .document = folder, .type = type, .files = own});
    return entries;
}

class LinkCollector : public Visitor {
public:
    QList<quint32> numbers;

    bool enter(const Step& step) override { return !step.parent || step.member->holdsReferences; }

    void leaf(const Step& step) override
    {
        if (step.kind() != Kind::InstanceLink || !step.member->isReference())
            return;
        if (const auto link = static_cast<quint32>(storedInteger(step)))
            numbers.append(link >> 8);
    }
};

} // namespace

QList<AssetRef> OutlineEntry::assets() const
{
    QList<AssetRef> all;
    for (const AssetKey key : members)
        all.append({document, key});
    for (const DocumentId file : files)
        all.append({file, mainInstance});
    return all;
}

bool OutlineEntry::holdsAnyOf(const QSet<AssetKey>& keys) const
{
    if (asset())
        return keys.contains(asset().key);
    if (kind == Kind::Layer)
        return !keys.isEmpty()
               && std::ranges::any_of(members, [&keys](AssetKey key) { return keys.contains(key); });
    return std::ranges::any_of(keys,
                               [this](AssetKey key) { return std::ranges::binary_search(members, key); });
}

void Outline::setFilter(const QString& text)
{
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
}

void Outline::setGame(std::shared_ptr<const GameFolder> game)
{
    m_game = std::move(game);
    m_levels = m_game ? m_game->levels : QList<Level>();
    if (m_game && !m_game->alwaysLoaded.isEmpty())
        m_levels.prepend({.files = m_game->alwaysLoaded});
    m_places.clear();
    for (qint32 index = 0; index < m_levels.size(); ++index) {
        const QStringList& files = m_levels.at(index).files;
        for (qsizetype position = 0; position < files.size(); ++position)
            m_places.insert(files[position], {index, position});
    }
}

qint32 Outline::levelOf(const Document& document) const
{
    return document.purpose() == Purpose::Comparing || document.isInPackage()
               ? -1
               : m_places.value(document.path(), {-1, 0}).first;
}

QList<const Document*> Outline::openFilesOf(const OutlineEntry& level) const
{
    QList<const Document*> files;
    for (const Document& document : m_snapshot.documents) {
        if (levelOf(document) == level.number)
            files.append(&document);
    }
    std::ranges::sort(files, {}, [this](const Document* file) { return m_places.value(file->path()); });
    return files;
}

const Document* Outline::folderAbove(const Document& document) const
{
    const Document* nearest = nullptr;
    for (const Document& each : m_snapshot.documents) {
        if (each.isFolder() && each.id() != document.id() && each.package() == document.package()
            && isInFolder(document.path(), each.path())
            && (!nearest || isInFolder(each.path(), nearest->path())))
            nearest = &each;
    }
    return nearest;
}

bool Outline::lists(const Document& document) const
{
    if (!isFiltered())
        return true;
    if (document.isFolder())
        return std::ranges::any_of(instancesBelow(m_snapshot, document.id()), [this](AssetRef each) {
            return lists(*m_snapshot.document(each.document));
        });
    // A package's instance is found by its own name, and not by those that it links to.
    return !passing(document, document.isInPackage() ? QList{mainInstance} : document.keys()).isEmpty();
}

QList<OutlineEntry> Outline::childrenOf(const OutlineEntry& entry) const
{
    if (entry.kind == EntryKind::Level)
        return filesOf(entry);
    const Document* document = m_snapshot.document(entry.document);
    if (!document)
        return entry.kind == EntryKind::Root ? topRows() : QList<OutlineEntry>();
    if (document->isFolder())
        return entry.kind == EntryKind::Folder ? folderContents(*document) : packageMembers(entry);
    if (document->isInPackage() && entry.asset().key == mainInstance)
        return unnamedOwnedBy(*document, mainInstance) + restOfFile(*document);
    switch (entry.kind) {
    case EntryKind::File: return groups(*document);
    case EntryKind::Type: return typeMembers(*document, entry);
    case EntryKind::Subtype: return assetEntries(*document, sortedByName(*document, entry.members));
    case EntryKind::Layer: return assetEntries(*document, entry.members);
    default: return unnamedOwnedBy(*document, entry.asset().key);
    }
}

QString Outline::subtypeOf(AssetRef asset) const
{
    if (!m_snapshot.asset(asset))
        return {};
    const QList<const Layout*> chain = m_snapshot.record(asset).layoutChain();
    return chain.size() > 1 ? chain[1]->type : QString();
}

QString Outline::labelOf(const QString& type, Format format) const
{
    const Result<const Layout*> layout = m_snapshot.layouts->find(type, format);
    return layout && *layout ? (*layout)->label : QString();
}

QList<AssetKey> Outline::passing(const Document& document, QList<AssetKey> keys) const
{
    for (const QString& word : m_words) {
        const bool isId = word.startsWith("0x"_L1, Qt::CaseInsensitive) || word.startsWith(u'#');
        QHash<QString, bool> typePasses;
        keys.removeIf([&](AssetKey key) {
            const AssetPtr asset = document.asset(key);
            auto known = typePasses.constFind(asset->type);
            if (known == typePasses.cend()) {
                const QString text = asset->type + u' ' + labelOf(asset->type, document.format());
                known = typePasses.insert(asset->type, text.contains(word, Qt::CaseInsensitive));
            }
            return !*known && !displayName(*asset, document.engine()).contains(word, Qt::CaseInsensitive)
                   && !(isId && idText(*asset, document.engine()).startsWith(word, Qt::CaseInsensitive));
        });
    }
    return keys;
}

QList<OutlineEntry> Outline::topRows() const
{
    QList<OutlineEntry> entries;
    QSet<qint32> holdingMatches;
    for (const Document& document : m_snapshot.documents) {
        if ((document.isInPackage() && document.path() != document.package()) || !lists(document))
            continue;
        if (const qint32 level = levelOf(document); level >= 0)
            holdingMatches.insert(level);
        else
            entries.append({document.isFolder() ? EntryKind::Folder : EntryKind::File, document.id()});
    }
    for (qint32 index = 0; index < m_levels.size(); ++index) {
        const QString title = m_levels[index].title();
        const auto isInTitle = [&title](const QString& word) {
            return title.contains(word, Qt::CaseInsensitive);
        };
        if (holdingMatches.contains(index) || std::ranges::all_of(m_words, isInTitle))
            entries.append({.kind = EntryKind::Level, .number = index});
    }
    return entries;
}

QList<OutlineEntry> Outline::filesOf(const OutlineEntry& level) const
{
    QList<OutlineEntry> entries;
    for (const Document* document : openFilesOf(level)) {
        if (lists(*document))
            entries.append({EntryKind::File, document->id()});
    }
    return entries;
}

QList<OutlineEntry> Outline::folderContents(const Document& folder) const
{
    QList<const Document*> below;
    QList<DocumentId> files;
    for (const Document& each : m_snapshot.documents) {
        if (each.package() != folder.package() || each.id() == folder.id()
            || !isInFolder(each.path(), folder.path()))
            continue;
        if (each.isFolder())
            below.append(&each);
        else if (!each.isVacant() && isDirectlyIn(each.path(), folder.path()) && lists(each))
            files.append(each.id());
    }
    // With the slash, each folder is followed by those within it.
    std::ranges::sort(below, {}, [](const Document* each) { return QString(each->path() + u'/'); });
    QList<OutlineEntry> entries;
    const Document* outer = nullptr;
    for (const Document* each : std::as_const(below)) {
        if (outer && isInFolder(each->path(), outer->path()))
            continue;
        outer = each;
        if (lists(*each))
            entries.append({EntryKind::Folder, each->id()});
    }
    return entries + filesGroupedBy(EntryKind::Type, folder.id(), files, [this](AssetRef instance) {
               return m_snapshot.asset(instance)->type;
           });
}

QList<OutlineEntry> Outline::packageMembers(const OutlineEntry& group) const
{
    QList<DocumentId> files = group.files;
    files.removeIf([this](DocumentId file) { return !m_snapshot.asset({file, mainInstance}); });
    const Format format = m_snapshot.document(group.document)->format();
    if (group.kind == EntryKind::Type && mayHaveSubtypes(group.type, format)) {
        QList<OutlineEntry> subtypes =
            filesGroupedBy(EntryKind::Subtype, group.document, files,
                           [this](AssetRef instance) { return subtypeOf(instance); });
        if (arrangeSubtypes(subtypes, format))
            return subtypes;
    }
    QMultiMap<QString, OutlineEntry> byName;
    for (const DocumentId file : std::as_const(files))
        byName.insert(m_snapshot.asset({file, mainInstance})->name.toCaseFolded(), {EntryKind::Asset, file});
    return byName.values();
}

/// What a package's file holds besides its own instances: the placeholders, and its tables.
QList<OutlineEntry> Outline::restOfFile(const Document& file)
{
    if (file.isVacant())
        return {};
    QList<AssetKey> keys = file.keys();
    keys.removeIf([&file](AssetKey key) { return key == mainInstance || file.asset(key)->name.isEmpty(); });
    return assetEntries(file, sortedByName(file, keys) << AssetKey::Tables);
}

bool Outline::mayHaveSubtypes(const QString& type, Format format) const
{
    const Result<const Layout*> layout = m_snapshot.layouts->find(type, format);
    return layout && *layout && (*layout)->root.holdsSubtypes;
}

/// The assets of unknown subtypes come last. False if they are all there is, and so need no group.
bool Outline::arrangeSubtypes(QList<OutlineEntry>& subtypes, Format format) const
{
    std::ranges::stable_sort(subtypes, {}, [&](const OutlineEntry& each) {
        return std::pair(each.type.isEmpty(), labelOf(each.type, format).toLower());
    });
    return !subtypes.isEmpty() && !subtypes.first().type.isEmpty();
}

QList<OutlineEntry> Outline::groups(const Document& document) const
{
    QList<OutlineEntry> entries;
    const QList<Layer>& layers = document.contents().layers;
    QList<AssetKey> rest = passing(document, document.keys());
    if (isOniFile(document.path()) && rest.removeOne(AssetKey{0}))
        entries = assetEntries(document, {AssetKey{0}});
    if (m_grouping == Grouping::ByLayer) {
        QSet<AssetKey> unlisted(rest.cbegin(), rest.cend());
        for (qint32 index = 0; index < layers.size(); ++index) {
            QList<AssetKey> members = layers[index].assets;
            members.removeIf([&unlisted](AssetKey key) { return !unlisted.remove(key); });
            if (!members.isEmpty() || !isFiltered())
                entries.append({EntryKind::Layer, document.id(), index, {}, members});
        }
        rest.removeIf([&unlisted](AssetKey key) { return !unlisted.contains(key); });
    }
    entries += groupedBy(EntryKind::Type, document, rest,
                         [&document](AssetKey key) { return document.asset(key)->type; });
    if (!isFiltered())
        entries += assetEntries(document, {AssetKey::Tables});
    return entries;
}

QList<OutlineEntry> Outline::typeMembers(const Document& document, const OutlineEntry& type) const
{
    if (mayHaveSubtypes(type.type, document.format())) {
        QList<OutlineEntry> subtypes =
            groupedBy(EntryKind::Subtype, document, type.members,
                      [&](AssetKey key) { return subtypeOf({document.id(), key}); });
        if (arrangeSubtypes(subtypes, document.format()))
            return subtypes;
    }
    return assetEntries(document, sortedByName(document, type.members));
}

QList<OutlineEntry> Outline::unnamedOwnedBy(const Document& document, AssetKey owner) const
{
    if (!document.traits().hasUnnamedAssets || !document.asset(owner))
        return {};
    LinkCollector links;
    if (const Record record = m_snapshot.record({document.id(), owner});
        mayLinkToInstances(record.layout().root))
        record.walk(links);
    QList<AssetKey> owned;
    QSet<quint32> seen;
    for (const quint32 number : std::as_const(links.numbers)) {
        const AssetKey key = document.withId(number);
        const AssetPtr target = document.asset(key);
        if (target && target->name.isEmpty() && !seen.contains(number))
            owned.append(key);
        seen.insert(number);
    }
    return assetEntries(document, owned);
}

} // namespace hexform::ui
