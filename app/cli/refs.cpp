#include "app/cli/command.h"
#include "app/cli/entries.h"
#include "app/cli/output.h"
#include "core/analysis/numbered_referrers.h"
#include "core/analysis/references.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"

#include <QFileInfo>

namespace hexform::cli {
namespace {

Result<Outcome> runRefs(Invocation& call)
{
    const Result<AssetRef> target = call.openAsset();
    if (!target)
        return target.error();
    const Snapshot& snapshot = call.snapshot();
    TextTable table;
    QList<FieldRef> fields;
    for (const Referrer& referrer : referrersOf(snapshot, *target))
        fields.append(referrer.field);
    for (const FieldRef& field : fields + numberedReferrersOf(snapshot, {*target})) {
        const Place place = placeOf(snapshot, field);
        if (call.wantsJson())
            printJson(placeEntry(place));
        else
            table.addRow(placeCells(place, QFileInfo(place.file).fileName()));
    }
    table.print();
    return Outcome::Done;
}

Result<Outcome> runRedirect(Invocation& call)
{
    const Result<AssetRef> from = call.openAsset();
    if (!from)
        return from.error();
    Result<AssetRef> to = call.asset(from->document, call.argument(2));
    for (const DocumentId id : call.snapshot().searchPath(from->document)) {
        if (!to && call.snapshot().document(id)->lookUp(call.argument(2)))
            to = call.asset(id, call.argument(2));
    }
    if (!to)
        return to.error();
    const QList<Referrer> referrers = referrersIn(call.snapshot(), {from->document}, *from);
    return call.editAndSave(from->document, [&](Transaction& transaction) {
        return statusOf(replaceReferences(transaction, referrers, *to));
    });
}

} // namespace

QList<Command> refsCommands()
{
    return {{u"refs"_s, u"FILE ASSET"_s, u"List the fields that refer to an asset."_s, runRefs},
            {u"redirect"_s, u"FILE ASSET OTHER"_s,
             u"Replace the file's references to an asset by ones to another."_s, runRedirect,
             savingOptions()}};
}

} // namespace hexform::cli
