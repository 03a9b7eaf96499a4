#include "core/document/package.h"
#include "core/modding/copying.h"
#include "core/onixml/element.h"
#include "core/onixml/onixml.h"
#include "core/texture/picture_files.h"
#include "core/texture/tga.h"
#include "tests/support/rows.h"
#include "tests/support/samples.h"
#include "tests/support/xml_samples.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace hexform;
using namespace hexform::onixml;
using namespace hexform::test;

namespace {

const QString patrolXml = uR"(<Oni><Objects><PATR>
  <Header><Flags/><Position>0 0 0</Position><Rotation>0 0 0</Rotation></Header>
  <OSD><Name>round</Name><PatrolId>4</PatrolId><ReturnToNearest>1</ReturnToNearest>
    <Points><MoveToFlag FlagId="21"/><Loop><Pause Frames="60"/><MoveToFlag FlagId="22"/></Loop></Points></OSD>
</PATR></Objects></Oni>)"_s;

const QString impactsXml = uR"(<Oni><ImpactEffects><Impact Name="Kick"><Material Name="Stone">
  <ImpactEffect><Component>Damage</Component><Modifier>Heavy</Modifier><Sound/>
    <Particles><Particle><Name>dust</Name><Orientation>2</Orientation><Location>1</Location><Offset>0.5</Offset>
    </Particle></Particles></ImpactEffect>
</Material></Impact></ImpactEffects></Oni>)"_s;

const QString soundsXml = uR"(<Oni><SoundAnimation Variant="Any"><Assignment>
  <Target><Type>Kick</Type><Modifier>HeavyDamage</Modifier><Frame>3</Frame></Target><Sound>thud</Sound>
</Assignment></SoundAnimation></Oni>)"_s;

const QString materialsXml = uR"(<Oni><TextureMaterials>
  <Material Name="Stone"><Texture>wall</Texture><Texture>floor</Texture></Material>
</TextureMaterials></Oni>)"_s;

const QString groupXml = uR"(<Oni><SoundGroup><Volume>1</Volume><Pitch>1</Pitch><Flags>PreventRepeat</Flags>
  <NumberOfChannels>1</NumberOfChannels><Permutations><Permutation><Weight>10</Weight>
    <Volume><Min>1</Min><Max>1</Max></Volume><Pitch><Min>1</Min><Max>1</Max></Pitch><Sound>thud.aif</Sound>
  </Permutation></Permutations></SoundGroup></Oni>)"_s;

QString sampleCalled(const QString& name)
{
    const QHash<QString, QString> samples{{u"variant"_s, variantXml},     {u"strings"_s, stringsXml},
                                          {u"flags"_s, flagsXml},         {u"particle"_s, particleXml},
                                          {u"animation"_s, animationXml}, {u"patrol"_s, patrolXml},
                                          {u"impacts"_s, impactsXml},     {u"sounds"_s, soundsXml},
                                          {u"materials"_s, materialsXml}, {u"group"_s, groupXml}};
    return samples.value(name);
}

Result<Imported> imported(const QString& xml, const QString& path = u"new.xml"_s)
{
    return readXml(xml.toUtf8(), path, *builtInLayouts());
}

Snapshot snapshotOf(const Imported& xml)
{
    return {{xml.file}, builtInLayouts()};
}

Record recordOf(const Imported& xml, AssetKey key = mainInstance)
{
    return snapshotOf(xml).record({xml.file.id(), key});
}

QByteArray joined(const FileContent& file)
{
    QByteArray bytes;
    for (const Bytes& chunk : file.chunks)
        bytes += chunk.view();
    return bytes;
}

QByteArray oniBytes(const Imported& xml)
{
    return joined(require(oniFileOf(xml, builtInLayouts())).files.first());
}

QString exported(const Snapshot& snapshot, AssetRef instance)
{
    return QString::fromUtf8(joined(require(toXml(snapshot, instance, u"new.xml"_s)).files.first()));
}

QString exported(const Imported& xml)
{
    return exported(snapshotOf(xml), {xml.file.id(), mainInstance});
}

