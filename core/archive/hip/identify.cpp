#include "core/archive/hip/conventions.h"
#include "core/archive/hip/directory.h"
#include "core/bytes/text.h"

#include <QHash>

#include <algorithm>

namespace hexform::hip {
namespace {

constexpr quint32 prototypeClientVersion = 1;

template <typename T>
struct Verdict {
    T value;
    bool isGuess = false;
};

/// The year of a date in the form of C's ctime; other editors write dates of their own in other forms.
int yearBuilt(const Package& package)
{
    return package.created.mid(20, 4).toInt();
}

/// The Movie game and The Incredibles were made side by side and have the same headers, but each has types of
/// asset that the other lacks. Where there are none, the date helps: the Movie's first files are of September
/// 2004.
Verdict<Game> movieOrIncredibles(const Directory& directory, bool isOfTheirYear)
{
    static const QStringList ofIncredibles =
        u"ATKT DTRK DUPC GRSM NGMS NPCS ONEL PGRS SLID SPLP SSET SUBT TPIK VIL WIRE ZLIN"_s.split(u' ');
    static const QStringList ofMovie = u"DSCO EGEN JAW PARE PARP PARS PKUP"_s.split(u' ');
    QHash<QStringView, qint64> counts;
    for (const AssetPtr& asset : directory.contents.assets)
        ++counts[asset->type];
    const auto count = [&counts](const QStringList& types) {
        qint64 sum = 0;
        for (const QString& type : types)
            sum += counts.value(type);
        return sum;
    };
    const qint64 incredibles = count(ofIncredibles);
    const qint64 movie = count(ofMovie);
    // The games after them have some of these types too.
    const bool isGuess = !isOfTheirYear || (incredibles > 0) == (movie > 0);
    if (incredibles != movie)
        return {incredibles > movie ? Game::Incredibles : Game::Movie, isGuess};
    const QString month = directory.package.created.mid(4, 3);
    const bool isEarly = yearBuilt(directory.package) == 2004 && (month == "Jul"_L1 || month == "Aug"_L1);
    return {isEarly ? Game::Incredibles : Game::Movie, true};
}

Verdict<Game> gameOf(const Directory& directory)
{
    const Package& package = directory.package;
    if (package.clientVersion == scoobyClientVersion || package.clientVersion == prototypeClientVersion)
        return {Game::Scooby};
    if (package.platform.isEmpty() || package.platform.size() == 5 || (package.flags >> 16) != 0)
        return {Game::Bfbb};

    // All later games call themselves "Incredibles".
    switch (directory.trailer ? directory.trailer->game : 0) {
    case 3: return movieOrIncredibles(directory, true);
    case 4: return {Game::Rotu};
    case 5: return {Game::Ratatouille};
    default: break;
    }
    switch (yearBuilt(package)) {
    case 2004: return movieOrIncredibles(directory, true);
    case 2005: return {Game::Rotu, true};
    case 2006: return {Game::Ratatouille, true};
    default: return movieOrIncredibles(directory, false);
    }
}

std::optional<Platform> statedPlatform(const Directory& directory)
{
    const QString tag = directory.package.platform.value(0);
    if (tag == "GC"_L1)
        return Platform::GameCube;
    if (tag == "XB"_L1 || tag == "BX"_L1)
        return Platform::Xbox;
    if (tag == "P2"_L1 || tag == "PS2"_L1)
        return Platform::Ps2;
    switch (directory.trailer ? directory.trailer->platform : 0) {
    case 1: return Platform::Ps2;
    case 2: return Platform::GameCube;
    case 3: return Platform::Xbox;
    default: break;
    }
    switch (directory.package.flags >> 16 & 7) {
    case 1: return Platform::GameCube;
    case 2: return Platform::Xbox;
    case 4: return Platform::Ps2;
    default: return std::nullopt;
    }
}

/// How many more assets begin with their own ID in big-endian than in little-endian order.
qint64 bigEndianLead(const Contents& contents)
{
    qint64 lead = 0;
    for (const AssetPtr& asset : contents.assets) {
        if (asset->data.size() < 4)
            continue;
        const QByteArrayView first = asset->data.view().first(4);
        lead += readUnsigned(first, ByteOrder::Big) == asset->id ? 1 : 0;
        lead -= readUnsigned(first, ByteOrder::Little) == asset->id ? 1 : 0;
    }
    return lead;
}

Verdict<Platform> platformOf(const Directory& directory)
{
    if (const auto stated = statedPlatform(directory))
        return {*stated};
    const qint64 lead = bigEndianLead(directory.contents);
    if (lead > 0)
        return {Platform::GameCube};
    const qint64 sector = layerBoundary(Platform::Ps2);
    if (lead == 0 && (directory.dataStart() % sector != 0 || directory.payload.body.end() % sector != 0))
        return {Platform::GameCube, true};
    // Scooby came to the Xbox a year after the other consoles.
    return {yearBuilt(directory.package) == 2003 ? Platform::Xbox : Platform::Ps2, true};
}

} // namespace

Identification identify(const Directory& directory)
{
    const Verdict<Game> game = gameOf(directory);
    const Verdict<Platform> platform = platformOf(directory);
    return {{game.value, platform.value}, game.isGuess, platform.isGuess};
}

} // namespace hexform::hip
