#include "game/flow/hints/HintBook.h"

namespace weaver {

void HintBook::open(const LevelSource& levels, const Journey& journey)
{
    if (m_world == journey.world())
        return;
    *this = {};
    m_world = journey.world();
    if (!journey.pack().hints || !m_world->level().properties().hints)
        return;
    m_stored = levels.hints(journey.levelPath());
    if (!m_stored)
        m_stored = fail({"This level's hints cannot be read. Its designer can export them again.\n\n" +
                         m_stored.error().describe()});
    else if (m_stored->levelHash.value_or(m_world->hash()) != m_world->hash())
        m_stored =
            fail({"This level has changed since its hints were made, so they may be wrong. Its designer can "
                  "export them again."});
}

Result<Hint> HintBook::hintFor(const State& state, const Room* standing) const
{
    if (!m_stored)
        return fail(m_stored.error());
    std::optional<RoomRoute> route = Routes{*m_world, m_stored->routes}.routeFor(state, standing);
    if (!route)
        return fail({"None of the routes that came with this level wins this part of it."});
    return hintOf(*m_world, std::move(*route));
}

} // namespace weaver
