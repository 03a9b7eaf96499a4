#pragma once

#include "core/record/record.h"

namespace hexform {

/// The path of the first field that uses an element by its number (Member::index); empty if there is none.
/// Such fields are in the struct that holds the array, at any depth.
QString userOfElement(const Record& record, const Field& array, qint64 element);

} // namespace hexform
