#include "core/record/walker.h"

#include "core/bytes/text.h"
#include "core/record/bindings.h"
#include "core/record/measures.h"
#include "core/record/path.h"
#include "core/record/values.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace hexform {
namespace {

constexpr int deepestNode = 96;

/// Nodes without bytes are not bounded by the size of the file, so they are counted.
constexpr qint64 mostEmptyNodes = 1'000'000;

const Member& undecodedMember()
{
    static const Member member = [] {
        Member undecoded;
        undecoded.id = u"undecoded"_s;
        undecoded.typeName = u"unknown"_s;
        undecoded.doc = u"The bytes after the damage."_s;
        return undecoded;
    }();
    return member;
}

/// Whether a part holds nothing but an array that is empty, which can then be given its first element.
bool holdsEmptyArray(const Member& part, const std::vector<Binding>& scope)
{
    return part.members.size() == 1 && part.members.front().kind == Kind::Array
           && evaluate(part.members.front().count, scope) == 0;
}

} // namespace

PartKey unusedPartKey(const Asset& asset, quint32& next)
{
    while (asset.parts.contains(static_cast<PartKey>(next)))
        ++next;
    return static_cast<PartKey>(next++);
}

Walker::Walker(const Record& record, ElementIndex& index, Visitor& visitor)
    : m_record(record),
      m_index(index),
      m_visitor(&visitor),
      m_hearsTies(visitor.hearsTies()),
      m_hearsPlainMembers(visitor.hearsPlainMembers()),
      m_order(record.format().order())
{
    m_scope.reserve(32);
}

std::optional<Damage> Walker::run()
{
    const Bytes& data = m_record.asset().data;
    m_cursor = {.buffer = &data, .data = data.data(), .limit = data.size()};
    if (!data.isEmpty())
        member(m_record.layout().root);
    return m_damage;
}

bool Walker::members(const std::vector<Member>& list, bool maySkipLast)
{
    const bool isSilent = !m_visitor || !m_hearsPlainMembers;
    for (const Member& each : list) {
        if (isSilent && each.isPlain && each.fixedSize <= m_cursor.left()) {
            passOver(each);
            continue;
        }
        // Nothing comes after it that could use its fields, so its size is all that is needed of it.
        if (maySkipLast && &each == &list.back() && each.extent.size && each.kind != Kind::Part
            && !each.start) {
            const std::optional<qint64> size = evaluate(each.extent.size, m_scope);
            if (size && *size >= 0 && *size <= m_cursor.left()) {
                m_cursor.at += *size;
                return true;
            }
        }
        if (!member(each))
            return false;
    }
    return true;
}

bool Walker::member(const Member& member, qint64 index, qint64 stretchedSize)
{
    const QScopedValueRollback order(m_order, member.order.value_or(m_order));
    if (member.start) {
        const std::optional<qint64> offset = number(member, member.start);
        if (!offset || !seek(member, *offset))
            return false;
        tie(Tie::Type::Start, member, &member.start, {*offset, 0});
    }
    if (isLeaf(member.kind))
        return leaf(member, index, stretchedSize);

    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > deepestNode)
        return fail(member, Tr::tr("Its members are nested more than %1 deep.").arg(deepestNode));
    const Member* filler = member.extent.filler.get();
    switch (member.kind) {
    case Kind::Array: return within(member, filler, none, [&] { return array(member); });
    case Kind::Block: return block(member);
    case Kind::Switch: return choice(member);
    case Kind::Part: part(member); return true;
    default: return compound(member, index, stretchedSize);
    }
}

/// Leaves the walk as member() would, for later members to use the value and the next colour.
inline void Walker::passOver(const Member& plain)
{
    const Range range{m_cursor.at, plain.fixedSize};
    if (isInteger(plain.kind)) {
        const ByteOrder order = plain.order.value_or(m_order);
        const qint64 value = integerValue(plain, {m_cursor.data + range.offset, range.size}, order);
        m_scope.push_back({plain.symbol, &plain, value, m_cursor.part, range, order});
    }
    if (!plain.color && !m_sharedColor)
        m_palette.advance();
    m_cursor.at = range.end();
}

bool Walker::seek(const Member& member, qint64 offset)
{
    if (offset < m_cursor.at || offset > m_cursor.limit) {
        return fail(member, Tr::tr("It is said to start at %1, which is not between %2 and %3.")
                                .arg(hexNumber(static_cast<quint64>(offset)),
                                     hexNumber(static_cast<quint64>(m_cursor.at)),
                                     hexNumber(static_cast<quint64>(m_cursor.limit))));
    }
    visitLeaf(*member.gapFiller, offset - m_cursor.at);
    return true;
}

