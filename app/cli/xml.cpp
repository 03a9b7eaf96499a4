#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/file_names.h"
#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/document/package.h"
#include "core/onixml/onixml.h"

#include <QDir>

#include <algorithm>

namespace hexform::cli {
namespace {

/// A file to convert.
struct XmlJob {
    QString path;
    QString subfolder;    ///< Where it lies in the folder that was named, and so where its result goes.
    bool isNamed = false; ///< It was named itself, and was not just found.
};

Result<QList<XmlJob>> xmlJobsFor(const QStringList& paths, const QString& suffix)
{
    QList<XmlJob> jobs;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            jobs.append({path, {}, true});
            continue;
        }
        const QStringList found = filesBelow(path, {u'*' + suffix});
        if (found.isEmpty())
            return Error{u"There are no %1 files in %2."_s.arg(suffix, path)};
        for (const QString& each : found)
            jobs.append({each, QDir(path).relativeFilePath(QFileInfo(each).absolutePath())});
    }
    return jobs;
}

/// Gathers what a command converts, and writes all of it or none.
class XmlOutput {
public:
    XmlOutput(const Invocation& call, const QString& path)
        : m_path(path), m_isFolder(QFileInfo(path).isDir()), m_inputs(call.inputs())
    {
    }

    Status expect(qsizetype count) const
    {
        return m_isFolder || count <= 1
                   ? Status()
                   : Error{u"For more than one file, -o must be a folder that exists."_s};
    }

    QString pathFor(const XmlJob& job, const QString& fileName) const
    {
        return m_isFolder ? QDir::cleanPath(QStringList{m_path, job.subfolder, fileName}.join(u'/')) : m_path;
    }

    QString xmlPathFor(const XmlJob& job, const QString& instanceName)
    {
        return pathFor(job, m_names[job.subfolder].take(instanceName));
    }

    void addInput(const QString& path) { m_inputs.add(path); }

    /// What was only found is reported and passed over if it fails. What was named refuses the command.
    Status take(const Result<onixml::Converted>& converted, bool isNamed)
    {
        if (!converted && isNamed)
            return converted.error();
        if (!converted) {
            printError(converted.error().message);
            m_outcome = Outcome::Found;
            return {};
        }
        for (const QString& note : converted->notes)
            printError(note);
        m_files += converted->files;
        return {};
    }

    Result<Outcome> write() const
    {
        QSet<QString> taken;
        for (const FileContent& file : m_files) {
            if (m_isFolder && QFileInfo(file.path).isSymLink())
                return Error{u"%1 is a link, and is not written through."_s.arg(file.path)};
            if (taken.contains(file.path.toLower()))
                return Error{
                    u"Two files would be called %1. Choose another folder for one."_s.arg(file.path)};
            taken.insert(file.path.toLower());
        }
        const Status written = writeFiles(m_files, {.makesFolders = m_isFolder, .inputs = m_inputs});
        return written ? Result<Outcome>(m_outcome) : written.error();
    }

private:
    QString m_path;
    bool m_isFolder;
    InputFiles m_inputs;
    QHash<QString, onixml::XmlFileNames> m_names; ///< By subfolder.
    QList<FileContent> m_files;
    Outcome m_outcome = Outcome::Done;
};

Result<onixml::Converted> instanceAsXml(const Snapshot& snapshot, AssetRef instance, XmlOutput& output,
                                        const XmlJob& job)
{
    return onixml::toXml(snapshot, instance, output.xmlPathFor(job, snapshot.displayName(instance)));
}

Result<onixml::Converted> oniFileAsXml(const Invocation& call, const XmlJob& job, XmlOutput& output)
{
    output.addInput(job.path);
    Result<Document> file = openDocument(job.path, call.openOptions());
    if (!file)
        return file.error();
    file->setId(DocumentId{0});
    return instanceAsXml({{*file}, call.snapshot().layouts}, {file->id(), mainInstance}, output, job);
}

