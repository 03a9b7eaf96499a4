#pragma once

#include "core/document/opening.h"
#include "core/document/saving.h"
#include "core/document/workspace.h"

#include <QCommandLineParser>

namespace hexform::cli {

/// How a command that was not refused ended.
enum class Outcome : quint8 {
    Done = 0,
    Found = 1, ///< There is an error or a difference to report, or a part of the work was passed over.
};

/// For a command whose last step gives nothing to report.
inline Result<Outcome> doneUnlessFailed(const Status& status)
{
    return status ? Result<Outcome>(Outcome::Done) : status.error();
}

/// One run of a command: its arguments, and the files that it has opened.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, LayoutsPtr layouts, OpenOptions openOptions);

    /// What follows the command's name.
    const QStringList& arguments() const { return m_arguments; }
    const QString& argument(qsizetype index) const { return m_arguments[index]; }

    /// By its long name. The option must be one of the command's, or a common one.
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    bool wantsJson() const;

    /// The value of `-o`, for a command that cannot do without it. It may not be one of the inputs().
    Result<QString> requiredOutput(const QString& option = QStringLiteral("output")) const;

    /// The open files, and any other that an argument or an option names. No output may replace them.
    InputFiles inputs(const QString& outputOption = QStringLiteral("output")) const;

    Workspace& workspace() { return m_workspace; }
    const Snapshot& snapshot() const { return m_workspace.snapshot(); }
    const OpenOptions& openOptions() const { return m_openOptions; }

    /// Opens a file, and after the first one those of `--with`. A file is never opened twice. A folder of
    /// .oni files is opened as a package, and the document that stands for it is given.
    Result<DocumentId> open(const QString& path);

    /// The same for any folder, even an empty one.
    Result<DocumentId> openFolder(const QString& path);

    /// Opens the first argument, and finds the asset that the second names.
    Result<AssetRef> openAsset();
    Result<AssetRef> asset(DocumentId document, const QString& text) const;

    /// The assets that the arguments name, from the one at `first` on.
    Result<QList<AssetRef>> assetsFrom(qsizetype first, DocumentId document) const;

    /// Writes a document in place or to `-o`. In place, an unchanged one is left alone, and a package is
    /// written as a whole.
    Result<Outcome> save(DocumentId document) const;

    /// Writes documents in place, all or none, and with them these other files.
    Result<Outcome> saveAll(const QList<DocumentId>& documents,
                            const QList<OtherFile>& otherFiles = {}) const;

    /// Makes an edit, all or nothing, and saves the document.
    Result<Outcome> editAndSave(DocumentId document, const std::function<Status(Transaction&)>& steps);

private:
    Result<Outcome> write(const QList<DocumentId>& documents, SaveOptions options) const;
    Result<DocumentId> openOne(const QString& path, const OpenOptions& options);

    const QCommandLineParser& m_parser;
    QStringList m_arguments;
    Workspace m_workspace;
    OpenOptions m_openOptions;
};

} // namespace hexform::cli
