// The rules about a file, or its level, as a whole.

#include "core/archive/hip/conventions.h"
#include "core/bytes/text.h"
#include "core/document/layers.h"
#include "core/rules/layout_rules.h"

#include <algorithm>

namespace hexform {
namespace {

/// Counts the assets of each pool in the order in which the game loads them.
class PoolTally {
public:
    explicit PoolTally(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    void count(const Document& file)
    {
        const QList<AssetPtr>& assets = file.contents().assets;
        for (const AssetKey key : file.keys()) {
            const AssetRef asset{file.id(), key};
            for (const Rule* rule : capacitiesOf(asset, assets[static_cast<qsizetype>(key)]->type)) {
                Pool& pool = m_pools[rule->pool];
                if (++pool.count > rule->capacity && !pool.rule)
                    pool = {pool.count, rule, asset};
            }
        }
    }

    /// Each is at the first asset that does not fit.
    QList<FileHazard> overflowsIn(const Document& file) const
    {
        QList<FileHazard> hazards;
        for (const Pool& pool : m_pools) {
            if (!pool.rule || pool.firstTooMany.document != file.id())
                continue;
            const QString fault =
                Tr::tr("The level has %1 %2, but there is room for %3.")
                    .arg(QString::number(pool.count), pool.rule->pool, QString::number(pool.rule->capacity));
            hazards.append(
                {{.message =
                      fault + u' ' + effectIn(file.format().game, pool.rule->effect, pool.rule->knownIn)},
                 pool.firstTooMany});
        }
        return hazards;
    }

private:
    struct Pool {
        qint64 count = 0;
        const Rule* rule = nullptr; ///< Once it is broken.
        AssetRef firstTooMany;
    };

    QList<const Rule*> capacitiesOf(AssetRef asset, const QString& type)
    {
        if (const auto known = m_capacities.constFind(type); known != m_capacities.cend())
            return *known;
        const Record record = m_snapshot.record(asset);
        QList<const Rule*> rules = rulesOf(record);
        rules.removeIf([](const Rule* rule) { return rule->capacity == 0; });
        if (!record.layout().root.holdsSubtypes)
            m_capacities.insert(type, rules);
        return rules;
    }

    const Snapshot& m_snapshot;
    QHash<QString, QList<const Rule*>> m_capacities; ///< By type.
    QMap<QString, Pool> m_pools;
};

QList<FileHazard> overflows(const Snapshot& snapshot, const Document& file)
{
    // Every file of a level must count in the same order, so that just one of them reports.
    QList<DocumentId> loaded = snapshot.searchPath(file.id(), Reach::AlwaysLoaded);
    std::ranges::sort(loaded, {}, [&](DocumentId id) {
        return std::pair(snapshot.reach(file.id(), id) == Reach::Level, id);
    });
    PoolTally tally(snapshot);
    for (const DocumentId id : std::as_const(loaded))
        tally.count(*snapshot.document(id));
    return tally.overflowsIn(file);
}

QList<FileHazard> lostInTheirLayer(const Snapshot& snapshot, const Document& file)
{
    QList<FileHazard> hazards;
    for (const Layer& layer : file.contents().layers) {
        const QString layerType = hip::layerTypeName(layer.type, file.format().game);
        QSet<QString> loadedTypes;
        for (const AssetKey key : layer.assets) {
            const AssetPtr asset = file.asset(key);
            if (!asset || asset->data.isEmpty() || loadedTypes.contains(asset->type))
                continue;
            const Record record = snapshot.record({file.id(), key});
            if (const QString reason = whyNotLoaded(record, layerType); reason.isEmpty())
                loadedTypes.insert(asset->type);
            else
                hazards.append(
                    {{{}, reason, Mend::movingTo(usualLayerType(record.layout()))}, {file.id(), key}});
        }
    }
    return hazards;
}

/// Kits, and a level's other files, have neither a player nor an environment. So only their loss is certain
/// harm.
QList<FileHazard> lostEssentials(const Document& file)
{
    QList<FileHazard> hazards;
    for (const QLatin1StringView type : {"ENV"_L1, "PLYR"_L1}) {
        const auto isOfType = [type](const AssetPtr& asset) { return asset && asset->type == type; };
        if (std::ranges::any_of(file.contents().assets, isOfType)
            || std::ranges::none_of(file.archive()->contents().assets, isOfType))
            continue;
        const QString message =
            Tr::tr("The last %1 has been deleted. The game crashes as it sets up a level without one.")
                .arg(type);
        hazards.append(
            {{.message = effectIn(file.format().game, message, {Game::Bfbb})}, {file.id(), AssetKey::None}});
    }
    return hazards;
}

} // namespace

QList<FileHazard> fileHazards(const Snapshot& snapshot, DocumentId document)
{
    const Document* file = snapshot.document(document);
    if (!file || !file->traits().hasLayers)
        return {};
    return overflows(snapshot, *file) + lostInTheirLayer(snapshot, *file) + lostEssentials(*file);
}

} // namespace hexform
