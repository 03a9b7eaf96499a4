#include "core/bytes/text.h"
#include "core/record/builder.h"
#include "core/record/changes.h"
#include "core/record/defaults.h"
#include "core/record/values.h"
#include "tests/support/checks.h"
#include "tests/support/records.h"
#include "tests/support/rows.h"
#include "tests/support/samples.h"

#include "core/record/element_index.h"
#include <QRandomGenerator>

using namespace hexform;
using namespace hexform::test;

namespace {

// Small layouts, one for each construct that ties bytes to other bytes.
constexpr auto counted =
    "<field id='n' type='u8'/><field id='k' type='u8'/><array id='a' count='n' type='u16'/>";
constexpr auto parallel = "<field id='n' type='u8'/><array id='a' count='n' type='u8' default='7'/><array "
                          "id='b' count='n' type='u16'/>";
constexpr auto countAndSize = "<field id='n' type='u8'/><field id='s' type='u8'/><array id='a' count='n' "
                              "size='s - 1' type='u16'/><field id='z' type='u8'/>";
constexpr auto anchored = "<field id='n' type='u8'/><field id='body' type='unknown' size='rest' leave='n * "
                          "2'/><array id='a' count='n' type='u16'/>";
constexpr auto fixedUnion = "<field id='t' type='u8'/><switch on='t' size='4'><case is='1'><field id='a' "
                            "type='u8'/></case><case is='2'><field id='b' type='u16'/></case></switch>";
constexpr auto varyingUnion =
    "<field id='s' type='u8'/><group size='s'><field id='t' type='u8'/><switch on='t'><case is='1'><field "
    "id='a' type='u8'/></case>"
    "<case is='2'><field id='b' type='u32' default='9'/></case></switch><align to='2'/></group>";
constexpr auto prefixed = "<array id='a' until='zero'><field id='s' type='u32'/><group size='s'><field "
                          "id='id' type='u8' default='unique'/></group></array><field id='end' type='u32'/>";
constexpr auto paddedText = "<field id='n' type='u8'/><field id='t' type='text' size='n + 1'/><align "
                            "to='4'/><field id='z' type='u8'/>";
constexpr auto located =
    "<field id='p' type='u8'/><field id='t' type='text'/><field id='z' type='u8' start='p'/>";
constexpr auto tabled = "<field id='n' type='u8'/><array id='o' count='n' type='u8'/><array id='a' count='n' "
                        "offsets='o' type='text'/>";
constexpr auto recursive =
    "<struct id='c'><field id='s' type='u8'/><array id='a' size='s' type='c'/></struct><include struct='c'/>";
constexpr auto product =
    "<field id='n' type='u8'/><field id='m' type='u8'/><array id='a' count='n * m' type='u8'/>";
constexpr auto alsoSizing =
    "<field id='n' type='u8'/><array id='a' count='n' type='u8'/><field id='d' type='data' size='n'/>";
// One index, a run that ends before `e`, and the array that they lead into.
constexpr auto numbered =
    "<field id='i' type='i8' index='a + 1'/><field id='f' type='u8'/><field id='e' type='u8' index='a' "
    "span='f - e'/>"
    "<field id='n' type='u8'/><array id='a' count='n' type='u8' fixed='Numbered.' except='end'/>";
constexpr auto numberedTwice =
    "<array id='o' count='2'><group id='g'><field id='s' type='u8'/></group>"
    "<field id='i' type='u8' index='a' span='g.s'/>"
    "<field id='n' type='u8'/><array id='a' count='n' type='u8' fixed='Numbered.' except='end'/></array>";
constexpr auto countedTwice =
    "<field id='n' type='u8'/><group id='g'><field id='c' type='u8' role='link-count'/></group>"
    "<array id='a' count='n' type='u8' role='links'/>";
constexpr auto optionalTail =
    "<field id='n' type='u8'/><if room='2' leave='n'><field id='x' type='u16'/></if>"
    "<array id='a' count='n' type='u8'/>";
constexpr auto chosenLater =
    "<switch on='t' ahead='yes' size='2'><case is='1'><field id='a' type='u8'/></case>"
    "<case is='2'><field id='b' type='u16'/></case></switch><field id='k' type='u8'/><field id='t' "
    "type='u8'/>";
constexpr auto split = "<alias><field id='whole' type='u16'/></alias><field id='high' type='u8'/><field "
                       "id='low' alias='old' type='u8'/>";
constexpr auto ciphered =
    "<field id='s' type='u8'/><if on='s' is='3'><cipher key='AB'/></if><field id='n' type='u8'/>"
    "<array id='a' count='n' type='u8'/>";

QString outline(const Record& record)
{
    QStringList leaves;
    for (const Field& leaf : leavesOf(record))
        leaves.append(leaf.path + u'=' + displayText(leaf).remove(u' '));
    return leaves.join(u' ');
}

/// Notes the path, place and colour of each leaf that neither is nor lies in a plain member.
class OtherLeaves : public Visitor {
public:
    explicit OtherLeaves(bool hearsPlain) : m_hearsPlain(hearsPlain) {}

