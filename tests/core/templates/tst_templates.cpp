#include "core/analysis/problems.h"
#include "core/analysis/references.h"
#include "core/bytes/status_of.h"
#include "core/run/boot_lines.h"
#include "core/run/emulator.h"
#include "core/scene/patterns.h"
#include "core/scene/spot_edits.h"
#include "core/templates/capture.h"
#include "core/templates/catalog.h"
#include "core/templates/new_level.h"
#include "core/templates/patrol.h"
#include "core/templates/placing.h"
#include "tests/support/archives.h"
#include "tests/support/game.h"

using namespace hexform;
using namespace hexform::test;

namespace {

Template builtIn(Game game, const char* name)
{
    return require(readCatalog(game).find(QString::fromLatin1(name)));
}

Template storedCrate()
{
    return require(readTemplateFile(sourcePath(u"tests/core/templates/version_1.xml"_s))).last();
}

class Site : public TestWorkspace {
public:
    DocumentId openLevel(const QString& path)
    {
        const DocumentId level = open(path);
        addAll(require(closedCompanionsOf(snapshot(), level)));
        return level;
    }

    Result<Placed> place(const Template& made, const Placement& placement, const QStringList& folders = {})
    {
        Placed placed;
        const Status status = edit({}, [&](Transaction& transaction) {
            return statusOf(placeTemplate(transaction, made, placement, {&m_stock, folders}), placed);
        });
        return status ? Result<Placed>(placed) : status.error();
    }

    QString shown(const char* name, const char* path) const
    {
        return value(asset(QString::fromLatin1(name)), QString::fromLatin1(path));
    }

    QString shown(const FieldRef& owner, const char* path) const
    {
        return value(owner.asset, owner.path + u'.' + QString::fromLatin1(path));
    }

    QList<Vec3> placesOf(const QList<FieldRef>& owners) const
    {
        QList<Vec3> places;
        for (const Spot& spot : spotsOf(snapshot(), owners))
            places.append(spot.position.place);
        return places;
    }

private:
    Stock m_stock;
};

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void placesEveryBuiltInOnEveryPlatform_data()
    {
        QTest::addColumn<Format>("format");
        for (const Format format : formatsOf(Engine::EvilEngine) + formatsOf(Engine::Oni))
            QTest::newRow(qPrintable(keyword(format.game) + u' ' + keyword(format.platform))) << format;
    }

    void placesEveryBuiltInOnEveryPlatform()
    {
        QFETCH(const Format, format);
        const Catalog catalog = readCatalog(format.game);
        QCOMPARE(catalog.mistakes.value(0).message, QString());
        QVERIFY(catalog.templates.size() >= 7);
        const Vec3 place{101.5, 22.25, -303.75};
        for (const Template& made : catalog.templates) {
            TestWorkspace workspace;
            const DocumentId level = workspace.create(format);
            Transaction edit(workspace.snapshot());
            const Result<Placed> placed = placeTemplate(edit, made, {level, {}, place});
            VERIFY_OK(placed);
            QVERIFY2(spotsOf(edit.snapshot(), placed->assembly.parts).value(0).position.place == place,
                     qPrintable(made.name));
            for (const Problem& problem : findProblems(edit.snapshot(), level)) {
                const bool isAbsence = problem.cause >= Problem::Cause::Broken;
                QVERIFY2(isAbsence || problem.severity == Severity::Note,
                         qPrintable(made.name + u' ' + problem.field.path + u' ' + problem.message));
            }
            // What is absent has a name that a user can look for.
            for (const Lack& lack : placed->supply.lacksOfAtLeast(Lack::Weight::Own))
                QVERIFY2(!lack.name.startsWith("0x"_L1), qPrintable(made.name + u' ' + lackText(lack)));
        }
    }

