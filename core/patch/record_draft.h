#pragma once

#include "core/record/changes.h"

#include <QSet>

namespace hexform {

/// A record that is being rewritten outside any transaction. Writes that move nothing are gathered, so
/// that the bytes are copied once however many there are.
class RecordDraft {
public:
    explicit RecordDraft(Record record) : m_record(std::move(record)) {}

    /// Has every field where it now is, but may lack the latest values.
    const Record& shape() const { return m_record; }

    /// Grows whenever shape() is replaced, which ends the life of its nodes.
    qint64 generation() const { return m_generation; }

    /// With all that was done.
    const Record& record();
    Result<Asset> asset();

    /// Unlike a value that is typed, this may go into a read-only field, and moves no other field along.
    Status write(const QString& path, const QByteArray& bytes);
    /// The same for a leaf of shape(), which need not be sought again.
    Status write(const Field& leaf, const QByteArray& bytes);

    Status insert(const QString& element);
    Status remove(const QString& element);
    /// See planElements.
    Status setElements(const QString& array, const QByteArrayList& elements);

private:
    Status carryOut(const Result<Plan>& plan);

    Record m_record;
    Plan m_gathered;
    QSet<QString> m_gatheredPaths;
    qint64 m_generation = 0;
    Status m_status; ///< Of carrying out what was gathered.
};

} // namespace hexform
