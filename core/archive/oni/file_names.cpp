#include "core/archive/oni/file_names.h"

#include "core/bytes/replacing.h"
#include "core/bytes/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hexform::oni {

QString suffixOf(Store store)
{
    return store == Store::Raw ? u"raw"_s : u"sep"_s;
}

QString siblingPath(const QString& path, const QString& suffix)
{
    const QFileInfo info(path);
    const QDir folder = info.dir();
    const bool isUpperCase = !info.suffix().isEmpty() && info.suffix().isUpper();
    const QString name = info.completeBaseName() + u'.' + (isUpperCase ? suffix.toUpper() : suffix);
    if (!folder.exists(name)) {
        for (const QString& other : folder.entryList(QDir::Files | QDir::Hidden, QDir::Name)) {
            if (other.compare(name, Qt::CaseInsensitive) == 0)
                return folder.filePath(other);
        }
    }
    return folder.filePath(name);
}

QString oniFileName(const QString& instanceName)
{
    QString name;
    for (const QChar character : instanceName) {
        if (character < u' ' || QStringView(u"\"%*/:<>?\\|").contains(character))
            name += u'%' + hexNumber(character.unicode()).sliced(2);
        else
            name += character;
    }
    return name + ".oni"_L1;
}

QString oniFileName(const QString& instanceName, const std::function<bool(const QString&)>& isTaken)
{
    constexpr qsizetype tagLength = 4;
    const auto stemOf = [](const QString& text) { return oniFileName(text).chopped(4); };
    QString start = stemOf(instanceName.left(tagLength));
    qsizetype done = tagLength;
    for (; done < instanceName.size() && isTaken(start + oniFileName(instanceName.mid(done))); ++done) {
        const QChar next = instanceName[done];
        start += next.isLetter() ? u'%' + hexNumber(next.unicode()).sliced(2) : stemOf(next);
    }
    return start + oniFileName(instanceName.mid(done));
}

std::optional<quint32> levelIdOf(const QString& path)
{
    constexpr quint32 highestLevel = 127;
    static const QRegularExpression pattern(uR"(^level(\d{1,3})_(.*)\.dat$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(QFileInfo(path).fileName());
    const quint32 number = match.captured(1).toUInt();
    if (!match.hasMatch() || number > highestLevel)
        return std::nullopt;
    // Any other ending than "Final" adds up its letters, each times its position.
    const QString ending = match.captured(2).toUpper();
    quint32 sum = 0;
    for (qsizetype i = 0; i < ending.size() && ending != "FINAL"_L1; ++i)
        sum += static_cast<quint32>((ending[i].unicode() - u'A' + 1) * (i + 1));
    return number << 25 | (sum & 0xFFFFFF) << 1 | 1;
}

QString mainInstanceName(const QString& path, const QString& type)
{
    static const QRegularExpression escape(u"%([0-9A-Fa-f]{2})"_s);
    QString name = QFileInfo(path).completeBaseName();
    if (name.contains(u'%')) {
        name = replacedEach(name, escape, [](const QRegularExpressionMatch& match) {
            return QChar(match.captured(1).toUShort(nullptr, 16));
        });
    }
    return name.startsWith(type) ? name : type + name;
}

} // namespace hexform::oni
