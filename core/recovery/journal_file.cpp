#include "core/recovery/journal_file.h"

#include "core/bytes/files.h"
#include "core/bytes/staged_file.h"
#include "core/bytes/text.h"
#include "core/document/opening.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <algorithm>

namespace hexform {

namespace {

/// A journal is named after its run, with a number behind a hyphen. Null if a running program has the lock.
std::shared_ptr<QLockFile> lockRun(const QDir& folder, const QString& run)
{
    const auto lock = std::make_shared<QLockFile>(folder.filePath(run + ".journal.lock"_L1));
    lock->setStaleLockTime(0); // A lock is void once its process has ended, and never through age.
    return lock->tryLock() ? lock : nullptr;
}

Status appendBytes(const QString& path, QIODevice::OpenMode mode, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(mode | QIODevice::Append | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        return cannotWrite(path, file.errorString());
    return {};
}

} // namespace

JournalFile::JournalFile(QString path, std::shared_ptr<QLockFile> lock)
    : m_path(std::move(path)), m_lock(std::move(lock))
{
}

QList<std::shared_ptr<JournalFile>> JournalFile::abandonedIn(const QString& folder)
{
    QList<std::shared_ptr<JournalFile>> journals;
    QHash<QString, std::shared_ptr<QLockFile>> locks;
    const QDir directory(folder);
    for (const QFileInfo& file :
         directory.entryInfoList({u"*.journal"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString run = file.completeBaseName().section(u'-', 0, 0);
        if (!locks.contains(run))
            locks.insert(run, lockRun(directory, run));
        if (locks[run] && QFile::exists(file.filePath()))
            journals.append(std::make_shared<JournalFile>(file.filePath(), locks[run]));
    }
    return journals;
}

Result<Journal> JournalFile::read() const
{
    const Result<Bytes> bytes = readFile(m_path);
    if (!bytes)
        return bytes.error();
    return decodeJournal(*bytes);
}

Status JournalFile::append(const JournalStep& step) const
{
    return appendBytes(m_path, QIODevice::ExistingOnly, encoded(step));
}

void JournalFile::remove() const
{
    QFile::remove(m_path);
}

Result<std::shared_ptr<JournalFile>> JournalFolder::create(const JournalHeader& header)
{
    const QDir directory(m_path);
    std::shared_ptr<QLockFile> lock = m_lock.lock();
    if (directory.mkpath(u"."_s) && !lock) {
        m_run = QUuid::createUuid().toString(QUuid::Id128);
        m_lock = lock = lockRun(directory, m_run);
    }
    if (!lock)
        return Error{Tr::tr("No file can be made in %1.").arg(QDir::toNativeSeparators(m_path))};
    const auto journal =
        std::make_shared<JournalFile>(directory.filePath(u"%1-%2.journal"_s.arg(m_run).arg(++m_count)), lock);
    if (const Status written = appendBytes(journal->path(), QIODevice::NewOnly, encoded(header)); !written) {
        journal->remove();
        return written.error();
    }
    return journal;
}

bool filesAreUnchanged(const JournalHeader& header)
{
    // A new file may be meant to take the place of one that is there.
    return header.isOfNewFile() || std::ranges::all_of(header.stamps, [](const FileStamp& stamp) {
               return stampOf(stamp.path) == stamp;
           });
}

} // namespace hexform
