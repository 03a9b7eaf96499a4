#include "core/patch/sound_changes.h"

#include "core/archive/hip/conventions.h"
#include "core/audio/likeness.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/modding/sound/editing.h"
#include "core/modding/sound/sound_converter.h"
#include "core/modding/tables.h"
#include "core/patch/subjects.h"

#include <algorithm>

namespace hexform {
namespace {

bool isOfSound(const AssetChange& change)
{
    return isSound({.type = change.type});
}

/// The loop of a sound for the same one at another rate, or with other padding.
std::optional<Range> loopFor(const CodedSound& own, const CodedSound& theirs)
{
    if (!theirs.loop)
        return std::nullopt;
    const auto scaled = [&](qint64 frame) { return frame * own.form.rate / theirs.form.rate; };
    const qint64 end = theirs.loop->end() >= theirs.frames ? own.frames : scaled(theirs.loop->end());
    return Range::between(scaled(theirs.loop->offset), end);
}

/// `old` is the sound that the file had, if it had one that can be read.
Status applySound(Transaction& transaction, AssetRef asset, const SoundChange& change, bool isAdded,
                  const Result<CodedSound>& old)
{
    const QString type = transaction.snapshot().asset(asset)->type;
    const Format format = transaction.snapshot().document(asset.document)->format();
    const Result<Audio> heard = old ? decode(*old) : old.error();
    const bool isAsMade = heard ? hasLikeness(*heard, change.likeness) : change.likeness.isEmpty();
    const Error another{
        isAdded ? Tr::tr("The patch adds this asset, but the file has another one of its name or ID.")
                : Tr::tr("The patch changes this sound, but it is not the one that the patch was made for.")};
    if (change.keepsSamples) {
        if (!heard || !isAsMade)
            return another;
        const Result<CodedSound> looped = withLoop(
            *old, storableLoop(soundStorageOf(format, type), loopFor(*old, change.sound), old->frames));
        if (!looped || looped->loop == old->loop)
            return statusOf(looped);
        return storeSound(transaction, asset, *looped);
    }

    const Result<CodedSound> checked = checkedSound(change.sound);
    const Result<CodedSound> converted =
        checked ? convertedSound(*checked, type, format, transaction.progress()) : checked;
    const Result<Audio> wanted = converted ? decode(*converted) : converted.error();
    if (!wanted)
        return wanted.error();
    if (heard && *heard == *wanted)
        return {};
    return isAsMade ? storeSound(transaction, asset, *converted) : another;
}

} // namespace

std::optional<SoundChange> soundChange(const Result<CodedSound>& old, const Result<CodedSound>& now)
{
    if (!now || now->frames == 0 || (old && *old == *now))
        return std::nullopt;
    SoundChange change{*now};
    if (const Result<Audio> was = old ? decode(*old) : old.error()) {
        const Result<Audio> is =
            old->form == now->form && old->frames == now->frames ? decode(*now) : Error{};
        change.likeness = likenessOf(*was);
        change.keepsSamples = is && is->samples == was->samples;
    }
    return change;
}

bool needsSoundsConverted(const ArchivePatch& patch, const Document& file)
{
    return patch.format != file.format() && !patch.isVersion1 && std::ranges::any_of(patch.assets, isOfSound);
}

ArchivePatch withoutSounds(const ArchivePatch& patch, const Document& file)
{
    ArchivePatch rest = patch;
    rest.assets.removeIf([&file](const AssetChange& change) {
        const bool adds = change.sound && change.action == AssetChange::Action::Add;
        const AssetPtr present = adds ? file.asset(file.withId(change.id)) : nullptr;
        return change.type == soundTableType || (present && present->type == change.type);
    });
    for (AssetChange& change : rest.assets) {
        if (!isOfSound(change))
            continue;
        // Each platform has its own order of sounds.
        change.neighbours.reset();
        if (change.sound && change.action == AssetChange::Action::Add) {
            change.content.data = {};
            change.content.alignment = static_cast<qint32>(hip::layerBoundary(file.format().platform));
        } else if (change.sound && change.action != AssetChange::Action::Remove) {
            change.action = AssetChange::Action::Change;
            change.fields.clear();
        }
    }
    return rest;
}

Status applySounds(Transaction& transaction, const Snapshot& before, DocumentId document,
                   const ArchivePatch& patch, Aim aim)
{
    const Document file = *transaction.snapshot().document(document);
    const Subjects subjects(patch, file, aim);
    SoundReader oldSounds(before);
    QList<AssetPtr> removed;
    QSet<QString> types;
    QStringList clashes;
    for (const AssetChange& change : patch.assets) {
        if (!isOfSound(change))
            continue;
        types.insert(change.type);
        const AssetRef asset{document, subjects.find(change)};
        const bool isRemoved = change.action == AssetChange::Action::Remove;
        if ((isRemoved || change.newId) && file.withId(change.id) == AssetKey::None)
            removed.append(std::make_shared<const Asset>(Asset{.id = change.id, .type = change.type}));
        if (isRemoved || !asset || !isSound(*file.asset(asset.key)))
            continue;
        const Result<CodedSound> old = oldSounds.read(asset);
        // A rename that leaves the references to the old ID has left the row too.
        const bool lacksRow = change.newId && old && !SoundReader(transaction.snapshot()).rowOf(asset);
        Status applied = lacksRow ? storeSound(transaction, asset, *old) : Status();
        if (applied && change.sound)
            applied =
                applySound(transaction, asset, *change.sound, change.action == AssetChange::Action::Add, old);
        if (!applied)
            clashes += transaction.snapshot().displayName(asset) + ": "_L1 + applied.error().message;
    }
    if (!clashes.isEmpty())
        return Error{clashes.join(u'\n')};
    const Status cleared = removeOwnedRows(transaction, document, removed);
    return cleared ? orderRows(transaction, document, types) : cleared;
}

} // namespace hexform
