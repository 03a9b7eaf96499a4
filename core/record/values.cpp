#include "core/record/values.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/record/angles.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace hexform {
namespace {

/// The name of an enum's value, if that name leads back to it.
QString choiceName(const Choices& choices, qint64 value)
{
    const Choice* choice = choices.withValue(value);
    const Choice* again = choice ? choices.named(choice->name) : nullptr;
    return again && again->value == value ? choice->name : QString();
}

QString flagsText(const Choices& flags, quint64 value)
{
    QStringList words;
    for (const Choice& flag : flags.all()) {
        const auto mask = static_cast<quint64>(flag.value);
        if ((value & mask) == 0)
            continue;
        if (std::has_single_bit(mask)) {
            words.append(flag.name);
        } else {
            const auto number = static_cast<qint64>((value & mask) >> std::countr_zero(mask));
            const QString name = flag.inner ? choiceName(*flag.inner, number) : QString();
            words.append(flag.name + u'=' + (name.isEmpty() ? QString::number(number) : name));
        }
        value &= ~mask;
    }
    if (value != 0)
        words.append(hexNumber(value));
    return words.isEmpty() ? u"none"_s : words.join(" | "_L1);
}

QString integerText(const Node& leaf)
{
    const Member& member = *leaf.member;
    const qint64 value = integerValue(leaf);
    if (member.choices && member.choices->areFlags())
        return flagsText(*member.choices, member.kind == Kind::Signed ? readUnsigned(leaf.bytes(), leaf.order)
                                                                      : static_cast<quint64>(value));
    if (QString name = member.choices ? choiceName(*member.choices, value) : QString(); !name.isEmpty())
        return name;
    if (member.kind == Kind::Hash || (member.showsHex && value >= 0))
        return hexNumber(static_cast<quint64>(value),
                         member.bitCount > 0 ? 2 : static_cast<int>(leaf.range.size * 2));
    return member.kind == Kind::Signed ? QString::number(value)
                                       : QString::number(static_cast<quint64>(value));
}

QString codeOrNumber(const Node& leaf)
{
    const auto code = static_cast<quint32>(storedInteger(leaf));
    const QString text = codeText(code);
    const bool isPrintable = std::ranges::all_of(text, [](QChar c) { return c >= u' ' && c <= u'~'; });
    return text.size() == 4 && isPrintable && !text.startsWith(u' ') && !text.startsWith("0x"_L1)
               ? text
               : hexNumber(code, 8);
}

QString referenceText(const Node& leaf, const Names* names)
{
    const auto stored = static_cast<quint32>(storedInteger(leaf));
    if (stored == 0)
        return u"none"_s;
    if (QString name = names && leaf.member->isReference() ? names->nameOf(stored) : QString();
        !name.isEmpty())
        return name;
    if (leaf.kind() == Kind::InstanceLink && stored == instanceLink(stored >> 8))
        return u'#' + QString::number(stored >> 8);
    return hexNumber(stored, 8);
}

QString valueText(const Node& node, const Names* names, bool isExact)
{
    constexpr qsizetype bytesShown = 24;
    switch (node.kind()) {
    case Kind::Unsigned:
    case Kind::Signed:
    case Kind::Hash: return integerText(node);
    case Kind::Code: return codeOrNumber(node);
    case Kind::AssetId:
    case Kind::InstanceLink: return referenceText(node, names);
    case Kind::Rgba:
    case Kind::Bgra: return u'#' + hexNumber(colorValue(node), 8).sliced(2);
    case Kind::Text: return textValue(node);
    case Kind::Pad:
    case Kind::Unknown:
    case Kind::Data: return hexBytes(node.bytes(), isExact ? -1 : bytesShown);
    case Kind::Float:
    case Kind::Vector:
    case Kind::FloatColor: break;
    default: return {};
    }
    QStringList numbers;
    for (const float value : floatValues(node)) {
        if (!node.member->isAngle())
            numbers.append(floatText(value));
        else
            numbers.append(isExact ? floatText(value) + "rad"_L1 : degreesText(value));
    }
    return numbers.join(", "_L1);
}

QString scalarTypeName(const Member& member, Engine engine)
{
    const bool isSigned = member.kind == Kind::Signed;
    if (engine == Engine::Oni) {
        const bool areFlags = member.choices && member.choices->areFlags();
        const auto number = isSigned ? "int"_L1 : "uint"_L1;
        return (areFlags ? "bitset"_L1 : number) + QString::number(member.fixedSize * 8);
    }
    switch (member.fixedSize) {
    case 1: return isSigned ? u"sbyte"_s : u"char"_s;
    case 2: return isSigned ? u"short"_s : u"ushort"_s;
    case 4: return isSigned ? u"int"_s : u"uint"_s;
    default: return u"ulong"_s;
    }
}

} // namespace

qint64 storedInteger(const Node& leaf)
{
    return leaf.kind() == Kind::Signed ? readSigned(leaf.bytes(), leaf.order)
                                       : static_cast<qint64>(readUnsigned(leaf.bytes(), leaf.order));
}

