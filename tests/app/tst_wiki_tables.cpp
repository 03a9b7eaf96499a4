#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/record/defaults.h"
#include "core/wiki/draft.h"
#include "core/wiki/html.h"
#include "core/wiki/markup.h"
#include "tests/support/checks.h"
#include "tests/support/cli.h"
#include "tests/support/records.h"
#include "tests/support/rows.h"
#include "tests/support/samples.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace hexform;
using namespace hexform::test;

namespace {

const QStringList styleNames{u"oni"_s, u"heavyiron"_s, u"markdown"_s, u"html"_s};

QString tableOf(const Record& record, const QString& styleName, const QString& path = {})
{
    const TableStyle style = tableStyleNamed(styleName).value_or(TableStyle::Oni);
    return markupOf(require(publish(record, {style, path})), style);
}

/// A draft as "offset id type" for each member, or whichever of those it has.
QString outlineOf(const Draft& draft)
{
    QStringList members;
    for (const XmlPlace& place : xmlPlaces(draft.xml).sliced(1)) {
        QStringList words;
        for (const QLatin1StringView name :
             {"at"_L1, "id"_L1, "struct"_L1, "type"_L1, "on"_L1, "is"_L1, "size"_L1, "count"_L1, "until"_L1})
            words.append(valueIn(place.attributes, name));
        if (place.name != "import"_L1)
            members.append(words.join(u' ').simplified());
    }
    return members.join("; "_L1);
}

QString mistakeIn(const Draft& draft)
{
    const LayoutLibrary library({{u"draft.xml"_s, draft.xml.toUtf8()}});
    const QList<LayoutError> unread = library.unreadableFiles();
    return unread.isEmpty() ? library.find(u"DRAFT"_s, formatsOf(draft.engine).first()).error().message
                            : unread.first().text();
}

QString placesOf(const Record& record, bool withParts)
{
    QStringList places;
    for (const Field& leaf : leavesOf(record)) {
        if (withParts || leaf.part == PartKey::Own)
            places.append(u"%1+%2"_s.arg(leaf.range.offset).arg(leaf.range.size));
    }
    return places.join(u' ');
}

/// Whether all records of a layout have one size, apart from their links.
bool hasFixedSize(const Layout& layout)
{
    return std::ranges::all_of(layout.root.body->members, [](const Member& member) {
        return !member.start && (member.fixedSize >= 0 || member.typeName == "links"_L1);
    });
}

const QString routeTable = uR"(Routes are base assets.
Offset | Type | Variable | Description |
---|---|---|---|
0x8 | Vector3 | pos | Where it is |
0x14 | unsigned short | stops | |
0x1C | char[2] | pad | |
0x1E | AssetID[stops] | next | |
Events | |||
- | Event[numberOfEvents] | Events |
Behaviour, in prose.
)"_s;

} // namespace

