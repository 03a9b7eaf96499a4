#include "core/archive/hip/blocks.h"

#include "core/archive/directory_tools.h"
#include "core/bytes/byte_order.h"
#include "core/bytes/text.h"

#include <algorithm>

namespace hexform::hip {
namespace {

Error cutHeader(qint64 at, QByteArrayView parent)
{
    const QString place = hexNumber(static_cast<quint64>(at));
    return {
        parent.isEmpty()
            ? Tr::tr("A block's header at %1 is cut short by the end of the file.").arg(place)
            : Tr::tr("A block's header at %1 is cut short by the end of %2.").arg(place, tagText(parent))};
}

Error cutBody(const Block& block, qint64 room, QByteArrayView parent)
{
    const QString size = QString::number(block.body.size);
    if (parent.isEmpty())
        return badBlock(block,
                        Tr::tr("The %1 block at %2 claims %3 bytes, but the file ends after %4. The file is "
                               "cut short or damaged."),
                        size, QString::number(room));
    return badBlock(
        block,
        Tr::tr("The %1 block at %2 claims %3 bytes, but %4 ends after %5. The file is cut short or damaged."),
        size, tagText(parent), QString::number(room));
}

} // namespace

QString tagText(QByteArrayView tag)
{
    const bool isReadable = std::ranges::all_of(tag, [](char c) { return c >= ' ' && c <= '~'; });
    return isReadable ? QString::fromLatin1(tag) : hexBytes(tag);
}

Error tooShort(const Block& block)
{
    return badBlock(block, Tr::tr("The %1 block at %2 is too short for its fields."));
}

Result<Block> blockAt(const Bytes& file, qint64 at, qint64 end, QByteArrayView parent)
{
    if (end - at < blockHeaderSize)
        return cutHeader(at, parent);
    const auto size = static_cast<qint64>(readUnsigned(file.view().sliced(at + 4, 4), ByteOrder::Big));
    const Block block{file.view().sliced(at, 4), {at + blockHeaderSize, size}};
    if (!block.body.fitsIn(end))
        return cutBody(block, end - block.body.offset, parent);
    return block;
}

Result<Blocks> childrenOf(const Bytes& file, const Block& parent, qint64 fieldsSize)
{
    if (fieldsSize > parent.body.size)
        return tooShort(parent);
    Blocks children;
    for (qint64 at = parent.body.offset + fieldsSize; at < parent.body.end(); at = children.last().next()) {
        const Result<Block> child = blockAt(file, at, parent.body.end(), parent.tag);
        if (!child)
            return child.error();
        if (children.size() > maxAssetCount)
            return badBlock(parent, Tr::tr("The %1 block at %2 has more entries than the limit of %3."),
                            QString::number(maxAssetCount));
        children.append(*child);
    }
    return children;
}

const Block* findBlock(const Blocks& blocks, QByteArrayView tag)
{
    const auto found = std::ranges::find(blocks, tag, &Block::tag);
    return found == blocks.end() ? nullptr : &*found;
}

quint32 Fields::word()
{
    return static_cast<quint32>(readUnsigned(take(4), ByteOrder::Big));
}

QString Fields::text()
{
    const QByteArrayView rest = m_file.sliced(m_rest.offset, m_rest.size);
    const qsizetype length = std::ranges::find(rest, '\0') - rest.begin();
    const QByteArrayView stored = take(roundUp(length + 1, 2));
    return stored.isEmpty() || length == 0 ? QString() : QString::fromLatin1(stored.first(length));
}

QByteArrayView Fields::take(qint64 size)
{
    if (size > m_rest.size) {
        m_isComplete = false;
        m_rest = {m_rest.end(), 0};
        return {};
    }
    m_rest = {m_rest.offset + size, m_rest.size - size};
    return m_file.sliced(m_rest.offset - size, size);
}

QByteArray storedWords(std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values)
        bytes += storedNumber(static_cast<quint64>(value), 4, ByteOrder::Big);
    return bytes;
}

QByteArray storedText(const QString& text)
{
    return text.toLatin1().append(2 - text.size() % 2, '\0');
}

QByteArray storedBlock(QByteArrayView tag, const QByteArray& body)
{
    return tag.toByteArray() + storedWords({body.size()}) + body + QByteArray(body.size() & 1, '\0');
}

} // namespace hexform::hip
