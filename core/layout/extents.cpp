// The part of the compiler for where a member starts, how many bytes it takes, and what fills the rest.

#include "core/bytes/text.h"
#include "core/layout/compiler.h"

#include <algorithm>
#include <array>

namespace hexform {
namespace {

std::shared_ptr<const Member> makeFiller(Kind kind, const QString& stem, Scope& scope)
{
    auto filler = std::make_shared<Member>();
    filler->kind = kind;
    filler->id = scope.claimLike(stem);
    filler->typeName = fieldTypeName(kind);
    return filler;
}

} // namespace

Expression Compiler::expression(const SourceElement& element, QLatin1StringView attribute, Scope& scope)
{
    if (!element.has(attribute))
        return {};
    Result<Expression> parsed = Expression::parse(element[attribute]);
    if (!parsed) {
        fail(element, parsed.error().message);
        return {};
    }
    if (parsed->names().empty() && parsed->constant().value_or(-1) < 0)
        fail(element, Tr::tr("“%1” cannot be negative.").arg(attribute));
    for (const Expression::Name& name : parsed->names())
        scope.use({name.text, element.error({})});
    return *std::move(parsed);
}

Expression Compiler::fieldName(const SourceElement& element, QLatin1StringView attribute, Scope& scope)
{
    Expression name = expression(element, attribute, scope);
    if (name.names().size() != 1 || name.names().front().text != name.text())
        fail(element, Tr::tr("“%1” must name one field.").arg(attribute));
    return name;
}

void Compiler::extent(const SourceElement& element, Member& member, Scope& scope,
                      QLatin1StringView sizeAttribute)
{
    // An array's `measure` is for its elements, and its `leave` for itself.
    const bool isOwnSize = sizeAttribute == "size"_L1;
    Extent& extent = member.extent;
    extent.takesRest = element[sizeAttribute] == "rest"_L1;
    if (!extent.takesRest)
        extent.size = expression(element, sizeAttribute, scope);
    if (isOwnSize)
        extent.leave = expression(element, "leave"_L1, scope);
    if (!isOwnSize || element.name != "array"_L1)
        extent.measure =
            static_cast<Measure>(oneOf(element, "measure"_L1, {"oni-texture"_L1, "oni-bone-track"_L1}) + 1);
    if (extent.leave && !extent.takesRest && !element.has("room"_L1))
        fail(element, Tr::tr("“leave” needs size=\"rest\"."));
}

void Compiler::addFillers(const SourceElement& element, Member& member, Scope& scope)
{
    constexpr std::array kinds{Kind::Pad, Kind::Unknown, Kind::Data};
    const int given = oneOf(element, "rest"_L1, {"pad"_L1, "unknown"_L1, "data"_L1});
    if (member.start || member.offsets)
        member.gapFiller = makeFiller(kinds[static_cast<size_t>(std::max(given, 0))], u"gap"_s, scope);
    if (isLeaf(member.kind) || (!member.extent && member.kind != Kind::Part))
        return;
    const Kind usual = member.kind == Kind::Switch ? Kind::Pad : Kind::Unknown;
    const Kind kind = given < 0 ? usual : kinds[static_cast<size_t>(given)];
    const QString stem = member.kind == Kind::Switch ? u"unused"_s : u"tail"_s;
    member.extent.filler = makeFiller(kind, element.name == "layout"_L1 ? u"trailing"_s : stem, scope);
    if (member.kind == Kind::Switch)
        member.unmatchedFiller = makeFiller(kind == Kind::Data ? kind : Kind::Unknown, u"body"_s, scope);
}

void Compiler::sizeElement(Member& item, const Member& array)
{
    if (item.extent)
        item.fixedSize = item.extent.size.constant().value_or(-1);
    if (Scope inside; item.kind == Kind::Struct && (item.extent || array.offsets))
        item.extent.filler = makeFiller(array.offsets ? Kind::Pad : Kind::Unknown, u"trailing"_s, inside);
}

void Compiler::checkOffset(const SourceElement& element, const Scope& scope)
{
    // Where an included struct lies is unknown after a member of varying size; other uses of it check it.
    if (!element.has("at"_L1) || scope.origin < 0)
        return;
    const qint64 stated = number(element, "at"_L1, 0);
    if (scope.offset < 0) {
        fail(element, Tr::tr("“at” cannot follow a member of varying size."));
    } else if (stated != scope.offset - scope.origin) {
        fail(element,
             Tr::tr("This member is at %1, not at %2.")
                 .arg(hexNumber(static_cast<quint64>(scope.offset - scope.origin)), element["at"_L1]));
    }
}

} // namespace hexform
