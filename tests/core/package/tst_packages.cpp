#include "core/archive/oni/header.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/document/saving.h"
#include "core/modding/arranging.h"
#include "core/modding/copying.h"
#include "core/modding/creation.h"
#include "core/package/levels.h"
#include "core/package/package_folder.h"
#include "core/package/publishing.h"
#include "core/patch/compare.h"
#include "core/recovery/replay.h"
#include "core/sheet/sheet.h"
#include "core/sheet/sheet_files.h"
#include "tests/support/archives.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace hexform;
using namespace hexform::test;

namespace {

const QString courier = u"ONCCcourier"_s;
const QString twin = u"ONCCcourier_twin"_s;
const QString collection = u"BINACJBOParticle"_s;
const QString animations = u"TRACcourier_animations"_s;

/// A package of its own workspace, as another Hexform would have it.
struct OpenMod {
    explicit OpenMod(const QString& path) : root(require(openPackage(workspace, path))) {}

    const Snapshot& snapshot() const { return workspace.snapshot(); }
    AssetRef instance(const QString& name) const { return require(lookUpBelow(snapshot(), root, name)); }

    Status rename(const QString& name, const QString& wanted)
    {
        return workspace.edit({},
                              [&](Transaction& edit) { return renameAsset(edit, instance(name), wanted); });
    }

    Status remove(const QString& name)
    {
        return workspace.edit({}, [&](Transaction& edit) { return deleteAssets(edit, {instance(name)}); });
    }

    Status add(const QString& type, const QString& name)
    {
        return workspace.edit(
            {}, [&](Transaction& edit) { return statusOf(createAsset(edit, root, {type, name})); });
    }

    Status paste(const CopiedAssets& copied, OnClash onClash)
    {
        return workspace.edit(
            {}, [&](Transaction& edit) { return statusOf(pasteAssets(edit, root, copied, onClash)); });
    }

    Status save(const SaveOptions& options = {})
    {
        QList<DocumentId> ids = packageAround(snapshot(), root);
        ids.removeIf([this](DocumentId id) { return !snapshot().document(id)->isModified(); });
        const Result<Saved> saved = saveDocuments(snapshot(), ids, options);
        for (qsizetype i = 0; saved && i < ids.size(); ++i)
            workspace.markSaved(ids[i], saved->disks[i]);
        return statusOf(saved);
    }

    /// Every instance of every file, wherever the file is.
    QStringList state() const
    {
        QStringList files;
        for (const AssetRef each : instancesBelow(snapshot(), root)) {
            const Document& file = *snapshot().document(each.document);
            files += summarise(*file.archive(), file.contents()).join(u'|');
        }
        files.sort();
        return files;
    }

    TestWorkspace workspace;
    DocumentId root;
};

} // namespace

class PackagesTest : public QObject {
    Q_OBJECT

private slots:
    /// A package with the sample's level 3, and in level 0 the animations that it links to.
    void init()
    {
        m_folder.emplace();
        m_root = m_folder->filePath(u"24000Mod"_s);
        VERIFY_OK(createPackage(m_root, {u"My Mod"_s, u"Me"_s, u"Two\nlines"_s}));
        TestWorkspace game;
        const DocumentId level = game.open(oniSample);
        VERIFY_OK(splitLevel(game.snapshot(), level, levelFolder(3).path()));
        m_mod.emplace(m_root);
        VERIFY_OK(m_mod->add(u"TRAC"_s, animations));
        VERIFY_OK(m_mod->save());
        m_mod.emplace(m_root);
    }

    void aNewPackageHasTheInstallersLayout()
    {
        QCOMPARE(bytesIn(m_root + "/Mod_Info.cfg"_L1),
                 "AEInstallVersion -> 2.0\r\nNameOfMod -> My Mod\r\nModVersion -> 1.0\r\nCreator -> Me\r\n"
                 "Readme -> Two lines\r\n");
        QCOMPARE(names(0), QStringList{animations + ".oni"_L1});
        VERIFY_REFUSED(createPackage(m_folder->filePath(u"24000Other"_s), {}), u"another number"_s);
        VERIFY_REFUSED(createPackage(m_folder->filePath(u"My Mod"_s), {}), u"five digits"_s);
    }