    void reportsAMistakeWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* body, const char* message) {
            QTest::newRow(name) << QByteArray(body) << QString::fromUtf8(message);
        };
        row("no part", "\n", "line 3: A template needs a part");
        row("element", "<piece/>", "line 2: <piece> does not belong");
        row("attribute", "<part id='a' type='TIMR' colour='red'/>",
            "line 2: <part> has no attribute “colour”");
        row("twice", "<part id='a' type='TIMR'/>\n<part id='a' type='TIMR'/>",
            "line 3: There is a part “a” already");
        row("game", "<part id='a' type='TIMR' games='halo'/>", "line 2: “games” cannot hold “halo”");
        row("type", "\n<part id='a' type='TIMER'/>", "line 3: There is no layout “TIMER”");
        row("field", "<part id='a' type='TIMR'>\n<set field='minutes' value='1'/></part>",
            "line 3: TIMR has no field");
        row("value", "<part id='a' type='TIMR'>\n\n<set field='seconds' value='soon'/></part>",
            "line 4: seconds:");
        row("part", "<part id='a' type='GRUP'>\n<set field='items[0]' value='$(b)'/></part>",
            "line 3: There is no part");
        row("length", "<part id='a' type='GRUP'>\n<set field='items[99999999]' value='0'/></part>",
            "line 3: A list");
        row("parameter", "<part id='a' type='TIMR'/>\n<parameter id='p' label='P' part='a' field='x'/>",
            "line 3:");
        row("link", "<part id='a' type='TIMR'>\n<link on='Run' to='$(a)'/></part>",
            "line 3: <link> needs “send”");
        row("event", "<part id='a' type='TIMR'>\n<link on='Run' send='Rnu' to='$(a)'/></part>",
            "line 3: links[0].dstEvent");
        row("word",
            "<part id='a' type='TIMR'>\n<set field='seconds' value='$(w)'/></part><variant label='V' "
            "let.x='1'/>",
            "line 3: There is no part “w”");
        row("not UTF-8", "\n<part id='a' type='TIMR' shared='\xE9'/>", "line 3: The text is not UTF-8");
        row("a replacement character", "<!-- \xEF\xBF\xBD -->\n<piece/>", "line 3: <piece> does not belong");
        row("unclosed", "<part id='a' type='TIMR'>\n", "line 3:");
    }

    void reportsAMistakeWithItsLine()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, message);
        const Result<QList<Template>> read = readTemplates(
            "\xEF\xBB\xBF<template version='1' games='BFBB' label='T'>\r\n" + body + "</template>",
            u"mine.xml"_s);
        Site site;
        const DocumentId level = site.create({});
        VERIFY_REFUSED(read ? site.place(read->first(), {level}) : read.error(), "mine.xml, "_L1 + message);
        QCOMPARE(site.snapshot().document(level)->keys().size(), 0);
    }

    void placesTheManualsExample()
    {
        const QByteArray page = bytesIn(sourcePath(u"resources/docs/building.md"_s));
        const qsizetype start = page.indexOf("<template ");
        const QByteArray xml = page.sliced(start, page.indexOf("```", start) - start);
        Site site;
        VERIFY_OK(site.place(require(readTemplates(xml, {})).last(), {site.create({}), u"T"_s}));
        QCOMPARE(site.shown("T", "npcModel"), u"tiki_thunder_bind"_s);
        QCOMPARE(site.shown("T_TRIGGER", "links[0].dstAssetID"), u"T"_s);
    }

    void aVariantAddsToWhatComesBeforeIt()
    {
        const QList<Template> stored =
            require(readTemplateFile(sourcePath(u"tests/core/templates/version_1.xml"_s)));
        Site site;
        const DocumentId level = site.create({});
        VERIFY_OK(site.place(stored.first(), {level, u"PLAIN"_s}));
        VERIFY_OK(site.place(stored.last(), {level, u"BIG"_s}));
        QCOMPARE(site.shown("PLAIN_PRICE", "text"), u"$1 for PLAIN, not $(cost)"_s);
        QCOMPARE(site.shown("PLAIN_TRIGGER", "linkCount"), u"2"_s);
        QCOMPARE(site.shown("PLAIN_TRIGGER", "center"), u"0, 0, 2"_s);
        QCOMPARE(site.shown("BIG_TRIGGER", "links[2].srcEvent"), u"ExitPlayer"_s);
        QCOMPARE(site.shown("BIG_TRIGGER", "links[2].param1"), u"2"_s);
        QCOMPARE(site.shown("BIG", "scale"), u"2, 2, 2"_s);
    }

    void refusesALaterVersion()
    {
        VERIFY_REFUSED(readTemplates("<template version='2' new='thing'/>", {}), u"only version 1"_s);
    }

    void wiresEachCopyAndSharesTheDispatcher()
    {
        Site site;
        const DocumentId level = site.create({});
        site.addAsset(level, u"TIMR"_s, u"BOX_TRIGGER"_s);
        VERIFY_OK(site.place(storedCrate(), {level, u"BOX"_s, {10, 0, 0}, {{u"size"_s, u"2,5"_s}}}));
        const QByteArray first = site.bytes(site.asset(u"BOX_TRIGGER_01"_s));
        const Placed second = require(site.place(storedCrate(), {level}));

        QCOMPARE(site.shown("BOX_TRIGGER_01", "center"), u"10, 0, 2"_s);
        QCOMPARE(site.shown("BOX_TRIGGER_01", "radius"), u"2.5"_s);
        QCOMPARE(site.shown("BOX_TRIGGER_01", "links[0].dstAssetID"), u"BOX"_s);
        QCOMPARE(site.shown("BOX", "scale"), u"2, 2, 2"_s);
        QCOMPARE(site.shown("BOX_PRICE", "text"), u"$5 for BOX, not $(cost)"_s);
        QCOMPARE(site.shown("BIG_01_TRIGGER", "links[0].dstAssetID"), u"BIG_01"_s);
        QCOMPARE(site.shown("BIG_01_TRIGGER", "links[1].dstAssetID"), u"DISPATCHER"_s);
        QVERIFY(second.assembly.shared.isEmpty());
        QCOMPARE(site.bytes(site.asset(u"BOX_TRIGGER_01"_s)), first);
        VERIFY_REFUSED(site.place(storedCrate(), {level, u"box"_s}), u"already"_s);
        VERIFY_REFUSED(site.place(storedCrate(), {level, {}, {}, {{u"colour"_s, u"red"_s}}}),
                       u"only: size"_s);
    }

    void fetchesFromAnotherLevelIntoTheHop()
    {
        const TestGame game;
        Site site;
        const DocumentId level = site.openLevel(game.path(u"JF/jf01.hip"_s));
        const Placed placed = require(site.place(storedCrate(), {site.asset(u"skydome"_s).document}));
        QCOMPARE(placed.supply.lacks.size(), 0);
        QCOMPARE(placed.supply.fetched, 1);
        QCOMPARE(placed.assembly.parts.first().asset.document, level);
        QCOMPARE(site.snapshot().document(site.asset(u"robot_model"_s).document)->fileName(), u"JF01.HOP"_s);
        QCOMPARE(require(site.place(storedCrate(), {level})).supply.fetched, 0);
    }

    void fetchesFromKitsOfItsOwnPlatformOnly()
    {
        const TestGame game;
        game.put(u"hb/hb01.HOP"_s, {});
        game.put(u"../xbox/robot.hip"_s, {{u"MODL"_s, u"robot_model"_s}}, {Game::Bfbb, Platform::Xbox});
        game.put(u"../kits/robots/robot.hip"_s, {{u"MODL"_s, u"robot_model"_s}});
        Site site;
        const DocumentId level = site.openLevel(game.path(u"JF/jf01.hip"_s));
        const Placed without = require(site.place(storedCrate(), {level}, {game.path(u"../xbox"_s)}));
        QCOMPARE(lackText(without.supply.lacksOfAtLeast(Lack::Weight::Own).value(0)),
                 u"robot_model, for BIG_01"_s);

        // That a kit is open does not give the game its model.
        site.open(game.path(u"../kits/robots/robot.hip"_s));
        QCOMPARE(require(site.place(storedCrate(), {level})).supply.fetched, 1);
    }

    void followsWhatAKitLacksIntoAnother()
    {
        const TestGame game;
        game.put(
            u"../kits/tiki.hip"_s,
            {{u"MINF"_s, u"tiki_stone_bind.MINF"_s, {{u"AnimTableID"_s, hexNumber(nameHash(u"moves"), 8)}}}});
        const auto placed = [&game] {
            Site site;
            const DocumentId level = site.openLevel(game.path(u"JF/jf01.hip"_s));
            return require(site.place(builtIn(Game::Bfbb, "stone-tiki"), {level}, {game.path(u"../kits"_s)}))
                .supply;
        };
        const Supply partly = placed();
        QCOMPARE(partly.lacksOfAtLeast(Lack::Weight::Own).size(), 0);
        QCOMPARE(lackText(partly.lacksOfAtLeast(Lack::Weight::Indirect).value(0)),
                 "ATBL "_L1 + hexNumber(nameHash(u"moves"), 8) + ", for tiki_stone_bind.MINF"_L1);

        game.put(u"../kits/moves.hip"_s, {{u"ATBL"_s, u"moves"_s}});
        QCOMPARE(placed().lacksOfAtLeast(Lack::Weight::Indirect).size(), 0);
    }

    void fetchesAModelThatIsNamedWithoutItsExtension()
    {
        const TestGame game;
        const Format movie{Game::Movie, Platform::Xbox};
        game.put(u"../kits/crate.hip"_s, {{u"MINF"_s, u"crate_steel_bind.MINF"_s}}, movie);
        Site site;
        const DocumentId level = site.create(movie);
        const auto supplyOf = [&](const char* name) {
            return require(site.place(builtIn(Game::Movie, name), {level}, {game.path(u"../kits"_s)})).supply;
        };
        QCOMPARE(supplyOf("steel-crate").fetched, 1);
        QCOMPARE(supplyOf("wooden-crate").lacksOfAtLeast(Lack::Weight::Own).value(0).name,
                 u"crate_wood_bind.MINF"_s);
    }

    void savesASelectionForAnotherPlatform()
    {
        Site site;
        site.open(bfbbSample);
        const Template saved = require(captureTemplate(site.snapshot(),
                                                       {{site.asset(u"FOUNTAIN_TRIGGER"_s)},
                                                        {site.asset(u"FOUNTAIN_EMITTER"_s)},
                                                        {site.asset(u"GATE_TRIGGER"_s)}},
                                                       u"My fountain"_s));
        const QByteArray xml = require(templateXml(saved));
        QVERIFY2(xml.contains(R"(value="bubble.RW3")") && !xml.contains("pad"), xml.constData());

        Site other;
        const DocumentId level = other.create({Game::Bfbb, Platform::Xbox});
        const Placed placed =
            require(other.place(require(readTemplates(xml, {})).first(), {level, u"F"_s, {1, 1, 1}}));
        QCOMPARE(placed.assembly.parts.size(), 5);
        QCOMPARE(other.shown("F", "links[0].dstAssetID"), u"F_PARE"_s);
        QCOMPARE(other.shown("F_PARE", "pos"), u"1, 1, -1"_s);
        QCOMPARE(other.shown("F_PARE", "vel_angle_variation"), u"45"_s);
        QCOMPARE(other.shown("F_PARP", "rate.a"), u"120"_s);
        QCOMPARE(other.shown("F_TRIG_2", "upper"), u"20, 4, -15"_s);
        QCOMPARE(other.shown("F_TRIG_2", "linkCount"), u"0"_s);
        QCOMPARE(lackText(placed.supply.lacks.value(0)), u"bubble.RW3, for F_PARS"_s);
        VERIFY_REFUSED(captureTemplate(site.snapshot(), {{site.asset(u"bubble.RW3"_s)}}, u"T"_s),
                       u"cannot hold"_s);
    }

    void placesAndSavesOniObjects()
    {
        Site site;
        const DocumentId level = site.openLevel(oniSample);
        const FieldRef lamp{site.asset(u"BINACJBOParticle"_s), u"objects[1]"_s};
        const Template saved = require(captureTemplate(site.snapshot(), {lamp}, u"Lamp"_s));
        const FieldRef copy = require(site.place(saved, {level, {}, {5, 6, 7}})).assembly.parts.first();
        QCOMPARE(site.shown(copy, "particleClass"), u"lamp_glow"_s);
        QCOMPARE(site.shown(copy, "position"), u"5, 6, 7"_s);
        QCOMPARE(site.shown(copy, "id"), u"373"_s);

        VERIFY_OK(site.place(builtIn(Game::Oni, "patrol-path"), {level}));
        const QList<FieldRef> second =
            require(site.place(builtIn(Game::Oni, "patrol-path"), {level})).assembly.parts;
        QCOMPARE(site.shown(second[0], "name"), u"patrol_path_02"_s);
        QCOMPARE(site.shown(second[0], "patrolId"), u"2"_s);
        QCOMPARE(site.shown(second[0], "points[2].flagId"), u"6"_s);

        const FieldRef guard =
            require(site.place(builtIn(Game::Oni, "character"), {level})).assembly.parts.first();
        VERIFY_OK(site.edit(
            {}, [&](Transaction& edit) { return statusOf(addPatrol(edit, level, {{}, {9, 0, 0}}, guard)); }));
        QCOMPARE(site.shown(guard, "patrolPathId"), u"3"_s);
        QCOMPARE(site.shown(guard, "job"), u"Patrol"_s);
    }

    void aPatrolStartsAtTheRobotsOwnPoint()
    {
        Site site;
        const DocumentId level = site.create({});
        const FieldRef robot =
            require(site.place(builtIn(Game::Bfbb, "fodder"), {level, u"R"_s})).assembly.parts.first();
        VERIFY_OK(site.edit({}, [&](Transaction& edit) {
            return statusOf(addPatrol(edit, level, {{4, 0, 0}, {0, 0, 4}}, robot));
        }));
        QCOMPARE(site.shown("R_ZONE", "siblings[1]"), u"PATROL_01"_s);
        QCOMPARE(site.shown("PATROL_01", "siblings[0]"), u"PATROL_01_MP2"_s);
        QCOMPARE(site.shown("PATROL_01_MP2", "siblings[0]"), u"R_ZONE"_s);
        QCOMPARE(site.shown("PATROL_01_MP2", "siblings[1]"), u"R_ARENA"_s);

        const FieldRef idle{site.addAsset(level, u"VIL"_s, u"IDLE"_s)};
        VERIFY_REFUSED(
            site.edit({},
                      [&](Transaction& edit) { return statusOf(addPatrol(edit, level, {{1, 0, 0}}, idle)); }),
            u"two points"_s);
        VERIFY_OK(site.edit(
            {}, [&](Transaction& edit) { return statusOf(addPatrol(edit, level, {{}, {1, 0, 0}}, idle)); }));
        QCOMPARE(site.shown("IDLE", "movepoint"), u"PATROL_02"_s);
        QCOMPARE(site.shown("PATROL_02_MP2", "siblings[0]"), u"PATROL_02"_s);
    }

    void repeatsAWiredGroupAroundACircle()
    {
        Site site;
        const DocumentId level = site.create({});
        const QList<FieldRef> parts =
            require(site.place(storedCrate(), {level, u"C1"_s, {0, 0, 8}})).assembly.parts;
        VERIFY_OK(site.edit({}, [&](Transaction& edit) {
            return statusOf(repeatObjects(edit, parts, shiftsAroundCircle({0, 0, 8}, {}, 3)));
        }));
        QCOMPARE(site.shown("C2", "ang.yaw"), u"90"_s);
        QCOMPARE(site.shown("C1_TRIGGER_02", "links[0].dstAssetID"), u"C3"_s);
        QVERIFY((site.placesOf({{site.asset(u"C1_TRIGGER_01"_s)}}).first() - Vec3{10, 0, 0}).length() < 1e-5);
    }

    void spreadsCopiesOverARoute()
    {
        Site site;
        const DocumentId level = site.create({});
        VERIFY_OK(site.place(builtIn(Game::Bfbb, "patrol"), {level}));
        const QList<Vec3> corners = cornersOfRoute(Scene(site.snapshot(), level), 0);
        QCOMPARE(corners.size(), 5);
        const QList<Shift> loop = shiftsAlongCorners({}, corners, 8);
        QVERIFY((loop[3].movement == Vec3{6, 0, 3}) && (loop[7].movement == Vec3{0, 0, 3}));
        QVERIFY((shiftsAlongCorners({}, corners.first(3), 3).last().movement == Vec3{6, 0, 6}));
    }

    void alignsAndSpaces()
    {
        Site site;
        const DocumentId level = site.create({});
        QList<FieldRef> markers;
        for (const QString& place : {u"1, 2, 0"_s, u"9, 0, 3"_s, u"0, 7, 0"_s, u"8, 1, 1"_s})
            markers.append({site.addAsset(level, u"MRKR"_s, "M"_L1 + place, {{u"pos"_s, place}})});
        VERIFY_OK(site.edit({}, [&](Transaction& edit) {
            return alignSpots(edit, spotsOf(edit.snapshot(), markers), Axis::Y);
        }));
        VERIFY_OK(site.edit(
            {}, [&](Transaction& edit) { return spaceSpots(edit, spotsOf(edit.snapshot(), markers)); }));
        QVERIFY((site.placesOf(markers) == QList<Vec3>{{3, 2, 1}, {9, 2, 3}, {0, 2, 0}, {6, 2, 2}}));
    }

    void makesALevelOfAnothersEssentials()
    {
        const TestGame game;
        game.put(u"../blank.HIP"_s, {{u"CAM"_s, u"STARTCAM"_s},
                                     {u"ENV"_s, u"ENVIRONMENT"_s},
                                     {u"PLYR"_s, u"SPONGEBOB"_s, {{u"modelInfoID"_s, u"tiki_model"_s}}},
                                     {u"TIMR"_s, u"LEFT_BEHIND"_s}});
        game.put(u"../xbox/blank.HIP"_s, {{u"TIMR"_s, u"T"_s}}, {Game::Bfbb, Platform::Xbox});
        game.put(u"../movie/blank.HIP"_s, {{u"TIMR"_s, u"T"_s}}, {Game::Movie, Platform::GameCube});
        QCOMPARE(require(blankLevelsFor(game.listing(), QDir::cleanPath(game.path(u".."_s)))),
                 QStringList{QDir::cleanPath(game.path(u"../blank.HIP"_s))});
        const auto prepared = [&](const char* code, const char* original) {
            return prepareLevel(game.listing(), QString::fromLatin1(code),
                                game.path(QString::fromLatin1(original)), builtInLayouts());
        };
        VERIFY_REFUSED(prepared("Jf01", "../blank.HIP"), u"has JF01 already"_s);
        VERIFY_REFUSED(prepared("boot", "../blank.HIP"), u"has BOOT already"_s);
        VERIFY_REFUSED(prepared("../a", "../blank.HIP"), u"four letters"_s);
        VERIFY_REFUSED(prepared("jf02", "hb/hb01.HIP"), u"has no ENV"_s);
        const NewLevel level = require(prepared("JF02", "../blank.HIP"));
        QCOMPARE(level.lacks, QStringList());
        VERIFY_OK(writeLevel(level));

        Site site;
        const DocumentId made = site.openLevel(game.path(u"JF/jf02.HIP"_s));
        QVERIFY(QFileInfo::exists(game.path(u"JF/jf02.HOP"_s)));
        QCOMPARE(site.snapshot().document(made)->keys().size(), 3);
        QCOMPARE(findProblems(site.snapshot(), made).value(0).message, QString());
    }

    void changesOnlyTheBootLines_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, const char* after) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(after);
        };
        row("comments", "# BOOT = A\r\nboot \t= HB00  # caf\xE9\r\nBOOT=B\r\nShowMenuOnBoot = 1",
            "# BOOT = A\r\nboot \t= JF01  # caf\xE9\r\nBOOT=B\r\nShowMenuOnBoot = 0");
        row("absent", "\xEF\xBB\xBFStickyBoots = 1\n",
            "\xEF\xBB\xBF"
            "BOOT=JF01\nShowMenuOnBoot=0\nStickyBoots = 1\n");
        row("empty value", "BOOT=\r\n", "ShowMenuOnBoot=0\r\nBOOT=JF01\r\n");
    }

    void changesOnlyTheBootLines()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QCOMPARE(withBootLines(before, BootLines::forLevel(u"jf01"_s)), after);
        QCOMPARE(withBootLines(after, bootLinesIn(before)), before);
    }

    void fillsInTheEmulatorsArguments()
    {
        const TestGame game;
        const RunTarget target{game.path(u"my {level}; disc/files"_s), u"JF01"_s};
        VERIFY_REFUSED(argumentsFor({{}, Emulator::dolphinArguments()}, target), u"entire disc"_s);
        VERIFY_REFUSED(argumentsFor({{}, u"{iso}"_s}, target), u"{iso}"_s);
        game.put(u"my {level}; disc/sys/main.dol"_s);
        game.put(u"my {level}; disc/sys/boot.bin"_s);
        const QString dol = QDir::toNativeSeparators(game.path(u"my {level}; disc/sys/main.dol"_s));
        QCOMPARE(require(argumentsFor({{}, uR"(-e {DOL} "in {level}")"_s}, target)),
                 (QStringList{u"-e"_s, dol, u"in JF01"_s}));
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "tst_templates.moc"
