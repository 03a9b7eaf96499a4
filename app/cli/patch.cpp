#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/patch/game_compare.h"
#include "core/patch/install.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace hexform::cli {
namespace {

QString changeWord(const Difference& difference)
{
    static const QStringList words{u"changed"_s, u"inserted"_s, u"removed"_s, u"renamed"_s, u"moved"_s};
    return words[static_cast<qsizetype>(difference.type)];
}

QJsonObject differenceJson(const Difference& difference)
{
    return {{u"change"_s, changeWord(difference)},
            {u"asset"_s, difference.assetId},
            {u"name"_s, difference.isNamed ? difference.assetName : QString()},
            {u"path"_s, difference.path},
            {u"old"_s, difference.oldText},
            {u"new"_s, difference.newText}};
}

QStringList differenceCells(const Difference& difference)
{
    const bool cameOrWent =
        difference.type == Difference::Type::Inserted || difference.type == Difference::Type::Removed;
    return {changeWord(difference), difference.assetName, difference.path,
            difference.oldText + (cameOrWent ? ""_L1 : " -> "_L1) + difference.newText};
}

/// A file without a path is the only one, and is not named.
void printDifferences(const QList<FileDifferences>& files, bool asJson)
{
    TextTable table;
    for (const FileDifferences& file : files) {
        const QString path = QDir::toNativeSeparators(file.path);
        for (const Difference& difference : file.differences) {
            if (!asJson) {
                table.addRow((path.isEmpty() ? QStringList() : QStringList(path))
                             + differenceCells(difference));
                continue;
            }
            QJsonObject json = differenceJson(difference);
            if (!path.isEmpty())
                json.insert("file"_L1, path);
            printJson(json);
        }
    }
    table.print();
}

Result<GameComparison> compareTwoFiles(Invocation& call, const GameCompareOptions& options)
{
    const Result<DocumentId> first = call.open(call.argument(0));
    const Result<DocumentId> second = first ? call.open(call.argument(1)) : first;
    if (!second)
        return second.error();
    const Version before{call.snapshot(), *first};
    const Version after{call.snapshot(), *second};
    if (!options.makesPatch) {
        const Result<QList<Difference>> differences = compare(before, after, options.compare);
        return differences ? Result<GameComparison>(GameComparison{{{.differences = *differences}}})
                           : differences.error();
    }
    const Result<PatchWithDifferences> made = makeArchivePatch(before, after, options.compare);
    if (!made)
        return made.error();
    return GameComparison{{{.differences = made->differences}}, {.files = {{.archive = made->patch}}}};
}

Status writePatch(const Invocation& call, GameComparison& comparison)
{
    const Result<QString> path = call.requiredOutput(u"patch"_s);
    if (!path)
        return path.error();
    comparison.patch.info = {call.value(u"name"_s), call.value(u"author"_s), call.value(u"description"_s)};
    return writeFile(*path, {toJson(comparison.patch)});
}

/// Any file of a game is an input, except an earlier patch.
Status checkPatchIsNoGameFile(const Invocation& call)
{
    const QString path = call.value(u"patch"_s);
    const auto liesIn = [&](const QString& folder) {
        return fileIdentity(path).startsWith(fileIdentity(folder) + u'/');
    };
    if (QFileInfo::exists(path) && std::ranges::any_of(call.arguments(), liesIn) && !readPatchFile(path))
        return Error{u"%1 is a file of the game, and is not written."_s.arg(path)};
    return {};
}

Result<Outcome> runDiff(Invocation& call)
{
    const bool makesPatch = call.isSet(u"patch"_s);
    const auto isNotThePatch = [patch = QFileInfo(call.value(u"patch"_s))](const QString& path) {
        return QFileInfo(path) != patch;
    };
    const GameCompareOptions options{{call.isSet(u"ignore-rounding"_s), makesPatch || call.isSet(u"order"_s)},
                                     call.openOptions(),
                                     makesPatch,
                                     isNotThePatch};
    const bool areGames = QFileInfo(call.argument(0)).isDir();
    if (areGames != QFileInfo(call.argument(1)).isDir() && QFileInfo::exists(call.argument(areGames ? 1 : 0)))
        return Error{u"Give two files or two folders."_s};
    if (const Status spared = makesPatch && areGames ? checkPatchIsNoGameFile(call) : Status(); !spared)
        return spared.error();
    Result<GameComparison> comparison =
        areGames ? compareGames(call.argument(0), call.argument(1), call.snapshot(), options)
                 : compareTwoFiles(call, options);
    if (!comparison)
        return comparison.error();
    if (const Status written = makesPatch ? writePatch(call, *comparison) : Status(); !written)
        return written.error();
    printDifferences(comparison->files, call.wantsJson());
    return comparison->files.value(0).differences.isEmpty() ? Outcome::Done : Outcome::Found;
}

void printPatchedFile(const Invocation& call, const PatchedFile& file, const QString& path, bool isPreview)
{
    static const QStringList words{u"patched"_s, u"already"_s, u"skipped"_s, u"refused"_s, u"added"_s};
    if (call.wantsJson()) {
        QJsonArray changes;
        for (const Difference& change : file.changes)
            changes.append(differenceJson(change));
        printJson({{u"file"_s, QDir::toNativeSeparators(path)},
                   {u"outcome"_s, words[static_cast<qsizetype>(file.outcome)]},
                   {u"message"_s, file.reason},
                   {u"changes"_s, changes}});
        return;
    }
    printLine(QDir::toNativeSeparators(path) + ": "_L1 + file.outcomeText(isPreview).replace(u'\n', u' '));
    TextTable table;
    for (const Difference& change : isPreview ? file.changes : QList<Difference>())
        table.addRow(QStringList(QString()) + differenceCells(change));
    table.print();
}

Result<Outcome> applyToFolder(Invocation& call, const ArchivePatch& patch)
{
    if (call.isSet(u"output"_s))
        return Error{u"The files of a folder are patched in place, so -o cannot be used. Try --backup."_s};
    const QStringList paths = archivesBelow(call.argument(0));
    if (paths.isEmpty())
        return Error{u"There are no game files in %1."_s.arg(call.argument(0))};

    const BatchOptions options{call.openOptions(), call.isSet(u"backup"_s), call.isSet(u"dry-run"_s)};
    Outcome outcome = Outcome::Done;
    for (const PatchedFile& file : patchFiles(patch, paths, call.snapshot().layouts, options)) {
        printPatchedFile(call, file, file.path, options.isPreview);
        outcome = file.outcome == PatchedFile::Outcome::Refused ? Outcome::Found : outcome;
    }
    return outcome;
}

Result<Outcome> runApply(Invocation& call)
{
    const Result<Patch> patch = readPatchFile(call.argument(1));
    if (!patch)
        return patch.error();
    const ArchivePatch* archive = patch->soleArchive();
    if (!archive)
        return patchNeedsInstalling();
    if (QFileInfo(call.argument(0)).isDir())
        return applyToFolder(call, *archive);
    const Result<DocumentId> document = call.open(call.argument(0));
    if (!document)
        return document.error();
    if (!call.isSet(u"dry-run"_s))
        return call.editAndSave(*document,
                                [&](Transaction& edit) { return applyPatch(edit, *document, *archive); });
    Version file{call.snapshot(), *document};
    PatchedFile report;
    patchVersion(file, *archive, Aim::ThisFile, report);
    if (report.outcome == PatchedFile::Outcome::Refused)
        return Error{report.reason};
    printPatchedFile(call, report, call.argument(0), true);
    return Outcome::Done;
}

void printPatchInfo(const PatchInfo& info)
{
    if (!info.name.isEmpty() || !info.author.isEmpty())
        printLine(info.name + (info.author.isEmpty() ? QString() : " by "_L1 + info.author));
    for (const QString& line : info.description.split(u'\n', Qt::SkipEmptyParts))
        printLine(line);
}

Result<Outcome> runInstall(Invocation& call)
{
    const Result<Patch> patch = readPatchFile(call.argument(1));
    const Result<Installation> plan =
        patch ? planInstallation(*patch, call.argument(0), call.snapshot().layouts, call.openOptions())
              : patch.error();
    if (!plan)
        return plan.error();
    const Status fits = plan->check();
    const bool isPreview = call.isSet(u"dry-run"_s) || !fits;
    const Result<Saved> saved = isPreview ? Saved() : install(*plan, call.isSet(u"backup"_s));
    if (!saved)
        return saved.error();
    if (!call.wantsJson())
        printPatchInfo(patch->info);
    for (const PatchedFile& file : plan->files) {
        if (call.wantsJson() || file.outcome != PatchedFile::Outcome::Refused)
            printPatchedFile(call, file, file.path.mid(plan->root.size() + 1), isPreview);
    }
    for (const QString& note : saved->notes)
        printError(note);
    return doneUnlessFailed(fits);
}

} // namespace

