#include "core/layout/source.h"

#include "core/archive/format.h"
#include "core/bytes/text.h"
#include "core/bytes/xml_mistake.h"
#include "core/layout/vocabulary.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace hexform {
namespace {

constexpr int deepestElement = 64;

/// Reads the attributes of the element that the reader is at, and gives its rule.
const ElementRule* readStart(QXmlStreamReader& xml, SourceElement& element,
                             const QList<QLatin1StringView>& allowed)
{
    const QStringView name = xml.qualifiedName();
    const auto& vocabulary = layoutVocabulary();
    const auto rule = std::ranges::find_if(vocabulary, [&](const ElementRule& r) { return r.name == name; });
    if (rule == vocabulary.end() || !allowed.contains(rule->name)) {
        xml.raiseError(rule == vocabulary.end() ? Tr::tr("There is no element <%1>.").arg(name)
                                                : Tr::tr("<%1> does not belong here.").arg(name));
        return nullptr;
    }
    element.name = rule->name;
    element.line = xml.lineNumber();
    std::vector<SourceElement::Attribute> attributes;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QStringView given = attribute.qualifiedName();
        const auto known =
            std::ranges::find_if(rule->attributes, [&](QLatin1StringView a) { return a == given; });
        if (known == rule->attributes.end()) {
            xml.raiseError(Tr::tr("<%1> has no attribute “%2”.").arg(name, given));
            return nullptr;
        }
        // A description may be wrapped over several lines of the file.
        attributes.push_back({*known, attribute.value().toString().simplified()});
    }
    element.setAttributes(std::move(attributes));
    return &*rule;
}

void readChildren(QXmlStreamReader& xml, SourceElement& parent, const ElementRule& rule, int depth)
{
    if (depth > deepestElement)
        xml.raiseError(Tr::tr("Elements are nested more than %1 deep.").arg(deepestElement));
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && !xml.isWhitespace())
            xml.raiseError(Tr::tr("<%1> holds text; descriptions go in “doc”.").arg(parent.name));
        if (!xml.isStartElement())
            continue;
        SourceElement& child = parent.children.emplace_back();
        child.file = parent.file;
        if (const ElementRule* childRule = readStart(xml, child, rule.children))
            readChildren(xml, child, *childRule, depth + 1);
    }
}

void checkRoot(QXmlStreamReader& xml, const SourceElement& root)
{
    if (root["version"_L1] != QString::number(layoutLanguageVersion)) {
        xml.raiseError(Tr::tr("This program reads layouts with version=\"%1\", but the file has “%2”.")
                           .arg(QString::number(layoutLanguageVersion), root["version"_L1]));
    } else if (!engineNamed(root["engine"_L1])) {
        xml.raiseError(Tr::tr("The engine must be “evilengine” or “oni”."));
    } else if (root.name == "layout"_L1 && root["type"_L1].isEmpty()) {
        xml.raiseError(Tr::tr("<%1> needs the attribute “%2”.").arg(root.name, "type"_L1));
    }
}

} // namespace

void SourceElement::setAttributes(std::vector<Attribute> attributes)
{
    m_attributes = std::move(attributes);
    m_nameBits = 0;
    for (const Attribute& attribute : m_attributes)
        m_nameBits |= bitOf(attribute.name);
}

const SourceElement::Attribute* SourceElement::search(QLatin1StringView attribute) const
{
    for (const Attribute& candidate : m_attributes) {
        if (candidate.name.size() == attribute.size() && candidate.name == attribute)
            return &candidate;
    }
    return nullptr;
}

QStringList SourceElement::words(QLatin1StringView attribute) const
{
    const Attribute* found = find(attribute);
    return found ? found->value.split(u' ', Qt::SkipEmptyParts) : QStringList();
}

LayoutError SourceElement::error(const QString& message) const
{
    return {file->path, line, message};
}

std::unique_ptr<SourceFile> parseSource(const LayoutFile& file, bool rootOnly)
{
    auto source = std::make_unique<SourceFile>();
    source->path = file.path;
    source->root.file = source.get();

    QXmlStreamReader xml(file.text);
    xml.setNamespaceProcessing(false);
    if (!xml.readNextStartElement()) {
        if (!xml.hasError())
            xml.raiseError(Tr::tr("The file holds no layout."));
    } else if (const ElementRule* rule = readStart(xml, source->root, {"layout"_L1, "library"_L1})) {
        checkRoot(xml, source->root);
        if (!rootOnly) {
            readChildren(xml, source->root, *rule, 1);
            while (!xml.atEnd())
                xml.readNext();
        }
    }
    if (xml.hasError()) {
        const XmlMistake mistake = mistakeOf(xml, file.text);
        source->error = LayoutError{file.path, mistake.line, mistake.reason};
    }
    return source;
}

} // namespace hexform
