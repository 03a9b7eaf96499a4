#pragma once

#include "core/rules/hazards.h"

// The rules that layouts state.

namespace hexform {

/// Those of the record's layout, and of the subtypes that its bytes choose.
QList<const Rule*> rulesOf(const Record& record);

/// What the game would do and, if that was not read from this game's code, for which games it is known.
QString effectIn(Game game, const QString& effect, const QList<Game>& knownIn);

/// Where an asset's fields break their rules.
QList<Hazard> brokenRules(const CheckedAsset& checked);

} // namespace hexform
