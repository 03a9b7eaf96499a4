#include "core/modding/package_files.h"

#include "core/archive/oni/file_names.h"
#include "core/document/package.h"
#include "core/modding/engine_pasting.h"
#include "core/modding/identity.h"
#include "core/modding/steps.h"

#include <QDir>

#include <algorithm>

namespace hexform {
namespace {

/// The document beside which new files go. For a package as a whole that is the folder of its only level, or
/// else that of level 0, which the game always loads.
Result<DocumentId> placeForNewFiles(const Snapshot& snapshot, DocumentId document)
{
    const Document& chosen = *snapshot.document(document);
    if (chosen.path() != chosen.package() || !chosen.home().code.isEmpty())
        return document;
    QMap<QString, const Document*> folders;
    for (const Document& each : snapshot.documents) {
        if (each.package() != chosen.package())
            continue;
        if (!each.isVacant() && folderOf(each) == chosen.path())
            return document;
        if (each.isFolder() && !each.home().code.isEmpty())
            folders.insert(each.path(), &each);
    }
    QMap<QString, DocumentId> levels;
    for (const Document* folder : std::as_const(folders)) {
        if (!onlyPlatformOf(folder->path()) && !levels.contains(folder->home().code))
            levels.insert(folder->home().code, folder->id());
    }
    if (folders.isEmpty())
        return document;
    if (levels.size() == 1 || levels.contains(u"level0"_s))
        return levels.first();
    return Error{Tr::tr("%1 has several level folders. Choose the one to add to.").arg(chosen.fileName())};
}

DocumentId addVacantFile(Transaction& transaction, DocumentId beside, const QString& name, Platform platform)
{
    const Document& neighbour = *transaction.snapshot().document(beside);
    return transaction.addFile(vacantFile(
        neighbour.package(), QDir(folderOf(neighbour)).filePath(oni::oniFileName(name)), platform));
}

/// Settles every name first, so that each new file can link to the copies among the others.
class PackagePaster {
public:
    PackagePaster(Transaction& transaction, DocumentId place, const CopiedAssets& copied, OnClash onClash)
        : m_transaction(transaction),
          m_before(transaction.snapshot()),
          m_place(place),
          m_copied(copied),
          m_onClash(onClash)
    {
    }

    Result<QList<PastedAsset>> run()
    {
        const QList<AssetRef> sources = assetsAndNeeds(m_copied);
        QSet<QString> names;
        for (const AssetRef source : sources) {
            const QString name = m_copied.source.asset(source)->name;
            m_freeNames.reserve(nameHash(name));
            names.insert(name);
        }
        m_inLevel = namesakesInPackage(m_before, m_place, names, Reach::Level);
        if (sources.size() > m_copied.assets.size())
            m_loaded = namesakesInPackage(m_before, m_place, names, Reach::AlwaysLoaded);
        Progress* progress = m_transaction.progress();
        Status status = forEachStep(progress, sources, [this](AssetRef source) { return decide(source); });
        qsizetype next = 0;
        if (status)
            status = forEachStep(progress, sources,
                                 [&](AssetRef source) { return makeFile(source, m_pasted[next++]); });
        if (status)
            status = redirectNames(m_transaction, m_copies, m_renamedCopies);
        return status ? Result<QList<PastedAsset>>(m_pasted) : status.error();
    }

private:
    using Outcome = PastedAsset::Outcome;

    Status decide(AssetRef source)
    {
        const Record record = m_copied.source.record(source);
        const QString& name = record.asset().name;
        if (m_sourceNames.contains(name))
            return Error{Tr::tr("Two of the instances are called “%1”. Copy one at a time.").arg(name)};
        m_sourceNames.insert(name);

        const bool wasPicked = m_pasted.size() < m_copied.assets.size();
        PastedAsset& pasted = m_pasted.emplaceBack(
            PastedAsset{.name = name, .type = record.asset().type, .wasPicked = wasPicked});
        pasted.asset = (wasPicked ? m_inLevel : m_loaded).value(name);
        if (wasPicked && !m_copied.name.isEmpty()) {
            const Result<QString> typed = checkedName(m_copied.name, record);
            if (Status free =
                    typed ? checkNameIsFree(m_before, m_place, *typed, record.layout()) : typed.error();
                !free)
                return free;
            rename(pasted, *typed);
        } else if (pasted.asset && !wasPicked) {
            pasted.outcome = Outcome::Present;
        } else if (pasted.asset && m_onClash == OnClash::Rename) {
            rename(pasted, m_freeNames.takeLike(name, record.layout()));
        } else if (pasted.asset) {
            pasted.outcome = m_onClash == OnClash::Keep ? Outcome::Kept : Outcome::Replaced;
        }
        return {};
    }

    void rename(PastedAsset& pasted, const QString& name)
    {
        pasted.outcome = Outcome::Renamed;
        pasted.detail = Tr::tr("It is now “%1”.").arg(name);
        m_newNames.insert(pasted.name, name);
    }

