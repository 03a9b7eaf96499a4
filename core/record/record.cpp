#include "core/record/record.h"

#include "core/archive/engine.h"
#include "core/bytes/text.h"
#include "core/record/damage.h"
#include "core/record/path_visitor.h"
#include "core/record/values.h"
#include "core/record/walker.h"

namespace hexform {
namespace {

/// Whether an asset of an unknown type starts with its own ID, and has room for the links that it counts.
bool looksLikeBaseAsset(const Asset& asset, ByteOrder order)
{
    constexpr qint64 headerSize = 8;
    constexpr qint64 linkSize = 32;
    const QByteArrayView bytes = asset.data.view();
    return bytes.size() >= headerSize && readUnsigned(bytes.first(4), order) == asset.id
           && headerSize + linkSize * static_cast<quint8>(bytes[5]) <= bytes.size();
}

QString genericLayoutName(const Asset& asset, Format format)
{
    if (!traitsOf(format).hashesNames)
        return u"instance"_s;
    return looksLikeBaseAsset(asset, format.order()) ? u"base"_s : u"bytes"_s;
}

class Lookup : public FieldFinder {
public:
    /// With `childElements`, collects the node's children rather than the node.
    Lookup(QList<Segment> segments, std::optional<Range> childElements)
        : FieldFinder(std::move(segments)), m_childElements(childElements)
    {
    }

    bool enter(const Step& step) override
    {
        const bool isListedElement = isAtTarget() && step.index >= 0 && !m_found.isEmpty();
        return FieldFinder::enter(step) && !isListedElement;
    }

    Range elements(const Step& array) override
    {
        return m_childElements && isAtTarget() ? *m_childElements : FieldFinder::elements(array);
    }

    QList<Field> takeFields()
    {
        for (Field& field : m_found)
            field.isDerived = isDerived(field);
        return std::move(m_found);
    }

private:
    void reached(const Step& step) override
    {
        if (!m_childElements)
            m_found.append({step, step.path()});
    }

    void reachedChild(const Step& step) override
    {
        if (m_childElements)
            m_found.append({step, step.path()});
    }

    std::optional<Range> m_childElements;
    QList<Field> m_found;
};

class Matches : public PathVisitor {
public:
    Matches(QList<Segment> segments, const std::function<void(const Step&)>& found)
        : PathVisitor(std::move(segments)), m_report(found)
    {
    }

private:
    void reached(const Step& step) override { m_report(step); }

    const std::function<void(const Step&)>& m_report;
};

class LeavesInRange : public Visitor {
public:
    LeavesInRange(PartKey part, Range range) : m_part(part), m_range(range) {}

    bool enter(const Step& step) override
    {
        if (step.part != m_part)
            return step.member->holdsParts || !step.parent;
        return step.range.isEmpty() || step.range.intersects(m_range)
               || (m_part != PartKey::Own && step.member->holdsParts);
    }

    Range elements(const Step& array) override
    {
        return array.part == m_part ? array.elementsIn(m_range) : allElements;
    }

    void leaf(const Step& step) override
    {
        if (step.part == m_part && step.range.intersects(m_range))
            leaves.append({step, step.path()});
    }

    QList<Field> leaves;

private:
    PartKey m_part;
    Range m_range;
};

class PartCollector : public Visitor {
public:
    bool enter(const Step& step) override { return step.member->holdsParts || !step.parent; }
    void part(const PartSpan& span) override { spans.append(span); }
    bool hearsPlainMembers() const override { return false; }

    QList<PartSpan> spans;
};

class SubtypeCollector : public Visitor {
public:
    bool enter(const Step& step) override { return step.member->holdsSubtypes; }
    Range elements(const Step&) override { return {0, 1}; }
    void subtype(const Layout& layout) override { chain.append(&layout); }
    bool hearsPlainMembers() const override { return false; }

