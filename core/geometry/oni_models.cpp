#include "core/geometry/oni_models.h"

#include "core/bytes/text.h"
#include "core/geometry/cursor.h"

#include <QtMath>

#include <map>

namespace hexform::oni {
namespace {

/// Reads the arrays that an instance links to. After a failure it gives empty ones, and keeps the first
/// error.
class LinkedArrays {
public:
    LinkedArrays(ModelSources& sources, AssetRef asset)
        : m_sources(sources), m_record(sources.record(asset)), m_document(asset.document)
    {
    }

    const Status& status() const { return m_status; }

    AssetRef target(QStringView link)
    {
        const Result<Field> field = m_record.find(link);
        if (!field && m_status)
            m_status = field.error();
        return field ? targetOf(m_document, *field) : AssetRef();
    }

    /// What `read` makes of each node that matches `pattern`, in the instance that `link` leads to.
    template <typename Read>
    auto each(QStringView link, QStringView pattern, Read read)
    {
        std::vector<std::invoke_result_t<Read, const Step&>> values;
        const AssetRef asset = target(link);
        if (!asset || !m_status)
            return values;
        const Record record = m_sources.record(asset);
        m_arrayDocument = asset.document;
        if (const std::optional<Damage> damage = record.damage())
            m_status = Error{u"%1: %2"_s.arg(m_sources.snapshot().displayName(asset), damage->message)};
        else
            record.forEach(pattern, [&](const Step& step) { values.push_back(read(step)); });
        return values;
    }

    template <size_t Count>
    std::vector<std::array<float, Count>> floats(QStringView link, QStringView pattern)
    {
        return each(link, pattern, [](const Step& step) { return Cursor(step.bytes()).floats<Count>(); });
    }

    std::vector<quint32> numbers(QStringView link, QStringView pattern)
    {
        return each(link, pattern,
                    [](const Step& step) { return Cursor(step.bytes()).number(step.range.size); });
    }

    std::vector<AssetRef> targets(QStringView link, QStringView pattern)
    {
        return each(link, pattern, [this](const Step& step) { return targetOf(m_arrayDocument, step); });
    }

private:
    AssetRef targetOf(DocumentId from, const Node& link)
    {
        return m_sources.resolve(from, Cursor(link.bytes()).u32());
    }

    ModelSources& m_sources;
    Record m_record;
    DocumentId m_document;
    DocumentId m_arrayDocument = DocumentId::None;
    Status m_status;
};

Error indexLeadsNowhere(const QString& array)
{
    return {Tr::tr("The geometry uses an element that its %1 lacks.").arg(array)};
}

void giveTxmp(ModelSources& sources, Model& model, Material& material, AssetRef texture)
{
    const AssetPtr asset = sources.snapshot().asset(texture);
    material.textureName = asset ? asset->name.mid(asset->type.size()) : QString();
    sources.giveTexture(model, material, texture);
}

// The flags of a quad; shared/gunk.xml describes them.
enum QuadFlag : quint32 {
    JoinsRooms = 0x0E,
    IsTriangle = 0x40,
    IsBlended = 0x80,
    IsTwoSided = 0x200,
    HasNoCollision = 0x800,
    IsInvisible = 0x2000,
};

/// The quads of an environment that are alike in being seen and being solid.
struct QuadGroup {
    Piece piece;
    MeshDraft draft{.hasColors = true};
    QHash<quint64, size_t> materialByLook;

    void addQuad(const std::array<Vertex, 4>& corners, quint32 flags, quint32 textureIndex, Material material)
    {
        const quint64 look = quint64{textureIndex} << 32 | (flags & (IsBlended | IsTwoSided));
        if (!materialByLook.contains(look)) {
            materialByLook.insert(look, draft.triangles.size());
            draft.triangles.emplace_back();
            material.obeysTextureAlpha = flags & IsBlended;
            material.isTwoSided = flags & IsTwoSided;
            piece.materials.append(material);
        }
        std::vector<Triangle>& triangles = draft.triangles[materialByLook.value(look)];
        const auto first = static_cast<quint32>(draft.vertices.size());
        const quint32 count = flags & IsTriangle ? 3 : 4;
        draft.vertices.insert(draft.vertices.end(), corners.begin(), corners.begin() + count);
        for (quint32 i = 2; i < count; ++i)
            triangles.push_back({first, first + i - 1, first + i});
    }
};

/// The corners of an environment's quads, which index points and texture coordinates apart.
struct QuadCorners {
    explicit QuadCorners(LinkedArrays& arrays)
        : points(arrays.floats<3>(u"points", u"positions[]")),
          uvs(arrays.floats<2>(u"textureCoordinates", u"coordinates[]")),
          pointIndexes(arrays.numbers(u"quads", u"quads[].points[]")),
          uvIndexes(arrays.numbers(u"quads", u"quads[].textureCoordinates[]")),
          colors(arrays.each(u"quads", u"quads[].colors[]", [](const Step& step) {
              // Its alpha means nothing.
              const Rgba stored = Cursor(step.bytes()).fourBytes();
              return Rgba{stored[2], stored[1], stored[0], 255};
          }))
    {
    }

