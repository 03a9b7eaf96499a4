#include "core/onixml/element.h"

#include "core/bytes/text.h"
#include "core/bytes/xml_mistake.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace hexform::onixml {
namespace {

Element startedElement(const QXmlStreamReader& reader)
{
    Element element{.name = reader.name().toString(), .line = reader.lineNumber()};
    for (const QXmlStreamAttribute& each : reader.attributes())
        element.attributes.append({each.name().toString(), each.value().toString()});
    return element;
}

Error parsingError(const Bytes& file, const QString& fileName, const QXmlStreamReader& reader,
                   const QString& element)
{
    const XmlMistake mistake = mistakeOf(reader, file.view());
    if (mistake.isOfEncoding)
        return mistakeAt(fileName, {.line = mistake.line}, mistake.reason);
    const QString reason = reader.error() == QXmlStreamReader::CustomError
                               ? mistake.reason
                               : Tr::tr("The XML is not well-formed. %1").arg(mistake.reason);
    return mistakeAt(fileName, {.name = element, .line = mistake.line}, reason);
}

void writeElement(QXmlStreamWriter& writer, const Element& element)
{
    writer.writeStartElement(element.name);
    for (const auto& [key, value] : element.attributes)
        writer.writeAttribute(key, value);
    if (!element.text.isEmpty())
        writer.writeCharacters(element.text);
    for (const Element& child : element.children)
        writeElement(writer, child);
    writer.writeEndElement();
}

} // namespace

std::optional<QString> Element::attribute(QStringView key) const
{
    const auto found = std::ranges::find(attributes, key, &std::pair<QString, QString>::first);
    return found == attributes.end() ? std::nullopt : std::optional(found->second);
}

const Element* Element::child(QStringView childName) const
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Element* Element::child(QStringView childName)
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

QList<Element> Element::childrenOf(QStringView childName) const
{
    const Element* found = child(childName);
    return found ? found->children : QList<Element>();
}

void Element::removeChildren(QStringView childName)
{
    children.removeIf([childName](const Element& each) { return each.name == childName; });
}

Element Element::standIn(const QString& ownName, const std::optional<QString>& ownText) const
{
    return {.name = ownName, .text = ownText.value_or(QString()), .line = line, .isImplied = !ownText};
}

Result<Element> parseElements(const Bytes& file, const QString& fileName, Progress* progress)
{
    constexpr size_t deepestElement = 32;
    constexpr qint64 mostMegabytes = 64;
    if (file.size() > mostMegabytes << 20)
        return Error{Tr::tr("%1 is larger than the %2 MB that an XML file may have.")
                         .arg(fileName, QString::number(mostMegabytes))};
    QXmlStreamReader reader(file.toByteArray());
    std::vector<Element> open(1);
    while (!reader.atEnd()) {
        switch (reader.readNext()) {
        case QXmlStreamReader::StartElement:
            open.push_back(startedElement(reader));
            if (open.size() > deepestElement)
                reader.raiseError(Tr::tr("The elements are nested too deeply."));
            break;
        case QXmlStreamReader::EndElement: {
            Element ended = std::move(open.back());
            open.pop_back();
            if (QStringView(ended.text).trimmed().isEmpty())
                ended.text.clear();
            open.back().children.append(std::move(ended));
            if (!proceed(progress, reader.characterOffset(), file.size()))
                return Error{Tr::tr("Reading was cancelled.")};
            break;
        }
        case QXmlStreamReader::Characters:
            if (!reader.isWhitespace() || !open.back().text.isEmpty())
                open.back().text += reader.text();
            break;
        case QXmlStreamReader::DTD: reader.raiseError(Tr::tr("OniSplit's XML has no DOCTYPE.")); break;
        default: break;
        }
    }
    if (!reader.hasError())
        return open.front().children.value(0);
    return parsingError(file, fileName, reader, open.back().name);
}

Error mistakeAt(const QString& fileName, const Element& where, const QString& reason)
{
    const QString line = QString::number(where.line);
    return {where.name.isEmpty() ? Tr::tr("%1, line %2: %3").arg(fileName, line, reason)
                                 : Tr::tr("%1, line %2, <%3>: %4").arg(fileName, line, where.name, reason)};
}

QByteArray documentOf(const Element& root)
{
    QString text;
    QXmlStreamWriter writer(&text);
    writer.setAutoFormatting(true);
    writeElement(writer, root);
    return "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + text.trimmed().toUtf8() + '\n';
}

} // namespace hexform::onixml
