#include "core/wiki/type_words.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/layout/field_types.h"

#include <QRegularExpression>

#include <array>

namespace hexform {
namespace {

/// For each type, what tables call it besides the words that a layout may use too. "long" is missing because
/// the wikis use it for both 4 and 8 bytes.
constexpr auto otherSpellings = std::to_array<std::pair<QStringView, QStringView>>({
    {u"u8", u"uchar ubyte unsignedchar unsignedbyte bool bool8"},
    {u"i8", u"s8 signedchar signedbyte"},
    {u"u16", u"unsignedshort word bool16"},
    {u"i16", u"s16 signedshort"},
    {u"u32", u"unsigned unsignedint dword bool32 offset res_id lev_id"},
    {u"i32", u"s32 signedint integer"},
    {u"u64", u"int64 qword bitset64"},
    {u"f32", u"float32 single"},
    {u"vec2", u"xvec2"},
    {u"vec3", u"vector xvec3"},
    {u"vec4", u"xvec4 quaternion xquat"},
    {u"rgba", u"color colour"},
    {u"instance", u"link"},
    {u"code", u"4cc fourcc"},
});

std::optional<FieldType> typeSpelled(QStringView word)
{
    for (const auto& [type, words] : otherSpellings) {
        if (words.split(u' ').contains(word))
            return fieldTypeNamed(type);
    }
    const std::optional<FieldType> own = fieldTypeNamed(word);
    return own ? own : fieldTypeOfWikiWord(word);
}

} // namespace

TypeWord TypeWord::parse(const QString& text)
{
    // What follows in parentheses is a remark, as in "AssetID (MODL)".
    static const QRegularExpression form(uR"(^([\w ]++)((?:\[[^\[\]]*+\] ?){0,3})(?:\([^()]*+\))?\.?$)"_s);
    const QRegularExpressionMatch match = form.match(text.normalized(QString::NormalizationForm_KC));
    TypeWord type{match.captured(1).remove(u' ').toLower()};
    if (type.word.endsWith("_t"_L1))
        type.word.chop(2);
    for (const QString& piece : match.captured(2).split(u'[').sliced(1))
        type.dimensions.append(piece.section(u']', 0, 0).trimmed());
    if (const std::optional<FieldType> known = typeSpelled(type.word); known && known->size > 0) {
        type.layoutType = known->name;
        type.size = known->size;
    }
    return type;
}

std::optional<qint64> TypeWord::totalSize() const
{
    qint64 total = size;
    for (const QString& dimension : dimensions) {
        const Result<qint64> count = parseInteger(dimension);
        if (!count || *count < 0 || *count > largestTableNumber || total > largestTableNumber)
            return std::nullopt;
        total *= *count;
    }
    return layoutType.isEmpty() || total > largestTableNumber ? std::nullopt : std::optional(total);
}

bool TypeWord::isInteger() const
{
    const bool isNumber =
        layoutType.size() <= 3 && (layoutType.startsWith(u'u') || layoutType.startsWith(u'i'));
    return dimensions.isEmpty()
           && (isNumber || layoutType == "hash"_L1 || layoutType == "code"_L1 || layoutType == "asset"_L1);
}

} // namespace hexform
