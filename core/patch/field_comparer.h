#pragma once

#include "core/patch/alignment.h"
#include "core/patch/compare.h"

namespace hexform {

/// What the comparisons of two files' assets have in common.
struct CompareContext {
    const Version& before;
    const Version& after;
    CompareOptions options;
    QHash<quint32, quint32> newNumbers; ///< Of Oni instances whose number is not the same in both.
    bool makesChanges = false;
};

/// Compares one asset with its counterpart, field by field.
class FieldComparer {
public:
    FieldComparer(const CompareContext& context, AssetKey before, AssetKey after);

    void run();

    QList<Difference> differences;
    QList<FieldChange> changes; ///< In the order in which to apply them.
    /// Another patch may append to it too, and the numbers that lead to this one's elements would be wrong.
    bool resizesNumberedArray = false;

private:
    void node(const Field& old, const Field& now);
    void members(const Field& old, const Field& now);
    void elements(const Field& old, const Field& now);
    QList<Pairing> pairings(const Field& old, const Field& now) const;
    void leaf(const Field* old, const Field& now, const QString& oldPath);
    void appeared(const Field& now, const QString& oldPath);
    void resize(FieldChange::Action action, const Field& oldArray, qint64 at, const QString& elementPath);
    bool haveSameBytes(const Field& old, const Field& now) const;
    bool areEqual(const Field& old, const Field& now) const;
    QString describe(bool isOld, const QString& path) const;
    void add(FieldChange change);

    const CompareContext& m_context;
    AssetKey m_beforeKey;
    AssetKey m_afterKey;
    Record m_before;
    Record m_after;
    SnapshotNames m_oldNames;
    SnapshotNames m_newNames;
};

} // namespace hexform
