#include "tests/support/grid.h"
#include "ui/grid/detail_bar.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>

using namespace hexform;
using namespace hexform::test;
using namespace hexform::ui;

namespace {

/// Gives an Oni IDXA this many indices, all zero.
void lengthen(Workspace& workspace, AssetRef list, qint64 count)
{
    Asset asset = *workspace.snapshot().asset(list);
    const QByteArray header = asset.data.toByteArray().first(0x1C);
    asset.data = QByteArray(header + storedNumber(static_cast<quint64>(count), 4, ByteOrder::Little)
                            + QByteArray(4 * count, '\0'));
    require(workspace.edit({}, [&](Transaction& edit) { return edit.replaceAsset(list, asset); }));
}

class PaintCounter : public QObject {
public:
    explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

} // namespace

class TestGrid : public QObject {
    Q_OBJECT

private slots:
    void showsTheWikisColumns()
    {
        GridWindow window;
        window.go(u"PATROL_MP_02"_s);
        QStringList texts;
        for (int column = GridModel::OffsetColumn; column < GridModel::ColumnCount; ++column)
            texts.append(window.row(u"numPoints"_s).siblingAtColumn(column).data().toString());
        QCOMPARE(texts.join(u'|'), u"0x1A|ushort|numPoints|2|00 02|The number of siblings."_s);
        QCOMPARE(window.cells(u"links[0]"_s).value, u"Arrive -> On: STEAM_EMITTER_01"_s);
        QCOMPARE(window.cells(u"links[0].dstEvent"_s).offset, u"+0x02"_s);
        QCOMPARE(window.grid().horizontalScrollBar()->maximum(), 0);
    }

    void announcesOnlyTheRowThatChanged()
    {
        GridWindow window;
        window.go(u"PATROL_MP_02"_s, u"wt"_s);
        const QSignalSpy changed(&window.model(), &GridModel::dataChanged);
        const QSignalSpy reset(&window.model(), &GridModel::modelReset);
        const QSignalSpy inserted(&window.model(), &GridModel::rowsInserted);
        window.enter(u"7"_s);
        QCOMPARE(changed.size(), 1);
        QCOMPARE(changed.first().first().toModelIndex(), window.row(u"wt"_s));
        QCOMPARE(reset.size() + inserted.size(), 0);
    }

    void paintsOnceForAnAssetWithOtherColumns()
    {
        GridWindow window;
        const auto widths = [&window] {
            return std::pair(window.grid().columnWidth(GridModel::FieldColumn),
                             window.grid().columnWidth(GridModel::ValueColumn));
        };
        const auto show = [&window](const QString& name) {
            window.select(name);
            for (int pass = 0; pass < 5; ++pass)
                QCoreApplication::processEvents();
        };
        show(u"PATROL_MP_02"_s);
        const auto before = widths();
        PaintCounter paints(*window.grid().viewport());
        show(u"STEAM_EMITTER_01"_s);
        QVERIFY(widths() != before);
        QCOMPARE(paints.count, 1);
    }

    void aUnionSwapsItsFieldsInPlace()
    {
        GridWindow window;
        window.go(u"STEAM_EMITTER_01"_s, u"pos.y"_s);
        window.go(u"STEAM_EMITTER_01"_s, u"emit_type"_s);
        const QPersistentModelIndex position = window.row(u"pos"_s);
        const int scroll = window.grid().verticalScrollBar()->value();
        window.enter(u"Rect"_s);
        QVERIFY(!window.row(u"radius"_s).isValid());
        QCOMPARE(window.cells(u"x_len"_s).value, u"1.5"_s);
        QVERIFY(window.grid().isExpanded(position));
        QCOMPARE(window.grid().currentKey().path, u"emit_type"_s);
        QCOMPARE(window.grid().verticalScrollBar()->value(), scroll);
    }

    void steppingBetweenAssetsKeepsThePlace()
    {
        GridWindow window;
        window.window().resize(1366, 480);
        window.go(u"PATROL_MP_02"_s);
        window.go(u"PATROL_MP_02"_s, u"links[0].dstEvent"_s);
        const int scroll = window.grid().verticalScrollBar()->value();
        QVERIFY(scroll > 0);
        const QSignalSpy reset(&window.model(), &GridModel::modelReset);

        window.go(u"PATROL_MP_04"_s);
        QCOMPARE(window.grid().verticalScrollBar()->value(), scroll);
        QCOMPARE(window.session().currentPath(), u"links[0].dstEvent"_s);

        window.go(u"PATROL_MP_01"_s);
        window.go(u"PATROL_MP_04"_s);
        QCOMPARE(window.session().currentPath(), u"links[0].dstEvent"_s);
        QVERIFY(window.grid().isExpanded(window.row(u"links[0]"_s)));
        QCOMPARE(reset.size(), 0);
    }

