#include "ui/texture/texture_export.h"

#include "core/bytes/file_names.h"
#include "core/texture/png.h"
#include "core/texture/texture.h"

#include <QDir>
#include <QSet>

namespace hexform::ui {

QList<AssetRef> texturesAmong(const Snapshot& snapshot, const QList<AssetRef>& assets)
{
    QList<AssetRef> textures;
    for (const AssetRef ref : assets) {
        if (const AssetPtr asset = snapshot.asset(ref); asset && isTexture(*asset) && !asset->isPlaceholder)
            textures.append(ref);
    }
    return textures;
}

QList<TextureExport> planExports(const Snapshot& snapshot, const QList<AssetRef>& textures,
                                 const QString& folder)
{
    QList<TextureExport> exports;
    QSet<QString> taken;
    for (const AssetRef texture : textures) {
        const QString stem = safeFileName(snapshot.displayName(texture));
        QString name = stem;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = u"%1 (%2)"_s.arg(stem, QString::number(number));
        taken.insert(name.toCaseFolded());
        exports.append({texture, QDir(folder).filePath(name + ".png"_L1)});
    }
    return exports;
}

ExportReport exportTextures(const Snapshot& snapshot, const QList<TextureExport>& exports, Progress* progress)
{
    ExportReport report;
    for (const auto& [texture, path] : exports) {
        if (!proceed(progress, report.written + report.failures.size(), exports.size()))
            break;
        const Result<Raster> raster = readTexture(snapshot.record(texture));
        if (const Status written = raster ? writePng(path, decodeLevel(*raster, 0)) : raster.error())
            ++report.written;
        else
            report.failures += u"%1: %2"_s.arg(snapshot.displayName(texture), written.error().message);
    }
    return report;
}

} // namespace hexform::ui
