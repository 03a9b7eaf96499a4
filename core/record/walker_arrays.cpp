// The part of the walker that finds the elements of arrays.

#include "core/bytes/text.h"
#include "core/record/bindings.h"
#include "core/record/values.h"
#include "core/record/walker.h"

#include <QScopedValueRollback>
#include <QtEndian>

#include <algorithm>

namespace hexform {
namespace {

/// Shorter arrays are measured again faster than they are looked up.
constexpr qint64 shortestRememberedArray = 64;

constexpr qint64 terminatorSize = 4;

Range clampedTo(Range wanted, qint64 count)
{
    const qint64 first = std::clamp<qint64>(wanted.offset, 0, count);
    return {first, std::clamp<qint64>(wanted.size, 0, count - first)};
}

/// How many bytes at an element's start decide its size, where plain fields precede one sized member; else 0.
qint64 sizePrefixOf(const Member& array)
{
    const Member& element = *array.element;
    if (array.offsets || element.kind != Kind::Struct || element.extent || element.start
        || element.body->members.empty())
        return 0;
    const Member& last = element.body->members.back();
    qint64 prefix = 0;
    for (const Member& field : element.body->members) {
        if (field.start || (&field != &last && (!isInteger(field.kind) || field.fixedSize < 0)))
            return 0;
        prefix += &field == &last ? 0 : field.fixedSize;
    }
    return last.extent.size && last.kind != Kind::Part ? prefix : 0;
}

qint64 startOfElement(const Step& array, qint64 index)
{
    return array.elementStarts ? array.elementStarts[index]
                               : array.range.offset + index * array.member->element->fixedSize;
}

} // namespace

bool Walker::seekFirstElement(const Member& array, qint64 count)
{
    const std::optional<Binding> first = count > 0 ? offsetEntry(array, 0) : std::nullopt;
    return !first || seek(array, array.offsets.resultFor(first->value).value_or(0));
}

bool Walker::array(const Member& member)
{
    const std::optional<qint64> count = member.count ? number(member, member.count) : none;
    if (!count || !seekFirstElement(member, *count))
        return false;

    Step self = step(member, 0, none);
    const qint64 stride = member.element->fixedSize;
    const bool isUniform = stride > 0 && !member.endsAtZero && !member.offsets;
    const auto measured = isUniform ? nullptr : places(member, self, *count);
    const qint64 room = isUniform ? m_cursor.left() / stride : std::ssize(measured->starts) - 1;
    self.count = *count == none ? room : std::min(*count, room);
    self.elementStarts = isUniform ? nullptr : measured->starts.data();
    self.range.size = startOfElement(self, self.count) - self.range.offset;

    if (m_visitor && m_visitor->enter(self)) {
        tie(Tie::Type::Count, member, &member.count, self.range);
        if (member.offsets)
            tie(Tie::Type::Offsets, member, &member.offsets, self.range);
        const QScopedValueRollback parent(m_parent, static_cast<const Step*>(&self));
        const QScopedValueRollback<const Case*> variant(m_variant, nullptr);
        const bool sharesColor = member.color || member.element->kind != Kind::Struct;
        const QScopedValueRollback color(m_sharedColor, sharesColor ? self.color : m_sharedColor);
        const Range wanted = clampedTo(m_visitor->elements(self), self.count);
        for (qint64 index = wanted.offset; index < wanted.end(); ++index) {
            m_cursor.at = startOfElement(self, index);
            element(member, index, *count);
        }
    }
    m_cursor.at = self.range.end();
    if (m_visitor)
        m_visitor->leave(self);
    if (isUniform && isInteger(member.element->kind))
        m_scope.push_back({member.symbol, &member, self.count, self.part, self.range, m_order});

    if (isUniform && *count > room) {
        return fail(member, Tr::tr("It counts %1 elements of %2 bytes, but there is room for %3.")
                                .arg(*count)
                                .arg(stride)
                                .arg(room));
    }
    if (measured && !m_damage)
        m_damage = measured->damage;
    return isUniform || measured->isComplete;
}

bool Walker::element(const Member& array, qint64 index, qint64 count)
{
    const auto offsetOf = [&](const Binding& entry) {
        return array.offsets.resultFor(entry.value).value_or(0);
    };
    qint64 stretchedSize = none;
    if (array.offsets) {
        const std::optional<Binding> entry = offsetEntry(array, index);
        if (!entry || offsetOf(*entry) != m_cursor.at)
            return fail(array, Tr::tr("Element %1 is not where its offset says.").arg(index));
        if (m_hearsTies && m_visitor)
            m_visitor->tie(
                {Tie::Type::Start, &array, &array.offsets, entry, m_cursor.part, {m_cursor.at, 0}});
        const std::optional<Binding> next = index + 1 < count ? offsetEntry(array, index + 1) : std::nullopt;
        if (next && offsetOf(*next) > m_cursor.at)
            stretchedSize = offsetOf(*next) - m_cursor.at;
    }
    return member(*array.element, index, stretchedSize);
}

std::shared_ptr<const ElementPlaces> Walker::places(const Member& array, const Step& self, qint64 count)
{
    const std::tuple key{&array, m_cursor.part, m_cursor.at};
    if (const auto known = m_index.known.find(key); known != m_index.known.end())
        return known->second;

    // An array with offsets or parts also depends on other buffers.
    const bool isMemorable =
        !array.offsets && !array.holdsParts && (count == none || count >= shortestRememberedArray);
    const quint32 id = m_record.asset().id;
    auto found = isMemorable && m_index.memory ? m_index.memory->recall(id, array) : nullptr;
    if (found && found->surroundings != surroundings(count))
        found = nullptr;
    if (!found || found->buffer != bufferSoFar())
        found = findPlaces(array, self, count, found.get());
    if (std::ssize(found->starts) <= shortestRememberedArray)
        return found;

    m_index.known.emplace(key, found);
    if (isMemorable) {
        if (!m_index.memory)
            m_index.memory = std::make_shared<PlacesMemory>();
        m_index.memory->remember(m_record.layouts(), id, array, found);
    }
    return found;
}

/// `earlier` may be null, and else has the same surroundings.
std::shared_ptr<const ElementPlaces> Walker::findPlaces(const Member& array, const Step& self, qint64 count,
                                                        const ElementPlaces* earlier)
{
    auto found = std::make_shared<ElementPlaces>();
    {
        const QScopedValueRollback<Visitor*> silence(m_visitor, nullptr);
        const QScopedValueRollback parent(m_parent, &self);
        const QScopedValueRollback palette(m_palette);
        const QScopedValueRollback position(m_cursor.at);
        const QScopedValueRollback<std::optional<Damage>> damage(m_damage, std::nullopt);
        if (const auto changed = earlier ? changedElements(array, count, *earlier) : std::nullopt) {
            found->starts = earlier->starts;
            found->unchecked = earlier->isSound ? *changed : Visitor::allElements;
        } else {
            m_cursor.at = self.range.offset;
            m_damage.reset();
            found->isComplete = measureElements(array, count, found->starts);
            found->damage = m_damage;
        }
    }
    if (std::ssize(found->starts) > shortestRememberedArray) {
        found->buffer = bufferSoFar();
        found->surroundings = surroundings(count);
    }
    return found;
}

std::vector<qint64> Walker::surroundings(qint64 count) const
{
    std::vector<qint64> values{count,
                               m_cursor.at,
                               m_cursor.limit,
                               m_cursor.base,
                               static_cast<qint64>(m_order),
                               static_cast<qint64>(m_cursor.part)};
    for (const Binding& field : m_scope)
        values.push_back(field.value);
    return values;
}

/// Nothing unless every element still lies where it did. Only those whose bytes differ are decoded.
std::optional<Range> Walker::changedElements(const Member& array, qint64 count, const ElementPlaces& earlier)
{
    if (!earlier.isComplete || earlier.damage)
        return std::nullopt;
    const Range differing = differingRange(earlier.buffer, bufferSoFar());
    // An element just before may be so short that a terminator would reach into what differs.
    const auto first =
        std::upper_bound(earlier.starts.begin() + 1, earlier.starts.end(), differing.offset - terminatorSize);
    Range changed;
    for (auto next = first; next != earlier.starts.end() && next[-1] < differing.end(); ++next) {
        const qint64 start = next[-1];
        const qint64 size = *next - start;
        m_cursor.at = start;
        if (array.endsAtZero && isAtTerminator())
            return std::nullopt;
        if (earlier.buffer.view().sliced(start, size) == QByteArrayView(m_cursor.data + start, size))
            continue;
        const qint64 index = next - earlier.starts.begin() - 1;
        if (!element(array, index, count) || m_damage || m_cursor.at != start + size)
            return std::nullopt;
        changed = changed.united({index, 1});
    }
    m_cursor.at = earlier.starts.back();
    return array.endsAtZero && !isAtTerminator() ? std::nullopt : std::optional(changed);
}

/// Passes over an element that starts with the same size fields as the one before it.
bool Walker::skipsLike(Range previous, qint64 prefix)
{
    if (prefix == 0 || m_damage || previous.size > m_cursor.left()
        || QByteArrayView(m_cursor.data + previous.offset, prefix)
               != QByteArrayView(m_cursor.data + m_cursor.at, prefix))
        return false;
    m_cursor.at += previous.size;
    return true;
}

bool Walker::isAtTerminator() const
{
    return m_cursor.left() >= terminatorSize && qFromUnaligned<quint32>(m_cursor.data + m_cursor.at) == 0;
}

bool Walker::measureElements(const Member& array, qint64 count, std::vector<qint64>& starts)
{
    constexpr qint64 mostEmptyElements = 0x10000;
    const qint64 prefix = sizePrefixOf(array);
    starts.push_back(m_cursor.at);
    for (qint64 index = 0, emptyElements = 0; index != count; ++index) {
        if (array.endsAtZero && m_cursor.left() < terminatorSize)
            return fail(array, Tr::tr("It ends before the zero that should end it."));
        if (array.endsAtZero && isAtTerminator())
            return true;
        if (count == none && m_cursor.left() == 0)
            return true;

        const bool ok =
            (index > 0 && skipsLike(Range::between(starts[starts.size() - 2], m_cursor.at), prefix))
            || element(array, index, count);
        const bool isEmpty = m_cursor.at == starts.back();
        if (ok || !isEmpty)
            starts.push_back(m_cursor.at);
        if (!ok)
            return false;
        if (isEmpty && (count == none || ++emptyElements > mostEmptyElements))
            return fail(array, Tr::tr("It has too many members without bytes."));
    }
    return true;
}

std::optional<Binding> Walker::offsetEntry(const Member& array, qint64 index) const
{
    const Binding* table = firstField(array.offsets, m_scope);
    if (!table || table->member->kind != Kind::Array || index >= table->value)
        return std::nullopt;
    if (table->part != m_cursor.part && table->part != PartKey::Own)
        return std::nullopt;
    const Member& item = *table->member->element;
    const char* buffer = table->part == m_cursor.part ? m_cursor.data : m_record.asset().data.data();
    const Range range{table->range.offset + index * item.fixedSize, item.fixedSize};
    const qint64 value = integerValue(item, {buffer + range.offset, range.size}, table->order);
    return Binding{0, &item, value, table->part, range, table->order};
}

} // namespace hexform