    void sharesTheCurrentPath()
    {
        GridWindow window;
        window.go(u"PATROL_MP_04"_s);
        window.session().setCurrentPath(u"LINKS[1].dstassetid"_s);
        QCOMPARE(window.grid().currentKey().path, u"links[1].dstAssetID"_s);
        QVERIFY(window.grid().viewport()->rect().intersects(
            window.grid().visualRect(window.grid().currentIndex())));
        window.press(Qt::Key_Up);
        QCOMPARE(window.session().currentPath(), u"links[1].dstEvent"_s);
    }

    void aCheckBoxChangesOneBit()
    {
        GridWindow window;
        const AssetRef emitter = window.go(u"STEAM_EMITTER_01"_s, u"emit_flags"_s);
        const QByteArray before = window.bytes(emitter);
        window.press(Qt::Key_Right);
        window.click(window.row(u"emit_flags"_s, 0x10));
        QByteArray expected = before;
        expected[0x08] = static_cast<char>(before[0x08] ^ 0x10);
        QCOMPARE(window.bytes(emitter), expected);
        QCOMPARE(window.labels(), {u"Set emit_flags.OnlyWhileVisible of STEAM_EMITTER_01"_s});
        QVERIFY(window.cells(u"emit_flags"_s, 0x10).isChanged);
        QVERIFY(!window.cells(u"emit_flags"_s, 0x01).isChanged);

        window.click(window.row(u"emit_flags"_s, 0x10));
        QCOMPARE(window.bytes(emitter), before);
        window.press(Qt::Key_Space);
        QCOMPARE(window.bytes(emitter), expected);
    }

    void aMaskOfSeveralBitsIsANumberOfItsOwn()
    {
        GridWindow window;
        const QByteArray layout = R"(<layout version="1" engine="evilengine" type="CNTR" label="Test">
            <enum id="modes"><value n="0" name="Plain"/><value n="2" name="Additive"/></enum>
            <flags id="bits"><bit mask="0x01" name="On"/><bit mask="0x60" name="mode" choices="modes"/></flags>
            <field id="head" type="pad" size="6"/><field id="word" type="u16" choices="bits"/></layout>)";
        window.workspace().setLayouts(
            std::make_shared<LayoutLibrary>(QList<LayoutFile>{{u"test.xml"_s, layout}}));
        const AssetRef counter = window.go(u"LAP_COUNTER"_s);
        window.grid().reveal({u"word"_s, 0x60});
        window.enter(u"add"_s);
        QCOMPARE(window.value(counter, u"word"_s), u"On | mode=Additive | 0x1C"_s);
        window.enter(u"4"_s);
        QVERIFY(window.editor()->problem().contains("0 to 3"_L1));
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(window.value(counter, u"word"_s), u"On | 0x1C"_s);
    }