    Status makeFile(AssetRef source, PastedAsset& pasted)
    {
        if (pasted.outcome == Outcome::Kept || pasted.outcome == Outcome::Present)
            return {};
        const Result<Document> content =
            fileOfInstance(m_copied.source, source, m_newNames.value(pasted.name));
        if (!content)
            return content.error();
        const bool replaces = pasted.outcome == Outcome::Replaced;
        if (Status vacated = replaces ? vacateFile(m_transaction, pasted.asset.document) : Status(); !vacated)
            return vacated;
        const DocumentId file = addVacantFile(m_transaction, replaces ? pasted.asset.document : m_place,
                                              content->asset(mainInstance)->name, content->format().platform);
        for (const AssetKey key : content->keys()) {
            Asset instance = *content->asset(key);
            if (instance.isPlaceholder)
                instance.name = m_newNames.value(instance.name, instance.name);
            else
                m_copies.append({file, key});
            if (const Result<AssetRef> added = m_transaction.addAsset(file, std::move(instance)); !added)
                return added.error();
        }
        pasted.asset = {file, mainInstance};
        if (pasted.outcome == Outcome::Renamed)
            m_renamedCopies.insert(nameHash(pasted.name), pasted.asset);
        return {};
    }

    Transaction& m_transaction;
    const Snapshot m_before;
    const DocumentId m_place;
    const CopiedAssets& m_copied;
    const OnClash m_onClash;

    FreeNames m_freeNames{m_before, m_place};
    QHash<QString, AssetRef> m_inLevel; ///< The namesakes that a picked instance clashes with.
    QHash<QString, AssetRef> m_loaded;  ///< Those that serve in place of a needed one.
    QSet<QString> m_sourceNames;
    QHash<QString, QString> m_newNames;
    QHash<quint32, AssetRef> m_renamedCopies;
    QList<AssetRef> m_copies;
    QList<PastedAsset> m_pasted;
};

Error hasNoFileOfItsOwn()
{
    return {Tr::tr("An unnamed instance has no file of its own. Take the one that links to it.")};
}

} // namespace

Result<Document> fileOfInstance(const Snapshot& snapshot, AssetRef instance, const QString& name)
{
    const AssetPtr main = snapshot.asset(instance);
    if (main->name.isEmpty())
        return hasNoFileOfItsOwn();
    const Platform platform =
        main->type == "SNDD"_L1 ? snapshot.document(instance.document)->format().platform : Platform::Pc;
    Document file = vacantFile({}, oni::oniFileName(name.isEmpty() ? main->name : name), platform);
    file.setId(DocumentId{0});

    Transaction filling({{file}, snapshot.layouts});
    const Result<QList<PastedAsset>> pasted = pasteAssets(
        filling, file.id(), {.source = snapshot, .assets = {instance}, .name = name}, OnClash::Keep);
    return pasted ? Result<Document>(filling.snapshot().documents.first()) : pasted.error();
}

Result<DocumentId> fileForNewInstance(Transaction& transaction, DocumentId document, const QString& name)
{
    const Snapshot& snapshot = transaction.snapshot();
    if (!snapshot.document(document)->isInPackage())
        return document;
    const Platform platform = snapshot.document(document)->format().platform;
    if (platform == Platform::Mac && !name.startsWith("SNDD"_L1))
        return Error{Tr::tr("Only a sound's file is made for the Mac. Add this to the folder instead.")};
    const Result<DocumentId> place = placeForNewFiles(snapshot, document);
    if (const Status free = place ? checkNameIsFree(snapshot, *place, name, {}) : place.error(); !free)
        return free.error();
    return addVacantFile(transaction, *place, name, platform);
}

Result<QList<PastedAsset>> pasteIntoPackage(Transaction& transaction, DocumentId document,
                                            const CopiedAssets& copied, OnClash onClash)
{
    const auto isUnnamed = [&copied](AssetRef source) { return copied.source.asset(source)->name.isEmpty(); };
    if (std::ranges::any_of(copied.assets, isUnnamed)) {
        if (transaction.snapshot().document(document)->isVacant() || !copied.needs.found.isEmpty()
            || !std::ranges::all_of(copied.assets, isUnnamed))
            return hasNoFileOfItsOwn();
        return pasteInstances(transaction, document, copied, onClash);
    }
    const Result<DocumentId> place = placeForNewFiles(transaction.snapshot(), document);
    return place ? PackagePaster(transaction, *place, copied, onClash).run() : place.error();
}

Status vacateFile(Transaction& transaction, DocumentId document)
{
    const Document file = *transaction.snapshot().document(document);
    return forEachStep(nullptr, file.keys(), [&](AssetKey key) {
        return transaction.perform({document, SwapAsset{key, file.asset(key), nullptr}});
    });
}

} // namespace hexform
