#pragma once

#include "core/patch/apply_fields.h"
#include "core/patch/subjects.h"

namespace hexform {

/// Carries out the entries of a patch on one file. Every decision is made on the file as it was, so that no
/// change of the patch can mislead another.
class Patcher : public PatchTarget {
public:
    Patcher(Transaction& transaction, const Digests& digests, const ArchivePatch& patch, Aim aim)
        : PatchTarget(digests, patch.format),
          m_transaction(transaction),
          m_file(digests.document()),
          m_patch(patch),
          m_subjects(patch, m_file, aim)
    {
    }

    /// `unneeded` are the numbers of unnamed instances not to add.
    Status run(const QSet<quint32>& unneeded = {});

    /// After a run: those that it added, but that nothing came to link to, since the file has the like.
    QSet<quint32> unneededInstances() const;

    Result<quint32> linkTo(const QString& text) override;
    Result<quint32> follow(AssetKey instance, const AssetChange& change) override;

private:
    struct Job {
        const AssetChange* change = nullptr;
        AssetKey key = AssetKey::None;
    };

    AssetRef refTo(AssetKey key) const { return {m_file.id(), key}; }
    const Document& now() const { return *m_transaction.snapshot().document(m_file.id()); }
    Record recordOf(const Asset& asset, Format format) const
    {
        return {std::make_shared<const Asset>(asset), format, m_transaction.snapshot().layouts};
    }
    bool addsUnnamed(const AssetChange& change) const
    {
        return change.action == AssetChange::Action::Add && change.name.isEmpty()
               && m_file.traits().hasUnnamedAssets;
    }

    void note(const AssetChange& change, const Status& status);
    Status enter(const AssetChange& change);
    Status remove(const AssetChange& change, AssetKey key);
    Status rename(const AssetChange& change, AssetKey key);
    Status add(const AssetChange& change, AssetKey existing);
    Status fill(const Job& job);
    Result<Asset> changed(const AssetChange& change, AssetKey key);
    Result<Asset> contentFor(const AssetChange& change) const;
    bool isAsMade(const AssetChange& change, AssetKey key) const;
    bool hasContent(AssetKey key, const AssetChange& change, const Asset& content) const;
    Status store(AssetKey key, Asset asset);
    Status redirectToNewIds();

    Transaction& m_transaction;
    const Document& m_file; ///< As it was.
    const ArchivePatch& m_patch;
    Subjects m_subjects;
    QList<Job> m_jobs;
    QStringList m_clashes;
    QHash<quint32, quint32> m_newNumbers; ///< Of the Oni instances that the patch adds.
    QHash<quint32, quint32> m_newIds;     ///< Of the HIP assets that it renames.
    QHash<const AssetChange*, QList<quint32>>
        m_linked; ///< The new unnamed instances that each entry links to.
    const AssetChange* m_entry = nullptr;
    bool m_isInCopy = false;
};

} // namespace hexform
