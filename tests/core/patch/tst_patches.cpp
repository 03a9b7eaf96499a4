#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/patch/alignment.h"
#include "core/patch/apply.h"
#include "core/patch/batch.h"
#include "core/patch/compare.h"
#include "core/patch/portable.h"
#include "core/record/conversion.h"
#include "tests/support/checks.h"
#include "tests/support/random_edits.h"
#include "tests/support/rows.h"
#include "tests/support/samples.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace hexform;
using namespace hexform::test;

namespace {

/// Edits such as "PATROL_MP_01 +links[0]; PATROL_MP_01 wt=5", where + inserts and - removes.
void perform(TestWorkspace& workspace, const QString& script)
{
    for (const QString& line : script.split("; "_L1, Qt::SkipEmptyParts)) {
        const AssetRef asset = workspace.asset(line.section(u' ', 0, 0));
        const QString step = line.section(u' ', 1);
        require(workspace.edit({}, [&](Transaction& edit) {
            if (step.startsWith(u'+') || step.startsWith(u'-'))
                return step.startsWith(u'+') ? edit.insert(asset, step.sliced(1))
                                             : edit.remove(asset, step.sliced(1));
            return edit.set(asset, step.section(u'=', 0, 0), step.section(u'=', 1));
        }));
    }
}

/// Through its JSON, as a user's would go.
Patch unsavedChanges(const TestWorkspace& workspace, DocumentId id)
{
    const Version now{workspace.snapshot(), id};
    return require(parsePatch(toJson(require(makePatch(now.saved(), now)))));
}

Patch patchOf(const QString& sample, const QString& script)
{
    TestWorkspace workspace;
    const DocumentId id = workspace.open(sample);
    perform(workspace, script);
    return unsavedChanges(workspace, id);
}

Status applyTo(TestWorkspace& workspace, DocumentId id, const Patch& patch)
{
    return workspace.edit({}, [&](Transaction& edit) { return applyPatch(edit, id, patch); });
}

QMap<quint32, QString> digests(const TestWorkspace& workspace, DocumentId id)
{
    QMap<quint32, QString> byId;
    for (const AssetKey key : workspace.snapshot().document(id)->keys()) {
        const Record record = workspace.snapshot().record({id, key});
        byId.insert(record.asset().id, record.asset().name + digestOf(record));
    }
    return byId;
}

QString sampleFor(const QString& script)
{
    return script.startsWith("PATROL"_L1) ? bfbbSample : oniSample;
}

} // namespace

class PatchesTest : public QObject {
    Q_OBJECT

private slots:
    void listsEachChangeOnce_data()
    {
        addTextColumns({"script", "lines"});
        addTextRow("nothing", {"PATROL_MP_01 wt=10000", ""});
        addTextRow("leaves", {"PATROL_MP_01 pos=-12, 1, 2", "pos.y: 0 > 1; pos.z: -8 > 2"});
        addTextRow("insertion", {"PATROL_MP_04 +links[0]", "links[0]:  > Unknown -> Unknown: none"});
        addTextRow("removal", {"PATROL_MP_02 -siblings[0]", "siblings[0]: PATROL_MP_03 > "});
        addTextRow("insertion before a change",
                   {"PATROL_MP_04 links[0].dstEvent=On; PATROL_MP_04 +links[0]",
                    "links[0]:  > Unknown -> Unknown: none; links[1].dstEvent: Off > On"});
        addTextRow("in a part",
                   {"BINACJBOParticle -objects[0]", "objects[0]: BomberCharge01: charge_medium > "});
    }

    void listsEachChangeOnce()
    {
        QFETCH(const QString, script);
        TestWorkspace workspace;
        const DocumentId id = workspace.open(sampleFor(script));
        perform(workspace, script);
        const Version now{workspace.snapshot(), id};
        QStringList lines;
        for (const Difference& difference : require(compare(now.saved(), now)))
            lines.append(u"%1: %2 > %3"_s.arg(difference.path, difference.oldText, difference.newText));
        QTEST(lines.join("; "_L1), "lines");
    }

    void ignoresRoundingOnRequest()
    {
        TestWorkspace workspace;
        const DocumentId id = workspace.open(bfbbSample);
        perform(workspace,
                u"PATROL_MP_01 pos.x=-12.000001; PATROL_MP_01 pos.y=-0; PATROL_MP_01 pos.z=-8.01"_s);
        const Version now{workspace.snapshot(), id};
        QCOMPARE(require(compare(now.saved(), now)).size(), 3);
        QCOMPARE(require(compare(now.saved(), now, {.ignoresRounding = true})).size(), 1);
    }

    void alignsLongListsAroundScatteredChanges()
    {
        QList<QByteArray> before;
        for (int i = 0; i < 5000; ++i)
            before.append(QByteArray::number(i));
        QList<QByteArray> after = before;
        after.removeAt(4990);
        after.insert(3, "new");
        QList<Pairing> unpaired = align(before, after);
        unpaired.removeIf([](Pairing pair) { return pair.before >= 0 && pair.after >= 0; });
        QVERIFY((unpaired == QList<Pairing>{{-1, 3}, {4990, -1}}));
    }

