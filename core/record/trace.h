#pragma once

#include "core/record/record.h"

namespace hexform {

/// The place of an event in a walk. Offsets cannot tell whether bytes that are inserted at the end of a
/// member belong to it or to the next one; ticks can.
using Tick = qint64;

struct TickSpan {
    Tick begin = 0;
    Tick end = 0;

    bool contains(Tick tick) const { return begin <= tick && tick <= end; }
};

/// A tie, with the events that it spans. For an alignment they begin at what it counts from.
struct Mark {
    Tie tie;
    TickSpan ticks;
    QList<Binding> mentions;    ///< Every field that its expression names.
    std::vector<Binding> scope; ///< Kept for a choice by the target.
};

/// An array, and the place of one index in it.
struct ArrayPlace {
    Field array;
    std::optional<Binding> count;
    std::optional<Binding> offsetTable;
    std::vector<Binding> scope;
    Range element; ///< Empty and at the end if the index is the array's length.
    TickSpan ticks;
};

/// All that an edit has to know about the surroundings of one node.
struct Trace {
    Field target;
    TickSpan ticks;
    QList<Mark> marks;
    /// For an element: its array, and those that share the count, in the order of the layout.
    QList<ArrayPlace> arrays;
    bool isFormerMember = false; ///< The target then shares its bytes with today's fields.
};

/// Refuses a path that two nodes have.
Result<Trace> traceField(const Record& record, const QString& path);

/// The target is the array. `index` may be its length.
Result<Trace> traceElement(const Record& record, const QString& arrayPath, qint64 index);

} // namespace hexform
