#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/modding/copying.h"
#include "core/modding/creation.h"
#include "core/modding/extraction.h"

#include <QFileInfo>

#include <algorithm>

namespace hexform::cli {
namespace {

/// The assets that the arguments name, or if they name none, all that are `usual`.
Result<QList<AssetRef>> assetsToWrite(Invocation& call, const std::function<bool(AssetRef)>& usual)
{
    const Result<DocumentId> document = call.open(call.argument(0));
    if (!document)
        return document.error();
    if (call.arguments().size() > 1)
        return call.assetsFrom(1, *document);
    QList<AssetRef> assets = contentsOf(call.snapshot(), *document);
    assets.removeIf(std::not_fn(usual));
    if (assets.isEmpty())
        return Error{u"%1 has nothing that this command writes."_s.arg(call.argument(0))};
    return assets;
}

/// `-o` is a folder, or the file for the one asset that was named.
Result<Outcome> writeAssetFiles(const Invocation& call, const Result<QList<FileContent>>& files)
{
    const Result<QString> path = files ? call.requiredOutput() : files.error();
    if (!path)
        return path.error();
    const bool isFolder = QFileInfo(*path).isDir();
    if (!isFolder && call.arguments().size() != 2)
        return Error{u"Unless one asset is named, -o must be a folder that exists."_s};
    const Status written =
        isFolder ? writeInto(*path, *files, call.inputs()) : writeFile(*path, files->first().chunks);
    return doneUnlessFailed(written);
}

Result<Outcome> runExtract(Invocation& call)
{
    const Result<QList<AssetRef>> assets =
        assetsToWrite(call, [&call](AssetRef asset) { return !call.snapshot().asset(asset)->isPlaceholder; });
    return writeAssetFiles(call, assets ? extractedFiles(call.snapshot(), *assets) : assets.error());
}

Result<Outcome> runExport(Invocation& call)
{
    const Result<QList<AssetRef>> assets =
        assetsToWrite(call, [&call](AssetRef asset) { return isExportable(call.snapshot(), asset); });
    return writeAssetFiles(call, assets ? exportedFiles(call.snapshot(), *assets) : assets.error());
}

Result<Outcome> runReplace(Invocation& call)
{
    const Result<AssetRef> asset = call.openAsset();
    const Result<Bytes> bytes = asset ? readFile(call.argument(2)) : asset.error();
    if (!bytes)
        return bytes.error();
    return call.editAndSave(asset->document,
                            [&](Transaction& edit) { return replaceBytes(edit, *asset, *bytes); });
}

Result<OnClash> clashOption(const Invocation& call, Engine engine)
{
    if (!call.isSet(u"clash"_s))
        return usualOnClash(engine);
    const QString word = call.value(u"clash"_s);
    const qsizetype index = QStringList{u"keep"_s, u"replace"_s, u"rename"_s}.indexOf(word.toLower());
    if (index < 0)
        return Error{u"--clash takes keep, replace or rename, not “%1”."_s.arg(word)};
    return static_cast<OnClash>(index);
}

void printPasted(const Invocation& call, QList<PastedAsset> pasted)
{
    const QStringList words{u"missing"_s, u"kept"_s,  u"replaced"_s, u"renamed"_s,
                            u"merged"_s,  u"added"_s, u"present"_s};
    std::ranges::stable_sort(pasted, {}, &PastedAsset::outcome);
    TextTable table;
    for (const PastedAsset& each : std::as_const(pasted)) {
        if (!call.wantsJson()) {
            table.addRow({outcomeText(each.outcome), each.type, each.name, each.detail});
            continue;
        }
        const Engine engine = call.snapshot().document(each.asset.document)->engine();
        printJson({{u"result"_s, words[static_cast<qsizetype>(each.outcome)]},
                   {u"asset"_s, idText(*call.snapshot().asset(each.asset), engine)},
                   {u"name"_s, each.name},
                   {u"type"_s, each.type},
                   {u"message"_s, each.detail}});
    }
    table.print();
    if (!call.wantsJson())
        printLine(pasteSummary(pasted));
}

Result<Outcome> runImport(Invocation& call)
{
    const Result<DocumentId> document = call.open(call.argument(0));
    if (!document)
        return document.error();
    const Result<OnClash> onClash = clashOption(call, call.snapshot().document(*document)->engine());
    if (!onClash)
        return onClash.error();
    const QStringList paths = call.arguments().sliced(1);
    const Result<QList<CopiedAssets>> archives = readForImport(paths, call.snapshot(), *document);
    if (!archives)
        return archives.error();
    for (const QString& path : paths) {
        if (QFileInfo(path) == QFileInfo(call.value(u"output"_s)))
            return Error{u"%1 is an input of this command, and is not written."_s.arg(path)};
    }
    for (const CopiedAssets& archive : *archives)
        std::ranges::for_each(archive.warnings, printError);

    QList<PastedAsset> pasted;
    Result<Outcome> outcome = call.editAndSave(*document, [&](Transaction& edit) {
        return statusOf(importAssets(edit, *document, *archives, *onClash), pasted);
    });
    if (outcome)
        printPasted(call, pasted);
    return outcome;
}

} // namespace

QList<Command> transferCommands()
{
    const QCommandLineOption output = outputOption(u"The file to write, or a folder that exists."_s);
    const QCommandLineOption clash(
        u"clash"_s, u"For an asset that FILE has: keep (usual for HIP), replace (usual for Oni) or rename."_s,
        u"WHAT"_s);
    return {
        {u"extract"_s,
         u"FILE [ASSET...]"_s,
         u"Write assets' bytes to -o; all if none is named."_s,
         runExtract,
         {output}},
        {u"replace"_s, u"FILE ASSET IN"_s, u"Give an asset the bytes of IN."_s, runReplace, savingOptions()},
        {u"import"_s, u"FILE ARCHIVE..."_s,
         u"Bring in all of other archives, .oni files or OniSplit's XML, and report."_s, runImport,
         savingOptions() << clash},
        {u"export"_s,
         u"FILE [ASSET...]"_s,
         u"Write named Oni instances to -o as .oni files."_s,
         runExport,
         {output}},
    };
}

} // namespace hexform::cli
