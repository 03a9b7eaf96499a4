#include "core/archive/directory_tools.h"
#include "core/archive/oni/file_names.h"
#include "core/archive/oni/instance_file.h"
#include "core/bytes/text.h"
#include "core/hex/file_offsets.h"
#include "tests/support/archives.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>

#include <algorithm>

using namespace hexform;
using namespace hexform::test;
using oni::storedWords;

namespace {

constexpr Format pc{Game::Oni, Platform::Pc};
constexpr AssetKey first = keyAt(0);
constexpr AssetKey indexes = keyAt(1);
constexpr AssetKey sound = keyAt(2);
constexpr AssetKey placeholder = keyAt(3);
constexpr AssetKey second = keyAt(4);

qint64 descriptorAt(AssetKey key)
{
    return oni::headerSize + indexOf(key) * oni::instanceRowSize;
}

oni::InstanceFile instancesIn(const QString& path)
{
    return require(oni::readInstanceFile(bytesIn(path), path, nullptr));
}

void grow(Contents& contents, AssetKey key, qsizetype growth)
{
    change(contents, key,
           [&](Asset& asset) { asset.data = asset.data.toByteArray() + QByteArray(growth, 'x'); });
}

} // namespace

class OniTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        m_dat = m_folder->filePath(u"level3_Final.dat"_s);
        m_raw = m_folder->filePath(u"level3_Final.raw"_s);
        writeSmallOni(m_dat, Platform::Pc);
        reopen();
    }

    void refuses_data()
    {
        QTest::addColumn<qint64>("at");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("PS2") << 0LL << storedNumber(0x0003BA70A8DBAE11, 8, ByteOrder::Little) << u"PS2"_s;
        QTest::newRow("OniX") << 0LL << QByteArray(8, '\0') + "33RV" << u"OniX"_s;
        QTest::newRow("unknown checksum") << 0LL << QByteArray("12345678") << u"checksum"_s;
        QTest::newRow("saved games") << 0LL << storedWords({15, 0xD0D00B0E, 0}) << u"13RV"_s;
        QTest::newRow("over the limit") << 0x14LL << storedWords({0x80000000}) << u"limit"_s;
        QTest::newRow("more than it holds") << 0x14LL << storedWords({5000}) << u"5000"_s;
        QTest::newRow("cut in the data") << 0x24LL << storedWords({0x10000}) << u"data table"_s;
        QTest::newRow("tables overlap") << 0x28LL << storedWords({0x40}) << u"overlaps"_s;
    }

    void refuses()
    {
        QFETCH(qint64, at);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        VERIFY_REFUSED(readArchive(patched(bytesIn(m_dat), at, bytes), m_dat), words);
    }

    void fileNamesAndInstanceNamesCorrespond()
    {
        QCOMPARE(oni::oniFileName(u"TXMP../dir\\a:b%41"_s), u"TXMP..%2Fdir%5Ca%3Ab%2541.oni"_s);
        QCOMPARE(oni::mainInstanceName(u"x/TXMP..%2Fdir%5Ca%3Ab%2541.oni"_s, u"TXMP"_s),
                 u"TXMP../dir\\a:b%41"_s);
        QCOMPARE(oni::mainInstanceName(u"hero (1) 5%.ONI"_s, u"ONCC"_s), u"ONCChero (1) 5%"_s);
    }

    void findsACompanionInAnyLetterCase()
    {
        const QStringList before = summarise(m_dat);
        QVERIFY(QFile::rename(m_raw, m_folder->filePath(u"LEVEL3_final.Raw"_s)));
        QCOMPARE(summarise(m_dat), before);
        QCOMPARE(QFileInfo(oni::siblingPath(m_folder->filePath(u"A.DAT"_s), u"sep"_s)).fileName(),
                 u"A.SEP"_s);
    }

    void aMissingCompanionStopsOnlyItsParts()
    {
        const QString mac = m_folder->filePath(u"mac.dat"_s);
        writeSmallOni(mac, Platform::Mac);
        QVERIFY(QFile::remove(m_folder->filePath(u"mac.sep"_s)));
        const ArchivePtr archive = openArchive(mac);
        const WriteContext context = plainContext({Game::Oni, Platform::Mac}, mac);
        VERIFY_REFUSED(archive->store(Store::Sep), u"mac.sep"_s);
        QCOMPARE(archive->findings().size(), 1);

        Contents contents = archive->contents();
        setPartBytes(*archive, contents, sound, "quiet");
        QCOMPARE(require(archive->write(contents, context)).files.size(), 2);
        contents.assets.append(std::make_shared<const Asset>(oniBinary(5, u"BINAnew"_s, 40)));
        VERIFY_REFUSED(archive->write(contents, context), u"mac.sep"_s);
    }

    void tableSizesOfZeroStayZero()
    {
        const QStringList before = summarise(m_dat);
        putBytes(m_dat, patched(patched(bytesIn(m_dat), 0x24, storedWords({0})), 0x2C, storedWords({0})));
        QCOMPARE(summarise(m_dat), before);
        reopen();
        grow(m_contents, indexes, 100);
        QVERIFY(save());
        QCOMPARE(instancesIn(m_dat).header.data.size, 0);
        QCOMPARE(instancesIn(m_dat).header.names.size, 0);
    }

    void anInstanceOutsideTheTableIsDamagedAlone()
    {
        putBytes(m_dat, patched(bytesIn(m_dat), descriptorAt(indexes) + 4, storedWords({0x100000})));
        reopen();
        for (const AssetPtr& asset : m_contents.assets)
            QCOMPARE(asset->damage.isEmpty(), asset->id != 1);
        grow(m_contents, first, 40);
        QVERIFY(m_contents.assets[indexOf(placeholder)]->isPlaceholder);
        saveArchive(m_archive, m_contents, m_dat);
        QCOMPARE(instancesIn(m_dat).contents.assets[0]->data, m_contents.assets[0]->data);
    }

    void growingAndShrinkingKeepAlignmentAndFlags()
    {
        putBytes(m_dat, patched(bytesIn(m_dat), descriptorAt(indexes) + 16, storedWords({0x00100009})));
        const QByteArray original = bytesIn(m_dat);
        reopen();
        const Bytes data = m_contents.assets[indexOf(indexes)]->data;
        grow(m_contents, indexes, 88);
        QVERIFY(save());
        for (const Range range : instancesIn(m_dat).dataRanges())
            QCOMPARE(range.offset % 32, 0);

        reopen();
        change(m_contents, indexes, [&](Asset& asset) { asset.data = data; });
        QVERIFY(save());
        QCOMPARE(bytesIn(m_dat), original);
    }

    void descriptorsFollowNewAndRenamedInstances()
    {
        change(m_contents, first, [](Asset& asset) { asset.name = u"BINAzzz"_s; });
        m_contents.assets[indexOf(placeholder)] =
            std::make_shared<const Asset>(oniInstance(3, u"TXMP"_s, u"TXMPelsewhere"_s, "data"));
        m_contents.assets.append(std::make_shared<const Asset>(
            Asset{.id = 5, .type = u"M3GM"_s, .name = u"M3GMcube"_s, .isPlaceholder = true}));
        m_contents.assets.append(std::make_shared<const Asset>(oniInstance(6, u"IDXA"_s, {}, "data")));
        QVERIFY(save());

        const oni::InstanceFile read = instancesIn(m_dat);
        QCOMPARE(oni::inspect(read).size(), 0);
        QCOMPARE(read.table(read.header.nameRows()).toByteArray(),
                 storedWords({4, 0, 0, 0, 5, 0, 2, 0, 3, 0}));
        QCOMPARE(
            read.table(read.header.templateRows()).toByteArray().mid(16, 32),
            storedWords({codeOf(u"IDXA"), 0, codeOf(u"IDXA"), 2, codeOf(u"M3GM"), 0, codeOf(u"M3GM"), 1}));
        QCOMPARE(read.descriptors[3].flags, 0U);
        QCOMPARE(read.descriptors[5].flags, oni::placeholderFlag);
        QCOMPARE(read.descriptors[6].flags, oni::unnamedFlag);
        QVERIFY(!read.file.view().contains("BINAfirst"));
    }

    void aNewTemplateNeedsItsChecksum()
    {
        m_contents.assets.append(std::make_shared<const Asset>(oniInstance(5, u"ZZZZ"_s, {}, "data")));
        WriteContext context = plainContext(pc, m_dat);
        context.templateChecksum = [](const QString&) { return std::optional<quint64>(); };
        VERIFY_REFUSED(m_archive->write(m_contents, context), u"ZZZZ"_s);
    }

    void instancesAreNeverRenumbered()
    {
        m_contents.assets[1] = nullptr;
        VERIFY_REFUSED(m_archive->write(m_contents, plainContext(pc, m_dat)), u"renumbered"_s);
    }

    void aPartOfTheSameSizeIsOverwritten()
    {
        const auto before = filesIn(m_folder->path());
        const QByteArray part = patternBytes(100, 9);
        setPartBytes(*m_archive, m_contents, first, part);
        const Written written = require(m_archive->write(m_contents, plainContext(pc, m_dat)));
        QVERIFY(written.files[0].isChanged && !written.files[1].isChanged);
        QVERIFY(save());
        QCOMPARE(bytesIn(m_raw), patched(before[u"level3_Final.raw"_s], 32, part));

        m_contents = m_archive->contents();
        QVERIFY(save());
        QCOMPARE(filesIn(m_folder->path()), before);
    }

    void aResizedPartGoesBehindTheStoreAsLastSaved()
    {
        QByteArray raw = bytesIn(m_raw);
        for (const qsizetype size : {150, 40}) {
            setPartBytes(*m_archive, m_contents, first, patternBytes(size, 9));
            QVERIFY(save());
            QCOMPARE(m_archive->fileOffset(first, PartKey{32}), roundUp(raw.size(), 32));
            QVERIFY(bytesIn(m_raw).startsWith(raw));
            raw = bytesIn(m_raw);
        }
        setPartBytes(*m_archive, m_contents, first, patternBytes(40, 10));
        QVERIFY(save());
        QCOMPARE(bytesIn(m_raw).size(), raw.size());
    }

    void aSharedPartIsCopiedBeforeItChanges()
    {
        const qint64 secondAt = *m_archive->fileOffset(second, PartKey::Own);
        putBytes(m_dat, patched(bytesIn(m_dat), secondAt + 8, storedWords({100, 32})));
        const QByteArray raw = bytesIn(m_raw);
        reopen();
        setPartBytes(*m_archive, m_contents, first, patternBytes(100, 9));
        QVERIFY(save());
        QVERIFY(bytesIn(m_raw).startsWith(raw));
    }

    /// The state after a crash between two files, through edits, saves and undoing.
    void theOldDatSuitsEachNewCompanion()
    {
        const auto saveAndLookBetween = [&] {
            const QByteArray oldDat = bytesIn(m_dat);
            const QStringList before = summarise(m_dat);
            if (!save())
                return false;
            const ArchivePtr between = require(readArchive(oldDat, m_dat));
            const QStringList after = summarise(m_dat);
            return std::ranges::all_of(summarise(*between, between->contents()), [&](const QString& line) {
                return before.contains(line) || after.contains(line);
            });
        };
        setPartBytes(*m_archive, m_contents, first, patternBytes(100, 9));
        QVERIFY(saveAndLookBetween());
        grow(m_contents, first, 4);
        QVERIFY(saveAndLookBetween());
        grow(m_contents, first, 4);
        setPartBytes(*m_archive, m_contents, first, patternBytes(100, 10));
        QVERIFY(saveAndLookBetween());
        m_contents = m_archive->contents();
        QVERIFY(saveAndLookBetween());
    }

    void anOniFileIsNamedByItsPath()
    {
        m_dat = m_folder->filePath(u"first (1).oni"_s);
        writeSmallOni(m_dat, Platform::Pc);
        reopen();
        QCOMPARE(m_contents.assets[0]->name, u"BINAfirst (1)"_s);
        change(m_contents, first, [](Asset& asset) { asset.name = u"BINAa/b"_s; });
        VERIFY_REFUSED(m_archive->write(m_contents, plainContext(pc, m_dat)), u"BINAa%2Fb.oni"_s);
        VERIFY_OK(m_archive->write(m_contents, plainContext(pc, u"BINAa%2Fb.oni"_s)));
    }

    void theLastPartOfAnOniFileGrowsWhereItIs()
    {
        m_dat = m_folder->filePath(u"BINAfirst.oni"_s);
        writeSmallOni(m_dat, Platform::Pc);
        const qint64 size = bytesIn(m_dat).size();
        reopen();
        setPartBytes(*m_archive, m_contents, second, patternBytes(70, 9));
        QVERIFY(save());
        QCOMPARE(bytesIn(m_dat).size(), size + 10);
    }

    void anOniFileMayEndInsideItsLastInstance()
    {
        m_dat = m_folder->filePath(u"IDXAonly.oni"_s);
        const Asset only = oniInstance(0, u"IDXA"_s, u"IDXAonly"_s, QByteArray(500, '\0'));
        saveArchive(require(readArchive(oni::emptyOniFile(Platform::Pc), m_dat)),
                    {{std::make_shared<const Asset>(only)}}, m_dat);
        const QByteArray cut = bytesIn(m_dat).chopped(400);
        putBytes(m_dat, cut);
        reopen();
        QCOMPARE(m_contents.assets[0]->data.size(), 108);
        change(m_contents, first,
               [](Asset& asset) { asset.data = patched(asset.data.toByteArray(), 104, "last"); });
        QVERIFY(save());
        QCOMPARE(bytesIn(m_dat), cut.chopped(4) + "last");
        grow(m_contents, first, 8);
        QVERIFY(save());
    }

    void findsNoByteInAnEmptyCompanion()
    {
        TestWorkspace workspace;
        const DocumentId id = workspace.add(
            Document({m_dat, {{m_dat, 64}, {m_raw, 0}}, m_archive, m_contents}, m_archive->identification()));
        VERIFY_REFUSED(placeInFile(workspace.snapshot(), id, 1, 0), "No asset has the byte at 0x00"_L1);
    }

private:
    void reopen()
    {
        m_archive = openArchive(m_dat);
        m_contents = m_archive->contents();
    }

    /// Whether the files then hold what they should.
    bool save()
    {
        m_archive = saveArchive(m_archive, m_contents, m_dat);
        return summarise(m_dat) == summarise(*m_archive, m_contents);
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_dat;
    QString m_raw;
    ArchivePtr m_archive;
    Contents m_contents;
};

QTEST_GUILESS_MAIN(OniTest)
#include "tst_oni.moc"
