#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/level/Intent.h"

namespace weaver {

Intent readIntent(JsonObject fields);

/// With `Lines`, one goal or waiver a line.
std::string intentJson(const Intent& intent, JsonLayout layout);

} // namespace weaver