    void aValueChangesOnlyItsOwnBytes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("BFBB") << QString(bfbbSample);
        QTest::newRow("Scooby, in the other byte order") << QString(scoobySample);
    }

    void aValueChangesOnlyItsOwnBytes()
    {
        QFETCH(QString, file);
        GridWindow window(file, GridWindow::Tester::Off);
        const Document document = *window.snapshot().document(window.session().currentDocument());
        const QList<AssetKey> keys = document.keys();
        const auto point = std::ranges::find_if(keys, [&](AssetKey key) {
            const Record record = window.snapshot().record({document.id(), key});
            return record.find(u"siblings[0]") && record.find(u"links[0]");
        });
        QVERIFY(point != keys.end());
        for (const QString& path : {u"pos.x"_s, u"pos.y"_s, u"pos.z"_s, u"wt"_s, u"siblings[0]"_s,
                                    u"links[0].param4"_s, u"links[0].chkAssetID"_s}) {
            const AssetRef asset = window.go(document.asset(*point)->name, path);
            const Range range = window.shell().selectedBytes().range;
            const QByteArray before = window.bytes(asset);
            window.enter(u"77"_s);
            const QByteArray after = window.bytes(asset);
            QVERIFY2(after != before, qPrintable(path));
            QCOMPARE(after.first(range.offset) + after.sliced(range.end()),
                     before.first(range.offset) + before.sliced(range.end()));
        }
    }

    void marksAndRevertsAChange()
    {
        GridWindow window;
        const AssetRef point = window.go(u"PATROL_MP_02"_s, u"pos.x"_s);
        const QByteArray before = window.bytes(point);
        window.enter(u"9"_s);
        QVERIFY(window.cells(u"pos"_s).isChanged && window.cells(u"pos.x"_s).isChanged);
        QVERIFY(!window.cells(u"pos.y"_s).isChanged);
        window.press(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(window.bytes(point), before);
        QVERIFY(!window.cells(u"pos"_s).isChanged);
    }

    void showsALayoutsRuleAtItsField()
    {
        GridWindow window;
        const QByteArray layout = R"(<layout version="1" engine="evilengine" type="CNTR" label="Test">
            <field id="head" type="pad" size="8"/><field id="count" type="i16"/>
            <rule field="count" max="9" effect="The counter overflows."/></layout>)";
        window.workspace().setLayouts(
            std::make_shared<LayoutLibrary>(QList<LayoutFile>{{u"test.xml"_s, layout}}));
        window.go(u"LAP_COUNTER"_s, u"count"_s);
        const auto& details = *window.find<DetailBar>().findChild<QPlainTextEdit*>();
        QVERIFY2(details.toPlainText().contains("overflows"_L1), qPrintable(details.toPlainText()));
        QCOMPARE(window.cells(u"count"_s).hazard, QString());
        window.enter(u"10"_s);
        QVERIFY(window.cells(u"count"_s).hazard.contains("overflows"_L1));
        QCOMPARE(window.cells(u"head"_s).hazard, QString());
    }

    void saysWhyAFieldIsLocked()
    {
        GridWindow window;
        window.go(u"PATROL_MP_02"_s, u"id"_s);
        const QSignalSpy informed(&window.session(), &Session::informed);
        window.press(Qt::Key_Return);
        QVERIFY(!window.editor());
        QVERIFY(informed.value(0).value(0).toString().contains("Rename"_L1));
    }

    void copiesAndPastesAValue()
    {
        GridWindow window;
        window.go(u"PATROL_MP_02"_s, u"pos"_s);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"4.5, 0, -12"_s);
        const AssetRef marker = window.go(u"START_MARKER"_s, u"pos"_s);
        window.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(window.value(marker, u"pos"_s), u"4.5, 0, -12"_s);
    }

    void followsAReferenceAndComesBack()
    {
        GridWindow window;
        const AssetRef point = window.go(u"PATROL_MP_02"_s, u"links[0].dstAssetID"_s);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(window.snapshot().displayName(window.session().currentAsset()), u"STEAM_EMITTER_01"_s);
        window.session().goBack();
        QCOMPARE(window.session().currentAsset(), point);
        QCOMPARE(window.grid().currentKey().path, u"links[0].dstAssetID"_s);

        window.click(window.row(u"siblings[1]"_s), Qt::ControlModifier);
        QCOMPARE(window.snapshot().displayName(window.session().currentAsset()), u"PATROL_MP_05"_s);

        window.go(u"BUBBLE_SYSTEM"_s, u"textureID"_s);
        window.enter(u"elsewhere.RW3"_s);
        QCOMPARE(window.cells(u"textureID"_s).note, u"not open"_s);
    }

    void editsAnArrayByKeyboard()
    {
        GridWindow window;
        const AssetRef point = window.go(u"PATROL_MP_02"_s, u"siblings[0]"_s);
        const QByteArray before = window.bytes(point);
        const auto state = [&] {
            QStringList words{window.grid().currentKey().path};
            for (int i = 0; i < window.value(point, u"numPoints"_s).toInt(); ++i)
                words.append(window.cells(u"siblings[%1]"_s.arg(i)).value.right(4));
            return words.join(u' ');
        };
        window.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(state(), u"siblings[1] P_03 P_03 P_05"_s);
        QVERIFY(window.cells(u"siblings[1]"_s).isChanged && !window.cells(u"siblings[2]"_s).isChanged);
        window.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(state(), u"siblings[2] P_03 P_05 P_03"_s);
        window.press(Qt::Key_Delete);
        QCOMPARE(state(), u"siblings[1] P_03 P_05"_s);
        window.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(state(), u"siblings[1] P_03 none P_05"_s);
        window.press(Qt::Key_Insert);
        QCOMPARE(state(), u"siblings[2] P_03 none none P_05"_s);

        QCOMPARE(window.labels().size(), 5);
        while (window.workspace().canUndo())
            window.workspace().undo();
        QCOMPARE(window.bytes(point), before);
    }

    void elementsThatOnlyShiftedAreNotMarked()
    {
        GridWindow window(oniSample, GridWindow::Tester::Off);
        window.go(u"#1017"_s, u"particles[0]"_s);
        window.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(window.cells(u"particles[0]"_s).isChanged);
        QVERIFY(!window.cells(u"particles[1]"_s).isChanged
                && !window.cells(u"particles[2].label"_s).isChanged);
        window.press(Qt::Key_Delete);
        window.press(Qt::Key_Delete);
        QVERIFY(window.cells(u"particles"_s).isChanged && !window.cells(u"particles[0].label"_s).isChanged);
    }

    void goingToAnotherFieldWritesWhatWasTyped()
    {
        QTest::failOnWarning(QRegularExpression(u"closeEditor"_s));
        GridWindow window;
        const AssetRef point = window.go(u"PATROL_MP_01"_s, u"arenaRadius"_s);
        window.type(u"17"_s);
        QVERIFY(window.editor());
        window.session().setCurrentPath(u"pos"_s);
        QVERIFY(!window.editor());
        QCOMPARE(window.value(point, u"arenaRadius"_s), u"17"_s);
        QCOMPARE(window.labels().size(), 1);
    }

    void goesToAFieldByTyping()
    {
        GridWindow window;
        window.go(u"PATROL_MP_04"_s, u"links[1]"_s);
        const auto goTo = [&](const QString& typed) {
            window.press(Qt::Key_G, Qt::ControlModifier);
            window.enter(typed);
            return window.session().currentPath();
        };
        QCOMPARE(goTo(u"only from"_s), u"links[1].chkAssetID"_s);
        QCOMPARE(goTo(u"arena"_s), u"arenaRadius"_s);
        QCOMPARE(goTo(u"links[1].dstevent"_s), u"links[1].dstEvent"_s);
        QVERIFY(window.grid().hasFocus());
        QCOMPARE(goTo(u"links[9]"_s), u"links[1].dstEvent"_s);
        QVERIFY(window.editor()->problem().contains("no field"_L1));
        window.press(Qt::Key_Escape);
        QVERIFY(window.grid().hasFocus());
    }

    void addsTheFirstElementOpen()
    {
        GridWindow window;
        window.go(u"PATROL_MP_01"_s, u"links"_s);
        window.press(Qt::Key_Insert);
        window.press(Qt::Key_Down);
        QCOMPARE(window.session().currentPath(), u"links[0].srcEvent"_s);
        window.press(Qt::Key_Delete);
        QCOMPARE(window.session().currentPath(), u"links"_s);
    }

    void saysWhyAnArrayCannotGrow()
    {
        GridWindow window(bfbbSample, GridWindow::Tester::Off);
        const AssetRef counter = window.go(u"LAP_COUNTER"_s, u"links"_s);
        for (int i = 0; i < 255; ++i)
            VERIFY_OK(window.workspace().edit(
                {}, [&](Transaction& edit) { return edit.insert(counter, u"links[0]"_s); }));
        window.press(Qt::Key_Insert);
        QCOMPARE(window.value(counter, u"linkCount"_s), u"255"_s);
        QVERIFY(window.notices().join(u' ').contains("255"_L1));
    }

    void aNoticeLeavesTheCurrentRowInSight()
    {
        GridWindow window(oniCommonSample);
        window.go(u"BINA3RAPlamp_glow"_s);
        window.press(Qt::Key_End);
        const int heightBefore = window.grid().viewport()->height();
        window.session().refuse(Error{u"No."_s});
        QTRY_VERIFY(window.grid().viewport()->height() < heightBefore);
        QVERIFY(window.grid().visualRect(window.grid().currentIndex()).bottom()
                < window.grid().viewport()->height());
    }

    void editsSeveralAssetsAtOnce()
    {
        GridWindow window;
        const AssetRef marker = window.go(u"START_MARKER"_s);
        const AssetRef first = window.go(u"PATROL_MP_01"_s);
        const AssetRef second = window.go(u"PATROL_MP_02"_s);
        window.session().select({first, second}, u"pos.x"_s);
        QVERIFY(window.cells(u"pos"_s).isMixed);
        QCOMPARE(window.cells(u"pos.y"_s).value, u"0"_s);
        QCOMPARE(window.cells(u"siblings"_s).value, u"1 to 2 items"_s);

        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return);
        QCOMPARE(window.labels(), {});
        window.enter(u"-12"_s);
        QCOMPARE(window.value(second, u"pos"_s), u"-12, 0, -12"_s);
        QVERIFY(!window.cells(u"pos.x"_s).isMixed);
        QCOMPARE(window.labels(), {u"Set pos.x of 2 assets"_s});

        window.session().select({first, marker});
        QCOMPARE(window.model().rowCount(), 1);
    }

    void anElementAddedToSeveralAssetsIsTheNewOneInEach()
    {
        GridWindow window(oniSample);
        const DocumentId level = window.session().currentDocument();
        const QList<AssetRef> animations{window.addAnimation(level, u"TRAMidle"_s, {}),
                                         window.addAnimation(level, u"TRAMkick"_s, {u"dust"_s, u"glow"_s}),
                                         window.addAnimation(level, u"TRAMpunch"_s, {u"spark"_s})};
        const Document& file = *window.snapshot().document(level);
        window.workspace().markSaved(level, {file.path(), {}, file.archive(), file.contents()});
        const auto labels = [&] {
            QStringList all;
            for (const AssetRef animation : animations) {
                window.snapshot().record(animation).forEach(
                    u"particles[].label", [&](const Step& label) { all.append(textValue(label)); });
            }
            return all.join(u' ');
        };

        window.session().select(animations, u"particles"_s);
        window.grid().setFocus();
        QCOMPARE(window.model().rowCount(window.row(u"particles"_s)), 0);
        window.press(Qt::Key_Insert);
        QCOMPARE(window.model().rowCount(window.row(u"particles"_s)), 1);
        QCOMPARE(window.model().cells(window.grid().currentIndex()).name, u"[last]"_s);
        window.grid().reveal({u"particles[0].label"_s});
        window.enter(u"a"_s);
        QCOMPARE(labels(), u"a dust glow a spark a"_s);

        window.press(Qt::Key_D, Qt::ControlModifier);
        window.grid().reveal({u"particles[1].label"_s});
        window.enter(u"b"_s);
        window.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(labels(), u"b a dust glow b a spark b a"_s);
        QVERIFY(!window.action(u"moveElementUp"_s).isEnabled());
        window.press(Qt::Key_Delete);
        window.press(Qt::Key_Delete);
        QCOMPARE(labels(), u"dust glow spark"_s);
        QCOMPARE(window.model().rowCount(window.row(u"particles"_s)), 0);
    }

    void calculatesWithEachAssetsOwnValue_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("add") << "pos.x" << "+=2.5" << "-9.5|3.5";
        QTest::newRow("subtract") << "pos" << "-=1, 0, 2" << "-13, 0, -10|0, 0, -1";
        QTest::newRow("multiply") << "wt" << "*=3" << "30000|15000";
        QTest::newRow("divide") << "wt" << "/=1000" << "10|5";
        QTest::newRow("too large for one") << "wt" << "*=7" << "10000|5000";
        QTest::newRow("clear a flag") << "baseFlags" << "-=Enabled | Valid | ReceivesShadows"
                                      << "VisibleInCutscenes|VisibleInCutscenes";
    }

    void calculatesWithEachAssetsOwnValue()
    {
        QFETCH(QString, path);
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        GridWindow window;
        const AssetRef first = window.go(u"PATROL_MP_01"_s);
        const AssetRef second = window.go(u"PATROL_MP_05"_s);
        window.session().select({first, second}, path);
        window.enter(typed);
        QCOMPARE(window.value(first, path) + u'|' + window.value(second, path), expected);
    }

    void assetsOfDifferentTypesShareTheirPosition()
    {
        GridWindow window;
        const AssetRef pointer = window.go(u"CAMERA_POINTER"_s);
        const AssetRef marker = window.go(u"START_MARKER"_s);
        const AssetRef trigger = window.go(u"FOUNTAIN_TRIGGER"_s);
        window.session().select({pointer, marker, trigger}, u"loc"_s);
        QCOMPARE(window.model().rowCount(), 1);
        window.enter(u"+=1, 2, 3"_s);
        QCOMPARE(window.value(pointer, u"loc"_s), u"1, 2, 3"_s);
        QCOMPARE(window.value(marker, u"pos"_s), u"-27, 2, -3"_s);
        QCOMPARE(window.value(trigger, u"center"_s), u"9, 2, 6"_s);
        QVERIFY(!window.cells(u"loc.y"_s).isMixed);
    }

    void pastesAnElementIntoAnotherGamesFile()
    {
        GridWindow window;
        window.go(u"PATROL_MP_04"_s, u"links[1]"_s);
        window.press(Qt::Key_C, Qt::ControlModifier);
        window.open(scoobySample);
        const AssetRef point = window.go(u"GHOST_MP_02"_s, u"links[0].param2"_s);
        window.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(window.session().currentPath(), u"links[1]"_s);
        QCOMPARE(window.value(point, u"links[0].dstEvent"_s), u"On"_s);
        QCOMPARE(window.value(point, u"links[1].dstEvent"_s), u"Increment"_s);
        QCOMPARE(window.value(point, u"links[1].dstAssetID"_s), hexNumber(nameHash(u"LAP_COUNTER"), 8));

        window.go(u"GHOST_MP_02"_s, u"links[0]"_s);
        window.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.value(point, u"links[0].dstEvent"_s), u"Increment"_s);
        QCOMPARE(window.value(point, u"linkCount"_s), u"2"_s);
        QCOMPARE(window.labels().size(), 2);
    }

    void saysWhyAPasteCannotWork()
    {
        GridWindow window;
        const auto refusal = [&](const QString& path) {
            window.go(u"PATROL_MP_04"_s, path);
            window.press(Qt::Key_V, Qt::ControlModifier);
            return window.notices().join(u' ');
        };
        window.go(u"PATROL_MP_04"_s, u"links[1]"_s);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(refusal(u"siblings"_s).contains(u"links[1] of PATROL_MP_04 is a struct"));
        QGuiApplication::clipboard()->setText(u"12"_s);
        QVERIFY(refusal(u"links[0]"_s).contains(u"plain text"));
        QCOMPARE(window.labels(), {});
    }

    void aFlagOfSeveralAssetsLeavesTheirOtherFlags()
    {
        GridWindow window;
        const AssetRef first = window.go(u"RAIN_EMITTER"_s, u"emit_flags"_s);
        window.enter(u"BoneVelocity"_s);
        const AssetRef second = window.go(u"FUSE_EMITTER"_s);
        window.session().select({first, second});
        window.grid().reveal({u"emit_flags"_s, 0x01});
        QCOMPARE(window.cells(u"emit_flags"_s, 0x01).check, Qt::PartiallyChecked);
        window.press(Qt::Key_Space);
        QCOMPARE(window.value(first, u"emit_flags"_s), u"On | BoneVelocity"_s);
        QCOMPARE(window.value(second, u"emit_flags"_s), u"On"_s);
    }

    void groupsALongArray_data()
    {
        QTest::addColumn<qint64>("count");
        QTest::addColumn<int>("rows");
        QTest::addColumn<QString>("outerName");
        QTest::newRow("a thousand") << qint64{1000} << 1000 << u"indices"_s;
        QTest::newRow("one more") << qint64{1001} << 2 << u"[1000 – 1000]"_s;
        QTest::newRow("a million") << qint64{1'000'000} << 1000 << u"[999000 – 999999]"_s;
        QTest::newRow("runs of runs") << qint64{1'200'500} << 2 << u"[1200000 – 1200499]"_s;
    }

    void groupsALongArray()
    {
        QFETCH(qint64, count);
        QFETCH(int, rows);
        QFETCH(QString, outerName);
        GridWindow window(oniSample, GridWindow::Tester::Off);
        const AssetRef list = window.go(u"#100"_s);
        lengthen(window.workspace(), list, count);
        QCOMPARE(window.model().rowCount(window.row(u"indices"_s)), rows);

        const QString last = u"indices[%1]"_s.arg(count - 1);
        window.session().setCurrentPath(last);
        window.enter(u"5"_s);
        QCOMPARE(window.value(list, last), u"5"_s);
        QCOMPARE(window.model().cells(window.row(last).parent()).name, outerName);
        window.press(Qt::Key_Insert);
        QVERIFY(window.notices().join(u' ').contains("depends on its length"_L1));
    }

    void survivesItsFileClosingWhileEditing()
    {
        GridWindow window;
        const AssetRef point = window.go(u"PATROL_MP_01"_s, u"wt"_s);
        window.type(u"12"_s);
        window.workspace().close(point.document);
        QCoreApplication::processEvents();
        QCOMPARE(window.model().rowCount(), 0);
        QVERIFY(!window.editor());
        QCOMPARE(window.notices(), {});
    }
};

QTEST_MAIN(TestGrid)
#include "tst_grid.moc"
