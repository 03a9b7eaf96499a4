#include "tests/support/dialogs.h"
#include "tests/support/game.h"
#include "tests/support/window.h"
#include "ui/compare/compare_pane.h"
#include "ui/compare/patch_dialogs.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QPushButton>

using namespace hexform;
using namespace hexform::test;

namespace {

/// Every row's first cell, indented by its depth.
QStringList rowsOf(const ui::DifferenceView& view)
{
    QStringList rows;
    for (qsizetype number = 1; number <= view.differences().totalRows(); ++number) {
        const QModelIndex index = view.differences().indexOfNumber(number);
        QString indent;
        for (QModelIndex outer = index.parent(); outer.isValid(); outer = outer.parent())
            indent += u' ';
        rows.append(indent + QDir::fromNativeSeparators(index.data().toString()));
    }
    return rows;
}

void clickRow(ui::DifferenceView& view, const QString& row)
{
    const QModelIndex index = view.differences().indexOfNumber(rowsOf(view).indexOf(row) + 1);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

/// While it lives, types these paths into the file dialogs, names a patch, and goes ahead where it can.
struct User {
    explicit User(const QStringList& chosen) : paths(chosen)
    {
        timer.callOnTimeout([this] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (const auto* box = qobject_cast<QMessageBox*>(dialog))
                qFatal("%s", qPrintable(box->text()));
            if (qobject_cast<QFileDialog*>(dialog)) {
                typePath(*dialog, paths.takeFirst());
            } else if (qobject_cast<ui::PatchInfoDialog*>(dialog)) {
                QTest::keyClicks(dialog->findChild<QLineEdit*>(), u"My mod"_s);
                QTest::keyClick(dialog, Qt::Key_Return);
            } else if (qobject_cast<ui::PatchPreview*>(dialog)) {
                summary = dialog->findChild<QLabel*>(u"summary"_s)->text();
                preview = rowsOf(*dialog->findChild<ui::DifferenceView*>());
                auto* goAhead = dialog->findChild<QPushButton*>(u"goAhead"_s);
                QTest::mouseClick(goAhead ? goAhead : dialog->findChild<QPushButton*>(), Qt::LeftButton);
            }
        });
        timer.start(5);
    }

    // The timer changes them.
    mutable QStringList paths;
    mutable QString summary;
    mutable QStringList preview;
    QTimer timer;
};

void setField(TestWindow& app, const QString& name, const QString& path, const QString& text)
{
    const AssetRef asset = app.select(name);
    require(app.workspace().edit({}, [&](Transaction& edit) { return edit.set(asset, path, text); }));
}

void pressButton(TestWindow& app, const QString& name)
{
    QTest::mouseClick(&app.find<QPushButton>(name), Qt::LeftButton);
}

} // namespace

class ComparePaneTest : public QObject {
    Q_OBJECT

private slots:
    void followsEditsJumpsToThemAndRevertsOne()
    {
        TestWindow app;
        app.open(bfbbSample);
        auto& view = app.find<ui::DifferenceView>(u"differences"_s);
        const QAbstractItemModelTester tester(view.model());
        const AssetRef point = app.select(u"PATROL_MP_01"_s);
        app.action(u"compareWithSaved"_s).trigger();
        setField(app, u"PATROL_MP_01"_s, u"wt"_s, u"5"_s);
        setField(app, u"PATROL_MP_01"_s, u"pos.x"_s, u"1"_s);
        QTRY_COMPARE(rowsOf(view), (QStringList{u"PATROL_MP_01"_s, u" pos.x"_s, u" wt"_s}));

        app.select(u"SIGN_TEXT"_s);
        clickRow(view, u" wt"_s);
        QCOMPARE(app.session().currentAsset(), point);
        QCOMPARE(app.session().currentPath(), u"wt"_s);
        pressButton(app, u"revertChangeButton"_s);
        QCOMPARE(app.value(point, u"wt"_s), u"10000"_s);
        QTRY_COMPARE(rowsOf(view), (QStringList{u"PATROL_MP_01"_s, u" pos.x"_s}));
    }

