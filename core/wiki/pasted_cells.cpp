#include "core/wiki/pasted_cells.h"

#include "core/bytes/replacing.h"
#include "core/bytes/text.h"
#include "core/sheet/delimited.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace hexform {
namespace {

constexpr auto ignoringCase = QRegularExpression::CaseInsensitiveOption;
constexpr auto inEachLine = QRegularExpression::MultilineOption;

QString withoutEntities(const QString& text)
{
    static const QRegularExpression entity(uR"(&(?:#(\d{1,5})|#x([0-9a-f]{1,4})|(\w{2,4}));)"_s,
                                           ignoringCase);
    static const QMap<QString, QString> named{{u"amp"_s, u"&"_s},   {u"lt"_s, u"<"_s},   {u"gt"_s, u">"_s},
                                              {u"quot"_s, u"\""_s}, {u"apos"_s, u"'"_s}, {u"nbsp"_s, u" "_s}};
    return replacedEach(text, entity, [](const QRegularExpressionMatch& match) {
        if (match.capturedLength(3) > 0)
            return named.value(match.captured(3), match.captured());
        const QChar numbered(match.capturedLength(1) > 0 ? match.captured(1).toUShort()
                                                         : match.captured(2).toUShort(nullptr, 16));
        return numbered.isPrint() ? QString(numbered) : QString();
    });
}

QString plainCell(QString cell)
{
    static const QRegularExpression link(
        uR"(\[\[(?:[^\[\]|]*+\|)?+([^\[\]]*+)\]\]|\[https?://[^\s\[\]]++ ([^\[\]]*+)\])"_s);
    static const QRegularExpression lineBreak(uR"((?<!\\)<(?:br|li)\b[^<>]*+>)"_s, ignoringCase);
    static const QRegularExpression decoration(
        uR"((?<!\\)(?:</?(?:a|b|i|u|p|tt|ul|ol|li|code|font|span|small|nowiki|strong|em)\b[^<>]*+>|\*\*|`)|'''?)"_s,
        ignoringCase);
    static const QRegularExpression escape(uR"(\\([\\`*<>|&~$_(\[\]:]))"_s);
    cell.replace(link, uR"(\1\2)"_s)
        .replace(lineBreak, u" "_s)
        .remove(decoration)
        .replace(escape, uR"(\1)"_s);
    return withoutEntities(cell).simplified();
}

/// Splits at a separator, except inside links and templates or after a backslash.
QStringList splitOutside(QStringView text, QStringView separator)
{
    QStringList parts;
    qsizetype start = 0;
    qsizetype depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView rest = text.sliced(at);
        if (rest.startsWith(u"[[") || rest.startsWith(u"{{")) {
            ++depth;
            ++at;
        } else if (depth > 0 && (rest.startsWith(u"]]") || rest.startsWith(u"}}"))) {
            --depth;
            ++at;
        } else if (rest.startsWith(u"\\|") || rest.startsWith(u"\\\\") || rest.startsWith(u"\\[")) {
            ++at;
        } else if (depth == 0 && rest.startsWith(separator)) {
            parts.append(text.sliced(start, at - start).toString());
            start = at + separator.size();
            at = start - 1;
        }
    }
    return parts << text.sliced(start).toString();
}

/// Tells the line of positions that are asked for in ascending order.
class LineCounter {
public:
    explicit LineCounter(QStringView text) : m_text(text) {}

    qint64 lineAt(qsizetype position)
    {
        m_line += m_text.sliced(m_position, position - m_position).count(u'\n');
        m_position = position;
        return m_line;
    }

private:
    QStringView m_text;
    qsizetype m_position = 0;
    qint64 m_line = 1;
};

QList<CellRow> templateRows(const QString& text)
{
    // A row that is never closed ends where the next one starts.
    static const QRegularExpression row(
        uR"(\{\{\s*+OBD(th|_Table_Header|tr2|trBK|trgroup|trsubgroup|tr)\s*+(?=[|}])\|?)"
        uR"(((?:[^{}]++|\{\{(?!\s*+OBD)[^{}]*+\}\}|\{(?!\{)|\}(?!\}))*+))"_s,
        ignoringCase);
    const QStringList headings{u"offset"_s,  u"type"_s,  u"color"_s,
                               u"raw hex"_s, u"value"_s, u"description"_s};
    QList<CellRow> rows{{1, headings}};
    LineCounter lines(text);
    for (const QRegularExpressionMatch& match : row.globalMatch(text)) {
        const QString kind = match.captured(1).toLower();
        QStringList cells = splitOutside(match.capturedView(2), u"|");
        if (kind == "th"_L1 || kind == "_table_header"_L1)
            cells = headings;
        else if (kind == "tr2"_L1 && cells.size() > 3)
            cells.insert(3, QString());
        else if (kind == "trbk"_L1 && cells.first().trimmed().isEmpty())
            cells = {u"First element"_s};
        else if (kind.size() > 3)
            cells = {cells.first().remove(u"1="_s)};
        rows.append({lines.lineAt(match.capturedStart()), cells});
    }
    return rows;
}

