#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/level/Figures.h"

// A level's `rules.actors`.

namespace weaver {

Figures readFigures(JsonObject actors);

/// With `Lines`, each actor has a line of its own.
std::string figuresJson(const Figures& figures, JsonLayout layout = JsonLayout::OneLine);

} // namespace weaver
