// Work that is shared among threads gives what one thread gives. .ci/slow runs this under ThreadSanitizer.

#include "core/analysis/diagnosis.h"
#include "core/bytes/sharing.h"
#include "core/game/level_visit.h"
#include "tests/support/game.h"

#include <QTest>

using namespace hexform;
using namespace hexform::test;

class TestThreads : public QObject {
    Q_OBJECT

private slots:
    void everyItemIsTakenOnce_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {0, 1, 999, 1000, 12'345})
            QTest::addRow("%d", count) << count;
    }

    void everyItemIsTakenOnce()
    {
        QFETCH(const int, count);
        std::vector<int> taken(static_cast<size_t>(count));
        shareOut(count, nullptr, [&taken](WorkShare& share) {
            while (const std::optional<qsizetype> item = share.take())
                ++taken[static_cast<size_t>(*item)];
        });
        QCOMPARE(std::ranges::count(taken, 1), count);
    }

    void everyChoreIsDoneOnce_data() { everyItemIsTakenOnce_data(); }

    void everyChoreIsDoneOnce()
    {
        QFETCH(const int, count);
        std::array<int, 5> done{};
        Chores chores;
        for (int& times : done)
            chores.emplace_back([&times] { ++times; });
        shareOut(count, nullptr, [](WorkShare&) {}, chores);
        QCOMPARE(std::ranges::count(done, 1), std::ssize(done));
    }

    void aLargeFileHasEachProblemOnceAndInOrder()
    {
        constexpr int count = 1500;
        const QStringList types{u"SIMP"_s, u"PLAT"_s, u"BUTN"_s};
        TestWorkspace workspace;
        const DocumentId id = workspace.create({});
        QList<AssetRef> objects;
        for (int number = 0; number < count; ++number)
            objects.append(workspace.addAsset(id, types[number % types.size()], u"OBJECT_%1"_s.arg(number),
                                              {{u"modelInfoID"_s, u"0"_s}}));
        QList<AssetRef> withoutModel;
        for (const Problem& problem : Diagnosis(workspace.snapshot()).problems()) {
            if (problem.field.path == "modelInfoID"_L1)
                withoutModel.append(problem.field.asset);
        }
        QCOMPARE(withoutModel, objects);
    }

    void levelsAreReportedInTheOrderOfTheListing()
    {
        const TestGame game;
        QStringList expected{QString(), u"HB01"_s, u"JF01"_s};
        for (int number = 10; number < 30; ++number) {
            game.copy(u"hb/hb01.HIP"_s, u"zz/zz%1.HIP"_s.arg(number));
            expected.append(u"ZZ%1"_s.arg(number));
        }
        const GameFolder listing = game.listing();
        const TestWorkspace nothingOpen;
        QStringList codes;
        visitLevels(
            {.game = listing, .open = nothingOpen.snapshot()},
            [](const VisitedLevel& visited) {
                const Diagnosis diagnosis(visited.snapshot, visited.files, Diagnosis::Detail::Problems);
                return visited.level.code;
            },
            [&codes](const QString& code) { codes.append(code); });
        QCOMPARE(codes, expected);
    }
};

QTEST_GUILESS_MAIN(TestThreads)
#include "tst_threads.moc"
