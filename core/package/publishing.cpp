#include "core/package/publishing.h"

#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/document/package_saving.h"
#include "core/document/saving.h"
#include "core/package/zip.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace hexform {
namespace {

/// Backups, what an interrupted save leaves, and what file managers keep for themselves.
bool isLeftover(const QFileInfo& file)
{
    static const QStringList names{u"*.bak"_s,     u"*~"_s,          u"*.oni.*.old"_s, u"*.oni.*.new"_s,
                                   u"Thumbs.db"_s, u"desktop.ini"_s, u".*"_s};
    static const QRegularExpression pattern = [] {
        QStringList alternatives;
        for (const QString& name : names)
            alternatives += QRegularExpression::wildcardToRegularExpression(name);
        return QRegularExpression(alternatives.join(u'|'), QRegularExpression::CaseInsensitiveOption);
    }();
    return pattern.match(file.fileName()).hasMatch();
}

} // namespace

Result<QList<FileContent>> publishedFiles(const Snapshot& snapshot, DocumentId document,
                                          const QString& except, Progress* progress)
{
    const QString root = snapshot.document(document)->package();
    const QList<DocumentId> ids = packageAround(snapshot, document);
    const Result<FileMoves> moves = FileMoves::plan(snapshot, ids);
    if (!moves)
        return moves.error();

    QMap<QString, QList<Bytes>> contents;
    QSet<QString> superseded;
    for (const DocumentId id : ids) {
        const Document& file = *snapshot.document(id);
        if (file.isModified() && !file.disk().stamps.isEmpty())
            superseded.insert(file.path());
        // What is open is in the package, even if its file is a link or has gone.
        const QFileInfo onDisk(file.path());
        if (file.isVacant() || (!file.isModified() && onDisk.exists() && !onDisk.isSymbolicLink()))
            continue;
        const QString path = moves->pathOf(file);
        const Result<Written> written =
            file.archive()->write(file.contents(), writeContext(snapshot, id, path));
        if (!written)
            return Error{u"%1: %2"_s.arg(file.fileName(), written.error().message)};
        contents.insert(path, written->files.last().chunks);
    }
    QDirIterator entries(root, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo file = entries.nextFileInfo();
        if (superseded.contains(file.filePath()) || contents.contains(file.filePath()) || isLeftover(file)
            || (!except.isEmpty() && file == QFileInfo(except)))
            continue;
        const Result<Bytes> bytes = readFile(file.filePath(), progress);
        if (!bytes)
            return bytes.error();
        contents.insert(file.filePath(), {*bytes});
    }

    const QDir above = QFileInfo(root).dir();
    QList<FileContent> files;
    for (const auto& [path, chunks] : contents.asKeyValueRange())
        files.append({above.relativeFilePath(path), chunks});
    return files;
}

Result<qsizetype> exportPackage(const Snapshot& snapshot, DocumentId document, const QString& path,
                                Progress* progress)
{
    const QString root = snapshot.document(document)->package();
    if (QFileInfo::exists(path) && isInFolder(fileIdentity(path), fileIdentity(root))
        && !path.endsWith(".zip"_L1, Qt::CaseInsensitive))
        return Error{Tr::tr("%1 belongs to the package, and is not written over. Choose another name.")
                         .arg(QDir::toNativeSeparators(path))};
    const Result<QList<FileContent>> files = publishedFiles(snapshot, document, path, progress);
    if (files && files->isEmpty())
        return Error{Tr::tr("There are no files in %1.").arg(QDir::toNativeSeparators(root))};
    const Result<QList<Bytes>> zip =
        files ? zipOf(*files, QDateTime::currentDateTime(), progress) : files.error();
    const Status written =
        zip ? writeFiles({{path, *zip}}, {.inputs = inputsOf(snapshot)}, progress) : zip.error();
    return written ? Result<qsizetype>(files->size()) : written.error();
}

} // namespace hexform
