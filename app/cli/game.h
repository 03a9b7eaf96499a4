#pragma once

#include "app/cli/invocation.h"
#include "core/game/level_visit.h"

// What the commands share that take a GAME in place of a FILE.

namespace hexform::cli {

bool isGame(const QString& argument);

/// Lists the folder. Refuses `--with`, since each level is read with what the game loads for it.
Result<GameFolder> readGame(const Invocation& call, const QString& folder);

GameVisit visitOf(const Invocation& call, const GameFolder& game);

/// Says on standard error why files could not be read, and tells whether there are any.
bool reportUnread(const QList<UnreadFile>& files);

/// The path of a game's file as people read it: "hb/hb01.HIP".
QString shownPath(const GameFolder& game, const QString& path);

/// `set GAME --all TYPE`: changes all files or none. With `-o`, the changed files go into that folder
/// instead.
Result<Outcome> setInGame(Invocation& call, const Condition& condition, const QList<Assignment>& assignments);

} // namespace hexform::cli
