#pragma once

#include "core/archive/archive.h"
#include "core/archive/hip/blocks.h"

#include <array>

namespace hexform::hip {

constexpr qint64 assetFieldsSize = 24;

/// What an AHDR block says beyond its Asset, and where.
struct AssetEntry {
    Block header;
    Block debug;
    qint64 checksumAt = 0;
    quint32 tag = 0;
    quint32 checksum = 0;
    Range data;
    qint64 plus = 0; ///< The fill after the data that counts as part of the layer.
};

/// What an LHDR block says beyond its Layer, and where.
struct LayerEntry {
    Block header;
    Range children;
    QList<quint32> unknownIds; ///< Listed, but not in the table of assets.
};

/// ATOC or LTOC.
struct Table {
    Block block;
    QList<Block> leading; ///< The blocks before the first entry.
    QList<Block> strays;  ///< Later blocks that are no entries.
};

/// The HIPB block that Industrial Park appends.
struct Trailer {
    Block block;
    quint32 platform = 0;
    quint32 game = 0;
    QMap<qint64, QString> layerNames;
    Range names; ///< Their count and their list.
};

/// The PACK block.
struct Package {
    quint32 clientVersion = 0;
    quint32 flags = 0;
    Block countsBlock;
    std::array<qint64, 5> counts{}; ///< Assets, layers, and three maxima.
    QString created;
    QStringList platform; ///< The strings of PLAT.
};

/// A HIP file as it was read.
struct Directory {
    Bytes file;
    Blocks blocks; ///< The top level.
    Package package;
    Block dictionary;
    Table assetTable;
    Table layerTable;
    Block stream;
    Block payload; ///< DPAK.
    std::optional<Trailer> trailer;

    QList<AssetEntry> assets; ///< By key.
    QList<LayerEntry> layers;
    Contents contents;

    /// Where each asset's bytes are, by key. Empty for a damaged one.
    QList<Range> dataRanges() const;

    /// Where the first asset's bytes start. DPAK's pad count is not reliable enough to say so.
    qint64 dataStart() const;
};

Result<Directory> readDirectory(const Bytes& file);

/// The game and platform, from the best evidence that the file has.
Identification identify(const Directory& directory);

/// What would mislead the game's loader, and what is merely unusual.
QList<Finding> inspect(const Directory& directory);

} // namespace hexform::hip
