#include "core/patch/field_comparer.h"

#include "core/bytes/text.h"
#include "core/patch/portable.h"
#include "core/record/changes.h"
#include "core/record/path_visitor.h"
#include "core/record/summary.h"

#include <algorithm>

namespace hexform {
namespace {

/// In place of a new index: the old element is there, and equal.
constexpr qint64 unchanged = -2;

qint64 renumbered(const Node& leaf, const QHash<quint32, quint32>& newNumbers)
{
    const auto stored = static_cast<quint32>(storedInteger(leaf));
    const auto number = newNumbers.constFind(stored >> 8);
    return number == newNumbers.cend() || stored != instanceLink(stored >> 8) ? stored
                                                                              : instanceLink(*number);
}

/// The bytes of each element of an array, in one byte order and one numbering of instances.
class ElementKeys : public PathVisitor {
public:
    ElementKeys(QList<Segment> segments, const QHash<quint32, quint32>& newNumbers)
        : PathVisitor(std::move(segments)), m_newNumbers(newNumbers)
    {
    }

    bool enter(const Step& step) override { return PathVisitor::enter(step) || isInTarget(); }
    Range elements(const Step& array) override
    {
        return isInTarget() ? allElements : PathVisitor::elements(array);
    }

    void leaf(const Step& step) override
    {
        if (isInTarget() && step.kind() <= Kind::Float) {
            const bool isLink = step.kind() == Kind::InstanceLink;
            const auto value = isLink ? static_cast<quint64>(renumbered(step, m_newNumbers))
                                      : readUnsigned(step.bytes(), step.order);
            m_key += storedNumber(value, step.range.size, ByteOrder::Little);
        } else if (isInTarget()) {
            m_key.append(step.bytes());
        }
        PathVisitor::leaf(step);
    }

    QList<QByteArray> keys;

private:
    void reachedChild(const Step&) override { keys.append(std::exchange(m_key, {})); }

