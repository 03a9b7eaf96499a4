#include "core/analysis/examiner.h"

#include "core/bytes/text.h"
#include "core/rules/hazards.h"

#include <algorithm>

namespace hexform {
namespace {

Problem badLink(const Document& document, quint32 stored)
{
    const QString message = stored == instanceLink(stored >> 8)
                                ? Tr::tr("It links to instance %1, but the file has only %2.")
                                      .arg(stored >> 8)
                                      .arg(document.contents().assets.size())
                                : Tr::tr("%1 is not a link to an instance.").arg(hexNumber(stored, 8));
    return {Severity::Error, Problem::Cause::Damage, {}, message};
}

Problem wrongType(const Snapshot& snapshot, const Member& field, AssetRef target)
{
    const Record record = snapshot.record(target);
    const QList<const Layout*> chain = record.layoutChain();
    const QString type = chain.size() > 1 ? chain.last()->type : record.asset().type;
    return {Severity::Warning,
            Problem::Cause::WrongType,
            {},
            Tr::tr("%1 is of type %2, but this field takes %3.")
                .arg(snapshot.displayName(target), type, field.targets.join(", "_L1))};
}

} // namespace

Examiner::Report Examiner::examine(AssetRef ref)
{
    const Record record = m_snapshot.record(ref);
    Report report;
    const auto note = [&](const Problem* problem, const Step& leaf) {
        if (isUnlisted(problem))
            ++report.unlistedCount;
        else if (problem)
            report.problems.emplaceBack(*problem).field = {ref, leaf.path()};
    };
    std::optional<Damage> damage = forEachReference(
        record,
        [&](const Reference& reference, const Step& leaf) {
            report.references.append(reference);
            note(problemOf(ref.document, reference), leaf);
        },
        [&](const Step& link) {
            report.linkedTypes.insert(linkedType(*link.member));
            if (const std::optional<Problem> problem = judgeNumbered(ref.document, link))
                note(&*problem, link);
        });
    if (!record.asset().damage.isEmpty())
        damage = Damage{.message = record.asset().damage};

    if (damage) {
        // What a damaged asset seems to refer to is as likely to be other bytes that have slipped.
        report.problems = {{Severity::Error, Problem::Cause::Damage, {ref, damage->path}, damage->message}};
        report.unlistedCount = 0;
    } else {
        applyGameRules(ref, record, report);
    }
    if (!record.layoutError().isEmpty())
        report.problems.prepend({Severity::Error, Problem::Cause::Layout, {ref}, record.layoutError()});
    report.problems.squeeze();
    return report;
}

/// Null for a sound reference. Valid until the next call.
const Problem* Examiner::problemOf(DocumentId document, const Reference& reference)
{
    const Usage usage = Usage::of(document, reference);
    Verdict& verdict = m_verdicts[qHash(usage) % m_verdicts.size()];
    if (verdict.usage != usage || verdict.member != reference.member || verdict.name != reference.name) {
        const std::optional<Problem> problem = judge(document, reference);
        verdict = {usage, reference.member, reference.name,
                   problem ? std::make_shared<Problem>(*problem) : nullptr};
    }
    return verdict.problem.get();
}

std::optional<Problem> Examiner::judge(DocumentId document, const Reference& reference)
{
    const Member& member = *reference.member;
    const AssetRef target = targetOf(m_snapshot, document, reference);
    if (!target && member.kind == Kind::InstanceLink)
        return badLink(*m_snapshot.document(document), reference.stored);
    // A kit has no level, so whatever it sees will do.
    const bool isStray = target && !reference.level
                         && m_snapshot.document(document)->home().kind != Home::Kind::Loose
                         && m_snapshot.reach(document, target.document) == Reach::NotLoaded;
    if (target && !isStray && !accepts(m_snapshot, member, target))
        return wrongType(m_snapshot, member, target);
    if (target && !isStray && !m_snapshot.asset(target)->isPlaceholder)
        return std::nullopt;

    const Usage usage = Usage::of(document, reference);
    m_unresolved.insert(usage);
    const bool wasSo = m_brief.areUntouched || m_brief.originals.usages.contains(usage);
    return problemOfUnresolved({m_snapshot, document, reference, target, *m_brief.missing.constFind(document),
                                m_brief.originals, wasSo},
                               m_brief.listsElsewhere);
}

/// A level has one collection of each type, so a number that the open one lacks is certainly missing.
std::optional<Problem> Examiner::judgeNumbered(DocumentId document, const Node& link)
{
    if (link.member->isOptional() || NumberedTargets::isUnset(link)
        || !m_numbered.targetsOf(document, link).isEmpty())
        return std::nullopt;
    const bool isLevelComplete = m_brief.missing.constFind(document)->isLevelComplete;
    const bool isCertain =
        isLevelComplete || !m_numbered.poolOf(document, *link.member).collections.isEmpty();
    return Problem{.severity = Severity::Warning,
                   .cause = isCertain ? Problem::Cause::Dead : Problem::Cause::Elsewhere,
                   .message = m_numbered.absenceText(document, link, isLevelComplete),
                   .target = isCertain ? 0 : nameHash(link.member->matches)};
}

bool Examiner::isUnlisted(const Problem* problem) const
{
    return problem && problem->cause == Problem::Cause::Elsewhere && !m_brief.listsElsewhere;
}

void Examiner::applyGameRules(AssetRef ref, const Record& record, Report& report)
{
    const auto referrers = [this, ref] {
        QList<FieldRef> fields;
        for (const Referrer& referrer : m_brief.referrersOf(ref))
            fields.append(referrer.field);
        return fields;
    };
    const auto isSet = [&report](QStringView field) {
        return std::ranges::any_of(
            report.references, [field](const Reference& reference) { return reference.member->id == field; });
    };
    const bool isLevelComplete = m_brief.missing.constFind(ref.document)->isLevelComplete;
    for (const Hazard& hazard :
         hazardsOf({m_snapshot, ref, record, referrers, isSet, isLevelComplete, &m_numbered})) {
        // One line for the field: what the game does, and what an edit had to do with it.
        Problem crash{Severity::Warning, Problem::Cause::GameRule, {ref, hazard.path}, hazard.message};
        crash.mend = hazard.mend;
        const auto plain = std::ranges::find(report.problems, crash.field, &Problem::field);
        if (plain == report.problems.end()) {
            report.unlistedCount -= holdsUnlisted(crash.field) ? 1 : 0;
        } else if (plain->cause != Problem::Cause::GameRule) {
            if (plain->cause == Problem::Cause::Broken || plain->cause == Problem::Cause::Dead)
                crash.message += u' ' + plain->message;
            report.problems.erase(plain);
        }
        report.problems.append(crash);
    }
}

bool Examiner::holdsUnlisted(const FieldRef& field)
{
    return std::ranges::any_of(referencesIn(m_snapshot, field.asset), [&](const Referrer& referrer) {
        return referrer.field == field && isUnlisted(problemOf(field.asset.document, referrer.reference));
    });
}

} // namespace hexform
