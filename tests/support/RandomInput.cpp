#include "tests/support/RandomInput.h"

#include <cstdlib>

namespace weaver::test {

Input RandomInput::next()
{
    if (m_random.oneIn(25)) {
        m_held.set(Button::Left, m_random.oneIn(2));
        m_held.set(Button::Right, m_random.oneIn(6) == m_held.has(Button::Left));
    }
    const auto tap = [&](Button button, int meanTicksApart) {
        if (m_random.oneIn(m_held.has(button) ? 4 : meanTicksApart))
            m_held.set(button, !m_held.has(button));
    };
    tap(Button::Jump, 30);
    tap(Button::Swap, 90);
    tap(Button::Act, 40);
    tap(Button::Mirror, 70);
    tap(Button::Respawn, 500);
    return m_held;
}

Input RandomRider::next(const State& state)
{
    Input input;
    if (--m_ticksLeft <= 0) {
        constexpr std::array kWhims{Whim::Roam,  Whim::Roam,  Whim::Pause, Whim::Hop,   Whim::Chase,
                                    Whim::Chase, Whim::Visit, Whim::Visit, Whim::Visit, Whim::Visit};
        const bool visited = m_whim == Whim::Visit && m_sight != nullptr && !m_sight->has(trait::kSolid);
        m_whim = visited ? Whim::Visit : kWhims[m_random.next() % kWhims.size()];
        m_sight = anySight(state);
        m_ticksLeft = m_random.between(20, m_whim == Whim::Chase ? 350 : m_whim == Whim::Visit ? 240 : 140);
        m_chasesOldest = m_random.oneIn(2);
        input.set(Button::Act, m_random.oneIn(visited ? 2 : 8));
        input.set(Button::Swap, m_random.oneIn(state.active == Actor::Light ? 6 : 2));
        return input;
    }
    const Input restless = m_restless.next();
    switch (m_whim) {
    case Whim::Roam:
        return restless.without({Button::Swap});
    case Whim::Pause:
        break;
    case Whim::Hop:
        input.set(Button::Jump, hop(state));
        input.set(Button::Act, !state.actor(state.active).grounded && m_random.oneIn(50));
        break;
    case Whim::Visit:
        return m_sight != nullptr ? visit(state) : restless;
    case Whim::Chase:
        return chase(state);
    }
    return input;
}

const Piece* RandomRider::anySight(const State& state)
{
    const Box near = m_world->body(state, state.active).grown(3 * kUnitsPerTile);
    const Piece* sight = nullptr;
    int count = 0;
    for (const Piece& piece : m_world->pieces())
        if (piece.has(trait::kWired | trait::kReflects | trait::kTouched) && piece.box.sharesRows(near) &&
            m_random.oneIn(++count))
            sight = &piece;
    return sight;
}

Input RandomRider::visit(const State& state)
{
    const ActorState& actor = state.actor(state.active);
    const Unit way = m_sight->box.centre().x - actor.feet.x;
    if (std::abs(way) < tuning::pixels(5))
        return {};
    Input input{way < 0 ? Button::Left : Button::Right};
    const bool blocked = actor.vx == 0 && state.held.direction() != 0;
    return input.set(Button::Jump, (!actor.grounded || (blocked && m_random.oneIn(10))) && hop(state));
}

Input RandomRider::chase(const State& state)
{
    if (state.ghosts.empty())
        return {Button::Act};
    const Box ghost = m_world->body(state.ghosts[m_chasesOldest ? 0 : state.ghosts.size() - 1]);
    const Box body = m_world->body(state, state.active);
    const Unit way = ghost.left - body.left;
    Input input;
    if (body.bottom == ghost.top && body.sharesColumns(ghost))
        return input;
    input.set(way < 0 ? Button::Left : Button::Right, std::abs(way) > tuning::pixels(4));
    input.set(Button::Jump, (body.bottom > ghost.top || m_random.oneIn(20)) && hop(state));
    return input;
}

bool RandomRider::hop(const State& state)
{
    const ActorState& actor = state.actor(state.active);
    if (actor.grounded)
        return !state.held.has(Button::Jump);
    return actor.vy < 0 && state.held.has(Button::Jump) && !m_random.oneIn(12);
}

} // namespace weaver::test
