#pragma once

#include <QByteArray>
#include <QByteArrayView>
#include <QtEndian>

namespace hexform {

enum class ByteOrder : quint8 { Little, Big };

/// The number that up to eight bytes hold.
inline quint64 readUnsigned(QByteArrayView bytes, ByteOrder order)
{
    const auto* data = reinterpret_cast<const quint8*>(bytes.data());
    const qsizetype size = bytes.size();
    if (size == 4)
        return order == ByteOrder::Big ? qFromBigEndian<quint32>(data) : qFromLittleEndian<quint32>(data);
    quint64 value = 0;
    for (qsizetype i = 0; i < size; ++i)
        value = value << 8 | data[order == ByteOrder::Big ? i : size - 1 - i];
    return value;
}

inline qint64 readSigned(QByteArrayView bytes, ByteOrder order)
{
    const auto unusedBits = static_cast<int>(64 - 8 * bytes.size());
    return bytes.isEmpty() ? 0 : static_cast<qint64>(readUnsigned(bytes, order) << unusedBits) >> unusedBits;
}

/// The low `size` bytes of a number.
inline QByteArray storedNumber(quint64 value, qsizetype size, ByteOrder order)
{
    QByteArray bytes(size, '\0');
    for (qsizetype i = 0; i < size; ++i, value >>= 8)
        bytes[order == ByteOrder::Little ? i : size - 1 - i] = static_cast<char>(value & 0xFF);
    return bytes;
}

} // namespace hexform