    std::optional<std::array<Vertex, 4>> of(size_t quad, size_t count) const
    {
        std::array<Vertex, 4> corners;
        for (size_t i = 0; i < count; ++i) {
            const size_t at = quad * 4 + i;
            if (at >= std::min({pointIndexes.size(), uvIndexes.size(), colors.size()})
                || pointIndexes[at] >= points.size() || uvIndexes[at] >= uvs.size())
                return std::nullopt;
            corners.at(i) = {
                .position = points[pointIndexes[at]], .uv = uvs[uvIndexes[at]], .color = colors[at]};
        }
        return corners;
    }

    std::vector<Float3> points;
    std::vector<Float2> uvs;
    std::vector<quint32> pointIndexes;
    std::vector<quint32> uvIndexes;
    std::vector<Rgba> colors;
};

/// The turn of a limb against its parent, for a body that stands upright with its arms down.
Transform standingPose(size_t bone)
{
    static const QHash<size_t, Vec3> degrees{{0, {0, 90, 90}},   {1, {0, 180, 0}},  {4, {0, 180, 0}},
                                             {11, {90, 90, 90}}, {14, {-90, 0, 0}}, {15, {-90, -90, 90}},
                                             {18, {90, 0, 0}}};
    const Vec3 angles = degrees.value(bone) * qDegreesToRadians(1.0);
    return Transform::turning(Axis::X, angles.x) * Transform::turning(Axis::Y, angles.y)
           * Transform::turning(Axis::Z, angles.z);
}

bool hasOwnData(const ModelSources& sources, AssetRef ref)
{
    const AssetPtr asset = sources.snapshot().asset(ref);
    return asset && !asset->isPlaceholder;
}

} // namespace

Result<Model> readGeometry(ModelSources& sources, AssetRef asset)
{
    constexpr quint32 startsStrip = 0x80000000;
    LinkedArrays arrays(sources, asset);
    const std::vector<Float3> points = arrays.floats<3>(u"points", u"positions[]");
    const std::vector<Float3> normals = arrays.floats<3>(u"vertexNormals", u"normals[]");
    const std::vector<Float2> uvs = arrays.floats<2>(u"textureCoordinates", u"coordinates[]");
    const std::vector<Float3> faceNormals = arrays.floats<3>(u"faceNormals", u"normals[]");
    const std::vector<quint32> faces = arrays.numbers(u"faceNormalIndices", u"indices[]");
    const std::vector<quint32> strips = arrays.numbers(u"triangleStrips", u"indices[]");
    if (!arrays.status())
        return arrays.status().error();
    if (std::max(std::ssize(points), std::ssize(faces)) > mostTriangles)
        return tooManyTriangles();

    MeshDraft draft{.hasNormals = normals.size() >= points.size()};
    for (size_t i = 0; i < points.size(); ++i)
        draft.vertices.push_back(
            {points[i], draft.hasNormals ? normals[i] : Float3(), i < uvs.size() ? uvs[i] : Float2()});

    std::vector<Triangle>& triangles = draft.triangles.emplace_back();
    Triangle last{};
    qsizetype length = 0;
    for (const quint32 index : strips) {
        length = index & startsStrip ? 1 : length + 1;
        last = {last[1], last[2], index & ~startsStrip};
        if (last[2] >= points.size())
            return indexLeadsNowhere(u"points"_s);
        if (length < 3)
            continue;
        // Strips keep no order of corners: only a triangle's normal tells its front.
        if (triangles.size() >= faces.size() || faces[triangles.size()] >= faceNormals.size())
            return indexLeadsNowhere(u"faceNormals"_s);
        const Vec3 corner = toVec3(points[last[0]]);
        const Vec3 normal = (toVec3(points[last[1]]) - corner).cross(toVec3(points[last[2]]) - corner);
        const bool agrees = dot(normal, toVec3(faceNormals[faces[triangles.size()]])) >= 0;
        triangles.push_back(agrees ? last : Triangle{last[2], last[1], last[0]});
    }

    const Result<MeshPtr> mesh = Mesh::make(std::move(draft));
    if (!mesh)
        return mesh.error();
    Model model;
    Material material;
    giveTxmp(sources, model, material, arrays.target(u"texture"));
    model.pieces.append({*mesh, {material}});
    return model;
}

Result<Model> readEnvironment(ModelSources& sources, AssetRef asset)
{
    LinkedArrays arrays(sources, asset);
    const QuadCorners corners(arrays);
    const std::vector<quint32> flags = arrays.numbers(u"quads", u"quads[].flags");
    const std::vector<quint32> textureIndexes = arrays.numbers(u"quadTextures", u"quads[].texture");
    const std::vector<AssetRef> textures = arrays.targets(u"textures", u"textures[]");
    if (!arrays.status())
        return arrays.status().error();
    if (std::ssize(flags) * 4 > mostTriangles)
        return tooManyTriangles();

    Model model;
    std::vector<Material> materials(textures.size(), {.usesVertexColors = true, .isLit = false});
    for (size_t i = 0; i < textures.size(); ++i)
        giveTxmp(sources, model, materials[i], textures[i]);

    std::map<std::pair<bool, bool>, QuadGroup> groups;
    for (size_t quad = 0; quad < flags.size(); ++quad) {
        const std::optional<std::array<Vertex, 4>> own = corners.of(quad, flags[quad] & IsTriangle ? 3 : 4);
        if (!own)
            return indexLeadsNowhere(u"points"_s);
        if (quad >= textureIndexes.size() || textureIndexes[quad] >= materials.size())
            return indexLeadsNowhere(u"textures"_s);
        groups[{flags[quad] & (IsInvisible | JoinsRooms), flags[quad] & (HasNoCollision | JoinsRooms)}]
            .addQuad(*own, flags[quad], textureIndexes[quad], materials[textureIndexes[quad]]);
    }
    for (auto& [lacks, group] : groups) {
        const Result<MeshPtr> mesh = Mesh::make(std::move(group.draft));
        if (!mesh)
            return mesh.error();
        model.pieces.append({*mesh, group.piece.materials, {}, !lacks.first, !lacks.second});
    }
    return model;
}

Result<Model> readBody(ModelSources& sources, AssetRef asset)
{
    constexpr size_t mostBones = 256; // A byte numbers them.
    LinkedArrays arrays(sources, asset);
    const std::vector<AssetRef> limbs = arrays.targets(u"geometry", u"geometries[]");
    const std::vector<Float3> offsets = arrays.floats<3>(u"position", u"translations[]");
    const std::vector<quint32> parents = arrays.numbers(u"hierarchy", u"bones[].parent");
    if (!arrays.status())
        return arrays.status().error();
    if (limbs.size() > std::min({offsets.size(), parents.size(), mostBones}))
        return indexLeadsNowhere(u"hierarchy"_s);

    Model body;
    for (size_t bone = 0; bone < limbs.size(); ++bone) {
        if (!hasOwnData(sources, limbs[bone]) || (bone > 0 && parents[bone] >= bone))
            return Error{
                Tr::tr("Part %1 of the body has no geometry, or comes before its parent.").arg(bone)};
        const Result<Model> limb = readGeometry(sources, limbs[bone]);
        if (!limb)
            return limb.error();
        Piece piece = limb->pieces.first();
        piece.transform = (bone > 0 ? body.pieces[parents[bone]].transform : Transform())
                          * Transform::moving(toVec3(offsets[bone])) * standingPose(bone);
        piece.materials.first().obeysTextureAlpha = false;
        body.pieces.append(piece);
        body.missingTextures += limb->missingTextures;
        if (body.isTooLarge())
            return tooManyTriangles();
    }

    const Box bounds = body.bounds();
    for (Piece& piece : body.pieces)
        piece.transform.origin.y -= bounds.isEmpty() ? 0 : bounds.low.y;
    return body;
}

Result<Model> readBodySet(ModelSources& sources, AssetRef asset)
{
    const AssetRef body = LinkedArrays(sources, asset).target(u"bodies[4]");
    if (!hasOwnData(sources, body))
        return Error{Tr::tr("The most detailed body of the set is missing.")};
    return readBody(sources, body);
}

void dressBody(ModelSources& sources, Model& body, AssetRef textures)
{
    if (!hasOwnData(sources, textures))
        return;
    body.missingTextures.clear();
    sources.record(textures).forEach(u"textures[]", [&](const Step& link) {
        if (link.index >= body.pieces.size())
            return;
        for (Material& material : body.pieces[link.index].materials)
            giveTxmp(sources, body, material, sources.resolve(textures.document, Cursor(link.bytes()).u32()));
    });
}

} // namespace hexform::oni
