#pragma once

#include "core/layout/source.h"

#include <span>

// Parsing XML would take longer than all else that a command does with a level, so the build parses the
// built-in layouts and packs their elements into the program. The packed form is never stored elsewhere.

namespace hexform {

/// A well-formed file's elements as 16-bit words, or nothing if a count or a line number does not fit in one.
std::optional<std::u16string> pack(const SourceFile& file);

/// The file that pack() was given. Its texts point into `words`, which must last until the program ends.
std::unique_ptr<SourceFile> unpack(std::u16string_view words, const QString& path);

struct PackedLayout {
    std::u16string_view key; ///< Its path below resources/layouts, without the suffix.
    std::u16string_view words;
};

/// Every built-in layout and library, sorted by key. The build writes this function.
std::span<const PackedLayout> packedLayouts();

} // namespace hexform
