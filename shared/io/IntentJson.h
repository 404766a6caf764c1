#pragma once

#include "shared/io/Json.h"
#include "shared/io/JsonWriter.h"
#include "shared/level/Intent.h"

namespace weaver {

Intent readIntent(JsonObject fields);

/// With `Lines`, one goal or waiver a line.
std::string intentJson(const Intent& intent, JsonLayout layout);

} // namespace weaver
