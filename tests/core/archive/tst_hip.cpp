#include "core/archive/directory_tools.h"
#include "core/archive/hip/conventions.h"
#include "core/archive/hip/directory.h"
#include "core/bytes/chunks.h"
#include "core/bytes/text.h"
#include "tests/support/archives.h"
#include "tests/support/checks.h"

#include <algorithm>

using namespace hexform;
using namespace hexform::test;
using hip::storedBlock;
using hip::storedText;
using hip::storedWords;

namespace {

QByteArray edited(const QByteArray& file, const std::function<void(Contents&)>& edit)
{
    const ArchivePtr archive = require(readArchive(file, {}));
    Contents contents = archive->contents();
    edit(contents);
    return joined(require(archive->write(contents, plainContext(archive->identification().format)))
                      .files.first()
                      .chunks)
        .toByteArray();
}

QByteArray grown(const QByteArray& file, const QString& name, qsizetype growth)
{
    return edited(file, [&](Contents& contents) {
        change(contents, keyNamed(contents, name),
               [&](Asset& asset) { asset.data = asset.data.toByteArray() + QByteArray(growth, 'x'); });
    });
}

hip::Directory directoryOf(const QByteArray& file)
{
    return require(hip::readDirectory(file));
}

hip::AssetEntry entryOf(const QByteArray& file, const QString& name)
{
    const hip::Directory directory = directoryOf(file);
    return directory.assets[indexOf(keyNamed(directory.contents, name))];
}

/// Changes one word of an asset's AHDR.
QByteArray withField(const QByteArray& file, const QString& name, qint64 at, qint64 value)
{
    return patched(file, entryOf(file, name).header.body.offset + at, storedWords({value}));
}

QByteArray renamedBlock(const QByteArray& file, const char* tag, const char* other)
{
    return patched(file, file.indexOf(tag), other);
}

QByteArray trailer(qint64 version, qint64 platform, qint64 game, const QByteArray& extra = {})
{
    return storedBlock("HIPB", storedWords({version, 0, platform, 1, 2}) + storedText(u"Models"_s)
                                   + storedWords({game}) + extra);
}

} // namespace

class HipTest : public QObject {
    Q_OBJECT

private slots:
    void checksumHasItsKnownValues()
    {
        QCOMPARE(hip::checksum("123456789"), 0x0376E6E7U);
        QCOMPARE(hip::checksum({}), 0xFFFFFFFFU);
    }

    void layerTypesDependOnTheGame()
    {
        QCOMPARE(hip::layerTypeName(2, Game::Bfbb), u"BSP"_s);
        QCOMPARE(hip::layerTypeName(2, Game::Movie), u"TEXTURE_STRM"_s);
        QCOMPARE(hip::layerTypeName(77, Game::Movie), u"77"_s);
        QCOMPARE(hip::layerTypeNamed(u"jspInfo", Game::Rotu), 11U);
        QVERIFY(!hip::layerTypeNamed(u"TEXTURE_STRM", Game::Scooby));
    }

    void emptyArchivesAreOfTheirFormat()
    {
        for (const Format format : formatsOf(Engine::EvilEngine)) {
            const ArchivePtr archive = require(readArchive(hip::emptyArchive(format), {}));
            QCOMPARE(archive->identification().format, format);
            QCOMPARE(archive->findings().size(), 0);
        }
    }

