#include "core/archive/asset.h"
#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/bytes/xml_mistake.h"
#include "core/record/path.h"
#include "core/templates/template.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace hexform {
namespace {

/// What the `let.` attributes of a template and its variant give, by the rest of their names.
using Words = QHash<QString, QString>;

/// Leaves `$$` and the placeholders of parts for when the template is placed.
QString withWords(QString text, const Words& words)
{
    return filledIn(text.replace("$$"_L1, "$$$$"_L1), [&words](const Placeholder& each) {
        const QString name = each.path.isEmpty() ? each.part : each.part + u'.' + each.path;
        return words.value(name, "$("_L1 + name + u')');
    });
}

qint64 linkCountOf(const TemplatePart& part)
{
    qint64 count = 0;
    for (const TemplateValue& value : part.values) {
        if (const auto link = innermostElement(value.path); link && link->array == "links"_L1)
            count = std::max(count, link->index + 1);
    }
    return count;
}

/// Keeps the first mistake as the XML reader's error, which also ends every loop.
class TemplateReader {
public:
    TemplateReader(const QByteArray& xml, const QString& file) : m_text(xml), m_xml(xml)
    {
        m_common.file = file;
    }

    Result<QList<Template>> run()
    {
        if (m_xml.readNextStartElement())
            readRoot();
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (!m_xml.hasError())
            return m_templates;
        const XmlMistake mistake = mistakeOf(m_xml, m_text);
        return m_common.mistake(mistake.line, mistake.reason);
    }

private:
    static constexpr qsizetype mostParts = 2000;
    static constexpr qsizetype mostVariants = 200;
    static constexpr qint64 mostElements = 10'000;
    static constexpr qsizetype mostLinks = 255;
    static constexpr QStringView wordPrefix = u"let.";

    void fail(const QString& message)
    {
        if (!m_xml.hasError())
            m_xml.raiseError(message);
    }

    void failOnElement() { fail(Tr::tr("<%1> does not belong here.").arg(m_xml.name())); }
    bool has(QStringView attribute) const { return m_xml.attributes().hasAttribute(attribute.toString()); }

    QString text(QStringView attribute) const
    {
        return m_xml.attributes().value(attribute.toString()).toString();
    }

    QString required(QStringView attribute)
    {
        if (text(attribute).isEmpty())
            fail(Tr::tr("<%1> needs “%2”.").arg(m_xml.name(), attribute));
        return text(attribute);
    }

    void allow(QStringView attributes)
    {
        const QList<QStringView> known = attributes.split(u' ');
        for (const QXmlStreamAttribute& each : m_xml.attributes()) {
            const bool isWord = known.contains(wordPrefix) && each.qualifiedName().startsWith(wordPrefix);
            if (!isWord && !known.contains(each.qualifiedName()))
                fail(Tr::tr("<%1> has no attribute “%2”.").arg(m_xml.name(), each.qualifiedName()));
        }
    }

    void endEmptyElement()
    {
        if (!m_xml.hasError() && m_xml.readNextStartElement())
            failOnElement();
    }

    template <typename T>
    T checked(const Result<T>& result)
    {
        if (!result)
            fail(result.error().message);
        return result ? *result : T();
    }

    template <typename T>
    QList<T> keywords(QStringView attribute, std::optional<T> (*named)(QStringView))
    {
        QList<T> found;
        for (const QString& word : text(attribute).simplified().split(u' ', Qt::SkipEmptyParts)) {
            if (const std::optional<T> each = named(word))
                found.append(*each);
            else
                fail(Tr::tr("“%1” cannot hold “%2”.").arg(attribute, word));
        }
        return found;
    }

    Audience audience() { return {keywords(u"games", gameNamed), keywords(u"platforms", platformNamed)}; }

    qint64 bounded(qint64 count)
    {
        if (count < 0 || count > mostElements)
            fail(Tr::tr("A list in a template has at most %1 elements.").arg(mostElements));
        return count;
    }

