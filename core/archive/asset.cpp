#include "core/archive/asset.h"

#include "core/bytes/text.h"

namespace hexform {

QString idText(const Asset& asset, Engine engine)
{
    return engine == Engine::Oni ? u'#' + QString::number(asset.id) : hexNumber(asset.id, 8);
}

QString displayName(const Asset& asset, Engine engine)
{
    if (!asset.name.isEmpty())
        return asset.name;
    if (engine == Engine::Oni)
        return QString::number(asset.id).rightJustified(5, u'0') + "-."_L1 + asset.type;
    return idText(asset, engine);
}

quint32 nameHash(QStringView name, quint32 start)
{
    quint32 hash = start;
    for (const QChar character : name) {
        const quint32 byte = character.unicode() & 0xFFU;
        hash = hash * 131 + ((byte & 0x40) != 0 ? byte & 0xDF : byte);
    }
    return hash;
}

} // namespace hexform