    void nothingReachesTheDiskBeforeSave()
    {
        const auto before = everyFile();
        VERIFY_OK(m_mod->rename(animations, u"moves"_s));
        VERIFY_OK(m_mod->remove(twin));
        VERIFY_OK(m_mod->add(u"ONCC"_s, u"hero"_s));
        QCOMPARE(everyFile(), before);
        VERIFY_OK(m_mod->save());
        QCOMPARE(names(0), (QStringList{u"ONCChero.oni"_s, u"TRACmoves.oni"_s}));
        QCOMPARE(names(3), (QStringList{u"BINACJBOParticle.oni"_s, u"ONCCcourier.oni"_s}));
        const OpenMod again(m_root);
        QCOMPARE(again.workspace.value(again.instance(courier), u"animations"_s), u"TRACmoves"_s);

        while (m_mod->workspace.canUndo())
            m_mod->workspace.undo();
        VERIFY_OK(m_mod->save());
        QCOMPARE(everyFile(), before);
    }

    /// Snapshots share one index of names, which whichever of them is asked first makes.
    void everySnapshotFindsTheNamesThatItHas()
    {
        const AssetRef user = m_mod->instance(courier);
        const AssetRef target = m_mod->instance(animations);
        const QString moves = u"TRACmoves"_s;
        const auto found = [user](const Snapshot& state, const QString& name) {
            return state.resolveName(user.document, name);
        };
        const Snapshot before = m_mod->snapshot();
        Asset renamed = *before.asset(target);
        renamed.name = moves;
        VERIFY_OK(
            m_mod->workspace.edit({}, [&](Transaction& edit) { return edit.replaceAsset(target, renamed); }));
        QCOMPARE(found(m_mod->snapshot(), moves), target);
        QCOMPARE(found(m_mod->snapshot(), animations), AssetRef());
        QCOMPARE(found(before, animations), target);
        QCOMPARE(found(before, moves), AssetRef());

        // A listener asks while the new file is still vacant.
        connect(&m_mod->workspace, &Workspace::documentAdded, this, [&] { found(m_mod->snapshot(), moves); });
        VERIFY_OK(m_mod->add(u"TRAC"_s, u"more"_s));
        QCOMPARE(found(m_mod->snapshot(), u"tracMORE"_s), m_mod->instance(u"TRACmore"_s));
        QCOMPARE(found(Version{m_mod->snapshot(), target.document}.saved().snapshot, animations), target);
        m_mod->workspace.undo();
        m_mod->workspace.undo();
        QCOMPARE(found(m_mod->snapshot(), animations), target);
        QCOMPARE(found(m_mod->snapshot(), u"TRACmore"_s), AssetRef());
    }

    void twoInstancesSwapTheirNames()
    {
        const auto before = filesIn(levelFolder(3));
        VERIFY_REFUSED(m_mod->rename(courier, twin), u"already"_s);
        VERIFY_OK(m_mod->rename(courier, u"spare"_s));
        VERIFY_OK(m_mod->rename(twin, courier));
        VERIFY_OK(m_mod->rename(u"ONCCspare"_s, twin));
        VERIFY_OK(m_mod->save());
        QCOMPARE(names(3), before.keys());
        QCOMPARE(OpenMod(m_root).state(), m_mod->state());
        QVERIFY(bytesIn(levelFolder(3).filePath(twin + ".oni"_L1)).contains(animations.toLatin1()));
    }

    void namesThatDifferInCaseGetFilesThatWindowsTellsApart()
    {
        VERIFY_OK(m_mod->rename(twin, u"ONCCCourier"_s));
        VERIFY_OK(m_mod->save());
        QCOMPARE(names(3),
                 (QStringList{u"BINACJBOParticle.oni"_s, u"ONCC%43ourier.oni"_s, u"ONCCcourier.oni"_s}));
        QCOMPARE(OpenMod(m_root).state(), m_mod->state());
    }

