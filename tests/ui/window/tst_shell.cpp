#include "tests/support/window.h"
#include "ui/browser/browser_pane.h"
#include "ui/common/background_work.h"
#include "ui/common/modal_work.h"
#include "ui/preferences/preferences.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTableView>
#include <QThread>
#include <QToolBar>
#include <QToolButton>

using namespace hexform;
using namespace hexform::test;
using namespace hexform::ui;

namespace {

QList<QAction*> commandsIn(const QWidget& menu)
{
    QList<QAction*> commands;
    for (QAction* action : menu.actions())
        commands += action->menu() ? commandsIn(*action->menu()) : QList<QAction*>{action};
    return commands;
}

/// The entries of a menu and of its submenus that have the underlined letter of an earlier one.
QStringList mnemonicClashesIn(const QWidget& menu)
{
    QStringList clashes;
    QHash<QKeySequence, QString> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        if (!letter.isEmpty() && taken.contains(letter))
            clashes += taken[letter] + ", "_L1 + action->text();
        taken.insert(letter, action->text());
        if (action->menu())
            clashes += mnemonicClashesIn(*action->menu());
    }
    return clashes;
}

/// Whether each widget that has the command takes its keys before the window sees them.
bool comesFirst(const QAction& command)
{
    const QKeyCombination keys = command.shortcut()[0];
    return command.shortcutContext() != Qt::WindowShortcut
           && std::ranges::all_of(command.associatedObjects(), [keys](QObject* owner) {
                  qobject_cast<QWidget*>(owner)->setFocus();
                  QKeyEvent claim(QEvent::ShortcutOverride, keys.key(), keys.keyboardModifiers());
                  claim.ignore();
                  QCoreApplication::sendEvent(owner, &claim);
                  return claim.isAccepted() || qobject_cast<QMenu*>(owner)
                         || qobject_cast<QToolButton*>(owner);
              });
}

/// Whether a key press could reach both commands. One that belongs to a widget has only that widget's keys.
bool overlapInReach(const QAction& first, const QAction& second)
{
    if (first.shortcutContext() == Qt::WindowShortcut || second.shortcutContext() == Qt::WindowShortcut)
        return !comesFirst(first) && !comesFirst(second);
    return std::ranges::any_of(first.associatedObjects(), [&second](QObject* owner) {
        return !qobject_cast<QMenu*>(owner) && second.associatedObjects().contains(owner);
    });
}

