#include "app/cli/command.h"
#include "app/cli/entries.h"
#include "app/cli/game.h"
#include "app/cli/output.h"
#include "core/analysis/game_check.h"
#include "core/bytes/text.h"
#include "core/document/package.h"

#include <QDir>

#include <QJsonArray>
#include <algorithm>

namespace hexform::cli {
namespace {

QString severityKeyword(Severity severity)
{
    switch (severity) {
    case Severity::Error: return u"error"_s;
    case Severity::Warning: return u"warning"_s;
    case Severity::Note: break;
    }
    return u"note"_s;
}

/// `file` is as people are shown it.
void printProblem(const Invocation& call, const QString& file, const Problem& problem, const Place& place)
{
    const QString severity = severityKeyword(problem.severity);
    if (call.wantsJson()) {
        QJsonObject entry = placeEntry(place);
        entry.insert("severity"_L1, severity);
        entry.insert("message"_L1, problem.message);
        if (!problem.otherLevels.isEmpty())
            entry.insert("otherLevels"_L1, QJsonArray::fromStringList(problem.otherLevels));
        printJson(entry);
        return;
    }
    const bool isSummary = place.type.isEmpty() && problem.cause >= Problem::Cause::Elsewhere
                           && problem.cause <= Problem::Cause::OtherLevel;
    const QString hint = isSummary ? u" List them with --all."_s : QString();
    QStringList words{file, severity, (place.name + u' ' + place.path).trimmed(), problem.text() + hint};
    words.removeAll(QString());
    printLine(words.join(": "_L1));
}

bool listsEachProblem(const Invocation& call)
{
    return call.wantsJson() || call.isSet(u"all"_s);
}

Result<Outcome> checkFolder(const Invocation& call)
{
    const Result<GameFolder> game = readGame(call, call.argument(0));
    if (!game)
        return game.error();
    Outcome outcome = Outcome::Done;
    for (const auto& [problem, place] : checkGame(visitOf(call, *game), listsEachProblem(call))) {
        printProblem(call, shownPath(*game, place.file), problem, place);
        if (problem.severity == Severity::Error)
            outcome = Outcome::Found;
    }
    return outcome;
}

Result<Outcome> runCheck(Invocation& call)
{
    if (call.arguments().size() == 1 && isGame(call.argument(0)))
        return checkFolder(call);
    // All are opened first, so that they resolve each other's references.
    QMap<DocumentId, QString> files;
    for (const QString& path : call.arguments()) {
        const Result<DocumentId> id = call.open(path);
        if (!id)
            return id.error();
        if (!call.snapshot().document(*id)->isFolder()) {
            files.insert(*id, path);
            continue;
        }
        for (const AssetRef instance : instancesBelow(call.snapshot(), *id))
            files.insert(instance.document,
                         QDir::toNativeSeparators(call.snapshot().document(instance.document)->path()));
    }
    const Snapshot& snapshot = call.snapshot();
    QList<Problem> problems = listsEachProblem(call) ? findProblems(snapshot, files.keys())
                                                     : findProblemsInBrief(snapshot, files.keys());
    std::ranges::stable_sort(problems, {},
                             [](const Problem& problem) { return problem.field.asset.document; });
    for (const Problem& problem : std::as_const(problems))
        printProblem(call, files.value(problem.field.asset.document), problem,
                     placeOf(snapshot, problem.field));
    const bool hasErrors = std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
    return hasErrors ? Outcome::Found : Outcome::Done;
}

} // namespace

QList<Command> checkCommands()
{
    return {{u"check"_s,
             u"FILE_OR_GAME..."_s,
             u"Decode everything and list the problems."_s,
             runCheck,
             {{u"all"_s, u"List each reference without a target, and not only count the usual ones."_s}}}};
}

} // namespace hexform::cli