    bool hearsPlainMembers() const override { return m_hearsPlain; }

    void leaf(const Step& step) override
    {
        if (step.member->isPlain || step.parent->member->isPlain)
            ++plainCount;
        else
            leaves.append(u"%1 %2 %3"_s.arg(step.path()).arg(step.range.offset).arg(step.color));
    }

    QStringList leaves;
    int plainCount = 0;

private:
    bool m_hearsPlain;
};

/// "+a[0]" inserts, "-a[0]" removes and "t=2" sets.
Result<Plan> planned(const Record& record, const QString& edit)
{
    if (edit.startsWith(u'+'))
        return planInsert(record, edit.sliced(1));
    if (edit.startsWith(u'-'))
        return planRemove(record, edit.sliced(1));
    return planSet(record, require(parseAssignment(edit)));
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void decodes_data()
    {
        addTextColumns({"members", "hex", "leaves", "damagedAt"});
        addTextRow("count", {counted, "02 09 0001 0002", "n=2 k=9 a[0]=1 a[1]=2", ""});
        addTextRow("unknown tail", {counted, "00 09 ABCD", "n=0 k=9 trailing=ABCD", ""});
        addTextRow("anchored at the end", {anchored, "01 AABBCC 0005", "n=1 body=AABBCC a[0]=5", ""});
        addTextRow("union", {fixedUnion, "02 0102 0304", "t=2 b=258 unused=0304", ""});
        addTextRow("union without a case", {fixedUnion, "C8 01020304", "t=200 body=01020304", ""});
        addTextRow("size-prefixed",
                   {prefixed, "00000002 05EE 00000000", "a[0].s=2 a[0].id=5 a[0].tail=EE end=0", ""});
        addTextRow("start", {located, "05 6100 FFFF 07", "p=5 t=a gap=FFFF z=7", ""});
        addTextRow("offsets", {tabled, "02 0306 6100FF 6200", "n=2 o[0]=3 o[1]=6 a[0]=a a[1]=b", ""});
        addTextRow("recursion", {recursive, "03 0100 00", "s=3 a[0].s=1 a[0].a[0].s=0 a[1].s=0", ""});
        addTextRow("game filter",
                   {"<field id='a' type='u8' games='scooby'/><field id='b' type='u8' not-in='scooby'/>", "01",
                    "b=1", ""});
        addTextRow("with its optional field", {optionalTail, "01 0005 07", "n=1 x=5 a[0]=7", ""});
        addTextRow("older and shorter", {optionalTail, "02 0506", "n=2 a[0]=5 a[1]=6", ""});
        addTextRow("chosen by a later field", {chosenLater, "0102 01 02", "b=258 k=1 t=2", ""});
        addTextRow("later field cut off", {chosenLater, "0102 01", "body=0102 k=1", "t"});
        addTextRow("aliases are not listed", {split, "0102", "high=1 low=2", ""});
        addTextRow("enciphered", {ciphered, "03 43 45 42", "s=3 n=2 a[0]=5 a[1]=6", ""});
        addTextRow("not enciphered", {ciphered, "01 01 05", "s=1 n=1 a[0]=5", ""});
        addTextRow(
            "the grid's words",
            {"<field id='t' type='char[3]'/><field id='n' type='ushort'/><field id='u' type='byte[1]'/>",
             "610000 0102 EE", "t=a n=258 u=EE", ""});
        addTextRow("a struct before a wiki's word",
                   {"<struct id='short'><field id='a' type='u8'/></struct><field id='s' type='short'/>", "01",
                    "s.a=1", ""});
        addTextRow("no bytes", {counted, "", "", ""});
        addTextRow("count too large", {counted, "FF 09 0001 02", "n=255 k=9 a[0]=1 undecoded=02", "a"});
        addTextRow("record too short", {counted, "00", "n=0", "k"});
        addTextRow("damage stays in its size",
                   {varyingUnion, "02 02AA 77", "s=2 t=2 undecoded=AA trailing=77", "b"});
        addTextRow("no terminator", {prefixed, "00000001 05", "a[0].s=1 a[0].id=5", "a"});
        addTextRow("start in the past", {located, "01 6100 07", "p=1 t=a undecoded=07", "z"});
    }

    void decodes()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, hex);
        const Record record = testRecord(members, hex);
        QTEST(outline(record), "leaves");
        QTEST(record.damage().value_or(Damage()).path, "damagedAt");
        QCOMPARE(coverageFault(record), QString());
    }

    void keepsTiesTrue_data()
    {
        addTextColumns({"members", "hex", "edit", "result"});
        addTextRow("count", {counted, "01 09 0001", "+a[0]", "02 09 00 00 00 01"});
        addTextRow("append", {counted, "01 09 0001 EE", "+a[1]", "02 09 00 01 00 00 EE"});
        addTextRow("arrays that share a count", {parallel, "01 05 0006", "+b[1]", "02 05 07 00 06 00 00"});
        addTextRow("empty arrays that share a count", {parallel, "00", "+a[0]", "01 07 00 00"});
        addTextRow("remove from both", {parallel, "02 0506 0007 0008", "-a[0]", "01 06 00 08"});
        addTextRow("count and size", {countAndSize, "01 03 0001 AA", "+a[1]", "02 05 00 01 00 00 AA"});
        addTextRow("behind an unknown body", {anchored, "00 AABB", "+a[0]", "01 AA BB 00 00"});
        addTextRow("fixed union keeps its bytes", {fixedUnion, "01 AABBCCDD", "t=2", "02 AA BB CC DD"});
        addTextRow("varying union", {varyingUnion, "02 0105", "t=2", "06 02 00 00 00 09 00"});
        addTextRow("unique id",
                   {prefixed, "00000001 05 00000000", "+a[0]", "00 00 00 01 06 00 00 00 01 05 00 00 00 00"});
        addTextRow("longer text", {paddedText, "01 6100 00 AA", "t=abc", "03 61 62 63 00 00 00 00 AA"});
        addTextRow("shorter text", {paddedText, "03 61626300 000000 AA", "t=ab", "02 61 62 00 AA"});
        addTextRow("start follows", {located, "04 6100 FF 07", "t=abc", "06 61 62 63 00 FF 07"});
        addTextRow("offsets follow a text",
                   {tabled, "02 0305 6100 6200", "a[0]=xyz", "02 03 07 78 79 7A 00 62 00"});
        addTextRow("offsets follow an insertion",
                   {tabled, "02 0305 6100 6200", "+a[1]", "03 04 06 07 61 00 00 62 00"});
        addTextRow("offsets follow a removal", {tabled, "02 0305 6100 6200", "-a[0]", "01 02 62 00"});
        addTextRow("nested sizes", {recursive, "02 00 00", "+a[0].a[0]", "03 01 00 00"});
        addTextRow("numbered, append", {numbered, "02 00 02 02 0A0B", "+a[2]", "02 00 02 03 0A 0B 00"});
        addTextRow("numbered, unused last", {numbered, "01 00 01 02 0A0B", "-a[1]", "01 00 01 01 0A"});
        addTextRow("numbered, an empty run", {numbered, "00 02 02 02 0A0B", "-a[1]", "00 02 02 01 0A"});
        addTextRow("numbered, another element's use",
                   {numberedTwice, "01 00 01 0A 00 00 01 0B", "-o[1].a[0]", "01 00 01 0A 00 00 00"});
        addTextRow("a second count follows", {countedTwice, "01 01 0A", "+a[1]", "02 02 0A 00"});
        addTextRow("unless it differed", {countedTwice, "01 07 0A", "-a[0]", "00 07"});
        addTextRow("links of a shorter record", {optionalTail, "01 05", "+a[1]", "02 05 00"});
        addTextRow("a later field keeps the union's bytes",
                   {chosenLater, "0102 01 02", "t=1", "01 02 01 01"});
        addTextRow("a renamed field", {split, "0102", "OLD=7", "01 07"});
        addTextRow("a split field", {split, "0102", "whole+=0x0101", "02 03"});
        addTextRow("an enciphered value", {ciphered, "03 43 45 42", "a[0]=4", "03 43 44 43"});
        addTextRow("enciphered bytes as stored",
                   {"<alias><field id='raw' type='data' size='rest'/></alias><cipher key='A'/><field id='a' "
                    "type='u8'/>",
                    "41", "raw=07", "07"});
        addTextRow("an enciphered element", {ciphered, "03 43 45 42", "-a[0]", "03 40 45"});
        addTextRow("a damaged count can be mended", {counted, "FF 09 0001", "n=1", "01 09 00 01"});
    }

    void keepsTiesTrue()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, hex);
        QFETCH(const QString, edit);
        const Record record = testRecord(members, hex);
        const Result<Plan> plan = planned(record, edit);
        VERIFY_OK(plan);
        QTEST(hexBytes(require(applied(record.asset(), *plan)).data.view()), "result");
    }

    void refusesWhatItCannotKeepTrue_data()
    {
        const QByteArray full = "FF 00" + QByteArray(" 0000").repeated(255);
        addTextColumns({"members", "hex", "edit", "words"});
        addTextRow("overflow", {counted, full.constData(), "+a[0]", "would become 256"});
        addTextRow("typing a count", {counted, "01 09 0001", "n=2", "Insert or remove"});
        addTextRow("past the end", {counted, "01 09 0001", "+a[2]", "only 1 elements"});
        addTextRow("nothing to remove", {counted, "01 09 0001", "-a[1]", "only 1 elements"});
        addTextRow("no array", {counted, "01 09 0001", "+k[0]", "not an array"});
        addTextRow("no such field", {counted, "01 09 0001", "q=1", "no field “q”"});
        addTextRow("product", {product, "01 01 05", "+a[0]", "worked out as"});
        addTextRow("count that sizes something else", {alsoSizing, "01 05 AA BB", "+a[0]", "something else"});
        addTextRow("numbered, insert", {numbered, "00 00 00 02 0A0B", "+a[1]", "only at its end. Numbered."});
        addTextRow("numbered, remove", {numbered, "00 00 00 02 0A0B", "-a[0]", "only at its end"});
        addTextRow("numbered, by an index", {numbered, "02 00 00 02 0A0B", "-a[1]", "“i” still uses"});
        addTextRow("numbered, by a run's end", {numbered, "00 01 02 02 0A0B", "-a[1]", "“e” still uses"});
        addTextRow("numbered, by a run's length",
                   {numberedTwice, "02 00 02 0A0B 00 00 00", "-o[0].a[1]", "“o[0].i” still uses"});
        addTextRow("damaged", {counted, "09 09 0001", "+a[0]", "damaged"});
    }

    void refusesWhatItCannotKeepTrue()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, hex);
        QFETCH(const QString, edit);
        QFETCH(const QString, words);
        VERIFY_REFUSED(planned(testRecord(members, hex), edit), words);
    }

    void coversAnyBytes_data()
    {
        QTest::addColumn<QString>("members");
        int number = 0;
        for (const char* members : {counted, parallel, countAndSize, anchored, fixedUnion, varyingUnion,
                                    prefixed, paddedText, located, tabled, recursive, product})
            QTest::addRow("%d", number++) << QString::fromLatin1(members);
    }

    void coversAnyBytes()
    {
        QFETCH(const QString, members);
        const Record empty = testRecord(members, {});
        QRandomGenerator random(2);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes(random.bounded(24), '\0');
            for (char& byte : bytes)
                byte = static_cast<char>(random.bounded(random.bounded(8) == 0 ? 256 : 6));
            const Record record =
                empty.with(std::make_shared<const Asset>(Asset{.type = u"TEST"_s, .data = bytes}));
            QVERIFY2(coverageFault(record).isEmpty(),
                     qPrintable(hexBytes(bytes) + u' ' + coverageFault(record)));
            // Looking at a range finds the same leaves as a whole walk does.
            for (const Field& leaf : leavesOf(record)) {
                const QList<Field> found = record.leavesIn(PartKey::Own, leaf.range);
                QVERIFY2(leaf.range.isEmpty() || (found.size() == 1 && found.first().path == leaf.path),
                         qPrintable(hexBytes(bytes) + u' ' + leaf.path));
            }
        }
    }

    void passingOverPlainMembersChangesNothingElse()
    {
        TestWorkspace files;
        for (const QString& sample : {bfbbSample, scoobySample, oniSample}) {
            const DocumentId id = files.open(sample);
            for (const AssetKey key : files.snapshot().document(id)->keys()) {
                const Record record = files.snapshot().record({id, key});
                OtherLeaves hearingAll(true);
                OtherLeaves passing(false);
                record.walk(hearingAll);
                record.walk(passing);
                QCOMPARE(passing.leaves, hearingAll.leaves);
                QCOMPARE(passing.plainCount, 0);
            }
        }
    }

    void readsTypedValuesByPath()
    {
        const Record record = testRecord(
            u"<field id='i' type='i8'/><field id='v' type='vec2'/><field id='t' type='text'/><array id='a' size='rest' type='u8'/>"_s,
            u"FF 3F800000 40000000 6100 0506"_s);
        QCOMPARE(record.integer(u"i"), -1);
        QCOMPARE(record.number(u"v.y"), 2.0);
        QCOMPARE(record.floats(u"v"), (QList{1.0F, 2.0F}));
        QCOMPARE(record.text(u"t"), u"a"_s);
        QCOMPARE(record.count(u"a"), 2);
        QCOMPARE(record.integers(u"a[]"), (QList<qint64>{5, 6}));
        QCOMPARE(record.data(u"a"), QByteArrayView("\5\6"));
        QVERIFY(!record.integer(u"v.x") && !record.text(u"i") && !record.number(u"a[2]")
                && !record.count(u"q"));
    }

    void countsOffsetsFromBehindASizeWord()
    {
        const Record record = testRecord(
            u"<field id='v' type='u8'/><array id='a' size='rest'><field id='s' type='u16' role='size-word'/>"
            "<field id='d' type='data' size='s'/></array>"_s,
            u"27 0001 AA 0002 BBCC"_s);
        QCOMPARE(require(record.find(u"a[1]")).outline(), (Range{6, 2}));
        QCOMPARE(require(record.find(u"a[1].d")).origin, 6);
        QCOMPARE(require(record.find(u"a[1].s")).origin, 0);
    }

    void coloursAFieldAlikeWhateverTheUnionBeforeIt()
    {
        QSet<quint32> colors;
        for (int type = 0; type <= 16; ++type) {
            const Asset asset = require(
                defaultAsset(u"PARE"_s, 1, {}, *builtInLayouts(), {{u"emit_type"_s, QString::number(type)}}));
            const Record record(std::make_shared<Asset>(asset), {}, builtInLayouts());
            colors.insert(require(record.find(u"attachToID")).color);
            const QList<Field> fields = record.children(u"");
            QVERIFY2(std::ranges::adjacent_find(fields, {}, &Field::color) == fields.end(),
                     QByteArray::number(type));
            QVERIFY(!require(record.find(u"attachToID")).variant);
            if (type == 2)
                QCOMPARE(require(record.find(u"radius")).variant->label, u"Circle only"_s);
        }
        QCOMPARE(colors.size(), 1);
    }

    void builds_data()
    {
        addTextColumns({"members", "values", "outcome"});
        addTextRow("count", {counted, "k=9 a[1]=2", "02 09 00 00 00 02"});
        addTextRow("a shared count, known late", {parallel, "b[1]=6", "02 07 07 00 00 00 06"});
        addTextRow("count and size", {countAndSize, "a=<00010002> z=1", "02 05 00 01 00 02 01"});
        addTextRow("size and padding", {paddedText, "t=abc z=1", "03 61 62 63 00 00 00 00 01"});
        addTextRow("start", {located, "t=ab z=7", "04 61 62 00 07"});
        addTextRow("offsets", {tabled, "a[0]=xy a[1]=b", "02 03 06 78 79 00 62 00"});
        addTextRow("sized union", {varyingUnion, "t=2", "06 02 00 00 00 09 00"});
        addTextRow("nested sizes", {recursive, "a[0].a[1]=<00>", "03 02 00 00"});
        addTextRow("unique ids", {prefixed, "a[1].s=0", "00 00 00 01 01 00 00 00 01 02 00 00 00 00"});
        addTextRow("optional field", {optionalTail, "", "00 00 00"});
        addTextRow("later field", {chosenLater, "t=2 b=258", "01 02 00 02"});
        addTextRow("cipher", {ciphered, "s=3 a=<0506>", "03 43 45 42"});
        addTextRow("component",
                   {"<field id='v' type='vec2' default='1 1'/>", "v.y=2", "3F 80 00 00 40 00 00 00"});
        addTextRow("fill", {"<field id='p' type='pad' size='3' default='AD DE'/><field id='r' type='pad' "
                            "size='rest' default='CD CD'/>",
                            "", "AD DE AD CD CD"});
        addTextRow("misspelt path", {counted, "q=1", "TEST has no field “q”."});
        addTextRow("field of another case", {fixedUnion, "t=1 b=1", "TEST has no field “b”."});
        addTextRow("too large", {counted, "k=256", "k: 256 does not fit: this field holds 0 to 255."});
        addTextRow("too many", {counted, "a[255]=1", "n: 256 does not fit: this field holds 0 to 255."});
        addTextRow("half an element", {counted, "a=<000102>", "a: 3 bytes do not make up its elements."});
        addTextRow("a size that two fields give",
                   {"<field id='w' type='u8'/><field id='d' type='data' size='w * w'/>", "w=2 d=<01>",
                    "d: 4 bytes are needed, not 1."});
        addTextRow("a size that counts too", {alsoSizing, "a[0]=1 d=<0203>",
                                              "d: “n” also describes something else, which cannot follow."});
    }

    void builds()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, values);
        const LayoutLibrary library({testLayout(members)});
        RecordBuilder builder(u"TEST"_s, {}, library);
        for (const QString& word : values.split(u' ', Qt::SkipEmptyParts)) {
            const Assignment value = require(parseAssignment(word));
            if (value.text.startsWith(u'<'))
                builder.setBytes(value.path, QByteArray::fromHex(value.text.toLatin1()));
            else
                builder.setText(value.path, value.text);
        }
        const Result<Asset> asset = builder.build(1);
        QTEST(asset ? hexBytes(asset->data.view()) : asset.error().message, "outcome");
    }

    void buildsACollectionWithItsPart()
    {
        const Format format{Game::Oni, Platform::Pc};
        RecordBuilder builder(u"OBJC.PART"_s, format, *builtInLayouts());
        builder.setFloats(u"objects[2].position"_s, {1, 2, 3});
        builder.setInteger(u"objects[2].id"_s, 71);
        const Record record(std::make_shared<Asset>(require(builder.build(5))), format, builtInLayouts());
        QVERIFY(!record.damage());
        QCOMPARE(record.integers(u"objects[].id"), (QList<qint64>{1, 2, 71}));
        QCOMPARE(record.integers(u"objects[].size"), QList<qint64>(3, 160));
        QCOMPARE(record.number(u"objects[2].position.z"), 3.0);
    }

    void findsElementsOfALongArray()
    {
        const Record record =
            testRecord(QString::fromLatin1(prefixed), u"00000001 05"_s.repeated(5000) + "00000000"_L1);
        QCOMPARE(require(record.find(u"A[4999].id")).range.offset, 24999);
        const QList<Field> some = record.children(u"a", {1000, 3});
        QCOMPARE(some.size(), 3);
        QCOMPARE(some.last().path, u"a[1002]"_s);
        QCOMPARE(some.last().range, (Range{5010, 5}));
        QVERIFY(require(record.find(u"a[7].s")).isDerived);
    }

    void aLaterVersionReadsAsAFreshOne()
    {
        const QString members =
            u"<field id='wide' type='u8'/><array id='a' until='zero'><field id='s' type='u32'/>"
            "<group size='s'><field id='n' type='u8'/><array id='b' count='n + wide' type='u8'/>"
            "</group></array><field id='end' type='u32'/><field id='tail' type='data' size='rest'/>"_s;
        // The tail makes it large enough for its versions to remember where they differ.
        const QString array = "00"_L1 + u"00000003 01 07 00"_s.repeated(80) + "00000000"_L1;
        const Record original = testRecord(members, array + u"FF"_s.repeated(0x10000));
        const auto reading = [](const Record& record) {
            QStringList facts{record.damage().value_or(Damage()).path};
            for (const Field& element : record.children(u"a"))
                facts.append(QString::number(element.range.end()));
            return facts;
        };
        QRandomGenerator random(7);
        Record record = original;
        for (int round = 0; round < 400; ++round) {
            Asset asset = round % 3 == 0 ? original.asset() : record.asset();
            const qint64 at = random.bounded(1 + 7 * 80 + 4);
            const Splice splice{at, QByteArray(1, asset.data.view()[at]),
                                QByteArray(1, static_cast<char>(random.bounded(4)))};
            asset.data = spliced(asset.data, {splice}).value_or(Bytes());
            record = record.with(std::make_shared<const Asset>(asset));
            // A version that is measured, but never checked for damage, must not pass for sound.
            if (record.count(u"a") && random.bounded(4) == 0)
                continue;
            QCOMPARE(reading(record), reading({record.assetPtr(), record.format(), record.layouts()}));

            // Nothing is passed over in a plain walk, and its elements follow their own size fields.
            Visitor everything;
            QCOMPARE(record.walk(everything).value_or(Damage()).path, reading(record).first());
            QCOMPARE(coverageFault(record), QString());
        }
    }

    void twoAssetsOfOneIdKeepTheirOwnElements()
    {
        const QString members = u"<array id='a' until='zero'><field id='s' type='u32'/>"
                                "<field id='b' type='data' size='s'/></array><field id='end' type='u32'/>"_s;
        // Both have the same size, and differ in the first elements alone.
        const QString rest = u"00000001 07"_s.repeated(80) + "00000000"_L1;
        const Record first = testRecord(members, "00000001 07 00000001 07"_L1 + rest);
        const Record second = testRecord(members, "00000006 07 00000001 07"_L1 + rest);
        const auto memory = std::make_shared<PlacesMemory>();
        const auto lengthOf = [&](const Record& record) {
            return Record(record.assetPtr(), first.format(), first.layouts(), nullptr, memory).count(u"a");
        };
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(lengthOf(first), 82);
            QCOMPARE(lengthOf(second), 81);
        }
    }

    void versionsOfABufferCompareAsTheirBytes()
    {
        constexpr qint64 size = 0x18000;
        QRandomGenerator random(11);
        QList<Bytes> versions{Bytes(QByteArray(size + 8, '\0')).sliced({8, size})};
        for (int round = 0; round < 300; ++round) {
            // Mostly the latest, so that a line of descent outgrows the places that it can list.
            const Bytes parent = round % 5 == 0 ? versions[random.bounded(versions.size())] : versions.last();
            const qint64 at = random.bounded(qint64{200}) * 400;
            const Splice splice{at, QByteArray(1, parent.view()[at]),
                                QByteArray(1, static_cast<char>(random.bounded(2)))};
            const Splice growth{size, {}, "x"};
            const auto changed = round % 97 == 96 ? spliced(parent, {splice, growth, growth.inverted()})
                                                  : spliced(parent, {splice});
            versions.append(changed.value_or(Bytes()));

            const qint64 from = round % 2 == 0 ? 0 : random.bounded(size / 2);
            const Range part{from, round % 2 == 0 ? size : random.bounded(size / 2)};
            const Bytes a = versions.last().sliced(part);
            const Bytes b = versions[random.bounded(versions.size())].sliced(part);
            Range expected;
            for (qint64 place = roundUp(from, 400); place < part.end(); place += 400) {
                if (a.view()[place - from] != b.view()[place - from])
                    expected = expected.united({place - from, 1});
            }
            QCOMPARE(differingRange(a, b), expected);
            QCOMPARE(a == b, a.view() == b.view());
        }
    }

    void showsTheLinksOfAnUnknownType()
    {
        const QByteArray bytes = QByteArray::fromHex("0000002A 99 01 001D CAFE") + QByteArray(32, '\0');
        const Record record(std::make_shared<const Asset>(Asset{.id = 42, .type = u"ZZZZ"_s, .data = bytes}),
                            {}, builtInLayouts());
        QCOMPARE(require(record.find(u"links[0]")).range, (Range{10, 32}));
        QCOMPARE(require(record.find(u"rest")).kind(), Kind::Unknown);
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "tst_record.moc"
