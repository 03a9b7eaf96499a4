#pragma once

#include "core/record/element_users.h"
#include "core/record/path.h"
#include "core/record/renumbering.h"

namespace hexform {

/// A place in an array, and the run that an element there is in.
struct RunSlot {
    ElementPlace place;
    QString run; ///< The path of the run's index field; empty for none.
};

/// Where the element `index` of the holder's run is, or would be.
Result<RunSlot> slotInRun(const Record& record, const Field& array, const QString& holder, qint64 index);

/// Carries out the steps of one change on a record of its own, and adds up their plans.
class Renumberer {
public:
    explicit Renumberer(Record record) : m_record(std::move(record)) {}

    Status insert(const RunSlot& slot, const Element* element);
    Status copy(const ElementPlace& source, const RunSlot& slot);
    Status remove(const ElementPlace& place);
    Status move(const ElementPlace& place, qint64 to);

    /// The run that has this element, if any.
    QString runOf(const ElementPlace& place) const;

    QList<Assignment> inheritedIndexes(const RunSlot& slot) const;

    Result<Plan> planAfter(const Status& status) const
    {
        return status ? Result<Plan>(m_plan) : status.error();
    }

private:
    /// Elements that belong to an element of another array.
    struct OwnRun {
        QString holder;
        QString array;
    };

    QStringList fellowsOf(const QString& array) const;
    QList<ElementUser> usersOfAll(const QString& array) const;
    QList<OwnRun> runsOf(const ElementPlace& place) const;
    std::optional<ElementUser> userOf(const OwnRun& run) const;

    Status makeRoom(const RunSlot& slot);
    Status adopt(const RunSlot& slot);
    Status copyRun(const OwnRun& from, const OwnRun& to);
    Status removeRun(const OwnRun& run);
    Status point(const ElementUser& user, Range elements);
    Status setLength(const ElementUser& user, qint64 length);
    Status carryOut(const Result<Plan>& step);

    Record m_record;
    Plan m_plan{.isStructural = true};
    QStringList m_openArrays; ///< Those being changed further out, to which a run must not lead back.
};

} // namespace hexform
