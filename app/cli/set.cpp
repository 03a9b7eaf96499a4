#include "app/cli/command.h"
#include "app/cli/game.h"
#include "app/cli/output.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/document/type_filter.h"
#include "core/package/package_folder.h"
#include "core/sheet/bulk.h"

namespace hexform::cli {
namespace {

Result<QList<Assignment>> parseAssignments(const QStringList& arguments)
{
    QList<Assignment> assignments;
    for (const QString& argument : arguments) {
        const Result<Assignment> assignment = parseAssignment(argument);
        if (!assignment)
            return assignment.error();
        assignments.append(*assignment);
    }
    return assignments;
}

Result<Condition> parseConditions(const QStringList& texts)
{
    Condition all;
    for (const QString& text : texts) {
        // An empty one, as from a script's unset variable, would change every asset.
        const Result<Condition> condition = parseCondition(text);
        if (!condition || condition->isEmpty())
            return condition ? Error{u"--where needs a comparison such as “wt > 0”."_s} : condition.error();
        all += *condition;
    }
    return all;
}

/// The one asset that is named, or those of the type in `--all`. Never empty.
Result<QList<AssetRef>> openAssetsToSet(Invocation& call)
{
    if (!call.isSet(u"all"_s)) {
        const Result<AssetRef> asset = call.openAsset();
        return asset ? Result<QList<AssetRef>>(QList{*asset}) : asset.error();
    }
    if (call.values(u"all"_s).size() > 1)
        return Error{u"--all takes one type."_s};
    const Result<DocumentId> document = call.open(call.argument(0));
    if (!document)
        return document.error();
    const QString type = call.value(u"all"_s);
    QList<AssetRef> assets = TypeFilter(type, *call.snapshot().layouts).assetsIn(call.snapshot(), *document);
    if (assets.isEmpty())
        return Error{u"%1 has no asset of the type %2."_s.arg(call.argument(0), type)};
    return assets;
}

Result<Outcome> runSet(Invocation& call)
{
    const bool isForAll = call.isSet(u"all"_s);
    const Result<QList<Assignment>> assignments = parseAssignments(call.arguments().mid(isForAll ? 1 : 2));
    if (assignments && assignments->isEmpty())
        return Error{u"An ASSET or --all TYPE is needed, and then at least one PATH=VALUE."_s};
    const Result<Condition> condition =
        assignments ? parseConditions(call.values(u"where"_s)) : assignments.error();
    if (condition && isGame(call.argument(0)) && (isForAll || packagesIn(call.argument(0)).isEmpty()))
        return setInGame(call, *condition, *assignments);
    const Result<QList<AssetRef>> assets = condition ? openAssetsToSet(call) : condition.error();
    if (!assets)
        return assets.error();

    Result<qsizetype> matches = 0;
    Result<Outcome> outcome = call.editAndSave(assets->first().document, [&](Transaction& edit) {
        matches = assignWhere(edit, *assets, *condition, *assignments);
        return statusOf(matches);
    });
    if (!outcome || (!isForAll && condition->isEmpty()))
        return outcome;
    const qsizetype changed =
        call.workspace().canUndo() ? changesOf(call.workspace().history().last()).assets.size() : 0;
    if (call.wantsJson())
        printJson({{u"assets"_s, assets->size()}, {u"matched"_s, *matches}, {u"changed"_s, changed}});
    else
        printLine(u"Assets: %1. Matched: %2. Changed: %3."_s.arg(assets->size()).arg(*matches).arg(changed));
    return outcome;
}

} // namespace

QList<Command> setCommands()
{
    const QList<QCommandLineOption> choosing{
        {u"all"_s, u"In place of ASSET: every asset of this type, such as MVPT or DYNA.pointer."_s,
         u"TYPE"_s},
        {u"where"_s, u"Only where this holds, such as \"wt > 0 and on = 1\". May be repeated."_s,
         u"CONDITION"_s},
    };
    return {{u"set"_s, u"FILE_OR_GAME [ASSET] PATH=VALUE..."_s,
             u"Change fields, all or none, also by +=, -=, *= and /=; [] in PATH means every element."_s,
             runSet, choosing + savingOptions()}};
}

} // namespace hexform::cli