    void turnsAIntoB_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<quint32>("seed");
        for (const QString& sample : {bfbbSample, scoobySample, oniSample, oniCommonSample}) {
            for (quint32 seed = 0; seed < (sample == oniSample ? 3 : 12); ++seed)
                QTest::addRow("%s %u", qPrintable(sample), seed) << sample << seed;
        }
    }

    void turnsAIntoB()
    {
        QFETCH(const QString, sample);
        QFETCH(const quint32, seed);
        TestWorkspace edited;
        const DocumentId id = edited.open(sample);
        QRandomGenerator random(seed);
        for (int round = 0; round < 40; ++round) {
            // A damaged part cannot be cut out of its store, so no patch can carry it.
            std::ignore = edited.edit({}, [&](Transaction& edit) -> Status {
                const Status status = randomEdit(edit, id, random);
                for (const AssetKey key : edit.snapshot().document(id)->changedKeys()) {
                    if (edit.snapshot().asset({id, key}) && !edit.snapshot().record({id, key}).detached())
                        return Error{};
                }
                return status;
            });
        }
        if (sample == bfbbSample)
            edited.addAsset(id, u"MVPT"_s, u"ADDED_MP"_s, {{u"wt"_s, u"3"_s}});
        const Patch patch = unsavedChanges(edited, id);
        QVERIFY(!patch.assets.isEmpty());

        TestWorkspace patched;
        const DocumentId other = patched.open(sample);
        VERIFY_OK(applyTo(patched, other, patch));
        QCOMPARE(digests(patched, other), digests(edited, id));
    }

    void stacks_data()
    {
        addTextColumns({"first", "second", "expected"});
        addTextRow("fields of one vector",
                   {"PATROL_MP_01 pos.x=1", "PATROL_MP_01 pos.y=2", "PATROL_MP_01 pos=1, 2, -8"});
        addTextRow("appends", {"PATROL_MP_01 +siblings[1]; PATROL_MP_01 siblings[1]=A",
                               "PATROL_MP_01 +siblings[1]; PATROL_MP_01 siblings[1]=B",
                               "PATROL_MP_01 +siblings[1]; PATROL_MP_01 +siblings[1]; PATROL_MP_01 "
                               "siblings[1]=A; PATROL_MP_01 siblings[2]=B"});
        addTextRow("a change follows its element",
                   {"PATROL_MP_04 +links[0]", "PATROL_MP_04 links[1].chkAssetID=A",
                    "PATROL_MP_04 +links[0]; PATROL_MP_04 links[2].chkAssetID=A"});
        addTextRow("the same patch twice",
                   {"PATROL_MP_02 +links[1]; PATROL_MP_02 -siblings[0]; PATROL_MP_02 wt=1",
                    "PATROL_MP_02 +links[1]; PATROL_MP_02 -siblings[0]; PATROL_MP_02 wt=1",
                    "PATROL_MP_02 +links[1]; PATROL_MP_02 -siblings[0]; PATROL_MP_02 wt=1"});
        addTextRow("objects get ids of their own",
                   {"BINACJBOParticle +objects[302]; BINACJBOParticle objects[302].tag=a",
                    "BINACJBOParticle +objects[302]; BINACJBOParticle objects[302].tag=b",
                    "BINACJBOParticle +objects[302]; BINACJBOParticle objects[302].tag=a; "
                    "BINACJBOParticle +objects[303]; BINACJBOParticle objects[303].tag=b"});
        addTextRow("placeholders get numbers of their own",
                   {"ONCCcourier animations=TRACa", "ONCCcourier_twin animations=TRACb",
                    "ONCCcourier animations=TRACa; ONCCcourier_twin animations=TRACb"});
    }

    void stacks()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const QString, expected);
        const QString sample = sampleFor(first);
        TestWorkspace stacked;
        const DocumentId id = stacked.open(sample);
        VERIFY_OK(applyTo(stacked, id, patchOf(sample, first)));
        VERIFY_OK(applyTo(stacked, id, patchOf(sample, second)));
        TestWorkspace direct;
        const DocumentId other = direct.open(sample);
        perform(direct, expected);
        QCOMPARE(digests(stacked, id), digests(direct, other));
    }

    void aRepeatedLinkCountIsNoChangeOfItsOwn()
    {
        const auto withDuplicator = [](TestWorkspace& workspace) {
            return workspace.addAsset(workspace.open(bfbbSample), u"DUPC"_s, u"SPAWNER"_s);
        };
        TestWorkspace patched;
        const AssetRef spawner = withDuplicator(patched);
        for (const QString& target : {u"A"_s, u"B"_s, u"C"_s}) {
            TestWorkspace edited;
            const AssetRef own = withDuplicator(edited);
            const Version before{edited.snapshot(), own.document};
            edited.append(own, u"links"_s, {{u"dstAssetID"_s, target}});
            VERIFY_OK(applyTo(patched, spawner.document,
                              require(makePatch(before, {edited.snapshot(), own.document}))));
        }
        QCOMPARE(patched.value(spawner, u"npc.npcLinkCount"_s), u"3"_s);
    }

    void twoAppendsToANumberedArrayClash()
    {
        const QString append = u"BINA3RAPlamp_glow +actions[0]; BINA3RAPlamp_glow events.die.end=1; "_s;
        TestWorkspace workspace;
        const DocumentId id = workspace.open(oniCommonSample);
        VERIFY_OK(applyTo(workspace, id,
                          patchOf(oniCommonSample, append + "BINA3RAPlamp_glow actions[0].type=Die"_L1)));
        QCOMPARE(workspace.value(workspace.asset(u"BINA3RAPlamp_glow"_s), u"actions[0].type"_s), u"Die"_s);
        VERIFY_REFUSED(
            applyTo(workspace, id,
                    patchOf(oniCommonSample, append + "BINA3RAPlamp_glow actions[0].type=Hide"_L1)),
            u"replaces this asset whole"_s);
    }

    void namesAClashAndAppliesNothing()
    {
        TestWorkspace workspace;
        const DocumentId id = workspace.open(bfbbSample);
        perform(workspace, u"PATROL_MP_02 pos.x=1"_s);
        const auto before = digests(workspace, id);
        VERIFY_REFUSED(
            applyTo(workspace, id, patchOf(bfbbSample, u"PATROL_MP_01 wt=5; PATROL_MP_02 pos.x=2"_s)),
            u"PATROL_MP_02, pos.x"_s);
        QCOMPARE(digests(workspace, id), before);
    }

    void appliesAVersion1PatchOnAnotherPlatform()
    {
        TestWorkspace workspace;
        const DocumentId gameCube = workspace.open(bfbbSample);
        const Format xbox{Game::Bfbb, Platform::Xbox};
        const DocumentId id = workspace.create(xbox);
        const Asset point =
            require(converted(workspace.snapshot().record(workspace.asset(u"PATROL_MP_02"_s)), xbox));
        workspace.close(gameCube);
        VERIFY_OK(workspace.edit({}, [&](Transaction& edit) {
            return edit.set(require(edit.addAsset(id, point, 0)), u"pos.x"_s, u"4.5000005"_s);
        }));

        VERIFY_OK(applyTo(workspace, id,
                          require(readPatchFile(sourcePath(u"tests/core/patch/version_1.patch.json"_s)))));
        const AssetRef patched = workspace.asset(u"PATROL_MP_02"_s);
        QCOMPARE(workspace.value(patched, u"pos.x"_s), u"7.25"_s);
        QCOMPARE(workspace.value(patched, u"numPoints"_s), u"1"_s);
        QCOMPARE(workspace.value(patched, u"links[1].dstEvent"_s), u"Reset"_s);
        QCOMPARE(workspace.value(workspace.asset(u"NEW_MARKER"_s), u"pos"_s), u"1, 2, 3"_s);
    }

    void readsPatchesAsEditorsSaveThem()
    {
        const QByteArray json = toJson(patchOf(bfbbSample, u"SIGN_TEXT text=Café"_s));
        const QString windows = QString::fromUtf8(json).replace(u'\n', "\r\n"_L1);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE})
            QCOMPARE(toJson(require(
                         parsePatch(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(windows)))),
                     json);
    }

    void refusesWhatItDoesNotUnderstand_data()
    {
        addTextColumns({"from", "to", "words"});
        addTextRow("later version", {"\"hexformPatch\": 1", "\"hexformPatch\": 2", "newer Hexform"});
        addTextRow("other JSON", {"hexformPatch", "name", "not a Hexform patch"});
        addTextRow("misspelt key", {"\"from\"", "\"form\"", "Entry 1: The key “form”"});
        addTextRow("number without quotes", {"\"7.25\"", "7.25", "in quotes"});
        addTextRow("missing comma", {"\"bfbb\",", "\"bfbb\"", "Line 3"});
    }

    void refusesWhatItDoesNotUnderstand()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, words);
        QByteArray json =
            require(readFile(sourcePath(u"tests/core/patch/version_1.patch.json"_s))).toByteArray();
        VERIFY_REFUSED(parsePatch(json.replace(from.toUtf8(), to.toUtf8())), words);
    }

    void reportsOnEachFileOfAFolder()
    {
        using enum PatchedFile::Outcome;
        const QTemporaryDir folder;
        copySamples(folder.path());
        const auto outcomes = [&](const QString& script) {
            QList<PatchedFile::Outcome> list;
            for (const PatchedFile& file :
                 patchFiles(patchOf(bfbbSample, script), archivesBelow(folder.path()), builtInLayouts()))
                list.append(file.outcome);
            return list;
        };
        QVERIFY(
            (outcomes(u"PATROL_MP_01 wt=5"_s) == QList{Patched, NotConcerned, NotConcerned, NotConcerned}));
        QVERIFY(outcomes(u"PATROL_MP_01 wt=5"_s).first() == AlreadyPatched);
        QVERIFY(outcomes(u"PATROL_MP_01 wt=6"_s).first() == Refused);
    }
};

QTEST_GUILESS_MAIN(PatchesTest)
#include "tst_patches.moc"