bool Walker::leaf(const Member& member, qint64 index, qint64 stretchedSize)
{
    std::optional<qint64> size = member.fixedSize >= 0 ? member.fixedSize : leafSize(member);
    if (!size)
        return false;
    // Files often end without their last padding.
    if (member.kind == Kind::Pad && index == none)
        size = std::min(*size, m_cursor.left());
    if (*size > m_cursor.left()) {
        return fail(member,
                    Tr::tr("It needs %1 bytes, but only %2 are left.").arg(*size).arg(m_cursor.left()));
    }
    if (member.kind >= Kind::Text && stretchedSize <= m_cursor.left())
        size = std::max(*size, stretchedSize);

    const Range range{m_cursor.at, *size};
    if (member.alignTo > 0)
        tie(Tie::Type::Alignment, member, nullptr, range);
    if (member.extent)
        tie(Tie::Type::Size, member, &member.extent.size, range);
    visitLeaf(member, *size, index);
    if (member.extent)
        tie(Tie::Type::Size, member, &member.extent.size, range, true);
    return true;
}

std::optional<qint64> Walker::leafSize(const Member& member)
{
    if (member.extent)
        return extentSize(member);
    if (member.alignTo > 0)
        return roundUp(m_cursor.at - m_cursor.base, member.alignTo) - (m_cursor.at - m_cursor.base);
    // Text that ends with its NUL, which the last one of a file may lack.
    const QByteArrayView rest(m_cursor.data + m_cursor.at, m_cursor.left());
    const qint64 nul = rest.indexOf('\0');
    return nul >= 0 ? nul + 1 : std::max<qint64>(rest.size(), 1);
}

void Walker::visitLeaf(const Member& member, qint64 size, qint64 index)
{
    if (size == 0 && isOpaque(member.kind) && index == none)
        return;
    const Step leaf = step(member, size, index);
    m_cursor.at += size;
    if (isInteger(member.kind) && index == none)
        m_scope.push_back({member.symbol, &member, integerValue(leaf), leaf.part, leaf.range, m_order});
    if (m_visitor)
        m_visitor->leaf(leaf);
}

bool Walker::compound(const Member& member, qint64 index, qint64 stretchedSize)
{
    const bool fits = member.fixedSize >= 0 && member.fixedSize <= m_cursor.left() && stretchedSize == none;
    const QScopedValueRollback outerOrigin(m_cursor.outerOrigin,
                                           index == none ? m_cursor.outerOrigin : m_cursor.origin);
    const QScopedValueRollback origin(
        m_cursor.origin, index == none ? m_cursor.origin : m_cursor.at + member.body->sizeWordSize);
    const Palette outerPalette = index == none ? Palette() : std::exchange(m_palette, {});
    Step self = step(member, fits ? member.fixedSize : 0, index);
    const bool enters = m_visitor && m_visitor->enter(self);

    bool ok = true;
    // Later members may use the fields of a struct, but never those of an element or a tuple.
    if (!enters && fits && (index != none || isTuple(member.kind))) {
        m_cursor.at += member.fixedSize;
    } else {
        const QScopedValueRollback parent(m_parent, static_cast<const Step*>(&self));
        const QScopedValueRollback visitor(m_visitor, enters ? m_visitor : nullptr);
        const QScopedValueRollback<const Case*> variant(m_variant, nullptr);
        const bool sharesColor = isTuple(member.kind) || member.color;
        const QScopedValueRollback color(m_sharedColor, sharesColor ? self.color : m_sharedColor);
        const size_t outerFields = m_scope.size();
        ok = within(member, member.extent.filler.get(), stretchedSize,
                    [&] { return members(member.body->members, !enters && index != none); });
        if (index == none)
            closeStruct(m_scope, outerFields, member.symbol);
        else
            m_scope.resize(outerFields);
    }
    if (index != none)
        m_palette = outerPalette;
    self.range.size = m_cursor.at - self.range.offset;
    if (m_visitor)
        m_visitor->leave(self);
    if (self.range.isEmpty() && ++m_emptyNodes > mostEmptyNodes)
        return fail(member, Tr::tr("It has too many members without bytes."));
    return ok;
}

bool Walker::block(const Member& member)
{
    if (!member.formerMembers.empty() && m_visitor && m_visitor->hearsFormer(member.formerMembers))
        former(member.formerMembers);
    if (!member.cipherKey.isEmpty())
        decipher(member.cipherKey);
    return within(member, member.extent.filler.get(), none, [&] { return members(member.members); });
}

/// Leaves the walk as it was. Former members that do not fit are no damage.
void Walker::former(const std::vector<Member>& list)
{
    const QScopedValueRollback cursor(m_cursor);
    const QScopedValueRollback palette(m_palette);
    const QScopedValueRollback damage(m_damage);
    const size_t fields = m_scope.size();
    members(list);
    m_scope.resize(fields);
}

