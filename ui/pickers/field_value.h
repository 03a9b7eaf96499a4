#pragma once

#include "core/document/workspace.h"

namespace hexform::ui {

/// What one cell shows and edits: the same field of one or more assets.
struct ValueTarget {
    QList<FieldRef> fields;
    quint64 mask = 0; ///< If not 0, only the flag with this mask.
    /// Lists other cells that are selected; may be null. Arithmetic applies to them too, and a plain value
    /// does not.
    std::function<QList<FieldRef>()> alsoSelected;
};

/// A field, or one flag of it, together with all that keeps it valid.
class FieldValue {
public:
    FieldValue(AssetRef asset, Record record, Field field, quint64 mask = 0);
    static Result<FieldValue> at(const Snapshot& snapshot, const FieldRef& ref, quint64 mask = 0);

    AssetRef asset() const { return m_asset; }
    const Record& record() const { return m_record; }

    /// A flag is an integer field of its own bits.
    const Field& field() const { return m_field; }
    const Member& member() const { return *m_field.member; }

    /// The path, and the flag's name: "baseFlags.Enabled".
    QString name() const;

    /// Why it has no editor; empty if it has one.
    QString lockReason() const;

    /// All of the value, as an editor starts with it.
    QString editText(const Snapshot& snapshot) const;

    /// What to assign to the whole field for `typed` to take effect.
    Result<Assignment> assignment(const QString& typed) const;

    /// The asset that a reference leads to. Nothing if this is no reference or a null one, and a null
    /// AssetRef if its search path lacks the asset.
    std::optional<AssetRef> referent(const Snapshot& snapshot) const;

private:
    AssetRef m_asset;
    Record m_record;
    Field m_field;
    const Member* m_wholeMember;
    std::shared_ptr<const Member> m_flagMember;
};

/// The flags that a field is made of; null for any other field.
const Choices* flagsOf(const Member& member);

/// Whether two fields hold the same value, in whatever byte order. A `mask` limits that to one flag.
bool haveSameValue(const Node& a, const Node& b, quint64 mask = 0);

/// Whether the target's fields differ from each other.
bool isMixed(const Snapshot& snapshot, const ValueTarget& target);

/// Takes a step for each asset until one fails; among several, the error then says which.
Status forEachAsset(const Transaction& transaction, const QList<AssetRef>& assets,
                    const std::function<Status(AssetRef)>& step);
Status forEachField(const Transaction& transaction, const QList<FieldRef>& fields,
                    const std::function<Status(const FieldRef&)>& step);

/// Types `text`, which may start with `+=` and the like, into each field of the target: all or none, as one
/// undo step.
Status writeValue(Workspace& workspace, const ValueTarget& target, const QString& text,
                  const QString& mergeKey = {});

} // namespace hexform::ui

Q_DECLARE_METATYPE(hexform::ui::ValueTarget)
