#include "core/layout/compiler.h"

#include "core/bytes/text.h"
#include "core/layout/field_types.h"

#include <algorithm>
#include <array>

namespace hexform {
namespace {

bool isMemberElement(QLatin1StringView name)
{
    constexpr std::array others{"import"_L1,  "struct"_L1, "enum"_L1, "flags"_L1,    "override"_L1,
                                "summary"_L1, "events"_L1, "rule"_L1, "new-asset"_L1};
    return std::ranges::find(others, name) == others.end();
}

void setBody(Member& member, const Struct* body)
{
    static const Struct afterMistake;
    member.kind = Kind::Struct;
    member.body = body ? body : &afterMistake;
    member.fixedSize = member.body->fixedSize;
    inherit(member, *member.body);
}

qint64 sizeBetween(qint64 begin, qint64 end)
{
    return begin >= 0 && end >= 0 ? end - begin : -1;
}

} // namespace

void inheritFromAll(Member& member, const std::vector<Member>& inner)
{
    for (const Member& each : inner)
        inherit(member, each);
}

qint64 fixedSizeOf(std::span<const Member> members)
{
    Scope tally;
    for (const Member& member : members)
        tally.advance(member.start ? -1 : member.fixedSize);
    return tally.offset;
}

Compiler::Compiler(Format format, Compiled& compiled, Importer importer)
    : AttributeReader(format), m_compiled(compiled), m_importer(std::move(importer))
{
}

Layout Compiler::compile(const SourceFile& file)
{
    Layout layout;
    const SourceElement& root = file.root;
    if (file.error) {
        fail(*file.error);
        return layout;
    }
    readInfobox(root, layout);
    readCommon(root, layout.root);
    Scope scope = m_compiled.scopeOfSubtype.value(layout.type);
    scope.offset = layout.offset;

    Struct& body = m_compiled.structs.emplace_back();
    fill(body, root, scope, {}, &layout);
    body.fixedSize = sizeBetween(layout.offset, scope.offset);
    setBody(layout.root, &body);
    layout.root.typeName = layout.type;
    layout.root.fixedSize = -1;
    layout.root.extent.takesRest = true;
    addFillers(root, layout.root, scope);

    // A subtype that no case names in this game is never decoded, so its parent's fields do not matter.
    if (layout.parentType.isEmpty() || m_compiled.scopeOfSubtype.contains(layout.type)) {
        for (const Scope::Need& need : scope.needs())
            fail({need.place.file, need.place.line,
                  Tr::tr("No integer field “%1” comes before this.").arg(need.name)});
    }
    // Structs that were entered on the way may be incomplete.
    if (error())
        m_compiled.structOf.clear();
    return layout;
}

std::vector<Member> Compiler::members(const SourceElement& parent, Context& context)
{
    std::vector<Member> members;
    members.reserve(parent.children.size());
    QList<std::pair<const SourceElement*, size_t>> switchesOnLaterFields;
    for (const SourceElement& element : parent.children) {
        if (error() || !applies(element)) {
            excuseOverrides(element, context.overrides);
        } else if (isMemberElement(element.name)) {
            countMembers(element, 1);
            members.push_back(member(element, context));
            if (members.back().selects == Selects::LaterField)
                switchesOnLaterFields.append({&element, members.size() - 1});
        } else {
            note(element, context);
        }
    }
    for (const auto& [element, index] : switchesOnLaterFields)
        findLaterField(*element, std::span(members).subspan(index));
    return members;
}

/// Takes in a summary, or a fact about the whole layout.
void Compiler::note(const SourceElement& element, Context& context)
{
    if (element.name == "summary"_L1 && context.summaries) {
        const Result<Condition> when = parseCondition(element["when"_L1]);
        if (when)
            context.summaries->append({*when, required(element, "text"_L1)});
        else
            fail(element, when.error().message);
    } else if (!context.layout) {
        // A struct's rules and events are those of the layouts that include it at their top level.
        return;
    } else if (element.name == "new-asset"_L1) {
        readNewAsset(element, *context.layout);
    } else if (element.name == "rule"_L1) {
        context.layout->rules.append(readRule(element));
    } else if (element.name == "events"_L1) {
        context.layout->events.raised += element.words("raises"_L1);
        context.layout->events.handled += element.words("handles"_L1);
    }
}

SourceElement Compiler::overridden(const SourceElement& element, const Overrides& overrides)
{
    // The outermost override comes last, and so counts.
    SourceElement result = element;
    for (const SourceElement* entry : overrides) {
        if ((*entry)["id"_L1] != element["id"_L1])
            continue;
        m_usedOverrides.insert(entry);
        std::vector<SourceElement::Attribute> attributes = entry->attributes();
        attributes.insert(attributes.end(), result.attributes().begin(), result.attributes().end());
        result.setAttributes(std::move(attributes));
        if (entry->has("choices"_L1) || entry->has("type"_L1)) {
            result.file = entry->file;
            result.line = entry->line;
        }
    }
    return result;
}

Member Compiler::member(const SourceElement& original, Context& context)
{
    const auto isForThis = [&](const SourceElement* entry) { return (*entry)["id"_L1] == original["id"_L1]; };
    const bool isOverridden = std::ranges::any_of(context.overrides, isForThis);
    const SourceElement copy = isOverridden ? overridden(original, context.overrides) : SourceElement();
    const SourceElement& element = isOverridden ? copy : original;
    Scope& scope = context.scope;

    Member member;
    readCommon(element, member);
    member.header = context.header;
    member.start = expression(element, "start"_L1, scope);
    if (member.start)
        scope.offset = -1;
    checkOffset(element, scope);
    const qint64 offset = scope.offset;
    if (element.name != "field"_L1)
        extent(element, member, scope, "size"_L1);

    if (element.name == "field"_L1) {
        required(element, "id"_L1);
        field(element, member, context, "size"_L1);
    } else if (element.name == "array"_L1) {
        array(element, member, context);
    } else if (element.name == "group"_L1) {
        group(element, member, context);
    } else if (element.name == "include"_L1) {
        include(element, member, context);
    } else if (element.name == "part"_L1) {
        part(element, member, context);
    } else if (element.name == "alias"_L1) {
        alias(element, member, context);
    } else if (element.name == "cipher"_L1) {
        cipher(element, member, context);
    } else if (element.name == "align"_L1) {
        member.kind = Kind::Pad;
        member.typeName = u"pad"_s;
        member.alignTo = number(element, required(element, "to"_L1));
        member.holdsPlaces = true;
        if (member.alignTo < 1 || member.alignTo > 0x10000)
            fail(element, Tr::tr("“to” must be from 1 to 65536."));
    } else {
        choose(element, member, context);
    }

    claimNames(element, member, scope);
    if (member.extent && member.kind != Kind::Part) {
        const qint64 size = member.extent.size.constant().value_or(-1);
        if (size >= 0 && member.fixedSize > size)
            fail(element,
                 Tr::tr("The members take %1 bytes, but the size is %2.").arg(member.fixedSize).arg(size));
        member.fixedSize = size;
    }
    member.holdsPlaces |= static_cast<bool>(member.start);
    member.isPlain = (isLeaf(member.kind) || isTuple(member.kind)) && member.fixedSize > 0 && !member.start
                     && !member.holdsReferences;
    addFillers(element, member, scope);
    scope.offset = offset;
    scope.advance(member.fixedSize);
    return member;
}

void Compiler::claimNames(const SourceElement& element, Member& member, Scope& scope)
{
    const auto claim = [&](const QString& name) {
        if (!scope.claim(name))
            fail(element, Tr::tr("The id “%1” is used twice.").arg(name));
    };
    if (member.alignTo > 0 && member.id.isEmpty())
        member.id = scope.claimLike(u"padding"_s);
    else if (!isTransparent(member.kind))
        claim(member.id);
    std::ranges::for_each(std::as_const(member.aliases), claim);
}

/// Nothing for a struct. A word of the wikis counts only where no struct has it for its id.
std::optional<FieldType> Compiler::fieldType(const SourceElement& element, Member& member)
{
    if (const std::optional<FieldType> own = fieldTypeNamed(member.typeName))
        return own;
    std::optional<FieldType> type = fieldTypeOfWikiWord(member.typeName);
    if (QList<const SourceFile*> searched; !type || search(*element.file, member.typeName, true, searched))
        return std::nullopt;
    if (type->kind >= Kind::Text && isLeaf(type->kind) && !member.extent)
        member.extent.size = *Expression::parse(QString::number(std::exchange(type->size, -1)));
    member.typeName = type->name;
    return type;
}

void Compiler::field(const SourceElement& element, Member& member, Context& context,
                     QLatin1StringView sizeAttribute)
{
    member.typeName = required(element, "type"_L1);
    extent(element, member, context.scope, sizeAttribute);
    const std::optional<FieldType> type = fieldType(element, member);
    if (!type) {
        setBody(member, namedStruct(element, member.typeName, member.id, context.scope));
        if (member.doc.isEmpty())
            member.doc = member.body->doc;
        return;
    }
    member.kind = type->kind;
    member.fixedSize = type->size;
    readValue(element, member);
    member.choices = choices(element);
    member.tags = choices(element, "tags"_L1);
    if (member.kind == Kind::AssetId)
        member.omittedSuffixes = omittedSuffixes(member.targets);
    member.holdsReferences = member.isReference() || member.isNumberedLink();
    if (isTuple(member.kind))
        member.body = tuple(member);
    if (isInteger(member.kind) && !member.id.isEmpty())
        context.scope.declare(member.id, member.choices);
    member.span = expression(element, "span"_L1, context.scope);
    if (!member.level.isEmpty())
        context.scope.expectSibling({member.level, element.error({})});

    if (type->size >= 0 && member.extent)
        fail(element, Tr::tr("A field of type “%1” has its own size.").arg(member.typeName));
    if (isOpaque(member.kind) && !member.extent)
        fail(element, Tr::tr("<%1> needs the attribute “%2”.").arg(element.name, sizeAttribute));
    if (member.choices && !isInteger(member.kind))
        fail(element, Tr::tr("Only an integer can have choices."));
}

void Compiler::array(const SourceElement& element, Member& member, Context& context)
{
    Scope& scope = context.scope;
    member.kind = Kind::Array;
    required(element, "id"_L1);
    member.count = expression(element, "count"_L1, scope);
    member.endsAtZero = oneOf(element, "until"_L1, {"zero"_L1}) == 0;
    member.offsets = expression(element, "offsets"_L1, scope);
    if (member.offsets && !member.offsets.isInvertible())
        fail(element, Tr::tr("“%1” must name one field.").arg("offsets"_L1));
    member.sorted = static_cast<Sorted>(oneOf(element, "sorted"_L1, {"key"_L1, "layer"_L1}) + 1);
    member.readOnlyReason = element["fixed"_L1];
    member.changesAtEnd = oneOf(element, "except"_L1, {"end"_L1}) == 0;
    member.isNumbered = oneOf(element, "numbered"_L1, {"no"_L1, "yes"_L1}) == 1;
    const bool hasRigidLength =
        member.count ? !member.count.isInvertible() : member.extent.size.constant().has_value();
    if (member.changesAtEnd && (member.readOnlyReason.isEmpty() || hasRigidLength))
        fail(element, Tr::tr("“except” needs “fixed”, and a length that can change."));
    if (!member.count && !member.endsAtZero && !member.extent)
        fail(element, Tr::tr("An array needs “count”, “until” or “size”."));

    auto item = std::make_shared<Member>();
    const qsizetype outside = std::exchange(m_definitionsOutsideArray, m_openDefinitions.size());
    if (element.has("type"_L1)) {
        field(element, *item, context, "element-size"_L1);
    } else {
        extent(element, *item, scope, "element-size"_L1);
        setBody(*item, inlineStruct(element, {}, context));
    }
    m_definitionsOutsideArray = outside;
    sizeElement(*item, member);

    member.typeName = item->typeName;
    inherit(member, *item);
    member.holdsPlaces |= static_cast<bool>(member.offsets);
    const qint64 count = member.count.constant().value_or(-1);
    constexpr qint64 largestFactor = qint64{1} << 31;
    if (count >= 0 && count < largestFactor && item->fixedSize >= 0 && item->fixedSize < largestFactor
        && !member.offsets)
        member.fixedSize = count * item->fixedSize;
    if (isInteger(item->kind))
        scope.declare(member.id, nullptr);
    member.element = std::move(item);
}

void Compiler::group(const SourceElement& element, Member& member, Context& context)
{
    if (!member.id.isEmpty()) {
        setBody(member, inlineStruct(element, member.id, context));
        return;
    }
    member.kind = Kind::Block;
    member.members = members(element, context);
    member.fixedSize = fixedSizeOf(member.members);
    inheritFromAll(member, member.members);
    // Alignment counts from the start of a sized member, so it does not care where that lies.
    if (member.extent) {
        member.holdsPlaces = std::ranges::any_of(
            member.members, [](const Member& m) { return m.holdsPlaces && m.alignTo == 0; });
    }
}

void Compiler::include(const SourceElement& element, Member& member, Context& context)
{
    member.kind = Kind::Block;
    member.typeName = required(element, "struct"_L1);
    const SourceElement* source = definition(element, member.typeName, true);
    if (source && m_openDefinitions.lastIndexOf(source) >= m_definitionsOutsideArray)
        fail(element, Tr::tr("The struct “%1” contains itself.").arg(member.typeName));
    if (error())
        return;

    member.label = (*source)["label"_L1];
    const Overrides overrides = overridesIn(element);
    Context inner{context.scope, context.summaries, overrides + context.overrides, context.layout,
                  context.header};
    if (oneOf(*source, "header"_L1, {"no"_L1, "yes"_L1}) == 1 && inner.header.isEmpty())
        inner.header = required(*source, "label"_L1);
    const qint64 origin = std::exchange(context.scope.origin, context.scope.offset);
    m_openDefinitions.append(source);
    member.members = members(*source, inner);
    m_openDefinitions.removeLast();
    context.scope.origin = origin;
    checkUsed(overrides);
    member.fixedSize = fixedSizeOf(member.members);
    inheritFromAll(member, member.members);
}

void Compiler::alias(const SourceElement& element, Member& member, Context& context)
{
    member.kind = Kind::Block;
    member.fixedSize = 0;
    member.formerMembers = members(element, context);
}

void Compiler::cipher(const SourceElement& element, Member& member, const Context& context)
{
    member.kind = Kind::Block;
    member.fixedSize = 0;
    member.cipherKey = required(element, "key"_L1).toLatin1();
    if (!context.layout || context.scope.offset < 0)
        fail(element,
             Tr::tr("A cipher must start at a fixed offset, outside all structs, arrays and parts."));
    else
        context.layout->hasCipher = true;
}

void Compiler::part(const SourceElement& element, Member& member, Context& context)
{
    Scope& scope = context.scope;
    member.kind = Kind::Part;
    member.selector = fieldName(element, "pointer"_L1, scope);
    member.isInSep =
        oneOf(element, "store"_L1, {"raw"_L1, "sep"_L1}) == 1 && format().platform == Platform::Mac;
    scope.offset = 0;
    const qint64 origin = std::exchange(scope.origin, 0);
    Context inner{scope, context.summaries, context.overrides};
    member.members = members(element, inner);
    scope.origin = origin;
    member.fixedSize = 0;
    member.holdsParts = true;
    inheritFromAll(member, member.members);
}

} // namespace hexform