class WikiTablesTest : public QObject {
    Q_OBJECT

private slots:
    void giveTheRowsOfThePages_data()
    {
        addTextColumns({"command", "rows"});
        addTextRow("PART",
                   {"level3_Final.dat BINACJBOParticle",
                    "{{Table}}\n{{OBDth}}\n{{OBDtr| 0x00 | char[4] |FF0000| 43 4A 42 4F | OBJC |~"
                    "0x0C | uint32 |00FFFF| A0 00 00 00 | 160 |~{{OBDtrBK}}\n"
                    "{{OBDtr| 0x00 | char[4] |FFC8C8| 54 52 41 50 | PART |~"
                    "0x0C | float |C8FFFF| 14 0C 81 44 | 1032.377441 |~"
                    "0x1C | float |FFC8FF| 45 54 DA 3F | 1.7056967 |~"
                    "{{OBDtr2|0x24 | char[64] |FFC800| charge_medium |~"
                    "0x96 | float |B0C3D4| 00 00 80 3F | 1.000000 |~0x9E | byte[2] |64AAAA| 00 00 | 0 |"});
        addTextRow("a later particle",
                   {"level3_Final.dat BINACJBOParticle --path objects[1]",
                    "{{OBDth}}\n{{OBDtr| 0x00 | char[4] |FFC8C8|~{{OBDtr2|0x64 | char[48] |C800C8|"});
        addTextRow("ONCP",
                   {"level3_Final.dat #1017",
                    "0x00 | res_id |FF0000| 01 F9 03 00 | 1017 |~0x04 | lev_id |FFFF00| 01 00 00 06 | 3 |~"
                    "0x1C | uint32 |00FFFF| 0D 00 00 00 | 13 |~{{OBDtrBK}}\n{{OBDtr2|0x00 | char[16] "
                    "|FFC8C8| acid |~"
                    "0x52 | uint16 |C8FFFF| 5F 00 | 95 |"});
        addTextRow("MVPT", {"lagoon.HIP PATROL_MP_01",
                            "Description\n|-\n| 0x08 || Vector3 || pos ||~| 0x14 || ushort || wt ||~"
                            "| 0x28 || AssetID[numPoints] || siblings~| Events\n|-\n| - || "
                            "Event[numberOfEvents] || Events"});
        addTextRow(
            "PARE",
            {"lagoon.HIP HALO_EMITTER",
             "| Circle only (emit_type is 1, 2, 13, 14)\n|-\n| 0x10 || float || radius~"
             "| Entity Bound only~| End of the 28 bytes that depend on emit_type\n|-\n| 0x2C || AssetID"});
        addTextRow("facts of a type",
                   {"lagoon.HIP PATROL_MP_01", "|| zoneRadius ||~ Not in Scooby.<br>-1: off\n"});
        addTextRow("meanings",
                   {"lagoon.HIP HALO_EMITTER", "<br>0x01: On. Emits from the start.~<br>16: EntityBound~ "
                                               "Refers to PARP. Not in Scooby's format.~"
                                               "|| vel_angle_variation ||~ In radians."});
        addTextRow("facts of a specimen",
                   {"level3_Final.dat BINACJBOParticle",
                    "rotation.y: In degrees. }}~Here: ~<br>0x02: NotInitiallyCreated"});
        addTextRow("a page with an infobox",
                   {"lagoon.HIP HALO_EMITTER --page",
                    "| PARE: Particle emitter\n~! Base Type\n| 0x26\n~| Night of 100 Frights, Battle for "
                    "Bikini Bottom~"
                    "| xParEmitter.h\n|}~==Format==\nPARE are base assets~|| propID ||~"
                    "==Format: Night of 100 Frights==~| 0x0A || char || count ||"});
        addTextRow("a page of a subtype",
                   {"level3_Final.dat BINACJBOParticle --page",
                    "{{OBD OBJC Header | align=center | type=PART | prev=NEUT | next=PATR | "
                    "name=Particle}}\n~{{OBDth}}~"
                    "{{OBD OBJC Footer | type=PART | prev=NEUT | next=PATR | name=Particle}}"});
        addTextRow("a page of an instance",
                   {"level3_Final.dat #1017 --page",
                    "{{OBD_File_Header | align=center | type=ONCP | prev=ONCC | next=ONCV |~"
                    "{{OBD_File_Footer |"});
        addTextRow("a page in Markdown",
                   {"lagoon.HIP PATROL_MP_01 --page --style markdown",
                    "# MVPT: Move point\n~- Source code: xMovePoint.h\n~## Format\n\n| Offset |"});
        addTextRow("a link", {"lagoon.HIP PATROL_MP_02 --path links[0] --style Markdown",
                              "| 0x00 | ushort | srcEvent |~| 0x1C | AssetID | chkAssetID |"});
        addTextRow(
            "a page",
            {"level3_Final.dat #1017 --style html",
             "<!DOCTYPE html>~background-color:#FF0000;color:#FFFFFF\">F9</span>~box-shadow~acid~</html>"});
    }