    const QHash<quint32, quint32>& m_newNumbers;
    QByteArray m_key;
};

QList<QByteArray> elementKeys(const Record& record, const Field& array,
                              const QHash<quint32, quint32>& newNumbers)
{
    ElementKeys visitor(*parsePath(array.path), newNumbers);
    record.walk(visitor);
    return visitor.keys;
}

/// Whether an array only holds the offsets of another one's elements.
bool isOffsetTable(const Record& record, const Field& array)
{
    const QList<Field> first =
        isInteger(array.member->element->kind) ? record.children(array.path, {0, 1}) : QList<Field>();
    return !first.isEmpty() && first.first().isDerived;
}

} // namespace

FieldComparer::FieldComparer(const CompareContext& context, AssetKey before, AssetKey after)
    : m_context(context),
      m_beforeKey(before),
      m_afterKey(after),
      m_before(context.before.snapshot.record({context.before.id, before})),
      m_after(context.after.snapshot.record({context.after.id, after})),
      m_oldNames(context.before.snapshot, context.before.id),
      m_newNames(context.after.snapshot, context.after.id)
{
}

void FieldComparer::run()
{
    const Result<Field> old = m_before.find({});
    const Result<Field> now = m_after.find({});
    if (old && now)
        node(*old, *now);
}

bool FieldComparer::haveSameBytes(const Field& old, const Field& now) const
{
    const bool meanTheSame = m_before.format() == m_after.format() && m_context.newNumbers.isEmpty();
    return meanTheSame && !now.member->holdsParts && old.bytes() == now.bytes();
}

void FieldComparer::node(const Field& old, const Field& now)
{
    if (haveSameBytes(old, now) && old.member == now.member)
        return;
    if (old.kind() != now.kind())
        appeared(now, old.path);
    else if (isLeaf(now.kind()))
        leaf(&old, now, old.path);
    else if (now.kind() == Kind::Array)
        elements(old, now);
    else
        members(old, now);
}

void FieldComparer::members(const Field& old, const Field& now)
{
    const QList<Field> oldMembers = m_before.children(old.path);
    const bool isOneLayout = m_before.format() == m_after.format();
    for (const Field& member : m_after.children(now.path)) {
        const auto found = std::ranges::find(oldMembers, member.member->id,
                                             [](const Field& field) { return field.member->id; });
        // After a change of case, a field of the same name may be another one, in another place.
        const bool isSameField =
            found != oldMembers.end()
            && (!isOneLayout || found->member == member.member
                || (old.range.size == now.range.size && found->range.size == member.range.size
                    && found->range.offset - old.range.offset == member.range.offset - now.range.offset));
        if (isSameField && found->kind() != member.kind() && haveSameBytes(*found, member))
            continue;
        if (isSameField)
            node(*found, member);
        else
            appeared(member, memberPath(old.path, member.member->id));
    }
}

QList<Pairing> FieldComparer::pairings(const Field& old, const Field& now) const
{
    const QList<QByteArray> oldKeys = elementKeys(m_before, old, m_context.newNumbers);
    const QList<QByteArray> newKeys = elementKeys(m_after, now, {});
    // Where elements cannot come or go, or only rounding tells them apart, each stays in its place.
    const bool staysInPlace =
        old.count == now.count
        && (!fixedLengthReason(*now.member).isEmpty() || m_context.options.ignoresRounding);
    QList<Pairing> pairs = staysInPlace ? QList<Pairing>() : align(oldKeys, newKeys);
    for (qint64 i = 0; staysInPlace && i < old.count; ++i)
        pairs.append({i, i});
    // An inserted element is placed by the old one that follows it, so equal pairs leave only their index.
    for (Pairing& pair : pairs) {
        if (pair.before >= 0 && pair.after >= 0 && oldKeys[pair.before] == newKeys[pair.after])
            pair.after = unchanged;
    }
    return pairs;
}

void FieldComparer::elements(const Field& old, const Field& now)
{
    if (isOffsetTable(m_before, old) || isOffsetTable(m_after, now))
        return;
    resizesNumberedArray |= now.member->changesAtEnd && old.count != now.count;
    const QList<Pairing> pairs = pairings(old, now);
    for (const Pairing pair : pairs) {
        const QString oldPath = elementPath(old.path, pair.before);
        const QString newPath = elementPath(now.path, pair.after);
        if (pair.after == unchanged)
            continue;
        if (pair.before < 0)
            differences.append(
                {Difference::Type::Inserted, m_beforeKey, m_afterKey, newPath, {}, describe(false, newPath)});
        else if (pair.after < 0)
            differences.append(
                {Difference::Type::Removed, m_beforeKey, m_afterKey, oldPath, describe(true, oldPath), {}});
        else if (const auto a = m_before.find(oldPath), b = m_after.find(newPath); a && b)
            node(*a, *b);
    }

    // Appends in order; the rest from the back, so that no change moves the place of the next.
    const auto lastOld =
        std::find_if(pairs.rbegin(), pairs.rend(), [](Pairing pair) { return pair.before >= 0; });
    for (auto pair = lastOld.base(); pair != pairs.end(); ++pair)
        resize(FieldChange::Action::Append, old, 0, elementPath(now.path, pair->after));
    qint64 next = old.count;
    for (auto pair = lastOld; pair != pairs.rend(); ++pair) {
        next = pair->before >= 0 ? pair->before : next;
        if (pair->before < 0)
            resize(FieldChange::Action::Insert, old, next, elementPath(now.path, pair->after));
        else if (pair->after == -1)
            resize(FieldChange::Action::Remove, old, next, elementPath(old.path, next));
    }
}

void FieldComparer::resize(FieldChange::Action action, const Field& oldArray, qint64 at,
                           const QString& element)
{
    if (!m_context.makesChanges)
        return;
    const bool removes = action == FieldChange::Action::Remove;
    add({.action = action,
         .path = action == FieldChange::Action::Append ? oldArray.path : elementPath(oldArray.path, at),
         .element = elementValues(removes ? m_before : m_after, element,
                                  (removes ? m_context.before : m_context.after).document()),
         .oldLength = oldArray.count});
}

bool FieldComparer::areEqual(const Field& old, const Field& now) const
{
    if (now.kind() == Kind::InstanceLink)
        return renumbered(old, m_context.newNumbers) == storedInteger(now);
    if (now.kind() > Kind::Float)
        return old.bytes() == now.bytes();
    if (now.kind() == Kind::Float && m_context.options.ignoresRounding
        && areNearlyEqual(floatValue(old), floatValue(now)))
        return true;
    return readUnsigned(old.bytes(), old.order) == readUnsigned(now.bytes(), now.order);
}

void FieldComparer::leaf(const Field* old, const Field& now, const QString& oldPath)
{
    const bool isNothingNew =
        isIncidental(now) && (!old || isIncidental(*old) || old->range.size != now.range.size);
    if (isNothingNew || (old && areEqual(*old, now)))
        return;
    // Text that differs only behind its NUL would otherwise show as no change.
    const bool looksTheSame = old && displayText(*old, &m_oldNames) == displayText(now, &m_newNames);
    const auto shown = [&](const Field& field, const Names& names) {
        return looksTheSame && field.kind() == Kind::Text ? hexBytes(field.bytes())
                                                          : displayText(field, &names);
    };
    differences.append({Difference::Type::Changed, m_beforeKey, m_afterKey, now.path,
                        old ? shown(*old, m_oldNames) : QString(), shown(now, m_newNames)});
    if (!m_context.makesChanges)
        return;
    add({.path = oldPath,
         .oldText = old ? std::optional(recognisableText(*old, m_context.before.document())) : std::nullopt,
         .newText = portableText(now, m_context.after.document()),
         .newBytes = bytesBeyondText(now, old)});
}

void FieldComparer::appeared(const Field& now, const QString& oldPath)
{
    for (const Field& each : significantLeaves(m_after, now.path))
        leaf(nullptr, each, oldPath + each.path.sliced(now.path.size()));
}

QString FieldComparer::describe(bool isOld, const QString& path) const
{
    const Record& record = isOld ? m_before : m_after;
    const Names& names = isOld ? m_oldNames : m_newNames;
    const Result<Field> element = record.find(path);
    if (element && element->kind() != Kind::Struct)
        return displayText(*element, &names);
    const QString summary = summaryOf(record, path, &names);
    return summary.isEmpty() && element ? hexBytes(element->bytes(), 16) : summary;
}

void FieldComparer::add(FieldChange change)
{
    const qsizetype close = change.path.indexOf(u']');
    const bool leadsThrough =
        close >= 0 && (close + 1 < change.path.size() || change.action == FieldChange::Action::Set);
    if (leadsThrough)
        change.fingerprint =
            fingerprintOf(m_before, change.path.first(close + 1), m_context.before.document());
    changes.append(std::move(change));
}

} // namespace hexform
