#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/layout/vocabulary.h"
#include "core/layout/xml_text.h"
#include "core/record/changes.h"
#include "tests/support/checks.h"
#include "tests/support/records.h"
#include "tests/support/rows.h"

#include <QStringEncoder>

using namespace hexform;
using namespace hexform::test;

class LayoutLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void namesEachMistakeWithItsLine_data()
    {
        addTextColumns({"members", "words"});
        addTextRow("unknown element", {"<feld/>", "no element <feld>"});
        addTextRow("unknown attribute", {"<field id='a' type='u8' tpye='x'/>", "no attribute “tpye”"});
        addTextRow("misplaced element", {"<value n='1' name='a'/>", "does not belong"});
        addTextRow("broken XML", {"<field id='a' type='u8'></group>", "mismatch"});
        addTextRow("unknown type", {"<field id='a' type='u24'/>", "no type or struct “u24”"});
        addTextRow("wrong offset",
                   {"<field id='a' type='u16'/><field at='4' id='b' type='u8'/>", "at 0x02, not at 4"});
        addTextRow(
            "offset after an array",
            {"<field id='n' type='u8'/><array id='a' count='n' type='u8'/><field at='1' id='b' type='u8'/>",
             "varying size"});
        addTextRow("id twice", {"<field id='a' type='u8'/><field id='A' type='u8'/>", "used twice"});
        addTextRow("id with a space", {"<field id='a b' type='u8'/>", "letters, digits"});
        addTextRow("count after its array",
                   {"<array id='a' count='n' type='u8'/><field id='n' type='u8'/>", "No integer field “n”"});
        addTextRow("bad expression", {"<array id='a' count='2 +' type='u8'/>", "not an expression"});
        addTextRow("index into two arrays",
                   {"<field id='i' type='u8' index='a + b'/>", "must name one field"});
        addTextRow("span of nothing",
                   {"<field id='i' type='u8' index='a' span='n'/>", "No integer field “n”"});
        addTextRow(
            "exception to a constant length",
            {"<array id='a' count='4' type='u8' fixed='Why.' except='end'/>", "a length that can change"});
        addTextRow("endless array", {"<array id='a' type='u8'/>", "needs “count”"});
        addTextRow("pad without a size", {"<field id='a' type='pad'/>", "needs the attribute “size”"});
        addTextRow("case too large", {"<field id='t' type='u8'/><switch on='t' size='2'><case is='1'><field "
                                      "id='a' type='u32'/></case></switch>",
                                      "take 4 bytes"});
        addTextRow(
            "unknown case name",
            {"<field id='t' type='u8'/><switch on='t'><case is='Circle'/></switch>", "no value “Circle”"});
        addTextRow("unknown game", {"<field id='a' type='u8' games='halo'/>", "no game “halo”"});
        addTextRow("unknown library",
                   {"<import from='nothing'/><include struct='s'/>", "no library “nothing”"});
        addTextRow("struct that includes itself",
                   {"<struct id='s'><include struct='s'/></struct><include struct='s'/>", "contains itself"});
        addTextRow("structs that hold each other",
                   {"<struct id='s'><field id='t' type='t'/></struct><struct id='t'><field id='s' "
                    "type='s'/></struct><field id='a' type='s'/>",
                    "contains itself"});
        addTextRow("flags that name themselves",
                   {"<flags id='f'><bit mask='3' name='a' choices='f'/></flags><field id='a' type='u8' "
                    "choices='f'/>",
                    "nested more than"});
        addTextRow("alias that is an id",
                   {"<field id='a' type='u8'/><field id='b' alias='a' type='u8'/>", "used twice"});
        addTextRow("level in no field", {"<field id='a' type='asset' level='scene'/>", "no field “scene”"});
        addTextRow(
            "later field out of reach",
            {"<switch on='t' ahead='yes' size='1'/><field id='s' type='text'/><field id='t' type='u8'/>",
             "at a fixed distance"});
        addTextRow("cipher in an element",
                   {"<array id='a' count='2'><cipher key='k'/></array>", "outside all structs"});
        addTextRow("rule without a test", {"<rule field='a' effect='Crashes.'/>", "A rule needs"});
        addTextRow("rule without an effect", {"<rule field='a' min='1'/>", "“effect”"});
        addTextRow("mend that is none",
                   {"<rule field='a' min='1' effect='Crashes.' mend='1'/>", "A mend is written"});
        addTextRow(
            "override of nothing",
            {"<struct id='s'/><include struct='s'><override id='x' doc='d'/></include>", "no member “x”"});
    }

    void namesEachMistakeWithItsLine()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, words);
        const LayoutLibrary library({testLayout("\n\n"_L1 + members)});
        VERIFY_REFUSED(library.find(u"TEST"_s, {}), words);
        const QList<LayoutError> errors = library.verifyUserFiles();
        QCOMPARE(errors.size(), 1);
        QCOMPARE(errors.first().file, u"test.xml"_s);
        QCOMPARE(errors.first().line, 3);
    }

    void loadsALayoutWithAnUnknownRole()
    {
        const LayoutLibrary library({testLayout(u"<field id='a' type='vec3' role='postion'/>"_s)});
        QCOMPARE(require(library.find(u"TEST"_s, {}))->root.body->members.front().role, Role::None);
        QVERIFY(library.verifyUserFiles().isEmpty());
        QCOMPARE(library.warnings().size(), 1);
        QVERIFY(library.warnings().first().message.contains(u"Did you mean “position”?"_s));
    }

    void renamesTheSecondOfTwoIdsInOneCase()
    {
        const Record record = testRecord(
            u"<field id='t' type='u8'/><switch on='t'><case is='1'><field id='a' type='u8'/></case>"
            "<case is='2'><field id='a' type='u8'/><field id='A' type='u8'/></case></switch>"_s,
            u"02 05 06"_s);
        QCOMPARE(record.integer(u"a"), 5);
        QCOMPARE(record.integer(u"a_"), 6);
        QCOMPARE(record.layouts()->warnings().size(), 1);
    }

    void refusesToEditAPathThatTwoFieldsHave_data()
    {
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<bool>("isRefused");
        QTest::newRow("the first applies") << "01 05" << false;
        QTest::newRow("the second applies") << "02 05" << false;
        QTest::newRow("both apply") << "03 05 06" << true;
    }

    void refusesToEditAPathThatTwoFieldsHave()
    {
        QFETCH(const QString, bytes);
        QFETCH(const bool, isRefused);
        const Record record =
            testRecord(u"<field id='t' type='u8'/><if on='t' has='1'><field id='a' type='u8'/></if>"
                       "<if on='t' has='2'><field id='A' type='u8'/></if>"_s,
                       bytes);
        const Result<Plan> plan = planSet(record, u"a"_s, u"9"_s);
        QCOMPARE(!plan, isRefused);
        QCOMPARE(plan.error().message.contains(u"Two fields"), isRefused);
    }

    void countsAStructEachTimeThatItIsUsed()
    {
        QString members = u"<struct id='s0'><field id='a' type='u8'/></struct><field id='x' type='s30'/>"_s;
        for (int n = 1; n <= 30; ++n)
            members +=
                u"<struct id='s%1'><field id='a' type='s%2'/><field id='b' type='s%2'/></struct>"_s.arg(n)
                    .arg(n - 1);
        const LayoutLibrary library({testLayout(members)});
        VERIFY_REFUSED(library.find(u"TEST"_s, {}), u"more than 50000 members"_s);
    }

    void gathersTheEventsOfItsGame()
    {
        const Record record =
            testRecord(u"<struct id='s'><events handles='Show Hide'/></struct><include struct='s'/>"
                       "<events raises='Done' handles='Hide Run'/><events games='scooby' raises='Boo'/>"_s,
                       u"00"_s);
        QCOMPARE(record.events().raised, QStringList{u"Done"_s});
        QCOMPARE(record.events().handled.join(u' '), u"Show Hide Run"_s);
    }

    void refusesALaterVersionByName()
    {
        const LayoutLibrary library({{u"new.xml"_s, "<layout version='2' engine='oni' type='TEST'/>"}});
        QCOMPARE(library.unreadableFiles().size(), 1);
        QVERIFY(library.unreadableFiles().first().message.contains(u"“2”"_s));
    }

    void survivesALayoutThatExtendsItself()
    {
        const LayoutLibrary library(
            {{u"a.xml"_s, "<layout version='1' engine='evilengine' type='A' extends='A'/>"}});
        VERIFY_REFUSED(library.find(u"A"_s, {}), u"to extend"_s);
    }

    void readsFilesAsEditorsSaveThem_data()
    {
        const QString text =
            u"<layout version='1' engine='evilengine' type='TEST' label='Zähler'>\n<field id='a' type='u8'/>\n</layout>\n"_s;
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CRLF") << QString(text).replace(u'\n', "\r\n"_L1).toUtf8();
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
    }

    void readsFilesAsEditorsSaveThem()
    {
        QFETCH(const QByteArray, bytes);
        const LayoutLibrary library({{u"any name.xml"_s, bytes}});
        const Result<const Layout*> layout = library.find(u"TEST"_s, {});
        VERIFY_OK(layout);
        QVERIFY(*layout);
        QCOMPARE((*layout)->label, u"Zähler"_s);
    }

    void namesTheLineThatIsNotUtf8()
    {
        const QString text =
            u"<layout version='1' engine='oni' type='TEST'>\n\n<field id='a' doc='café'/></layout>"_s;
        const LayoutLibrary library({{u"mine.xml"_s, text.toLatin1()}});
        QCOMPARE(library.verifyUserFiles().value(0).text(),
                 u"mine.xml:3: The text is not UTF-8. Save the file in that encoding."_s);
    }

    void findsWhereElementsStand()
    {
        const QList<XmlPlace> places = xmlPlaces(u"<layout><!-- <a> --><new-asset layer='BSP'/></layout>"_s);
        QCOMPARE(places.size(), 2);
        QCOMPARE(places[0].endTag, places[1].end);
        QCOMPARE(places[1].name, u"new-asset"_s);
    }

    void letsAUsersLayoutReplaceABuiltInOne()
    {
        const LayoutLibrary library(
            {{u"mine.xml"_s, "<layout version='1' engine='evilengine' type='MVPT' label='Mine'/>"}});
        QCOMPARE(require(library.find(u"MVPT"_s, {}))->label, u"Mine"_s);
        QCOMPARE(library.types(Engine::EvilEngine).count(u"MVPT"_s), 1);
    }

    void solvesOnlyLinearExpressions_data()
    {
        addTextColumns({"text", "atThree", "solvedFor104"});
        addTextRow("field", {"n", "3", "104"});
        addTextRow("scaled and shifted", {"n * 32 + 8", "104", "3"});
        addTextRow("brackets", {"(n - 1) * 4", "8", "27"});
        addTextRow("no whole solution", {"n * 5", "15", ""});
        addTextRow("division", {"(n + 7) / 8", "1", ""});
        addTextRow("square", {"n * n", "9", ""});
        addTextRow("division by zero", {"1 / (n - 3)", "", ""});
        addTextRow("overflow", {"n * 0x7FFFFFFFFFFFFFFF", "", ""});
    }

    void solvesOnlyLinearExpressions()
    {
        QFETCH(const QString, text);
        const auto shown = [](std::optional<qint64> value) {
            return value ? QString::number(*value) : QString();
        };
        const Expression expression = require(Expression::parse(text));
        QTEST(shown(expression.evaluate([](Symbol) { return 3; })), "atThree");
        if (expression.isInvertible())
            QTEST(shown(expression.resultFor(3)), "atThree");
        QTEST(shown(expression.solve(104)), "solvedFor104");
    }

    void isDescribedWhollyInTheManual()
    {
        const QString page =
            QString::fromUtf8(require(readFile(sourcePath(u"resources/docs/layouts.md"_s))).view());
        QStringList elements;
        for (const ElementRule& rule : layoutVocabulary()) {
            elements.append("### `"_L1 + rule.name + u'`');
            for (const QLatin1StringView attribute : rule.attributes)
                QVERIFY2(page.contains(u'`' + attribute + u'`'), qPrintable(QString(attribute)));
        }
        QStringList headings = page.split(u'\n').filter(u"### `"_s);
        headings.sort();
        elements.sort();
        QCOMPARE(headings, elements);
    }
};

QTEST_GUILESS_MAIN(LayoutLanguageTest)
#include "tst_layout_language.moc"
