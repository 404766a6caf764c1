#include "editor/audit/SideSearch.h"

#include "editor/audit/SideMoves.h"
#include "shared/core/Hash.h"
#include "shared/level/Limits.h"
#include "shared/sim/Actors.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Step.h"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

namespace weaver {
namespace {

/// For each side. Enough to run the widest level from end to end, or to try every move from 1,000 tiles.
constexpr std::int64_t kSideBudgetTicks = 500'000;
/// A moving platform further than this from a stand is out of a jump's reach.
constexpr Unit kBoardingRange = 8 * kUnitsPerTile;

/// A place to stand. Time stands still in a move, so `tick` only poses the moving platforms.
struct SideStand {
    Point feet;
    Realm realm = Realm::Normal;
    Tick tick = 0;
    /// The moves of kSideMoves that are still to be tried, as bits. Their ways are those of the right side.
    std::uint32_t untried = (1U << kSideMoves.size()) - 1;
};

Tick tickAtFarEnd(const Path& path)
{
    return path.pace == 0 ? 0
                          : static_cast<Tick>(std::min<std::int64_t>(path.leg / path.pace, kMostReplayTicks));
}

class SideSearch {
public:
    SideSearch(const World& world, Actor actor)
        : m_world(world), m_actor(actor), m_solidity(solidityFor(actor)), m_state(initialState(world))
    {
        for (const Piece& piece : world.pieces()) {
            if (piece.has(trait::kOpens))
                m_state.flags.set(piece.flag, canOpen(piece));
            if (piece.has(trait::kSolid | trait::kLedge) &&
                piece.existsIn(Realm::Normal) != piece.existsIn(Realm::Mirror))
                m_flips = world.rules().mirrorWorld;
        }
    }

    std::array<SideExit, 2> run()
    {
        m_budget = kSideBudgetTicks;
        begin(kNoPiece);
        for (PieceIndex index = 0; index < m_world.pieces().size() && !m_cutShort; ++index)
            if (m_world.piece(index).type == EntityType::Checkpoint)
                begin(index);
        seek(-1, m_exits[0]);
        seek(1, m_exits[1]);
        return m_exits;
    }

private:
    bool canOpen(const Piece& door) const
    {
        if (door.type == EntityType::LockedDoor)
            return m_world.wiring().locks[door.row].keys.size() > 0;
        const Channel& channel = m_world.wiring().channels[door.row];
        return channel.lasting.size() + channel.momentary.size() > 0;
    }

    Box bodyAt(Point feet) const
    {
        return Box::standingAt(feet, tuning::of(m_actor).width, tuning::of(m_actor).height);
    }

    void begin(PieceIndex checkpoint)
    {
        const bool inMirror = checkpoint != kNoPiece && !m_world.piece(checkpoint).existsIn(Realm::Normal);
        if (inMirror && !m_world.rules().mirrorWorld)
            return;
        m_state.realm = inMirror ? Realm::Mirror : Realm::Normal;
        m_state.tick = 0;
        m_state.actor(m_actor).feet = respawnPoint(m_world, m_actor, checkpoint);
        liftClear(m_world, m_state, m_actor);
        const Point feet = m_state.actor(m_actor).feet;
        if (!isSupported(m_world, m_state, m_actor))
            for (const int direction : {-1, 1})
                move(feet, Gait::Run, direction);
        move(feet, Gait::Run, 0);
    }

    /// Always goes on from the stand that is nearest the side. What is left over serves for the other side.
    void seek(int side, SideExit& exit)
    {
        m_side = side;
        m_budget = kSideBudgetTicks;
        std::ranges::make_heap(m_stands, {}, nearness());
        while (!exit.body && !m_stands.empty() && m_budget > 0) {
            const SideStand stand = m_stands.front();
            const SideMove next = takeMove(m_stands.front());
            if (m_stands.front().untried == 0) {
                std::ranges::pop_heap(m_stands, {}, nearness());
                m_stands.pop_back();
            }
            m_state.realm = stand.realm;
            for (const Tick tick : posesFor(stand)) {
                m_state.tick = tick;
                move(stand.feet, next.gait, next.way);
            }
        }
        exit.undecided = !exit.body && m_cutShort;
    }