    QList<const Layout*> chain;
};

/// What `read` makes of the node at a path.
template <typename T, typename Read>
std::optional<T> valueAt(const Record& record, QStringView path, Read read)
{
    std::optional<T> value;
    record.forEach(path, [&](const Step& step) {
        if (!value)
            value = read(step);
    });
    return value;
}

} // namespace

Record::Record(AssetPtr asset, Format format, LayoutsPtr layouts, ArchivePtr archive,
               std::shared_ptr<PlacesMemory> memory)
    : m_asset(std::move(asset)),
      m_format(format),
      m_layouts(std::move(layouts)),
      m_archive(std::move(archive)),
      m_elementIndex(std::make_shared<ElementIndex>())
{
    m_elementIndex->memory = std::move(memory);
    const Result<const Layout*> own = m_layouts->find(m_asset->type, format);
    m_layoutError = own.error().message;
    m_layout = own && *own ? *own : &m_layouts->generic(genericLayoutName(*m_asset, format), format);
}

Record Record::with(AssetPtr asset) const
{
    if (asset == m_asset)
        return *this;
    return {std::move(asset), m_format, m_layouts, m_archive, m_elementIndex->memory};
}

QList<const Layout*> Record::layoutChain() const
{
    SubtypeCollector collector;
    collector.chain.append(m_layout);
    if (m_layout->root.holdsSubtypes)
        walk(collector);
    return collector.chain;
}

Events Record::events() const
{
    Events all;
    for (const Layout* layout : layoutChain()) {
        all.raised = layout->events.raised + all.raised;
        all.handled = layout->events.handled + all.handled;
    }
    all.raised.removeDuplicates();
    all.handled.removeDuplicates();
    return all;
}

std::optional<Damage> Record::walk(Visitor& visitor) const
{
    return Walker(*this, *m_elementIndex, visitor).run();
}

std::optional<Damage> Record::damage() const
{
    ElementIndex& index = *m_elementIndex;
    if (!std::exchange(index.isChecked, true))
        index.damage = findDamage(*this, index);
    return index.damage;
}

Result<Field> Record::find(QStringView path) const
{
    Result<QList<Segment>> segments = parsePath(path);
    if (!segments)
        return segments.error();
    Lookup lookup(*std::move(segments), std::nullopt);
    walk(lookup);
    const QList<Field> found = lookup.takeFields();
    if (found.isEmpty() || path.contains(u"[]"))
        return Error{Tr::tr("%1 has no field “%2”.").arg(displayName(*m_asset, m_format.engine()), path)};
    return found.first();
}

std::optional<qint64> Record::integer(QStringView path) const
{
    return valueAt<qint64>(*this, path, [](const Node& node) {
        return isInteger(node.kind()) ? std::optional(integerValue(node)) : std::nullopt;
    });
}

std::optional<double> Record::number(QStringView path) const
{
    return valueAt<double>(*this, path, numericValue);
}

std::optional<QList<float>> Record::floats(QStringView path) const
{
    return valueAt<QList<float>>(*this, path, [](const Node& node) {
        const bool isWhole = isTuple(node.kind()) && node.range.size == node.member->fixedSize;
        return isWhole ? std::optional(floatValues(node)) : std::nullopt;
    });
}

std::optional<QString> Record::text(QStringView path) const
{
    return valueAt<QString>(*this, path, [](const Node& node) {
        return node.kind() == Kind::Text || node.kind() == Kind::Code ? std::optional(textValue(node))
                                                                      : std::nullopt;
    });
}

std::optional<qint64> Record::count(QStringView path) const
{
    return valueAt<qint64>(*this, path, [](const Node& node) {
        return node.kind() == Kind::Array ? std::optional(node.count) : std::nullopt;
    });
}

std::optional<QByteArrayView> Record::data(QStringView path) const
{
    return valueAt<QByteArrayView>(*this, path, [](const Node& node) { return node.bytes(); });
}

QList<qint64> Record::integers(QStringView pattern) const
{
    QList<qint64> values;
    forEach(pattern, [&values](const Step& step) {
        if (isInteger(step.kind()))
            values.append(integerValue(step));
    });
    return values;
}

QList<Field> Record::children(QStringView path, Range elements) const
{
    Result<QList<Segment>> segments = parsePath(path);
    if (!segments)
        return {};
    Lookup lookup(*std::move(segments), elements);
    walk(lookup);
    return lookup.takeFields();
}

QList<Field> Record::leavesIn(PartKey part, Range range) const
{
    LeavesInRange collector(part, range);
    walk(collector);
    // Two pointers to one part lead through its leaves twice.
    const auto again = std::ranges::adjacent_find(
        collector.leaves, [](const Field& a, const Field& b) { return b.range.offset < a.range.end(); });
    if (again != collector.leaves.end())
        collector.leaves.erase(again + 1, collector.leaves.end());
    return collector.leaves;
}

void Record::forEach(QStringView pattern, const std::function<void(const Step&)>& found) const
{
    if (Result<QList<Segment>> segments = parsePath(pattern)) {
        Matches matches(*std::move(segments), found);
        walk(matches);
    }
}

QList<PartSpan> Record::parts() const
{
    PartCollector collector;
    if (m_layout->root.holdsParts)
        walk(collector);
    return collector.spans;
}

Bytes Record::bytes(PartKey part) const
{
    if (part == PartKey::Own)
        return m_asset->data;
    if (const auto held = m_asset->parts.constFind(part); held != m_asset->parts.cend())
        return held->data;
    for (const PartSpan& span : parts()) {
        if (span.key == part)
            return span.data;
    }
    return {};
}

std::optional<Cipher> Record::cipher() const
{
    if (m_layout->hasCipher)
        damage();
    return m_elementIndex->cipher;
}

Result<Asset> Record::detached() const
{
    if (const std::optional<Damage> found = m_layout->root.holdsParts ? damage() : std::nullopt) {
        return Error{Tr::tr("%1 is damaged at “%2”. %3")
                         .arg(displayName(*m_asset, m_format.engine()), found->path, found->message)};
    }
    Asset copy = *m_asset;
    copy.parts.clear();
    QByteArray own = copy.data.toByteArray();
    QMap<PartKey, quint32> newKeys;
    for (const PartSpan& span : parts()) {
        const auto next = static_cast<quint32>(PartKey::FirstNew) + static_cast<quint32>(newKeys.size());
        const quint32 key = *newKeys.insert(span.key, newKeys.value(span.key, next));
        copy.parts.insert(static_cast<PartKey>(key), {span.store, {}, span.data});
        own.replace(span.pointerAt, 4, storedNumber(key, 4, m_format.order()));
    }
    copy.data = own;
    return copy;
}

} // namespace hexform