    QString fieldPath()
    {
        QString path = required(u"field");
        for (const Segment& segment : checked(parsePath(path)))
            bounded(segment.name.isEmpty() ? segment.index : 0);
        return path;
    }

    void readRoot()
    {
        if (m_xml.name() != u"template")
            return fail(Tr::tr("This is no template: it does not start with <template>."));
        if (required(u"version") != u"1")
            return fail(Tr::tr("This Hexform reads only version 1 of templates."));
        allow(u"version games name label group lift doc let.");
        required(u"games");
        readHeading(m_common);
        const Words words = readWords({});
        while (!m_xml.hasError() && m_xml.readNextStartElement()) {
            if (m_xml.name() == u"variant")
                readVariant(readWords(words));
            else if (m_templates.isEmpty())
                readContent(m_common);
            else
                fail(Tr::tr("The variants must come last."));
        }
        if (m_templates.isEmpty())
            finish(m_common, words);
    }

    void readHeading(Template& made)
    {
        made.label = text(u"label");
        made.name = has(u"name") ? text(u"name") : templateNameFor(made.label);
        made.group = has(u"group") ? text(u"group") : made.group;
        made.doc = has(u"doc") ? text(u"doc").simplified() : made.doc;
        made.audience = has(u"games") ? audience() : made.audience;
        made.lift = has(u"lift") ? checked(parseDouble(text(u"lift"))) : made.lift;
        if (!std::isfinite(made.lift))
            fail(Tr::tr("“%1” cannot hold “%2”.").arg(u"lift", text(u"lift")));
    }

    Words readWords(Words words) const
    {
        for (const QXmlStreamAttribute& each : m_xml.attributes()) {
            if (each.qualifiedName().startsWith(wordPrefix))
                words.insert(each.qualifiedName().sliced(wordPrefix.size()).toString(),
                             each.value().toString());
        }
        return words;
    }

    void readVariant(const Words& words)
    {
        allow(u"games name label group lift doc let.");
        required(u"label");
        Template variant = m_common;
        readHeading(variant);
        while (!m_xml.hasError() && m_xml.readNextStartElement())
            readContent(variant);
        finish(variant, words);
    }

    void readContent(Template& made)
    {
        if (m_xml.name() == u"part")
            return readPart(made);
        if (m_xml.name() == u"parameter") {
            allow(u"id label part field");
            made.parameters.append(
                {required(u"id"), required(u"label"), required(u"part"), fieldPath(), m_xml.lineNumber()});
        } else if (m_xml.name() == u"need") {
            allow(u"name id in");
            const QString name = required(u"name");
            const qint64 id = has(u"id") ? checked(parseInteger(text(u"id"))) : nameHash(name);
            if (id >> 32 != 0)
                fail(Tr::tr("“%1” cannot hold “%2”.").arg(u"id", text(u"id")));
            made.needs.append({name, static_cast<quint32>(id), text(u"in")});
        } else {
            failOnElement();
        }
        endEmptyElement();
    }

    /// Without a type, it adds to an earlier part.
    void readPart(Template& made)
    {
        static const QRegularExpression word(u"^[A-Za-z][A-Za-z0-9_]*$"_s);
        const QString id = required(u"id");
        const qsizetype index = std::ranges::find(made.parts, id, &TemplatePart::id) - made.parts.begin();
        if (!word.match(id).hasMatch())
            return fail(Tr::tr("A part's id has only letters, digits and “_”, and starts with a letter."));
        if (index == mostParts)
            return fail(Tr::tr("A template has at most %1 parts.").arg(mostParts));
        if (index < made.parts.size() && has(u"type"))
            return fail(Tr::tr("There is a part “%1” already.").arg(id));
        allow(index < made.parts.size() ? QStringView(u"id") : u"id type shared collection games");
        if (index == made.parts.size())
            made.parts.append({id,
                               required(u"type"),
                               text(u"shared"),
                               text(u"collection"),
                               audience(),
                               {},
                               m_xml.lineNumber()});
        TemplatePart& part = made.parts[index];
        while (!m_xml.hasError() && m_xml.readNextStartElement())
            part.values += m_xml.name() == u"link" ? readLink(linkCountOf(part)) : QList{readValue()};
    }

