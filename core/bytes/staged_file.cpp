#include "core/bytes/staged_file.h"

#include "core/bytes/chunks.h"
#include "core/bytes/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>

#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hexform {
namespace {

/// How much is written between two looks at the cancel button.
constexpr qint64 writingStep = 8 << 20;

bool reachesDisk(QFile& file)
{
#ifdef Q_OS_WIN
    return file.flush() && _commit(file.handle()) == 0;
#else
    return file.flush() && fsync(file.handle()) == 0;
#endif
}

QString temporaryName(const QString& path, QLatin1StringView suffix)
{
    return path + u'.' + QString::number(QRandomGenerator::system()->generate(), 36) + suffix;
}

QString followed(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists())
        return info.canonicalFilePath();
    return info.isSymbolicLink() ? info.symLinkTarget() : info.absoluteFilePath();
}

} // namespace

QString whyNotAFile(const QFileInfo& info)
{
    return info.isDir() ? Tr::tr("it is a folder") : Tr::tr("it is not an ordinary file");
}

QString whyTooLarge()
{
    return Tr::tr("it is larger than the limit of %1 GiB").arg(maxFileSize >> 30);
}

Error cannotWrite(const QString& path, const QString& reason)
{
    return {Tr::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), reason)};
}

StagedFile::StagedFile(const QString& path, bool followsLink) : m_target(followsLink ? followed(path) : path)
{
}

StagedFile::~StagedFile()
{
    for (const QString& path : {m_new, m_old}) {
        if (!path.isEmpty())
            QFile::remove(path);
    }
}

Status StagedFile::write(const QList<Bytes>& chunks, const QString& model, Progress* progress)
{
    QFile file(temporaryName(m_target, ".new"_L1));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return cannotWrite(m_target, file.errorString());
    m_new = file.fileName();
    // The bits for "user" say what this process may do, and would be given to the owner.
    if (QFileInfo::exists(model))
        file.setPermissions(QFile::permissions(model)
                            & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));

    const Error shortWrite = cannotWrite(m_target, Tr::tr("the disk is full, or took only a part of it"));
    const qint64 total = totalSize(chunks);
    qint64 done = 0;
    for (const Bytes& chunk : chunks) {
        for (qint64 at = 0; at < chunk.size(); at += writingStep) {
            if (!proceed(progress, done, total))
                return cannotWrite(m_target, Tr::tr("it was cancelled"));
            const qint64 size = qMin(writingStep, chunk.size() - at);
            if (file.write(chunk.data() + at, size) != size)
                return shortWrite;
            done += size;
        }
    }
    return reachesDisk(file) && file.size() == total ? Status() : shortWrite;
}

Status StagedFile::vacate()
{
    if (!QFileInfo::exists(m_target))
        return {};
    const QString old = temporaryName(m_target, ".old"_L1);
    Status moved = rename(m_target, old);
    if (moved) {
        m_old = old;
        m_hasChangedTarget = true;
    }
    return moved;
}

Status StagedFile::keepOld()
{
    if (!QFileInfo::exists(m_target))
        return {};
    m_old = temporaryName(m_target, ".old"_L1);
    const std::filesystem::path from = m_target.toStdU16String();
    const std::filesystem::path to = m_old.toStdU16String();
    std::error_code error;
    std::filesystem::create_hard_link(from, to, error);
    if (error) // Memory cards and USB sticks have no hard links.
        std::filesystem::copy_file(from, to, error);
    return error ? cannotWrite(m_target, QString::fromLocal8Bit(error.message().c_str())) : Status();
}

Status StagedFile::replace()
{
    if (m_new.isEmpty()) {
        QFile file(m_target);
        m_hasChangedTarget = file.remove();
        return m_hasChangedTarget || !file.exists() ? Status() : cannotWrite(m_target, file.errorString());
    }
    Status moved = rename(m_new, m_target);
    if (moved) {
        m_new.clear();
        m_hasChangedTarget = true;
    }
    return moved;
}

Status StagedFile::undo()
{
    if (!std::exchange(m_hasChangedTarget, false))
        return {};
    const QString old = std::exchange(m_old, {});
    const QString name = QDir::toNativeSeparators(m_target);
    if (old.isEmpty())
        return QFile::remove(m_target) ? Status()
                                       : Error{Tr::tr("The new file %1 could not be removed.").arg(name)};
    if (rename(old, m_target))
        return {};
    return Error{Tr::tr("%1 could not be put back. Rename %2 to it.").arg(name, QFileInfo(old).fileName())};
}

Status StagedFile::rename(const QString& from, const QString& to) const
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
#ifdef Q_OS_WIN
    // Windows calls that a lack of permission, or an error of the device.
    if (error && QFileInfo(m_target).isWritable())
        return cannotWrite(m_target, Tr::tr("it may be open in another program, such as an emulator"));
#endif
    return error ? cannotWrite(m_target, QString::fromLocal8Bit(error.message().c_str())) : Status();
}

} // namespace hexform
