#pragma once

#include "editor/proof/Budget.h"
#include "editor/proof/Task.h"
#include "shared/core/Result.h"
#include "shared/sim/Events.h"
#include "shared/sim/Replay.h"
#include "shared/sim/RoomEnd.h"
#include "shared/sim/World.h"

#include <memory>

// The inner parts of the proof library are in `weaver::proof`. Other folders need none of them.
namespace weaver::proof {

/// A state, with counts of the actions and the damage on the way to it.
struct Run {
    State state;
    PerAction<int> taken;
    int hurts = 0;
};

/// The bytes that a copy of the state allocates for its flags and lanterns. Shared records are left out.
std::size_t allocatedBytesOf(const State& state);

/// A way out of the level: the actor falls past the bottom, beyond the left side (-1) or the right one (1).
struct SideExit {
    Actor actor = Actor::Aria;
    int side = 1;

    bool isBeyond(const Box& body, const Box& bounds) const
    {
        return side < 0 ? body.right <= bounds.left : body.left >= bounds.right;
    }
};

enum class RunStatus : std::uint8_t { Playing, Won, Lost };

struct Move;
struct Player;
/// Whether a search may keep a move that it has played from that run. Its work is charged to the player.
using MoveFilter = bool (*)(const Run& from, const Move& move, const Player& played);

/// A Task made ready for one World: where play begins, and how it is judged. The World must outlive it.
class SearchProblem {
public:
    /// Fails if the task names what the level does not have. `start` replaces the room's own beginning.
    static Result<SearchProblem> make(const World& world, const Task& task,
                                      const std::optional<Snapshot>& start = std::nullopt);

    /// The level with the entities of `Task::without` taken out.
    const World& world() const { return *m_world; }
    const Task& task() const { return m_task; }
    const State& start() const { return m_start; }
    /// The checkpoint at which the room ends, or kNoPiece. A goal wins in either case.
    PieceIndex roomEnd() const { return m_roomEnd.checkpoint; }
    /// Null for the whole level.
    const Room* room() const { return m_room; }
    /// Whether the room is won only with several actors at its end together.
    bool needsAll() const { return m_roomEnd.arrive == Arrive::All && m_world->actors().size() > 1; }
    /// If it `needsAll`: the ends at which a search should gather the actors.
    std::span<const PieceIndex> meetingPlaces() const { return m_meetingPlaces; }
    /// Whether the active actor would end the level at that goal while another has yet to arrive.
    bool mustWaitBeside(PieceIndex goal, const State& state) const;
    /// Makes that exit the only way to win, and a goal a loss. Only `advance` tells such a win.
    void seek(SideExit exit) { m_exit = exit; }
    const std::optional<SideExit>& exit() const { return m_exit; }
    /// Narrows the searches to the moves that pass. It changes neither what wins nor what can be proved.
    void filterMoves(MoveFilter filter) { m_moveFilter = filter; }
    MoveFilter moveFilter() const { return m_moveFilter; }
    /// Whether the level has that action, and the task lets it be taken at all.
    bool allows(Action action) const;
    /// The flags that stay set and may help to a win. Shards are among them only if the task needs them.
    BitRange progressFlags() const;
    /// What one tick costs of a budget: 1, or more in a level so crowded that its ticks are slow.
    int tickCost() const { return m_tickCost; }

    /// Plays one tick.
    RunStatus advance(Run& run, Input input, Events& events) const;
    RunStatus judge(const Run& run) const;

    /// Plays the inputs from the start, until they end or it is won or lost.
    Run play(std::span<const InputRun> inputs, Budget& budget) const;
    /// The same, free of charge: for inputs that were paid for when they were found.
    Run play(std::span<const InputRun> inputs) const;
    /// Records these inputs as a replay, with its hashes and no expected outcome.
    Replay record(std::vector<InputRun> inputs) const;
    /// Records them as a winning replay, if they do win from a fresh load. Every reported route passes this.
    /// If so, `end` gets the run that they make.
    std::optional<Replay> certify(std::span<const InputRun> inputs, Run* end = nullptr) const;

private:
    SearchProblem() = default;

    std::shared_ptr<const World> m_reduced;
    const World* m_world = nullptr;
    Task m_task;
    std::optional<Snapshot> m_snapshot;
    State m_start;
    const Room* m_room = nullptr;
    RoomEnd m_roomEnd;
    std::vector<PieceIndex> m_meetingPlaces;
    std::optional<SideExit> m_exit;
    MoveFilter m_moveFilter = nullptr;
    int m_tickCost = 1;
};

/// Adds those of the state's flags.
void hashFlags(const State& state, BitRange flags, Hasher& hasher);

/// Adds who is at each of the problem's meeting places. It adds nothing unless the problem `needsAll`.
void hashArrivals(const SearchProblem& problem, const State& state, Hasher& hasher);

} // namespace weaver::proof
