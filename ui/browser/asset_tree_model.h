#pragma once

#include "core/document/workspace.h"
#include "ui/browser/outline.h"

#include <QAbstractItemModel>
#include <QItemSelection>

namespace hexform::ui {

/// A game's levels, the open files and packages, and their assets. A row's children are made when they are
/// first asked for, and from then on follow each edit row by row. Only a new game, filter or grouping resets
/// the model.
class AssetTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role {
        DetailRole = Qt::UserRole, ///< See entryDetail.
        ChangedRole,               ///< Whether the row, or an asset in its group, differs from the disk.
        HeadingRole,               ///< Whether it is a top row, and open.
    };

    explicit AssetTreeModel(const Workspace& workspace, QObject* parent = nullptr);
    ~AssetTreeModel() override;

    const Outline& outline() const { return m_outline; }
    void setGrouping(Grouping grouping);
    void setFilter(const QString& text);
    void setGame(std::shared_ptr<const GameFolder> game);

    const OutlineEntry& entry(const QModelIndex& index) const;

    /// Invalid if the filter hides the file.
    QModelIndex indexOf(DocumentId document) const;

    /// The rows of these assets in their groups, not those under their owners.
    QItemSelection rowsOf(const QList<AssetRef>& assets) const;

    /// Whether rows are coming or going now. What that does to a view's selection is not the user's wish.
    bool isRearranging() const { return m_isRearranging; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

signals:
    /// Rows came or went, and the model agrees with the workspace again.
    void rearranged();

private:
    struct Item;
    struct Touched;
    using Items = std::vector<std::unique_ptr<Item>>;

    struct Item {
        OutlineEntry entry;
        Item* parent = nullptr;
        int row = 0;
        bool isChanged = false;
        bool isFilled = false;
        bool hasNewMembers = false; ///< Since its children were last made.
        Items children;

        void renumberFrom(int first)
        {
            for (int at = first; at < std::ssize(children); ++at)
                children[static_cast<size_t>(at)]->row = at;
        }
    };

    // asset_tree_model.cpp
    static QMap<DocumentId, QSet<AssetKey>> keysByDocument(const QList<AssetRef>& assets);
    Item& itemAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Item& item) const;
    Item* fileItem(DocumentId document) const;
    Item* packageItem(const Document& member) const;
    Items& childrenOf(Item& item) const;
    QList<OutlineEntry> wantedChildren(const Item& item) const;
    std::unique_ptr<Item> makeItem(Item& parent, OutlineEntry entry) const;
    bool isChanged(const OutlineEntry& entry) const;
    void collectRows(Item& parent, const QSet<AssetKey>& keys, QItemSelection& rows) const;
    void collectPackageRows(Item& parent, const QMap<DocumentId, QSet<AssetKey>>& keys,
                            QItemSelection& rows) const;
    void collectOwnedRows(Item& owner, QSet<AssetKey>& wanted, QSet<AssetKey>& seen,
                          QItemSelection& rows) const;
    void appendRow(const Item& item, QItemSelection& rows) const;

    QVariant levelData(const Item& level, int role) const;

    // asset_tree_model_updates.cpp
    void refreshFiles();
    void refreshFile(DocumentId document);
    void refreshAll();
    void follow(const Changes& changes);
    void rebuild();
    void finishRearranging();

    void reconcileFiles();
    void updateChanged(Item& item);
    void updateFile(DocumentId document, const Touched& touched);
    void updatePackage(Item& item, const QSet<DocumentId>& files, bool regroups);
    bool losesSubtype(const Item& group, const QSet<DocumentId>& files) const;
    void update(Item& item, const Touched& touched);
    bool hasOutdatedChildren(const Item& item, const Touched& touched) const;
    void reconcile(Item& item);
    void insertItems(Item& parent, int row, const QList<OutlineEntry>& entries);
    void forgetRowsOf(const Item& item);
    void removeItems(Item& parent, int first, int count);

    const Snapshot& m_snapshot;
    Outline m_outline;
    std::unique_ptr<Item> m_root;
    mutable QHash<DocumentId, Item*> m_files; ///< Every file and folder that has a row.
    bool m_isRearranging = false;
};

} // namespace hexform::ui