float floatValue(const Node& leaf)
{
    return std::bit_cast<float>(static_cast<quint32>(readUnsigned(leaf.bytes(), leaf.order)));
}

QList<float> floatValues(const Node& node)
{
    QList<float> values;
    for (qint64 at = 0; at + 4 <= node.range.size; at += 4)
        values.append(
            std::bit_cast<float>(static_cast<quint32>(readUnsigned(node.bytes().sliced(at, 4), node.order))));
    return values;
}

QString textValue(const Node& leaf)
{
    if (leaf.kind() == Kind::Code)
        return codeText(static_cast<quint32>(storedInteger(leaf)));
    const qsizetype nul = leaf.bytes().indexOf('\0');
    return QString::fromLatin1(nul < 0 ? leaf.bytes() : leaf.bytes().first(nul));
}

quint32 colorValue(const Node& node)
{
    if (node.kind() == Kind::Rgba)
        return static_cast<quint32>(readUnsigned(node.bytes(), ByteOrder::Big));
    if (node.kind() == Kind::Bgra)
        return std::rotl(static_cast<quint32>(readUnsigned(node.bytes(), ByteOrder::Little)), 8);
    const QList<float> channels = floatValues(node);
    quint32 color = 0;
    for (qsizetype i = 0; i < 4; ++i) {
        const float channel = channels.value(i, 1.0F);
        color =
            color << 8 | (channel > 0 ? static_cast<quint32>(std::lround(std::min(channel, 1.0F) * 255)) : 0);
    }
    return color;
}

std::optional<double> numericValue(const Node& node)
{
    if (node.kind() == Kind::Float)
        return floatValue(node);
    if (isInteger(node.kind()))
        return static_cast<double>(integerValue(node));
    return std::nullopt;
}

std::optional<qint64> textLimit(const Node& leaf)
{
    if (leaf.kind() == Kind::Code)
        return 4;
    const Extent& extent = leaf.member->extent;
    if (!extent || extent.takesRest || extent.size.isInvertible())
        return std::nullopt;
    return std::max<qint64>(leaf.range.size - (leaf.member->endsWithNul ? 1 : 0), 0);
}

QString floatText(float value)
{
    constexpr quint32 usualNan = 0x7FC00000;
    const auto bits = std::bit_cast<quint32>(value);
    if (std::isnan(value))
        return bits == usualNan ? u"nan"_s : "nan("_L1 + hexNumber(bits, 8) + u')';
    return QString::fromStdString(fmt::format("{}", value));
}

QString displayText(const Node& node, const Names* names)
{
    return valueText(node, names, false);
}

QString exactText(const Node& node)
{
    return valueText(node, nullptr, true);
}

QString valueNote(const Node& node)
{
    if (const std::optional<double> value = numericValue(node)) {
        for (const Special& special : node.member->specials) {
            if (special.value == *value)
                return special.meaning;
        }
    }
    return node.member->isAngle() ? u"°"_s : node.member->unit;
}

QString wikiTypeName(const Node& node, Engine engine)
{
    const Member& member = *node.member;
    const bool isOni = engine == Engine::Oni;
    const auto sized = [](const QString& name, qint64 count) {
        return name + u'[' + QString::number(count) + u']';
    };
    switch (member.kind) {
    case Kind::Unsigned:
    case Kind::Signed: return scalarTypeName(member, engine);
    case Kind::Hash: return isOni ? u"uint32"_s : u"uint"_s;
    case Kind::Code: return u"char[4]"_s;
    case Kind::AssetId: return u"AssetID"_s;
    case Kind::InstanceLink: return u"link"_s;
    case Kind::Float: return u"float"_s;
    case Kind::Rgba:
    case Kind::Bgra: return isOni ? u"color"_s : u"Color"_s;
    case Kind::Text: return sized(u"char"_s, node.range.size);
    case Kind::Vector: return (isOni ? "vector"_L1 : "Vector"_L1) + QString::number(member.fixedSize / 4);
    case Kind::FloatColor: return sized(u"float"_s, member.fixedSize / 4);
    case Kind::Struct: return member.typeName.isEmpty() ? u"struct"_s : member.typeName;
    case Kind::Array: {
        const Node element{
            member.element.get(), node.part, {0, std::max<qint64>(member.element->fixedSize, 0)}};
        return sized(wikiTypeName(element, engine), node.count);
    }
    default: return sized(u"byte"_s, node.range.size);
    }
}

QString kindKeyword(const Member& leaf)
{
    switch (leaf.kind) {
    case Kind::Unsigned:
    case Kind::Signed:
    case Kind::Hash:
        if (!leaf.choices)
            return u"int"_s;
        return leaf.choices->areFlags() ? u"flags"_s : u"enum"_s;
    case Kind::AssetId:
    case Kind::InstanceLink: return u"ref"_s;
    case Kind::Code:
    case Kind::Text: return u"text"_s;
    case Kind::Float: return u"f32"_s;
    case Kind::Rgba:
    case Kind::Bgra: return u"color"_s;
    case Kind::Pad: return u"pad"_s;
    case Kind::Data: return u"data"_s;
    default: return u"unknown"_s;
    }
}

} // namespace hexform
