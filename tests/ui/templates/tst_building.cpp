#include "tests/support/archives.h"
#include "tests/support/dialogs.h"
#include "tests/support/game.h"
#include "tests/support/window.h"
#include "ui/map/map_pane.h"
#include "ui/map/pointer.h"

#include <QMenu>
#include <QTreeWidget>

using namespace hexform;
using namespace hexform::test;
using namespace hexform::ui;

namespace {

constexpr auto standInOption = "--stand-in"_L1;

class Builder : public TestWindow {
public:
    void openOnMap(const QString& name)
    {
        open(name);
        auto& dock = find<QDockWidget>(u"map"_s);
        showPane(u"map"_s);
        qobject_cast<QMainWindow*>(dock.parent())->resizeDocks({&dock}, {600}, Qt::Horizontal);
        settle();
        canvas().fitAll();
    }

    MapCanvas& canvas() { return find<MapCanvas>(); }
    QPoint pixel(Vec3 place) { return canvas().viewport().toPixel(place).toPoint(); }

    void choose(const QString& words)
    {
        press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        type(words);
        press(Qt::Key_Return);
    }

    void click(Vec3 place, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, pixel(place));
    }

    Spot spot(const char* name)
    {
        const DocumentId id = session().currentDocument();
        const AssetRef asset{id, require(snapshot().document(id)->lookUp(QString::fromLatin1(name)))};
        return SpotReader().read(snapshot().record(asset), asset).front();
    }

    bool isAt(const char* name, Vec3 place)
    {
        return (pixel(spot(name).position.place) - pixel(place)).manhattanLength() < 4;
    }

    /// Runs a command, and types into the dialog that it brings up.
    void answerWith(const char* command, const QString& text)
    {
        const Answer<QDialog> answer([&](const QDialog& dialog) {
            auto* line = dialog.findChild<QLineEdit*>();
            line->selectAll();
            QTest::keyClicks(line, text);
            QTest::keyClick(line, Qt::Key_Return);
        });
        action(QString::fromLatin1(command)).trigger();
        activate();
    }
};

} // namespace

class BuildingTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheTutorial()
    {
        Builder user;
        user.openOnMap(bfbbSample);
        user.choose(u"fodder"_s);
        QVERIFY(
            user.answering(QMessageBox::Cancel, [&] { user.click({0, 0, 5}); }).contains("fodder_bind"_L1));
        QVERIFY(!user.workspace().canUndo());
        user.choose(u"fodder"_s);
        user.answering(QMessageBox::Yes, [&] { user.click({0, 0, 5}); });
        QVERIFY(user.isAt("FODDER_01", {0, 0, 5}));
        QCOMPARE(user.session().selection().size(), 3);

        user.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        user.click({10, 0, 5});
        user.click({10, 0, 15});
        QTest::mouseDClick(&user.canvas(), Qt::LeftButton, {}, user.pixel({10, 0, 15}));
        QVERIFY(user.isAt("PATROL_01_MP2", {10, 0, 15}));
        QCOMPARE(user.session().selection().size(), 2);
        QVERIFY(user.spot("FODDER_01_ZONE").successorIds.contains(nameHash(u"PATROL_01")));

        user.choose(u"checkpoint"_s);
        user.answering(QMessageBox::Yes, [&] { user.click({-10, 0, 10}); });
        QVERIFY(user.isAt("CHECKPOINT_01_TRIGGER", {-10, 0, 10}));

        user.choose(u"red shiny"_s);
        user.answering(QMessageBox::Yes, [&] { user.click({-20, 0, 0}); });
        user.answerWith("repeat", u"9"_s);
        user.click({16, 0, 0});
        QVERIFY(user.isAt("RED_SHINY_06", {0, 0, 0}) && user.isAt("RED_SHINY_10", {16, 0, 0}));

        user.choose(u"button and platform"_s);
        user.answering(QMessageBox::Yes, [&] { user.click({0, 0, -10}); });
        QVERIFY(user.isAt("BUTTON_PLATFORM_01_PLATFORM", {5, 0, -10}));
        QCOMPARE(user.workspace().history().size(), 6);
    }

    void refusesAPatrolWhoseWalkerHasChanged()
    {
        Builder user;
        user.openOnMap(bfbbSample);
        user.choose(u"fodder"_s);
        user.answering(QMessageBox::Yes, [&] { user.click({0, 0, 5}); });
        user.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        user.click({10, 0, 5});
        user.click({10, 0, 15});
        user.workspace().undo();
        user.press(Qt::Key_Return);
        QVERIFY(user.notices().join(u' ').contains("in the meantime"_L1));
        QVERIFY(!user.workspace().canUndo());
    }

    void thePaletteStartsWithWhatNeedsNoKit()
    {
        Builder user;
        user.open(bfbbSample);
        user.showPane(u"templates"_s);
        user.settle();
        const auto& list = user.find<QTreeWidget>(u"templateList"_s);
        QVERIFY(!list.findItems(u"lacks assets"_s, Qt::MatchContains | Qt::MatchRecursive).isEmpty());
        const QTreeWidgetItem* first = list.topLevelItem(0);
        QCOMPARE_GE(first->childCount(), 5);
        for (int row = 0; row < 5; ++row)
            QVERIFY2(!first->child(row)->text(0).contains("kit"_L1), qPrintable(first->child(row)->text(0)));
    }

    void shiftPlacesMoreUntilEscape()
    {
        Builder user;
        user.openOnMap(scoobySample);
        user.choose(u"sphere trigger"_s);
        user.find<QLineEdit>(u"radius"_s).setText(u"1.5"_s);
        user.click({0, 0, 0}, Qt::ShiftModifier);
        user.click({3, 0, 0}, Qt::ShiftModifier);
        user.press(Qt::Key_Escape);
        user.click({-3, 0, 3});
        QCOMPARE(user.workspace().history().size(), 2);
        QCOMPARE(user.spot("SPHERE_TRIGGER_02").rings.first().radius, 1.5);
    }

    void namesAnOniClassThatIsLacking()
    {
        Builder user;
        user.openOnMap(oniSample);
        user.choose(u"character"_s);
        const QString asked = user.answering(QMessageBox::Yes, [&] { user.click({100, 0, -50}); });
        QVERIFY2(asked.contains("striker_easy_1"_L1) && !asked.contains("kits"_L1), qPrintable(asked));
        QCOMPARE(user.workspace().history().size(), 1);
    }

    void addsASavedSelectionHere()
    {
        Builder user;
        user.openOnMap(bfbbSample);
        user.select(u"FOUNTAIN_EMITTER"_s);
        user.answerWith("saveTemplate", u"Spa & spring"_s);
        user.canvas().fitAll();

        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, user.pixel({-5, 0, 9}), {});
        user.canvas().setContextMenuPolicy(Qt::NoContextMenu);
        QCoreApplication::sendEvent(&user.canvas(), &rightClick);
        auto& menu = user.find<QMenu>(u"addHere"_s);
        menu.popup({});
        QCOMPARE(menu.actions().first()->text(), u"Spa && spring"_s);
        menu.setActiveAction(menu.actions().first());
        QTest::keyClick(&menu, Qt::Key_Return);
        QVERIFY(user.isAt("SPA_SPRING_01", {-5, 0, 9}));
        QCOMPARE(user.session().selection().size(), 3);
    }

    void makesALevelInTheOpenGame()
    {
        const TestGame game;
        game.put(u"aa/aa01.HIP"_s, {{u"CAM"_s, u"STARTCAM"_s},
                                    {u"ENV"_s, u"ENVIRONMENT"_s},
                                    {u"PLYR"_s, u"SPONGEBOB"_s, {{u"modelInfoID"_s, u"tiki_model"_s}}}});
        Builder user;
        user.open(game.root());
        user.answerWith("newLevel", u"ZZ01"_s);
        user.settle();
        QCOMPARE(user.snapshot().document(user.session().currentDocument())->path(),
                 game.path(u"zz/zz01.HIP"_s));
        QCOMPARE(user.session().game()->levels.last().code, u"ZZ01"_s);
    }

    void runSavesAndStartsInTheLevel()
    {
        const TestGame game;
        const QByteArray ini = "# BOOT = HB00\r\nBOOT = HB00\r\nShowMenuOnBoot=1\r\n";
        putBytes(game.path(u"sb.ini"_s), ini);
        Builder user;
        const QString log = user.path(u"arguments.txt"_s);
        QSettings().setValue("run/gamecube/program", QCoreApplication::applicationFilePath());
        QSettings().setValue("run/gamecube/arguments",
                             uR"(%1 "%2" {game} {level} $HOME)"_s.arg(standInOption, log));
        const DocumentId level = user.open(game.path(u"JF/jf01.hip"_s));
        const AssetRef marker = user.select(u"ARRIVAL"_s);
        user.session().edit({}, [&](Transaction& edit) { return edit.set(marker, u"pos.x"_s, u"5"_s); });

        QVERIFY(user.answering(QMessageBox::Cancel, [&] { user.press(Qt::Key_F5); }).contains("JF01"_L1));
        QCOMPARE(bytesIn(game.path(u"sb.ini"_s)), ini);
        user.answering(QMessageBox::Yes, [&] { user.press(Qt::Key_F5); });
        QVERIFY(!user.snapshot().document(level)->isModified());
        QCOMPARE(bytesIn(game.path(u"sb.ini"_s)), "# BOOT = HB00\r\nBOOT = JF01\r\nShowMenuOnBoot=0\r\n");
        QTRY_VERIFY(QFileInfo::exists(log));
        QCOMPARE(QString::fromUtf8(bytesIn(log)), QDir::toNativeSeparators(game.root()) + "\nJF01\n$HOME"_L1);

        QFile::remove(log);
        user.open(game.path(u"hb/hb01.HIP"_s));
        QCOMPARE(user.answering(QMessageBox::Cancel, [&] { user.press(Qt::Key_F5); }), QString());
        QTRY_VERIFY(QFileInfo::exists(log));
        QVERIFY(bytesIn(game.path(u"sb.ini"_s)).contains("HB01"));
        user.action(u"restoreGameStart"_s).trigger();
        QCOMPARE(bytesIn(game.path(u"sb.ini"_s)), ini);

        QFile::remove(log);
        user.answering(QMessageBox::Yes, [&] { user.press(Qt::Key_F5); });
        QTRY_VERIFY(QFileInfo::exists(log));
        QVERIFY(bytesIn(game.path(u"sb.ini"_s)) != ini);
        user.window().findChildren<QAction*>(u"restoreNow"_s).last()->trigger();
        QCOMPARE(bytesIn(game.path(u"sb.ini"_s)), ini);

        const AssetRef robot = user.select(u"ROBOT"_s);
        user.session().edit({},
                            [&](Transaction& edit) { return edit.set(robot, u"modelInfoID"_s, u"none"_s); });
        QVERIFY(user.answering(QMessageBox::Cancel, [&] { user.press(Qt::Key_F5); }).contains("crashes"_L1));
        QVERIFY(user.find<QDockWidget>(u"problems"_s).isVisible());
        QVERIFY(user.snapshot().document(robot.document)->isModified());
    }
};

/// The test is its own stand-in for an emulator, which records its arguments.
int main(int argc, char** argv)
{
    if (argc > 2 && QLatin1StringView(argv[1]) == standInOption) {
        const QCoreApplication standIn(argc, argv);
        const QStringList arguments = QCoreApplication::arguments();
        return writeFile(arguments[2], {arguments.mid(3).join(u'\n').toUtf8()}) ? 0 : 1;
    }
    const QApplication application(argc, argv);
    BuildingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_building.moc"
