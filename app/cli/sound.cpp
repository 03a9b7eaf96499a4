#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/audio/audio_file.h"
#include "core/bytes/numbers.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/modding/exporting.h"
#include "core/modding/extraction.h"
#include "core/modding/sound/editing.h"
#include "core/modding/sound/reading.h"

#include <QDir>
#include <QJsonArray>

namespace hexform::cli {
namespace {

Result<std::optional<int>> wishedNumber(const Invocation& call, const QString& option)
{
    if (!call.isSet(option))
        return std::nullopt;
    const Result<qint64> number = parseInteger(call.value(option));
    if (!number || *number < 1 || *number > highestSampleRate)
        return Error{u"--%1 cannot be “%2”."_s.arg(option, call.value(option))};
    return static_cast<int>(*number);
}

/// A loop's start or end asks for a loop by itself.
Result<std::optional<LoopWish>> loopWishOf(const Invocation& call)
{
    const bool loops = call.isSet(u"loop"_s) || call.isSet(u"loop-start"_s) || call.isSet(u"loop-end"_s);
    if (loops && call.isSet(u"no-loop"_s))
        return Error{u"--no-loop cannot go with a loop."_s};
    if (!loops && !call.isSet(u"no-loop"_s))
        return std::nullopt;
    LoopWish wish{.isOn = loops};
    Status status;
    if (call.isSet(u"loop-start"_s))
        status = statusOf(parseDouble(call.value(u"loop-start"_s)), wish.start);
    if (status && call.isSet(u"loop-end"_s))
        status = statusOf(parseDouble(call.value(u"loop-end"_s)), wish.end.emplace());
    return status ? Result<std::optional<LoopWish>>(wish) : status.error();
}

Result<SoundWishes> soundWishesOf(const Invocation& call)
{
    SoundWishes wishes{.addsLipData = call.isSet(u"lips"_s)};
    Status status = statusOf(wishedNumber(call, u"rate"_s), wishes.rate);
    status = status ? statusOf(wishedNumber(call, u"channels"_s), wishes.channels) : status;
    status = status ? statusOf(loopWishOf(call), wishes.loop) : status;
    return status ? Result<SoundWishes>(wishes) : status.error();
}

/// Saves the edit, and then says what it did.
Result<Outcome> saveSoundEdit(Invocation& call, DocumentId document,
                              const std::function<Result<SoundEdit>(Transaction&)>& steps)
{
    SoundEdit edit;
    Result<Outcome> outcome = call.editAndSave(
        document, [&](Transaction& transaction) { return statusOf(steps(transaction), edit); });
    if (!outcome)
        return outcome;
    if (call.wantsJson())
        printJson({{u"name"_s, call.snapshot().displayName(edit.sound)},
                   {u"notes"_s, QJsonArray::fromStringList(edit.notes)}});
    else if (!edit.notes.isEmpty())
        printLine(edit.notes.join(u' '));
    for (const Document& other : call.snapshot().documents) {
        if (other.isModified() && !areOnePackage(call.snapshot(), other.id(), document))
            printError(u"warning: %1 keeps the old lip data, since that file is not written."_s.arg(
                other.fileName()));
    }
    return outcome;
}

Result<Outcome> exportAllSounds(Invocation& call)
{
    const Result<DocumentId> document = call.open(call.argument(0));
    const Result<QString> folder = document ? call.requiredOutput() : document.error();
    if (!folder)
        return folder.error();
    const ExportedFiles exported = exportedSounds(call.snapshot(), soundsIn(call.snapshot(), *document));
    if (exported.files.isEmpty())
        return Error{exported.failures.value(0, u"The file has no sounds."_s)};
    if (!QDir().mkpath(*folder))
        return Error{u"The folder %1 cannot be made."_s.arg(QDir::toNativeSeparators(*folder))};
    if (const Status written = writeInto(*folder, exported.files, call.inputs()); !written)
        return written.error();
    for (const QString& failure : exported.failures)
        printError(failure);
    return exported.failures.isEmpty() ? Outcome::Done : Outcome::Found;
}

Result<Outcome> runSound(Invocation& call)
{
    if (call.isSet(u"all"_s) == (call.arguments().size() > 1))
        return Error{u"Name one sound, or give --all."_s};
    if (call.isSet(u"all"_s))
        return exportAllSounds(call);
    const Result<AssetRef> asset = call.openAsset();
    const Result<QString> output = asset ? call.requiredOutput() : asset.error();
    if (!output)
        return output.error();
    const ExportedFiles exported = exportedSounds(call.snapshot(), {*asset});
    if (exported.files.isEmpty())
        return Error{exported.failures.value(0)};
    const Status written = writeFiles({{*output, exported.files.first().chunks}}, {.inputs = call.inputs()});
    return doneUnlessFailed(written);
}

Result<Outcome> runReplaceSound(Invocation& call)
{
    const Result<SoundWishes> wishes = soundWishesOf(call);
    const Result<AssetRef> asset = wishes ? call.openAsset() : wishes.error();
    const Result<Audio> audio = asset ? readAudioFile(call.argument(2)) : asset.error();
    if (!audio)
        return audio.error();
    return saveSoundEdit(call, asset->document,
                         [&](Transaction& edit) { return replaceSound(edit, *asset, *audio, *wishes); });
}

Result<Outcome> runAddSound(Invocation& call)
{
    const Result<SoundWishes> wishes = soundWishesOf(call);
    const Result<DocumentId> document = wishes ? call.open(call.argument(0)) : wishes.error();
    const Result<Audio> audio = document ? readAudioFile(call.argument(2)) : document.error();
    if (!audio)
        return audio.error();
    return saveSoundEdit(call, *document, [&](Transaction& edit) {
        return addSound(edit, *document, {call.argument(1), call.isSet(u"stream"_s)}, *audio, *wishes);
    });
}

Result<Outcome> runLoopSound(Invocation& call)
{
    const Result<std::optional<LoopWish>> wish = loopWishOf(call);
    const Result<AssetRef> asset = wish ? call.openAsset() : wish.error();
    if (!asset)
        return asset.error();
    return saveSoundEdit(call, asset->document, [&](Transaction& edit) {
        return setLoop(edit, *asset, wish->value_or(LoopWish()));
    });
}

} // namespace

QList<Command> soundCommands()
{
    const QList<QCommandLineOption> looping =
        savingOptions()
        + QList<QCommandLineOption>{{u"loop"_s, u"Repeat the sound."_s},
                                    {u"loop-start"_s, u"Repeat it from this time on."_s, u"SECONDS"_s},
                                    {u"loop-end"_s, u"Repeat it up to this time."_s, u"SECONDS"_s},
                                    {u"no-loop"_s, u"Play it once."_s}};
    const QList<QCommandLineOption> importing =
        looping
        + QList<QCommandLineOption>{{u"rate"_s, u"Store it at this sample rate."_s, u"HZ"_s},
                                    {u"channels"_s, u"Store it with 1 channel or 2."_s, u"N"_s},
                                    {u"lips"_s, u"Give it lip data, if it has none."_s}};
    const QCommandLineOption stream(u"stream"_s, u"Add a SNDS, for speech or music, and not a SND."_s);
    return {
        {u"sound"_s,
         u"FILE [ASSET]"_s,
         u"Write a sound as a WAV file."_s,
         runSound,
         {outputOption(u"The WAV file to write; with --all, the folder."_s),
          {u"all"_s, u"Write every sound of the file."_s}}},
        {u"replace-sound"_s, u"FILE ASSET IN"_s, u"Give a sound the samples of an audio file."_s,
         runReplaceSound, importing},
        {u"add-sound"_s, u"FILE NAME IN"_s, u"Add an audio file as a new sound."_s, runAddSound,
         importing + QList{stream}},
        {u"loop-sound"_s, u"FILE ASSET"_s, u"Set a sound's loop, or take it away."_s, runLoopSound, looping}};
}

} // namespace hexform::cli
