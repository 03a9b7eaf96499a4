#pragma once

#include "core/analysis/unresolved.h"
#include "core/rules/numbered_links.h"

namespace hexform {

/// Finds the problems of one asset after another, in one state of the open files. Each thread needs its own.
class Examiner {
public:
    struct Brief {
        const Snapshot& snapshot;
        const Originals& originals;
        const QHash<DocumentId, MissingFiles>& missing; ///< Of each file that is examined.
        /// Asked only about an asset that asksForReferrers.
        std::function<QList<Referrer>(AssetRef)> referrersOf;
        bool areUntouched = false; ///< Whether the assets are as they were read. Then `usages` is not needed.
        bool listsElsewhere = true; ///< Otherwise the problems of that cause are only counted.
    };
    struct Report {
        QList<Problem> problems;
        QVarLengthArray<Reference, 32> references;
        QSet<QString> linkedTypes; ///< Of the collections that its numbered links lead into.
        int unlistedCount = 0;
    };

    explicit Examiner(Brief brief) : m_brief(std::move(brief)) {}

    Report examine(AssetRef ref);

    /// The references so far that have no target.
    const QSet<Usage>& unresolved() const { return m_unresolved; }

private:
    /// What is wrong with a reference, kept for its repetitions: thousands of objects share a few models.
    struct Verdict {
        Usage usage;
        const Member* member = nullptr;
        QString name;
        std::shared_ptr<const Problem> problem;
    };

    const Problem* problemOf(DocumentId document, const Reference& reference);
    std::optional<Problem> judge(DocumentId document, const Reference& reference);
    std::optional<Problem> judgeNumbered(DocumentId document, const Node& link);
    bool isUnlisted(const Problem* problem) const;
    void applyGameRules(AssetRef ref, const Record& record, Report& report);
    bool holdsUnlisted(const FieldRef& field);

    Brief m_brief;
    const Snapshot& m_snapshot = m_brief.snapshot;
    QSet<Usage> m_unresolved;
    /// By the hash of the usage. A newer one takes an older one's place.
    std::vector<Verdict> m_verdicts = std::vector<Verdict>(1024);
    NumberedTargets m_numbered{m_snapshot};
};

} // namespace hexform
