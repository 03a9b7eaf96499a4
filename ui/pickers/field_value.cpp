#include "ui/pickers/field_value.h"

#include "core/analysis/references.h"
#include "core/bytes/text.h"
#include "core/record/encoding.h"
#include "ui/common/modal_edit.h"

#include <algorithm>
#include <bit>

namespace hexform::ui {
namespace {

constexpr qint64 longestTypedBytes = 256;

std::shared_ptr<const Member> flagMember(const Member& word, quint64 mask)
{
    auto flag = std::make_shared<Member>();
    flag->kind = Kind::Unsigned;
    flag->fixedSize = word.fixedSize;
    flag->readOnlyReason = word.readOnlyReason;
    flag->lowBit = word.lowBit + std::countr_zero(mask);
    flag->bitCount = std::popcount(mask);
    const Choices* flags = flagsOf(word);
    if (const Choice* choice = flags ? flags->withValue(static_cast<qint64>(mask)) : nullptr) {
        flag->id = choice->name;
        flag->label = choice->label;
        flag->doc = choice->doc;
        flag->choices = choice->inner;
    } else {
        flag->id = hexNumber(mask);
    }
    return flag;
}

} // namespace

FieldValue::FieldValue(AssetRef asset, Record record, Field field, quint64 mask)
    : m_asset(asset), m_record(std::move(record)), m_field(std::move(field)), m_wholeMember(m_field.member)
{
    if (mask != 0) {
        m_flagMember = flagMember(*m_wholeMember, mask);
        m_field.member = m_flagMember.get();
    }
}

Result<FieldValue> FieldValue::at(const Snapshot& snapshot, const FieldRef& ref, quint64 mask)
{
    if (!snapshot.asset(ref.asset))
        return Error{Tr::tr("The asset is no longer there.")};
    Record record = snapshot.record(ref.asset);
    Result<Field> field = record.find(ref.path);
    if (!field)
        return field.error();
    return FieldValue(ref.asset, std::move(record), *std::move(field), mask);
}

QString FieldValue::name() const
{
    return m_flagMember ? m_field.path + u'.' + m_flagMember->id : m_field.path;
}

QString FieldValue::lockReason() const
{
    if (m_asset.key == AssetKey::Tables)
        return Tr::tr("The file's own tables are worked out when it is saved.");
    if (!m_record.asset().damage.isEmpty())
        return m_record.asset().damage;
    if (QString reason = readOnlyReason(m_record, m_field); !reason.isEmpty())
        return reason;
    if (!isLeaf(m_field.kind()) && !isTuple(m_field.kind()))
        return Tr::tr("Edit the fields inside it.");
    if (isOpaque(m_field.kind()) && m_field.range.size > longestTypedBytes)
        return Tr::tr("Edit so many bytes in the hex pane.");
    return {};
}

QString FieldValue::editText(const Snapshot& snapshot) const
{
    if (m_field.kind() == Kind::Text)
        return textValue(m_field);
    if (isOpaque(m_field.kind()))
        return hexBytes(m_field.bytes());
    const SnapshotNames names(snapshot, m_asset.document);
    return displayText(m_field, &names);
}

Result<Assignment> FieldValue::assignment(const QString& typed) const
{
    if (!m_flagMember)
        return typedInto(m_field, typed);
    const Result<QString> text = textToType(m_field, typedInto(m_field, typed));
    const Result<QByteArray> bytes = text ? encodeValue(m_field, *text) : text.error();
    if (!bytes)
        return bytes.error();
    Node word = m_field;
    word.member = m_wholeMember;
    word.data = bytes->constData();
    return Assignment{m_field.path, exactText(word)};
}

std::optional<AssetRef> FieldValue::referent(const Snapshot& snapshot) const
{
    if (!member().isReference() || member().refers == Refers::ByTags)
        return std::nullopt;
    const std::optional<Reference> reference = referenceAt(m_record, m_field.path);
    return reference ? std::optional(targetOf(snapshot, m_asset.document, *reference)) : std::nullopt;
}

const Choices* flagsOf(const Member& member)
{
    return isInteger(member.kind) && member.choices && member.choices->areFlags() ? member.choices : nullptr;
}

bool haveSameValue(const Node& a, const Node& b, quint64 mask)
{
    if (a.kind() != b.kind())
        return false;
    if (mask != 0)
        return (static_cast<quint64>(integerValue(a) ^ integerValue(b)) & mask) == 0;
    if (a.order == b.order && a.bytes() == b.bytes())
        return true;
    const bool hasText = (isLeaf(a.kind()) && !isOpaque(a.kind())) || isTuple(a.kind());
    return hasText && exactText(a) == exactText(b);
}

bool isMixed(const Snapshot& snapshot, const ValueTarget& target)
{
    if (target.fields.size() < 2)
        return false;
    const Result<FieldValue> first = FieldValue::at(snapshot, target.fields.first());
    return std::ranges::any_of(target.fields, [&](const FieldRef& ref) {
        const Result<FieldValue> other = FieldValue::at(snapshot, ref);
        return !first || !other || !haveSameValue(first->field(), other->field(), target.mask);
    });
}

Status forEachField(const Transaction& transaction, const QList<FieldRef>& fields,
                    const std::function<Status(const FieldRef&)>& step)
{
    for (const FieldRef& field : fields) {
        Status status = step(field);
        if (!status && fields.size() > 1)
            return Error{Tr::tr("%1: %2").arg(transaction.snapshot().displayName(field.asset),
                                              status.error().message)};
        if (!status)
            return status;
    }
    return {};
}

Status forEachAsset(const Transaction& transaction, const QList<AssetRef>& assets,
                    const std::function<Status(AssetRef)>& step)
{
    QList<FieldRef> wholes;
    for (const AssetRef asset : assets)
        wholes.append({asset, {}});
    return forEachField(transaction, wholes, [&](const FieldRef& whole) { return step(whole.asset); });
}

Status writeValue(Workspace& workspace, const ValueTarget& target, const QString& text,
                  const QString& mergeKey)
{
    const Snapshot& snapshot = workspace.snapshot();
    const Result<FieldValue> first = FieldValue::at(snapshot, target.fields.value(0), target.mask);
    if (!first)
        return first.error();
    const Assignment typed = typedInto(first->field(), text);
    const bool calculates = typed.arithmetic != Arithmetic::None;

    const QList<FieldRef> others =
        calculates && target.alsoSelected ? target.alsoSelected() : QList<FieldRef>();
    QMap<AssetRef, QList<Assignment>> assignments;
    for (const FieldRef& ref : target.fields + others) {
        if (target.mask == 0) {
            assignments[ref.asset].append({ref.path, typed.text, typed.arithmetic});
            continue;
        }
        const Result<FieldValue> flag = FieldValue::at(snapshot, ref, target.mask);
        const Result<Assignment> assignment = flag ? flag->assignment(text) : flag.error();
        if (!assignment)
            return assignment.error();
        assignments[ref.asset].append(*assignment);
    }

    const QList<AssetRef> assets = assignments.keys();
    const auto assignAll = [&](Transaction& transaction) {
        return forEachAsset(transaction, assets,
                            [&](AssetRef asset) { return transaction.set(asset, assignments[asset]); });
    };
    const QString label = calculates ? Tr::tr("Change %1 of %2") : Tr::tr("Set %1 of %2");
    return workspace.edit(label.arg(first->name(), assetsText(snapshot, assets)), assignAll, mergeKey);
}

} // namespace hexform::ui