void noteColor(CellRow& row, const QString& attributes)
{
    static const QRegularExpression background(
        uR"((?:bgcolor\s*+=|background(?:-color)?+\s*+:)[\s"'#]*+([0-9a-f]{6})\b)"_s, ignoringCase);
    if (row.color.isEmpty())
        row.color = background.match(attributes).captured(1);
}

void addWikiCells(CellRow& row, const QString& line)
{
    QString content = line.sliced(1);
    if (line.startsWith(u'!'))
        content.replace("!!"_L1, "||"_L1);
    for (const QString& cell : splitOutside(content, u"||")) {
        const QStringList parts = splitOutside(cell, u"|");
        const bool hasAttributes = parts.size() > 1 && parts.first().contains(u'=');
        if (hasAttributes)
            noteColor(row, parts.first());
        row.cells.append(hasAttributes ? parts.sliced(1).join(u'|') : cell);
    }
}

QList<CellRow> wikiRows(const QStringList& lines)
{
    QList<CellRow> rows;
    bool isInRow = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.startsWith("{|"_L1) || line.startsWith("|-"_L1) || line.startsWith("|}"_L1)
            || line.startsWith("|+"_L1)) {
            isInRow = false;
        } else if (line.startsWith(u'|') || line.startsWith(u'!')) {
            if (!std::exchange(isInRow, true))
                rows.append(CellRow{index + 1});
            addWikiCells(rows.last(), line);
        } else if (line.startsWith("=="_L1) && line.endsWith("=="_L1)) {
            isInRow = false;
            rows.append({index + 1, {QString(line).remove(u'=')}});
        } else if (isInRow) {
            rows.last().cells.last() += u' ' + line;
        }
    }
    return rows;
}

QList<CellRow> htmlRows(const QString& text)
{
    static const QRegularExpression tag(uR"(<(/?)(tr|td|th|table)\b[^<>]*+>)"_s, ignoringCase);
    QList<CellRow> rows;
    LineCounter lines(text);
    qsizetype cellStart = -1;
    for (const QRegularExpressionMatch& match : tag.globalMatch(text)) {
        if (cellStart >= 0)
            rows.last().cells.append(text.sliced(cellStart, match.capturedStart() - cellStart));
        const QString name = (match.captured(1) + match.captured(2)).toLower();
        if (name == "tr"_L1)
            rows.append(CellRow{lines.lineAt(match.capturedStart())});
        cellStart = !rows.isEmpty() && (name == "td"_L1 || name == "th"_L1) ? match.capturedEnd() : -1;
        if (cellStart >= 0)
            noteColor(rows.last(), match.captured());
    }
    return rows;
}

QList<CellRow> pipeRows(const QStringList& lines)
{
    static const QRegularExpression rule(uR"(^[-+=:|\s]*$)"_s);
    QList<CellRow> rows;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (!line.contains(rule))
            rows.append(
                {index + 1, splitOutside(QStringView(line).sliced(line.startsWith(u'|') ? 1 : 0), u"|")});
    }
    return rows;
}

QList<CellRow> separatedRows(const QString& text, QChar separator)
{
    QList<CellRow> rows;
    qint64 line = 1;
    for (const QStringList& cells : splitCells(text, separator)) {
        rows.append({line, cells});
        line += 1 + cells.join(QString()).count(u'\n');
    }
    return rows;
}

QList<CellRow> spacedRows(const QStringList& lines)
{
    static const QRegularExpression headings(uR"(^\s*+offset\s)"_s, ignoringCase);
    static const QRegularExpression named(uR"(^(\d\S*+|-) ((?:un)?signed \S++|\S++) ?(\S*+) ?(.*))"_s);
    static const QRegularExpression withBytes(uR"(^(\d\S*+) (\S++) ((?:[0-9A-F]{2} )*+)(\S*+) ?(.*))"_s);
    QList<CellRow> rows;
    bool hasBytes = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].simplified();
        const QRegularExpressionMatch match = (hasBytes ? withBytes : named).match(line);
        QStringList cells = match.hasMatch() ? match.capturedTexts().sliced(1) : QStringList{line};
        if (line.contains(headings)) {
            hasBytes = line.contains("raw hex"_L1, Qt::CaseInsensitive);
            cells = line.toLower().replace("raw hex"_L1, "hex"_L1).split(u' ');
        }
        rows.append({index + 1, cells});
    }
    return rows;
}

