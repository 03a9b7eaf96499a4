// setInGame of game.h.

#include "app/cli/game.h"
#include "app/cli/output.h"
#include "core/archive/oni/file_names.h"
#include "core/bytes/text.h"
#include "core/document/type_filter.h"
#include "core/sheet/bulk.h"
#include "core/sheet/matching.h"

#include <QDir>

#include <algorithm>

namespace hexform::cli {
namespace {

struct GameAssignment {
    TypeFilter type;
    Condition condition;
    QList<Assignment> assignments;
};

/// A file that has assets of the type.
struct AssignedFile {
    QString path;
    qsizetype assetCount = 0;
    qsizetype matchCount = 0;
    std::optional<Document> changed; ///< Only these stay in memory.
};

struct AssignedLevel {
    QList<AssignedFile> files;
    QMap<QString, Status> paths; ///< For each path that is compared or run over, whether some asset has it.
    Status status;
};

/// One file may lack a field or an array's elements that others have, which is no slip as long as some file
/// does.
Result<qsizetype> assignInFile(Transaction& transaction, const QList<AssetRef>& assets,
                               const GameAssignment& task, QMap<QString, Status>& paths)
{
    const auto isLacking = [&](const QString& path) {
        const Status found = checkSomeHas(transaction.snapshot(), assets, path);
        if (found || !paths.contains(path))
            paths.insert(path, found);
        return !found;
    };
    QList<Assignment> assignments = task.assignments;
    assignments.removeIf([&](const Assignment& assignment) {
        const qsizetype open = assignment.path.lastIndexOf(u"[]");
        return open >= 0 && isLacking(assignment.path.first(open + 2));
    });
    if (std::ranges::count_if(task.condition, isLacking, &Comparison::path) > 0)
        return 0;
    return assignWhere(transaction, assets, task.condition, assignments);
}

AssignedLevel assignInLevel(const VisitedLevel& visited, const GameAssignment& task)
{
    if (!visited.unread.isEmpty())
        return {.status = Error{visited.unread.first().reason}};
    AssignedLevel level;
    Transaction transaction(visited.snapshot);
    for (const DocumentId id : visited.files) {
        const QList<AssetRef> assets = task.type.assetsIn(visited.snapshot, id);
        if (assets.isEmpty())
            continue;
        const Result<qsizetype> matches = assignInFile(transaction, assets, task, level.paths);
        const Document& file = *transaction.snapshot().document(id);
        if (!matches)
            return {.status = Error{file.fileName() + ": "_L1 + matches.error().message}};
        level.files.append(
            {file.path(), assets.size(), *matches, file.isModified() ? std::optional(file) : std::nullopt});
    }
    return level;
}

Result<QList<AssignedFile>> assignInGame(GameVisit visit, const GameAssignment& task)
{
    AssignedLevel all;
    std::atomic<bool> hasFailed = false;
    visit.isEnough = &hasFailed;
    visitLevels(
        visit, [&task](const VisitedLevel& level) { return assignInLevel(level, task); },
        [&](const AssignedLevel& level) {
            all.status = level.status;
            hasFailed = !level.status;
            all.files += level.files;
            for (auto path = level.paths.cbegin(); path != level.paths.cend(); ++path) {
                if (path.value() || !all.paths.contains(path.key()))
                    all.paths.insert(path.key(), path.value());
            }
        });
    for (const Status& status : QList{all.status} + all.paths.values()) {
        if (!status)
            return status.error();
    }
    return all.files;
}

/// Writes the changed files at their paths in another folder, which is what a mod consists of.
Result<Outcome> writeAsMod(const Invocation& call, const GameFolder& game)
{
    const Result<QString> folder = call.requiredOutput();
    if (!folder)
        return folder.error();
    QList<FileContent> files;
    for (const Document& file : call.snapshot().documents) {
        const QString path = QDir(*folder).absoluteFilePath(game.relativePath(file.path()));
        const Result<Written> written =
            file.archive()->write(file.contents(), writeContext(call.snapshot(), file.id(), path));
        if (!written)
            return written.error();
        for (const OutputFile& output : written->files)
            files.append(
                {output.store ? oni::siblingPath(path, oni::suffixOf(*output.store)) : path, output.chunks});
    }
    WriteOptions options{
        .keepsBackup = call.isSet(u"backup"_s), .makesFolders = true, .inputs = call.inputs()};
    for (const QString& path : game.files())
        options.inputs.add(path);
    const Status status = writeFiles(files, options);
    return doneUnlessFailed(status);
}

void printAssigned(const Invocation& call, const GameFolder& game, const AssignedFile& file)
{
    const qsizetype changed = file.changed ? file.changed->changedKeys().size() : 0;
    if (call.wantsJson())
        printJson({{u"file"_s, QDir::toNativeSeparators(file.path)},
                   {u"assets"_s, file.assetCount},
                   {u"matched"_s, file.matchCount},
                   {u"changed"_s, changed}});
    else
        printLine(shownPath(game, file.path)
                  + u": Assets: %1. Matched: %2. Changed: %3."_s.arg(file.assetCount)
                        .arg(file.matchCount)
                        .arg(changed));
}

} // namespace

Result<Outcome> setInGame(Invocation& call, const Condition& condition, const QList<Assignment>& assignments)
{
    if (call.values(u"all"_s).size() != 1)
        return Error{u"For a game, --all and one type are needed."_s};
    const Result<GameFolder> game = readGame(call, call.argument(0));
    if (!game)
        return game.error();
    const QString type = call.value(u"all"_s);
    const Result<QList<AssignedFile>> files =
        assignInGame(visitOf(call, *game), {{type, *call.snapshot().layouts}, condition, assignments});
    if (!files)
        return files.error();
    if (files->isEmpty())
        return Error{u"%1 has no asset of the type %2."_s.arg(call.argument(0), type)};

    QList<Document> documents;
    for (const AssignedFile& file : *files) {
        if (file.changed)
            documents.append(*file.changed);
    }
    const QList<DocumentId> ids = call.workspace().addAll(documents);
    Result<Outcome> outcome = call.isSet(u"output"_s) ? writeAsMod(call, *game) : call.saveAll(ids);
    for (const AssignedFile& file : outcome ? *files : QList<AssignedFile>())
        printAssigned(call, *game, file);
    return outcome;
}

} // namespace hexform::cli
