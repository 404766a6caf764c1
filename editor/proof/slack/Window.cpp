#include "editor/proof/slack/Window.h"

namespace weaver::proof {

Window::Window(const ScriptTester& tester, std::size_t decision, int reach)
    : m_tester(tester),
      m_decision(decision),
      m_own(tester.script()[decision]),
      m_reach(reach),
      m_waiting(tester.awaiting(decision)),
      m_forkOf(2 * static_cast<std::size_t>(reach) + 1)
{
}

Window::Fork& Window::forkAt(int by)
{
    const int index = by + m_reach;
    const std::optional<std::size_t>& wanted = m_forkOf[static_cast<std::size_t>(index)];
    for (Events events; !wanted;) {
        const bool isOver = m_tester.isOver(m_waiting) || m_tester.budget().exhausted();
        bool isDue = false;
        for (std::size_t at = m_firstOpen; at < m_forkOf.size(); ++at) {
            if (!m_forkOf[at] && (isOver || m_waiting.isDue(m_own.shifted(static_cast<int>(at) - m_reach)))) {
                m_forkOf[at] = m_forks.size();
                isDue = true;
            }
            // Values come due in their order, unless one that is missed waits for its next round.
            if (!m_forkOf[at] && !m_own.recurs())
                break;
            m_firstOpen += static_cast<std::size_t>(m_forkOf[at] && at == m_firstOpen);
        }
        if (isDue)
            m_forks.push_back({m_waiting});
        if (!isOver) {
            // The decision is awaited at its latest value, which is not due yet.
            const Decision latest = m_own.shifted(m_reach);
            m_tester.playTick(m_waiting, &latest, false, events);
        }
    }
    return m_forks[*wanted];
}

bool Window::winsAt(int by)
{
    Fork& fork = forkAt(by);
    if (!fork.wins)
        fork.wins = fork.run.ticks == m_tester.at(m_decision).ticks || m_tester.winsFrom(fork.run);
    return *fork.wins;
}

std::pair<int, bool> Window::extent(int way, int most, Probing probing)
{
    // There is no wait shorter than none.
    for (int by = 1; way < 0 && m_own.condition != Condition::Position && by <= most; ++by)
        if (const Tick ticks = forkAt(1 - by).run.ticks; forkAt(-by).run.ticks == ticks)
            most = by - 1;

    const int stride = probing == Probing::EveryValue ? 1 : m_tester.barOf(m_decision) / 3;
    int wins = 0;
    while (wins < most && winsAt(way * std::min(wins + stride, most)))
        wins = std::min(wins + stride, most);
    if (wins == most)
        return {most, false};
    for (int loses = std::min(wins + stride, most); loses - wins > 1;) {
        const int middle = (wins + loses) / 2;
        (winsAt(way * middle) ? wins : loses) = middle;
    }
    return {wins, true};
}

Tolerance Window::tolerance(int most, Probing probing)
{
    const auto [earlier, losesEarlier] = extent(-1, most, probing);
    const auto [later, losesLater] = extent(1, most, probing);
    Tolerance tolerance{earlier, later, losesEarlier, losesLater, earlier + later + 1};
    // A place is known only to a tick's run. Counting from the last place that loses to the next makes a
    // stand on a plate as wide as the plate allows, wherever the ticks happen to fall.
    if (m_own.condition == Condition::Position)
        tolerance.window += std::abs(m_tester.at(m_decision).actor().vx) / kUnitsPerPixel;
    return tolerance;
}

} // namespace weaver::proof
