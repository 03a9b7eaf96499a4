#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/numbers.h"
#include "core/bytes/status_of.h"
#include "core/modding/new_texture.h"
#include "core/texture/picture_files.h"
#include "core/texture/png.h"
#include "core/texture/scaling.h"

namespace hexform::cli {
namespace {

Result<int> chosenMipLevel(const Invocation& call, const Raster& raster)
{
    const Result<qint64> level = call.isSet(u"level"_s) ? parseInteger(call.value(u"level"_s)) : qint64{0};
    if (!level)
        return level.error();
    if (*level < 0 || *level >= raster.levelCount)
        return Error{u"There is no mip level %1: the last is %2."_s.arg(*level).arg(raster.levelCount - 1)};
    return static_cast<int>(*level);
}

/// Null if none is asked for.
Result<const PixelFormat*> chosenPixelFormat(const Invocation& call, Format file)
{
    const QList<const PixelFormat*> formats = formatsForNewTexture(file);
    const PixelFormat* format = pixelFormatNamed(call.value(u"format"_s));
    if (!call.isSet(u"format"_s) || formats.isEmpty() || formats.contains(format))
        return format;
    QStringList keywords;
    for (const PixelFormat* known : formats)
        keywords += known->keyword;
    return Error{u"“%1” is not one of this file's formats: %2."_s.arg(call.value(u"format"_s),
                                                                      keywords.join(", "_L1))};
}

/// The picture that the third argument names, scaled if its size does not fit and that was asked for.
Result<Picture> fittingPicture(const Invocation& call, const std::function<Status(QSize)>& checkSize)
{
    const Result<Picture> picture = readPicture(call.argument(2));
    const Status fits = picture ? checkSize(picture->size) : Status();
    if (fits)
        return picture;
    const QSize size = nearestTextureSize(picture->size);
    const QString sides = u"%1 x %2"_s.arg(size.width()).arg(size.height());
    if (!call.isSet(u"scale"_s))
        return Error{u"%1 --scale makes it %2."_s.arg(fits.error().message, sides)};
    printError(u"The picture was scaled to %1."_s.arg(sides));
    return scaled(*picture, size);
}

void printPictureWarnings(const PixelFormat& format, const Picture& picture)
{
    for (const QString& warning : pictureWarnings(format, picture))
        printError(warning);
}

Result<Outcome> runImage(Invocation& call)
{
    const Result<AssetRef> asset = call.openAsset();
    const Result<QString> output = asset ? call.requiredOutput() : asset.error();
    const Result<Raster> raster = output ? readTexture(call.snapshot().record(*asset)) : output.error();
    const Result<int> level = raster ? chosenMipLevel(call, *raster) : raster.error();
    if (!level)
        return level.error();
    return doneUnlessFailed(writePng(*output, decodeLevel(*raster, *level)));
}

Result<Outcome> runReplaceImage(Invocation& call)
{
    const Result<AssetRef> asset = call.openAsset();
    if (!asset)
        return asset.error();
    const Record record = call.snapshot().record(*asset);
    const Result<Raster> old = readTexture(record);
    const Result<Picture> picture =
        old ? fittingPicture(call, [&](QSize size) { return checkReplacementSize(record, size); })
            : old.error();
    if (!picture)
        return picture.error();
    const Result<Asset> replacement = withPicture(record, *picture);
    if (!replacement)
        return replacement.error();
    printPictureWarnings(*old->format, *picture);
    return call.editAndSave(asset->document,
                            [&](Transaction& edit) { return edit.replaceAsset(*asset, *replacement); });
}

Result<Outcome> runAddImage(Invocation& call)
{
    const Result<DocumentId> id = call.open(call.argument(0));
    if (!id)
        return id.error();
    const Document& document = *call.snapshot().document(*id);
    const Result<const PixelFormat*> format = chosenPixelFormat(call, document.format());
    const Result<Picture> picture =
        format ? fittingPicture(call, [&](QSize size) { return checkNewSize(document.format(), size); })
               : format.error();
    const Result<Asset> texture =
        picture ? makeTexture(document, *call.snapshot().layouts,
                              {call.argument(1), *format, !call.isSet(u"no-mips"_s)}, *picture)
                : picture.error();
    if (!texture)
        return texture.error();
    printPictureWarnings(*format ? **format : *usualPixelFormat(document.format(), *picture), *picture);
    return call.editAndSave(*id,
                            [&](Transaction& edit) { return statusOf(addTexture(edit, *id, *texture)); });
}

} // namespace

QList<Command> imageCommands()
{
    const QList<QCommandLineOption> pictureOptions =
        savingOptions() << QCommandLineOption(u"scale"_s,
                                              u"Scale a picture whose sides do not fit to powers of two."_s);
    const QList<QCommandLineOption> addingOptions{
        {u"format"_s, u"The pixel format, such as gc-cmpr or xbox-8888."_s, u"FORMAT"_s},
        {u"no-mips"_s, u"Store the picture alone, without mip levels."_s}};
    return {
        {u"image"_s,
         u"FILE ASSET"_s,
         u"Write a texture as a PNG."_s,
         runImage,
         {outputOption(u"The PNG to write."_s), {u"level"_s, u"The mip level; 0 is the largest."_s, u"N"_s}}},
        {u"replace-image"_s, u"FILE ASSET IN.png"_s,
         u"Give a texture the picture of a PNG or TGA, in the same format."_s, runReplaceImage,
         pictureOptions},
        {u"add-image"_s, u"FILE NAME IN.png"_s,
         u"Add a PNG or TGA as the new texture NAME.RW3 or TXMPNAME."_s, runAddImage,
         pictureOptions + addingOptions}};
}

} // namespace hexform::cli