Status oniFilesToXml(const Invocation& call, XmlOutput& output)
{
    const Result<QList<XmlJob>> jobs = xmlJobsFor(call.arguments(), u".oni"_s);
    if (!jobs)
        return jobs.error();
    Status status = output.expect(jobs->size());
    for (qsizetype i = 0; status && i < jobs->size(); ++i)
        status = output.take(oniFileAsXml(call, jobs->at(i), output), jobs->at(i).isNamed);
    return status;
}

Status instancesToXml(Invocation& call, XmlOutput& output)
{
    const Result<DocumentId> document = call.open(call.argument(0));
    if (!document)
        return document.error();
    for (const FileStamp& stamp : call.snapshot().document(*document)->disk().stamps)
        output.addInput(stamp.path);
    const Result<QList<AssetRef>> named = call.assetsFrom(1, *document);
    if (!named)
        return named.error();
    QList<AssetRef> instances = *named;
    const bool areNamed = !instances.isEmpty();
    for (const AssetKey key : areNamed ? QList<AssetKey>() : call.snapshot().document(*document)->keys()) {
        if (onixml::hasXmlForm(call.snapshot(), {*document, key}))
            instances.append({*document, key});
    }
    if (instances.isEmpty())
        return Error{u"%1 has nothing that OniSplit has XML for."_s.arg(call.argument(0))};
    Status status = output.expect(instances.size());
    for (qsizetype i = 0; status && i < instances.size(); ++i)
        status = output.take(instanceAsXml(call.snapshot(), instances[i], output, {}), areNamed);
    return status;
}

Result<Outcome> runToXml(Invocation& call)
{
    const Result<QString> path = call.requiredOutput();
    if (!path)
        return path.error();
    XmlOutput output(call, *path);
    const bool areFiles = std::ranges::all_of(
        call.arguments(), [](const QString& each) { return isOniFile(each) || QFileInfo(each).isDir(); });
    const Status status = areFiles ? oniFilesToXml(call, output) : instancesToXml(call, output);
    return status ? output.write() : status.error();
}

Result<onixml::Converted> xmlAsOniFile(const XmlJob& job, const LayoutsPtr& layouts, XmlOutput& output)
{
    output.addInput(job.path);
    const Result<onixml::Imported> imported = onixml::readXml(job.path, *layouts);
    Result<onixml::Converted> converted = imported ? onixml::oniFileOf(*imported, layouts) : imported.error();
    if (!converted)
        return converted;
    for (const QString& picture : imported->sideFiles)
        output.addInput(picture);
    converted->files.first().path = output.pathFor(job, imported->file.fileName());
    return converted;
}

Result<Outcome> runFromXml(Invocation& call)
{
    const Result<QString> path = call.requiredOutput();
    const Result<QList<XmlJob>> jobs = path ? xmlJobsFor(call.arguments(), u".xml"_s) : path.error();
    if (!jobs)
        return jobs.error();
    XmlOutput output(call, *path);
    Status status = output.expect(jobs->size());
    for (qsizetype i = 0; status && i < jobs->size(); ++i)
        status = output.take(xmlAsOniFile(jobs->at(i), call.snapshot().layouts, output), jobs->at(i).isNamed);
    return status ? output.write() : status.error();
}

} // namespace

QList<Command> xmlCommands()
{
    const QCommandLineOption output = outputOption(u"The file to write, or a folder that exists."_s);
    return {{u"to-xml"_s,
             u"FILE [ASSET...]"_s,
             u"Write Oni instances, or several .oni files or folders, to -o as OniSplit's XML."_s,
             runToXml,
             {output}},
            {u"from-xml"_s,
             u"IN..."_s,
             u"Write OniSplit's XML files, or folders of them, to -o as .oni files."_s,
             runFromXml,
             {output}}};
}

} // namespace hexform::cli
