#pragma once

#include "core/analysis/place.h"

#include <QJsonObject>

namespace hexform::cli {

/// The `id`, `name`, `type` and `size` of `list` and `show`.
QJsonObject assetEntry(const Asset& asset, Engine engine);

/// The `file`, `asset` and `path` that name a field. Without an asset, `asset` is empty.
QJsonObject placeEntry(const Place& place);

/// The same for people: `file`, the asset's type and name, and the path.
QStringList placeCells(const Place& place, const QString& file);

} // namespace hexform::cli
