#include "core/bytes/bytes.h"

#include <algorithm>
#include <numeric>

namespace hexform {
namespace {

Range differingRangeOf(QByteArrayView a, QByteArrayView b)
{
    constexpr qint64 block = 4096;
    qint64 begin = 0;
    qint64 end = a.size();
    while (end - begin >= block && a.sliced(begin, block) == b.sliced(begin, block))
        begin += block;
    while (end - begin >= block && a.sliced(end - block, block) == b.sliced(end - block, block))
        end -= block;
    while (begin < end && a[begin] == b[begin])
        ++begin;
    while (begin < end && a[end - 1] == b[end - 1])
        --end;
    return Range::between(begin, end);
}

} // namespace

struct Bytes::Descent {
    Bytes original;
    QList<Range> overwritten; ///< Everywhere else, the buffer is as the original.
};

Bytes Bytes::sliced(Range range) const
{
    Q_ASSERT(range.fitsIn(size()));
    Bytes slice = *this;
    slice.m_range = {m_range.offset + range.offset, range.size};
    return slice;
}

/// The same for all the versions of these bytes.
const char* Bytes::origin() const
{
    return m_descent ? m_descent->original.data() + m_range.offset : data();
}

QList<Range> Bytes::placesThatMayDiffer(const Bytes& other) const
{
    if (origin() != other.origin())
        return {{0, size()}};
    QList<Range> places;
    for (const Bytes* version : {this, &other}) {
        for (const Range place : version->m_descent ? version->m_descent->overwritten : QList<Range>()) {
            if (const Range inside = place.intersected(version->m_range); !inside.isEmpty())
                places.append({inside.offset - version->m_range.offset, inside.size});
        }
    }
    return places;
}

std::shared_ptr<const Bytes::Descent> Bytes::descentAfter(const QList<Splice>& splices) const
{
    // Less is compared faster than its places are kept.
    constexpr qint64 leastSize = 0x10000;
    constexpr qsizetype mostPlaces = 64;
    if (size() < leastSize || std::ranges::any_of(splices, &Splice::growth))
        return nullptr;
    Descent descent = m_descent && size() == m_buffer.size() ? *m_descent : Descent{*this, {}};
    descent.original.m_descent.reset();
    QList<Range>& places = descent.overwritten;
    for (const Splice& splice : splices) {
        if (const Range place{splice.offset, splice.removed.size()}; !places.contains(place))
            places.append(place);
        if (places.size() > mostPlaces)
            places = {std::accumulate(places.cbegin(), places.cend(), Range(), std::mem_fn(&Range::united))};
    }
    return std::make_shared<const Descent>(std::move(descent));
}

bool operator==(const Bytes& a, const Bytes& b)
{
    if (a.size() != b.size())
        return false;
    if (!a.m_descent && !b.m_descent)
        return a.data() == b.data() || a.view() == b.view();
    return std::ranges::all_of(a.placesThatMayDiffer(b), [&](Range place) {
        return a.view().sliced(place.offset, place.size) == b.view().sliced(place.offset, place.size);
    });
}

Range differingRange(const Bytes& a, const Bytes& b)
{
    Q_ASSERT(a.size() == b.size());
    Range all;
    for (const Range place : a.placesThatMayDiffer(b)) {
        const Range inside = differingRangeOf(a.view().sliced(place.offset, place.size),
                                              b.view().sliced(place.offset, place.size));
        if (!inside.isEmpty())
            all = all.united({place.offset + inside.offset, inside.size});
    }
    return all;
}

std::optional<Bytes> spliced(const Bytes& bytes, const QList<Splice>& splices)
{
    qint64 room = bytes.size();
    for (const Splice& splice : splices)
        room += qMax<qint64>(splice.growth(), 0);
    QByteArray result;
    result.reserve(room);
    result.append(bytes.view());

    for (const Splice& splice : splices) {
        const Range range{splice.offset, splice.removed.size()};
        if (!range.fitsIn(result.size())
            || QByteArrayView(result).sliced(range.offset, range.size) != QByteArrayView(splice.removed))
            return std::nullopt;
        result.replace(range.offset, range.size, splice.inserted);
    }
    Bytes version(std::move(result));
    version.m_descent = bytes.descentAfter(splices);
    return version;
}

} // namespace hexform
