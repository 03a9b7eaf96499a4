#include "core/game/game_folder.h"

#include "core/bytes/text.h"
#include "core/document/disc_image.h"
#include "core/document/folders.h"
#include "core/document/game_facts.h"
#include "core/document/package.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace hexform {
namespace {

struct ListedFile {
    QString path;
    Home home;
};

QString rootWithin(const QString& folder)
{
    if (gameOfIniIn(folder))
        return folder;
    const QString disc = findInAnyCase(folder, u"files"_s);
    const bool isDisc = !disc.isEmpty() && (gameOfIniIn(disc) || !findInAnyCase(folder, u"sys"_s).isEmpty());
    const QString inner = isDisc ? disc : findInAnyCase(folder, u"GameDataFolder"_s);
    return QFileInfo(inner).isDir() ? inner : folder;
}

bool isNamedLikeOni(const QString& path)
{
    return isOniFile(path) || path.endsWith(".dat"_L1, Qt::CaseInsensitive);
}

Game gameOfFiles(QStringList paths)
{
    const qsizetype oniCount = paths.removeIf(isNamedLikeOni);
    if (oniCount > paths.size())
        return Game::Oni;
    QMultiMap<qint64, QString> bySize;
    for (const QString& path : std::as_const(paths))
        bySize.insert(QFileInfo(path).size(), path);
    for (const QString& path : std::as_const(bySize)) {
        if (const Result<Document> document = openDocument(path))
            return document->format().game;
    }
    return Game::Bfbb;
}

QList<ListedFile> inSearchOrder(const QStringList& paths, Game game)
{
    const Game hipGame = game == Game::Oni ? Game::Bfbb : game;
    QList<ListedFile> files;
    for (const QString& path : paths)
        files.append({path, homeOf(path, isNamedLikeOni(path) ? Game::Oni : hipGame)});
    std::ranges::stable_sort(files, [game](const ListedFile& a, const ListedFile& b) {
        return isSearchedBefore(a.home, b.home, game);
    });
    return files;
}

/// The root that most files have. A folder may hold more: BFBB's mn-pal, or a backup.
QString commonestRoot(const QList<ListedFile>& files)
{
    std::map<QString, int> counts;
    for (const ListedFile& file : files)
        counts[file.home.root] += file.home.kind == Home::Kind::Loose ? 0 : 1;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

void sortIntoLevels(GameFolder& folder, const QList<ListedFile>& files)
{
    const QString root = gameOfIniIn(folder.root) ? folder.root : commonestRoot(files);
    // Oni's level 2 comes before its level 10, as the shorter code.
    std::map<std::tuple<bool, bool, QString, qsizetype, QString>, Level> levels;
    for (const auto& [path, home] : files) {
        if (home.kind == Home::Kind::AlwaysLoaded && home.root == root) {
            folder.alwaysLoaded.append(path);
            continue;
        }
        const bool isLoose = home.kind != Home::Kind::Level;
        Level& level =
            levels[{isLoose, home.root != root, home.root, isLoose ? 0 : home.code.size(), home.code}];
        level.files.append(path);
        if (level.files.size() > 1)
            continue;
        const QString place = QDir(root).relativeFilePath(home.root);
        const QString code = isLoose ? QFileInfo(path).completeBaseName() : home.code;
        if (home.code.isEmpty())
            level.code = QDir(home.root).dirName();
        else
            level.code = home.root == root ? code : place + u'/' + code;
        level.name = factsOf(folder.game).levelNames.value(home.code);
    }
    for (const auto& entry : levels)
        folder.levels.append(entry.second);
}

/// By code, from the records that a game keeps about its levels.
QHash<QString, QString> levelNamesIn(const QStringList& paths, const GameFacts::LevelList& list,
                                     const LayoutsPtr& layouts)
{
    QHash<QString, QString> names;
    for (const QString& path : paths) {
        if (isOniFile(path) && !QFileInfo(path).fileName().startsWith(list.type))
            continue;
        const Result<Document> file = openDocument(path);
        for (const AssetKey key : file ? file->keys() : QList<AssetKey>()) {
            if (file->asset(key)->type != list.type)
                continue;
            const Record record(file->asset(key), file->format(), layouts, file->archive());
            const Result<Field> number = record.find(list.number);
            const Result<Field> name = record.find(list.name);
            if (number && name && isInteger(number->kind()) && name->kind() == Kind::Text)
                names.insert("level"_L1 + QString::number(integerValue(*number)), textValue(*name));
        }
    }
    return names;
}

/// The files and folders directly in `folder` that are of this code.
QStringList entriesOf(const QString& folder, const QString& code, Game game)
{
    const QStringList patterns =
        game == Game::Oni ? QStringList{u"level*.dat"_s} : QStringList{u"*.hip"_s, u"*.hop"_s};
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(patterns, QDir::Files))
        paths.append(QDir(folder).filePath(name));
    QStringList found;
    for (const ListedFile& file : inSearchOrder(paths, game)) {
        if (file.home.code == code)
            found.append(file.path);
    }
    return found;
}

QStringList alwaysLoadedIn(const QString& root, Game game)
{
    QStringList folders{root};
    const GameFacts& facts = factsOf(game);
    QStringList subfolders;
    for (const QString& path : facts.alwaysLoaded)
        subfolders.append(path.section(u'/', 0, -2));
    for (const QString& code : facts.players)
        subfolders.append(code.left(2));
    for (const QString& name : QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (subfolders.contains(name, Qt::CaseInsensitive))
            folders.append(QDir(root).filePath(name));
    }
    QStringList paths;
    for (const QString& folder : std::as_const(folders)) {
        for (const QString& name : QDir(folder).entryList({u"*.hip"_s, u"*.hop"_s}, QDir::Files))
            paths.append(QDir(folder).filePath(name));
    }
    QStringList found;
    for (const ListedFile& file : inSearchOrder(paths, game)) {
        if (file.home.kind == Home::Kind::AlwaysLoaded && file.home.root == root)
            found.append(file.path);
    }
    return found;
}

/// For an .oni file the folder of level 0 beside its own level's, if there is one; else level 0's .dat.
QStringList oniLevelZeroFor(const Document& document)
{
    const Home& home = document.home();
    if (home.kind != Home::Kind::Level)
        return {};
    for (QDir above = QFileInfo(document.path()).dir(); isOniFile(document.path());) {
        if (above.path() == home.root || !above.cdUp())
            break;
        const QStringList folders = above.entryList({u"level0"_s, u"level0_*"_s}, QDir::Dirs);
        if (!folders.isEmpty())
            return {above.filePath(folders.first())};
    }
    return entriesOf(home.root, u"level0"_s, Game::Oni);
}

} // namespace

