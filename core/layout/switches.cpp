// The part of the compiler for `switch` and `if`.

#include "core/bytes/text.h"
#include "core/layout/compiler.h"

#include <algorithm>
#include <numeric>

namespace hexform {

void Compiler::readSelector(const SourceElement& element, Member& member, Scope& scope)
{
    if (element.has("room"_L1)) {
        member.selects = Selects::Room;
        if (element.has("on"_L1))
            fail(element, Tr::tr("An <if> tests either “on” or “room”."));
    } else if (oneOf(element, "ahead"_L1, {"no"_L1, "yes"_L1}) == 1) {
        member.selects = Selects::LaterField;
    } else {
        member.selector = fieldName(element, "on"_L1, scope);
    }
    member.choices = element.has("choices"_L1) ? choices(element) : scope.choicesOf(member.selector.text());
}

void Compiler::findLaterField(const SourceElement& element, std::span<Member> fromSwitchOn)
{
    const QString id = required(element, "on"_L1);
    const auto field = std::ranges::find(fromSwitchOn, id, &Member::id);
    const qint64 distance = fixedSizeOf({fromSwitchOn.begin(), field});
    if (field == fromSwitchOn.end() || !isInteger(field->kind) || field->start || distance < 0) {
        fail(element, Tr::tr("No integer field “%1” follows this at a fixed distance.").arg(id));
        return;
    }
    field->choosesEarlierCase = true;
    fromSwitchOn.front().laterField = std::make_shared<const Member>(*field);
    fromSwitchOn.front().laterFieldDistance = distance;
}

void Compiler::choose(const SourceElement& element, Member& member, Context& context)
{
    Scope& scope = context.scope;
    member.kind = Kind::Switch;
    readSelector(element, member, scope);

    QList<const SourceElement*> arms;
    if (element.name == "if"_L1) {
        arms.append(&element);
    } else {
        for (const SourceElement& child : element.children) {
            if (applies(child))
                arms.append(&child);
        }
    }
    const auto isDefault = [](const SourceElement* source) { return source->name == "default"_L1; };
    std::ranges::stable_sort(arms, {}, isDefault);

    const qint64 offset = scope.offset;
    const qint64 room = member.extent.size.constant().value_or(-1);
    QSet<qint64> sizes;
    ++scope.conditionDepth;
    for (const SourceElement* source : std::as_const(arms)) {
        scope.offset = offset;
        const Case& added = member.cases.emplace_back(arm(*source, member.choices, context));
        const qint64 size = added.subtype.isEmpty() ? fixedSizeOf(added.members) : -1;
        if (room >= 0 && size > room)
            fail(*source, Tr::tr("The members take %1 bytes, but the size is %2.").arg(size).arg(room));
        sizes.insert(size);
        inheritFromAll(member, added.members);
        member.holdsSubtypes |= !added.subtype.isEmpty();
        member.holdsReferences |= member.holdsSubtypes;
    }
    --scope.conditionDepth;
    if (std::ranges::none_of(arms, isDefault))
        sizes.insert(0);
    member.fixedSize = sizes.size() == 1 ? *sizes.cbegin() : -1;
}

Case Compiler::arm(const SourceElement& element, const Choices* names, Context& context)
{
    Case arm;
    arm.label = element["label"_L1];
    arm.testsValues = element.has("is"_L1) || element.has("group"_L1);
    if (element.name == "case"_L1 && !arm.testsValues)
        required(element, "is"_L1);
    for (const QString& word : element.words("is"_L1)) {
        const bool isName = word.front().isLetter() || word.front() == u'_';
        const Choice* named = names && isName ? names->named(word) : nullptr;
        if (isName && !named)
            fail(element, Tr::tr("The field's enum has no value “%1”.").arg(word));
        arm.values.append(named ? named->value : number(element, word));
    }
    if (const QStringList groups = element.words("group"_L1); names && !groups.isEmpty()) {
        for (const Choice& choice : names->all()) {
            if (!choice.group.isEmpty() && groups.contains(choice.group))
                arm.values.append(choice.value);
        }
    }
    if (arm.testsValues) {
        arm.remainders = std::transform_reduce(arm.values.cbegin(), arm.values.cend(), quint64{0},
                                               std::bit_or(), Case::remainderBit);
    }
    arm.anyBits = static_cast<quint64>(number(element, "has"_L1, 0));
    arm.noBits = static_cast<quint64>(number(element, "lacks"_L1, 0));
    arm.min = number(element, element.has("room"_L1) ? "room"_L1 : "min"_L1, arm.min);
    arm.max = number(element, "max"_L1, arm.max);
    for (const QString& entry : element.words("preset"_L1))
        arm.preset.insert(entry.section(u'=', 0, 0), entry.section(u'=', 1));

    arm.subtype = element["layout"_L1];
    if (!arm.subtype.isEmpty())
        m_compiled.scopeOfSubtype.insert(arm.subtype, context.scope.forSubtype());
    Context inner{context.scope, nullptr, context.overrides, context.layout, context.header};
    arm.members = members(element, inner);
    QSet<QString> ids;
    renameRepeats(element, arm.members, ids, context.scope);
    return arm;
}

/// Cases may share an id, but within one, a path would always lead to the first. It is no mistake, since
/// users' layouts that do so have to go on loading.
void Compiler::renameRepeats(const SourceElement& arm, std::vector<Member>& list, QSet<QString>& ids,
                             Scope& scope)
{
    for (Member& member : list) {
        if (isTransparent(member.kind)) {
            renameRepeats(arm, member.members, ids, scope);
            continue;
        }
        if (ids.contains(member.id.toLower())) {
            const QString other = scope.claimLike(member.id.toLower() + u'_');
            warn(arm, Tr::tr("The id “%1” is used twice in this case, so the second is called “%2”.")
                          .arg(member.id, other));
            member.id = other;
        }
        ids.insert(member.id.toLower());
    }
}

} // namespace hexform
