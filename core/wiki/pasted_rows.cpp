#include "core/wiki/pasted_rows.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/wiki/pasted_cells.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace hexform {
namespace {

enum class Column : quint8 { Offset, Type, Name, Description, Color, Raw, Value, Size, Other };

Column columnHeaded(const QString& heading)
{
    static const QRegularExpression remark(uR"(\(.*|[:*])"_s);
    constexpr std::array words{"offset|address"_L1,
                               "type|data type"_L1,
                               "variable|name|field|field name|member"_L1,
                               "description|meaning|notes|note|comment|comments"_L1,
                               "color|colour"_L1,
                               "raw hex|hex|raw"_L1,
                               "value|translation"_L1,
                               "size|length"_L1};
    const QString word = heading.toLower().remove(remark).replace(u'_', u' ').trimmed();
    const auto* found = std::ranges::find_if(
        words, [&](QLatin1StringView list) { return QString(list).split(u'|').contains(word); });
    return static_cast<Column>(found - words.begin());
}

/// Empty unless these cells are column headings. One that is hidden is told by the row `below`.
QList<Column> columnsOf(const QStringList& cells, const QStringList& below = {})
{
    QList<Column> columns;
    for (const QString& cell : cells) {
        if (cell != hiddenHeading)
            columns.append(columnHeaded(cell));
        else
            columns.append(TypeWord::parse(below.value(columns.size())).layoutType.isEmpty() ? Column::Raw
                                                                                             : Column::Type);
    }
    const bool hasContent =
        columns.contains(Column::Type) || columns.contains(Column::Raw) || columns.contains(Column::Size);
    return columns.contains(Column::Offset) && hasContent ? columns : QList<Column>();
}

/// "0x1C", "1Ch", "$1C", or digits in `base`.
std::optional<qint64> offsetNumber(const QString& text, int base)
{
    static const QRegularExpression form(uR"(^\+?(0x|\$)?([0-9a-f]{1,8})(h?)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    bool ok = false;
    const qint64 value =
        match.captured(2).toLongLong(&ok, match.capturedLength(1) + match.capturedLength(3) > 0 ? 16 : base);
    return ok && value <= largestTableNumber ? std::optional(value) : std::nullopt;
}

bool startsWithOffset(const QString& cell)
{
    static const QRegularExpression start(uR"(^[+$]?\d)"_s);
    return cell.contains(start);
}

/// For a table without types: what the size and the value look like.
QString likelyType(qint64 size, const PastedRow& row)
{
    if (row.raw.isEmpty() && !row.value.isEmpty() && !parseFloat(row.value))
        return u"char[%1]"_s.arg(size);
    if (size == 4 && row.value.contains(u'.') && parseFloat(row.value))
        return u"float"_s;
    if (size != 1 && size != 2 && size != 4)
        return u"byte[%1]"_s.arg(size);
    return (row.value.startsWith(u'-') ? u"int%1"_s : u"uint%1"_s).arg(size * 8);
}

/// OniGalore's tables have no column for names. Hexform writes "name: description" in them.
void nameFromDescription(PastedRow& row)
{
    static const QRegularExpression named(uR"(^([A-Za-z_][\w.]*+)(?:: (.*))?$)"_s);
    static const QRegularExpression aside(
        uR"([(;,:.].*|\b(?:which|that)\b.*|\b[xyz]-|\b(?:on|in) the [xyz]\b.*|\b(?:the|of|an?|to|in|is)\b)"_s);
    if (const QRegularExpressionMatch match = named.match(row.description); match.hasMatch()) {
        row.name = match.captured(1);
        if (match.capturedLength(2) > 0)
            row.description = match.captured(2);
        return;
    }
    const QStringList words = row.description.toLower().remove(aside).split(u' ', Qt::SkipEmptyParts);
    for (const QString& word : words.mid(0, 3)) {
        if (!word.front().isDigit())
            row.name += row.name.isEmpty() ? word : word.first(1).toUpper() + word.sliced(1);
    }
}

PastedRow fieldRow(const CellRow& source, const QList<Column>& columns, int base)
{
    static const QRegularExpression rangeMark(u"(?<=\\w) ?(?:-|–|\\.\\.) ?"_s);
    static const QRegularExpression noOffset(u"^(?:[-–—?…]|\\.\\.\\.)?$"_s);
    QStringList cells = source.cells;
    // A text spans the columns of bytes and value, so a copy from a browser has one cell less.
    const qsizetype rawColumn = columns.indexOf(Column::Raw);
    if (rawColumn >= 0 && rawColumn < cells.size() && cells.size() + 1 == columns.size()
        && !parseHexBytes(QString(cells[rawColumn]).remove(u'…')))
        cells.insert(rawColumn, QString());
    const auto cell = [&](Column column) { return cells.value(columns.indexOf(column)); };

    PastedRow row{.line = source.line,
                  .text = source.cells.join(" | "_L1),
                  .typeText = cell(Column::Type),
                  .name = cell(Column::Name),
                  .description = cell(Column::Description),
                  .color = columns.contains(Column::Color) ? cell(Column::Color) : source.color,
                  .raw = cell(Column::Raw),
                  .value = cell(Column::Value)};
    if (columns.last() == Column::Description && cells.size() > columns.size())
        row.description = cells.sliced(columns.size() - 1).join(", "_L1);
    const QStringList ends = cell(Column::Offset).split(rangeMark);
    row.offset = offsetNumber(ends.first(), base);
    if (!row.offset && !cell(Column::Offset).contains(noOffset))
        row.fault = Tr::tr("“%1” is not an offset.").arg(cell(Column::Offset));

    const std::optional<qint64> last = ends.size() == 2 ? offsetNumber(ends.last(), base) : std::nullopt;
    const Result<QByteArray> bytes = parseHexBytes(row.raw);
    const qint64 size = last && row.offset
                            ? *last + 1 - *row.offset
                            : offsetNumber(cell(Column::Size), 10).value_or(bytes ? bytes->size() : 0);
    if (row.typeText.isEmpty() && size > 0)
        row.typeText = likelyType(size, row);
    row.type = TypeWord::parse(row.typeText);
    if (!columns.contains(Column::Name))
        nameFromDescription(row);
    return row;
}

/// Without those of columns that mean nothing here, such as someone's notes, unless they are all there is.
QStringList filledCells(const QStringList& cells, const QList<Column>& columns)
{
    QStringList filled;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (!cells[index].isEmpty()
            && (filled.isEmpty() || columns.value(index, Column::Offset) != Column::Other))
            filled.append(cells[index]);
    }
    return filled;
}

QList<PastedRow> rowsInBase(const QList<CellRow>& sources, int base)
{
    const auto headings =
        std::ranges::find_if(sources, [](const CellRow& row) { return !columnsOf(row.cells).isEmpty(); });
    const auto firstOffset = std::ranges::find_if(sources, [](const CellRow& row) {
        return startsWithOffset(row.cells.first())
               && !TypeWord::parse(row.cells.value(1)).layoutType.isEmpty();
    });
    QList<Column> columns{Column::Offset, Column::Type, Column::Name, Column::Description};
    QList<PastedRow> rows;
    // Without headings, a row that is not understood may well be the first.
    auto source = std::min(headings, firstOffset);
    while (source != headings && source != sources.begin()
           && startsWithOffset(std::prev(source)->cells.first()))
        --source;
    for (; source != sources.end(); ++source) {
        const QStringList filled = filledCells(source->cells, columns);
        const QString text = filled.join(u' ');
        const QStringList below = sources.value(source - sources.begin() + 1).cells;
        if (const QList<Column> headed = columnsOf(source->cells, below); !headed.isEmpty()) {
            columns = headed;
            rows.append({source->line, text, Band{Band::Type::NextTable}});
        } else if (filled.size() == 1 && !startsWithOffset(text)) {
            rows.append({source->line, text, Band::parse(text)});
        } else {
            rows.append(fieldRow(*source, columns, base));
        }
    }
    return rows;
}

/// How many rows have an offset, and how many of those start where the one before them ends.
std::pair<qsizetype, qsizetype> soundnessOf(const QList<PastedRow>& rows)
{
    std::pair<qsizetype, qsizetype> counts;
    std::optional<qint64> end;
    for (const PastedRow& row : rows) {
        if (!row.offset)
            continue;
        ++counts.first;
        counts.second += row.offset == end ? 1 : 0;
        end = row.end();
    }
    return counts;
}

/// Offsets without "0x" are in the base that makes the rows fit together.
QList<PastedRow> rowsInLikelyBase(const QList<CellRow>& sources)
{
    QList<PastedRow> decimal = rowsInBase(sources, 10);
    QList<PastedRow> hexadecimal = rowsInBase(sources, 16);
    if (soundnessOf(hexadecimal) > soundnessOf(decimal))
        return hexadecimal;
    if (soundnessOf(hexadecimal) == soundnessOf(decimal)) {
        for (qsizetype index = 0; index < decimal.size(); ++index) {
            if (decimal[index].offset != hexadecimal[index].offset)
                decimal[index].fault =
                    Tr::tr("The offset may be decimal or hexadecimal. Write it like 0x1C.");
        }
    }
    return decimal;
}

QList<PastedRow> withVectors(const QList<PastedRow>& rows)
{
    const auto continues = [&](qsizetype index, QLatin1StringView component) {
        if (index < 1 || index >= rows.size())
            return false;
        const PastedRow& before = rows[index - 1];
        const PastedRow& row = rows[index];
        const auto isFloat = [](const PastedRow& each) {
            return each.type.layoutType == "f32"_L1 && each.type.dimensions.isEmpty() && each.fault.isEmpty();
        };
        const bool looksAlike = row.name.contains(u'.') ? row.name.endsWith(component)
                                                        : !row.color.isEmpty() && row.color == before.color;
        return isFloat(before) && isFloat(row) && before.end() == row.offset && looksAlike;
    };
    QList<PastedRow> joined;
    qsizetype afterVector = -1;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        PastedRow& row = joined.emplace_back(rows[index]);
        if ((index != afterVector && continues(index, ".y"_L1)) || !continues(index + 1, ".y"_L1)
            || !continues(index + 2, ".z"_L1) || continues(index + 3, ".w"_L1))
            continue;
        row.type = TypeWord::parse(u"vec3"_s);
        if (row.name.endsWith(".x"_L1))
            row.name.chop(2);
        index += 2;
        afterVector = index + 1;
    }
    return joined;
}

