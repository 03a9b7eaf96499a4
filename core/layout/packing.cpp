#include "core/layout/packing.h"

#include "core/layout/vocabulary.h"

#include <algorithm>

// An element is its place in the vocabulary, its line, its counted attributes and its counted children. An
// attribute is its place in the element's rule, and its counted text.

namespace hexform {
namespace {

class Packer {
public:
    void element(const SourceElement& element)
    {
        const QList<ElementRule>& rules = layoutVocabulary();
        const auto rule = std::ranges::find(rules, element.name, &ElementRule::name);
        number(rule - rules.begin());
        number(element.line);
        number(std::ssize(element.attributes()));
        for (const SourceElement::Attribute& attribute : element.attributes()) {
            number(rule->attributes.indexOf(attribute.name));
            number(attribute.value.size());
            m_words += attribute.value.toStdU16String();
        }
        number(std::ssize(element.children));
        for (const SourceElement& child : element.children)
            this->element(child);
    }

    std::optional<std::u16string> words() const { return m_fits ? std::optional(m_words) : std::nullopt; }

private:
    void number(qint64 value)
    {
        m_fits = m_fits && std::in_range<quint16>(value);
        m_words += static_cast<char16_t>(value);
    }

    std::u16string m_words;
    bool m_fits = true;
};

class Unpacker {
public:
    Unpacker(std::u16string_view words, const SourceFile& file) : m_next(words.begin()), m_file(file) {}

    void read(SourceElement& element)
    {
        const ElementRule& rule = m_rules[number()];
        element.name = rule.name;
        element.file = &m_file;
        element.line = number();
        std::vector<SourceElement::Attribute> attributes(number());
        for (SourceElement::Attribute& attribute : attributes) {
            attribute.name = rule.attributes[number()];
            const quint16 length = number();
            attribute.value = QString::fromRawData(reinterpret_cast<const QChar*>(&*m_next), length);
            m_next += length;
        }
        element.setAttributes(std::move(attributes));
        element.children.resize(number());
        for (SourceElement& child : element.children)
            read(child);
    }

private:
    quint16 number() { return *m_next++; }

    const QList<ElementRule>& m_rules = layoutVocabulary();
    std::u16string_view::iterator m_next;
    const SourceFile& m_file;
};

} // namespace

std::optional<std::u16string> pack(const SourceFile& file)
{
    Packer packer;
    packer.element(file.root);
    return packer.words();
}

std::unique_ptr<SourceFile> unpack(std::u16string_view words, const QString& path)
{
    auto file = std::make_unique<SourceFile>();
    file->path = path;
    Unpacker(words, *file).read(file->root);
    return file;
}

} // namespace hexform
