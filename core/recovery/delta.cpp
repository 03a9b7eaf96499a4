#include "core/recovery/delta.h"

namespace hexform {
namespace {

/// Buffers are compared in blocks of this size.
constexpr qint64 deltaBlock = 256;

qint64 commonTail(QByteArrayView a, QByteArrayView b)
{
    const qint64 limit = qMin(a.size(), b.size());
    if (a.data() + a.size() == b.data() + b.size())
        return limit;
    qint64 size = 0;
    while (size + deltaBlock <= limit && a.chopped(size).last(deltaBlock) == b.chopped(size).last(deltaBlock))
        size += deltaBlock;
    return size;
}

} // namespace

ByteDelta ByteDelta::between(const Bytes& from, const Bytes& to)
{
    const Range differing = from.size() == to.size()
                                ? differingRange(from, to)
                                : Range{0, to.size() - commonTail(from.view(), to.view())};
    ByteDelta delta{.headSize = differing.end(), .tailSize = to.size() - differing.end()};
    qint64 runStart = differing.offset;
    for (qint64 at = differing.offset; at < delta.headSize; at += deltaBlock) {
        const QByteArrayView block = to.view().sliced(at, qMin(deltaBlock, delta.headSize - at));
        if (at + block.size() <= from.size() && from.view().sliced(at, block.size()) == block)
            runStart = at + deltaBlock;
        else
            delta.runs[runStart].append(block);
    }
    return delta;
}

std::optional<Bytes> ByteDelta::appliedTo(const Bytes& from) const
{
    if (!Range{0, tailSize}.fitsIn(from.size()) || headSize < 0)
        return std::nullopt;
    if (headSize == from.size() - tailSize && runs.isEmpty())
        return from;
    QByteArray result = from.view().first(qMin(headSize, from.size())).toByteArray();
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        if (!Range{run.key(), 0}.fitsIn(result.size()))
            return std::nullopt;
        result.replace(run.key(), qMin(run->size(), result.size() - run.key()), *run);
    }
    if (result.size() != headSize)
        return std::nullopt;
    return Bytes(result.append(from.view().last(tailSize)));
}

} // namespace hexform
