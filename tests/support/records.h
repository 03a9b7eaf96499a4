#pragma once

#include "core/record/record.h"

namespace hexform::test {

/// A layout file of the type "TEST" around these members.
LayoutFile testLayout(const QString& members, Engine engine = Engine::EvilEngine);

/// Bytes, given in hex, seen through these members. They are big-endian unless the format says otherwise.
Record testRecord(const QString& members, const QString& hex, Format format = {});

/// Every leaf, in the order of the walk.
QList<Field> leavesOf(const Record& record);

/// Every array, however deep, with at most `perArray` elements of each looked into.
QList<Field> arraysOf(const Record& record, qint64 perArray = 1);

/// Empty if the leaves cover each buffer without gap or overlap, and have distinct paths. A user's layout
/// may repeat a path if edits of it are refused.
QString coverageFault(const Record& record);

} // namespace hexform::test