    void identifies_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const QByteArray scooby = smallHip({Game::Scooby, Platform::Ps2});
        const QByteArray movie = smallHip({Game::Movie, Platform::Xbox});
        const auto startingWithId = [&](ByteOrder order) {
            return patched(scooby, entryOf(scooby, u"BETA"_s).data.offset,
                           storedNumber(nameHash(u"BETA"), 4, order));
        };
        QTest::newRow("PLAT") << smallHip({Game::Bfbb, Platform::Ps2}) << u"BFBB PS2"_s;
        QTest::newRow("BFBB without PLAT") << renamedBlock(smallHip(), "PLAT", "PXTR") << u"BFBB GameCube"_s;
        QTest::newRow("trailer's platform") << scooby + trailer(2, 3, 0) << u"Scooby Xbox"_s;
        QTest::newRow("big-endian assets") << startingWithId(ByteOrder::Big) << u"Scooby GameCube"_s;
        QTest::newRow("little-endian assets") << startingWithId(ByteOrder::Little) << u"Scooby PS2?"_s;
        QTest::newRow("padding alone")
            << smallHip({Game::Scooby, Platform::GameCube}) << u"Scooby GameCube?"_s;
        QTest::newRow("year") << smallHip({Game::Ratatouille, Platform::Xbox}) << u"Ratatouille? Xbox"_s;
        QTest::newRow("no year") << renamedBlock(movie, "2004", "    ") << u"Movie? Xbox"_s;
        QTest::newRow("trailer's game") << movie + trailer(3, 3, 4) << u"ROTU Xbox"_s;
        const auto holdingTypes = [](QByteArray file, std::initializer_list<const char*> types) {
            for (const char* type : types)
                file = renamedBlock(file, "ZZZ ", type);
            return file;
        };
        QTest::newRow("a type of The Incredibles") << holdingTypes(movie, {"ZLIN"}) << u"Incredibles Xbox"_s;
        QTest::newRow("a type of the Movie") << holdingTypes(movie, {"PKUP"}) << u"Movie Xbox"_s;
        QTest::newRow("types of both")
            << holdingTypes(movie, {"DUPC", "PARE", "DUPC"}) << u"Incredibles? Xbox"_s;
        QTest::newRow("a type of the Movie and ROTU, with no year")
            << holdingTypes(renamedBlock(movie, "2004", "    "), {"PARE"}) << u"Movie? Xbox"_s;
        QTest::newRow("a type of The Incredibles in a later year")
            << holdingTypes(smallHip({Game::Rotu, Platform::Xbox}), {"NGMS"}) << u"ROTU? Xbox"_s;
        QTest::newRow("built before the Movie")
            << renamedBlock(movie, "Oct", "Aug") << u"Incredibles? Xbox"_s;
    }

    void identifies()
    {
        QFETCH(QByteArray, file);
        const Identification found = require(readArchive(file, {}))->identification();
        const auto marked = [](const QString& name, bool isGuess) { return isGuess ? name + u'?' : name; };
        QTEST(marked(displayName(found.format.game), found.gameIsGuess) + u' '
                  + marked(displayName(found.format.platform), found.platformIsGuess),
              "expected");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        const QByteArray plain = smallHip();
        const auto with = [&](const char* tag, qint64 at, qint64 value) {
            return patched(plain, plain.indexOf(tag) + at, storedWords({value}));
        };
        QTest::newRow("empty") << QByteArray() << u"empty"_s;
        QTest::newRow("text") << QByteArray("These are notes about a level.\r\n") << u"HIPA"_s;
        QTest::newRow("cut in the tables") << plain.left(plain.indexOf("LTOC")) << u"DICT"_s;
        QTest::newRow("cut before the data") << plain.left(plain.indexOf("STRM")) << u"no STRM"_s;
        QTest::newRow("cut in the data") << plain.chopped(20) << u"STRM"_s;
        QTest::newRow("block length") << with("DICT", 4, 0xFFFFFFFF) << u"4294967295"_s;
        QTest::newRow("a tag like a placeholder")
            << QByteArray("HIPA" + storedWords({0}) + "%3%4" + storedWords({9}))
            << u"The %3%4 block at 0x08 claims 9 bytes, but the file ends after 0. The file is cut short"_s;
        QTest::newRow("inner block length")
            << with("PVER", 4, 5000) << u"claims 5000 bytes, but PACK ends after"_s;
        QTest::newRow("layer count") << with("PCNT", 12, 0x80000000) << u"limit"_s;
        QTest::newRow("layer's asset count") << with("LHDR", 12, 0x80000000) << u"LHDR"_s;
        QTest::newRow("no ADBG") << renamedBlock(plain, "ADBG", "XTRA") << u"no ADBG"_s;
    }

    void refuses()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, words);
        VERIFY_REFUSED(readArchive(file, {}), words);
    }

    void findsWhatMisleadsTheLoader_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        const QByteArray plain = smallHip();
        QTest::newRow("count") << patched(plain, plain.indexOf("PCNT") + 8, storedWords({4}))
                               << u"PCNT counts 4"_s;
        QTest::newRow("twin ID") << withField(plain, u"BETA"_s, 0, nameHash(u"ALPHA")) << u"same ID"_s;
        QTest::newRow("unknown ID") << withField(plain, u"BETA"_s, 0, 7) << u"which no asset has"_s;
        QTest::newRow("unlisted") << withField(plain, u"BETA"_s, 0, 7) << u"No layer lists"_s;
        QTest::newRow("overlap") << withField(plain, u"ALPHA"_s, 12, 40) << u"overlap"_s;
        QTest::newRow("broken chain") << withField(plain, u"ALPHA"_s, 16, 0) << u"in one piece"_s;
    }

    void findsWhatMisleadsTheLoader()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, words);
        QVERIFY(std::ranges::any_of(require(readArchive(file, {}))->findings(), [&](const Finding& finding) {
            return finding.severity == Severity::Error && finding.message.contains(words);
        }));
    }

    void sameSizeEditChangesItsBytesAndChecksumOnly()
    {
        const QByteArray file = smallHip();
        const hip::AssetEntry entry = entryOf(file, u"BETA"_s);
        const QByteArray data = patternBytes(37, 99);
        const QByteArray saved = edited(file, [&](Contents& contents) {
            change(contents, keyNamed(contents, u"BETA"_s), [&](Asset& asset) { asset.data = data; });
        });
        QCOMPARE(saved, patched(patched(file, entry.data.offset, data), entry.checksumAt,
                                storedWords({hip::checksum(data)})));
    }

    void untouchedBytesAreNotCopied()
    {
        const QByteArray file = smallHip();
        const ArchivePtr archive = require(readArchive(file, {}));
        const QList<Bytes> chunks =
            require(archive->write(archive->contents(), plainContext({}))).files.first().chunks;
        QCOMPARE(chunks.size(), 1);
        QVERIFY(chunks.first().data() == file.constData());
    }

    void growthFollowsTheLoadersRules()
    {
        for (const Platform platform : platformsOf(Engine::EvilEngine)) {
            const QByteArray file = grown(smallHip({Game::Bfbb, platform}), u"ALPHA"_s, 3001);
            const qint64 boundary = platform == Platform::GameCube ? 32 : 2048;
            for (const QString& first : {u"ALPHA"_s, u"GAMMA"_s, u"SOUND"_s})
                QCOMPARE(entryOf(file, first).data.offset % boundary, 0);
            QCOMPARE(file.size() % boundary, 0);
            QCOMPARE(entryOf(file, u"ALPHA"_s).plus, 3);
            QCOMPARE(entryOf(file, u"EMPTY"_s).data.offset, entryOf(file, u"BETA"_s).data.offset);
            QCOMPARE(entryOf(file, u"BETA"_s).plus, 0);
            QCOMPARE(directoryOf(file).package.counts, (std::array<qint64, 5>{5, 4, 3021, 3061, 0}));
        }
    }

    void paddingSuitsTheNextAsset()
    {
        const QByteArray file = edited(grown(smallHip(), u"GAMMA"_s, 1), [](Contents& contents) {
            contents.layers[2].assets += std::exchange(contents.layers[3].assets, {});
        });
        QCOMPARE(entryOf(file, u"GAMMA"_s).plus, 27);
    }

    void streamedAssetsStartOnTheBoundary()
    {
        for (const Platform platform : platformsOf(Engine::EvilEngine)) {
            const QByteArray cutscene = edited(smallHip({Game::Bfbb, platform}), [](Contents& contents) {
                change(contents, keyNamed(contents, u"BETA"_s), [](Asset& asset) { asset.type = u"CSN"_s; });
            });
            const QByteArray file = grown(cutscene, u"ALPHA"_s, 2048 + 13);
            QCOMPARE(entryOf(file, u"BETA"_s).data.offset % hip::layerBoundary(platform), 0);
        }
    }

    void anEmptyAssetMayLieAnywhere()
    {
        const QByteArray file = withField(smallHip(), u"EMPTY"_s, 8, 0);
        QCOMPARE(require(readArchive(file, {}))->findings().size(), 0);
        QCOMPARE(require(readArchive(grown(file, u"ALPHA"_s, 40), {}))->findings().size(), 0);
    }

    void olderStyleIsKept()
    {
        QByteArray file = withField(smallHip(), u"BETA"_s, 16, 11);
        const qint64 body = directoryOf(file).payload.body.offset;
        file = patched(file, body, storedWords({directoryOf(file).dataStart() - body}));
        file = patched(file, file.indexOf("PCNT") + 16, storedWords({0, 0, 0}));
        file = edited(grown(file, u"GAMMA"_s, 1), [](Contents& contents) {
            change(contents, keyNamed(contents, u"BETA"_s),
                   [](Asset& asset) { asset.name = u"A_MUCH_LONGER_NAME"_s; });
        });
        const hip::Directory directory = directoryOf(file);
        QCOMPARE(entryOf(file, u"GAMMA"_s).plus, 11);
        QCOMPARE(qint64{hip::Fields(directory.file, directory.payload).word()},
                 directory.dataStart() - directory.payload.body.offset);
        QCOMPARE(directory.package.counts, (std::array<qint64, 5>{5, 4, 0, 0, 0}));
    }

    void resizingKeepsWhatItDoesNotConcern()
    {
        QByteArray file = renamedBlock(renamedBlock(renamedBlock(smallHip(), "PMOD", "PXTR"), "AINF", "AXTR"),
                                       "DHDR", "DXTR");
        const hip::AssetEntry alpha = entryOf(file, u"ALPHA"_s);
        file = patched(patched(file, alpha.checksumAt, "OLD!"), alpha.data.end(), "junk");
        file = patched(file, entryOf(file, u"BETA"_s).data.end(), "gap");
        const QByteArray tail =
            trailer(99, 2, 2, "later fields") + storedBlock("XTRA", "keep") + "not a block";

        const QByteArray saved = grown(file + tail, u"GAMMA"_s, 500);
        QVERIFY(saved.endsWith(tail));
        for (const char* kept : {"PXTR", "AXTR", "DXTR", "OLD!", "junk", "gap"})
            QCOMPARE(saved.indexOf(kept), file.indexOf(kept));
    }

    void layerNamesFollowTheirLayers()
    {
        const QByteArray file = edited(smallHip() + trailer(3, 2, 2), [](Contents& contents) {
            QCOMPARE(contents.layers[2].name, u"Models"_s);
            contents.layers.removeAt(1);
            contents.layers.insert(0, 2, Layer{.type = 4});
        });
        const hip::Directory directory = directoryOf(file);
        QCOMPARE(directory.trailer->layerNames, (QMap<qint64, QString>{{3, u"Models"_s}}));
        QCOMPARE(directory.trailer->game, 2U);
        QCOMPARE(hip::inspect(directory).size(), 0);
    }

    void theTableStaysSortedOnlyIfItWas()
    {
        const auto withLowId = [](Contents& contents) {
            change(contents, keyAt(4), [](Asset& asset) { asset.id = 1; });
        };
        const QByteArray sorted = smallHip();
        const hip::Directory directory = directoryOf(edited(sorted, withLowId));
        QCOMPARE(directory.contents.assets.first()->id, 1U);
        QCOMPARE(hip::inspect(directory).size(), 0);

        const QByteArray firstId = storedWords({directoryOf(sorted).contents.assets.first()->id});
        const QByteArray unsorted = QByteArray(sorted).replace(firstId, storedWords({0xFFFFFFF0}));
        QCOMPARE(directoryOf(edited(unsorted, withLowId)).contents.assets.last()->id, 1U);
    }

    void namesKeepEveryByteAndNeverGiveTheId()
    {
        const QString name = u"CAFÉ_ÿ_<b>../a_name_of_over_31_characters"_s;
        const hip::Directory directory = directoryOf(edited(smallHip(), [&](Contents& contents) {
            change(contents, keyNamed(contents, u"BETA"_s), [&](Asset& asset) { asset.name = name; });
        }));
        QCOMPARE(directory.contents.assets[indexOf(keyNamed(directory.contents, name))]->id,
                 nameHash(u"BETA"));
    }

    void anArchiveWithoutAPadCountTakesAssets()
    {
        const QByteArray empty = hip::emptyArchive({});
        const QByteArray bare =
            empty.left(empty.indexOf("STRM")) + storedBlock("STRM", storedBlock("DPAK", {}));
        QCOMPARE(edited(bare, [](Contents&) {}), bare);
        const QByteArray file = edited(bare, [](Contents& contents) {
            contents = {{std::make_shared<const Asset>(hipAsset(u"NEW"_s, "data"))},
                        {Layer{.assets = {keyAt(0)}}}};
        });
        QCOMPARE(file.mid(entryOf(file, u"NEW"_s).data.offset), "data" + QByteArray(28, 0x33));
    }

    void anEditOfOverlappingBytesLeavesTheOtherAssetAlone()
    {
        const QByteArray file = withField(smallHip(), u"ALPHA"_s, 12, 40);
        const QByteArray saved = edited(file, [](Contents& contents) {
            change(contents, keyNamed(contents, u"ALPHA"_s),
                   [](Asset& asset) { asset.data = QByteArray(40, 'x'); });
        });
        QCOMPARE(saved.mid(entryOf(saved, u"BETA"_s).data.offset, 37), patternBytes(37, 3));
    }

    void anAssetOutsideTheFileIsDamagedAlone()
    {
        const ArchivePtr archive = require(readArchive(withField(smallHip(), u"BETA"_s, 8, 0x100000), {}));
        Contents contents = archive->contents();
        const AssetKey beta = keyNamed(contents, u"BETA"_s);
        for (const AssetPtr& asset : contents.assets)
            QCOMPARE(asset->damage.contains("0x100000"_L1), asset->name == "BETA"_L1);
        QCOMPARE(archive->findings().size(), 0);

        change(contents, keyNamed(contents, u"ALPHA"_s),
               [](Asset& asset) { asset.data = QByteArray(20, 'x'); });
        VERIFY_OK(archive->write(contents, plainContext({})));
        change(contents, keyNamed(contents, u"ALPHA"_s),
               [](Asset& asset) { asset.data = QByteArray(90, 'x'); });
        VERIFY_REFUSED(archive->write(contents, plainContext({})), u"BETA"_s);
        contents.assets[indexOf(beta)] = nullptr;
        contents.layers.first().assets.removeOne(beta);
        VERIFY_OK(archive->write(contents, plainContext({})));
    }
};

QTEST_GUILESS_MAIN(HipTest)
#include "tst_hip.moc"
