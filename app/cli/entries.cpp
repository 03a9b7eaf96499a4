#include "app/cli/entries.h"

#include "core/bytes/text.h"

#include <QDir>

namespace hexform::cli {

QJsonObject assetEntry(const Asset& asset, Engine engine)
{
    return {{u"id"_s, idText(asset, engine)},
            {u"name"_s, asset.name},
            {u"type"_s, asset.type},
            {u"size"_s, asset.data.size()}};
}

QJsonObject placeEntry(const Place& place)
{
    return {
        {u"file"_s, QDir::toNativeSeparators(place.file)}, {u"asset"_s, place.id}, {u"path"_s, place.path}};
}

QStringList placeCells(const Place& place, const QString& file)
{
    return {file, place.type, place.name, place.path};
}

} // namespace hexform::cli