/// OniGalore's older pages give an array's element a table of its own, after the one that ends in the count.
void joinElementTables(QList<PastedRow>& rows)
{
    static const QRegularExpression counted(uR"(^\d++ ([a-z]+s)\b)"_s);
    for (qsizetype index = 1; index + 1 < rows.size(); ++index) {
        if (!rows[index].is(Band::Type::NextTable) || rows[index + 1].offset != 0)
            continue;
        qsizetype last = index - 1;
        while (last > 0 && rows[last].is(Band::Type::Heading))
            --last;
        if (!rows[last].isCount())
            continue;
        const QString name = counted.match(rows[last].description).captured(1);
        rows[index].band = Band{.type = Band::Type::FirstElement, .name = name, .count = rows[last].name};
        rows.remove(last + 1, index - last - 1);
        index = last + 1;
    }
}

/// Where the variant that this row heads would start.
std::optional<qint64> variantStart(const QList<PastedRow>& rows, qsizetype index)
{
    const bool heads = index + 1 < rows.size()
                       && (rows[index].is(Band::Type::Heading) || rows[index].is(Band::Type::Variant));
    return heads ? rows[index + 1].offset : std::nullopt;
}

/// Heavy Iron's wiki heads each variant with a band, and marks neither the first as one nor the last one's
/// end.
void closeVariants(QList<PastedRow>& rows)
{
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const std::optional<qint64> start = variantStart(rows, index);
        if (!start)
            continue;
        QList<qsizetype> heads;
        qint64 longest = *start;
        qint64 end = *start;
        qsizetype next = index;
        for (; next < rows.size() && (!rows[next].band || variantStart(rows, next) == start); ++next) {
            if (rows[next].band) {
                heads.append(next);
                longest = std::max(longest, end);
            }
            end = rows[next].end().value_or(end);
        }
        if (heads.size() == 1 && !rows[index].is(Band::Type::Variant))
            continue;
        qsizetype closing = heads.last() + 1;
        while (closing < next && (heads.size() == 1 || rows[closing].offset.value_or(longest) < longest))
            ++closing;
        for (const qsizetype head : std::as_const(heads)) {
            if (std::optional<Band>& band = rows[head].band)
                band->type = Band::Type::Variant;
        }
        rows.insert(closing, {.band = Band{Band::Type::AfterVariants}});
        index = closing;
    }
}

} // namespace