    void savesAPatchAndAppliesItToAFileAndAFolder()
    {
        TestWindow app;
        app.open(bfbbSample);
        setField(app, u"PATROL_MP_01"_s, u"pos"_s, u"1, 2, 3"_s);
        app.action(u"compareWithSaved"_s).trigger();
        app.settle();
        QVERIFY(QDir().mkpath(app.path(u"game"_s)));
        copySamples(app.path(u"game"_s));
        const QString patch = app.path(u"mod.json"_s);
        const User user({patch, patch, patch, app.path(u"game"_s), app.path("game/"_L1 + bfbbSample)});
        pressButton(app, u"savePatchButton"_s);
        app.workspace().undo();

        app.action(u"applyPatch"_s).trigger();
        QCOMPARE(app.value(app.select(u"PATROL_MP_01"_s), u"pos"_s), u"1, 2, 3"_s);
        QCOMPARE(app.workspace().history().size(), 1);
        QCOMPARE(app.workspace().history().first().label, u"Apply My mod"_s);

        app.action(u"applyPatchToFolder"_s).trigger();
        QCOMPARE(user.preview.mid(0, 3), (QStringList{bfbbSample, u" PATROL_MP_01"_s, u"  pos.x"_s}));

        app.action(u"compareWithFile"_s).trigger();
        app.settle();
        QCOMPARE(app.snapshot().documents.last().purpose(), Purpose::Comparing);
        const auto& view = app.find<ui::DifferenceView>(u"differences"_s);
        QCOMPARE(rowsOf(view), QStringList());
        app.workspace().undo();
        QTRY_COMPARE(rowsOf(view).size(), 4);
    }

    void gamesAreComparedFromTheWelcomePageAndForgottenOnClosing()
    {
        const TestGame original;
        const TestGame modded;
        require(writeFile(modded.path(u"sb.ini"_s), {QByteArray("BOOT=JF01\r\n")}));
        TestWindow app;
        const auto& view = app.find<ui::DifferenceView>(u"differences"_s);
        const User user({original.root(), modded.root()});
        app.action(u"compareGames"_s).trigger();
        QTRY_COMPARE(rowsOf(view), (QStringList{u"sb.ini"_s, u" BOOT"_s}));
        QVERIFY(view.isVisible());

        app.action(u"closeAll"_s).trigger();
        QCOMPARE(rowsOf(view), QStringList());
        app.open(bfbbSample);
        setField(app, u"PATROL_MP_01"_s, u"wt"_s, u"5"_s);
        QTRY_COMPARE(rowsOf(view), (QStringList{u"PATROL_MP_01"_s, u" wt"_s}));
    }

    void makesAModOfTwoLevelsAndInstallsIt()
    {
        const TestGame original;
        const TestGame modded;
        TestWindow app;
        app.open(modded.path(u"hb/hb01.HIP"_s));
        setField(app, u"CRATE"_s, u"pos.x"_s, u"7"_s);
        setField(app, u"CRATE"_s, u"pos.y"_s, u"8"_s);
        app.open(modded.path(u"JF/jf01.hip"_s));
        setField(app, u"TIKI"_s, u"pos.z"_s, u"9"_s);
        require(writeFile(modded.path(u"sb.ini"_s), {QByteArray("BOOT=JF01\r\n")}));
        auto& view = app.find<ui::DifferenceView>(u"differences"_s);
        const QAbstractItemModelTester tester(view.model());
        app.session().setGame(std::make_shared<const GameFolder>(modded.listing()));
        const QString patch = app.path(u"mod.json"_s);
        const User user({original.root(), patch, patch, original.root(), patch, original.root()});

        app.action(u"makePatch"_s).trigger();
        QStringList rows{u"hb/hb01.HIP"_s, u" CRATE"_s,  u"  pos.x"_s, u"  pos.y"_s, u"JF/jf01.hip"_s,
                         u" TIKI"_s,       u"  pos.z"_s, u"sb.ini"_s,  u" BOOT"_s};
        QTRY_COMPARE(rowsOf(view), rows);
        clickRow(view, u"  pos.y"_s);
        pressButton(app, u"revertChangeButton"_s);
        rows.removeOne(u"  pos.y"_s);
        QTRY_COMPARE(rowsOf(view), rows);

        pressButton(app, u"savePatchButton"_s);
        app.action(u"installPatch"_s).trigger();
        QCOMPARE(user.preview, rows);
        QVERIFY(app.notices().contains(u"Installed My mod."_s));
        app.action(u"installPatch"_s).trigger();
        QVERIFY2(user.summary.endsWith("has all its changes already."_L1), qPrintable(user.summary));
    }
};

QTEST_MAIN(ComparePaneTest)
#include "tst_compare_pane.moc"