    /// A short way to set the fields of one more event link.
    QList<TemplateValue> readLink(qint64 index)
    {
        allow(u"on send to param1 param2 param3 param4 widget");
        if (index >= mostLinks)
            fail(Tr::tr("A part has at most %1 links.").arg(mostLinks));
        QList<TemplateValue> values;
        const auto add = [&](const QString& field, const QString& value) {
            if (!value.isEmpty())
                values.append({.path = memberPath(elementPath(u"links"_s, index), field),
                               .text = value,
                               .line = m_xml.lineNumber()});
        };
        add(u"srcEvent"_s, required(u"on"));
        add(u"dstEvent"_s, required(u"send"));
        add(u"dstAssetID"_s, required(u"to"));
        for (const QString& parameter : {u"param1"_s, u"param2"_s, u"param3"_s, u"param4"_s})
            add(parameter, text(parameter));
        add(u"paramWidgetAssetID"_s, text(u"widget"));
        endEmptyElement();
        return values;
    }

    TemplateValue readValue()
    {
        if (m_xml.name() != u"set")
            failOnElement();
        allow(u"field value bytes count games platforms");
        if (int{has(u"value")} + int{has(u"bytes")} + int{has(u"count")} != 1)
            fail(Tr::tr("<set> needs one of “value”, “bytes” and “count”."));
        TemplateValue value{fieldPath(), text(u"value") + text(u"bytes") + text(u"count"),
                            TemplateValue::Form::Typed, audience(), m_xml.lineNumber()};
        if (has(u"bytes")) {
            value.form = TemplateValue::Form::Bytes;
            checked(parseHexBytes(value.text));
        } else if (has(u"count")) {
            value.form = TemplateValue::Form::Count;
            value.text = QString::number(bounded(checked(parseInteger(value.text))));
        }
        endEmptyElement();
        return value;
    }

    void finish(Template made, const Words& words)
    {
        for (TemplatePart& part : made.parts) {
            for (TemplateValue& value : part.values)
                value.text = withWords(value.text, words);
        }
        if (made.name.isEmpty() || made.label.isEmpty())
            fail(Tr::tr("<%1> needs “%2”.").arg(m_xml.name(), u"label"));
        if (made.parts.isEmpty())
            fail(Tr::tr("A template needs a part."));
        if (m_templates.size() == mostVariants)
            fail(Tr::tr("A file has at most %1 variants.").arg(mostVariants));
        m_templates.append(made);
    }

    QByteArray m_text;
    QXmlStreamReader m_xml;
    Template m_common;
    QList<Template> m_templates;
};

Status checkPartsExist(const Template& made)
{
    QSet<QString> ids;
    for (const TemplatePart& part : made.parts)
        ids.insert(part.id);
    const auto absent = [&made](qint64 line, const QString& id) {
        return made.mistake(line, Tr::tr("There is no part “%1”.").arg(id));
    };
    for (const TemplateParameter& parameter : made.parameters) {
        if (!ids.contains(parameter.part))
            return absent(parameter.line, parameter.part);
    }
    for (const TemplatePart& part : made.parts) {
        for (const TemplateValue& value : part.values) {
            for (const Placeholder& placeholder : placeholdersIn(value.text)) {
                if (!ids.contains(placeholder.part))
                    return absent(value.line, placeholder.part);
            }
        }
    }
    return {};
}

} // namespace

Result<QList<Template>> readTemplates(const QByteArray& xml, const QString& file)
{
    Result<QList<Template>> templates = TemplateReader(xml, file).run();
    for (const Template& made : templates ? *templates : QList<Template>()) {
        for (const Game game : made.audience.games) {
            const Format format{game, platformsOf(Format{game}.engine()).first()};
            if (const Status whole = checkPartsExist(made.narrowedTo(format)); !whole)
                return whole.error();
        }
    }
    return templates;
}

} // namespace hexform
