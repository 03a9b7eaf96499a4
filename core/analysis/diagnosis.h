#pragma once

#include "core/analysis/examiner.h"
#include "core/analysis/reference_index.h"
#include "core/bytes/sharing.h"

namespace hexform {

/// The references and problems of the open files, kept true from edit to edit. Make it on any thread.
///
/// A reference without a target counts as broken if its file, as it was read, had the target or did not
/// have such a reference. Saving therefore hides nothing.
class Diagnosis {
public:
    enum class Detail : quint8 {
        Full,
        Problems, ///< Good only for problems(), and not to be updated.
        /// The same, and the cause Elsewhere is only counted: a large level has half a million references
        /// into other files.
        Summary,
    };

    /// Reads every asset. Once `progress` is cancelled, the result is of no use.
    explicit Diagnosis(const Snapshot& snapshot, Progress* progress = nullptr);

    /// Reads only those of some files.
    Diagnosis(Snapshot snapshot, const QList<DocumentId>& files, Detail detail, Progress* progress = nullptr);

    /// Follows edits and files that have come, gone or been read again. It reads only the new and `changed`
    /// assets, and those whose problems depend on them. The layouts must be the same as before.
    void update(Snapshot snapshot, const QList<AssetRef>& changed, Progress* progress = nullptr);

    /// The state that the answers are about.
    const Snapshot& snapshot() const { return m_snapshot; }

    const ReferenceIndex& index() const { return m_index; }

    /// The assets whose numbered links lead into collections of this one's type, in `state`.
    QList<AssetRef> linkersTo(const Snapshot& state, AssetRef collection) const;

    /// By file: those of the container, and then by asset. Last come the files that each level lacks.
    QList<Problem> problems() const;

    /// How many assets the last update, or else the first pass, has read.
    qsizetype assetsRead() const { return m_assetsRead; }

    /// How many problems of the cause Elsewhere a summary has left out.
    const QMap<DocumentId, int>& unlistedCounts() const { return m_unlistedCounts; }

private:
    QList<Problem> problemsOfWholeFiles() const;
    QList<Problem> notesOnMissingFiles(QList<DocumentId> inDoubt) const;
    bool isLeftOut(DocumentId file) const;
    QList<AssetRef> enter(const Document& document);
    QMap<AssetRef, QList<Problem>> problemsOfNewContainers() const;
    void drop(const Document& document);
    QSet<AssetRef> followFiles(const Snapshot& before);
    QSet<AssetRef> dependentsOfFile(const Snapshot& state, const Document& file) const;
    QSet<DocumentId> findMissingFiles(const QList<DocumentId>& files);
    void rememberOriginals(const Document& document);
    void rememberOriginal(AssetRef ref);
    QSet<AssetRef> dependents(const Snapshot& before, AssetRef changed) const;
    void read(const QList<AssetRef>& assets, Progress* progress);
    QList<QSet<Usage>> examine(const QList<AssetRef>& assets, bool areUntouched, Progress* progress,
                               const Chores& chores = {});
    void indexAskers();
    void enterInIndex(AssetRef ref, std::span<const Reference> references);
    void note(AssetRef ref, const Examiner::Report& report);

    Snapshot m_snapshot;
    Detail m_detail;
    QMap<DocumentId, int> m_unlistedCounts;
    QHash<DocumentId, MissingFiles> m_missing;   ///< Of each file that is examined.
    QSet<AssetRef> m_levelNamers;                ///< The assets with a reference that names a level.
    QMap<AssetRef, QSet<QString>> m_linkedTypes; ///< Of the assets that have numbered links.
    ReferenceIndex m_index;
    QMap<AssetRef, QList<Problem>> m_problems; ///< A container's are under AssetKey::None.
    QList<Problem> m_problemsOfWholeFiles;
    QList<DocumentId> m_newFiles;      ///< Entered, and not yet read.
    QList<AssetRef> m_unindexedAskers; ///< Being read, and not yet in the index. See asksForReferrers.
    Originals m_originals;
    qsizetype m_assetsRead = 0;
};

} // namespace hexform