    struct Nearness {
        int side;
        std::pair<Unit, Unit> operator()(const SideStand& stand) const
        {
            return {side * stand.feet.x, -stand.feet.y};
        }
    };

    Nearness nearness() const { return {m_side}; }

    /// Its `way` is a direction.
    SideMove takeMove(SideStand& stand) const
    {
        for (const SideMove& wanted : kSideMoves) {
            const auto found = std::ranges::find_if(kSideMoves, [&](const SideMove& move) {
                return move.gait == wanted.gait && move.way == wanted.way * m_side;
            });
            if (const unsigned bit = 1U << (found - kSideMoves.begin()); (stand.untried & bit) != 0) {
                stand.untried &= ~bit;
                return *found;
            }
        }
        return kSideMoves.front();
    }

    /// An actor on firm ground can wait for a platform to come to its far end.
    std::vector<Tick> posesFor(const SideStand& stand) const
    {
        std::vector<Tick> ticks{stand.tick};
        if (m_world.paths().empty() || stand.tick != 0)
            return ticks;
        const Box near = bodyAt(stand.feet).grown(kBoardingRange);
        m_world.forEachNear(near, trait::kMoves, stand.realm, [&](const Piece& piece, PieceIndex) {
            const Tick tick = tickAtFarEnd(m_world.paths()[piece.row]);
            if (ticks.size() < 4 && m_world.boxAt(piece, tick).overlaps(near))
                ticks.push_back(tick);
        });
        return ticks;
    }

    /// Returns whether the budget allows it. Among heaped pieces a tick takes longer, and so costs more.
    bool payForTick(Point feet)
    {
        constexpr int kTicksBetweenCounts = 16;
        constexpr int kOrdinaryCrowd = 16;
        if (--m_budget > 0 && m_ticks++ % kTicksBetweenCounts == 0) {
            std::int64_t crowd = 0;
            m_world.spatialIndex().forEachIn(bodyAt(feet).grown(kUnitsPerTile), [&](PieceIndex) { ++crowd; });
            m_budget -= kTicksBetweenCounts * std::max<std::int64_t>(crowd - kOrdinaryCrowd, 0);
        }
        m_cutShort = m_cutShort || m_budget <= 0;
        return m_budget > 0;
    }

    /// Plays one move until the actor stands again or has fallen out of the level.
    void move(Point from, Gait gait, int direction)
    {
        const Box& bounds = m_world.bounds();
        const bool fromRest =
            gait == Gait::Climb || gait == Gait::Hook || gait == Gait::Curl || gait == Gait::Drop;
        Unit vx = fromRest ? 0 : direction * tuning::of(m_actor).run;
        Unit vy = 0;
        Tick airborne = 0;
        std::optional<Box> outside;
        for (Point feet = from; bodyAt(feet).top < bounds.bottom;) {
            if (!payForTick(feet))
                return;
            vy = nextFallSpeed(m_actor, vy, airborne == jumpTickOf(gait));
            vx = nextRunSpeed(m_actor, vx, direction * steeringOf(gait, airborne, vy), airborne == 0);
            const Unit dx = sweepX(m_world, m_state, bodyAt(feet), vx, m_solidity);
            feet.x += dx;
            const Unit dy = sweepY(m_world, m_state, bodyAt(feet), vy, m_solidity);
            feet.y += dy;

            if (const bool grounded = dy < vy; !grounded) {
                ++airborne;
            } else if (airborne > 0 || dx == 0 || std::abs(feet.x - from.x) >= kUnitsPerTile) {
                arrive(feet);
                return;
            }
            vx = dx == vx ? vx : 0;
            vy = dy == vy ? vy : 0;
            if (const Box body = bodyAt(feet); body.sharesColumns(bounds))
                outside.reset();
            else if (!outside && feet.y <= bounds.bottom)
                outside = body;
        }
        if (SideExit& exit = m_exits[outside && outside->left > 0 ? 1 : 0]; outside && !exit.body)
            exit = {outside};
    }

