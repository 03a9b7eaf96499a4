#include "core/layout/vocabulary.h"

#include "core/bytes/text.h"

namespace hexform {
namespace {

QList<QLatin1StringView> wordsOf(std::initializer_list<std::string_view> lists)
{
    QList<QLatin1StringView> words;
    for (std::string_view list : lists) {
        while (!list.empty()) {
            const size_t length = std::min(list.find(' '), list.size());
            words.append(QLatin1StringView(QByteArrayView(list.substr(0, length))));
            list.remove_prefix(std::min(length + 1, list.size()));
        }
    }
    return words;
}

QList<ElementRule> makeVocabulary()
{
    constexpr std::string_view filter = "games not-in platforms";
    constexpr std::string_view member = "id at doc label order start color role games not-in platforms";
    constexpr std::string_view extent = "size leave rest";
    constexpr std::string_view value =
        "type default choices target unit special bits display readonly refers "
        "prefix suffix multiline nul measure index span";
    constexpr std::string_view members = "field array group include switch if align part";
    constexpr std::string_view definitions = "import struct enum flags";
    constexpr std::string_view infobox = "version engine type label doc wiki source used-in base-type layer "
                                         "asset-flags checksum extends offset order rest";
    return {
        {"value"_L1, wordsOf({"n name label doc group", filter}), {}},
        {"field"_L1, wordsOf({member, value, extent}), wordsOf({"override"})},
        {"bit"_L1, wordsOf({"mask name doc choices", filter}), {}},
        {"layout"_L1, wordsOf({infobox}), wordsOf({members, definitions, "summary"})},
        {"library"_L1, wordsOf({"version engine"}), wordsOf({definitions})},
        {"import"_L1, wordsOf({"from", filter}), {}},
        {"struct"_L1, wordsOf({"id label doc", filter}), wordsOf({members, "summary"})},
        {"enum"_L1, wordsOf({"id doc", filter}), wordsOf({"value"})},
        {"flags"_L1, wordsOf({"id doc", filter}), wordsOf({"bit"})},
        {"summary"_L1, wordsOf({"text when", filter}), {}},
        {"array"_L1, wordsOf({member, value, extent, "count until offsets fixed except element-size"}),
         wordsOf({members, "summary override"})},
        {"group"_L1, wordsOf({member, extent}), wordsOf({members, "summary"})},
        {"include"_L1, wordsOf({"struct at order start doc", filter, extent}), wordsOf({"override"})},
        {"override"_L1, wordsOf({member, value, extent, "fixed except"}), {}},
        {"switch"_L1, wordsOf({"on choices", member, extent}), wordsOf({"case default"})},
        {"case"_L1, wordsOf({"is group layout preset label doc", filter}), wordsOf({members})},
        {"default"_L1, wordsOf({"layout label doc", filter}), wordsOf({members})},
        {"if"_L1, wordsOf({"on choices is has lacks min max", member}), wordsOf({members})},
        {"align"_L1, wordsOf({"to", member}), {}},
        {"part"_L1, wordsOf({"pointer store order label doc", filter, extent}), wordsOf({members})},
    };
}

} // namespace

const QList<ElementRule>& layoutVocabulary()
{
    static const QList<ElementRule> vocabulary = makeVocabulary();
    return vocabulary;
}

} // namespace hexform
