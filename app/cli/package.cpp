#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/modding/copying.h"
#include "core/package/levels.h"
#include "core/package/package_folder.h"
#include "core/package/publishing.h"

namespace hexform::cli {
namespace {

Result<Outcome> reportFileCount(const Invocation& call, const Result<qsizetype>& count)
{
    if (!count)
        return count.error();
    if (call.wantsJson())
        printJson({{u"files"_s, *count}});
    else
        printLine(u"Files: %1."_s.arg(*count));
    return Outcome::Done;
}

Result<Outcome> runNewPackage(Invocation& call)
{
    const Status created = createPackage(
        call.argument(0), {call.value(u"name"_s), call.value(u"creator"_s), call.value(u"readme"_s)});
    return doneUnlessFailed(created);
}

Result<Outcome> runCopyToPackage(Invocation& call)
{
    const Result<AssetRef> source = call.openAsset();
    const Result<DocumentId> folder = source ? call.openFolder(call.argument(2)) : source.error();
    const Result<Needs> needs = folder ? needsOf(call.snapshot(), {*source}) : folder.error();
    if (!needs)
        return needs.error();
    const CopiedAssets copied{call.snapshot(), {*source}, *needs, call.value(u"name"_s)};
    QList<PastedAsset> pasted;
    Result<Outcome> outcome = call.editAndSave(*folder, [&](Transaction& edit) {
        return statusOf(pasteAssets(edit, *folder, copied, OnClash::Keep), pasted);
    });
    for (const PastedAsset& each : outcome ? pasted : QList<PastedAsset>()) {
        const QString name = call.snapshot().displayName(each.asset);
        const bool isNew =
            each.outcome == PastedAsset::Outcome::Added || each.outcome == PastedAsset::Outcome::Renamed;
        if (call.wantsJson())
            printJson({{u"name"_s, name}, {u"result"_s, isNew ? u"added"_s : u"present"_s}});
        else
            printLine((isNew ? u"Added %1."_s : u"%1 is there already."_s).arg(name));
    }
    return outcome;
}

Result<Outcome> runZip(Invocation& call)
{
    const Result<DocumentId> package = call.openFolder(call.argument(0));
    const Result<QString> path = package ? call.requiredOutput() : package.error();
    return reportFileCount(call, path ? exportPackage(call.snapshot(), *package, *path) : path.error());
}

Result<Outcome> runSplit(Invocation& call)
{
    const Result<DocumentId> level = call.open(call.argument(0));
    const Result<QString> folder = level ? call.requiredOutput() : level.error();
    return reportFileCount(call, folder ? splitLevel(call.snapshot(), *level, *folder) : folder.error());
}

Result<Outcome> runBuild(Invocation& call)
{
    const Result<DocumentId> folder = call.openFolder(call.argument(0));
    const Result<QString> path = folder ? call.requiredOutput() : folder.error();
    if (!path)
        return path.error();
    const Platform platform =
        call.openOptions().platform.value_or(platformOfFolder(call.snapshot(), *folder));
    if (!platformsOf(Engine::Oni).contains(platform))
        return Error{u"A level is built for --platform pc or mac."_s};
    const Result<QList<FileContent>> files = builtLevel(call.snapshot(), *folder, *path, platform);
    const Status written =
        files ? writeFiles(*files, {.keepsBackup = call.isSet(u"backup"_s), .inputs = call.inputs()})
              : files.error();
    if (!written)
        return written.error();
    if (call.wantsJson())
        printJson({{u"platform"_s, keyword(platform)}});
    else
        printLine(u"Built for the %1."_s.arg(displayName(platform)));
    return Outcome::Done;
}

} // namespace

QList<Command> packageCommands()
{
    const auto text = [](const QString& name, const QString& description) {
        return QCommandLineOption(name, description, u"TEXT"_s);
    };
    return {
        {u"new-package"_s,
         u"FOLDER"_s,
         u"Make a package for Oni's Anniversary Edition, such as 24000MyMod."_s,
         runNewPackage,
         {text(u"name"_s, u"The name that the installer shows."_s), text(u"creator"_s, u"Who made it."_s),
          text(u"readme"_s, u"What it does."_s)}},
        {u"copy"_s, u"FILE ASSET FOLDER"_s, u"Copy an Oni instance into a package, with what it needs."_s,
         runCopyToPackage, savingOptions() << text(u"name"_s, u"The name of the copy."_s)},
        {u"zip"_s,
         u"FOLDER"_s,
         u"Write a package to -o as a zip file, without backups."_s,
         runZip,
         {outputOption(u"The zip file to write."_s)}},
        {u"split"_s,
         u"FILE"_s,
         u"Write an Oni level's instances to the folder -o, as .oni files."_s,
         runSplit,
         {outputOption(u"The folder to write. It must not have .oni files yet."_s)}},
        {u"build"_s, u"FOLDER"_s, u"Link a folder of .oni files into the level -o."_s, runBuild,
         savingOptions()},
    };
}

} // namespace hexform::cli
