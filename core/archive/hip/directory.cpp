#include "core/archive/hip/directory.h"

#include "core/archive/directory_tools.h"
#include "core/bytes/text.h"

#include <algorithm>

namespace hexform::hip {
namespace {

Error missingBlock(QLatin1StringView tag)
{
    return {Tr::tr("The archive has no %1 block. It is cut short or damaged.").arg(tag)};
}

Error outOfOrder(const Block& block)
{
    return badBlock(block, Tr::tr("The %1 block at %2 is out of order."));
}

class DirectoryReader {
public:
    explicit DirectoryReader(const Bytes& file) : m_file(file) { m_result.file = file; }

    Result<Directory> read()
    {
        using Self = DirectoryReader;
        for (const auto step :
             {&Self::readTopLevel, &Self::readPackage, &Self::readStream, &Self::readTables}) {
            if (const Status done = (this->*step)(); !done)
                return done.error();
        }
        readTrailer();
        return std::move(m_result);
    }

private:
    Status readTopLevel()
    {
        Blocks& blocks = m_result.blocks;
        for (qint64 at = 0; at < m_file.size() && blocks.size() < maxAssetCount; at = blocks.last().next()) {
            const Result<Block> block = blockAt(m_file, at, m_file.size(), {});
            if (!block && findBlock(blocks, "STRM"))
                break; // Stray bytes after a whole archive do no harm.
            if (!block)
                return block.error();
            blocks.append(*block);
        }
        qint64 previous = 0;
        for (const QLatin1StringView tag : {"PACK"_L1, "DICT"_L1, "STRM"_L1}) {
            const Block* block = findBlock(blocks, tag.data());
            if (!block)
                return missingBlock(tag);
            if (block->start() < previous)
                return outOfOrder(*block);
            previous = block->start();
        }
        m_result.dictionary = *findBlock(blocks, "DICT");
        m_result.stream = *findBlock(blocks, "STRM");
        return {};
    }

    Status readPackage()
    {
        const auto children = childrenOf(m_file, *findBlock(m_result.blocks, "PACK"));
        if (!children)
            return children.error();
        const auto fieldsOf = [&](QByteArrayView tag) {
            const Block* block = findBlock(*children, tag);
            return Fields(m_file, block ? *block : Block{});
        };
        Package& package = m_result.package;
        Fields version = fieldsOf("PVER");
        version.word();
        package.clientVersion = version.word();
        package.flags = fieldsOf("PFLG").word();
        Fields created = fieldsOf("PCRT");
        created.word();
        package.created = created.text();
        for (Fields strings = fieldsOf("PLAT"); !strings.rest().isEmpty() && package.platform.size() < 8;)
            package.platform.append(strings.text());

        const Block* counts = findBlock(*children, "PCNT");
        return counts ? readCounts(*counts) : missingBlock("PCNT"_L1);
    }

    Status readCounts(const Block& block)
    {
        Package& package = m_result.package;
        package.countsBlock = block;
        Fields fields(m_file, block);
        for (qint64& count : package.counts)
            count = fields.word();
        if (!fields.isComplete())
            return tooShort(block);
        if (qMax(package.counts[0], package.counts[1]) > maxAssetCount)
            return badBlock(
                block, Tr::tr("The %1 block at %2 counts %3 assets and %4 layers; the limit is %5 of each."),
                QString::number(package.counts[0]), QString::number(package.counts[1]),
                QString::number(maxAssetCount));
        return {};
    }

    Status readStream()
    {
        const auto children = childrenOf(m_file, m_result.stream);
        if (!children)
            return children.error();
        const Block* payload = findBlock(*children, "DPAK");
        if (!payload)
            return missingBlock("DPAK"_L1);
        m_result.payload = *payload;
        return {};
    }

    Status readTables()
    {
        const auto children = childrenOf(m_file, m_result.dictionary);
        if (!children)
            return children.error();
        const Block* assets = findBlock(*children, "ATOC");
        const Block* layers = findBlock(*children, "LTOC");
        if (!assets || !layers)
            return missingBlock(assets ? "LTOC"_L1 : "ATOC"_L1);
        if (layers->start() < assets->start())
            return outOfOrder(*layers);
        m_result.assetTable.block = *assets;
        m_result.layerTable.block = *layers;
        if (Status read = readTable(m_result.assetTable, "AHDR", &DirectoryReader::readAsset); !read)
            return read;
        indexIds();
        return readTable(m_result.layerTable, "LHDR", &DirectoryReader::readLayer);
    }

    Status readTable(Table& table, QByteArrayView entryTag,
                     Status (DirectoryReader::*readEntry)(const Block&))
    {
        const auto children = childrenOf(m_file, table.block);
        if (!children)
            return children.error();
        if (&table == &m_result.assetTable) {
            m_result.assets.reserve(children->size());
            m_result.contents.assets.reserve(children->size());
        }
        bool hasEntries = false;
        for (const Block& child : *children) {
            if (child.tag != entryTag) {
                (hasEntries ? table.strays : table.leading).append(child);
                continue;
            }
            hasEntries = true;
            if (Status read = (this->*readEntry)(child); !read)
                return read;
        }
        return {};
    }