/// What follows the word "Offset" among the headings, or else the first offset. Empty if only spaces do.
QString separatorOf(const QString& text)
{
    static const QRegularExpression afterHeading(
        uR"(\boffset(?: \(\w++\))?[*"': ]*+([|\t;,])|([|\t;,])[*"' ]*+offset[*"': ]*+$)"_s,
        ignoringCase | inEachLine);
    static const QRegularExpression afterOffset(uR"(^[|"` ]*+[+$]?\d\w*+["` ]*+([|\t;,]))"_s, inEachLine);
    const QRegularExpressionMatch heading = afterHeading.match(text);
    const QRegularExpressionMatch offset = afterOffset.match(text);
    if (heading.hasMatch() && (!offset.hasMatch() || heading.capturedStart() < offset.capturedStart()))
        return heading.captured(1) + heading.captured(2);
    return offset.captured(1);
}

/// The right half of a line that has its old and its new form side by side. The forms may hold the separator
/// too, so the one that counts is taken to be nearest to the middle among those that a like start follows.
QString newerHalf(const QString& line, const QString& separator)
{
    const auto offCentre = [&](qsizetype at) { return std::abs(2 * at + separator.size() - line.size()); };
    qsizetype best = -1;
    for (qsizetype at = line.indexOf(separator); at >= 0; at = line.indexOf(separator, at + 1)) {
        const bool startsAlike = QStringView(line).sliced(at + separator.size()).startsWith(line.front());
        if (startsAlike && (best < 0 || offCentre(at) < offCentre(best)))
            best = at;
    }
    return best < 0 ? line : line.sliced(best + separator.size());
}

/// The markup in a wiki's view of a difference, line for line. Any other text stays as it is.
QString withoutDifferences(const QString& text)
{
    static const QRegularExpression gap(uR"(^[| \t]*+Line \d++:[| \t]++Line \d++:[| \t]*+$)"_s, inEachLine);
    static const QRegularExpression emptyCells(uR"( \| \|\|(\|?)\s*+$)"_s);
    static const QRegularExpression tabs(uR"( *+\t[\t +−]*+)"_s);
    if (!text.contains(gap))
        return text;
    QStringList lines = text.split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QString& line = lines[index];
        const QRegularExpressionMatch end = emptyCells.match(line);
        if (line.contains(gap))
            line = lines.value(index - 1).startsWith(u'!') ? QString(u'!' + hiddenHeading) : u"|-"_s;
        else if (end.hasMatch() && end.capturedLength(1) > 0)
            line.truncate(end.capturedStart());
        else if (end.hasMatch())
            line = newerHalf(line.first(end.capturedStart()), u" | "_s);
        else
            line = newerHalf(line.replace(tabs, u"\t"_s).trimmed(), u"\t"_s);
    }
    return lines.join(u'\n');
}

QList<CellRow> markedUpRows(const QString& text)
{
    static const QRegularExpression templates(uR"(\{\{\s*+OBDtr2?\s*+\|)"_s, ignoringCase);
    static const QRegularExpression wikiTable(uR"(^ *+(?:\{\||\|-++(?: [^|\n]*+)?$))"_s, inEachLine);
    static const QRegularExpression htmlTable(uR"(<tr\b[^<>]*+>\s*+<t[dh]\b)"_s, ignoringCase);
    if (text.contains(templates))
        return templateRows(text);
    if (text.contains(wikiTable))
        return wikiRows(text.split(u'\n'));
    if (text.contains(htmlTable))
        return htmlRows(text);
    const QString separator = separatorOf(text);
    if (separator.isEmpty())
        return spacedRows(text.split(u'\n'));
    return separator == "|"_L1 ? pipeRows(text.split(u'\n')) : separatedRows(text, separator.front());
}

} // namespace

QList<CellRow> pastedCells(QString text)
{
    text = withLineFeeds(text).replace(QChar::Nbsp, u' ');
    text.remove(QChar::ByteOrderMark).remove(u'\u200B');
    QList<CellRow> rows = markedUpRows(withoutDifferences(text));
    for (CellRow& row : rows) {
        for (QString& cell : row.cells)
            cell = plainCell(cell);
        while (!row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
    }
    rows.removeIf([](const CellRow& row) { return row.cells.isEmpty(); });
    return rows;
}

} // namespace hexform