/// A line for each element, without the numbers of instances. The last digits of floats drift on each trip.
QStringList outline(const onixml::Element& element)
{
    QStringList words{element.name};
    for (const auto& [key, value] : element.attributes)
        words += key == "id"_L1 ? key : key + u'=' + value;
    for (const QString& word : element.text.simplified().split(u' ')) {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (word.startsWith(u'#'))
            words += u"#"_s;
        else
            words += isNumber && word.contains(u'.') ? QString::number(number, 'g', 4) : word;
    }
    QStringList lines{words.join(u' ')};
    for (const onixml::Element& child : element.children)
        lines += outline(child);
    return lines;
}

QStringList outline(const QString& xml)
{
    return outline(require(parseElements(xml.toUtf8(), u"new.xml"_s)));
}

Picture gradient(quint8 blue)
{
    Picture picture(QSize(4, 2));
    for (int x = 0; x < 4; ++x)
        picture.at(x, 0) = picture.at(x, 1) = {static_cast<quint8>(80 * x), 0, blue, 255};
    return picture;
}

QString textureXml(const QString& images)
{
    return "<Oni><Texture><Flags>HasMipMaps</Flags><Format>RGBA</Format>"_L1 + images + "</Texture></Oni>"_L1;
}

} // namespace

class OniXmlTest : public QObject {
    Q_OBJECT

private slots:
    void importsValues_data()
    {
        addTextColumns({"sample", "name", "path", "value"});
        addTextRow("generic", {"variant", "ONCVnew", "characterClassHard", "courier_twin"});
        addTextRow("flags", {"flags", "BINACJBOnew", "objects[0].flags", "Locked | Gunk"});
        addTextRow("vector", {"flags", "BINACJBOnew", "objects[0].position", "1.5, 2, -3"});
        addTextRow("colour", {"flags", "BINACJBOnew", "objects[0].color", "#FF8000FF"});
        addTextRow("missing ID", {"patrol", "BINACJBOnew", "objects[0].id", "1"});
        addTextRow("loop", {"patrol", "BINACJBOnew", "objects[0].points[3].firstPoint", "1"});
        addTextRow("order of events", {"particle", "BINA3RAPnew", "actions[2].type", "FadeOut"});
        addTextRow("range of an event", {"particle", "BINA3RAPnew", "events.lifetime.first", "2"});
        addTextRow("frames", {"animation", "TRAMnew", "frameCount", "3"});
        addTextRow("running sum", {"animation", "TRAMnew", "positions[2].x", "150"});
        addTextRow("farthest extent", {"animation", "TRAMnew", "extentInfo.maxExtent.frame", "2"});
        addTextRow("stored spaces", {"sounds", "BINADBASnew", "assignments[0].modifier", "Heavy Damage"});
        addTextRow("materials", {"materials", "BINADBMTnew", "textures[1].material", "Stone"});
        addTextRow("impacts", {"impacts", "BINAEINOnew", "effects[0].particlesUsed", "1"});
        addTextRow("sound group", {"group", "OSBDnew", "permutations[0].weight", "10"});
    }

