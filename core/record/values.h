#pragma once

#include "core/bytes/result.h"
#include "core/record/node.h"

// A node's value as a number and as text. record/encoding.h reads the texts back.

namespace hexform {

/// Tells which assets the IDs and instance links of one file stand for.
class Names {
public:
    Names() = default;
    virtual ~Names() = default;
    Q_DISABLE_COPY_MOVE(Names)

    /// Empty if the stored value leads to no known asset.
    virtual QString nameOf(quint32 stored) const = 0;

    /// The value to store for an asset's name, typed into this member.
    virtual Result<quint32> storedValueOf(const QString& name, const Member& member) const = 0;
};

/// The whole number that an integer leaf stores.
qint64 storedInteger(const Node& leaf);

/// As storedInteger, but only the layout's `bits`.
inline qint64 integerValue(const Member& member, QByteArrayView bytes, ByteOrder order)
{
    if (member.kind == Kind::Signed)
        return readSigned(bytes, order);
    const quint64 stored = readUnsigned(bytes, order);
    if (member.bitCount == 0)
        return static_cast<qint64>(stored);
    return static_cast<qint64>(stored << (64 - member.lowBit - member.bitCount) >> (64 - member.bitCount));
}

inline qint64 integerValue(const Node& leaf)
{
    return integerValue(*leaf.member, leaf.bytes(), leaf.order);
}

float floatValue(const Node& leaf);

/// The floats of a vector or float colour; of a float, itself.
QList<float> floatValues(const Node& node);

/// A text up to its NUL, or a code read forwards.
QString textValue(const Node& leaf);

/// 0xRRGGBBAA, of a colour of any kind. Float channels are clamped.
quint32 colorValue(const Node& node);

/// The value of a float or integer leaf; nothing for other kinds.
std::optional<double> numericValue(const Node& node);

/// How many characters a text can be given; nothing if it is resized to fit.
std::optional<qint64> textLimit(const Node& leaf);

/// The shortest text that reads back to the same bits, NaN payloads and negative zero included.
QString floatText(float value);

/// What the user sees and edits: names for choices and assets, degrees for angles, a tuple on one line.
/// Long opaque bytes are cut short. Empty for structs and arrays; see record/summary.h.
QString displayText(const Node& node, const Names* names = nullptr);

/// Text that gives back the same value in any byte order, whatever files are open.
QString exactText(const Node& node);

/// What to show beside the value: its special meaning ("off") or its unit. Often empty.
QString valueNote(const Node& node);

/// The type as the engine's wiki writes it: "ushort", "Vector3", "int32", "char[64]".
QString wikiTypeName(const Node& node, Engine engine);

/// The `kind` of a leaf on the command line: "f32", "int", "enum", "flags", "ref" and so on.
QString kindKeyword(const Member& leaf);

} // namespace hexform
