#pragma once

#include "core/bytes/bytes.h"
#include "core/bytes/result.h"
#include "core/bytes/text.h"

#include <QVarLengthArray>

// A HIP file is a tree of blocks: a tag, a length, fields, then child blocks. All of it is big-endian.

namespace hexform::hip {

constexpr qint64 blockHeaderSize = 8;

struct Block {
    QByteArrayView tag; ///< In the file's buffer.
    Range body;

    qint64 start() const { return body.offset - blockHeaderSize; }
    Range whole() const { return Range::between(start(), body.end()); }

    /// A body of odd length is followed by one spare byte.
    qint64 next() const { return body.end() + (body.size & 1); }
};

/// Most blocks have one child, which then costs no allocation.
using Blocks = QVarLengthArray<Block, 1>;

/// The letters of a tag, or its bytes in hex if they cannot be read.
QString tagText(QByteArrayView tag);

/// Fills in a sentence about a block: %1 is its tag, %2 where it starts, and `details` follow from %3 on.
Error badBlock(const Block& block, const QString& sentence, const auto&... details)
{
    return {sentence.arg(tagText(block.tag), hexNumber(static_cast<quint64>(block.start())), details...)};
}

Error tooShort(const Block& block);

/// The block that starts at `at`, which must end by `end`. `parent` is empty at the top level.
Result<Block> blockAt(const Bytes& file, qint64 at, qint64 end, QByteArrayView parent);

/// The blocks that fill `parent` after its own `fieldsSize` bytes.
Result<Blocks> childrenOf(const Bytes& file, const Block& parent, qint64 fieldsSize = 0);

/// The first block with this tag, or null.
const Block* findBlock(const Blocks& blocks, QByteArrayView tag);

/// Reads a block's fields in turn. Past the end it gives zeros and empty text, and isComplete() is false.
class Fields {
public:
    Fields(const Bytes& file, const Block& block) : m_file(file.view()), m_rest(block.body) {}

    quint32 word();
    QString text();

    Range rest() const { return m_rest; }
    bool isComplete() const { return m_isComplete; }

private:
    QByteArrayView take(qint64 size);

    QByteArrayView m_file;
    Range m_rest;
    bool m_isComplete = true;
};

QByteArray storedWords(std::initializer_list<qint64> values);

/// With one NUL, or two to make the length even.
QByteArray storedText(const QString& text);

QByteArray storedBlock(QByteArrayView tag, const QByteArray& body);

} // namespace hexform::hip