void Walker::decipher(const QByteArray& key)
{
    if (m_cursor.part != PartKey::Own || !m_record.layout().hasCipher)
        return;
    if (!m_index.cipher) {
        m_index.cipher = Cipher{m_cursor.at, key};
        m_index.deciphered = m_index.cipher->deciphered(m_record.asset().data.toByteArray());
    }
    m_cursor.buffer = &m_index.deciphered;
    m_cursor.data = m_index.deciphered.data();
}

std::optional<qint64> Walker::testedValue(const Member& choice)
{
    if (choice.selects == Selects::EarlierField)
        return evaluate(choice.selector, m_scope);
    if (choice.selects == Selects::Room)
        return m_cursor.left() - std::max<qint64>(evaluate(choice.extent.leave, m_scope).value_or(0), 0);
    const Member& field = *choice.laterField;
    if (choice.laterFieldDistance + field.fixedSize > m_cursor.left())
        return std::nullopt;
    return integerValue(field, {m_cursor.data + m_cursor.at + choice.laterFieldDistance, field.fixedSize},
                        field.order.value_or(m_order));
}

bool Walker::choice(const Member& member)
{
    const std::optional<qint64> value = testedValue(member);
    const Case* arm = value ? member.caseFor(*value) : nullptr;
    const QScopedValueRollback variant(m_variant, arm && !arm->label.isEmpty() ? arm : m_variant);
    const Palette inner = m_palette.forCase();
    const QScopedValueRollback palette(m_palette, inner);
    const Member* filler = arm ? member.extent.filler.get() : member.unmatchedFiller.get();
    return within(member, filler, none, [&] {
        const qint64 begin = m_cursor.at;
        tie(Tie::Type::Choice, member, &member.selector, {begin, 0});
        bool ok = true;
        if (arm && arm->subtype.isEmpty()) {
            ok = members(arm->members);
        } else if (arm) {
            const Result<const Layout*> subtype = m_record.layouts()->subtype(*arm, m_record.format());
            if (subtype && m_visitor)
                m_visitor->subtype(**subtype);
            const QScopedValueRollback order(m_order,
                                             subtype ? (*subtype)->root.order.value_or(m_order) : m_order);
            ok = subtype ? members((*subtype)->root.body->members) : fail(member, subtype.error().message);
        }
        tie(Tie::Type::Choice, member, &member.selector, Range::between(begin, m_cursor.at), true);
        return ok;
    });
}

void Walker::noteCutOff()
{
    if (m_damage)
        m_damage->isCutOff = true;
}

/// The bytes of a store from where a pointer points to its end; nothing on damage.
std::optional<Bytes> Walker::storedPart(const Member& part, const Binding& pointer, Store which)
{
    const Result<Bytes> store =
        m_record.archive() ? m_record.archive()->store(which) : Error{Tr::tr("Its part is not at hand.")};
    if (!store) {
        fail(*pointer.member, store.error().message);
        return std::nullopt;
    }
    const std::optional<qint64> size = part.extent.size ? number(part, part.extent.size) : 0;
    if (!size)
        return std::nullopt;
    if (Range{pointer.value, *size}.fitsIn(store->size()))
        return store->sliced(Range::between(pointer.value, store->size()));
    fail(*pointer.member,
         Tr::tr("Its part, %1 bytes at %2, does not fit in the %3 bytes that hold the parts.")
             .arg(*size)
             .arg(hexNumber(static_cast<quint64>(pointer.value)))
             .arg(store->size()));
    noteCutOff();
    return std::nullopt;
}

void Walker::part(const Member& member)
{
    const Binding* found = firstField(member.selector, m_scope);
    if (!m_visitor || !found)
        return;
    const Binding pointer = *found;
    const Asset& asset = m_record.asset();
    const QString pointerPath = memberPath(m_parent->path(), pointer.member->id);
    PartSpan span{static_cast<PartKey>(pointer.value), member.isInSep ? Store::Sep : Store::Raw,
                  pointer.range.offset, pointerPath};

    const bool isNull = pointer.value == 0;
    const auto held = asset.parts.constFind(span.key);
    if (isNull) {
        span.key = unusedPartKey(asset, m_nextNewPart);
    } else if (held != asset.parts.cend()) {
        span.data = held->data;
    } else if (std::optional<Bytes> stored = storedPart(member, pointer, span.store)) {
        span.data = *std::move(stored);
    } else {
        return;
    }

    const QScopedValueRollback cursor(
        m_cursor,
        Cursor{.buffer = &span.data, .data = span.data.data(), .part = span.key, .limit = span.data.size()});
    tie(Tie::Type::Pointer, member, &member.selector, {});
    if (!isNull || holdsEmptyArray(member, m_scope)) {
        const bool ok =
            within(member, member.extent.filler.get(), none, [&] { return members(member.members); });
        if (!ok && held == asset.parts.cend() && !member.extent.size && m_cursor.left() == 0)
            noteCutOff();
        // Where the part has a size, its filler stands within that, and more bytes are beyond the layout.
        if (held != asset.parts.cend())
            visitLeaf(ok && !member.extent ? *member.extent.filler : undecodedMember(), m_cursor.left());
    }
    tie(Tie::Type::Pointer, member, &member.selector, {0, m_cursor.at}, true);
    span.data = span.data.sliced({0, m_cursor.at});
    if (!isNull)
        m_visitor->part(span);
}