    void arrive(Point feet)
    {
        const Box body = bodyAt(feet);
        const Piece* carrier = nullptr;
        bool hurt = false;
        m_world.forEachNear(body.grown(1), trait::kTouched | trait::kMoves, m_state.realm,
                            [&](const Piece& piece, PieceIndex) {
                                const Box box = m_world.boxAt(piece, m_state.tick);
                                hurt = hurt || (piece.type == EntityType::Spikes && box.overlaps(body));
                                if (piece.has(trait::kMoves) && box.top == feet.y && box.sharesColumns(body))
                                    carrier = &piece;
                            });
        if (hurt)
            return;
        if (carrier != nullptr) {
            ride(feet, m_world.paths()[carrier->row]);
        } else if (add({feet, m_state.realm})) {
            if (m_flips)
                flip(feet);
            if (m_world.has(trait::kCrumbles))
                sink(feet);
        }
    }

    /// Stands until the floor gives way, if all of it is crumble.
    void sink(Point feet)
    {
        const Box under = bodyAt(feet).moved({0, 1});
        bool crumbles = false;
        bool holds = false;
        forEachSolidNear(m_world, m_state, under, m_solidity | trait::kLedge,
                         [&](const Box& box, const Piece& piece, PieceIndex) {
                             if (box.top == feet.y && box.sharesColumns(under))
                                 (piece.has(trait::kCrumbles) ? crumbles : holds) = true;
                         });
        // A solid that a body already overlaps does not stop it. Each sinking starts from the last one's end.
        constexpr int kMostLayers = 64;
        if (!crumbles || holds || m_layers == kMostLayers)
            return;
        ++m_layers;
        move(feet + Point{0, 1}, Gait::Run, 0);
        --m_layers;
    }

    void ride(Point feet, const Path& path)
    {
        const Tick boarded = m_state.tick;
        for (const Tick tick : {0, tickAtFarEnd(path) / 2, tickAtFarEnd(path)}) {
            // A wall or a ceiling on the way takes the rider off.
            const Point by = path.offsetAt(tick) - path.offsetAt(boarded);
            const Unit dx = sweepX(m_world, m_state, bodyAt(feet), by.x, m_solidity);
            const Unit up =
                sweepY(m_world, m_state, bodyAt(feet + Point{dx, 0}), std::min(by.y, 0), m_solidity);
            m_state.tick = tick;
            if (dx == by.x && up == std::min(by.y, 0) && isClear(feet + by))
                add({feet + by, m_state.realm, tick});
            m_state.tick = boarded;
        }
    }

    void flip(Point feet)
    {
        const Realm before = m_state.realm;
        m_state.realm = before == Realm::Normal ? Realm::Mirror : Realm::Normal;
        // Where the floor is gone, this stands for a flip just after the jump.
        if (isClear(feet))
            add({feet, m_state.realm});
        m_state.realm = before;
    }

    bool isClear(Point feet) const
    {
        return solidOverlapping(m_world, m_state, bodyAt(feet), m_solidity) == kNoPiece;
    }

    /// One stand for each tile of a surface. Returns whether it is new.
    bool add(const SideStand& stand)
    {
        const Unit column = (stand.feet.x - 8 * kLeastCoordinate * kUnitsPerTile) / kUnitsPerTile;
        if (!m_seen
                 .insert(Hasher{}
                             .add(column)
                             .add(stand.feet.y)
                             .add(stand.realm == Realm::Mirror)
                             .add(stand.tick)
                             .value())
                 .second)
            return false;
        m_stands.push_back(stand);
        std::ranges::push_heap(m_stands, {}, nearness());
        return true;
    }

    const World& m_world;
    Actor m_actor;
    Traits m_solidity;
    State m_state;
    bool m_flips = false;
    int m_side = -1;
    int m_layers = 0;
    std::int64_t m_budget = 0;
    std::int64_t m_ticks = 0;
    bool m_cutShort = false;
    std::vector<SideStand> m_stands;
    std::unordered_set<Hash> m_seen;
    std::array<SideExit, 2> m_exits;
};

} // namespace

std::array<SideExit, 2> searchSides(const World& world, Actor actor)
{
    return SideSearch{world, actor}.run();
}

} // namespace weaver
