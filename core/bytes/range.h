#pragma once

#include <QtGlobal>

namespace hexform {

/// A run of bytes in a buffer, or of elements in an array.
struct Range {
    qint64 offset = 0;
    qint64 size = 0;

    static constexpr Range between(qint64 begin, qint64 end) { return {begin, end - begin}; }

    constexpr qint64 end() const { return offset + size; }
    constexpr bool isEmpty() const { return size <= 0; }
    constexpr bool contains(qint64 at) const { return at >= offset && at < end(); }
    constexpr bool intersects(Range other) const { return offset < other.end() && other.offset < end(); }

    /// The smallest range that holds both, of which either may be empty.
    constexpr Range united(Range other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return between(qMin(offset, other.offset), qMax(end(), other.end()));
    }

    /// Empty, but with no meaningful offset, if they do not intersect.
    constexpr Range intersected(Range other) const
    {
        const qint64 begin = qMax(offset, other.offset);
        return between(begin, qMax(begin, qMin(end(), other.end())));
    }

    /// Whether this lies inside a buffer of `length` bytes. It cannot overflow, whatever a file claims.
    constexpr bool fitsIn(qint64 length) const
    {
        return offset >= 0 && size >= 0 && offset <= length && size <= length - offset;
    }

    friend constexpr bool operator==(Range, Range) = default;
};

constexpr qint64 roundUp(qint64 value, qint64 unit)
{
    return (value + unit - 1) / unit * unit;
}

} // namespace hexform
