#include "core/analysis/diagnosis.h"

#include "core/bytes/text.h"
#include "core/document/folders.h"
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

/// The commonest type comes first.
QList<QList<AssetRef>> byType(const Snapshot& snapshot, const QList<AssetRef>& assets)
{
    QHash<QString, QList<AssetRef>> ofType;
    for (const AssetRef ref : assets)
        ofType[snapshot.asset(ref)->type].append(ref);
    QList<QList<AssetRef>> groups = ofType.values();
    std::ranges::sort(groups, std::greater(), &QList<AssetRef>::size);
    return groups;
}

} // namespace

Diagnosis::Diagnosis(const Snapshot& snapshot, Progress* progress)
    : Diagnosis(snapshot, openFiles(snapshot), Detail::Full, progress)
{
}

Diagnosis::Diagnosis(Snapshot snapshot, const QList<DocumentId>& files, Detail detail, Progress* progress)
    : m_snapshot(std::move(snapshot)), m_detail(detail)
{
    for (const Document& document : std::as_const(m_snapshot.documents))
        rememberOriginals(document);
    findMissingFiles(files);
    QList<AssetRef> assets;
    for (const DocumentId id : files)
        assets += enter(*m_snapshot.document(id));
    read(assets, progress);
}

void Diagnosis::update(Snapshot snapshot, const QList<AssetRef>& changed, Progress* progress)
{
    const Snapshot before = std::exchange(m_snapshot, std::move(snapshot));
    QSet<AssetRef> stale = followFiles(before);
    for (const AssetRef ref : changed) {
        if (!m_snapshot.document(ref.document))
            continue;
        rememberOriginal(ref);
        stale += dependents(before, ref) << ref;
        for (const AssetRef linker : linkersTo(before, ref) + linkersTo(m_snapshot, ref))
            stale.insert(linker);
    }
    QList<AssetRef> remaining;
    for (const AssetRef ref : std::as_const(stale)) {
        m_index.forget(ref);
        m_problems.remove(ref);
        m_levelNamers.remove(ref);
        m_linkedTypes.remove(ref);
        if (m_snapshot.asset(ref))
            remaining.append(ref);
    }
    read(remaining, progress);
}

QList<AssetRef> Diagnosis::linkersTo(const Snapshot& state, AssetRef collection) const
{
    QList<AssetRef> linkers;
    if (m_linkedTypes.isEmpty() || !state.asset(collection))
        return linkers;
    const QList<const Layout*> chain = state.record(collection).layoutChain();
    for (auto entry = m_linkedTypes.cbegin(); entry != m_linkedTypes.cend(); ++entry) {
        if (std::ranges::any_of(chain, [&](const Layout* layout) { return entry->contains(layout->type); }))
            linkers.append(entry.key());
    }
    return linkers;
}

QList<Problem> Diagnosis::problems() const
{
    // With room for the notes that are added for each file, since growing would copy them all.
    qsizetype most = m_problemsOfWholeFiles.size() + 4 * m_snapshot.documents.size();
    for (const QList<Problem>& ofOneAsset : m_problems)
        most += ofOneAsset.size();
    QList<Problem> all;
    all.reserve(most);
    QSet<QString> layoutMistakes;
    QList<DocumentId> inDoubt = m_unlistedCounts.keys();
    for (const QList<Problem>& ofOneAsset : m_problems) {
        for (const Problem& problem : ofOneAsset) {
            const AssetRef asset = problem.field.asset;
            if (isLeftOut(asset.document))
                continue;
            if (problem.cause == Cause::Container && asset && !m_snapshot.asset(asset))
                continue;
            if (problem.cause == Cause::Layout) {
                if (layoutMistakes.contains(problem.message))
                    continue;
                layoutMistakes.insert(problem.message);
            }
            const bool dependsOnMissingFiles = problem.target != 0 && problem.level.isEmpty();
            if (dependsOnMissingFiles && (inDoubt.isEmpty() || inDoubt.last() != asset.document))
                inDoubt.append(asset.document);
            all.append(problem);
        }
    }
    all += m_problemsOfWholeFiles + notesOnMissingFiles(inDoubt);
    return all;
}

/// These are worked out anew at each update, which takes no decoding.
QList<Problem> Diagnosis::problemsOfWholeFiles() const
{
    QList<Problem> all;
    for (const Document& file : m_snapshot.documents) {
        if (!m_missing.contains(file.id()) || isLeftOut(file.id()))
            continue;
        for (const FileHazard& hazard : fileHazards(m_snapshot, file.id())) {
            all.append({.severity = Severity::Warning,
                        .cause = Cause::GameRule,
                        .field = {hazard.asset, hazard.path},
                        .message = hazard.message,
                        .mend = hazard.mend});
        }
    }
    return all;
}

/// The problems of an old version are nothing to mend.
bool Diagnosis::isLeftOut(DocumentId file) const
{
    return m_detail == Detail::Full && m_snapshot.document(file)->purpose() == Purpose::Comparing;
}

