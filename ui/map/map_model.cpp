#include "ui/map/map_model.h"

#include "core/record/path.h"
#include "ui/map/pointer.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace hexform::ui {
namespace {

QList<AssetRef> assetsOwning(const QList<FieldRef>& fields)
{
    QList<AssetRef> assets;
    QSet<AssetRef> seen;
    for (const FieldRef& field : fields) {
        if (!seen.contains(field.asset))
            assets.append(*seen.insert(field.asset));
    }
    return assets;
}

} // namespace

MapModel::MapModel(Shell& shell, QObject* parent)
    : QObject(parent), m_shell(shell), m_pointer(new Pointer(this))
{
    const Workspace* workspace = &session().workspace();
    connect(&session(), &Session::selectionChanged, this, &MapModel::followSession);
    connect(&session(), &Session::currentPathChanged, this, &MapModel::followSession);
    connect(workspace, &Workspace::changed, this, &MapModel::followEdit);
    connect(workspace, &Workspace::layoutsChanged, this, &MapModel::invalidate);
    connect(workspace, &Workspace::documentReset, this, [this](DocumentId id) {
        if (id == m_document)
            invalidate();
        else
            loadScenery();
    });
    connect(workspace, &Workspace::openFilesChanged, this, [this] {
        if (stageOf(session().snapshot(), session().currentDocument()) != m_document)
            followSession();
        loadScenery();
    });
}

void MapModel::setOnShow(const QObject* view, bool isOnShow)
{
    if (!isOnShow) {
        if (m_views.remove(view) && m_views.isEmpty())
            emit hidden();
        return;
    }
    const bool wasOnShow = !m_views.isEmpty();
    m_views.insert(view);
    if (wasOnShow)
        return;
    if (m_isStale)
        load();
    else if (m_isSceneryStale)
        loadScenery();
    followSession();
}

void MapModel::select(const QList<qsizetype>& spots)
{
    if (m_isStale)
        return;
    QList<FieldRef> owners;
    for (const qsizetype index : spots)
        owners.append(m_scene.at(index).owner);
    selectOwners(owners);
}

void MapModel::selectOwners(const QList<FieldRef>& owners)
{
    m_picked = owners;
    {
        const QScopedValueRollback selecting(m_isSelecting, true);
        if (owners.isEmpty())
            session().selectDocument(m_document);
        else if (const qsizetype current = m_scene.spotOf(currentField());
                 current >= 0 && m_scene.at(current).owner == owners.first())
            session().select(assetsOwning(m_picked), QString(session().currentPath()));
        else
            session().select(assetsOwning(m_picked), m_picked.first().path);
    }
    findSelection();
}

void MapModel::previewSelection(const QList<FieldRef>& owners)
{
    m_picked = owners;
    findSelection();
}

void MapModel::setFilter(const SceneFilter& filter)
{
    m_scene.setFilter(filter);
    emit filterChanged();
    emit changed();
}

void MapModel::followSession()
{
    if (m_isSelecting)
        return;
    if (std::exchange(m_document, stageOf(session().snapshot(), session().currentDocument())) != m_document) {
        m_picked.clear();
        m_pointer->end();
        adopt({});
        invalidate();
    } else if (m_isStale && isOnShow() && !m_work.isRunning()) {
        invalidate();
    }
    if (!m_picked.isEmpty()) {
        const QString& path = m_picked.first().path;
        if (assetsOwning(m_picked) != session().selection()
            || !(path.isEmpty() || isWithin(session().currentPath(), path)))
            m_picked.clear();
    }
    m_awaitsReveal = true;
    findSelection();
}

void MapModel::followEdit(const Changes& changes)
{
    const auto outdates = [this](AssetRef asset) {
        return m_scenery.isOutdatedBy(session().snapshot(), asset);
    };
    if (m_isSceneryStale || std::ranges::any_of(changes.assets, outdates))
        loadScenery();

    QList<AssetKey> keys;
    for (const AssetRef asset : changes.assets) {
        if (asset.document == m_document)
            keys.append(asset.key);
    }
    // A trail's flags may be in another file.
    if (keys.isEmpty() && m_scene.trails().isEmpty())
        return;
    const QMap<qsizetype, QList<Vec3>> trails = m_scene.trails();
    const Scene::Update update =
        isOnShow() && !m_isStale ? m_scene.update(session().snapshot(), keys) : Scene::Update::TooLarge;
    if (update == Scene::Update::InPlace) {
        m_scenery.follow(m_scene, m_scene.updatedSpots());
        if (!m_scene.updatedSpots().isEmpty() || m_scene.trails() != trails)
            emit changed();
        return;
    }
    if (isOnShow())
        m_scenery.follow(m_scene);
    if (update == Scene::Update::TooLarge)
        invalidate();
    m_selection.clear();
    emit rearranged();
    findSelection();
}

void MapModel::invalidate()
{
    m_work.cancel();
    m_isStale = true;
    if (isOnShow())
        load();
}

void MapModel::load()
{
    m_work.cancel();
    if (!session().snapshot().document(m_document)) {
        m_isStale = false;
        adopt({});
        return;
    }
    m_work.start(
        tr("Reading the map"),
        [snapshot = session().snapshot(), document = m_document](Progress& progress) {
            return Scene(snapshot, document, &progress);
        },
        [this](Scene scene) {
            m_isStale = false;
            adopt(std::move(scene));
        });
}

void MapModel::adopt(Scene scene)
{
    scene.setFilter(m_scene.filter());
    if (scene.document() != m_scene.document())
        m_scenery = {};
    m_scene = std::move(scene);
    m_scenery.follow(m_scene);
    loadScenery();
    m_selection.clear();
    emit rearranged();
    findSelection();
}

/// What there is stays on show until the new one has come.
void MapModel::loadScenery()
{
    m_sceneryWork.cancel();
    m_isSceneryStale = true;
    if (!isOnShow() || m_isStale || !session().snapshot().document(m_scene.document()))
        return;
    m_sceneryWork.start(
        tr("Reading the level's models"),
        [snapshot = session().snapshot(), scene = m_scene](Progress& progress) {
            return Scenery(snapshot, scene, &progress);
        },
        [this](Scenery scenery) {
            m_isSceneryStale = false;
            m_scenery = std::move(scenery);
            m_scenery.follow(m_scene);
            emit changed();
        });
}

void MapModel::findSelection()
{
    if (!isOnShow())
        return;
    QList<qsizetype> found;
    if (m_picked.isEmpty()) {
        for (const AssetRef asset : session().selection())
            found.append(m_scene.spotOf(found.isEmpty() ? currentField() : FieldRef{asset, {}}));
    } else {
        found = m_scene.spotsOwnedBy(m_picked);
    }
    found.removeAll(-1);
    if (std::exchange(m_selection, found) != found) {
        emit selectionChanged();
        if (m_awaitsReveal && m_picked.isEmpty())
            emit selectedElsewhere();
    }
    m_awaitsReveal = m_awaitsReveal && m_isStale;
}

FieldRef MapModel::currentField() const
{
    return {m_shell.session().currentAsset(), m_shell.session().currentPath()};
}

} // namespace hexform::ui
