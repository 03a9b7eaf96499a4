// The part of the compiler that finds and compiles structs, enums and flags.

#include "core/bytes/text.h"
#include "core/layout/compiler.h"

#include <algorithm>

namespace hexform {

const SourceElement* Compiler::definition(const SourceElement& user, const QString& id, bool isStruct)
{
    constexpr qsizetype deepestDefinition = 32;
    QList<const SourceFile*> searched;
    const SourceElement* found = search(*user.file, id, isStruct, searched);
    if (!found) {
        fail(user, isStruct ? Tr::tr("There is no type or struct “%1”. Is an import missing?").arg(id)
                            : Tr::tr("There is no enum or flags “%1”. Is an import missing?").arg(id));
    } else if (m_openDefinitions.size() >= deepestDefinition) {
        fail(user, Tr::tr("Definitions are nested more than %1 deep.").arg(deepestDefinition));
    }
    return error() ? nullptr : found;
}

const SourceElement* Compiler::search(const SourceFile& file, const QString& id, bool isStruct,
                                      QList<const SourceFile*>& searched)
{
    if (searched.contains(&file))
        return nullptr;
    searched.append(&file);
    for (const SourceElement& element : file.root.children) {
        const bool isOfKind =
            isStruct ? element.name == "struct"_L1 : element.name == "enum"_L1 || element.name == "flags"_L1;
        if (isOfKind && element["id"_L1] == id && applies(element))
            return &element;
    }
    for (const SourceElement& import : file.root.children) {
        if (import.name != "import"_L1 || !applies(import))
            continue;
        const SourceFile* library = m_importer("shared."_L1 + import["from"_L1]);
        if (!library)
            fail(import, Tr::tr("There is no library “%1”.").arg(import["from"_L1]));
        else if (library->error)
            fail(*library->error);
        else if (const SourceElement* found = search(*library, id, isStruct, searched))
            return found;
    }
    return nullptr;
}

const Choices* Compiler::choices(const SourceElement& user, QLatin1StringView attribute)
{
    const SourceElement* source = user.has(attribute) ? definition(user, user[attribute], false) : nullptr;
    if (!source)
        return nullptr;
    if (const auto known = m_compiled.choicesOf.find(source); known != m_compiled.choicesOf.end())
        return known->second;

    QList<Choice> all;
    all.reserve(std::ssize(source->children));
    m_openDefinitions.append(source);
    for (const SourceElement& element : source->children) {
        if (applies(element))
            all.append(choice(element));
    }
    m_openDefinitions.removeLast();
    if (error())
        return nullptr;
    return m_compiled.choicesOf[source] = &m_compiled.choices.emplace_back(source->name == "flags"_L1, all);
}

QStringList Compiler::omittedSuffixes(const QStringList& targets) const
{
    QStringList suffixes;
    for (const QString& type : targets) {
        if (const SourceFile* file = m_importer(type))
            suffixes += file->root.words("name-suffix"_L1);
    }
    return suffixes;
}

Choice Compiler::choice(const SourceElement& element)
{
    const bool isBit = element.name == "bit"_L1;
    const qint64 value = number(element, required(element, isBit ? "mask"_L1 : "n"_L1));
    if (isBit && value == 0)
        fail(element, Tr::tr("A mask needs at least one bit."));
    return {value,
            required(element, "name"_L1),
            element["label"_L1],
            element["doc"_L1],
            element["group"_L1],
            choices(element),
            element.words("alias"_L1),
            element.words("needs"_L1)};
}

const Struct* Compiler::namedStruct(const SourceElement& user, const QString& type, const QString& id,
                                    Scope& scope)
{
    const SourceElement* source = definition(user, type, true);
    if (!source)
        return nullptr;
    if (m_openDefinitions.lastIndexOf(source) >= m_definitionsOutsideArray) {
        fail(user, Tr::tr("The struct “%1” contains itself.").arg(type));
        return nullptr;
    }
    const Overrides overrides = overridesIn(user);
    const bool isShared = overrides.isEmpty();
    if (const auto known = m_compiled.structOf.find(source); isShared && known != m_compiled.structOf.end()) {
        countMembers(user, known->second.memberCount);
        if (!error())
            scope.absorb(known->second.scope, id);
        return known->second.body;
    }

    // Entered before its members are compiled, so that an array inside it can find it.
    Struct& body = m_compiled.structs.emplace_back();
    if (isShared)
        m_compiled.structOf[source].body = &body;
    Scope inner;
    const qint64 membersBefore = m_memberCount;
    m_openDefinitions.append(source);
    fill(body, *source, inner, overrides);
    m_openDefinitions.removeLast();
    checkUsed(overrides);
    if (isShared)
        m_compiled.structOf[source] = {&body, inner, m_memberCount - membersBefore};
    scope.absorb(inner, id);
    return &body;
}

const Struct* Compiler::inlineStruct(const SourceElement& element, const QString& id, Context& context)
{
    Struct& body = m_compiled.structs.emplace_back();
    Scope inner;
    inner.outer = &context.scope;
    fill(body, element, inner, {});
    context.scope.absorb(inner, id);
    return &body;
}

/// A struct counts each time that it is used, since each use has names of its own.
void Compiler::countMembers(const SourceElement& element, qint64 count)
{
    constexpr qint64 mostMembers = 50'000;
    m_memberCount += count;
    if (m_memberCount > mostMembers)
        fail(element, Tr::tr("The layout has more than %1 members.").arg(mostMembers));
}

void Compiler::fill(Struct& body, const SourceElement& element, Scope& scope, const Overrides& overrides,
                    Layout* layout)
{
    if (element.name == "struct"_L1) {
        body.label = element["label"_L1];
        body.doc = element["doc"_L1];
    }
    Context context{scope, &body.summaries, overrides, layout};
    body.members = members(element, context);
    if (const std::optional<Scope::Need> missing = scope.missingSibling())
        fail({missing->place.file, missing->place.line,
              Tr::tr("There is no field “%1” beside this one.").arg(missing->name)});
    body.fixedSize = scope.offset;
    if (!body.members.empty() && body.members.front().role == Role::SizeWord
        && isInteger(body.members.front().kind))
        body.sizeWordSize = body.members.front().fixedSize;
    body.holdsReferences = std::ranges::any_of(body.members, &Member::holdsReferences);
    body.holdsParts = std::ranges::any_of(body.members, &Member::holdsParts);
    body.holdsSubtypes = std::ranges::any_of(body.members, &Member::holdsSubtypes);
    body.holdsPlaces = std::ranges::any_of(body.members, &Member::holdsPlaces);
}

const Struct* Compiler::tuple(const Member& member)
{
    const Struct*& known =
        m_compiled.tuples[member.typeName + u'|' + member.unit + u'|' + member.readOnlyReason];
    if (known)
        return known;
    Struct& body = m_compiled.structs.emplace_back();
    body.fixedSize = member.fixedSize;
    body.holdsReferences = false;
    const QStringView names = member.kind == Kind::Vector ? u"xyzw" : u"rgba";
    for (const QChar name : names.first(member.fixedSize / 4)) {
        Member& component = body.members.emplace_back();
        component.kind = Kind::Float;
        component.id = name;
        component.typeName = u"f32"_s;
        component.fixedSize = 4;
        component.unit = member.unit;
        component.readOnlyReason = member.readOnlyReason;
    }
    return known = &body;
}

Compiler::Overrides Compiler::overridesIn(const SourceElement& element)
{
    Overrides overrides;
    for (const SourceElement& child : element.children) {
        if (child.name == "override"_L1 && applies(child))
            overrides.append(&child);
    }
    return overrides;
}

/// An override may name a member that only other games have.
void Compiler::excuseOverrides(const SourceElement& absent, const Overrides& overrides)
{
    for (const SourceElement* entry : overrides) {
        if ((*entry)["id"_L1] == absent["id"_L1])
            m_usedOverrides.insert(entry);
        for (const SourceElement& child : absent.children)
            excuseOverrides(child, {entry});
    }
}

void Compiler::checkUsed(const Overrides& overrides)
{
    for (const SourceElement* entry : overrides) {
        if (!m_usedOverrides.contains(entry))
            fail(*entry, Tr::tr("The struct has no member “%1” to override.").arg((*entry)["id"_L1]));
    }
}

} // namespace hexform