    void aSaveThatIsRefusedChangesNoFile_data()
    {
        QTest::addColumn<QString>("stranger");
        QTest::addColumn<QString>("cause");
        QTest::newRow("at the new name") << u"ONCCnew.oni"_s << u"another file"_s;
        QTest::newRow("over the renamed file") << u"ONCCcourier.oni"_s << u"another program"_s;
        QTest::newRow("over the deleted file") << u"ONCCcourier_twin.oni"_s << u"another program"_s;
    }

    void aSaveThatIsRefusedChangesNoFile()
    {
        QFETCH(const QString, stranger);
        QFETCH(const QString, cause);
        VERIFY_OK(m_mod->rename(courier, u"new"_s));
        VERIFY_OK(m_mod->remove(twin));
        VERIFY_OK(m_mod->add(u"ONCC"_s, u"hero"_s));
        putBytes(levelFolder(3).filePath(stranger), "written by somebody else");
        const auto before = everyFile();
        VERIFY_REFUSED(m_mod->save({.keepsBackup = true}), cause);
        QCOMPARE(everyFile(), before);
    }

    void aReadOnlyFileIsNotDeleted()
    {
        QVERIFY(QFile::setPermissions(levelFolder(3).filePath(twin + ".oni"_L1), QFile::ReadOwner));
        VERIFY_OK(m_mod->remove(twin));
        VERIFY_REFUSED(m_mod->save(), u"read-only"_s);
    }

    void aFailureAfterARemovalBringsTheFileBack()
    {
        const auto before = everyFile();
        const QDir folder = levelFolder(3);
        const QString blocked = folder.filePath(u"blocked"_s);
        const WriteOptions options{
            .lastCheck = [&] { return QDir().mkpath(blocked + "/inner"_L1) ? Status() : Error{}; }};
        QVERIFY(!writeFiles({{.path = folder.filePath(twin + ".oni"_L1), .removes = true},
                             {folder.filePath(u"new.oni"_s), {QByteArray("new")}},
                             {blocked, {QByteArray("new")}}},
                            options));
        QCOMPARE(everyFile(), before);
    }

    void theSecondOfTwoProgramsDoesNotReplaceTheFirstOnesFile()
    {
        OpenMod other(m_root);
        VERIFY_OK(other.add(u"ONCC"_s, u"hero"_s));
        VERIFY_OK(m_mod->add(u"ONCC"_s, u"hero"_s));
        VERIFY_OK(other.save());
        VERIFY_REFUSED(m_mod->save({.overwritesNewer = true}), u"another file"_s);
    }

    void whatIsRemovedIsBackedUpAndNotPublished()
    {
        const auto before = filesIn(levelFolder(3));
        VERIFY_OK(m_mod->rename(courier, u"new"_s));
        VERIFY_OK(m_mod->remove(twin));
        VERIFY_OK(m_mod->save({.keepsBackup = true}));
        for (const QString& name : {courier, twin})
            QCOMPARE(bytesIn(levelFolder(3).filePath(name + ".oni.bak"_L1)), before[name + ".oni"_L1]);

        putBytes(m_root + "/readme.txt"_L1, "words");
        VERIFY_OK(m_mod->rename(u"ONCCnew"_s, u"unsaved"_s));
        QStringList paths;
        for (const FileContent& file : require(publishedFiles(m_mod->snapshot(), m_mod->root)))
            paths += file.path.section(u'/', -2);
        QCOMPARE(paths, (QStringList{u"24000Mod/Mod_Info.cfg"_s, u"level0_Final/TRACcourier_animations.oni"_s,
                                     u"level3_Final/BINACJBOParticle.oni"_s,
                                     u"level3_Final/ONCCunsaved.oni"_s, u"24000Mod/readme.txt"_s}));
        VERIFY_REFUSED(exportPackage(m_mod->snapshot(), m_mod->root, m_root + "/readme.txt"_L1),
                       u"not written over"_s);
    }

