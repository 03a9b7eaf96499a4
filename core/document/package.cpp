#include "core/document/package.h"

#include "core/archive/oni/header.h"
#include "core/bytes/text.h"

#include <QDir>

#include <algorithm>

namespace hexform {
namespace {

Document emptyDocument(const QString& path, Platform platform)
{
    const ArchivePtr archive = *readArchive(oni::emptyOniFile(platform), path);
    return {{.path = path, .archive = archive}, archive->identification()};
}

} // namespace

Document vacantFile(const QString& package, const QString& path, Platform platform)
{
    Document file = emptyDocument(path, platform);
    file.setPackage(package);
    return file;
}

Document packageFolder(const QString& package, const QString& folder)
{
    Document document = vacantFile(package, folder);
    document.makeFolder();
    return document;
}

QString folderOf(const Document& document)
{
    return document.isFolder() ? document.path() : QFileInfo(document.path()).path();
}

bool isInFolder(const QString& path, const QString& folder)
{
    return path.startsWith(folder)
           && (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

bool isDirectlyIn(const QString& path, const QString& folder)
{
    return isInFolder(path, folder) && path.size() > folder.size()
           && path.indexOf(u'/', folder.size() + 1) < 0;
}

DocumentId folderAt(const Snapshot& snapshot, const QString& folder)
{
    const auto found = std::ranges::find_if(
        snapshot.documents, [&](const Document& each) { return each.isFolder() && each.path() == folder; });
    return found == snapshot.documents.end() ? DocumentId::None : found->id();
}

QSet<QString> pathsOnDisk(const Snapshot& snapshot)
{
    QSet<QString> paths;
    for (const Document& each : snapshot.documents) {
        if (!each.isInPackage() || !each.disk().stamps.isEmpty())
            paths.insert(each.path());
    }
    return paths;
}

QString packageOrFileName(const Document& document)
{
    return document.isInPackage() ? QFileInfo(document.package()).fileName() : document.fileName();
}

bool isPackageModified(const Snapshot& snapshot, DocumentId document)
{
    const Document& own = *snapshot.document(document);
    const auto isModifiedPart = [&own](const Document& each) {
        return each.isModified() && each.package() == own.package();
    };
    return own.isModified() || (own.isInPackage() && std::ranges::any_of(snapshot.documents, isModifiedPart));
}

QList<DocumentId> packageAround(const Snapshot& snapshot, DocumentId document)
{
    const QString& package = snapshot.document(document)->package();
    if (package.isEmpty())
        return {document};
    QList<DocumentId> ids;
    for (const Document& each : snapshot.documents) {
        if (each.package() == package)
            ids.append(each.id());
    }
    return ids;
}

bool areOnePackage(const Snapshot& snapshot, DocumentId a, DocumentId b)
{
    const Document* first = snapshot.document(a);
    const Document* second = snapshot.document(b);
    return a == b || (first && second && first->isInPackage() && first->package() == second->package());
}

QList<AssetRef> instancesBelow(const Snapshot& snapshot, DocumentId folder)
{
    const Document& top = *snapshot.document(folder);
    QList<AssetRef> instances;
    for (const Document& file : snapshot.documents) {
        if (file.package() == top.package() && !file.isVacant() && isInFolder(file.path(), top.path()))
            instances.append({file.id(), mainInstance});
    }
    return instances;
}

QList<AssetRef> contentsOf(const Snapshot& snapshot, DocumentId document)
{
    const Document* file = snapshot.document(document);
    if (file && file->isFolder())
        return instancesBelow(snapshot, document);
    QList<AssetRef> assets;
    for (const AssetKey key : file ? file->keys() : QList<AssetKey>())
        assets.append({document, key});
    return assets;
}

Result<AssetRef> lookUpBelow(const Snapshot& snapshot, DocumentId folder, const QString& name)
{
    QList<AssetRef> exact;
    QList<AssetRef> alike;
    for (const AssetRef instance : instancesBelow(snapshot, folder)) {
        const QString& its = snapshot.asset(instance)->name;
        if (its.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            (its == name.trimmed() ? exact : alike).append(instance);
    }
    const QList<AssetRef>& found = exact.isEmpty() ? alike : exact;
    const Document& top = *snapshot.document(folder);
    if (found.isEmpty())
        return Error{Tr::tr("%1 has no asset “%2”.").arg(top.fileName(), name)};
    if (found.size() == 1)
        return found.first();
    QStringList files;
    for (const AssetRef instance : found)
        files += QDir(top.path()).relativeFilePath(snapshot.document(instance.document)->path());
    return Error{Tr::tr("Several files hold “%1”: %2. Give the folder of the one that you mean.")
                     .arg(name, QDir::toNativeSeparators(files.join(", "_L1)))};
}

AssetRef namesakeInPackage(const Snapshot& snapshot, DocumentId from, const QString& name, Reach farthest)
{
    return namesakesInPackage(snapshot, from, {name}, farthest).value(name);
}

QHash<QString, AssetRef> namesakesInPackage(const Snapshot& snapshot, DocumentId from,
                                            const QSet<QString>& names, Reach farthest)
{
    const Document& origin = *snapshot.document(from);
    const QString folder = folderOf(origin);
    const std::optional<Platform> platform = onlyPlatformOf(origin.path());
    QHash<QString, AssetRef> found;
    for (const Document& file : snapshot.documents) {
        const AssetPtr main = file.isVacant() ? nullptr : file.asset(mainInstance);
        if (!main || !names.contains(main->name) || file.package() != origin.package())
            continue;
        const std::optional<Platform> its = onlyPlatformOf(file.path());
        const bool isLoadedWith =
            (file.home().code == origin.home().code
             || (farthest >= Reach::AlwaysLoaded && file.home().kind == Home::Kind::AlwaysLoaded))
            && (!its || !platform || its == platform);
        // The first in the same folder comes before the first of the others.
        const Document* earlier = snapshot.document(found.value(main->name).document);
        const bool isNearer = folderOf(file) == folder && (!earlier || folderOf(*earlier) != folder);
        if (isNearer || (isLoadedWith && !earlier))
            found.insert(main->name, {file.id(), mainInstance});
    }
    return found;
}

std::optional<Platform> onlyPlatformOf(const QString& path)
{
    const QString steps = path + u'/';
    if (steps.contains("/win_only/"_L1, Qt::CaseInsensitive))
        return Platform::Pc;
    if (steps.contains("/mac_only/"_L1, Qt::CaseInsensitive))
        return Platform::Mac;
    return std::nullopt;
}

} // namespace hexform