    Status readAsset(const Block& header)
    {
        const auto children = childrenOf(m_file, header, assetFieldsSize);
        if (!children)
            return children.error();
        const Block* debug = findBlock(*children, "ADBG");
        if (!debug)
            return badBlock(header, Tr::tr("The %1 block at %2 has no ADBG block."));

        auto asset = std::make_shared<Asset>();
        AssetEntry entry{header, *debug};
        Fields fields(m_file, header);
        asset->id = fields.word();
        entry.tag = fields.word();
        entry.data.offset = fields.word();
        entry.data.size = fields.word();
        entry.plus = fields.word();
        asset->flags = fields.word();
        asset->type = m_types.of(entry.tag);

        fields = Fields(m_file, *debug);
        asset->alignment = static_cast<qint32>(fields.word());
        asset->name = fields.text();
        asset->sourcePath = fields.text();
        entry.checksumAt = fields.rest().offset;
        entry.checksum = fields.word();
        if (!fields.isComplete())
            return tooShort(*debug);

        attachData(*asset, entry.data);
        m_result.assets.append(entry);
        m_result.contents.assets.append(std::move(asset));
        return {};
    }

    void attachData(Asset& asset, Range range) const
    {
        const Range payload = m_result.payload.body;
        if (range.isEmpty())
            return;
        if (range.offset >= payload.offset && range.end() <= payload.end()) {
            asset.data = m_file.sliced(range);
            return;
        }
        asset.damage = Tr::tr("The directory puts its %1 bytes at %2, outside the archive's data (%3 to %4).")
                           .arg(QString::number(range.size), hexNumber(static_cast<quint64>(range.offset)),
                                hexNumber(static_cast<quint64>(payload.offset)),
                                hexNumber(static_cast<quint64>(payload.end())));
    }

    void indexIds()
    {
        const QList<AssetPtr>& assets = m_result.contents.assets;
        m_byId.reserve(assets.size());
        m_nextWithId.resize(assets.size());
        for (qsizetype i = assets.size() - 1; i >= 0; --i) {
            m_nextWithId[i] = m_byId.value(assets[i]->id, keyAt(i));
            m_byId.insert(assets[i]->id, keyAt(i));
        }
    }

    Status readLayer(const Block& header)
    {
        Fields fields(m_file, header);
        Layer layer{.type = fields.word(), .origin = static_cast<int>(m_result.layers.size())};
        const qint64 count = fields.word();
        if (!fields.isComplete() || count * 4 > fields.rest().size || count > maxAssetCount)
            return badBlock(header, Tr::tr("The %1 block at %2 counts %3 assets, more than it can list."),
                            QString::number(count));

        LayerEntry entry{header};
        layer.assets.reserve(count);
        for (qint64 i = 0; i < count; ++i) {
            const quint32 id = fields.word();
            const auto known = m_byId.find(id);
            if (known == m_byId.end()) {
                entry.unknownIds.append(id);
                continue;
            }
            // Where several assets have one ID, each mention stands for the next of them.
            layer.assets.append(*known);
            *known = m_nextWithId[indexOf(*known)];
        }
        entry.children = fields.rest();
        m_result.layers.append(entry);
        m_result.contents.layers.append(layer);
        return {};
    }

    /// A trailer that cannot be understood is kept like any unknown block.
    void readTrailer()
    {
        const Block* block = findBlock(m_result.blocks, "HIPB");
        if (!block || block->start() < m_result.stream.start())
            return;
        Fields fields(m_file, *block);
        const quint32 version = fields.word();
        fields.word(); // Whether that editor hides the layers.
        Trailer trailer{.block = *block, .platform = fields.word()};
        const qint64 namesAt = fields.rest().offset;
        for (quint32 left = fields.word(); left > 0 && fields.isComplete(); --left) {
            const quint32 layer = fields.word();
            trailer.layerNames.insert(layer, fields.text());
        }
        trailer.names = Range::between(namesAt, fields.rest().offset);
        trailer.game = version >= 3 ? fields.word() : 0;
        if (version < 2 || !fields.isComplete())
            return;
        for (Layer& layer : m_result.contents.layers)
            layer.name = trailer.layerNames.value(layer.origin);
        m_result.trailer = trailer;
    }

    Bytes m_file;
    Directory m_result;
    TypeNames m_types;
    QHash<quint32, AssetKey> m_byId;
    QList<AssetKey> m_nextWithId;
};

} // namespace

QList<Range> Directory::dataRanges() const
{
    QList<Range> ranges;
    ranges.reserve(assets.size());
    for (qsizetype i = 0; i < assets.size(); ++i)
        ranges.append({assets[i].data.offset, contents.assets[i]->data.size()});
    return ranges;
}

qint64 Directory::dataStart() const
{
    qint64 start = payload.body.end();
    for (const Range range : dataRanges()) {
        if (!range.isEmpty())
            start = qMin(start, range.offset);
    }
    return start;
}

Result<Directory> readDirectory(const Bytes& file)
{
    return DirectoryReader(file).read();
}

} // namespace hexform::hip