    void aRenameStaysWithinItsMod()
    {
        TestWorkspace all;
        const DocumentId level = all.open(oniSample);
        QList<DocumentId> mods;
        for (const QString& name : {u"first"_s, u"second"_s}) {
            QVERIFY(QDir(m_folder->path()).mkdir(name));
            for (const QString& file : {levelFolder(3).filePath(courier + ".oni"_L1),
                                        levelFolder(0).filePath(animations + ".oni"_L1)})
                QVERIFY(QFile::copy(file, m_folder->filePath(name + u'/' + QFileInfo(file).fileName())));
            mods += require(openPackage(all, m_folder->filePath(name)));
        }
        mods += require(openPackage(all, m_root));
        const auto instance = [&](qsizetype mod, const QString& name) {
            return require(lookUpBelow(all.snapshot(), mods[mod], name));
        };
        for (const qsizetype mod : {2, 1}) {
            VERIFY_OK(all.edit({}, [&](Transaction& edit) {
                return renameAsset(edit, instance(mod, animations), u"moves"_s);
            }));
            QCOMPARE(all.value(instance(mod, courier), u"animations"_s), u"TRACmoves"_s);
        }
        QVERIFY(!isPackageModified(all.snapshot(), mods[0]));
        QVERIFY(!all.snapshot().document(level)->isModified());
    }

    void namesakesAreThoseThatTheGameLoadsTogether()
    {
        const Snapshot& snapshot = m_mod->snapshot();
        const AssetRef own = m_mod->instance(courier);
        const QSet<QString> names{courier, animations, u"ONCCnobody"_s};
        using Found = QHash<QString, AssetRef>;
        QCOMPARE(namesakesInPackage(snapshot, own.document, names, Reach::Level), (Found{{courier, own}}));
        QCOMPARE(namesakesInPackage(snapshot, own.document, names, Reach::AlwaysLoaded),
                 (Found{{courier, own}, {animations, m_mod->instance(animations)}}));
    }

    void aFolderJoinsThePackageAroundIt()
    {
        TestWorkspace workspace;
        const DocumentId file = workspace.open(levelFolder(3).filePath(courier + ".oni"_L1));
        const DocumentId inner = require(openPackage(workspace, levelFolder(3).path()));
        const DocumentId outer = require(openPackage(workspace, m_root));
        QCOMPARE(require(openPackage(workspace, levelFolder(3).path())), inner);
        QVERIFY(areOnePackage(workspace.snapshot(), file, outer)
                && areOnePackage(workspace.snapshot(), inner, outer));
        QCOMPARE(instancesBelow(workspace.snapshot(), outer).size(), 4);
    }

    void theTableOfAPackageHasAllOfItsFiles()
    {
        QCOMPARE(sourcesIn(m_mod->snapshot(), m_mod->root).first().type, u"ONCC"_s);
        for (const SheetScope scope : {SheetScope::File, SheetScope::Level})
            QVERIFY(filesOf(m_mod->snapshot(), {m_mod->root, u"ONCC"_s, scope})
                        .contains(m_mod->instance(twin).document));
    }

    void anInstanceThatLinksToItselfHasOneName()
    {
        VERIFY_OK(m_mod->add(u"TRAC"_s, u"loop"_s));
        const AssetRef loop = m_mod->instance(u"TRACloop"_s);
        // As OniSplit writes such a link: to a placeholder of the same name.
        VERIFY_OK(m_mod->workspace.edit({}, [&](Transaction& edit) {
            const Status added = statusOf(
                edit.addAsset(loop.document,
                              {.type = u"TRAC"_s, .name = u"TRACloop"_s, .flags = 2, .isPlaceholder = true}));
            return added ? edit.set(loop, u"parentCollection"_s, u"#1"_s) : added;
        }));
        VERIFY_OK(m_mod->rename(u"TRACloop"_s, u"ring"_s));
        VERIFY_OK(m_mod->save());
        TestWorkspace alone;
        const DocumentId file = alone.open(levelFolder(0).filePath(u"TRACring.oni"_s));
        QCOMPARE(require(alone.snapshot().document(file)->lookUp(u"TRACring"_s)), mainInstance);
        QCOMPARE(alone.value({file, mainInstance}, u"parentCollection"_s), u"TRACring"_s);
        QVERIFY(alone.snapshot().document(file)->archive()->findings().isEmpty());
    }

