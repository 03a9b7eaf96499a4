#include "core/analysis/diagnosis.h"

#include "core/bytes/sharing.h"
#include "core/rules/hazards.h"

#include <QMutex>

namespace hexform {
namespace {

using Cause = Problem::Cause;

AssetPtr originalOf(const Document& document, AssetKey key)
{
    return document.archive()->contents().assets.value(static_cast<qsizetype>(key));
}

std::vector<Reference> referencesOf(const Record& record)
{
    std::vector<Reference> references;
    forEachReference(record,
                     [&](const Reference& reference, const Step&) { references.push_back(reference); });
    return references;
}

/// Whether all that a reference can tell about an asset is as before.
bool looksTheSame(const Snapshot& before, const Snapshot& after, AssetRef ref)
{
    const AssetPtr old = before.asset(ref);
    const AssetPtr now = after.asset(ref);
    return old && now && old->id == now->id && old->name == now->name && old->type == now->type
           && old->isPlaceholder == now->isPlaceholder
           && before.record(ref).layoutChain() == after.record(ref).layoutChain();
}

/// One asset of each type, and then the others type by type, commonest first. So one thread compiles the
/// layouts while the others have assets whose layout is ready.
QList<AssetRef> inWorkingOrder(const Snapshot& snapshot, const QList<AssetRef>& assets)
{
    QHash<QString, QList<AssetRef>> byType;
    for (const AssetRef ref : assets)
        byType[snapshot.asset(ref)->type].append(ref);
    QList<QList<AssetRef>> groups = byType.values();
    std::ranges::sort(groups, std::greater(), &QList<AssetRef>::size);

    QList<AssetRef> ordered;
    ordered.reserve(assets.size());
    for (QList<AssetRef>& group : groups)
        ordered.append(group.takeFirst());
    for (const QList<AssetRef>& group : std::as_const(groups))
        ordered += group;
    return ordered;
}

} // namespace

Diagnosis::Diagnosis(Snapshot snapshot, Progress* progress, DocumentId only, Detail detail)
    : m_snapshot(std::move(snapshot)), m_detail(detail)
{
    QList<AssetRef> assets;
    for (const Document& document : std::as_const(m_snapshot.documents)) {
        rememberOriginals(document);
        if (only != DocumentId::None && only != document.id())
            continue;
        for (const Finding& finding : document.archive()->findings()) {
            m_problems[{document.id(), AssetKey::None}].append(
                {finding.severity, Cause::Container, {{document.id(), finding.asset}}, finding.message});
        }
        for (const AssetKey key : document.keys())
            assets.append({document.id(), key});
    }
    read(assets, progress);
}

void Diagnosis::update(Snapshot snapshot, const QList<AssetRef>& changed)
{
    const Snapshot before = std::exchange(m_snapshot, std::move(snapshot));
    QSet<AssetRef> stale(changed.begin(), changed.end());
    for (const AssetRef ref : changed) {
        rememberOriginal(ref);
        stale += dependents(before, ref);
    }
    QList<AssetRef> remaining;
    for (const AssetRef ref : std::as_const(stale)) {
        m_index.forget(ref);
        m_problems.remove(ref);
        if (m_snapshot.asset(ref))
            remaining.append(ref);
    }
    read(remaining, nullptr);
}

QList<Problem> Diagnosis::problems() const
{
    QList<Problem> all;
    QSet<QString> layoutMistakes;
    for (const QList<Problem>& ofOneAsset : m_problems) {
        for (const Problem& problem : ofOneAsset) {
            const AssetRef asset = problem.field.asset;
            if (problem.cause == Cause::Container && asset && !m_snapshot.asset(asset))
                continue;
            if (problem.cause == Cause::Layout) {
                if (layoutMistakes.contains(problem.message))
                    continue;
                layoutMistakes.insert(problem.message);
            }
            all.append(problem);
        }
    }
    return all;
}

void Diagnosis::rememberOriginals(const Document& document)
{
    const QList<AssetPtr>& originals = document.archive()->contents().assets;
    for (qsizetype i = 0; i < originals.size(); ++i) {
        if (document.contents().assets.at(i) != originals.at(i))
            rememberOriginal({document.id(), static_cast<AssetKey>(i)});
    }
}

void Diagnosis::rememberOriginal(AssetRef ref)
{
    const Document& document = *m_snapshot.document(ref.document);
    const AssetPtr original = originalOf(document, ref.key);
    if (!original || original->isPlaceholder)
        return;
    m_originals.targets.insert(document.engine() == Engine::Oni ? nameHash(original->name) : original->id,
                               displayName(*original, document.engine()));
    for (const Reference& reference :
         referencesOf({original, document.format(), m_snapshot.layouts, document.archive()}))
        m_originals.usages.insert(Usage::of(ref.document, reference));
}

/// The assets whose problems may differ because this one has changed.
QSet<AssetRef> Diagnosis::dependents(const Snapshot& before, AssetRef changed) const
{
    QSet<AssetRef> found;
    const bool isSame = looksTheSame(before, m_snapshot, changed);
    for (const Snapshot* state : {&before, &m_snapshot}) {
        const AssetPtr asset = state->asset(changed);
        const bool hasRules = asset && hasHazards(*state, changed);
        if (!asset || (isSame && !hasRules))
            continue;
        for (const AssetRef holder : m_index.candidates(*state, changed.document, *asset)) {
            if (!isSame || hasHazards(*state, holder))
                found.insert(holder);
        }
        for (const Referrer& outgoing : hasRules ? referencesIn(*state, changed) : QList<Referrer>()) {
            if (const AssetRef target = targetOf(*state, changed.document, outgoing.reference);
                hasHazards(*state, target))
                found.insert(target);
        }
    }
    return found;
}

/// The assets must exist, and be neither in the index nor among the problems.
void Diagnosis::read(const QList<AssetRef>& assets, Progress* progress)
{
    QList<AssetRef> untouched;
    QList<AssetRef> edited;
    for (const AssetRef ref : assets) {
        if (!proceed(progress, 0, assets.size()))
            return;
        const Document& document = *m_snapshot.document(ref.document);
        const AssetPtr asset = document.asset(ref.key);
        (asset == originalOf(document, ref.key) ? untouched : edited).append(ref);
        if (asksForReferrers(*asset))
            m_index.add(ref, referencesOf(m_snapshot.record(ref)));
    }
    m_assetsRead = assets.size();
    // Untouched assets come first, since they show which references had no target to begin with.
    examine(inWorkingOrder(m_snapshot, untouched), true, progress);
    examine(edited, false, progress);
}

void Diagnosis::examine(const QList<AssetRef>& assets, bool areUntouched, Progress* progress)
{
    QMutex mutex;
    const auto referrersOf = [&](AssetRef target) {
        const QMutexLocker lock(&mutex);
        return m_index.referrersOf(m_snapshot, target);
    };
    shareOut(assets.size(), progress, [&](WorkShare& share) {
        Examiner examiner({m_snapshot, m_originals, referrersOf, areUntouched, m_detail == Detail::Full});
        int unlistedCount = 0;
        while (const std::optional<qsizetype> next = share.take()) {
            const AssetRef ref = assets[*next];
            const Examiner::Report report = examiner.examine(ref);
            unlistedCount += report.unlistedCount;
            if (m_detail == Detail::Full || !report.problems.isEmpty()) {
                const QMutexLocker lock(&mutex);
                note(ref, report);
            }
        }
        const QMutexLocker lock(&mutex);
        m_unlistedCount += unlistedCount;
        // The examiners of untouched assets do not read these.
        if (areUntouched)
            m_originals.usages += examiner.unresolved();
    });
}

void Diagnosis::note(AssetRef ref, const Examiner::Report& report)
{
    if (m_detail == Detail::Full && !asksForReferrers(*m_snapshot.asset(ref)))
        m_index.add(ref, report.references);
    if (!report.problems.isEmpty())
        m_problems.insert(ref, report.problems);
}

} // namespace hexform
