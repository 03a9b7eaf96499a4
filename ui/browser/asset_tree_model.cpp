#include "ui/browser/asset_tree_model.h"

#include "core/document/package.h"
#include "ui/browser/entry_text.h"
#include "ui/theme/theme.h"

#include <algorithm>

namespace hexform::ui {

AssetTreeModel::AssetTreeModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_snapshot(workspace.snapshot()), m_outline(m_snapshot)
{
    rebuild();
    connect(&workspace, &Workspace::openFilesChanged, this, &AssetTreeModel::refreshFiles);
    connect(&workspace, &Workspace::documentReset, this, &AssetTreeModel::refreshFile);
    connect(&workspace, &Workspace::documentSaved, this, &AssetTreeModel::refreshFile);
    connect(&workspace, &Workspace::layoutsChanged, this, &AssetTreeModel::refreshAll);
    connect(&workspace, &Workspace::changed, this, &AssetTreeModel::follow);
}

AssetTreeModel::~AssetTreeModel() = default;

void AssetTreeModel::setGrouping(Grouping grouping)
{
    m_outline.setGrouping(grouping);
    rebuild();
}

void AssetTreeModel::setFilter(const QString& text)
{
    m_outline.setFilter(text);
    rebuild();
}

void AssetTreeModel::setGame(std::shared_ptr<const GameFolder> game)
{
    m_outline.setGame(std::move(game));
    rebuild();
}

const OutlineEntry& AssetTreeModel::entry(const QModelIndex& index) const
{
    return itemAt(index).entry;
}

QModelIndex AssetTreeModel::indexOf(DocumentId document) const
{
    const Item* file = fileItem(document);
    return file ? indexOf(*file) : QModelIndex();
}

QMap<DocumentId, QSet<AssetKey>> AssetTreeModel::keysByDocument(const QList<AssetRef>& assets)
{
    QMap<DocumentId, QSet<AssetKey>> keys;
    for (const AssetRef asset : assets)
        keys[asset.document].insert(asset.key);
    return keys;
}

QItemSelection AssetTreeModel::rowsOf(const QList<AssetRef>& assets) const
{
    QItemSelection rows;
    const auto keys = keysByDocument(assets);
    QSet<Item*> packages;
    for (auto each = keys.cbegin(); each != keys.cend(); ++each) {
        const Document* document = m_snapshot.document(each.key());
        if (Item* file = fileItem(each.key()))
            collectRows(*file, each.value(), rows);
        else if (document)
            packages.insert(packageItem(*document));
    }
    for (const auto& row : m_root->children) {
        if (packages.contains(row.get()))
            collectPackageRows(*row, keys, rows);
    }
    return rows;
}

void AssetTreeModel::collectRows(Item& parent, const QSet<AssetKey>& keys, QItemSelection& rows) const
{
    for (const auto& child : childrenOf(parent)) {
        if (!child->entry.holdsAnyOf(keys))
            continue;
        if (child->entry.asset())
            appendRow(*child, rows);
        else
            collectRows(*child, keys, rows);
    }
}

void AssetTreeModel::collectPackageRows(Item& parent, const QMap<DocumentId, QSet<AssetKey>>& keys,
                                        QItemSelection& rows) const
{
    const auto isWanted = [&keys](DocumentId file) { return keys.contains(file); };
    for (const auto& child : childrenOf(parent)) {
        const OutlineEntry& entry = child->entry;
        if (entry.kind == OutlineEntry::Kind::Folder || std::ranges::any_of(entry.files, isWanted)) {
            collectPackageRows(*child, keys, rows);
        } else if (entry.asset() && isWanted(entry.document)) {
            QSet<AssetKey> wanted = keys[entry.document];
            QSet<AssetKey> seen;
            collectOwnedRows(*child, wanted, seen, rows);
        }
    }
}

/// In a package, an unnamed instance has no rows but those under its owners. The first is taken.
void AssetTreeModel::collectOwnedRows(Item& owner, QSet<AssetKey>& wanted, QSet<AssetKey>& seen,
                                      QItemSelection& rows) const
{
    const AssetKey key = owner.entry.asset().key;
    if (wanted.remove(key))
        appendRow(owner, rows);
    if (wanted.isEmpty() || seen.contains(key))
        return;
    seen.insert(key);
    for (const auto& child : childrenOf(owner))
        collectOwnedRows(*child, wanted, seen, rows);
}

void AssetTreeModel::appendRow(const Item& item, QItemSelection& rows) const
{
    if (!rows.isEmpty() && itemAt(rows.last().bottomRight()).parent == item.parent
        && rows.last().bottom() == item.row - 1)
        rows.last() = QItemSelectionRange(rows.last().topLeft(), indexOf(item));
    else
        rows.append(QItemSelectionRange(indexOf(item)));
}

QModelIndex AssetTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    const Items& items = childrenOf(itemAt(parent));
    if (column != 0 || row < 0 || row >= std::ssize(items))
        return {};
    return createIndex(row, 0, items[static_cast<size_t>(row)].get());
}

QModelIndex AssetTreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(*itemAt(child).parent) : QModelIndex();
}

int AssetTreeModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(childrenOf(itemAt(parent)).size());
}

int AssetTreeModel::columnCount(const QModelIndex&) const
{
    return 1;
}