    void aCopyBringsWhatItNeeds()
    {
        const QString path = m_folder->filePath(u"25000Copy"_s);
        VERIFY_OK(createPackage(path, {}));
        OpenMod copy(path);
        const QList<AssetRef> picked{m_mod->instance(courier)};
        CopiedAssets copied{m_mod->snapshot(), picked, require(needsOf(m_mod->snapshot(), picked)),
                            u"hero"_s};
        VERIFY_OK(copy.paste(copied, OnClash::Keep));
        VERIFY_REFUSED(copy.paste(copied, OnClash::Keep), u"already"_s);
        copied.name = u"villain"_s;
        VERIFY_OK(copy.paste(copied, OnClash::Keep));
        VERIFY_OK(copy.save());
        QCOMPARE(filesIn(levelFolderIn(path, 0)).keys(),
                 (QStringList{u"ONCChero.oni"_s, u"ONCCvillain.oni"_s, animations + ".oni"_L1}));
    }

    void anySeriesOfEditsAndSavesEndsOnDiskAsShown_data()
    {
        QTest::addColumn<quint32>("seed");
        for (const quint32 seed : {1U, 2U, 3U})
            QTest::addRow("%u", seed) << seed;
    }

    void anySeriesOfEditsAndSavesEndsOnDiskAsShown()
    {
        QFETCH(const quint32, seed);
        QRandomGenerator random(seed);
        const QString path = m_folder->filePath(u"small"_s);
        QVERIFY(QDir().mkdir(path));
        writeSmallOni(path + "/BINAa.oni"_L1, Platform::Pc);
        OpenMod source(path);
        OpenMod mod(path);
        const QStringList pool{u"BINAa"_s, u"BINAA"_s, u"BINAb"_s, u"BINAc/d"_s};
        for (int step = 0; step < 150; ++step) {
            const QString& name = pool[random.bounded(pool.size())];
            const QString& other = pool[random.bounded(pool.size())];
            const bool exists = static_cast<bool>(namesakeInPackage(mod.snapshot(), mod.root, name));
            switch (random.bounded(7)) {
            case 0: std::ignore = exists ? mod.rename(name, other) : Status(); break;
            case 1: std::ignore = exists ? mod.remove(name) : Status(); break;
            case 2:
                std::ignore =
                    mod.paste({source.snapshot(), {source.instance(pool[0])}, {}, name}, OnClash::Keep);
                break;
            case 3:
                VERIFY_OK(mod.paste({source.snapshot(), {source.instance(pool[0])}}, OnClash::Replace));
                break;
            case 4: mod.workspace.undo(); break;
            case 5: mod.workspace.redo(); break;
            default:
                VERIFY_OK(mod.save());
                QCOMPARE(OpenMod(path).state(), mod.state());
                QCOMPARE(filesIn(path).size(), mod.state().size());
            }
        }
    }

    void aBuiltLevelHasTheInstancesThatWereSplitOff_data()
    {
        QTest::addColumn<Platform>("platform");
        QTest::newRow("PC") << Platform::Pc;
        QTest::newRow("Mac") << Platform::Mac;
    }

    void aBuiltLevelHasTheInstancesThatWereSplitOff()
    {
        QFETCH(const Platform, platform);
        const QString path = m_folder->filePath(u"level3_Final.dat"_s);
        VERIFY_OK(writeFiles(require(builtLevel(m_mod->snapshot(), m_mod->root, path, platform))));
        TestWorkspace built;
        const DocumentId level = built.open(path);
        QCOMPARE(built.snapshot().document(level)->format().platform, platform);
        QCOMPARE(built.value(built.asset(collection), u"levelId"_s), u"3"_s);
        const QString again = m_folder->filePath(u"again"_s);
        VERIFY_OK(splitLevel(built.snapshot(), level, again));
        QCOMPARE(filesIn(again), filesIn(levelFolder(3)));
        VERIFY_REFUSED(splitLevel(built.snapshot(), level, again), u"already"_s);
    }

