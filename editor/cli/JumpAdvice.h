#pragma once

#include "editor/cli/Command.h"
#include "editor/proof/LeastJump.h"

namespace weaver {

/// What `import` says of its levels that a height or a gap makes unsolvable. They share one budget.
class JumpAdvice {
public:
    /// `name` tells the levels of a pack apart, and is empty for a single level.
    void consider(const Level& level, const std::string& name);
    /// Adds a few lines for each such level, and one for each on which the search gave up. The JSON gets
    /// `leastJumps` and `leastJumpsGivenUp`.
    void addTo(Report& report) const;

private:
    std::int64_t m_budget = 3 * kDefaultJumpBudget;
    std::size_t m_unexamined = 0;
    std::vector<std::string> m_givenUp;
    std::vector<std::string> m_lines;
    JsonListWriter m_json;
};

} // namespace weaver
