#include "editor/diff/Difference.h"

#include <array>

namespace weaver {

std::string Difference::describe() const
{
    std::string text = subject;
    for (const std::string& detail : details)
        text.append(&detail == details.data() ? ": " : "; ").append(detail);
    return text;
}

std::string_view nameOf(Difference::Kind kind)
{
    constexpr std::array kNames{"added", "removed", "changed"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string_view nameOf(Difference::Part part)
{
    constexpr std::array kNames{"piece", "pattern", "room", "figure", "level"};
    return kNames[static_cast<std::size_t>(part)];
}

} // namespace weaver