template <typename Content>
bool Walker::within(const Member& member, const Member* filler, qint64 stretchedSize, Content content)
{
    if (!member.extent && stretchedSize == none)
        return content();
    const std::optional<qint64> size = member.extent ? extentSize(member) : stretchedSize;
    if (!size)
        return false;
    // What there is of an oversized member is still worth showing.
    const bool fits = *size <= m_cursor.left();
    if (!fits)
        fail(member, Tr::tr("It needs %1 bytes, but only %2 are left.").arg(*size).arg(m_cursor.left()));

    const Range range{m_cursor.at, fits ? *size : m_cursor.left()};
    const QScopedValueRollback limit(m_cursor.limit, range.end());
    const QScopedValueRollback base(m_cursor.base, range.offset);
    if (member.extent)
        tie(Tie::Type::Size, member, &member.extent.size, range);
    const bool ok = content() && fits;
    visitLeaf(ok && filler ? *filler : undecodedMember(), m_cursor.left());
    if (member.extent)
        tie(Tie::Type::Size, member, &member.extent.size, range, true);
    return fits;
}

std::optional<qint64> Walker::extentSize(const Member& member)
{
    const Extent& extent = member.extent;
    if (extent.size)
        return number(member, extent.size);
    if (extent.takesRest) {
        // If more must be left than there is, it is the later members that do not fit.
        const std::optional<qint64> leave = extent.leave ? number(member, extent.leave) : 0;
        return leave ? std::optional(std::max<qint64>(m_cursor.left() - *leave, 0)) : std::nullopt;
    }
    const Result<qint64> size =
        measuredSize(extent.measure, m_scope, {m_cursor.data + m_cursor.at, m_cursor.left()});
    if (!size)
        fail(member, size.error().message);
    return size ? std::optional(*size) : std::nullopt;
}

std::optional<qint64> Walker::number(const Member& member, const Expression& expression)
{
    const std::optional<qint64> value = evaluate(expression, m_scope);
    if (value && *value >= 0)
        return value;
    fail(member, value ? Tr::tr("“%1” gives %2.").arg(expression.text(), QString::number(*value))
                       : Tr::tr("“%1” cannot be worked out.").arg(expression.text()));
    return std::nullopt;
}

Step Walker::step(const Member& member, qint64 size, qint64 index)
{
    quint32 color = m_palette.current();
    if (member.color || m_sharedColor)
        color = member.color ? *member.color : *m_sharedColor;
    else if (member.kind == Kind::Pad && member.fixedSize < 0)
        color = m_palette.spare();
    else if (member.kind != Kind::Struct)
        m_palette.advance();
    const bool standsBefore = member.role == Role::SizeWord && m_cursor.at < m_cursor.origin;
    return {{&member,
             m_cursor.part,
             {m_cursor.at, size},
             m_cursor.data + m_cursor.at,
             m_order,
             color,
             index,
             0,
             standsBefore ? m_cursor.outerOrigin : m_cursor.origin,
             m_variant},
            m_parent};
}

void Walker::tie(Tie::Type type, const Member& member, const Expression* expression, Range range, bool isEnd)
{
    if (!m_hearsTies || !m_visitor)
        return;
    const Binding* field = expression ? firstField(*expression, m_scope) : nullptr;
    m_visitor->tie({type, &member, expression, field ? std::optional(*field) : std::nullopt, m_cursor.part,
                    range, m_order, m_cursor.base, isEnd, &m_scope});
}

bool Walker::fail(const Member& member, const QString& message)
{
    if (!m_damage) {
        const QString parent = m_parent ? m_parent->path() : QString();
        const bool isBelow = !member.id.isEmpty() && !(m_parent && m_parent->member == &member);
        m_damage =
            Damage{isBelow ? memberPath(parent, member.id) : parent, m_cursor.part, m_cursor.at, message};
    }
    return false;
}

} // namespace hexform
