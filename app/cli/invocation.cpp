#include "app/cli/invocation.h"

#include "app/cli/output.h"
#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/package/package_folder.h"

#include <QDir>

#include <algorithm>

namespace hexform::cli {
namespace {

bool isFileOf(const Document& document, const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && std::ranges::any_of(document.disk().stamps, [&](const FileStamp& stamp) {
               return QFileInfo(stamp.path) == file;
           });
}

} // namespace

Invocation::Invocation(const QCommandLineParser& parser, LayoutsPtr layouts, OpenOptions openOptions)
    : m_parser(parser),
      m_arguments(parser.positionalArguments().mid(1)),
      m_workspace(std::move(layouts)),
      m_openOptions(openOptions)
{
}

bool Invocation::wantsJson() const
{
    return isSet(u"json"_s);
}

InputFiles Invocation::inputs(const QString& outputOption) const
{
    QStringList words = m_arguments;
    for (const QString& option : m_parser.optionNames()) {
        if (option != outputOption && option != u"o")
            words += values(option);
    }
    words.removeIf([](const QString& word) { return !QFileInfo(word).isFile(); });
    for (const QString& folder : values(u"layouts"_s)) {
        const Result<QList<LayoutFile>> layouts = readLayoutFolder(folder);
        for (const LayoutFile& file : layouts ? *layouts : QList<LayoutFile>())
            words += file.path;
    }
    InputFiles inputs = inputsOf(snapshot());
    for (const QString& path : std::as_const(words))
        inputs.add(path);
    return inputs;
}

Result<QString> Invocation::requiredOutput(const QString& option) const
{
    const QString path = value(option);
    if (path.isEmpty())
        return Error{u"Say where to write with --%1 OUT."_s.arg(option)};
    if (const Status allowed = inputs(option).checkOutput(path); !allowed)
        return allowed.error();
    return path;
}

Result<DocumentId> Invocation::openOne(const QString& path, const OpenOptions& options)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    for (const Document& document : snapshot().documents) {
        // Asking the file system about every open file would be slow for a folder of thousands.
        const bool mayBeSame = document.path() == absolute || snapshot().documents.size() < 64;
        if (mayBeSame && isFileOf(document, path))
            return document.id();
    }
    if (QFileInfo(path).isDir() && !packagesIn(path).isEmpty())
        return openFolder(path);
    Result<Document> document = openDocument(path, options);
    if (!document)
        return document.error();
    return m_workspace.add(*std::move(document));
}

Result<DocumentId> Invocation::openFolder(const QString& path)
{
    // No options: each .oni file states its platform, and those of one folder may differ.
    return openPackage(m_workspace, path);
}

Result<DocumentId> Invocation::open(const QString& path)
{
    const bool isFirst = snapshot().documents.isEmpty();
    Result<DocumentId> id = openOne(path, m_openOptions);
    for (const QString& other : isFirst&& id ? values(u"with"_s) : QStringList()) {
        const Result<DocumentId> opened = openOne(other, m_openOptions);
        if (!opened)
            return opened.error();
        if (areOnePackage(snapshot(), *opened, *id))
            continue;
        for (const DocumentId each : packageAround(snapshot(), *opened))
            m_workspace.setPurpose(each, Purpose::LookingUp);
    }
    return id;
}

Result<AssetRef> Invocation::asset(DocumentId document, const QString& text) const
{
    if (snapshot().document(document)->isFolder())
        return lookUpBelow(snapshot(), document, text);
    const Result<AssetKey> key = snapshot().document(document)->lookUp(text);
    if (!key)
        return key.error();
    return AssetRef{document, *key};
}

Result<QList<AssetRef>> Invocation::assetsFrom(qsizetype first, DocumentId document) const
{
    QList<AssetRef> assets;
    for (const QString& text : m_arguments.mid(first)) {
        const Result<AssetRef> found = asset(document, text);
        if (!found)
            return found.error();
        assets.append(*found);
    }
    return assets;
}

Result<AssetRef> Invocation::openAsset()
{
    const Result<DocumentId> document = open(argument(0));
    return document ? asset(*document, argument(1)) : document.error();
}

Result<Outcome> Invocation::save(DocumentId document) const
{
    if (!isSet(u"output"_s))
        return saveAll({document});
    if (snapshot().document(document)->isInPackage())
        return Error{u"A folder is changed in place, so -o cannot go with it."_s};
    const QString path = value(u"output"_s);
    return path.isEmpty() ? requiredOutput().error() : write({document}, {.path = path, .inputs = inputs()});
}

Result<Outcome> Invocation::saveAll(const QList<DocumentId>& documents,
                                    const QList<OtherFile>& otherFiles) const
{
    const QSet<DocumentId> wanted(documents.cbegin(), documents.cend());
    QSet<QString> packages;
    for (const DocumentId id : documents)
        packages.insert(snapshot().document(id)->package());
    QList<DocumentId> modified;
    for (const Document& file : snapshot().documents) {
        if (file.isModified()
            && (wanted.contains(file.id()) || (file.isInPackage() && packages.contains(file.package()))))
            modified.append(file.id());
    }
    return write(modified, {.otherFiles = otherFiles});
}

Result<Outcome> Invocation::write(const QList<DocumentId>& documents, SaveOptions options) const
{
    options.keepsBackup = isSet(u"backup"_s);
    const Result<Saved> saved = saveDocuments(snapshot(), documents, options);
    if (!saved)
        return saved.error();
    for (const QString& note : saved->notes)
        printError(note);
    return Outcome::Done;
}

Result<Outcome> Invocation::editAndSave(DocumentId document, const std::function<Status(Transaction&)>& steps)
{
    const Status edited = m_workspace.edit({}, steps);
    return edited ? save(document) : edited.error();
}

} // namespace hexform::cli