std::optional<qint64> PastedRow::end() const
{
    const std::optional<qint64> size = type.totalSize();
    return offset && size ? std::optional(*offset + *size) : std::nullopt;
}

QString PastedRow::colorDigits() const
{
    static const QRegularExpression digits(u"^#?([0-9A-Fa-f]{6})$"_s);
    return digits.match(color).captured(1).toUpper();
}

bool PastedRow::isPadding() const
{
    static const QRegularExpression called(uR"((?:^|\.)(?:pad(?:ding)?(?![a-z])|filler|unused))"_s);
    static const QRegularExpression described(uR"(^(?:padding|(?:blank )?filler|unused|not used)\b)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    const bool isPlainBytes = type.isInteger() || type.word == "char"_L1 || type.word == "byte"_L1;
    return isPlainBytes && (name.contains(called) || description.contains(described) || value == "dead"_L1);
}

bool PastedRow::isCount() const
{
    static const QRegularExpression counting(
        uR"(count|amount|number of|in (?:the )?array|array size|\w+s follow\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return type.isInteger() && QString(name + u' ' + description).contains(counting);
}

Result<QList<PastedRow>> pastedRows(const QString& text)
{
    constexpr qsizetype longestText = qsizetype{1} << 20;
    constexpr qsizetype mostRows = 10'000;
    const Error tooLong{Tr::tr("The text is too long to be one table.")};
    if (text.size() > longestText)
        return tooLong;
    QList<PastedRow> rows = rowsInLikelyBase(pastedCells(text));
    while (!rows.isEmpty() && rows.last().is(Band::Type::Heading))
        rows.removeLast();
    rows = withVectors(rows);
    // Before the steps that insert and remove rows, each of which moves all later ones.
    if (rows.size() > mostRows)
        return tooLong;
    joinElementTables(rows);
    if (std::ranges::none_of(rows, [](const PastedRow& row) { return row.is(Band::Type::AfterVariants); }))
        closeVariants(rows);
    return rows;
}

} // namespace hexform
