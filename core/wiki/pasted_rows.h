#pragma once

#include "core/bytes/result.h"
#include "core/wiki/bands.h"
#include "core/wiki/type_words.h"

namespace hexform {

/// A band or a field of a pasted table, sorted into its columns.
struct PastedRow {
    qint64 line = 0;
    QString text; ///< The cells, to show to the user.
    std::optional<Band> band;
    QString fault; ///< Why the row is not understood, if that is known already.

    std::optional<qint64> offset; ///< Nothing for a row that just follows the one before.
    QString typeText;
    TypeWord type;
    QString name; ///< Made from the description if the table has none. It may not be a valid id.
    QString description;
    QString color;
    QString raw;
    QString value;
    QString choices; ///< The enum that the draft has for its values.

    bool is(Band::Type bandType) const { return band && band->type == bandType; }
    std::optional<qint64> end() const;
    /// Empty unless `color` is one.
    QString colorDigits() const;
    /// Whether it is a whole number that says it counts something.
    bool isCount() const;
    bool isPadding() const;
};

/// The rows from the column headings, or else from the first offset, to the last field. Variants are closed
/// by a band even where the table has none, and a vector's three floats are one row. A text that is too long
/// is refused.
Result<QList<PastedRow>> pastedRows(const QString& text);

} // namespace hexform