QList<Command> patchCommands()
{
    const QCommandLineOption dryRun(u"dry-run"_s,
                                    u"Show what would change and what clashes. Write nothing."_s);
    return {
        {u"diff"_s,
         u"A B"_s,
         u"Compare two files, or two games, by asset and field."_s,
         runDiff,
         {{u"patch"_s, u"Also write the patch that turns A into B."_s, u"OUT"_s},
          {u"name"_s, u"The patch's name."_s, u"TEXT"_s},
          {u"author"_s, u"The patch's author."_s, u"TEXT"_s},
          {u"description"_s, u"What the patch does."_s, u"TEXT"_s},
          {u"ignore-rounding"_s, u"Ignore tiny differences between floats."_s},
          {u"order"_s, u"Also compare the order of objects in their layer, as --patch does."_s}}},
        {u"apply"_s, u"FILE_OR_FOLDER PATCH"_s,
         u"Apply a patch to a file, or to each one in a folder that it fits."_s, runApply,
         savingOptions() << dryRun},
        {u"install"_s,
         u"GAME PATCH"_s,
         u"Change the files of a game that a patch names: all of them or none."_s,
         runInstall,
         {dryRun, {u"backup"_s, u"Keep each replaced file as FILE.bak, unless there is one."_s}}},
    };
}

} // namespace hexform::cli