    void giveTheRowsOfThePages()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, rows);
        const TestCli::Run run = m_cli.run("table "_L1 + command);
        QCOMPARE(run.err, QString());
        const QString text = QString(run.out).replace(QRegularExpression(u" +"_s), u" "_s);
        QVERIFY2(!text.contains(u"he wiki"), qPrintable(text));
        qsizetype at = 0;
        for (const QString& row : rows.split(u'~')) {
            at = text.indexOf(row, at);
            QVERIFY2(at >= 0, qPrintable(row + " is not in\n"_L1 + text));
        }
    }

    void publishUsualValuesAndTheEventsOfTheGame()
    {
        const Record record =
            testRecord(uR"(<import from="base"/><events raises="Arrive NoSuchEvent" handles="On"/>
            <include struct="base_header"/><field id="weight" type="u16" usual="0x2710" doc="How likely"/>
            <include struct="links"/>)"_s,
                       u"00000001 0D00 001D 2710"_s);
        const QString page =
            markupOf(require(publish(record, {TableStyle::HeavyIron, {}, true})), TableStyle::HeavyIron);
        QVERIFY2(page.contains(u"How likely. Usually 0x2710."), qPrintable(page));
        QVERIFY2(page.endsWith(u"==Events==\n===Raises===\n* Arrive\n===Handles===\n* On\n"),
                 qPrintable(page));
    }

    void previewWhatTheirMarkupGives()
    {
        TestWorkspace workspace;
        workspace.open(bfbbSample);
        const Record record = workspace.snapshot().record(workspace.asset(u"PATROL_MP_01"_s));
        for (const QString& name : styleNames) {
            const TableStyle style = tableStyleNamed(name).value_or(TableStyle::Oni);
            for (const bool isWholePage : {false, true}) {
                const WikiPage page = require(publish(record, {style, {}, isWholePage}));
                for (const QStringView sign :
                     {u"pos.x: ", u"Variable", u"FF0000", u"base assets", u"xMovePoint.h", u"27 10"})
                    QCOMPARE(previewOf(page, style).contains(sign), markupOf(page, style).contains(sign));
            }
        }
    }

    void pasteBackAWholePageForEachGame()
    {
        for (const QString& type : {u"PARE"_s, u"MVPT"_s}) {
            const auto specimenOf = [&](Game game) {
                const Format format{game, Platform::GameCube};
                return Record(
                    std::make_shared<const Asset>(require(defaultAsset(type, 1, format, *builtInLayouts()))),
                    format, builtInLayouts());
            };
            const WikiPage page = require(publish(specimenOf(Game::Bfbb), {TableStyle::HeavyIron, {}, true}));
            const Draft draft = require(draftLayout(markupOf(page, TableStyle::HeavyIron), {type}));
            QCOMPARE(draft.skipped.size(), 0);
            const auto pasted =
                std::make_shared<const LayoutLibrary>(QList<LayoutFile>{{type, draft.xml.toUtf8()}});
            for (const Game game : {Game::Bfbb, Game::Scooby}) {
                const Record record = specimenOf(game);
                const Record again(record.assetPtr(), record.format(), pasted);
                QCOMPARE(again.layout().file, type);
                QCOMPARE(placesOf(again, false), placesOf(record, false));
            }
        }
    }

    void matchVariantsToTheChoicesOfTheirType()
    {
        const Draft draft =
            require(draftLayout(u"0x08|char|emit_flags\n0x09|char|emit_type\nSPHERE only\n0x10|float|r\n"
                                "Cube only\n0x10|int|c\nEntity Bone only\n0x10|char|b\n0x2C|int|after"_s,
                                {u"PARE"_s}));
        QVERIFY2(outlineOf(draft).contains(u"emit_type 28; 7 8 10 11; 0x10 r f32; 15; 0x10 b u8; 0x2C after"),
                 qPrintable(outlineOf(draft)));
        QVERIFY(draft.xml.contains(uR"(<value n="15" name="EntityBone"/>)"));
        QCOMPARE(draft.skipped.size(), 1);
        QCOMPARE(draft.skipped.first().text, u"Cube only"_s);
    }

    void areReadFromAViewOfADifference_data()
    {
        addTextColumns({"form"});
        addTextRow("with pipes", {"%1 | %2 | || "});
        addTextRow("with tabs", {"\t%1\t\t%2"});
    }

    void areReadFromAViewOfADifference()
    {
        QFETCH(const QString, form);
        // The view leaves out the heading of the bytes, and the older side has another colour for the name.
        const QString newer = uR"({|
!Offset
Line 7:
!Value
!Meaning
|-
|0x08
|BGCOLOR="#00FFFF"| 02 00 00 00
|2
|2 lamps in array
|}
==Lamps==
{|
!Offset
Line 30:
!Value
!Meaning
|-
|0x00 - 0x07
| BGCOLOR="#FFC8C8" COLSPAN=2 | <TT>red</TT> + garbage
| ALIGN=LEFT | name
|-
|0x08
| BGCOLOR="#FFFFC8"| FFFF
| -1
|bone to which it is tied
|})"_s;
        QStringList lines;
        for (const QString& line : newer.split(u'\n'))
            lines += form.arg(QString(line).replace("FFC8C8"_L1, "123456"_L1), line);
        const Draft draft = require(draftLayout(lines.join(u'\n')));
        QCOMPARE(outlineOf(draft),
                 u"preamble; 0x08 lampsArray u32; 0x0C lamps lampsArray; 0x00 name text 8; 0x08 bone i16"_s);
        QStringList colors;
        for (const XmlPlace& place : xmlPlaces(draft.xml))
            colors += valueIn(place.attributes, "color"_L1);
        QCOMPARE(colors.join(u' ').simplified(), u"00FFFF FFC8C8 FFFFC8"_s);
    }

    void keepValuesAsText()
    {
        const QByteArray hostile = "a|b}}<b>[[c]]''d=\n*`";
        const Record record =
            testRecord(uR"(<field id="name" type="text" size="24"/><field id="after" type="u8"/>)"_s,
                       QString::fromLatin1(hostile.leftJustified(25, '\0').toHex()));
        QVERIFY(tableOf(record, u"oni"_s)
                    .contains(u"a&#124;b&#125;&#125;&#60;b&#62;&#91;[c]]&#39;'d&#61;\\x0A*`"));
        QVERIFY(tableOf(record, u"markdown"_s).contains(uR"(a\|b}}\<b\>\[[c]]''d=\\x0A\*\`)"));
        QVERIFY(!tableOf(record, u"html"_s).contains(u"<b>"));
        for (const QString& style : styleNames)
            QCOMPARE(outlineOf(require(draftLayout(tableOf(record, style)))),
                     u"0x00 name text 24; 0x18 after u8"_s);
    }

    void pasteBackToTheSameOffsetsAndSizes_data()
    {
        QTest::addColumn<Format>("format");
        QTest::addColumn<QString>("style");
        QList<Format> formats{{Game::Oni, Platform::Pc}, {Game::Oni, Platform::Mac}};
        for (const Game game : gamesOf(Engine::EvilEngine))
            formats.append({game, Platform::GameCube});
        for (const Format format : std::as_const(formats)) {
            const bool hasEveryStyle = format.game == Game::Movie || format.platform == Platform::Pc;
            for (const QString& style :
                 hasEveryStyle ? styleNames : QStringList{styleNames[format.game == Game::Oni ? 0 : 1]})
                QTest::addRow("%s %s %s", qPrintable(keyword(format.game)),
                              qPrintable(keyword(format.platform)), qPrintable(style))
                    << format << style;
        }
    }

    void pasteBackToTheSameOffsetsAndSizes()
    {
        QFETCH(const Format, format);
        QFETCH(const QString, style);
        QList<LayoutFile> drafts;
        QList<std::pair<Record, QString>> records;
        for (const QString& type : builtInLayouts()->types(format.engine())) {
            const Result<Asset> asset = hasFixedSize(*require(builtInLayouts()->find(type, format)))
                                            ? defaultAsset(type, 1, format, *builtInLayouts())
                                            : Error{};
            if (!asset || asset->data.isEmpty())
                continue;
            const Record record(std::make_shared<const Asset>(*asset), format, builtInLayouts());
            const Result<Draft> draft = draftLayout(tableOf(record, style), {type, format.engine()});
            QVERIFY2(draft, qPrintable(type + u' ' + draft.error().message));
            records.append({record, type});
            // A subtype is seen through its built-in parent.
            if (!builtInLayouts()->types(format.engine()).filter(type + u'.').isEmpty())
                records.removeLast();
            else
                drafts.append({type, draft->xml.toUtf8()});
        }
        const auto pasted = std::make_shared<const LayoutLibrary>(drafts);
        QStringList faults;
        for (const auto& [record, type] : std::as_const(records)) {
            const Record again(record.assetPtr(), format, pasted);
            const bool isSubtype = type.contains(u'.');
            if (again.layoutChain().last()->file != type
                || placesOf(again, isSubtype) != placesOf(record, isSubtype))
                faults.append(type + u' ' + pasted->find(type, format).error().message);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; "_L1)));
        QVERIFY(records.size() > 30);
    }

    void areReadInAnyForm_data()
    {
        addTextColumns({"text"});
        addTextRow("pipes", {"| Offset | Type | Name | Description |\n|--|--|--|--|\n| 0x0 | int | a | x \\| "
                             "y |\n| 0x10 | float | b | |"});
        addTextRow("tabs",
                   {"\xEF\xBB\xBFOFFSET\tType\tVariable\r\n0x00\tINT\ta\r\n\r\n0X10\tfloat\xC2\xA0\tb\r\n"});
        addTextRow("as typed", {"0x00|ｉｎｔ|a\n0x10|float.|b"});
        addTextRow("no headings", {"0x00\tint\ta\tx, y; z\n0x10\tfloat\tb"});
        addTextRow("other order", {"Name,Type,Offset\na,int32_t,0h\nb,f32,10h"});
        addTextRow("quoted",
                   {"Title\n\"Offset\";\"Type\";\"Name\";\"Notes\"\n0x0;int;a;\"two\nlines\"\n$10;float;b"});
        addTextRow("spaces", {"Offset  Type   Name\n0x00  signed int    a  some words\n0x10  float  b"});
        addTextRow("wiki", {"{| class=\"wikitable\"\n! Offset !! Type !! Variable !! Description\n|-\n| 0x00 "
                            "|| [[Types|int]] || '''a''' ||\n* one\n"
                            "|- align=center\n|0x10\n| BGCOLOR=\"#FF0000\" | float\n| <tt>b</tt>\n|}"});
        addTextRow("templates", {"{{OBDtr| 0x00 | int32 || 01 00 00 00 | 1 | a: see [[X|Y]] {{note|z}} "
                                 "}}\n{{OBDtr|0x10|float||00 00 00 00|0|\nb}}"});
    }

    void areReadInAnyForm()
    {
        QFETCH(const QString, text);
        const Result<Draft> draft = draftLayout(text);
        VERIFY_OK(draft);
        QCOMPARE(outlineOf(*draft), u"0x00 a i32; 0x04 unknown_0x04 unknown 12; 0x10 b f32"_s);
        QCOMPARE(draft->skipped.size(), 0);
    }

    void becomeDrafts_data()
    {
        addTextColumns({"text", "outline", "skippedLines"});
        addTextRow("a base asset", {qUtf8Printable(routeTable),
                                    "base_header; 0x08 pos vec3; 0x14 stops u16; 0x16 unknown_0x16 unknown "
                                    "6; 0x1C pad pad 2; 0x1E next asset stops; links",
                                    ""});
        addTextRow("bare hex", {"00|vec3|a\n0C|int|b\n10|int|c", "0x00 a vec3; 0x0C b i32; 0x10 c i32", ""});
        addTextRow("decimal", {"0|vec3|a\n12|int|b\n16|int|c", "0x00 a vec3; 0x0C b i32; 0x10 c i32", ""});
        addTextRow("either base", {"0|int|a\n20|int|b", "0x00 a i32", "2"});
        addTextRow("bad rows",
                   {"0x0|int|a\n0x2|int|b\n0x4|thing|c\n-|int|d\n0xZ|int|e\n0x8|int[n]|f\n0xC|int|A",
                    "0x00 a i32; 0x04 unknown_0x04 unknown 8; 0x0C A_2 i32", "2 3 4 5 6"});
        addTextRow("variants without values",
                   {"0x0|int|k\nOne only\n0x4|vec2|a\nTwo only\n0x4|int|b\n0x10|int|c",
                    "0x00 k i32; 0x04 unknown_0x04 unknown 12; 0x10 c i32", "2 4"});
        addTextRow("variants",
                   {"0x0|int|k\nOne only (k is 1, 3)\n0x4|vec2|a\nTwo only (k = 2)\n0x4|int|a\n0x10|int|c",
                    "0x00 k i32; k 12; 1 3; 0x04 a vec2; 2; 0x04 a i32; 0x10 c i32", ""});
        addTextRow("variants by listed names",
                   {"0x0|int|k|0 - Point 1 - Ring Edge 2 - Ring 3 - Box\nRing only\n0x4|vec2|a\nBox "
                    "only\n0x4|int|b\n0x10|int|c",
                    "values_of_k; ; ; ; ; 0x00 k i32; k 12; 1 2; 0x04 a vec2; 3; 0x04 b i32; 0x10 c i32",
                    ""});
        addTextRow("a count that a game lacks",
                   {"0x0|int|n|Not present in Scooby\n0x4|int|a|Not in Scooby.\n0x8|int[n]|b",
                    "0x00 n i32; 0x04 a i32; b i32 n", ""});
        addTextRow("a column of notes",
                   {"Offset,Type,Name,Seen\n0x0,int,k,yes\nOne only (k is 1),,,yes\n0x4,int,a,no",
                    "0x00 k i32; k; 1; 0x04 a i32", ""});
        addTextRow("a second table",
                   {"Offset|Type|Name\n0x0|int|a\nOffset|Type|Name\n0x0|int|b", "0x00 a i32", "3"});
        addTextRow("counted elements",
                   {"{{OBDtr|0x08|int32||02 00 00 00|2|amount of "
                    "slots}}\n{{OBDtrBK}}\n{{OBDtr2|0x00|char[4]||ab|slot label}}",
                    "preamble; 0x08 amountSlots i32; 0x0C elements amountSlots; 0x00 slotLabel text 4", ""});
        addTextRow("sized elements", {"{{OBDtr|0x00|int32||04 00 00 00|4|size of the "
                                      "element}}\n{{OBDtrBK}}\n{{OBDtr|0x00|char[4]||54 52 41 50|PART|kind}}",
                                      "0x00 elements zero; size u32; size; kind code", ""});
    }

    void becomeDrafts()
    {
        QFETCH(const QString, text);
        const Result<Draft> draft = draftLayout(text);
        VERIFY_OK(draft);
        QTEST(outlineOf(*draft), "outline");
        QStringList lines;
        for (const SkippedRow& row : draft->skipped)
            lines.append(QString::number(row.line));
        QTEST(lines.join(u' '), "skippedLines");
        QCOMPARE(mistakeIn(*draft), QString());
    }

    void numberRowsOfOneName()
    {
        const QString xml =
            require(draftLayout(u"0x0,u8,a\n0x1,u8,a_3\n0x2,u8,A\n0x3,u8,a\n0x4,u8,a\n"_s)).xml;
        for (const QString& id : {u"a"_s, u"a_3"_s, u"A_2"_s, u"a_4"_s, u"a_5"_s})
            QCOMPARE(xml.count(u"id=\"%1\""_s.arg(id)), 1);
    }

    void joinVectorsThatFollowEachOther()
    {
        QString table;
        for (int i = 0; i < 6; ++i)
            table += u"0x%1,f32,%2.%3\n"_s.arg(4 * i, 0, 16).arg(u"ab"_s.at(i / 3)).arg(u"xyz"_s.at(i % 3));
        QCOMPARE(require(draftLayout(table)).xml.count("vec3"_L1), 2);
    }

    void areRefusedIfTooLong()
    {
        VERIFY_REFUSED(draftLayout(u"0x0,u8,a\n"_s.repeated(10'001)), "too long"_L1);
        VERIFY_REFUSED(draftLayout(QString((1 << 20) + 1, u' ')), "too long"_L1);
    }

    void giveDraftsThatCompileHoweverTheyAreMangled()
    {
        TestWorkspace workspace;
        workspace.open(bfbbSample);
        workspace.open(oniSample);
        QRandomGenerator random(7);
        int drafted = 0;
        for (const QString& name : {u"HALO_EMITTER"_s, u"LIFT_PLATFORM"_s, u"BINACJBOParticle"_s}) {
            const Record record = workspace.snapshot().record(workspace.asset(name));
            for (int round = 0; round < 40; ++round) {
                QStringList lines = tableOf(record, styleNames[round % 3]).split(u'\n');
                for (int change = 0; change < 6; ++change) {
                    QString& line = lines[random.bounded(lines.size())];
                    const QString other = lines[random.bounded(lines.size())];
                    line = change % 2 == 0 ? other : line.remove(random.bounded(line.size() + 1), 2);
                }
                if (const Result<Draft> draft = draftLayout(lines.join(u'\n'))) {
                    QVERIFY2(mistakeIn(*draft).isEmpty(), qPrintable(mistakeIn(*draft) + u'\n' + draft->xml));
                    ++drafted;
                }
            }
        }
        QVERIFY(drafted > 100);
    }

    void areDraftedOnTheCommandLine()
    {
        require(writeFile(m_cli.path(u"route.txt"_s),
                          {QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                                     QStringEncoder::Flag::WriteBom)(routeTable))}));
        QVERIFY(QDir(m_cli.path({})).mkdir(u"mine"_s));
        QCOMPARE(m_cli.run(u"draft route.txt --type MVPT -o mine/route.xml"_s).status, 0);
        QVERIFY(m_cli.run(u"show lagoon.HIP PATROL_MP_01 --layouts mine"_s).out.contains(u"stops"));
        QCOMPARE(m_cli.run(u"draft route.txt -o route.txt"_s).status, 2);

        require(writeFile(m_cli.path(u"bad.txt"_s), {"0x0|int|a\n0x4|thing|b"_ba}));
        const TestCli::Run partly = m_cli.run(u"draft bad.txt"_s);
        QCOMPARE(partly.status, 1);
        QVERIFY(partly.err.contains(u"Line 2") && partly.out.contains(u"id=\"a\""));
        QVERIFY(m_cli.run(u"draft bad.txt --type OBJC.PART"_s).err.contains(u"start at 0x24"));
        QVERIFY(m_cli.run(u"draft lagoon.HIP"_s).err.contains(u"no table"));
        QVERIFY(m_cli.run(u"table lagoon.HIP PATROL_MP_01 --style word"_s).err.contains(u"no style"));
        QVERIFY(m_cli.run(u"table level3_Final.dat TRACcourier_animations"_s).err.contains(u"no bytes"));
    }

private:
    TestCli m_cli;
};

QTEST_GUILESS_MAIN(WikiTablesTest)
#include "tst_wiki_tables.moc"
