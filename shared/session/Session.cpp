#include "shared/session/Session.h"

namespace weaver {
namespace {

constexpr Tick kSettleTicks = 50;

} // namespace

Session::Session(std::shared_ptr<const World> world, Recorder recorder)
    : m_world(std::move(world)), m_driver(std::move(recorder)), m_scene(*m_world, state())
{
}

Session::Session(std::shared_ptr<const World> world, Replay watched)
    : m_world(std::move(world)),
      m_watched(std::make_unique<Replay>(std::move(watched))),
      m_driver(Playback{*m_world, *m_watched}),
      m_scene(*m_world, state())
{
}

const Events& Session::step(Input input)
{
    if (finished()) {
        m_events.clear();
        ++m_ticksSinceFinish;
    } else if (isWatching()) {
        std::get<Playback>(m_driver).step(m_events);
    } else {
        std::get<Recorder>(m_driver).step(input, m_events);
    }
    m_scene.advance(state(), m_events);
    return m_events;
}

bool Session::finished() const
{
    return std::visit([](const auto& driver) { return driver.finished(); }, m_driver);
}

bool Session::settled() const
{
    return m_ticksSinceFinish >= kSettleTicks;
}

const State& Session::state() const
{
    return std::visit([](const auto& driver) -> const State& { return driver.state(); }, m_driver);
}

Tick Session::ticks() const
{
    return std::visit([](const auto& driver) { return driver.ticks(); }, m_driver);
}

Tick Session::time() const
{
    return isWatching() ? std::max(0, ticks() - m_watched->leadIn()) : std::get<Recorder>(m_driver).time();
}

Outcome Session::outcome() const
{
    return isWatching() ? std::get<Playback>(m_driver).result().outcome
                        : std::get<Recorder>(m_driver).outcome();
}

RoomEnd Session::roomEnd() const
{
    return isWatching() ? RoomEnd{} : std::get<Recorder>(m_driver).roomEnd();
}

Replay Session::replay() const
{
    return isWatching() ? *m_watched : std::get<Recorder>(m_driver).replay();
}

} // namespace weaver
