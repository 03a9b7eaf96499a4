#include "core/wiki/cell_text.h"

#include "core/bytes/replacing.h"
#include "core/bytes/text.h"

#include <QRegularExpression>

namespace hexform {
namespace {

char16_t characterOf(const QRegularExpressionMatch& match)
{
    return match.capturedView().front().unicode();
}

/// A line break would end a row in any markup.
QString onOneLine(const QString& text)
{
    static const QRegularExpression control(uR"([\x00-\x1F\x7F-\x9F])"_s);
    return replacedEach(text, control, [](const QRegularExpressionMatch& match) -> QString {
        return "\\x"_L1 + hexNumber(characterOf(match)).sliced(2);
    });
}

} // namespace

QString wikiText(const QString& text)
{
    // Templates, tags and cells; links; emphasis, signatures and magic words; lists and rules.
    static const QRegularExpression markup(
        uR"([&<>|{}=]|\[(?=[\[/]|\w+:)|:(?=//)|(['~_!])(?=\1)|^[*#:;]|^-(?=-))"_s);
    return replacedEach(onOneLine(text), markup, [](const QRegularExpressionMatch& match) {
        return u"&#%1;"_s.arg(int{characterOf(match)});
    });
}

QString markdownText(const QString& text)
{
    static const QRegularExpression markup(
        uR"([\\`*<>|&~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|(?<=\])\(|\[(?=[\[^])|:(?=//))"_s);
    return replacedEach(onOneLine(text), markup, [](const QRegularExpressionMatch& match) -> QString {
        return u'\\' + match.captured();
    });
}

QString htmlText(const QString& text)
{
    return onOneLine(text).toHtmlEscaped();
}

QString offsetCell(const WikiRow& row)
{
    return row.offset < 0 ? u"-"_s : hexNumber(static_cast<quint64>(row.offset));
}

QString descriptionCell(const WikiRow& row, Escape escape, bool startsWithName)
{
    QStringList lines{row.description};
    if (startsWithName)
        lines.first().prepend(row.description.isEmpty() && row.meanings.isEmpty() ? row.name
                                                                                  : row.name + ": "_L1);
    lines += row.meanings;
    lines.removeAll(QString());
    for (QString& line : lines)
        line = escape(line);
    return lines.join("<br>"_L1);
}

QString colorDigits(quint32 color)
{
    return hexNumber(color, 6).sliced(2);
}

} // namespace hexform