    void aLevelIsNotBuiltInDoubt()
    {
        const auto build = [this](const QString& name) {
            return builtLevel(m_mod->snapshot(), m_mod->root, m_folder->filePath(name), Platform::Pc);
        };
        VERIFY_REFUSED(build(u"mine.dat"_s), u"level3_Final.dat"_s);
        VERIFY_REFUSED(build(u"level5_Final.dat"_s), u"none for level5"_s);
        QVERIFY(levelFolder(3).mkdir(u"more"_s));
        QVERIFY(QFile::copy(levelFolder(3).filePath(twin + ".oni"_L1),
                            levelFolder(3).filePath(u"more/%1.oni"_s.arg(twin))));
        VERIFY_REFUSED(build(u"level3_Final.dat"_s), u"not open"_s);
        m_mod.emplace(m_root);
        VERIFY_REFUSED(build(u"level3_Final.dat"_s), u"Both"_s);
    }

    void spareBytesThatAFileOmitsComeBackInALevel()
    {
        constexpr qsizetype spare = 480;
        VERIFY_OK(m_mod->add(u"TXCA"_s, u"uv"_s));
        const AssetRef added = m_mod->instance(u"TXCAuv"_s);
        const QByteArray whole = m_mod->workspace.bytes(added) + QByteArray(spare, '\0');
        VERIFY_OK(
            m_mod->workspace.edit({}, [&](Transaction& edit) { return replaceBytes(edit, added, whole); }));
        VERIFY_OK(m_mod->save());
        const QString file = levelFolder(0).filePath(u"TXCAuv.oni"_s);
        const qint64 dataStart = require(oni::readHeader(bytesIn(file))).data.offset;
        QVERIFY(QFile::resize(file, dataStart + whole.size() - spare + 32));
        m_mod.emplace(m_root);
        QVERIFY(m_mod->workspace.bytes(m_mod->instance(u"TXCAuv"_s)).size() < whole.size());
        VERIFY_OK(m_mod->rename(u"TXCAuv"_s, u"st"_s));
        VERIFY_OK(m_mod->save());
        m_mod.emplace(m_root);

        const QString path = m_folder->filePath(oniCommonSample);
        VERIFY_OK(writeFiles(require(builtLevel(m_mod->snapshot(), m_mod->root, path, Platform::Pc))));
        TestWorkspace built;
        built.open(path);
        QCOMPARE(built.bytes(built.asset(u"TXCAst"_s)).size(), whole.size());
    }

    /// The fixture holds the adding of TRACmoves to a package, as that format recorded it.
    void readsAJournalOfVersion2()
    {
        const Journal journal =
            require(decodeJournal(bytesIn(sourcePath(u"tests/core/package/version2_new_file.journal"_s))));
        QVERIFY(journal.header.isOfNewFile());
        QCOMPARE(journal.header.package, u"/mod"_s);
        const DocumentId file =
            m_mod->workspace.add(vacantFile(m_root, levelFolder(0).filePath(u"any.oni"_s)));
        VERIFY_OK(
            m_mod->workspace.edit({}, [&](Transaction& edit) { return replayJournal(journal, edit, file); }));
        VERIFY_OK(m_mod->save());
        QCOMPARE(names(0), (QStringList{animations + ".oni"_L1, u"TRACmoves.oni"_s}));
    }

private:
    QDir levelFolder(int level) const { return levelFolderIn(m_root, level); }
    QStringList names(int level) const { return filesIn(levelFolder(level)).keys(); }

    QMap<QString, QByteArray> everyFile() const
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(m_root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            files.insert(path, bytesIn(path));
        }
        return files;
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_root;
    std::optional<OpenMod> m_mod;
};

QTEST_GUILESS_MAIN(PackagesTest)
#include "tst_packages.moc"
