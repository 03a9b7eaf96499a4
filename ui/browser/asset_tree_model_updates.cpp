// The part of the tree's model that follows the workspace row by row.

#include "core/document/package.h"
#include "ui/browser/asset_tree_model.h"

#include <algorithm>
#include <span>

namespace hexform::ui {

/// What has happened to one file, so that the rows that it cannot affect are passed over.
struct AssetTreeModel::Touched {
    QSet<AssetKey> keys;
    bool directory = false; ///< Some of them were added, removed, renamed or moved, or a layer was.
    bool unnamed = false;   ///< Some of them may be listed under owners in any group.
    bool everything = false;
};

namespace {

/// What tells an entry from its siblings.
std::pair<quint64, QString> identityOf(const OutlineEntry& entry)
{
    return {static_cast<quint64>(entry.document) << 40 | quint64{static_cast<quint32>(entry.number)} << 8
                | static_cast<quint64>(entry.kind),
            entry.type};
}

/// Sets to -1 each place that breaks the ascending order, so that its row is removed and inserted anew.
void dropDisplaced(QList<qsizetype>& places)
{
    qsizetype lastKept = -1;
    for (auto place = places.begin(); place != places.end(); ++place) {
        if (*place < 0)
            continue;
        const auto next = std::find_if(place + 1, places.end(), [=](qsizetype at) { return at > lastKept; });
        if (*place > lastKept && (next == places.end() || *place < *next))
            lastKept = *place;
        else
            *place = -1;
    }
}

/// Whether rows come or go at so many places that all are better made anew. Each insertion or removal costs a
/// pass over the rows behind it and over every selected range.
bool isScattered(const QList<qsizetype>& places)
{
    constexpr qsizetype mostBreaks = 100;
    qsizetype breaks = 0;
    for (qsizetype i = 1; i < places.size(); ++i)
        breaks += places[i] != places[i - 1] + (places[i] < 0 ? 0 : 1) ? 1 : 0;
    return breaks > mostBreaks;
}

} // namespace

void AssetTreeModel::refreshFiles()
{
    reconcileFiles();
    finishRearranging();
}

void AssetTreeModel::refreshFile(DocumentId document)
{
    if (const Document& member = *m_snapshot.document(document); member.isInPackage()) {
        if (Item* package = packageItem(member))
            updatePackage(*package, {document}, false);
        return finishRearranging();
    }
    // Save As may take a file out of its level.
    const Item* file = fileItem(document);
    if (file
        && (file->parent == m_root.get() ? -1 : file->parent->entry.number)
               != m_outline.levelOf(*m_snapshot.document(document)))
        reconcileFiles();
    updateFile(document, {.directory = true, .everything = true});
    finishRearranging();
}

void AssetTreeModel::refreshAll()
{
    update(*m_root, {.directory = true, .everything = true});
    finishRearranging();
}

void AssetTreeModel::follow(const Changes& changes)
{
    auto edited = keysByDocument(changes.assets);
    for (const DocumentId document : changes.directories)
        edited.insert(document, edited.value(document));
    QSet<DocumentId> packaged;
    for (auto each = edited.cbegin(); each != edited.cend(); ++each) {
        const Document& document = *m_snapshot.document(each.key());
        if (document.isInPackage()) {
            packaged.insert(each.key());
            continue;
        }
        Touched touched{each.value(), changes.directories.contains(each.key())};
        if (document.traits().hasUnnamedAssets) {
            touched.everything = touched.directory;
            touched.unnamed = std::ranges::any_of(touched.keys, [&document](AssetKey key) {
                const AssetPtr asset = document.asset(key);
                return asset && asset->name.isEmpty();
            });
        }
        updateFile(each.key(), touched);
    }
    if (!packaged.isEmpty()) {
        const bool regroups = !changes.directories.isEmpty();
        if (regroups && m_outline.isFiltered())
            reconcile(*m_root);
        for (const auto& row : m_root->children) {
            if (row->entry.kind == OutlineEntry::Kind::Folder)
                updatePackage(*row, packaged, regroups);
        }
    }
    finishRearranging();
}

void AssetTreeModel::rebuild()
{
    m_isRearranging = true;
    beginResetModel();
    m_files.clear();
    m_root = std::make_unique<Item>();
    childrenOf(*m_root);
    endResetModel();
    finishRearranging();
}

void AssetTreeModel::finishRearranging()
{
    if (std::exchange(m_isRearranging, false))
        emit rearranged();
}

void AssetTreeModel::reconcileFiles()
{
    reconcile(*m_root);
    for (const auto& row : m_root->children) {
        if (row->entry.kind == OutlineEntry::Kind::Folder)
            updatePackage(*row, {}, true);
        if (row->entry.kind != OutlineEntry::Kind::Level)
            continue;
        const bool wasOpen = !row->children.empty();
        reconcile(*row);
        updateChanged(*row);
        if (wasOpen == row->children.empty())
            emit dataChanged(indexOf(*row), indexOf(*row), {HeadingRole});
    }
}

void AssetTreeModel::updateChanged(Item& item)
{
    if (const bool changed = isChanged(item.entry); std::exchange(item.isChanged, changed) != changed)
        emit dataChanged(indexOf(item), indexOf(item), {ChangedRole, Qt::AccessibleDescriptionRole});
}

void AssetTreeModel::updateFile(DocumentId document, const Touched& touched)
{
    if (touched.directory && m_outline.isFiltered())
        reconcileFiles();
    Item* file = fileItem(document);
    if (!file)
        return;
    update(*file, touched);
    if (file->parent != m_root.get())
        updateChanged(*file->parent);
    if (touched.directory)
        emit dataChanged(indexOf(*file), indexOf(*file));
}

/// `files` have changed. With `regroups`, any may have come, gone or been renamed.
void AssetTreeModel::updatePackage(Item& item, const QSet<DocumentId>& files, bool regroups)
{
    if (item.entry.asset()) {
        if (files.contains(item.entry.document))
            update(item, {.directory = true, .everything = true});
        return;
    }
    updateChanged(item);
    regroups = regroups || losesSubtype(item, files);
    if (regroups && item.isFilled) {
        reconcile(item);
        emit dataChanged(indexOf(item), indexOf(item), {DetailRole});
    }
    for (const auto& child : item.children)
        updatePackage(*child, files, regroups);
}

bool AssetTreeModel::losesSubtype(const Item& group, const QSet<DocumentId>& files) const
{
    if (group.entry.kind != OutlineEntry::Kind::Type)
        return false;
    return std::ranges::any_of(files, [&](DocumentId file) {
        const auto holdsIt = [file](const Item& each) {
            return std::ranges::binary_search(each.entry.files, file);
        };
        const auto listed =
            std::ranges::find_if(group.children, [&](const auto& child) { return holdsIt(*child); });
        return holdsIt(group)
               && m_outline.subtypeOf({file, mainInstance})
                      != (listed == group.children.end() ? QString() : (*listed)->entry.type);
    });
}

void AssetTreeModel::update(Item& item, const Touched& touched)
{
    const bool isTouched = touched.everything || item.hasNewMembers
                           || item.entry.kind == OutlineEntry::Kind::File
                           || item.entry.holdsAnyOf(touched.keys);
    if (isTouched) {
        updateChanged(item);
        if (item.isFilled && hasOutdatedChildren(item, touched))
            reconcile(item);
        item.hasNewMembers = false;
    }
    if (isTouched || touched.unnamed) {
        for (const auto& child : item.children)
            update(*child, touched);
    }
}

bool AssetTreeModel::hasOutdatedChildren(const Item& item, const Touched& touched) const
{
    const OutlineEntry& entry = item.entry;
    if (touched.directory || item.hasNewMembers || entry.asset())
        return true;
    if (entry.kind != OutlineEntry::Kind::Type)
        return false;
    const auto losesMember = [&](const OutlineEntry& group, const QString& subtype) {
        return std::ranges::any_of(touched.keys, [&](AssetKey key) {
            return std::ranges::binary_search(group.members, key)
                   && m_outline.subtypeOf({entry.document, key}) != subtype;
        });
    };
    if (item.children.empty() || item.children.front()->entry.asset())
        return losesMember(entry, {});
    return std::ranges::any_of(
        item.children, [&](const auto& group) { return losesMember(group->entry, group->entry.type); });
}

void AssetTreeModel::reconcile(Item& item)
{
    const QList<OutlineEntry> wanted = wantedChildren(item);
    QHash<std::pair<quint64, QString>, qsizetype> wantedPlaces;
    for (qsizetype place = 0; place < wanted.size(); ++place)
        wantedPlaces.insert(identityOf(wanted[place]), place);
    QList<qsizetype> places;
    for (const auto& child : item.children)
        places.append(wantedPlaces.value(identityOf(child->entry), -1));
    dropDisplaced(places);
    if (!wanted.isEmpty() && wanted.first().asset() && isScattered(places))
        places.fill(-1);

    for (auto end = static_cast<int>(places.size()); end > 0;) {
        int first = end;
        while (first > 0 && places[first - 1] < 0)
            --first;
        removeItems(item, first, end - first);
        end = first - 1;
    }
    places.removeAll(-1);

    qsizetype row = 0;
    for (const qsizetype place : std::as_const(places)) {
        insertItems(item, static_cast<int>(row), wanted.sliced(row, place - row));
        Item& kept = *item.children[static_cast<size_t>(place)];
        kept.hasNewMembers =
            std::exchange(kept.entry.members, wanted[place].members) != wanted[place].members;
        kept.entry.files = wanted[place].files;
        row = place + 1;
    }
    insertItems(item, static_cast<int>(row), wanted.sliced(row));
    if (!places.isEmpty())
        emit dataChanged(indexOf(*item.children.front()), indexOf(*item.children.back()));
}

void AssetTreeModel::insertItems(Item& parent, int row, const QList<OutlineEntry>& entries)
{
    if (entries.isEmpty())
        return;
    Items items;
    for (const OutlineEntry& entry : entries)
        items.push_back(makeItem(parent, entry));
    m_isRearranging = true;
    beginInsertRows(indexOf(parent), row, row + static_cast<int>(entries.size()) - 1);
    parent.children.insert(parent.children.begin() + row, std::make_move_iterator(items.begin()),
                           std::make_move_iterator(items.end()));
    parent.renumberFrom(row);
    endInsertRows();
}

void AssetTreeModel::forgetRowsOf(const Item& item)
{
    if (fileItem(item.entry.document) == &item)
        m_files.remove(item.entry.document);
    if (item.entry.kind != OutlineEntry::Kind::Level && item.entry.kind != OutlineEntry::Kind::Folder)
        return;
    for (const auto& child : item.children)
        forgetRowsOf(*child);
}

void AssetTreeModel::removeItems(Item& parent, int first, int count)
{
    if (count == 0)
        return;
    m_isRearranging = true;
    beginRemoveRows(indexOf(parent), first, first + count - 1);
    for (const auto& item :
         std::span(parent.children).subspan(static_cast<size_t>(first), static_cast<size_t>(count)))
        forgetRowsOf(*item);
    parent.children.erase(parent.children.begin() + first, parent.children.begin() + first + count);
    parent.renumberFrom(first);
    endRemoveRows();
}

} // namespace hexform::ui