    void importsValues()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, path);
        const Result<Imported> xml = imported(sampleCalled(sample));
        VERIFY_OK(xml);
        const Record record = recordOf(*xml);
        QTEST(record.asset().name, "name");
        const Result<Field> field = record.find(path);
        VERIFY_OK(field);
        QTEST(displayText(*field), "value");
        QCOMPARE(xml->warnings, QStringList());
    }

    void exportsWhatItImported_data()
    {
        addTextColumns({"sample", "written"});
        addTextRow("variant", {"variant", "<ParentVariant>ONCVAny</ParentVariant>"});
        addTextRow("flags", {"flags", "<Position>1E-05 0 0</Position>"});
        addTextRow("patrol", {"patrol", "<Loop>"});
        addTextRow("particle", {"particle", R"(<Random Min="1" Max="2.5"/>)"});
        addTextRow("animation", {"animation", "<Varient>Combat</Varient>"});
        addTextRow("impacts", {"impacts", "<Material Name=\"Stone\">"});
        addTextRow("sounds", {"sounds", "<Modifier>HeavyDamage</Modifier>"});
        addTextRow("materials", {"materials", "<Texture>floor</Texture>"});
        addTextRow("group", {"group", "<Flags>PreventRepeat</Flags>"});
    }

    void exportsWhatItImported()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, written);
        const Imported first = require(imported(sampleCalled(sample)));
        const QString xml = exported(first);
        QVERIFY2(xml.contains(written), qPrintable(xml));
        QCOMPARE(oniBytes(require(imported(xml))), oniBytes(first));
    }

    void sharesUnnamedInstancesAndMakesPlaceholders()
    {
        const Imported xml = require(imported(stringsXml, u"IGSAmenu%2Fmain.xml"_s));
        QCOMPARE(recordOf(xml).asset().name, u"IGSAmenu/main"_s);
        QCOMPARE(recordOf(xml).integers(u"strings[]"), (QList<qint64>{0x201, 0x101, 0x201}));
        QCOMPARE(recordOf(xml, AssetKey{1}).text(u"text"), u"Salt & pepper"_s);
        QCOMPARE(recordOf(xml, AssetKey{2}).text(u"text"), u" Two "_s);
        QCOMPARE(recordOf(xml, AssetKey{3}).asset().name, u"TSFFTahoma"_s);
        QVERIFY(recordOf(xml, AssetKey{3}).asset().isPlaceholder);
        QCOMPARE(exported(xml).count("<IGSt "_L1), 2);
    }

    void linksToTheInstanceOfAFile()
    {
        const Imported xml = require(imported(edited(variantXml, u"ONCVAny"_s, u"more\\parent.XML"_s)));
        QVERIFY(exported(xml).contains("<ParentVariant>ONCVparent<"_L1));
        QCOMPARE(xml.warnings.size(), 1);
        QVERIFY(xml.warnings.first().startsWith("new.xml, line 3, <ParentVariant>: "_L1));
    }

    void takesFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto with = [](const char* from, const char* to) {
            return edited(flagsXml, QString::fromUtf8(from), QString::fromUtf8(to)).toUtf8();
        };
        const QByteArray plain = flagsXml.toUtf8();
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"utf-8\"?>" + plain;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(flagsXml));
        QTest::newRow("Windows line ends") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("tabs") << QByteArray(plain).replace("  ", "\t");
        QTest::newRow("comment") << with("<OSD>", "<!-- <FlagId>1</FlagId> --><OSD>");
        QTest::newRow("comment in a value") << with("Locked Gunk", "Locked <!-- Temporary --> Gunk");
        QTest::newRow("value over lines") << with("1.5 2 -3", "\n1.5\t2\n  -3 ");
        QTest::newRow("decimal comma") << with("1.5", "1,5");
        QTest::newRow("space from a web page") << with("Locked Gunk", "Locked\u00A0Gunk");
        QTest::newRow("letter case") << with("Locked Gunk", "gunk LOCKED");
        QTest::newRow("earlier name") << with("<Prefix>0</Prefix>", "<Unknown>0</Unknown>");
        QTest::newRow("version") << with("<Oni>", "<Oni Version=\"0.9.30.0\">");
        QTest::newRow("earlier objects")
            << QByteArray(plain).replace("<FLAG", "<Object Type=\"FLAG\"").replace("</FLAG", "</Object");
    }

    void takesFilesAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, file);
        const Result<Imported> xml = readXml(file, u"new.xml"_s, *builtInLayouts());
        VERIFY_OK(xml);
        QCOMPARE(oniBytes(*xml), oniBytes(require(imported(flagsXml))));
    }

    void namesFileLineAndElementOfAMistake_data()
    {
        addTextColumns({"sample", "from", "to", "place", "cause"});
        addTextRow("unclosed", {"flags", "</Notes>", "", "4, <Notes>", ""});
        addTextRow("no number", {"flags", ">22<", ">two<", "8, <FlagId>", "two"});
        addTextRow("too large", {"flags", ">22<", ">70000<", "8, <FlagId>", "does not fit"});
        addTextRow("short vector", {"flags", "1E-05 0 0", "1 0", "7, <Position>", "3 numbers"});
        addTextRow("misspelt flag", {"flags", "Gunk", "Gunck", "3, <Flags>", "“Gunk”?"});
        addTextRow("colour", {"flags", "255 128 0", "256 0 0", "4, <Color>", "0 to 255"});
        addTextRow("missing", {"flags", "<Prefix>0</Prefix>", "", "4, <FlagId>", "<Prefix> is missing"});
        addTextRow("extra", {"flags", "<Notes/>", "<Notes/><Size/>", "8, <Size>", "no place"});
        addTextRow("long text", {"variant", "courier<", "a_name_that_is_far_too_long_for_its_field<",
                                 "4, <CharacterClass>", "only 32 fit"});
        addTextRow("swapped", {"flags", "<FlagId>21</FlagId><Notes>gate</Notes>",
                               "<Notes>gate</Notes><FlagId>21</FlagId>", "4, <Notes>", "read as <FlagId>"});
        addTextRow("unknown ID", {"strings", "#a", "#c", "3, <Link>", "id=\"c\""});
        addTextRow("wrong target", {"strings", "#a", "#list", "3, <Link>", "IGSt"});
        addTextRow("repeated ID", {"strings", "id=\"b\"", "id=\"a\"", "9, <IGSt>", "earlier instance"});
        addTextRow("no ID", {"variant", " id=\"0\"", "", "2, <ONCV>", "id is missing"});
        addTextRow("other XML", {"variant", "<Oni>", "<!DOCTYPE Oni><Oni>", "1", "DOCTYPE"});
        addTextRow("setting", {"particle", "<Alpha>alpha</Alpha>", "<Alfa/>", "3, <Alfa>", "no place"});
        addTextRow("action", {"particle", "<MoveLine/>", "<MoveLin/>", "7, <MoveLin>", "“MoveLine”?"});
        addTextRow("attribute", {"patrol", "Frames=", "Frame=", "4, <Pause>", "Frames is missing"});
        addTextRow("keys", {"animation", "<EKey>2", "<EKey>5", "13, <Bone>", "6 frames"});
        addTextRow("heights", {"animation", "<Height>8</Height>", "", "11, <Heights>", "3 frames"});
        addTextRow("animation's model", {"animation", "<Lookup>", "<Import Path=\"kick.dae\"/><Lookup>",
                                         "2, <Import>", "kick.dae"});
        addTextRow("linked model", {"variant", "ONCVAny", "body.DAE", "3, <ParentVariant>", "body.DAE"});
    }

    void namesFileLineAndElementOfAMistake()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        const Result<Imported> xml = imported(edited(sampleCalled(sample), from, to));
        VERIFY_REFUSED(xml, "new.xml, line "_L1 + place + ": "_L1);
        VERIFY_REFUSED(xml, cause);
    }

    void namesTheLineThatIsNotUtf8()
    {
        const QString xml = edited(flagsXml, u"gate"_s, u"café"_s);
        VERIFY_REFUSED(readXml(xml.toLatin1(), u"new.xml"_s, *builtInLayouts()),
                       "line 4: The text is not UTF-8"_L1);
        VERIFY_REFUSED(imported(edited(flagsXml, u"gate"_s, u"\uFFFD<"_s)), "not well-formed"_L1);
        const QByteArray declared = R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + xml.toLatin1();
        QCOMPARE(oniBytes(require(readXml(declared, u"new.xml"_s, *builtInLayouts()))),
                 oniBytes(require(imported(xml))));
    }

    void refusesMoreActionsThanAClassCanHold()
    {
        const QString action = u"<MoveLine/>"_s;
        VERIFY_REFUSED(imported(edited(particleXml, action, action.repeated(200))),
                       "more than this field holds"_L1);
    }

    void warnsOfWhatOniSplitTakesInSilence_data()
    {
        addTextColumns({"sample", "from", "to", "start"});
        addTextRow("other tag",
                   {"variant", "ONCVAny", "TXMPAny", "3, <ParentVariant>: It is taken for ONCVTXMPAny"});
        addTextRow("far away", {"animation", "<X>1<", "<X>400<", "15, <Position>: 400 does not fit"});
        addTextRow("no number",
                   {"particle", "0.25", "0.2.5", "6, <TimeToDie>: “0.2.5” is taken for the name"});
    }

    void warnsOfWhatOniSplitTakesInSilence()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, start);
        const QStringList warnings = require(imported(edited(sampleCalled(sample), from, to))).warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY2(warnings.first().startsWith("new.xml, line "_L1 + start), qPrintable(warnings.first()));
    }

    void dropsWhatComesAfterTheLastFrame()
    {
        const Imported xml = require(imported(edited(animationXml, u"<Frame>1"_s, u"<Frame>3"_s)));
        QCOMPARE(recordOf(xml).count(u"footsteps").value_or(0), 0);
        QVERIFY(xml.warnings.value(0).startsWith("new.xml, line 10, <Footstep>: It is left out"_L1));
    }

    void thinsQuaternionsToAngles()
    {
        const QString turn = u"<QKey>1 0 0 0 -1</QKey><QKey>1 0 0.258819 0 -0.9659258</QKey>"
                             "<QKey>1 0 0.5 0 -0.8660254</QKey>"_s;
        const QString xml = edited(animationXml, u"<EKey>2 0 90 0</EKey><EKey>1 0 -45 0</EKey>"_s, turn);
        const QStringList keys = outline(exported(require(imported(xml)))).filter(u"Key"_s);
        QCOMPARE(keys, (QStringList{u"EKey 2 0 0 0"_s, u"EKey 1 0 60 0"_s}));
        const QString overlay = edited(xml, u"Attack Atomic"_s, u"Overlay"_s);
        QCOMPARE(outline(exported(require(imported(overlay)))).filter(u"Key"_s),
                 outline(overlay).filter(u"Key"_s));
    }

    void makesATextureOfEachPicture()
    {
        const QTemporaryDir folder;
        require(writeFile(folder.filePath(u"One.TGA"_s), {encodeTga(gradient(1))}));
        require(writeFile(folder.filePath(u"two.tga"_s), {encodeTga(gradient(2))}));
        const QString path = folder.filePath(u"fire.xml"_s);
        const Imported xml = require(
            imported(textureXml(u"<Speed>4</Speed><Image>one.tga</Image><Image>.\\two.tga</Image>"_s), path));
        QCOMPARE(recordOf(xml).data(u"pixels").value_or(QByteArrayView()).size(), 4 * (8 + 2 + 1));

        const Converted out =
            require(toXml(snapshotOf(xml), {xml.file.id(), mainInstance}, u"out/TXMPfire.xml"_s));
        QCOMPARE(out.files.size(), 3);
        QVERIFY(joined(out.files[0]).contains("<Speed>4</Speed>"));
        QCOMPARE(out.files[2].path, u"out/TXMPfire_001.tga"_s);
        QCOMPARE(require(decodePicture(joined(out.files[1]), {})), gradient(1));
        QCOMPARE(require(decodePicture(joined(out.files[2]), {})), gradient(2));
        VERIFY_REFUSED(imported(textureXml(u"<Image>three.tga</Image>"_s), path),
                       "fire.xml, line 1, <Image>: "_L1);
    }

    void carriesTheSamplesThereAndBack_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("level 0") << oniCommonSample;
        QTest::newRow("level 3") << oniSample;
    }

    void carriesTheSamplesThereAndBack()
    {
        QFETCH(const QString, sample);
        TestWorkspace workspace;
        const DocumentId level = workspace.open(sample);
        const QTemporaryDir folder;
        XmlFileNames names;
        int count = 0;
        for (const AssetKey key : workspace.snapshot().document(level)->keys()) {
            if (!hasXmlForm(workspace.snapshot(), {level, key}))
                continue;
            const QString path = folder.filePath(names.take(workspace.snapshot().displayName({level, key})));
            const Result<Converted> out = toXml(workspace.snapshot(), {level, key}, path);
            VERIFY_OK(out);
            require(writeFiles(out->files, {}));
            const Result<Imported> back = readXml(path, *builtInLayouts());
            VERIFY_OK(back);
            const Converted again = require(toXml(snapshotOf(*back), {back->file.id(), mainInstance}, path));
            QCOMPARE(outline(QString::fromUtf8(joined(again.files.first()))),
                     outline(QString::fromUtf8(joined(out->files.first()))));
            ++count;
        }
        QVERIFY(count >= 3);
    }

    void refusesWhatHasNoXml()
    {
        TestWorkspace workspace;
        const DocumentId level = workspace.open(oniSample);
        const DocumentId hip = workspace.open(bfbbSample);
        for (const AssetRef asset :
             {AssetRef{level, AssetKey{3}}, {level, AssetKey{1017}}, {hip, AssetKey{0}}}) {
            QVERIFY(!hasXmlForm(workspace.snapshot(), asset));
            VERIFY_REFUSED(toXml(workspace.snapshot(), asset, u"new.xml"_s), "no XML of its own"_L1);
        }
        VERIFY_REFUSED(imported(u"<Oni><SNDD id=\"0\"/></Oni>"_s), "cannot be imported"_L1);
    }

    void namesFilesThatWindowsCanTellApart()
    {
        XmlFileNames names;
        QCOMPARE(names.take(u"TXMPa/b"_s), u"TXMPa%2Fb.xml"_s);
        QCOMPARE(names.take(u"TXMPA/b"_s), u"TXMP%41%2Fb.xml"_s);
    }

    void importsIntoALevelAndLinksToItsInstances()
    {
        TestWorkspace workspace;
        const DocumentId level = workspace.open(oniSample);
        const QTemporaryDir folder;
        const QStringList paths{savedAs(folder.filePath(u"ONCVchild.xml"_s), variantXml),
                                savedAs(folder.filePath(u"Any.XML"_s), edited(variantXml, u"ONCVAny"_s, {}))};
        const QList<CopiedAssets> files = require(readForImport(paths, workspace.snapshot(), level));
        VERIFY_OK(workspace.edit({}, [&](Transaction& edit) {
            const Result<QList<PastedAsset>> pasted = importAssets(edit, level, files, OnClash::Replace);
            return pasted ? Status() : pasted.error();
        }));
        const quint32 parent = workspace.snapshot().asset(workspace.asset(u"ONCVAny"_s))->id;
        QCOMPARE(workspace.snapshot().record(workspace.asset(u"ONCVchild"_s)).integer(u"parentVariant"),
                 instanceLink(parent));
    }

    void gridTakesOniSplitsSpellings_data()
    {
        addTextColumns({"sample", "path", "typed", "shown"});
        addTextRow("flags", {"flags", "objects[1].flags", "Gunk Locked", "Locked | Gunk"});
        addTextRow("no flags", {"flags", "objects[0].flags", "", "none"});
        addTextRow("colour", {"flags", "objects[1].color", "255 128 0", "#FF8000FF"});
        addTextRow("alpha", {"flags", "objects[1].color", "1 2 3 4", "#01020304"});
        addTextRow("vector", {"flags", "objects[1].position", "1E+02 -0.5 -INF", "100, -0.5, -inf"});
        addTextRow("bones", {"animation", "attacks[0].bones", "LeftFist Head", "Head | LeftFist"});
    }

    void gridTakesOniSplitsSpellings()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, path);
        QFETCH(const QString, typed);
        TestWorkspace workspace;
        const AssetRef instance{workspace.add(require(imported(sampleCalled(sample))).file), mainInstance};
        VERIFY_OK(workspace.set(instance, path, typed));
        QTEST(workspace.value(instance, path), "shown");
    }

    /// Each row names an .oni file, OniSplit's XML of it, and what OniSplit created from that XML.
    void agreesWithOniSplit()
    {
        REQUIRE_CORPUS();
        const QDir folder(corpusPath(u"../expected/onixml"_s));
        const QString index = QString::fromUtf8(require(readFile(folder.filePath(u"index.tsv"_s))).view());
        const QStringList rows = index.trimmed().remove(u'\r').split(u'\n').sliced(1);
        QVERIFY(rows.size() > 100);
        for (const QString& row : rows) {
            const QStringList cells = row.split(u'\t');
            const QString path = folder.filePath(cells[1]);
            TestWorkspace workspace;
            const auto outlineOf = [&workspace](const QString& file) {
                const AssetRef main{workspace.open(file), mainInstance};
                return outline(exported(workspace.snapshot(), main));
            };
            if (!cells[0].isEmpty()) {
                const QStringList theirs = outline(require(parseElements(require(readFile(path)), path)));
                QVERIFY2(outlineOf(corpusPath("oni/"_L1 + cells[0])) == theirs, qPrintable(path));
            }
            const Result<Imported> ours = readXml(path, *builtInLayouts());
            QVERIFY2(static_cast<bool>(ours) != cells.value(3).isEmpty(), qPrintable(path));
            if (!ours)
                continue;
            QVERIFY2(outline(exported(*ours)) == outlineOf(folder.filePath(cells[3])), qPrintable(path));
            const AssetRef created{workspace.open(folder.filePath(cells[3])), mainInstance};
            QVERIFY2(recordOf(*ours).data(u"pixels") == workspace.snapshot().record(created).data(u"pixels"),
                     qPrintable(path));
        }
    }
};

QTEST_GUILESS_MAIN(OniXmlTest)
#include "tst_onixml.moc"
