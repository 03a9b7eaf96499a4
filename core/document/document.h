#pragma once

#include "core/archive/archive.h"
#include "core/archive/engine.h"
#include "core/document/home.h"
#include "core/document/key_index.h"

#include <QDateTime>
#include <QHash>
#include <QSet>

namespace hexform {

class PlacesMemory;

/// A workspace's handle for an open file.
enum class DocumentId : qint32 { None = -1 };

/// An asset of any open file.
struct AssetRef {
    DocumentId document = DocumentId::None;
    AssetKey key = AssetKey::None;

    explicit operator bool() const { return key != AssetKey::None; }
    friend auto operator<=>(AssetRef, AssetRef) = default;
};

/// A field of any open file. An empty path stands for the asset itself.
struct FieldRef {
    AssetRef asset;
    QString path;

    friend bool operator==(const FieldRef&, const FieldRef&) = default;
};

inline size_t qHash(AssetRef ref, size_t seed = 0)
{
    return qHashMulti(seed, static_cast<qint32>(ref.document), static_cast<qint32>(ref.key));
}

/// Tells whether another program has touched a file.
struct FileStamp {
    QString path;
    qint64 size = -1; ///< -1 if there is no such file.
    QDateTime modified;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Where a document was last read from or saved to, and what it held then.
struct DiskState {
    QString path;
    QList<FileStamp> stamps; ///< Of the main file and its companions. None if it is not on disk.
    ArchivePtr archive;
    Contents contents;
};

/// Why a file is open, which decides whose search path it is in.
enum class Purpose : quint8 {
    Editing,
    LookingUp, ///< Given with --with: every file of its game and platform sees it, if only last.
    Comparing, ///< An old version: no other file sees it.
};

/// An open file: the archive as read, plus what edits have replaced. A value whose copies are cheap.
class Document {
public:
    Document(DiskState disk, Identification identification);

    DocumentId id() const { return m_id; }
    const QString& path() const { return m_disk.path; }
    QString fileName() const;
    const DiskState& disk() const { return m_disk; }
    const ArchivePtr& archive() const { return m_disk.archive; }
    const Identification& identification() const { return m_identification; }
    Format format() const { return m_identification.format; }
    Engine engine() const { return format().engine(); }
    const EngineTraits& traits() const { return traitsOf(engine()); }
    const Contents& contents() const { return m_contents; }
    const Home& home() const { return m_home; }
    Purpose purpose() const { return m_purpose; }

    /// Shared by all the copies of this document, for the records of its assets.
    const std::shared_ptr<PlacesMemory>& placesMemory() const { return m_placesMemory; }

    /// The folder of the package that it is open as a part of, or nothing. See package.h.
    const QString& package() const { return m_package; }
    bool isInPackage() const { return !m_package.isEmpty(); }

    /// Whether it stands for a folder of its package. It never has assets: those added to it become files.
    bool isFolder() const { return m_isFolder; }

    /// Whether it is in a package and has no main instance, so that saving leaves no file for it.
    bool isVacant() const { return isInPackage() && !m_contents.assets.value(0); }

    // Call these before the document is added to a workspace.
    void setPurpose(Purpose purpose) { m_purpose = purpose; }
    void setPackage(const QString& package) { m_package = package; }
    void makeFolder();

    /// The assets that exist now, by ascending key.
    QList<AssetKey> keys() const;

    /// Null if there is none, now or at the last save.
    AssetPtr asset(AssetKey key) const;
    AssetPtr savedAsset(AssetKey key) const;

    /// By HIP ID or Oni instance number; AssetKey::None if there is none.
    AssetKey withId(quint32 id) const;

    /// The assets of this name, by ascending key. Letter case counts only if it tells some apart.
    QList<AssetKey> named(const QString& name) const;

    /// False if named() would find nothing for a name of this hash. For asking thousands of files.
    bool mayHaveName(quint32 hash) const { return !m_byNameHash.find(hash).empty(); }

    /// The one asset that a user means by a name, an ID ("0x7F8BF3AB") or a number ("#107", "00107-.ONCP").
    Result<AssetKey> lookUp(const QString& text) const;

    /// The index of the first layer that lists the asset, or -1.
    qsizetype layerOf(AssetKey key) const;

    /// The assets that differ from the file on disk, added and removed ones included.
    const QSet<AssetKey>& changedKeys() const { return m_changedKeys; }
    bool isModified() const;

    // For the workspace and its edits; everything else changes a document through a Transaction.
    void setId(DocumentId id) { m_id = id; }
    void setIdentification(Identification identification);
    void setAsset(AssetKey key, const AssetPtr& asset);
    void setLayers(QList<Layer> layers) { m_contents.layers = std::move(layers); }
    void setDisk(DiskState disk);

private:
    void noteChange(AssetKey key);
    void findHome();

    DocumentId m_id = DocumentId::None;
    DiskState m_disk;
    Identification m_identification;
    Home m_home;
    Purpose m_purpose = Purpose::Editing;
    QString m_package;
    bool m_isFolder = false;
    Contents m_contents;
    KeyIndex m_byId;
    KeyIndex m_byNameHash;
    QSet<AssetKey> m_changedKeys;
    std::shared_ptr<PlacesMemory> m_placesMemory;
};

} // namespace hexform
