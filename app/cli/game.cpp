#include "app/cli/game.h"

#include "app/cli/output.h"
#include "core/bytes/text.h"

#include <QDir>

namespace hexform::cli {

bool isGame(const QString& argument)
{
    return QFileInfo(argument).isDir();
}

Result<GameFolder> readGame(const Invocation& call, const QString& folder)
{
    if (call.isSet(u"with"_s))
        return Error{
            u"--with does not go with a game: each level is read with what the game loads for it."_s};
    return readGameFolder(folder);
}

GameVisit visitOf(const Invocation& call, const GameFolder& game)
{
    return {game, call.snapshot(), call.openOptions()};
}

bool reportUnread(const QList<UnreadFile>& files)
{
    for (const UnreadFile& file : files)
        printError(file.reason);
    return !files.isEmpty();
}

QString shownPath(const GameFolder& game, const QString& path)
{
    return QDir::toNativeSeparators(game.relativePath(path));
}

} // namespace hexform::cli
