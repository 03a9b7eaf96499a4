#include "core/layout/xml_text.h"

#include "core/bytes/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace hexform {
namespace {

/// XML has no way to write control characters, noncharacters or half a surrogate pair.
QString attributeText(const QString& value)
{
    QList<uint> points = value.simplified().toUcs4();
    points.removeIf([](char32_t point) {
        return QChar::category(point) == QChar::Other_Control || QChar::isNonCharacter(point);
    });
    const std::u32string printable(points.cbegin(), points.cend());
    return QString::fromStdU32String(printable).toHtmlEscaped();
}

XmlAttributes attributesOfTag(const QString& tag)
{
    QXmlStreamReader xml(tag);
    xml.readNextStartElement();
    XmlAttributes attributes;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        attributes.append({attribute.qualifiedName().toString(), attribute.value().toString()});
    return attributes;
}

} // namespace

QString valueIn(const XmlAttributes& attributes, QLatin1StringView name)
{
    for (const auto& [key, value] : attributes) {
        if (key == name)
            return value;
    }
    return {};
}

QStringList xmlElement(QLatin1StringView name, const XmlAttributes& attributes, const QStringList& content)
{
    QString tag = u'<' + QString(name);
    for (const auto& [key, value] : attributes) {
        if (const QString text = attributeText(value); !text.isEmpty())
            tag += u" %1=\"%2\""_s.arg(key, text);
    }
    if (content.isEmpty())
        return {tag + "/>"_L1};
    QStringList lines{tag + u'>'};
    for (const QString& line : content)
        lines.append("  "_L1 + line);
    return lines << u"</%1>"_s.arg(name);
}

QList<XmlPlace> xmlPlaces(const QString& text)
{
    // QXmlStreamReader reads ahead, and so cannot tell where a tag starts.
    static const QRegularExpression tags(uR"(<!--.*?-->|<(/?)([\w-]+)(?:[^>"']++|"[^"]*+"|'[^']*+')*+>)"_s,
                                         QRegularExpression::DotMatchesEverythingOption);
    QList<XmlPlace> places;
    QList<qsizetype> open;
    for (const QRegularExpressionMatch& tag : tags.globalMatch(text)) {
        if (tag.capturedLength(1) > 0 && !open.isEmpty()) {
            XmlPlace& closed = places[open.takeLast()];
            closed.endTag = tag.capturedStart();
            closed.end = tag.capturedEnd();
        } else if (tag.capturedLength(2) > 0) {
            if (!tag.capturedView().endsWith(u"/>"))
                open.append(places.size());
            places.append({tag.captured(2), attributesOfTag(tag.captured()), tag.capturedStart(), -1,
                           tag.capturedEnd()});
        }
    }
    return places;
}

} // namespace hexform
