#pragma once

#include "core/archive/format.h"

#include <QByteArrayView>
#include <QStringList>

// What the games and consoles expect of an archive.

namespace hexform::hip {

constexpr quint32 scoobyClientVersion = 0x00040006;
constexpr quint32 laterClientVersion = 0x000A000F;
constexpr char fillByte = 0x33;

/// Each layer starts on a multiple of this.
constexpr qint64 layerBoundary(Platform platform)
{
    return platform == Platform::GameCube ? 32 : 2048;
}

/// Whether an asset of this type must start on that boundary too, whatever alignment it declares. The game
/// streams these, and seeks by whole sectors.
bool startsOnBoundary(QStringView assetType);

/// The game's layer types by their stored number, from "DEFAULT" to "JSPINFO".
QStringList layerTypeNames(Game game);

/// The number itself if the game has no such type.
QString layerTypeName(quint32 type, Game game);

/// From a name in any letter case.
std::optional<quint32> layerTypeNamed(QStringView name, Game game);

/// CRC-32/MPEG-2, as in an asset's ADBG block.
quint32 checksum(QByteArrayView data);

/// A file with no layers and no assets. Only its date tells the games after BFBB apart.
QByteArray emptyArchive(Format format);

} // namespace hexform::hip
