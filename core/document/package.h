#pragma once

#include "core/document/snapshot.h"

// A package is a folder of .oni files that is open as one thing. Each file is a document, and exists for as
// long as it has its main instance, whose name is the file's. So adding, renaming and deleting files are
// ordinary edits to assets, and saving makes the folder agree with them.

namespace hexform {

/// The instance that an .oni file exists for.
constexpr AssetKey mainInstance{0};

/// A file of a package that is not on disk, and has no instance yet.
Document vacantFile(const QString& package, const QString& path, Platform platform = Platform::Pc);

/// The document that stands for a folder of a package, which need not be on disk.
Document packageFolder(const QString& package, const QString& folder);

/// The folder that gets what is added to this document: its own, or the one that it stands for.
QString folderOf(const Document& document);

/// Whether a path is that of this folder, or of something in it at any depth. The disk is not asked.
bool isInFolder(const QString& path, const QString& folder);

/// Whether a file lies in this folder itself, and not in one below it.
bool isDirectlyIn(const QString& path, const QString& folder);

/// The document that stands for a folder of any open package, or None.
DocumentId folderAt(const Snapshot& snapshot, const QString& folder);

/// The paths of the open documents, but for folders and for files that only saving would make.
QSet<QString> pathsOnDisk(const Snapshot& snapshot);

/// The name of a document's package, or else that of its file.
QString packageOrFileName(const Document& document);

/// Whether saving would change a document's file, or any other of its package.
bool isPackageModified(const Snapshot& snapshot, DocumentId document);

/// All documents of the package that a document is in, folders and vacant files too; or that one alone.
QList<DocumentId> packageAround(const Snapshot& snapshot, DocumentId document);

/// Whether these are one file, or two of one package.
bool areOnePackage(const Snapshot& snapshot, DocumentId a, DocumentId b);

/// The main instances in the folder that a document stands for, and in those below it.
QList<AssetRef> instancesBelow(const Snapshot& snapshot, DocumentId folder);

/// The assets of a file, or for a folder instancesBelow().
QList<AssetRef> contentsOf(const Snapshot& snapshot, DocumentId document);

/// The one main instance that a user means by a name, among those of instancesBelow().
Result<AssetRef> lookUpBelow(const Snapshot& snapshot, DocumentId folder, const QString& name);

/// The main instance of exactly this name in the package of `from`, if the game would load it together with
/// what is added there.
AssetRef namesakeInPackage(const Snapshot& snapshot, DocumentId from, const QString& name,
                           Reach farthest = Reach::Level);

/// The same for many names, in one pass over the files. A name that has none is left out.
QHash<QString, AssetRef> namesakesInPackage(const Snapshot& snapshot, DocumentId from,
                                            const QSet<QString>& names, Reach farthest);

/// The platform that a package keeps a file for, in win_only or mac_only; nothing if it is for both.
std::optional<Platform> onlyPlatformOf(const QString& path);

} // namespace hexform
