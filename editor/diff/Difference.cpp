#include "editor/diff/Difference.h"

#include <array>

namespace weaver {

std::string Difference::describeDetails() const
{
    std::string text;
    for (const std::string& detail : details)
        text.append(text.empty() ? "" : "; ").append(detail);
    return text;
}

std::string Difference::describe() const
{
    return details.empty() ? subject : subject + ": " + describeDetails();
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
