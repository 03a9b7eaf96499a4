#include "core/geometry/model_library.h"

#include "core/archive/engine.h"
#include "core/bytes/text.h"
#include "core/geometry/clump.h"
#include "core/geometry/oni_models.h"

#include <QScopedValueRollback>

namespace hexform {
namespace {

/// What the roles of a record say about its looks. A collection of placed objects has none of its own.
class LookCollector : public Visitor {
public:
    bool enter(const Step& step) override
    {
        m_isCollection = m_isCollection || (step.member->role == Role::Position && step.origin != 0);
        const bool mayNameModels = step.kind() != Kind::Array || step.member->holdsReferences;
        return mayNameModels && !m_isCollection && step.member->role != Role::Links;
    }

    void leaf(const Step& step) override
    {
        if (step.member->role == Role::ModelTextures && isInteger(step.kind()))
            textures = static_cast<quint32>(storedInteger(step));
        const ModelReference reference = ModelReference::in(step);
        if (reference && !m_isCollection && (step.member->role != Role::MainModel || models.isEmpty()))
            models.append(reference);
    }

    QList<ModelReference> models;
    quint32 textures = 0;

private:
    bool m_isCollection = false;
};

bool isRenderWare(const Asset& asset)
{
    return asset.type == "MODL"_L1 || asset.type == "JSP"_L1 || asset.type == "BSP"_L1;
}

/// The game reads a file layer by layer, and a JSP of flags counts on that.
QList<AssetKey> keysAsLoaded(const Document& document)
{
    if (!traitsOf(document.format()).hasLayers)
        return document.keys();
    QList<AssetKey> keys;
    for (const Layer& layer : document.contents().layers)
        keys += layer.assets;
    return keys;
}

} // namespace

bool isModelAsset(const Asset& asset)
{
    static const QStringList types{u"MINF"_s, u"M3GM"_s, u"M3GA"_s, u"OFGA"_s,
                                   u"TRBS"_s, u"TRCM"_s, u"AKEV"_s};
    return isRenderWare(asset) || types.contains(asset.type);
}

bool isWorldAsset(const Asset& asset)
{
    return (asset.type == "JSP"_L1 || asset.type == "BSP"_L1 || asset.type == "AKEV"_L1)
           && !asset.isPlaceholder;
}

bool hasModel(const Record& record)
{
    if (isModelAsset(record.asset()))
        return !record.asset().isPlaceholder;
    // Such a record is a collection or bulk data, and may take long to walk.
    if (traitsOf(record.format()).hasParts && record.layout().root.holdsParts)
        return false;
    LookCollector look;
    record.walk(look);
    return !look.models.isEmpty();
}

ModelLibrary::ModelLibrary(const Snapshot& snapshot, DocumentId from)
    : m_sources(snapshot), m_from(from), m_tables(m_sources, from)
{
}

Result<ModelPtr> ModelLibrary::model(AssetRef asset)
{
    constexpr int deepest = 8;
    if (const auto known = m_models.constFind(asset); known != m_models.cend())
        return *known;
    const Error circular{Tr::tr("The model consists of itself, or of too long a chain of others.")};
    if (m_depth > deepest)
        return circular;
    m_models.insert(asset, circular);

    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    Result<Model> model = read(asset);
    if (!model)
        return *m_models.insert(asset, model.error());
    if (model->name.isEmpty())
        model->name = m_sources.snapshot().displayName(asset);
    return *m_models.insert(asset, ModelPtr(std::make_shared<Model>(*std::move(model))));
}

Result<ModelPtr> ModelLibrary::model(const ModelReference& reference)
{
    if (const auto known = m_referenced.constFind(reference); known != m_referenced.cend())
        return *known;
    return *m_referenced.insert(reference, follow(m_from, reference));
}

ModelPtr ModelLibrary::firstAtomicOf(const ModelPtr& model)
{
    if (model->pieces.size() < 2)
        return model;
    ModelPtr& known = m_firstAtomics[model.get()];
    if (!known) {
        Model part = *model;
        part.pieces = {model->pieces.last()};
        known = std::make_shared<Model>(std::move(part));
    }
    return known;
}

ModelLibrary::World ModelLibrary::readWorld(Progress* progress)
{
    const Snapshot& snapshot = m_sources.snapshot();
    World world;
    QList<Model*> awaitingFlags;
    for (const DocumentId id : snapshot.searchPath(m_from, Reach::Level)) {
        for (const AssetKey key : keysAsLoaded(*snapshot.document(id))) {
            const AssetRef ref{id, key};
            const AssetPtr asset = snapshot.asset(ref);
            if (!asset || !isWorldAsset(*asset) || (progress && progress->isCancelled()))
                continue;
            Result<Model> part = read(ref);
            if (!part) {
                world.problems += u"%1: %2"_s.arg(snapshot.displayName(ref), part.error().message);
            } else if (part->pieces.isEmpty()) {
                applyJspNodes(m_sources.record(ref), std::exchange(awaitingFlags, {}));
            } else {
                const auto shared = std::make_shared<Model>(*std::move(part));
                shared->name = snapshot.displayName(ref);
                awaitingFlags.append(shared.get());
                world.models.append(shared);
            }
        }
    }
    return world;
}

bool ModelLibrary::isOutdatedBy(const Snapshot& now, AssetRef changed) const
{
    const AssetPtr asset = now.asset(changed);
    return m_sources.includes(changed, asset.get())
           || (asset && now.reach(m_from, changed.document) != Reach::None
               && (isModelAsset(*asset) || ModelTables::areFedBy(now.record(changed))));
}

Result<Model> ModelLibrary::read(AssetRef asset)
{
    Result<Model> model = readByType(asset);
    if (model)
        model->missingTextures.removeDuplicates();
    return model;
}

Result<Model> ModelLibrary::readByType(AssetRef asset)
{
    const AssetPtr found = m_sources.snapshot().asset(asset);
    if (!found || found->isPlaceholder) {
        return Error{
            Tr::tr("%1 is in a file that is not open.").arg(m_sources.snapshot().displayName(asset))};
    }
    if (!found->damage.isEmpty())
        return Error{found->damage};
    if (isRenderWare(*found))
        return readRenderWare(asset);
    if (found->type == "M3GM"_L1)
        return oni::readGeometry(m_sources, asset);
    if (found->type == "AKEV"_L1)
        return oni::readEnvironment(m_sources, asset);
    if (found->type == "TRCM"_L1)
        return oni::readBody(m_sources, asset);
    if (found->type == "TRBS"_L1)
        return oni::readBodySet(m_sources, asset);
    return readThroughRoles(asset);
}

Result<Model> ModelLibrary::readRenderWare(AssetRef asset)
{
    const Record record = m_sources.record(asset);
    Result<Model> model = renderware::readModel(record);
    if (!model)
        return model;
    const bool isWorld = isWorldAsset(record.asset());
    qsizetype atomic = model->pieces.size();
    for (Piece& piece : model->pieces) {
        const PipeRow pipe = m_tables.rowFor(record.asset().id, --atomic).value_or(PipeRow());
        if (!isWorld)
            piece.isDrawn = piece.collides = true; // Whatever shows the model decides these.
        for (Material& material : piece.materials) {
            if (isWorld) {
                material.usesVertexColors = true;
                material.isLit = !piece.mesh->hasColors();
            } else {
                pipe.applyTo(material);
            }
            if (!material.textureName.isEmpty()) {
                m_sources.giveTexture(
                    *model, material,
                    m_sources.resolveName(asset.document, material.textureName + ".RW3"_L1));
            }
        }
    }
    return model;
}

Result<Model> ModelLibrary::readThroughRoles(AssetRef asset)
{
    const Record record = m_sources.record(asset);
    LookCollector look;
    record.walk(look);
    if (look.models.isEmpty()) {
        return Error{
            Tr::tr("%1 is not a model, and names none.").arg(m_sources.snapshot().displayName(asset))};
    }
    Model whole;
    for (const ModelReference& reference : std::as_const(look.models)) {
        const Result<ModelPtr> part = follow(asset.document, reference);
        if (!part)
            return part.error();
        if (whole.pieces.isEmpty()) {
            whole = **part;
        } else {
            whole.name.clear();
            whole.pieces += (*part)->pieces;
            whole.missingTextures += (*part)->missingTextures;
        }
        if (whole.isTooLarge())
            return tooManyTriangles();
    }

    if (look.textures != 0)
        oni::dressBody(m_sources, whole, m_sources.resolve(asset.document, look.textures));
    if (record.asset().type == "MINF"_L1) {
        const Transform scaling = Transform::scaling(scaleOfModelInfo(record));
        for (Piece& piece : whole.pieces)
            piece.transform = scaling * piece.transform;
    }
    return whole;
}

Result<ModelPtr> ModelLibrary::follow(DocumentId from, const ModelReference& reference)
{
    using Form = ModelReference::Form;
    if (reference.form == Form::Pickup) {
        const quint32 id = m_tables.modelOfPickup(reference.value);
        const Result<ModelPtr> pickup =
            id == 0 ? Error{Tr::tr("No open pickup table has this kind. The game's is in boot.HIP.")}
                    : follow(from, {Form::Stored, id});
        return pickup ? firstAtomicOf(*pickup) : pickup;
    }
    AssetRef asset;
    if (reference.form == Form::Hash)
        asset = m_sources.resolve(from, nameHash(u".MINF", reference.value));
    if (!asset) {
        asset = reference.form == Form::Name ? m_sources.resolveName(from, reference.name)
                                             : m_sources.resolve(from, reference.value);
    }
    if (asset)
        return model(asset);
    return Error{Tr::tr("The model %1 is in none of the level's open files.")
                     .arg(reference.form == Form::Name ? reference.name : hexNumber(reference.value, 8))};
}

} // namespace hexform