/// One for each level that these files are of.
QList<Problem> Diagnosis::notesOnMissingFiles(QList<DocumentId> inDoubt) const
{
    QList<Problem> all;
    std::ranges::sort(inDoubt);
    QSet<std::pair<QString, QString>> levels;
    for (const DocumentId id : std::as_const(inDoubt)) {
        const Home& home = m_snapshot.document(id)->home();
        const QStringList missing = m_missing.value(id).all();
        if (missing.isEmpty() || levels.contains({home.root, home.code}))
            continue;
        levels.insert({home.root, home.code});
        all.append({Severity::Note,
                    Cause::MissingFiles,
                    {{id, AssetKey::None}},
                    Tr::tr("The game also loads %1. What seems to be missing may be there.")
                        .arg(missing.join(", "_L1))});
    }
    return all;
}

QMap<AssetRef, QList<Problem>> Diagnosis::problemsOfNewContainers() const
{
    QMap<AssetRef, QList<Problem>> problems;
    for (const DocumentId file : m_newFiles) {
        for (const Finding& finding : m_snapshot.document(file)->archive()->findings()) {
            problems[{file, AssetKey::None}].append(
                {finding.severity, Cause::Container, {{file, finding.asset}}, finding.message});
        }
    }
    return problems;
}

/// Gives a new file's assets, for read().
QList<AssetRef> Diagnosis::enter(const Document& document)
{
    m_newFiles.append(document.id());
    QList<AssetRef> assets;
    for (const AssetKey key : document.keys())
        assets.append({document.id(), key});
    return assets;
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
    const quint32 hash = document.traits().sharedHashOf(*original);
    const Originals::Target target{ref.document, displayName(*original, document.engine())};
    if (hash != 0 && !m_originals.targets.contains(hash, target))
        m_originals.targets.insert(hash, target);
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
            m_unindexedAskers.append(ref);
    }
    m_assetsRead = assets.size();

    // One thread compiles the layouts in this order, so the others soon have assets whose layout is ready.
    const QList<QList<AssetRef>> groups = byType(m_snapshot, untouched);
    untouched.clear();
    for (const QList<AssetRef>& group : groups)
        untouched += group;
    const auto compileAndCheckFiles = [&] {
        for (const QList<AssetRef>& group : groups)
            m_snapshot.record(group.first());
        m_problemsOfWholeFiles = problemsOfWholeFiles();
    };
    QMap<AssetRef, QList<Problem>> ofContainers;
    const auto checkContainers = [&] { ofContainers = problemsOfNewContainers(); };

    // Untouched assets come first, since they show which references had no target to begin with.
    for (const QSet<Usage>& unresolved :
         examine(untouched, true, progress, {compileAndCheckFiles, checkContainers})) {
        if (m_detail == Detail::Full || !edited.isEmpty())
            m_originals.usages += unresolved;
    }
    examine(edited, false, progress);
    m_problems.insert(std::move(ofContainers));
    m_newFiles.clear();
    if (m_detail == Detail::Full)
        indexAskers();
}

/// Gives the references without a target that each thread has met.
QList<QSet<Usage>> Diagnosis::examine(const QList<AssetRef>& assets, bool areUntouched, Progress* progress,
                                      const Chores& chores)
{
    QMutex mutex;
    QList<QSet<Usage>> unresolved;
    const auto referrersOf = [&](AssetRef target) {
        const QMutexLocker lock(&mutex);
        indexAskers();
        return m_index.referrersOf(m_snapshot, target);
    };
    const auto work = [&](WorkShare& share) {
        Examiner examiner(
            {m_snapshot, m_originals, m_missing, referrersOf, areUntouched, m_detail != Detail::Summary});
        QMap<DocumentId, int> unlistedCounts;
        while (const std::optional<qsizetype> next = share.take()) {
            const AssetRef ref = assets[*next];
            const Examiner::Report report = examiner.examine(ref);
            if (report.unlistedCount > 0)
                unlistedCounts[ref.document] += report.unlistedCount;
            if (m_detail == Detail::Full || !report.problems.isEmpty()) {
                const QMutexLocker lock(&mutex);
                note(ref, report);
            }
        }
        const QMutexLocker lock(&mutex);
        for (auto count = unlistedCounts.cbegin(); count != unlistedCounts.cend(); ++count)
            m_unlistedCounts[count.key()] += count.value();
        unresolved.append(examiner.unresolved());
    };
    shareOut(assets.size(), progress, work, chores);
    return unresolved;
}

void Diagnosis::indexAskers()
{
    for (const AssetRef ref : std::exchange(m_unindexedAskers, {}))
        enterInIndex(ref, referencesOf(m_snapshot.record(ref)));
}

void Diagnosis::enterInIndex(AssetRef ref, std::span<const Reference> references)
{
    if (const AssetPtr asset = m_snapshot.asset(ref); asset->isPlaceholder)
        m_index.addPlaceholder(ref, asset->name);
    else
        m_index.add(ref, references);
    if (std::ranges::any_of(references,
                            [](const Reference& reference) { return reference.level.has_value(); }))
        m_levelNamers.insert(ref);
}

void Diagnosis::note(AssetRef ref, const Examiner::Report& report)
{
    if (m_detail == Detail::Full && !asksForReferrers(*m_snapshot.asset(ref)))
        enterInIndex(ref, report.references);
    if (!report.linkedTypes.isEmpty())
        m_linkedTypes.insert(ref, report.linkedTypes);
    if (!report.problems.isEmpty())
        m_problems.insert(ref, report.problems);
}

} // namespace hexform
