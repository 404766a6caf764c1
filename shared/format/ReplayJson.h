#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"
#include "shared/format/Messages.h"
#include "shared/sim/Replay.h"

#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// The newest version. It adds `requires`.
constexpr int kReplayFormatVersion = 2;
constexpr std::string_view kReplayEnding = ".replay.json";

/// The oldest version that judges it rightly, which is the one that is written.
int formatVersionOf(const Replay& replay);

/// Any warnings, such as for an unknown field, are added to `warnings`.
Result<Replay> parseReplay(std::string_view text, std::string_view fileName,
                           std::vector<Warning>* warnings = nullptr);

/// One that `replayJson` has put inside other JSON.
Replay readReplay(const JsonValue& value);

/// Sixteen hexadecimal digits. Anything else is refused at `place`.
Hash readHash(std::string_view digits, const JsonValue& place);

/// The text of a replay file. Parsing it gives the same replay.
std::string formatReplay(const Replay& replay);
/// The same object, to put inside other JSON.
std::string replayJson(const Replay& replay, JsonLayout layout = JsonLayout::OneLine);

} // namespace weaver
