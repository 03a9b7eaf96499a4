#include "app/cli/command.h"
#include "app/cli/entries.h"
#include "app/cli/game.h"
#include "app/cli/output.h"
#include "core/analysis/game_search.h"
#include "core/bytes/text.h"

namespace hexform::cli {
namespace {

Result<SearchScope> scopeNamed(const QString& word)
{
    const QMap<QString, SearchScope> scopes{{{}, SearchScope::Everything},
                                            {u"names"_s, SearchScope::Names},
                                            {u"values"_s, SearchScope::Values},
                                            {u"text"_s, SearchScope::Text},
                                            {u"bytes"_s, SearchScope::Bytes}};
    if (!scopes.contains(word.toLower()))
        return Error{u"--in takes names, values, text or bytes, not “%1”."_s.arg(word)};
    return scopes.value(word.toLower());
}

/// JSON is printed at once, and text goes into the table.
void printSighting(const Invocation& call, const Sighting& found, const QString& file, TextTable& table)
{
    if (call.wantsJson()) {
        QJsonObject entry = placeEntry(found.place);
        entry.insert("value"_L1, found.value);
        printJson(entry);
    } else {
        table.addRow(placeCells(found.place, file) << found.value);
    }
}

Result<Outcome> findInGame(const Invocation& call, const Query& query)
{
    const Result<GameFolder> game = readGame(call, call.argument(0));
    if (!game)
        return game.error();
    bool hasUnread = false;
    const Result<bool> searched = searchGame(visitOf(call, *game), query, [&](const LevelSightings& level) {
        hasUnread |= reportUnread(level.unread);
        TextTable table;
        for (const Sighting& found : level.sightings)
            printSighting(call, found, shownPath(*game, found.place.file), table);
        table.print();
    });
    if (!searched)
        return searched.error();
    return hasUnread ? Outcome::Found : Outcome::Done;
}

Result<Outcome> runFind(Invocation& call)
{
    const Result<SearchScope> scope = scopeNamed(call.value(u"in"_s));
    if (!scope)
        return scope.error();
    const Query query{call.argument(1), *scope};
    if (isGame(call.argument(0)))
        return findInGame(call, query);
    const Result<DocumentId> id = call.open(call.argument(0));
    if (!id)
        return id.error();
    const Snapshot& snapshot = call.snapshot();
    const Result<SearchResult> result = search(snapshot, {*id}, query);
    if (!result)
        return result.error();
    TextTable table;
    const QString file = snapshot.document(*id)->fileName();
    for (const Hit& hit : result->hits)
        printSighting(call, {placeOf(snapshot, hit.field), hit.value}, file, table);
    table.print();
    return Outcome::Done;
}

} // namespace

QList<Command> findCommands()
{
    return {{u"find"_s,
             u"FILE_OR_GAME TEXT"_s,
             u"Search names, IDs, values and text."_s,
             runFind,
             {{u"in"_s, u"Search only names, values or text, or bytes for a pattern such as \"3F ?? 00\"."_s,
               u"WHAT"_s}}}};
}

} // namespace hexform::cli
