#include "core/recovery/journal.h"

#include "core/archive/hip/conventions.h"
#include "core/bytes/text.h"

#include <QDataStream>
#include <QTimeZone>

namespace hexform {
namespace {

constexpr QByteArrayView journalMagic = "HEXFORMJ";
constexpr qint64 frameSize = 8;

// NOLINTBEGIN(misc-const-correctness, performance-unnecessary-value-param): only the reader writes.

// Each structure lists its fields once, in a function `transfer` that serves both directions.

template <typename Io>
void transfer(Io& io, FileStamp& stamp)
{
    qint64 time = stamp.modified.isValid() ? stamp.modified.toMSecsSinceEpoch() : 0;
    io(stamp.path, stamp.size, time);
    stamp.modified = stamp.size < 0 ? QDateTime() : QDateTime::fromMSecsSinceEpoch(time, QTimeZone::utc());
}

template <typename Io>
void transfer(Io& io, JournalHeader& header)
{
    io(header.stamps, header.format.game, header.format.platform, header.savedIds);
    if (!io.isAtEnd()) // As a header of version 1 is.
        io(header.package);
}

template <typename Io>
void transfer(Io& io, ByteDelta& delta)
{
    io(delta.headSize, delta.runs, delta.tailSize);
}

template <typename Io>
void transfer(Io& io, JournalPart& part)
{
    io(part.key, part.store, part.originalSize, part.data);
}

template <typename Io>
void transfer(Io& io, JournalAsset& entry)
{
    Asset& asset = entry.directory;
    io(entry.key, entry.state);
    if (entry.state == JournalAsset::State::Edited)
        io(asset.id, asset.type, asset.name, asset.flags, asset.alignment, asset.sourcePath,
           asset.isPlaceholder, asset.damage, entry.data, entry.parts);
}

template <typename Io>
void transfer(Io& io, Layer& layer)
{
    io(layer.type, layer.name, layer.origin, layer.assets);
}

template <typename Io>
void transfer(Io& io, JournalStep& step)
{
    io(step.assets, step.layers);
}

template <typename T>
concept Streamable = std::is_scalar_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>;

class RecordWriter {
public:
    explicit RecordWriter(QByteArray* bytes) : m_stream(bytes, QIODeviceBase::WriteOnly)
    {
        m_stream.setVersion(QDataStream::Qt_6_0);
    }

    void operator()(const auto&... values) { (put(values), ...); }
    static bool isAtEnd() { return false; }

private:
    template <typename T>
    void put(T value)
    {
        if constexpr (Streamable<T>)
            m_stream << value;
        else
            transfer(*this, value);
    }

    template <typename T>
    void put(const std::optional<T>& value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <typename T>
    void put(const QList<T>& values)
    {
        put(static_cast<quint32>(values.size()));
        for (const T& value : values)
            put(value);
    }

    template <typename Key, typename T>
    void put(const QMap<Key, T>& values)
    {
        put(static_cast<quint32>(values.size()));
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            (*this)(entry.key(), *entry);
    }

    QDataStream m_stream;
};

class RecordReader {
public:
    explicit RecordReader(const QByteArray& bytes) : m_stream(bytes)
    {
        m_stream.setVersion(QDataStream::Qt_6_0);
    }

    void operator()(auto&... values) { (get(values), ...); }
    bool isAtEnd() const { return m_stream.atEnd(); }
    bool isIntact() const { return m_stream.status() == QDataStream::Ok; }

private:
    template <typename T>
    T next()
    {
        T value{};
        get(value);
        return value;
    }

    template <typename T>
    void get(T& value)
    {
        if constexpr (Streamable<T>)
            m_stream >> value;
        else
            transfer(*this, value);
    }

    template <typename T>
    void get(std::optional<T>& value)
    {
        if (next<bool>())
            value = next<T>();
    }

    template <typename T>
    void get(QList<T>& values)
    {
        for (auto left = next<quint32>(); left > 0 && isIntact(); --left)
            values.append(next<T>());
    }

    template <typename Key, typename T>
    void get(QMap<Key, T>& values)
    {
        for (auto left = next<quint32>(); left > 0 && isIntact(); --left) {
            const Key key = next<Key>();
            values.insert(key, next<T>());
        }
    }

    QDataStream m_stream;
};

QByteArray framed(const auto& value)
{
    QByteArray body;
    RecordWriter{&body}(value);
    return storedNumber(static_cast<quint64>(body.size()), 4, ByteOrder::Big)
           + storedNumber(hip::checksum(body), 4, ByteOrder::Big) + body;
}

/// Takes one record off the front of `rest`, if it is whole.
template <typename T>
std::optional<T> takeRecord(QByteArrayView& rest)
{
    if (rest.size() < frameSize)
        return std::nullopt;
    const Range body{frameSize, static_cast<qint64>(readUnsigned(rest.first(4), ByteOrder::Big))};
    if (!body.fitsIn(rest.size()))
        return std::nullopt;
    const QByteArray bytes = rest.sliced(body.offset, body.size).toByteArray();
    if (hip::checksum(bytes) != readUnsigned(rest.sliced(4, 4), ByteOrder::Big))
        return std::nullopt;
    rest = rest.sliced(body.end());
    RecordReader reader(bytes);
    T value;
    reader(value);
    return reader.isIntact() ? std::optional(value) : std::nullopt;
}

// NOLINTEND(misc-const-correctness, performance-unnecessary-value-param)

} // namespace

QByteArray encoded(const JournalHeader& header)
{
    return journalMagic.toByteArray() + storedNumber(journalVersion, 4, ByteOrder::Big) + framed(header);
}

QByteArray encoded(const JournalStep& step)
{
    return framed(step);
}

Result<Journal> decodeJournal(const Bytes& file)
{
    const Error unreadable{Tr::tr("The journal of unsaved edits is damaged.")};
    QByteArrayView rest = file.view();
    if (!rest.startsWith(journalMagic) || rest.size() < journalMagic.size() + 4)
        return unreadable;
    if (readUnsigned(rest.sliced(journalMagic.size(), 4), ByteOrder::Big) > journalVersion)
        return Error{Tr::tr("The journal of unsaved edits is from a newer version of Hexform.")};
    rest = rest.sliced(journalMagic.size() + 4);

    const auto header = takeRecord<JournalHeader>(rest);
    if (!header || header->stamps.isEmpty() || !formatsOf(header->format.engine()).contains(header->format))
        return unreadable;
    Journal journal{*header};
    while (const auto step = takeRecord<JournalStep>(rest))
        journal.steps.append(*step);
    return journal;
}

} // namespace hexform
