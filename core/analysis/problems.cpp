#include "core/analysis/problems.h"

#include "core/analysis/diagnosis.h"
#include "core/bytes/text.h"

#include <algorithm>
#include <map>

namespace hexform {
namespace {

/// Finds the earlier row that stands for an unconfirmed reference too.
class Repetitions {
public:
    /// Gives that row, or else `row`, which from now on stands for the like of this problem.
    qsizetype rowFor(const Problem& problem, qsizetype row)
    {
        const FieldRef& field = problem.field;
        if (field.path.endsWith(u']')) {
            const QString list = field.path.left(field.path.lastIndexOf(u'['));
            return m_lists.try_emplace({field.asset, list}, row).first->second;
        }
        return m_targets.try_emplace({field.asset.document, problem.target}, row).first->second;
    }

private:
    std::map<std::pair<AssetRef, QString>, qsizetype> m_lists;
    std::map<std::pair<DocumentId, quint32>, qsizetype> m_targets;
};

void appendCounts(QList<Problem>& problems, Problem::Cause cause, const QMap<DocumentId, int>& counts,
                  const QString& sentence)
{
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        problems.append(
            {Severity::Note, cause, {{count.key(), AssetKey::None}}, sentence.arg(count.value())});
}

} // namespace

QString Problem::text() const
{
    constexpr qsizetype mostNamed = 3;
    if (otherLevels.isEmpty())
        return message;
    QStringList codes = otherLevels.mid(0, mostNamed);
    if (otherLevels.size() > mostNamed)
        codes += u"…"_s;
    const QString sentence = cause == Cause::Unconfirmed ? Tr::tr("Another level has it: %1.")
                                                         : Tr::tr("It exists only in another level: %1.");
    return message + u' ' + sentence.arg(codes.join(", "_L1));
}

QList<Problem> findProblems(const Snapshot& snapshot, const QList<DocumentId>& documents, Progress* progress)
{
    return Diagnosis(snapshot, documents, Diagnosis::Detail::Problems, progress).problems();
}

QList<Problem> findProblemsInBrief(const Snapshot& snapshot, const QList<DocumentId>& documents,
                                   Progress* progress)
{
    const Diagnosis diagnosis(snapshot, documents, Diagnosis::Detail::Summary, progress);
    return collapsed(diagnosis.problems(), diagnosis.unlistedCounts());
}

QList<Problem> withLayoutMistakes(QList<Problem> problems, const LayoutLibrary& layouts)
{
    for (const LayoutError& mistake : layouts.rejectedFiles()) {
        const QString message = Tr::tr("Line %1: %2").arg(QString::number(mistake.line), mistake.message);
        problems.append({Severity::Error, Problem::Cause::Layout, {}, message, mistake.file});
    }
    for (const LayoutError& slip : layouts.warnings()) {
        const QString message = Tr::tr("Line %1: %2").arg(QString::number(slip.line), slip.message);
        problems.append({Severity::Warning, Problem::Cause::Layout, {}, message, slip.file});
    }
    return problems;
}

int urgencyOf(const Problem& problem)
{
    using enum Problem::Cause;
    if (problem.needsAttention())
        return (problem.severity == Severity::Error ? 6 : 4) + (problem.cause == GameRule ? 1 : 0);
    if (problem.cause == MissingFiles)
        return 3;
    if (problem.cause == Unconfirmed)
        return 2;
    return problem.cause <= Dead ? 1 : 0;
}

QList<Problem> byUrgency(QList<Problem> problems)
{
    std::ranges::stable_sort(problems, std::greater(), urgencyOf);
    return problems;
}

QList<Problem> collapsed(QList<Problem> problems, const QMap<DocumentId, int>& counts)
{
    using enum Problem::Cause;
    QMap<Problem::Cause, QMap<DocumentId, int>> counted{{Elsewhere, counts}};
    QMap<qsizetype, int> repeats;
    Repetitions repetitions;
    qsizetype kept = 0;
    for (Problem& problem : problems) {
        if (problem.cause == Elsewhere || problem.cause == NotLoaded || problem.cause == OtherLevel) {
            ++counted[problem.cause][problem.field.asset.document];
            continue;
        }
        const qsizetype row = problem.cause == Unconfirmed ? repetitions.rowFor(problem, kept) : kept;
        if (row < kept)
            ++repeats[row];
        else
            std::swap(problems[kept++], problem);
    }
    problems.resize(kept);
    for (auto repeat = repeats.cbegin(); repeat != repeats.cend(); ++repeat) {
        Problem& row = problems[repeat.key()];
        const QString more = row.field.path.endsWith(u']') ? Tr::tr("More like it in this list: %1.")
                                                           : Tr::tr("More references to it: %1.");
        row.message += u' ' + more.arg(repeat.value());
    }
    appendCounts(
        problems, NotLoaded, counted[NotLoaded],
        Tr::tr(
            "References to assets that are only in files which the game does not load with this one: %1."));
    appendCounts(problems, Elsewhere, counted[Elsewhere],
                 Tr::tr("References to models, sounds and other resources that no open file has: %1."));
    appendCounts(problems, OtherLevel, counted[OtherLevel],
                 Tr::tr("References into levels that are not open: %1."));
    return problems;
}

QString onlyElsewhereText(const QString& target, const QString& place)
{
    return Tr::tr("%1 is only in %2, which the game does not load with this file.").arg(target, place);
}

QString notInLevelText(const QString& target, const QString& level)
{
    return Tr::tr("It leads to the level %1, which has no %2.").arg(level, target);
}

} // namespace hexform
