#include "core/package/package_folder.h"

#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/document/game_facts.h"
#include "core/document/opening.h"
#include "core/document/package.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace hexform {
namespace {

constexpr auto modInfoName = "Mod_Info.cfg"_L1;
constexpr qsizetype packageNumberLength = 5;

QString absoluteFolder(const QString& folder)
{
    return QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
}

bool isLevelFolder(const QString& path)
{
    static const QRegularExpression pattern(uR"(/oni/(common|win_only|mac_only)/level\d+_[^/]+$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(path).hasMatch();
}

/// With `splits`, each Mod_Info.cfg starts a package of its own.
QList<PackageListing> listPackages(const QString& top, bool splits, Progress* progress)
{
    QMap<QString, PackageListing> packages;
    QStringList files;
    QSet<QString> folders;
    QDirIterator entries(top, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entries.hasNext() && proceed(progress, 0, 0)) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir()) {
            if (isLevelFolder(entry.filePath()))
                folders.insert(entry.filePath());
        } else if (isOniFile(entry.fileName())) {
            files.append(entry.filePath());
            folders.insert(entry.path());
        } else if (entry.fileName().compare(modInfoName, Qt::CaseInsensitive) == 0) {
            packages.insert(splits ? entry.path() : top, {});
        }
    }
    const auto packageOf = [&](QString path) -> PackageListing& {
        while (path.size() > top.size() && !packages.contains(path))
            path = QFileInfo(path).path();
        return packages[path];
    };
    for (const QString& file : std::as_const(files))
        packageOf(file).files.append(file);
    for (const QString& folder : std::as_const(folders))
        packageOf(folder).folders.append(folder);
    for (auto package = packages.begin(); package != packages.end(); ++package) {
        package->root = package.key();
        if (!package->folders.contains(package->root))
            package->folders.append(package->root);
        package->folders.sort(Qt::CaseInsensitive);
        package->files.sort(Qt::CaseInsensitive);
    }
    return packages.values();
}

/// The packages that are open once these are.
QStringList rootsAfterAdding(const Snapshot& snapshot, const QList<PackageListing>& packages)
{
    QSet<QString> roots;
    for (const Document& each : snapshot.documents) {
        if (each.isFolder())
            roots.insert(each.package());
    }
    for (const PackageListing& package : packages) {
        const auto isAround = [&package](const QString& root) { return isInFolder(package.root, root); };
        if (!hasModInfo(package.root) && std::ranges::any_of(roots, isAround))
            continue;
        roots.removeIf([&](const QString& root) {
            return isInFolder(root, package.root)
                   && std::ranges::count(packages, root, &PackageListing::root) == 0;
        });
        roots.insert(package.root);
    }
    return roots.values();
}

QString innermostAround(const QString& path, const QStringList& roots)
{
    QString found;
    for (const QString& root : roots) {
        if (root.size() > found.size() && isInFolder(path, root))
            found = root;
    }
    return found;
}

} // namespace

bool hasModInfo(const QString& folder)
{
    return !findInAnyCase(folder, modInfoName).isEmpty();
}

QList<PackageListing> packagesIn(const QString& folder, Progress* progress)
{
    return listPackages(absoluteFolder(folder), true, progress);
}

void addWithPackages(Workspace& workspace, QList<Document> documents, const QList<PackageListing>& packages)
{
    const QStringList roots = rootsAfterAdding(workspace.snapshot(), packages);
    std::set<QString> lackingFolders;
    for (const PackageListing& package : packages)
        lackingFolders.insert(package.folders.cbegin(), package.folders.cend());
    const auto packageFor = [&](const Document& file) {
        const bool mayJoin =
            file.isFolder() || (isOniFile(file.path()) && file.purpose() != Purpose::Comparing);
        const QString root = mayJoin ? innermostAround(file.path(), roots) : QString();
        if (!root.isEmpty())
            lackingFolders.insert(folderOf(file));
        return root;
    };
    for (Document& file : documents)
        file.setPackage(packageFor(file));
    QHash<QString, QList<DocumentId>> joining;
    for (const Document& file : workspace.snapshot().documents) {
        if (const QString root = packageFor(file); !root.isEmpty() && root != file.package())
            joining[root].append(file.id());
    }
    for (const Document& file : workspace.snapshot().documents) {
        if (file.isFolder())
            lackingFolders.erase(file.path());
    }

    QList<Document> folders;
    for (const QString& folder : lackingFolders)
        folders.append(packageFolder(innermostAround(folder, roots), folder));
    workspace.addAll(folders + documents);
    for (const auto& [root, ids] : joining.asKeyValueRange())
        workspace.setPackage(ids, root);
}

Result<DocumentId> openPackage(Workspace& workspace, const QString& folder)
{
    const QString root = absoluteFolder(folder);
    if (!QFileInfo(root).isDir())
        return Error{Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder))};
    const PackageListing listing = listPackages(root, false, nullptr).value(0, {root, {root}});
    const QSet<QString> open = pathsOnDisk(workspace.snapshot());
    QList<Document> documents;
    for (const QString& path : listing.files) {
        if (open.contains(path))
            continue;
        Result<Document> file = openDocument(path);
        if (!file)
            return file.error();
        documents.append(*std::move(file));
    }
    addWithPackages(workspace, std::move(documents), {listing});
    return folderAt(workspace.snapshot(), root);
}

QString packageFolderName(int number, const QString& modName)
{
    QString name = modName;
    name.removeIf([](QChar character) { return !character.isLetterOrNumber() && character != u'_'; });
    return QString::number(number).rightJustified(packageNumberLength, u'0') + name;
}

Status checkNewPackage(const QString& folder)
{
    static const QRegularExpression pattern(uR"(^\d{5}\S+$)"_s);
    const QFileInfo info(absoluteFolder(folder));
    if (!pattern.match(info.fileName()).hasMatch())
        return Error{Tr::tr(
            "A package's folder is named by five digits and a name without spaces, as 24000MyMod is.")};
    if (!info.dir().exists())
        return Error{Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(info.path()))};
    // The installer knows a package by its number.
    const QStringList taken =
        info.dir().entryList({info.fileName().first(packageNumberLength) + u'*'}, QDir::Dirs);
    if (info.exists() || !taken.isEmpty())
        return Error{
            Tr::tr("%1 is there already. Choose another number.").arg(taken.value(0, info.fileName()))};
    return {};
}

Status createPackage(const QString& folder, const ModInfo& info)
{
    if (Status allowed = checkNewPackage(folder); !allowed)
        return allowed;
    const QDir root(absoluteFolder(folder));
    const QString name =
        info.name.trimmed().isEmpty() ? root.dirName().sliced(packageNumberLength) : info.name;
    QString text;
    for (const auto& [key, value] : {std::pair{"AEInstallVersion"_L1, u"2.0"_s},
                                     {"NameOfMod"_L1, name},
                                     {"ModVersion"_L1, u"1.0"_s},
                                     {"Creator"_L1, info.creator},
                                     {"Readme"_L1, info.readme}})
        text += key + " -> "_L1 + value.simplified() + "\r\n"_L1;
    if (Status written = writeFiles({{root.filePath(modInfoName), {text.toUtf8()}}}, {.makesFolders = true});
        !written)
        return written;
    const QString level = levelFolderIn(root.path(), 0);
    if (!root.mkpath(level))
        return Error{Tr::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(level))};
    return {};
}

QString levelFolderIn(const QString& package, int level)
{
    return QDir(package).filePath(u"oni/common/level%1_Final"_s.arg(level));
}

} // namespace hexform