QString Level::title() const
{
    return name.isEmpty() ? code : code + u' ' + name;
}

QStringList GameFolder::files() const
{
    QStringList paths = alwaysLoaded;
    for (const Level& level : levels)
        paths += level.files;
    return paths;
}

const Level* GameFolder::levelOf(const QString& path) const
{
    const auto found =
        std::ranges::find_if(levels, [&path](const Level& level) { return level.files.contains(path); });
    return found == levels.end() ? nullptr : &*found;
}

QString GameFolder::relativePath(const QString& path) const
{
    return QDir(root).relativeFilePath(path);
}

QString GameFolder::find(const QString& relativePath) const
{
    const QString wanted = QDir::cleanPath(root + u'/' + QString(relativePath).replace(u'\\', u'/'));
    const QStringList paths = files();
    const qsizetype exact = paths.indexOf(wanted);
    const auto alike = std::ranges::find_if(
        paths, [&wanted](const QString& path) { return path.compare(wanted, Qt::CaseInsensitive) == 0; });
    return paths.value(exact >= 0 ? exact : alike - paths.begin());
}

Result<GameFolder> readGameFolder(const QString& folder, const LayoutsPtr& layouts, Progress* progress)
{
    const QFileInfo info(folder);
    const QString shown = QDir::toNativeSeparators(folder);
    if (const Status status = refuseDiscImage(folder); !status)
        return status.error();
    if (!info.isDir())
        return Error{Tr::tr("There is no folder %1.").arg(shown)};

    GameFolder listing{.root = rootWithin(QDir::cleanPath(info.absoluteFilePath()))};
    const QStringList paths = archivesBelow(listing.root, progress);
    if (paths.isEmpty())
        return Error{Tr::tr("There are no game files in %1.").arg(shown)};
    const std::optional<Game> settled = gameOfIniIn(listing.root);
    listing.game = settled ? *settled : gameOfFiles(paths);
    sortIntoLevels(listing, inSearchOrder(paths, listing.game));

    if (const GameFacts::LevelList& list = factsOf(listing.game).levelList; layouts && !list.type.isEmpty()) {
        const QHash<QString, QString> names = levelNamesIn(listing.alwaysLoaded, list, layouts);
        for (Level& level : listing.levels)
            level.name = names.value(level.code);
    }
    return listing;
}

QString gameRootOf(const Document& document)
{
    const Home& home = document.home();
    // All of a package is open already.
    if (home.kind == Home::Kind::Loose
        || (document.isInPackage() && isInFolder(home.root, document.package())))
        return {};
    const bool isGame = home.root != QFileInfo(document.path()).path() || gameOfIniIn(home.root)
                        || !findInAnyCase(home.root, factsOf(document.format().game).commonFile).isEmpty();
    return isGame ? home.root : QString();
}

QStringList companionsOf(const Document& document)
{
    const Home& home = document.home();
    const Game game = document.format().game;
    QStringList paths;
    if (document.isVacant())
        return paths;
    if (!isOniFile(document.path()))
        paths = entriesOf(QFileInfo(document.path()).path(), home.code, game);
    if (game == Game::Oni)
        paths += oniLevelZeroFor(document);
    else if (home.kind != Home::Kind::Loose)
        paths += alwaysLoadedIn(home.root, game);
    paths.removeDuplicates();
    paths.removeAll(document.path());
    return paths;
}

} // namespace hexform
