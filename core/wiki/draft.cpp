#include "core/wiki/draft.h"

#include "core/bytes/text.h"
#include "core/layout/vocabulary.h"
#include "core/wiki/drafter.h"
#include "core/wiki/named_variants.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace hexform {
namespace {

constexpr std::array allEngines{Engine::EvilEngine, Engine::Oni};

/// By the type if only one engine has it, and else by the wiki whose manner the table is in.
Engine engineFor(const QList<PastedRow>& rows, const QString& type, const LayoutLibrary& builtIn)
{
    const bool hasBytes = std::ranges::any_of(rows, [](const PastedRow& row) { return !row.raw.isEmpty(); });
    return std::ranges::max(allEngines, {}, [&](Engine engine) {
        const Wiki& wiki = wikiOf(engine);
        const auto isOwn = [&](const PastedRow& row) { return wiki.ownTypeWords.contains(row.type.word); };
        return std::tuple(builtIn.source(type, engine).has_value(), std::ranges::any_of(rows, isOwn),
                          wiki.showsBytes == hasBytes);
    });
}

XmlAttributes headingFor(const QString& type, Engine engine, const LayoutLibrary& builtIn)
{
    if (const std::optional<LayoutFile> known = builtIn.source(type, engine))
        return xmlPlaces(QString::fromUtf8(known->text)).first().attributes;
    return {{u"version"_s, QString::number(layoutLanguageVersion)},
            {u"engine"_s, keyword(engine)},
            {u"type"_s, type},
            {u"rest"_s, wikiOf(engine).rest}};
}

/// Takes off the rows that a subtype's parent has. False if the table ends before they do.
bool dropParentRows(QList<PastedRow>& rows, qint64 offset)
{
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const bool isLastOfParent = rows[index].end() == offset;
        if (isLastOfParent || rows[index].offset.value_or(-1) >= offset) {
            rows.remove(0, index + (isLastOfParent ? 1 : 0));
            return true;
        }
    }
    return false;
}

/// The rows of one table of a page, and the games that it is for: none for all the others.
struct GameTable {
    QList<PastedRow> rows;
    QStringList games;
};

/// Splits the rows where a heading such as "Format: Night of 100 Frights" leads to another table.
QList<GameTable> tablesByGame(const QList<PastedRow>& rows, Engine engine)
{
    QList<GameTable> tables{{}};
    QStringList named;
    QStringList taken;
    for (const PastedRow& row : rows) {
        if (row.is(Band::Type::NextTable) && !named.isEmpty()) {
            taken += named;
            tables.append({{}, std::exchange(named, {})});
        } else if (!row.is(Band::Type::Heading)) {
            named.clear();
        } else if (row.text.contains("format"_L1, Qt::CaseInsensitive)) {
            for (const Game game : gamesNamedIn(row.text, engine)) {
                if (!taken.contains(keyword(game)))
                    named.append(keyword(game));
            }
        }
        tables.last().rows.append(row);
    }
    return tables;
}

Result<Draft> drafted(Draft draft, QList<GameTable> tables, const QStringList& definitions,
                      const XmlAttributes& heading)
{
    const bool isSubtype = !valueIn(heading, "extends"_L1).isEmpty();
    const qint64 offset = valueIn(heading, "offset"_L1).toLongLong(nullptr, 0);
    QStringList otherGames;
    for (const GameTable& table : std::as_const(tables))
        otherGames += table.games;

    QStringList members;
    qsizetype fieldCount = 0;
    bool hasHeader = false;
    bool hasLinks = false;
    for (GameTable& table : tables) {
        if (isSubtype && !dropParentRows(table.rows, offset)) {
            return Error{Tr::tr("The fields of %1 start at %2, but the table ends before that.")
                             .arg(draft.type, hexNumber(static_cast<quint64>(offset)))};
        }
        Drafter drafter(table.rows, draft.engine);
        const QStringList lines = isSubtype ? drafter.subtypeMembers(offset) : drafter.assetMembers(hasLinks);
        const auto games = table.games.isEmpty() ? std::pair(u"not-in"_s, otherGames.join(u' '))
                                                 : std::pair(u"games"_s, table.games.join(u' '));
        members += otherGames.isEmpty() || lines.isEmpty() ? lines : xmlElement("group"_L1, {games}, lines);
        draft.skipped += drafter.skipped();
        fieldCount += drafter.fieldCount();
        hasHeader = hasHeader || drafter.hasHeader();
        hasLinks = hasLinks || drafter.hasLinks();
    }
    if (fieldCount == 0 && !draft.skipped.isEmpty()) {
        const SkippedRow& first = draft.skipped.first();
        return Error{Tr::tr("No row of the table is understood. Line %1: %2")
                         .arg(QString::number(first.line), first.reason)};
    }
    const QStringList imports =
        hasHeader || hasLinks ? xmlElement("import"_L1, {{u"from"_s, wikiOf(draft.engine).header.library}})
                              : QStringList();
    draft.xml = xmlElement("layout"_L1, heading, imports + definitions + members).join(u'\n') + u'\n';
    return draft;
}

} // namespace

std::optional<QString> typeOfPage(const QString& text)
{
    static const QRegularExpression title(
        uR"(\A\s*(?:EvilEngine/|OBD:(?:BINA/(?=OBJC/))?)((?:OBJC/|BINA/)?\w{2,4})(?![\w/]))"_s);
    const QRegularExpressionMatch match = title.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).replace(u'/', u'.')) : std::nullopt;
}

Result<Draft> draftLayout(const QString& text, const DraftOptions& options)
{
    static const QRegularExpression typeName(uR"(^(?!shared\.)\w+(?:\.\w+)?\z)"_s);
    if (!options.type.contains(typeName))
        return Error{
            Tr::tr("“%1” is not a type. Write a tag such as MVPT, or a subtype such as DYNA.pointer.")
                .arg(options.type)};
    Result<QList<PastedRow>> pasted = pastedRows(text);
    if (!pasted)
        return pasted.error();
    QList<PastedRow>& rows = *pasted;
    if (std::ranges::all_of(rows, [](const PastedRow& row) { return row.band.has_value(); }))
        return Error{Tr::tr("The text holds no table. It needs OBDtr rows, or columns for offset, type, name "
                            "and description.")};

    const LayoutLibrary builtIn;
    const Engine engine = options.engine.value_or(engineFor(rows, options.type, builtIn));
    const XmlAttributes heading = headingFor(options.type, engine, builtIn);
    if (options.type.contains(u'.') && valueIn(heading, "extends"_L1).isEmpty())
        return Error{Tr::tr("There is no subtype “%1”.").arg(options.type)};
    const QStringList enums = matchVariantsByName(rows, options.type, engine, builtIn);
    return drafted({engine, options.type}, tablesByGame(rows, engine), enums, heading);
}

} // namespace hexform