/// The parts of a compound control, such as a combo box's list, go by its name.
bool isControl(const QWidget& widget)
{
    for (const QWidget* owner = widget.parentWidget(); owner; owner = owner->parentWidget()) {
        if (owner->inherits("QComboBox") || owner->inherits("QAbstractSpinBox")
            || owner->inherits("QLineEdit") || owner->inherits("QAbstractScrollArea")
            || owner->inherits("QTabBar"))
            return false;
    }
    return !widget.focusProxy() && !widget.objectName().startsWith("qt_"_L1)
           && ((widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QAbstractButton"));
}

QString whereIs(const QObject* object)
{
    QStringList names;
    for (; object; object = object->parent())
        names += QString::fromLatin1(object->metaObject()->className()) + u' ' + object->objectName();
    return names.join(" in "_L1);
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsSafeWithNoFile()
    {
        TestWindow w;
        QTimer canceller;
        canceller.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
        });
        canceller.start(5);
        QList<QAction*> commands = commandsIn(*w.window().menuBar());
        QVERIFY(commands.removeOne(&w.action(u"quit"_s)) && commands.removeOne(&w.action(u"openSamples"_s)));
        for (QAction* command : std::as_const(commands)) {
            command->trigger();
            QTRY_VERIFY(!QApplication::activeModalWidget());
        }
        w.settle();
        QVERIFY(w.snapshot().documents.isEmpty());
        w.action(u"quit"_s).trigger();
        QVERIFY(!w.window().isVisible());
    }

    void noTwoCommandsShareAShortcut()
    {
        TestWindow w;
        w.open(bfbbSample);
        w.select(u"PATROL_MP_02"_s);
        QMultiHash<QKeySequence, const QAction*> owners;
        QStringList clashes;
        for (const QAction* command : w.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : command->shortcuts()) {
                for (const QAction* other : owners.values(keys)) {
                    if (overlapInReach(*command, *other))
                        clashes += u"%1: %2, %3"_s.arg(keys.toString(), command->text(), other->text());
                }
                owners.insert(keys, command);
            }
        }
        QVERIFY(owners.contains(QKeySequence::Save));
        QCOMPARE(clashes.join(u'\n'), QString());
    }

    void everyControlHasAnAccessibleName()
    {
        TestWindow w;
        w.open(bfbbSample);
        w.select(u"PATROL_MP_02"_s);
        for (const QDockWidget* dock : w.window().findChildren<QDockWidget*>())
            w.showPane(dock->objectName());
        w.settle();
        w.action(u"preferences"_s).trigger();

        QStringList nameless;
        for (QWidget* widget : w.window().findChildren<QWidget*>()) {
            if (isControl(*widget) && widget->accessibleName().isEmpty() && !widget->isHidden()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless += whereIs(widget);
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(u'\n')));
    }

    void everyPaneFitsASmallScreen()
    {
        TestWindow w;
        w.open(bfbbSample);
        w.select(u"PATROL_MP_02"_s);
        for (const QDockWidget* dock : w.window().findChildren<QDockWidget*>()) {
            w.showPane(dock->objectName());
            w.settle();
            const QSize least = w.window().minimumSizeHint();
            QVERIFY2(
                least.width() <= 1350 && least.height() <= 700,
                qPrintable(u"%1: %2 x %3"_s.arg(dock->objectName()).arg(least.width()).arg(least.height())));
        }
    }

    void theTreesMenuHasTheSubmenusOfAsset()
    {
        TestWindow w;
        w.open(bfbbSample);
        w.select(u"PATROL_MP_02"_s);
        emit w.find<BrowserPane>().menuRequested({});
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QVERIFY(menu->actions().contains(&w.action(u"duplicateAssets"_s)));
        QVERIFY(!menu->actions().contains(&w.action(u"extractAssets"_s)));
        QVERIFY(commandsIn(*menu).contains(&w.action(u"extractAssets"_s)));
        QVERIFY(!commandsIn(*menu).contains(&w.action(u"exportTexture"_s)));
        QCOMPARE_LE(menu->sizeHint().height(), 700);
        menu->close();
    }

    void aWideWindowStartsWithPanesOnBothSides()
    {
        TestWindow w;
        w.window().resize(1920, 1080);
        w.action(u"resetArrangement"_s).trigger();
        w.open(bfbbSample);
        QTRY_COMPARE(w.find<QDockWidget>(u"browser"_s).width(), 320);
        QVERIFY(w.find<QDockWidget>(u"map"_s).isVisible());
        QCOMPARE(w.find<QDockWidget>(u"map"_s).width(), 480);
    }

    void theLevelGetsMostOfTheWidthForBuilding()
    {
        TestWindow w;
        w.window().resize(1366, 768);
        w.open(bfbbSample);
        w.press(Qt::Key_2, Qt::AltModifier);
        QTRY_VERIFY(w.shell().pane(u"level"_s)->width() > w.window().width() / 2);
        QVERIFY(w.shell().pane(u"templates"_s)->isVisible());
    }

    void eachArrangementKeepsItsOwnPanes()
    {
        TestWindow w;
        w.open(bfbbSample);
        const AssetRef point = w.select(u"PATROL_MP_02"_s, u"wt"_s);
        const auto openPanes = [&w] {
            QStringList names;
            for (const QDockWidget* dock : w.window().findChildren<QDockWidget*>()) {
                if (!dock->isHidden())
                    names.append(dock->objectName());
            }
            names.sort();
            return names.join(u' ');
        };
        w.showPane(u"history"_s);
        const QString ownPanes = openPanes();
        w.press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(openPanes(), u"browser search survey table"_s);
        QTRY_VERIFY(w.shell().pane(u"survey"_s)->widget()->isVisible());
        QCOMPARE(w.session().currentAsset(), point);
        QCOMPARE(w.session().currentPath(), u"wt"_s);
        w.shell().pane(u"search"_s)->hide();
        w.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(openPanes(), ownPanes);
        w.press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(w.window().close());

        w.restart();
        w.open(bfbbSample);
        QVERIFY(w.action(u"arrangeForResearch"_s).isChecked());
        QCOMPARE(openPanes(), u"browser survey table"_s);
        w.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(openPanes(), ownPanes);
    }

    void thePaletteRunsACommandByName_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("edits");
        QTest::newRow("whole") << u"Duplicate"_s << 1;
        QTest::newRow("letters") << u"dupl"_s << 1;
        QTest::newRow("with its menu") << u"asset dupl"_s << 1;
        QTest::newRow("disabled") << u"redo"_s << 0;
        QTest::newRow("unknown") << u"qqq"_s << 0;
    }

    void thePaletteRunsACommandByName()
    {
        QFETCH(const QString, typed);
        QFETCH(const int, edits);
        TestWindow w;
        w.open(bfbbSample);
        w.select(u"PATROL_MP_02"_s);
        bool stayedOpen = false;
        QTimer::singleShot(0, [&] {
            QWidget* palette = QApplication::activeModalWidget();
            QTest::keyClicks(palette->focusWidget(), typed);
            QTest::keyClick(palette->focusWidget(), Qt::Key_Return);
            stayedOpen = palette->isVisible();
            if (stayedOpen)
                QTest::keyClick(palette, Qt::Key_Escape);
        });
        w.action(u"findCommand"_s).trigger();
        w.settle();
        QCOMPARE(stayedOpen, edits == 0);
        QCOMPARE(w.workspace().history().size(), edits);
    }

    void aPaneBehindATabIsHidden()
    {
        TestWindow w;
        w.open(bfbbSample);
        const QWidget& history = w.showPane(u"history"_s);
        const QWidget& compare = w.showPane(u"compare"_s);
        QTRY_VERIFY(compare.isVisible() && !history.isVisible());
        w.action(u"historySwitch"_s).trigger();
        QTRY_VERIFY(history.hasFocus() && !compare.isVisible());
        w.action(u"historySwitch"_s).trigger();
        QTRY_VERIFY(compare.isVisible() && !history.isVisible());
    }

    void f6GoesRoundThePanesOnShow()
    {
        TestWindow w;
        w.open(bfbbSample);
        const QWidget& history = w.showPane(u"history"_s);
        const QWidget& tree = w.find<QWidget>(u"assetTree"_s);
        QVERIFY(tree.hasFocus());
        w.press(Qt::Key_F6);
        QVERIFY(!tree.hasFocus() && !history.hasFocus());
        w.press(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(tree.hasFocus());
        w.press(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(history.hasFocus());
    }

    void preferencesApplyAndOutliveOtherSettings()
    {
        TestWindow w;
        w.action(u"preferences"_s).trigger();
        w.find<QComboBox>(u"theme"_s).setCurrentIndex(static_cast<int>(Theme::Dark));
        QVERIFY(isDark(QApplication::palette()));

        QSettings().setValue("version", 0);
        QSettings().setValue("window/panes", 1);
        dropOutdatedSettings();
        QVERIFY(!QSettings().contains("window/panes"));
        QCOMPARE(Preferences::load().theme, Theme::Dark);
    }

    void aNoticeGoesWhenItIsAnswered()
    {
        TestWindow w;
        auto* answer = new QAction(u"Yes"_s);
        w.shell().showNotice(u"<b>Really?"_s, {answer});
        QCOMPARE(w.notices(), QStringList{u"<b>Really?"_s});
        QCoreApplication::processEvents();
        w.press(Qt::Key_0, Qt::ControlModifier);
        w.press(Qt::Key_Return);
        QVERIFY(w.notices().isEmpty());
    }

    void longWorkCanBeCancelled()
    {
        TestWindow w;
        const auto untilCancelled = [](Progress& progress) {
            while (!progress.isCancelled())
                QThread::msleep(1);
            return true;
        };
        bool isDone = false;
        BackgroundWork work(w.shell());
        work.start(u"Waiting"_s, untilCancelled, [&isDone](bool) { isDone = true; });
        auto& cancel = w.find<QAbstractButton>(u"cancelJob"_s);
        QTRY_VERIFY(cancel.isVisible());
        cancel.click();
        w.settle();
        QVERIFY(!isDone);
        QVERIFY(!work.isRunning());

        QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape); });
        QVERIFY(!attemptModally(&w.window(), u"Waiting"_s, untilCancelled));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void onlyWantedResultsArrive()
    {
        TestWindow w;
        QList<int> arrived;
        const auto giving = [](int number) { return [number](Progress&) { return number; }; };
        const auto note = [&arrived](int number) { arrived.append(number); };
        BackgroundWork(w.shell()).start(u"Its owner ends"_s, giving(1), note);
        BackgroundWork work(w.shell());
        work.start(u"Replaced"_s, giving(2), note);
        const auto inPieces = [](Progress&, const std::function<void(int)>& send) {
            send(3);
            send(4);
            return 5;
        };
        work.startInPieces<int>(u"Wanted"_s, inPieces, note, note);
        w.settle();
        QCOMPARE(arrived, (QList<int>{3, 4, 5}));
    }

    void theMenusAndTheToolBarFitASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << u"en"_s;
        QTest::newRow("German") << u"de"_s;
    }

    /// It comes last, since the language stays.
    void theMenusAndTheToolBarFitASmallScreen()
    {
        QFETCH(const QString, language);
        loadTranslations(language);
        TestWindow w;
        const QMenuBar& bar = *w.window().menuBar();
        QCOMPARE(mnemonicClashesIn(bar).join(" | "_L1), QString());
        for (const QAction* title : bar.actions())
            QVERIFY2(title->menu()->sizeHint().height() <= 700, qPrintable(title->text()));
        QCOMPARE_LE(w.find<QToolBar>(u"toolBar"_s).sizeHint().width(), 1350);

        w.open(bfbbSample);
        w.select(u"PATROL_MP_02"_s, u"wt"_s);
        w.press(Qt::Key_3, Qt::AltModifier);
        w.action(u"surveyField"_s).trigger();
        w.settle();
        const auto& values = w.find<QTableView>(u"surveyValues"_s);
        QCOMPARE_GE(values.viewport()->height() / values.rowHeight(0), 6);
        for (int column = 1; column < values.model()->columnCount(); ++column)
            QCOMPARE_GE(values.columnWidth(column), values.horizontalHeader()->sectionSizeHint(column));

        emit w.find<BrowserPane>().menuRequested({});
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QCOMPARE(mnemonicClashesIn(*menu).join(" | "_L1), QString());
        // Close comes last. In English it has lost its letter to Copy.
        menu->actions().last()->trigger();
        menu->close();
        QVERIFY(w.snapshot().documents.isEmpty());
    }
};

QTEST_MAIN(ShellTest)
#include "tst_shell.moc"
