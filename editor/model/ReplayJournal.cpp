#include "editor/model/ReplayJournal.h"

#include "shared/sim/World.h"

#include <ranges>

namespace weaver {

StepCrossing::StepCrossing(std::shared_ptr<ReplayEdit> edit, bool undoing, const Level& from, const Level& to)
    : m_edit(std::move(edit)), m_undoing(undoing), m_from(from), m_to(to)
{
}

std::shared_ptr<const Replay> StepCrossing::carry(const QString& name,
                                                  const std::shared_ptr<const Replay>& replay)
{
    // The newest swap wins, so that an undo reverses the last redo.
    // A replay that has been renamed since is known by its content alone.
    const bool isNewName = !name.isEmpty() && std::ranges::count(m_edit->swaps, name, &ReplaySwap::name) == 0;
    for (const auto& swap : std::views::reverse(m_edit->swaps))
        if ((swap.name == name || (isNewName && !m_edit->forward)) &&
            *(m_undoing ? swap.after : swap.before) == *replay)
            return m_undoing ? swap.before : swap.after;

    const ReplayFollower& follower = m_undoing ? m_edit->backward : m_edit->forward;
    if (!follower)
        return replay;
    if (!m_fromWorld) {
        m_fromWorld = std::make_shared<const World>(m_from);
        m_toWorld = std::make_shared<const World>(m_to);
    }
    auto carried = std::make_shared<const Replay>(follower(*replay, *m_fromWorld, *m_toWorld));
    if (*carried == *replay)
        carried = replay;
    m_edit->swaps.push_back({name, m_undoing ? carried : replay, m_undoing ? replay : carried});
    return carried;
}

void ReplayJournal::add(const StepCrossing& crossing)
{
    if (!empty() && m_entries.back().edit == crossing.m_edit &&
        m_entries.back().undoing != crossing.m_undoing) {
        applyEdit(m_newest, std::move(m_entries.back().back));
        applyEdit(m_newest, std::move(m_entries.back().toEarlier));
        m_entries.pop_back();
        if (empty())
            m_newest = {};
        return;
    }
    m_entries.push_back({crossing.m_edit, crossing.m_undoing, editBetween(crossing.m_to, crossing.m_from),
                         empty() ? LevelEdit{} : editBetween(crossing.m_from, m_newest)});
    m_newest = crossing.m_to;
}

std::shared_ptr<const Replay> ReplayJournal::advance(const QString& name,
                                                     std::shared_ptr<const Replay> replay) const
{
    // Walking back to the first level gives the edits that lead forward again.
    Level level = m_newest;
    std::vector<LevelEdit> onward;
    for (const auto& entry : std::views::reverse(m_entries)) {
        onward.push_back(applyEdit(level, entry.back));
        onward.push_back(applyEdit(level, entry.toEarlier));
    }
    auto next = onward.rbegin();
    for (const Entry& entry : m_entries) {
        applyEdit(level, std::move(*next++));
        const Level from = level;
        applyEdit(level, std::move(*next++));
        replay = StepCrossing{entry.edit, entry.undoing, from, level}.carry(name, replay);
    }
    return replay;
}

std::shared_ptr<const Replay> ReplayJournal::rewind(const QString& name,
                                                    std::shared_ptr<const Replay> replay) const
{
    Level level = m_newest;
    for (const auto& entry : std::views::reverse(m_entries)) {
        const Level from = level;
        applyEdit(level, entry.back);
        replay = StepCrossing{entry.edit, !entry.undoing, from, level}.carry(name, replay);
        applyEdit(level, entry.toEarlier);
    }
    return replay;
}

} // namespace weaver
