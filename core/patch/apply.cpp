#include "core/patch/apply.h"

#include "core/bytes/text.h"
#include "core/patch/patcher.h"
#include "core/patch/sound_changes.h"

#include <algorithm>

namespace hexform {
namespace {

Status applyEntries(Transaction& transaction, DocumentId document, const ArchivePatch& patch, Aim aim)
{
    const Digests original(transaction.snapshot(), document, patch.format.order());
    if (original.document().engine() != patch.format.engine())
        return Error{Tr::tr("The patch is for %1, but %2 is not.")
                         .arg(displayName(patch.format.game), original.document().fileName())};
    // Instances can never be removed again, so a trial has to show which of the new ones are needed.
    QSet<quint32> unneeded;
    if (std::ranges::any_of(patch.assets, [](const AssetChange& change) { return change.owners > 0; })) {
        Transaction trial(transaction.snapshot());
        Patcher patcher(trial, original, patch, aim);
        if (Status status = patcher.run(); !status)
            return status;
        unneeded = patcher.unneededInstances();
    }
    return Patcher(transaction, original, patch, aim).run(unneeded);
}

} // namespace

Status applyPatch(Transaction& transaction, DocumentId document, const ArchivePatch& patch, Aim aim)
{
    const Snapshot before = transaction.snapshot();
    const Document& file = *before.document(document);
    if (!needsSoundsConverted(patch, file))
        return applyEntries(transaction, document, patch, aim);
    const Status rest = applyEntries(transaction, document, withoutSounds(patch, file), aim);
    return rest ? applySounds(transaction, before, document, patch, aim) : rest;
}

Error patchNeedsInstalling()
{
    return {Tr::tr("The patch is not for a single archive, so it has to be installed into a game's folder.")};
}

Status applyPatch(Transaction& transaction, DocumentId document, const Patch& patch)
{
    const ArchivePatch* archive = patch.soleArchive();
    return archive ? applyPatch(transaction, document, *archive) : patchNeedsInstalling();
}

bool concerns(const ArchivePatch& patch, const Document& document)
{
    if (document.engine() != patch.format.engine())
        return false;
    const Subjects subjects(patch, document, Aim::AnyFile);
    const auto adds = [](const AssetChange& change) { return change.action == AssetChange::Action::Add; };
    const auto isThere = [&](const AssetChange& change) {
        return !adds(change) && subjects.find(change) != AssetKey::None;
    };
    return std::ranges::all_of(patch.assets, adds) || std::ranges::any_of(patch.assets, isThere);
}

} // namespace hexform
