#pragma once

#include "core/bytes/range.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QList>

#include <memory>
#include <optional>

namespace hexform {

struct Splice;

/// An immutable slice of a shared buffer. Copying and slicing never copy the bytes.
class Bytes {
public:
    Bytes() = default;
    Bytes(QByteArray buffer) : m_buffer(std::move(buffer)), m_range{0, m_buffer.size()} {}

    qint64 size() const { return m_range.size; }
    bool isEmpty() const { return m_range.isEmpty(); }
    const char* data() const { return m_buffer.constData() + m_range.offset; }
    QByteArrayView view() const { return {data(), size()}; }
    QByteArray toByteArray() const { return size() == m_buffer.size() ? m_buffer : view().toByteArray(); }

    /// `range` must fit: check one that comes from a file with Range::fitsIn.
    Bytes sliced(Range range) const;

    friend bool operator==(const Bytes& a, const Bytes& b);
    friend Range differingRange(const Bytes& a, const Bytes& b);
    friend std::optional<Bytes> spliced(const Bytes& bytes, const QList<Splice>& splices);

private:
    struct Descent;

    const char* origin() const;
    QList<Range> placesThatMayDiffer(const Bytes& other) const;
    std::shared_ptr<const Descent> descentAfter(const QList<Splice>& splices) const;

    QByteArray m_buffer;
    Range m_range;
    std::shared_ptr<const Descent> m_descent; ///< Of a large buffer that was made by overwriting another.
};

/// From the first byte in which two slices of one size differ, to the last; empty if they are equal. Like ==,
/// it compares two versions of a large buffer only where `spliced` has overwritten them.
Range differingRange(const Bytes& a, const Bytes& b);

/// Replaces one run of bytes by another. It holds both, so it can be checked and inverted.
struct Splice {
    qint64 offset = 0;
    QByteArray removed;
    QByteArray inserted;

    qint64 growth() const { return inserted.size() - removed.size(); }
    Splice inverted() const { return {offset, inserted, removed}; }

    friend bool operator==(const Splice&, const Splice&) = default;
};

/// Applies splices one after the other, each to the result of the one before. Gives nothing if one of
/// them does not find the bytes that it removes.
std::optional<Bytes> spliced(const Bytes& bytes, const QList<Splice>& splices);

} // namespace hexform