bool AssetTreeModel::hasChildren(const QModelIndex& parent) const
{
    const Item& item = itemAt(parent);
    if (item.entry.kind == OutlineEntry::Kind::Level)
        return true; // Unfolding it opens it.
    if (item.isFilled || item.entry.asset())
        return rowCount(parent) > 0;
    return item.entry.kind == OutlineEntry::Kind::File || item.entry.size() > 0;
}

QVariant AssetTreeModel::data(const QModelIndex& index, int role) const
{
    const Item& item = itemAt(index);
    const OutlineEntry& entry = item.entry;
    if (entry.kind == OutlineEntry::Kind::Level)
        return levelData(item, role);
    // Views ask for rows that are about to go, whose file or asset the workspace has already dropped.
    const Document* document = m_snapshot.document(entry.document);
    if (!document || (entry.asset() && !document->asset(entry.asset().key)))
        return {};
    switch (role) {
    case Qt::DisplayRole: return entryName(entry, *document, m_outline);
    case Qt::ToolTipRole: return plainToolTip(entryDescription(entry, *document, m_outline));
    case Qt::AccessibleDescriptionRole:
        return item.isChanged ? tr("changed") : entryDetail(entry, *document, m_outline);
    case Qt::DecorationRole: {
        const QIcon picture = entryIcon(entry, *document);
        return picture.isNull() ? QVariant() : picture;
    }
    case DetailRole: return entryDetail(entry, *document, m_outline);
    case ChangedRole: return item.isChanged;
    case HeadingRole: return item.parent == m_root.get();
    default: return {};
    }
}

QVariant AssetTreeModel::levelData(const Item& level, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return levelName(m_outline.level(level.entry));
    case Qt::ToolTipRole:
        return plainToolTip(levelDescription(m_outline.level(level.entry), *m_outline.game()));
    case Qt::AccessibleDescriptionRole: return level.isChanged ? tr("changed") : QString();
    case ChangedRole: return level.isChanged;
    case HeadingRole: return !level.children.empty();
    default: return {};
    }
}

AssetTreeModel::Item& AssetTreeModel::itemAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Item*>(index.internalPointer()) : *m_root;
}

QModelIndex AssetTreeModel::indexOf(const Item& item) const
{
    return item.parent ? createIndex(item.row, 0, &item) : QModelIndex();
}

AssetTreeModel::Item* AssetTreeModel::fileItem(DocumentId document) const
{
    return m_files.value(document);
}

/// Null for a file that is in no package, or if the filter hides the package.
AssetTreeModel::Item* AssetTreeModel::packageItem(const Document& member) const
{
    if (!member.isInPackage())
        return nullptr;
    const auto found = std::ranges::find_if(m_root->children, [&](const auto& row) {
        const Document* folder = m_snapshot.document(row->entry.document);
        return folder && folder->path() == member.package();
    });
    return found == m_root->children.end() ? nullptr : found->get();
}

AssetTreeModel::Items& AssetTreeModel::childrenOf(Item& item) const
{
    if (!std::exchange(item.isFilled, true)) {
        for (OutlineEntry& entry : wantedChildren(item))
            item.children.push_back(makeItem(item, std::move(entry)));
        item.renumberFrom(0);
    }
    return item.children;
}

QList<OutlineEntry> AssetTreeModel::wantedChildren(const Item& item) const
{
    QList<OutlineEntry> entries = m_outline.childrenOf(item.entry);
    // A cycle of links ends where it would repeat an owner.
    for (const Item* owner = &item; owner->entry.asset(); owner = owner->parent)
        entries.removeIf([owner](const OutlineEntry& each) { return each.asset() == owner->entry.asset(); });
    return entries;
}

std::unique_ptr<AssetTreeModel::Item> AssetTreeModel::makeItem(Item& parent, OutlineEntry entry) const
{
    auto item = std::make_unique<Item>();
    item->isChanged = isChanged(entry);
    item->entry = std::move(entry);
    item->parent = &parent;
    const OutlineEntry::Kind kind = item->entry.kind;
    if (kind == OutlineEntry::Kind::File || kind == OutlineEntry::Kind::Folder)
        m_files.insert(item->entry.document, item.get());
    if (kind == OutlineEntry::Kind::Level || kind == OutlineEntry::Kind::Folder)
        childrenOf(*item);
    return item;
}

bool AssetTreeModel::isChanged(const OutlineEntry& entry) const
{
    if (entry.kind == OutlineEntry::Kind::Level)
        return std::ranges::any_of(m_outline.openFilesOf(entry), &Document::isModified);
    const Document* document = m_snapshot.document(entry.document);
    if (!document)
        return false;
    if (entry.kind == OutlineEntry::Kind::Folder)
        return std::ranges::any_of(m_snapshot.documents, [document](const Document& file) {
            return file.isModified() && file.package() == document->package()
                   && isInFolder(file.path(), document->path());
        });
    if (document->isFolder())
        return std::ranges::any_of(entry.files, [this](DocumentId id) {
            const Document* file = m_snapshot.document(id);
            return file && file->isModified();
        });
    const bool standsForFile = entry.kind == OutlineEntry::Kind::File
                               || (document->isInPackage() && entry.asset().key == mainInstance);
    return standsForFile ? document->isModified() : entry.holdsAnyOf(document->changedKeys());
}

} // namespace hexform::ui
