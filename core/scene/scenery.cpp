#include "core/scene/scenery.h"

#include "core/bytes/text.h"
#include "core/scene/viewport.h"

#include <algorithm>

namespace hexform {

Scenery::Scenery(const Snapshot& snapshot, const Scene& scene, Progress* progress)
    : m_library(snapshot, scene.document()), m_isLoaded(true)
{
    const ModelLibrary::World world = m_library.readWorld(progress);
    for (const ModelPtr& model : world.models)
        m_instances.append({model, model->name});
    m_worldCount = m_instances.size();
    m_problems = world.problems;
    if (!proceed(progress, 1, 2))
        return;
    follow(scene);
    measure(scene);
}

void Scenery::follow(const Scene& scene)
{
    m_instances.resize(m_worldCount);
    m_problemOfSpot.clear();
    for (qsizetype index = 0; m_isLoaded && index < scene.size(); ++index) {
        if (const std::optional<Instance> instance = read(scene, index))
            m_instances.append(*instance);
    }
}

void Scenery::follow(const Scene& scene, const QList<qsizetype>& spots)
{
    for (const qsizetype index : m_isLoaded ? spots : QList<qsizetype>()) {
        m_problemOfSpot.remove(index);
        const auto place = std::ranges::lower_bound(m_instances, index, {}, &Instance::spot);
        const bool hadOne = place != m_instances.end() && place->spot == index;
        if (const std::optional<Instance> instance = read(scene, index); instance && hadOne)
            *place = *instance;
        else if (instance)
            m_instances.insert(place, *instance);
        else if (hadOne)
            m_instances.erase(place);
    }
}

/// Nothing if the spot names no model.
std::optional<Instance> Scenery::read(const Scene& scene, qsizetype index)
{
    const Spot& spot = scene.at(index);
    const quint32 lent = m_library.tables().modelLentTo(spot.assetId);
    const ModelReference reference =
        lent != 0 ? ModelReference{ModelReference::Form::Hash, lent} : spot.model;
    if (!reference)
        return std::nullopt;
    Instance instance{.name = spot.name,
                      .transform = spot.placing(),
                      .tint = spot.tint,
                      .spot = index,
                      .isVisible = spot.isVisible && spot.tint[alphaChannel] > 0,
                      .isGround = false,
                      .sky = spot.sky};
    if (!instance.transform.isFinite())
        return std::nullopt;
    if (const Result<ModelPtr> model = m_library.model(reference)) {
        instance.model = spot.sky ? m_library.firstAtomicOf(*model) : *model;
        // Neither characters nor what is only there to be collected.
        instance.isGround = instance.isVisible && !spot.sky && !(*model)->hasSkin
                            && reference.form == ModelReference::Form::Stored;
    } else {
        m_problemOfSpot.insert(index, model.error().message);
    }
    return instance;
}

const Instance* Scenery::instanceOf(qsizetype spot) const
{
    const auto found = std::ranges::lower_bound(m_instances, spot, {}, &Instance::spot);
    return found != m_instances.end() && found->spot == spot ? &*found : nullptr;
}

Box Scenery::boundsOf(const Instance& instance) const
{
    if (instance.model)
        return instance.model->bounds().under(instance.transform);
    const Vec3 origin = instance.transform.origin;
    return {origin - Vec3{0.5, 0, 0.5} * m_stride, origin + Vec3{0.5, 1, 0.5} * m_stride};
}

void Scenery::measure(const Scene& scene)
{
    constexpr double stridesFromMiddleToEdge = 150;
    constexpr qsizetype samplesPerPiece = 64;
    QList<Vec3> places;
    for (qsizetype index = 0; index < scene.size(); ++index)
        places.append(scene.placeOf(index));
    m_stride = std::max(1.0, boundsOfBulk(places).radius() / stridesFromMiddleToEdge);
    m_stride = std::isfinite(m_stride) ? m_stride : 1;

    QList<double> heights;
    for (const Instance& instance : std::as_const(m_instances)) {
        for (const Piece& piece : instance.isGround ? instance.model->pieces : QList<Piece>()) {
            const std::vector<Triangle>& triangles = piece.mesh->triangles();
            const Transform placing = instance.transform * piece.transform;
            for (size_t i = 0; piece.isDrawn && i < triangles.size();
                 i += triangles.size() / samplesPerPiece + 1) {
                const auto [a, b, c] = piece.mesh->cornersOf(triangles[i]);
                if (facesUp(normalized(placing.ofNormal((b - a).cross(c - a)))))
                    heights.append(placing.ofPlace(a).y);
            }
        }
    }
    std::ranges::sort(heights);
    m_groundHeights = {heights.value(heights.size() / 50), heights.value(heights.size() * 49 / 50)};
}

DocumentId stageOf(const Snapshot& snapshot, DocumentId document)
{
    const auto holdsObjects = [&snapshot](DocumentId id) {
        return snapshot.document(id)->home().part.compare(".HIP"_L1, Qt::CaseInsensitive) == 0;
    };
    if (!snapshot.document(document) || snapshot.document(document)->home().part.isEmpty())
        return document;
    const QList<DocumentId> level = snapshot.searchPath(document, Reach::Level);
    const auto found = std::ranges::find_if(level, holdsObjects);
    return found == level.end() ? document : *found;
}

} // namespace hexform
