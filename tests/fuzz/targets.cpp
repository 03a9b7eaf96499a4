#include "tests/fuzz/targets.h"

#include "core/analysis/problems.h"
#include "core/bytes/text.h"
#include "core/document/saving.h"
#include "core/geometry/portrait.h"
#include "core/gltf/importing.h"
#include "core/patch/apply.h"
#include "core/patch/compare.h"
#include "core/record/defaults.h"
#include "core/record/path.h"
#include "core/record/summary.h"
#include "core/scene/floor_plan.h"
#include "core/scene/level_export.h"
#include "core/scene/sight.h"
#include "core/texture/tga.h"
#include "core/wiki/draft.h"
#include "core/wiki/markup.h"
#include "tests/support/archives.h"
#include "tests/support/random_edits.h"
#include "tests/support/records.h"
#include "tests/support/shapes.h"
#include "tests/support/textures.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace hexform::test {
namespace {

constexpr std::array fuzzedFormats{
    Format{Game::Bfbb, Platform::GameCube}, Format{Game::Scooby, Platform::Xbox},
    Format{Game::Movie, Platform::Xbox},    Format{Game::Incredibles, Platform::GameCube},
    Format{Game::Rotu, Platform::Ps2},      Format{Game::Ratatouille, Platform::GameCube},
    Format{Game::Oni, Platform::Pc},        Format{Game::Oni, Platform::Mac},
};

/// The same edits for the same input, so that a finding can be repeated.
QRandomGenerator generatorFor(const QByteArray& input)
{
    return {qChecksum(input)};
}

void editAtRandom(Workspace& workspace, DocumentId id, QRandomGenerator random, int count)
{
    const auto edit = [&](Transaction& step) { return randomEdit(step, id, random); };
    for (int i = 0; i < count; ++i)
        std::ignore = workspace.edit({}, edit);
}

/// What the grid asks of a record.
QString faultInShowing(const Record& record)
{
    constexpr Range firstRows{0, 64};
    for (const Field& field : record.children({}, firstRows)) {
        std::ignore = displayText(field);
        std::ignore = summaryOf(record, field.path);
    }
    return coverageFault(record);
}

Result<QByteArray> mainFileOf(const Snapshot& snapshot, DocumentId id)
{
    const Document& file = *snapshot.document(id);
    const Result<Written> written =
        file.archive()->write(file.contents(), writeContext(snapshot, id, file.path()));
    if (!written)
        return written.error();
    QByteArray bytes;
    for (const Bytes& chunk : written->files.last().chunks)
        bytes.append(chunk.view());
    return bytes;
}

QString faultInArchive(const QByteArray& input, const QString& path)
{
    TestWorkspace workspace;
    const std::optional<DocumentId> opened = openAs(workspace, input, path);
    if (!opened)
        return {};
    const DocumentId id = *opened;
    std::ignore = findProblems(workspace.snapshot(), id);
    std::ignore = workspace.snapshot().record({id, AssetKey::Tables}).damage();

    const auto savesUnchanged = [&] {
        const Result<QByteArray> saved = mainFileOf(workspace.snapshot(), id);
        return saved && *saved == input;
    };
    if (!savesUnchanged())
        return u"An unedited file does not save to the same bytes."_s;
    editAtRandom(workspace, id, generatorFor(input), 3);
    if (const Result<QByteArray> saved = mainFileOf(workspace.snapshot(), id)) {
        if (const Result<ArchivePtr> reread = readArchive(*saved, path); !reread)
            return "A saved file does not open: "_L1 + reread.error().message;
    }
    while (workspace.canUndo())
        workspace.undo();
    return savesUnchanged() ? QString() : u"Undoing does not give back the same bytes."_s;
}

QString faultInHip(const QByteArray& input)
{
    return faultInArchive(input, samplePath(bfbbSample));
}

QByteArrayList hipSeeds()
{
    QByteArrayList seeds{bytesIn(samplePath(bfbbSample)), bytesIn(samplePath(scoobySample))};
    for (const Format format : fuzzedFormats) {
        if (format.engine() == Engine::EvilEngine)
            seeds.append(smallHip(format));
    }
    return seeds;
}

QString faultInOni(const QByteArray& input)
{
    return faultInArchive(input, samplePath(oniCommonSample));
}

QByteArrayList oniSeeds()
{
    QByteArrayList seeds{bytesIn(samplePath(oniCommonSample))};
    const QTemporaryDir folder;
    for (const QString& name : {u"BINAfirst.oni"_s, u"level1_Final.dat"_s}) {
        writeSmallOni(folder.filePath(name), Platform::Pc);
        seeds.append(bytesIn(folder.filePath(name)));
    }
    return seeds;
}

/// One asset as an input: the index of its format, its type in four letters, the size of its own bytes in
/// two, those bytes, and what any pointer to a part leads to.
constexpr qsizetype assetHeadSize = 7;

QByteArray packed(const Record& record)
{
    const Asset asset = require(record.detached());
    const auto index = std::ranges::find(fuzzedFormats, record.format()) - fuzzedFormats.begin();
    const qint64 size = std::min<qint64>(asset.data.size(), 0xFFFF);
    return static_cast<char>(index) + asset.type.toLatin1().leftJustified(4)
           + storedNumber(static_cast<quint64>(size), 2, ByteOrder::Little) + asset.data.toByteArray()
           + asset.parts.value(PartKey::FirstNew).data.toByteArray();
}

std::optional<Record> unpacked(const QByteArray& input)
{
    if (input.size() < assetHeadSize)
        return std::nullopt;
    const qsizetype size = qFromLittleEndian<quint16>(input.constData() + 5);
    Asset asset{.type = QString::fromLatin1(input.mid(1, 4)).trimmed(),
                .data = input.mid(assetHeadSize, size)};
    if (const QByteArray part = input.mid(assetHeadSize + size); !part.isEmpty())
        asset.parts.insert(PartKey::FirstNew, {.data = part});
    const Format format = fuzzedFormats.at(static_cast<quint8>(input[0]) % fuzzedFormats.size());
    return Record(std::make_shared<const Asset>(std::move(asset)), format, builtInLayouts());
}

/// Shows a record, and resizes its first arrays.
QString faultInUsing(const Record& record)
{
    QString fault = faultInShowing(record);
    for (const Field& array : arraysOf(record).mid(0, 4)) {
        const QString first = elementPath(array.path, 0);
        for (const Result<Plan>& plan : {planInsert(record, first), planRemove(record, first)}) {
            if (const Result<Asset> edited = plan ? applied(record.asset(), *plan) : plan.error())
                fault += coverageFault(record.with(std::make_shared<const Asset>(*edited)));
        }
    }
    return fault;
}

QString faultInAsset(const QByteArray& input)
{
    const std::optional<Record> record = unpacked(input);
    return record ? faultInUsing(*record) : QString();
}

QByteArrayList assetSeeds()
{
    QByteArrayList seeds;
    for (const Format format : {fuzzedFormats[0], fuzzedFormats[2], fuzzedFormats[6]}) {
        for (const QString& type : builtInLayouts()->types(format.engine())) {
            if (const Result<Asset> asset = defaultAsset(type, 1, format, *builtInLayouts()))
                seeds.append(packed({std::make_shared<const Asset>(*asset), format, builtInLayouts()}));
        }
    }
    return seeds;
}

QString faultInTexture(const QByteArray& input)
{
    const std::optional<Record> record = unpacked(input);
    const Result<Raster> raster = record && isTexture(record->asset()) ? readTexture(*record) : Error{};
    if (!record || !raster)
        return {};
    for (int level = 0; level < raster->levelCount; ++level) {
        if (decodeLevel(*raster, level).size != mipSize(raster->size, level))
            return u"A mip level has the wrong size."_s;
    }
    const Result<Asset> replaced = withPicture(*record, testPicture({8, 8}));
    if (replaced && !readTexture(record->with(std::make_shared<const Asset>(*replaced))))
        return u"A replaced texture cannot be read."_s;
    return {};
}

QByteArrayList textureSeeds()
{
    QByteArrayList seeds;
    TestWorkspace workspace;
    for (const Format format : {fuzzedFormats[0], fuzzedFormats[2]}) {
        for (const PixelFormat* pixels : formatsForNewTexture(format)) {
            const AssetRef texture = addPicture(workspace, workspace.create(format),
                                                u"seed%1"_s.arg(seeds.size()), *pixels, testPicture({8, 8}));
            seeds.append(packed(workspace.snapshot().record(texture)));
        }
    }
    workspace.open(oniCommonSample);
    return seeds << packed(workspace.snapshot().record(workspace.asset(u"TXMPwarning_stripes"_s)));
}

/// The input is a user's layout file. Its type is tried with its own defaults, and on bytes that it does not
/// fit.
QString faultInLayout(const QByteArray& input)
{
    const auto layouts = std::make_shared<const LayoutLibrary>(QList<LayoutFile>{{u"fuzzed.xml"_s, input}});
    QString fault;
    for (const Format format : {fuzzedFormats[0], fuzzedFormats[6]}) {
        const Result<const Layout*> layout = layouts->find(u"TEST"_s, format);
        if (!layout || !*layout)
            continue;
        const Result<Asset> fresh = defaultAsset(u"TEST"_s, 1, format, *layouts);
        const Asset unfit{.type = u"TEST"_s, .data = patternBytes(200, 1)};
        for (const Asset& asset : {fresh ? *fresh : unfit, unfit})
            fault += faultInUsing({std::make_shared<const Asset>(asset), format, layouts});
    }
    return fault;
}

QByteArrayList layoutSeeds()
{
    QByteArrayList seeds;
    for (const Engine engine : {Engine::EvilEngine, Engine::Oni}) {
        for (const QString& type : builtInLayouts()->types(engine)) {
            QByteArray text = builtInLayouts()->source(type, engine).value_or(LayoutFile()).text;
            if (!type.contains(u'.'))
                seeds.append(text.replace("type=\"" + type.toLatin1() + '"', "type=\"TEST\""));
        }
    }
    return seeds;
}

QString faultInPatch(const QByteArray& input)
{
    const Result<Patch> patch = parsePatch(input);
    if (!patch)
        return {};
    if (!parsePatch(toJson(*patch)))
        return u"A patch that was read cannot be read once it is written."_s;
    TestWorkspace workspace;
    for (const QString& sample : {bfbbSample, scoobySample, oniCommonSample}) {
        const DocumentId id = workspace.open(sample);
        if (workspace.edit({}, [&](Transaction& edit) { return applyPatch(edit, id, *patch); })) {
            const Result<QByteArray> saved = mainFileOf(workspace.snapshot(), id);
            if (saved && !readArchive(*saved, samplePath(sample)))
                return u"A patched file does not open."_s;
        }
    }
    return {};
}

QByteArrayList patchSeeds()
{
    QByteArrayList seeds;
    for (const QString& sample : {bfbbSample, scoobySample, oniCommonSample}) {
        for (quint32 seed = 0; seed < 4; ++seed) {
            TestWorkspace workspace;
            const DocumentId id = workspace.open(sample);
            editAtRandom(workspace, id, QRandomGenerator(seed), 12);
            workspace.addAsset(id, sample == oniCommonSample ? u"TRAC"_s : u"MVPT"_s, u"TRACadded"_s);
            const Version edited{workspace.snapshot(), id};
            if (const Result<Patch> patch = makePatch(edited.saved(), edited))
                seeds.append(toJson(*patch));
        }
    }
    return seeds;
}

/// Draws, picks and exports all the geometry of a file.
QString faultInGeometryOf(const Snapshot& snapshot, DocumentId id)
{
    const Scene scene(snapshot, id);
    const Scenery scenery(snapshot, scene);
    std::ignore = floorPlanOf(groundOf(scene, scenery), {.scale = 1, .size = {8, 8}});
    std::ignore = groundAt(scenery, {1, 1, 1}, {});
    std::ignore = exportLevel(snapshot, id);
    ModelLibrary library(snapshot, id);
    for (const AssetKey key : snapshot.document(id)->keys().mid(0, 32)) {
        const Result<ModelPtr> model = library.model({id, key});
        if (model && Portraitist(*model).draw({8, 8}).size != QSize(8, 8))
            return u"A portrait has the wrong size."_s;
    }
    return {};
}

/// The input is both a model and a world.
QString faultInClump(const QByteArray& input)
{
    TestWorkspace workspace;
    const DocumentId id = workspace.create({});
    require(workspace.edit({}, [&](Transaction& edit) {
        require(edit.addAsset(id, {.id = 1, .type = u"MODL"_s, .data = input}, 0));
        require(edit.addAsset(id, {.id = 2, .type = u"JSP"_s, .data = input}, 0));
        return Status();
    }));
    return faultInGeometryOf(workspace.snapshot(), id);
}

QByteArrayList clumpSeeds()
{
    QByteArrayList seeds{nativeClump()};
    for (const Format format : {fuzzedFormats[0], fuzzedFormats[1]}) {
        const Piece piece = Shape().paint(u"a"_s).floor(2, 0).paint({}).floor(1, 1).piece();
        seeds += require(renderware::newClump(piece, format, *builtInLayouts())).toByteArray();
    }
    return seeds;
}

QString faultInOniGeometry(const QByteArray& input)
{
    TestWorkspace workspace;
    const std::optional<DocumentId> id = openAs(workspace, input, samplePath(oniCommonSample));
    return id ? faultInGeometryOf(workspace.snapshot(), *id) : QString();
}

QByteArrayList oniGeometrySeeds()
{
    TestWorkspace workspace;
    const DocumentId id = workspace.create({Game::Oni, Platform::Pc}, oniCommonSample);
    addOniShapes(workspace, id);
    return {workspace.written(id).last()};
}

QString faultInGltf(const QByteArray& input)
{
    const Result<gltf::Import> imported = gltf::parseModel(input, {});
    if (!imported)
        return {};
    TestWorkspace workspace;
    const DocumentId id = workspace.create({});
    Transaction edit(workspace.snapshot());
    const Result<gltf::ImportReport> report = gltf::addModel(edit, id, u"added"_s, *imported);
    return report ? exportModel(edit.snapshot(), report->model).error().message : QString();
}

QByteArrayList gltfSeeds()
{
    TestWorkspace workspace;
    const DocumentId id = workspace.create({});
    addPicture(workspace, id, u"a"_s, *pixelFormatNamed(u"gc-rgb565"), testPicture({4, 4}));
    const AssetRef world =
        addShape(workspace, id, u"JSP"_s, u"world"_s, Shape().paint(u"a"_s).box({}, {1, 1, 1}, true));
    return {require(exportModel(workspace.snapshot(), world)).file.toByteArray()};
}

QString faultInTable(const QByteArray& input)
{
    const Result<Draft> draft = draftLayout(QString::fromUtf8(input));
    if (!draft)
        return {};
    const LayoutLibrary layouts({{u"draft.xml"_s, draft->xml.toUtf8()}});
    const Result<const Layout*> layout = layouts.find(draft->type, formatsOf(draft->engine).first());
    return layout && *layout ? QString() : "The draft does not compile. "_L1 + layout.error().message;
}

QByteArrayList tableSeeds()
{
    QByteArrayList seeds;
    TestWorkspace workspace;
    workspace.open(bfbbSample);
    workspace.open(oniSample);
    for (const QString& name : {u"PATROL_MP_02"_s, u"HALO_EMITTER"_s, u"BINACJBOParticle"_s}) {
        const Record record = workspace.snapshot().record(workspace.asset(name));
        for (const TableStyle style : {TableStyle::Oni, TableStyle::HeavyIron, TableStyle::Markdown})
            seeds.append(markupOf(require(publish(record, {style, {}, true})), style).toUtf8());
    }
    return seeds << "0x08\tVector3\tpos\tWhere it is.\n0x14\tushort\tcount\n-\tAssetID[count]\tsiblings\n";
}

QString faultInTga(const QByteArray& input)
{
    const Result<Picture> picture = decodeTga(input, {});
    return picture && require(decodeTga(encodeTga(*picture), {})) != *picture
               ? u"A picture that was read changes when it is written."_s
               : QString();
}

/// A plain one, and a packed one with a palette.
QByteArrayList tgaSeeds()
{
    return {encodeTga(testPicture({4, 2}, Transparency::Graded)),
            QByteArray::fromHex("00 01 09 0000 0200 18 00000000 0200 0200 08 00 0000FF FF0000 8100 010100")};
}

} // namespace

std::optional<DocumentId> openAs(TestWorkspace& workspace, const QByteArray& input, const QString& path)
{
    const Result<ArchivePtr> archive = readArchive(input, path);
    if (!archive)
        return std::nullopt;
    return workspace.add(
        Document({path, {}, *archive, (*archive)->contents()}, (*archive)->identification()));
}

QList<FuzzTarget> fuzzTargets()
{
    const QList<FuzzTarget> own{
        {u"hip"_s, faultInHip, hipSeeds},       {u"oni"_s, faultInOni, oniSeeds},
        {u"asset"_s, faultInAsset, assetSeeds}, {u"texture"_s, faultInTexture, textureSeeds},
        {u"tga"_s, faultInTga, tgaSeeds},       {u"layout"_s, faultInLayout, layoutSeeds},
        {u"patch"_s, faultInPatch, patchSeeds}, {u"table"_s, faultInTable, tableSeeds},
        {u"clump"_s, faultInClump, clumpSeeds}, {u"oni-geometry"_s, faultInOniGeometry, oniGeometrySeeds},
        {u"gltf"_s, faultInGltf, gltfSeeds}};
    return own + soundTargets() + templateTargets() + xmlTargets();
}

} // namespace hexform::test
