#pragma once

#include "core/analysis/problems.h"
#include "core/analysis/references.h"

namespace hexform {

/// What a reference says, in whichever asset of the file it stands.
struct Usage {
    DocumentId document = DocumentId::None;
    quint32 stored = 0;
    Symbol field = 0;

    static Usage of(DocumentId document, const Reference& reference)
    {
        return {document, reference.stored, reference.member->symbol};
    }

    friend bool operator==(const Usage&, const Usage&) = default;
    friend size_t qHash(const Usage& usage, size_t seed = 0)
    {
        return ::qHash(usage.field ^ usage.stored ^ static_cast<quint64>(usage.document) << 32, seed);
    }
};

/// What tells a reference that an edit has broken from one that always led into another file.
struct Originals {
    /// The references of the files as they were read: at least those without a target.
    QSet<Usage> usages;
    /// The names that the changed assets had at first, by what they were found by.
    QHash<quint32, QString> targets;
};

/// Finds the problems of one asset after another, in one state of the open files. Each thread needs its own.
class Examiner {
public:
    struct Brief {
        const Snapshot& snapshot;
        const Originals& originals;
        /// Asked only about an asset that asksForReferrers.
        std::function<QList<Referrer>(AssetRef)> referrersOf;
        bool areUntouched = false; ///< Whether the assets are as they were read. Then `usages` is not needed.
        bool listsElsewhere = true; ///< Otherwise the problems of that cause are only counted.
    };
    struct Report {
        QList<Problem> problems;
        QVarLengthArray<Reference, 32> references;
        int unlistedCount = 0;
    };

    explicit Examiner(Brief brief) : m_brief(std::move(brief)) {}

    Report examine(AssetRef ref);

    /// The references so far that have no target.
    const QSet<Usage>& unresolved() const { return m_unresolved; }

private:
    /// What is wrong with a reference, kept for its repetitions: thousands of objects share a few models.
    struct Verdict {
        const Member* member = nullptr;
        QString name;
        std::shared_ptr<const Problem> problem;
    };

    const Problem* problemOf(DocumentId document, const Reference& reference);
    std::optional<Problem> judge(DocumentId document, const Reference& reference);
    bool isUnlisted(const Problem* problem) const;
    void applyGameRules(AssetRef ref, const Record& record, Report& report);
    bool holdsUnlisted(const FieldRef& field);

    Brief m_brief;
    const Snapshot& m_snapshot = m_brief.snapshot;
    QSet<Usage> m_unresolved;
    QHash<Usage, Verdict> m_verdicts;
};

} // namespace hexform
