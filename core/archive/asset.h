#pragma once

#include "core/archive/format.h"
#include "core/bytes/bytes.h"

#include <QMap>
#include <QString>

#include <memory>

namespace hexform {

/// A document's handle for an asset. It survives renaming, deleting and undo. The assets that a file
/// was read with are numbered from 0 in the order of its directory; later ones follow.
enum class AssetKey : qint32 {
    None = -1,
    Tables = -2, ///< The archive's own header and directory, which can be viewed but not edited.
};

/// Where an Oni level keeps what does not fit its instances.
enum class Store : quint8 { Raw, Sep };

/// Names one buffer of an asset: its own bytes, or a part by the value of the pointer to it. That value
/// stays as it was read for as long as the file is open; the saved one is worked out by the writer.
enum class PartKey : quint32 {
    Own = 0,
    FirstNew = 0xF0000000, ///< From here on, parts that have no place in the file yet.
};

/// A part that an edit has touched. All others are read from their store.
struct Part {
    Store store = Store::Raw;
    Bytes original; ///< What the store has there. Empty for a new part.
    Bytes data;

    friend bool operator==(const Part&, const Part&) = default;
};

/// A HIP asset or an Oni instance: its directory entry and its bytes.
struct Asset {
    quint32 id = 0; ///< The HIP ID, or the Oni instance's number.
    QString type;   ///< The tag, read forwards, without trailing spaces.
    QString name;   ///< Latin-1. An Oni name includes its tag, and is empty for an unnamed instance.
    Bytes data;     ///< An Oni instance's bytes include its preamble.
    QMap<PartKey, Part> parts;

    quint32 flags = 0;    ///< As in the directory.
    qint32 alignment = 0; ///< HIP only.
    QString sourcePath;   ///< HIP only.
    bool isPlaceholder = false;
    QString damage; ///< Why the container cannot supply all the bytes. Such an asset cannot be edited.

    friend bool operator==(const Asset&, const Asset&) = default;
};

using AssetPtr = std::shared_ptr<const Asset>;

/// A HIP layer: assets that the game loads in one read.
struct Layer {
    quint32 type = 0; ///< As stored; see hip::layerTypeName.
    QString name;     ///< Given by another editor's trailer, if at all.
    QList<AssetKey> assets;
    int origin = -1; ///< Its index in the file as read, or -1 for a new layer.

    friend bool operator==(const Layer&, const Layer&) = default;
};

/// What an archive holds. Copies are cheap.
struct Contents {
    QList<AssetPtr> assets; ///< By key. Null where an asset has been removed, which Oni's never are.
    QList<Layer> layers;    ///< Empty for Oni.
};

/// "0x7F8BF3AB" or "#107".
QString idText(const Asset& asset, Engine engine);

/// The asset's name, or what the wiki calls an unnamed instance: "01017-.ONCP".
QString displayName(const Asset& asset, Engine engine);

/// EvilEngine's hash of a name, which ignores letter case. A new asset's ID is the hash of its name.
/// `start` is the hash of any characters that come before these.
quint32 nameHash(QStringView name, quint32 start = 0);

/// How an Oni link, and the instance's own first word, store an instance number.
constexpr quint32 instanceLink(quint32 number)
{
    return number << 8 | 1;
}

} // namespace hexform
