#pragma once

#include "core/document/snapshot.h"
#include "core/game/game_folder.h"

namespace hexform::ui {

enum class Grouping : quint8 { ByType, ByLayer };

/// One row of the tree of open files.
struct OutlineEntry {
    enum class Kind : quint8 { Root, Level, Folder, File, Type, Subtype, Layer, Asset };

    Kind kind = Kind::Root;
    DocumentId document = DocumentId::None;
    qint32 number = 0;       ///< An asset's key, or the index of a layer or level.
    QString type;            ///< Of a type or a subtype. Empty for the assets whose subtype has no layout.
    QList<AssetKey> members; ///< Those of a group that pass the filter; ascending, except in a layer.
    QList<DocumentId> files; ///< Instead, for a group in a package's folder. Ascending.

    /// The assets of a group.
    QList<AssetRef> assets() const;
    qsizetype size() const { return members.size() + files.size(); }

    /// Whether it is, or has among its members, one of these assets of its file.
    bool holdsAnyOf(const QSet<AssetKey>& keys) const;

    /// Null unless this is an asset.
    AssetRef asset() const { return {document, kind == Kind::Asset ? AssetKey{number} : AssetKey::None}; }
};

/// Decides what the tree lists under each row. It keeps nothing, so only what is unfolded is worked out.
class Outline {
public:
    /// The snapshot must outlive the outline, and may change meanwhile.
    explicit Outline(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    const Snapshot& snapshot() const { return m_snapshot; }

    /// Oni's files have no layers, and are always grouped by type. An .oni file's own instance comes first.
    Grouping grouping() const { return m_grouping; }
    void setGrouping(Grouping grouping) { m_grouping = grouping; }

    /// An asset passes if each word is in its name, its type, its type's label, or its ID after "0x" or "#".
    void setFilter(const QString& text);
    bool isFiltered() const { return !m_words.isEmpty(); }

    /// With a game, its levels follow the files that are no part of it. Those that are open hold their files.
    void setGame(std::shared_ptr<const GameFolder> game);
    const GameFolder* game() const { return m_game.get(); }

    /// The always-loaded files count as the first level, which has no code.
    const Level& level(const OutlineEntry& entry) const { return m_levels[entry.number]; }

    /// The index of the level that a file is listed under, or -1.
    qint32 levelOf(const Document& document) const;

    /// The open files of a level, in the order in which the game lists them.
    QList<const Document*> openFilesOf(const OutlineEntry& level) const;

    /// The open folder of a package that a file or folder is listed under; null for the package itself.
    const Document* folderAbove(const Document& document) const;

    /// Whether a file or folder is listed, which under a filter takes an asset that passes.
    bool lists(const Document& document) const;

    QList<OutlineEntry> childrenOf(const OutlineEntry& entry) const;

    /// The subtype that an asset's bytes choose; empty if none.
    QString subtypeOf(AssetRef asset) const;

    /// What the layout of a type or subtype calls it; empty if there is no layout.
    QString labelOf(const QString& type, Format format) const;

private:
    QList<AssetKey> passing(const Document& document, QList<AssetKey> keys) const;
    QList<OutlineEntry> topRows() const;
    QList<OutlineEntry> filesOf(const OutlineEntry& level) const;
    QList<OutlineEntry> folderContents(const Document& folder) const;
    QList<OutlineEntry> packageMembers(const OutlineEntry& group) const;
    static QList<OutlineEntry> restOfFile(const Document& file);
    bool mayHaveSubtypes(const QString& type, Format format) const;
    bool arrangeSubtypes(QList<OutlineEntry>& subtypes, Format format) const;
    QList<OutlineEntry> groups(const Document& document) const;
    QList<OutlineEntry> typeMembers(const Document& document, const OutlineEntry& type) const;
    QList<OutlineEntry> unnamedOwnedBy(const Document& document, AssetKey owner) const;

    const Snapshot& m_snapshot;
    Grouping m_grouping = Grouping::ByType;
    QStringList m_words;
    std::shared_ptr<const GameFolder> m_game;
    QList<Level> m_levels;
    QHash<QString, std::pair<qint32, qsizetype>> m_places; ///< By path: a level, and a position in it.
};

} // namespace hexform::ui
