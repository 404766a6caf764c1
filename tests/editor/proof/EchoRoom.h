#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace weaver::test {

/// What an echo room is built around.
enum class EchoIdea : std::uint8_t {
    Plates,
    Bridges,
    Keeper,
    Pocket,
    TwoShrines,
    LetGo,
    Ferry,
    Toll,
    Shelf,
    Veil,
    Ledges,
};
inline constexpr std::array kEchoIdeaNames{"plates", "bridges", "keeper", "pocket", "two shrines", "let go",
                                           "ferry",  "toll",    "shelf",  "veil",   "ledges"};

/// The diagram of a room that needs a cast. The seed chooses its distances, and the order of its plates. No
/// shipped room is among them.
std::string echoRoom(EchoIdea idea, std::uint64_t seed);

} // namespace weaver::test
