#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// What a room's `needs` counts.
enum class Action : std::uint8_t { Swap, Throw, Mirror, Cast };
inline constexpr std::array kAllActions{Action::Swap, Action::Throw, Action::Mirror, Action::Cast};

std::string_view nameOf(Action action);
/// In any letter case.
std::optional<Action> actionNamed(std::string_view name);

/// A value for each action.
template <class Value>
struct PerAction {
    std::array<Value, kAllActions.size()> values{};

    Value& operator[](Action action) { return values[static_cast<std::size_t>(action)]; }
    const Value& operator[](Action action) const { return values[static_cast<std::size_t>(action)]; }
    bool operator==(const PerAction&) const = default;
};

/// What counts as a win. The default is to win the whole level, in any way.
struct Task {
    /// The name of one of the level's rooms, or empty for the whole level.
    std::string room;
    /// How often each action may be taken; 0 forbids it.
    PerAction<std::optional<int>> most;
    /// The ids of entities that are taken out of the level first.
    std::vector<std::string> without;
    bool allShards = false;
};

} // namespace weaver
