#pragma once

#include "core/record/element_index.h"
#include "core/record/record.h"

namespace hexform {

/// What a walk of the whole record would find, without decoding the elements that cannot be damaged.
/// `index` is the record's own.
std::optional<Damage> findDamage(const Record& record, const ElementIndex& index);

} // namespace hexform
