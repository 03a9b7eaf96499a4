#pragma once

#include "core/bytes/bytes.h"

#include <QMap>

namespace hexform {

/// Turns one buffer into another. It stays small for what edits do to large buffers: values change here
/// and there, and one run is inserted or removed.
struct ByteDelta {
    qint64 headSize = 0;           ///< The result starts as the old bytes, cut or extended to this size,
    QMap<qint64, QByteArray> runs; ///< has these laid over them,
    qint64 tailSize = 0;           ///< and ends with so many of the last old bytes.

    static ByteDelta between(const Bytes& from, const Bytes& to);

    /// Nothing if it cannot have been made from a buffer of that size.
    std::optional<Bytes> appliedTo(const Bytes& from) const;
};

} // namespace hexform
