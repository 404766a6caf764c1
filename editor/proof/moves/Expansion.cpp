#include "editor/proof/moves/Expansion.h"

namespace weaver::proof {

Player Expansion::afterWaiting(Tick ticks)
{
    const auto longer = std::ranges::upper_bound(m_waits, ticks, {}, &std::pair<Tick, Run>::first);
    const bool resumes = longer != m_waits.begin();
    Player player{&m_problem, &m_budget, resumes ? std::prev(longer)->second : m_from};
    for (Tick waited = resumes ? std::prev(longer)->first : 0; waited < ticks;) {
        player.tick({}, false);
        if (player.status != RunStatus::Playing || player.run.hurts != m_from.hurts)
            break;
        if (++waited == ticks)
            m_waits.emplace(longer, ticks, player.run);
    }
    return player;
}

Player Expansion::play(const Move& move, bool mayHurt)
{
    const bool waitsFirst = move.steering == Steering::Exact && move.tap.empty() &&
                            move.backTo == Move::kNoAim && !move.untilCarried;
    Move rest = move;
    Player player = afterWaiting(waitsFirst ? std::exchange(rest.wait, 0) : 0);
    if (player.run.hurts == m_from.hurts)
        playMove(player, rest);
    judge(player, move, mayHurt);
    return player;
}

Player Expansion::record(const Move& move, bool mayHurt)
{
    constexpr std::size_t kUsualRuns = 8;
    Player player{&m_problem, &m_budget, m_from, Replay{}};
    player.recording->inputs.reserve(kUsualRuns);
    playMove(player, move);
    judge(player, move, mayHurt);
    return player;
}

void Expansion::judge(Player& player, const Move& move, bool mayHurt)
{
    if (!mayHurt && player.run.hurts != m_from.hurts)
        player.status = RunStatus::Lost;
    if (const MoveFilter keeps = m_problem.moveFilter();
        keeps != nullptr && player.status != RunStatus::Lost && !keeps(m_from, move, player))
        player.status = RunStatus::Lost;
    ++m_played;
    m_lost += static_cast<int>(player.status == RunStatus::Lost);
}

} // namespace weaver::proof
