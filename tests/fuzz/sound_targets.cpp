#include "core/modding/converting.h"
#include "core/modding/copying.h"
#include "core/patch/apply.h"
#include "core/patch/compare.h"
#include "tests/fuzz/targets.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"

namespace hexform::test {
namespace {

/// A few bytes can stand for minutes, which would only make the fuzzer slow.
constexpr qint64 longestFuzzedSound = 20'000;

QString faultInSound(Transaction& edit, AssetRef sound)
{
    const Result<CodedSound> stored = SoundReader(edit.snapshot()).read(sound);
    const Result<Audio> audio = stored ? decode(*stored) : stored.error();
    if (audio
        && (audio->frames() != stored->frames || (audio->loop && !audio->loop->fitsIn(audio->frames()))))
        return u"A sound's length or loop is not what was said of it."_s;
    Transaction looping(edit.snapshot());
    std::ignore = setLoop(looping, sound, {});
    Transaction replacing(edit.snapshot());
    if (replaceSound(replacing, sound, tone(0.002)) && !SoundReader(replacing.snapshot()).read(sound))
        return u"A replaced sound cannot be read."_s;
    return {};
}

/// The input is a whole HIP file, since a sound is in its asset and in its table.
QString faultInHipSounds(const QByteArray& input)
{
    TestWorkspace workspace;
    const std::optional<DocumentId> opened = openAs(workspace, input, samplePath(bfbbSample));
    if (!opened)
        return {};
    const DocumentId id = *opened;
    const QList<AssetRef> sounds = soundsIn(workspace.snapshot(), id).mid(0, 4);
    const DocumentId other = workspace.create({Game::Movie, Platform::Xbox});
    Transaction edit(workspace.snapshot());
    for (const AssetRef sound : sounds) {
        if (QString fault = faultInSound(edit, sound); !fault.isEmpty())
            return fault;
    }
    std::ignore = pasteAssets(edit, other, {workspace.snapshot(), sounds}, OnClash::Keep);
    return {};
}

QByteArrayList hipSoundSeeds()
{
    QByteArrayList seeds;
    for (const Format format : soundFormats) {
        if (format.game == Game::Oni)
            continue;
        TestWorkspace workspace;
        const DocumentId id = workspace.create(format);
        addTestSound(workspace, id, {u"a"_s}, tone(0.003), {.loop = LoopWish()});
        addTestSound(workspace, id, {u"b"_s, true}, tone(0.003, 22050, 2),
                     {.addsLipData = format.game == Game::Bfbb});
        seeds.append(workspace.written(id).last());
    }
    return seeds;
}

/// The first byte chooses the platform. Then comes the instance without its preamble, and then its samples.
QString faultInOniSound(const QByteArray& input)
{
    const bool isMac = input.startsWith('M');
    TestWorkspace workspace;
    const DocumentId id = workspace.create({Game::Oni, isMac ? Platform::Mac : Platform::Pc});
    const AssetRef sound = addTestSound(workspace, id, {u"a"_s}, tone(0.001));
    const qsizetype headerSize = isMac ? 8 : 56;
    Transaction edit(workspace.snapshot());
    if (!edit.replace(sound, u"samples"_s, input.mid(1 + headerSize))
        || !edit.overwrite(sound, PartKey::Own, 8, input.mid(1, headerSize)))
        return {};
    std::ignore =
        convertedAsset(edit.snapshot().record(sound), {Game::Oni, isMac ? Platform::Pc : Platform::Mac});
    return faultInSound(edit, sound);
}

QByteArrayList oniSoundSeeds()
{
    QByteArrayList seeds;
    for (const bool isMac : {false, true}) {
        TestWorkspace workspace;
        const DocumentId id = workspace.create({Game::Oni, isMac ? Platform::Mac : Platform::Pc});
        const AssetRef sound = addTestSound(workspace, id, {u"a"_s, true}, tone(0.003, 22050, 2));
        seeds.append((isMac ? "M" : "P") + workspace.bytes(sound).mid(8, isMac ? 8 : 56)
                     + storedIn(workspace.snapshot(), sound).data.toByteArray());
    }
    return seeds;
}

QString faultInAudioFile(const QByteArray& input)
{
    const Result<Audio> audio = parseAudio(input);
    if (!audio || audio->frames() > longestFuzzedSound)
        return {};
    TestWorkspace workspace;
    const DocumentId id = workspace.create(soundFormats[input.size() % soundFormats.size()]);
    Transaction edit(workspace.snapshot());
    const Result<SoundEdit> added = addSound(edit, id, {u"a"_s, true}, *audio);
    return added && !SoundReader(edit.snapshot()).read(added->sound) ? u"An added sound cannot be read."_s
                                                                     : QString();
}

QByteArrayList audioFileSeeds()
{
    return {require(wavFile(tone(0.003))), require(wavFile(tone(0.003, 48000, 6)))};
}

/// A patch for another platform is applied by what it says of its sounds.
QString faultInSoundPatch(const QByteArray& input)
{
    const Result<Patch> patch = parsePatch(input);
    if (!patch)
        return {};
    for (const Format format : {Format{Game::Incredibles, Platform::Ps2}, Format{Game::Oni, Platform::Mac}}) {
        TestWorkspace workspace;
        const DocumentId id = workspace.create(format);
        const AssetRef sound = addTestSound(workspace, id, {u"a"_s}, tone(0.003));
        Transaction edit(workspace.snapshot());
        if (applyPatch(edit, id, *patch))
            std::ignore = SoundReader(edit.snapshot()).decoded(sound);
    }
    return {};
}

QByteArrayList soundPatchSeeds()
{
    QByteArrayList seeds;
    for (const Format format : soundFormats) {
        TestWorkspace workspace;
        const DocumentId id = workspace.create(format);
        const AssetRef sound = addTestSound(workspace, id, {u"a"_s}, tone(0.003));
        const Version before{workspace.snapshot(), id};
        addTestSound(workspace, id, {u"b"_s, true}, tone(0.002));
        Transaction edit(workspace.snapshot());
        require(replaceSound(edit, sound, tone(0.002)));
        seeds.append(toJson(require(makePatch(before, {edit.snapshot(), id}))));
    }
    return seeds;
}

} // namespace

QList<FuzzTarget> soundTargets()
{
    return {{u"sound"_s, faultInHipSounds, hipSoundSeeds},
            {u"sndd"_s, faultInOniSound, oniSoundSeeds},
            {u"audio"_s, faultInAudioFile, audioFileSeeds},
            {u"soundpatch"_s, faultInSoundPatch, soundPatchSeeds}};
}

} // namespace hexform::test
