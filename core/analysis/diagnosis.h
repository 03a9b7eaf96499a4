#pragma once

#include "core/analysis/examiner.h"
#include "core/analysis/reference_index.h"

namespace hexform {

/// The references and problems of the open files, kept true from edit to edit. Make it on any thread.
///
/// A reference without a target counts as broken if its file, as it was read, had the target or did not
/// have such a reference. Saving therefore hides nothing.
class Diagnosis {
public:
    enum class Detail : quint8 {
        Full,
        /// Good only for problems() and unlistedCount(): a large level has half a million references into
        /// other files, and most are merely counted.
        Summary,
    };

    /// Reads every asset, or only those of one file. Once `progress` is cancelled, the result is of no use.
    explicit Diagnosis(Snapshot snapshot, Progress* progress = nullptr, DocumentId only = DocumentId::None,
                       Detail detail = Detail::Full);

    /// Follows edits, reading only the changed assets and those whose problems depend on them. The
    /// snapshot must have the same files, formats and layouts as before.
    void update(Snapshot snapshot, const QList<AssetRef>& changed);

    /// The state that the answers are about.
    const Snapshot& snapshot() const { return m_snapshot; }

    const ReferenceIndex& index() const { return m_index; }

    /// By file: those of the container, and then by asset.
    QList<Problem> problems() const;

    /// How many assets the last update, or else the first pass, has read.
    qsizetype assetsRead() const { return m_assetsRead; }

    /// How many problems of the cause Elsewhere a summary has left out.
    int unlistedCount() const { return m_unlistedCount; }

private:
    void rememberOriginals(const Document& document);
    void rememberOriginal(AssetRef ref);
    QSet<AssetRef> dependents(const Snapshot& before, AssetRef changed) const;
    void read(const QList<AssetRef>& assets, Progress* progress);
    void examine(const QList<AssetRef>& assets, bool areUntouched, Progress* progress);
    void note(AssetRef ref, const Examiner::Report& report);

    Snapshot m_snapshot;
    Detail m_detail;
    int m_unlistedCount = 0;
    ReferenceIndex m_index;
    QMap<AssetRef, QList<Problem>> m_problems; ///< A container's are under AssetKey::None.
    Originals m_originals;
    qsizetype m_assetsRead = 0;
};

} // namespace hexform
