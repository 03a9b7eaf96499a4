#include "core/layout/layout_file.h"

#include "core/bytes/file_names.h"
#include "core/bytes/files.h"
#include "core/bytes/text.h"

#include <QDir>

namespace hexform {

QString LayoutError::text() const
{
    return u"%1:%2: %3"_s.arg(QDir::toNativeSeparators(file), QString::number(line), message);
}

Result<QList<LayoutFile>> readLayoutFolder(const QString& folder)
{
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder))};
    QList<LayoutFile> files;
    for (const QString& path : filesBelow(folder, {u"*.xml"_s})) {
        const Result<Bytes> text = readFile(path);
        if (!text)
            return text.error();
        files.append({path, text->toByteArray()});
    }
    return files;
}

} // namespace hexform
