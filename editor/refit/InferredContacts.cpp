#include "editor/refit/InferredContacts.h"

#include "editor/refit/CountTrack.h"
#include "shared/sim/Echoes.h"
#include "shared/sim/Nearness.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Solids.h"

#include <set>

namespace weaver::refit {
namespace {

/// How far a piece is taken to have been moved, at most, where a count can have other causes.
constexpr Unit kFurthestMove = 12 * kUnitsPerTile;

/// A body that can press a plate in some tick.
struct Presser {
    Box body;
    Unit dx = 0;
    std::uint8_t by = 0;
};

/// By tick: the actors where the trail has them, and the ghosts that their casts make in this level.
std::vector<std::vector<Presser>> pressersOf(const World& world, const Replay& replay, const OldRun& run)
{
    State state = Playback{world, replay}.state();
    std::vector<std::vector<Presser>> all(run.frames.size());
    Events events;
    for (Tick tick = 1; tick <= run.length(); ++tick) {
        const Frame& frame = run.at(tick);
        std::vector<Presser>& now = all[static_cast<std::size_t>(tick)];
        moveGhosts(world, state, events);
        state.active = frame.active;
        state.realm = frame.realm;
        for (const Actor actor : world.actors()) {
            const Point feet = frame.feet[indexOf(actor)];
            state.actor(actor).feet = run.warp(feet);
            now.push_back({world.body(state, actor), feet.x - run.at(tick - 1).feet[indexOf(actor)].x,
                           Contact::bitOf(actor)});
        }
        if (frame.hurt) {
            state.memory = {};
            state.ghosts = {};
        } else if (world.pieceOf(Actor::Light) != kNoPiece) {
            state.memory.add(state.actor(Actor::Light).feet);
            if (frame.held.without(run.at(tick - 1).held).has(Button::Act))
                cast(world, state, events);
        }
        for (const Ghost& ghost : state.ghosts)
            if (ghost.isSolid())
                now.push_back(
                    {world.body(ghost), ghost.feet().x - ghost.feetAt(ghost.age - 1).x, Contact::kGhost});
    }
    return all;
}

class Inference {
public:
    Inference(const World& world, const Replay& replay, OldRun& run)
        : m_world(world),
          m_replay(replay),
          m_run(run),
          m_pressers(pressersOf(world, replay, run)),
          m_doors(replay, "doors"),
          m_keys(replay, "keys"),
          m_switches(replay, "switches")
    {
    }

    void run(Guesses guesses)
    {
        m_mayGuess = guesses == Guesses::Allowed || !m_run.wins;
        findPickups();
        findPlates();
        findEndingPiece();
        for (Tick tick = 1; tick <= m_run.length(); ++tick)
            for (const Presser& presser : pressersAt(tick))
                addOverlaps(tick, presser);
    }

private:
    const std::vector<Presser>& pressersAt(Tick tick) const
    {
        return m_pressers[static_cast<std::size_t>(std::clamp(tick, 0, m_run.length()))];
    }
    Box bodyAt(Tick tick) const
    {
        return m_world.tuningOf(m_run.at(tick).active).bodyAt(m_run.placeAt(tick));
    }
    bool is(PieceIndex piece, EntityType type) const { return m_world.piece(piece).type == type; }

    void add(Tick tick, PieceIndex piece, std::uint8_t by)
    {
        std::vector<Contact>& contacts = m_run.frames[static_cast<std::size_t>(tick)].contacts;
        if (const auto known = std::ranges::find(contacts, piece, &Contact::piece); known != contacts.end())
            known->by |= by;
        else
            contacts.push_back({piece, by});
    }

    /// Those that are still where they were taken are matched first, so that one which has moved takes none
    /// of theirs.
    void findPickups()
    {
        struct Pickup {
            Tick tick;
            EntityType type;
        };
        const CountTrack shards{m_replay, "shards"};
        std::vector<Pickup> open;
        for (Tick tick = 1; tick <= m_run.length(); ++tick) {
            const auto note = [&](int count, EntityType type) {
                open.insert(open.end(), static_cast<std::size_t>(std::clamp(count, 0, 8)), {tick, type});
            };
            note(shards.riseAt(tick), EntityType::Shard);
            note(m_switches.riseAt(tick), EntityType::Switch);
            note(m_keys.riseAt(tick), EntityType::Key);
            note(-m_keys.riseAt(tick), EntityType::LockedDoor);
        }
        const CountTrack thrown{m_replay, "throw"};
        const State first = Playback{m_world, m_replay}.state();
        std::set<PieceIndex> taken;
        for (const Unit within : {kUnitsPerTile / 4, 2 * kUnitsPerTile, kFurthestMove, 8 * kFurthestMove})
            std::erase_if(open, [&](const Pickup& pickup) {
                Box reach = bodyAt(pickup.tick);
                // Shadow's throw may have set it, wherever that has flown.
                const bool isSwitch = pickup.type == EntityType::Switch;
                if (const Unit x = thrown.at(pickup.tick - 1); isSwitch && x != 0) {
                    reach =
                        m_world.tuningOf(Actor::Shadow)
                            .bodyAt(m_run.warp({x, m_run.at(pickup.tick).feet[indexOf(Actor::Shadow)].y}));
                }
                const PieceIndex piece = nearestPiece(m_world, reach, within, [&](PieceIndex one) {
                    return is(one, pickup.type) && !taken.contains(one) &&
                           !first.flags.test(m_world.piece(one).flag);
                });
                if (piece != kNoPiece) {
                    taken.insert(piece);
                    add(pickup.tick, piece,
                        Contact::bitOf(isSwitch ? Actor::Shadow : m_run.at(pickup.tick).active));
                }
                return piece != kNoPiece;
            });
        for (const Pickup& pickup : open)
            m_run.lost.push_back({pickup.type, {}, pickup.tick});
    }

    /// A door opens in the tick after an actor has stepped on its plate, and in the very tick that a ghost
    /// does.
    template <class Visit>
    void forEachPresserBefore(Tick opening, Visit visit) const
    {
        for (const Tick tick : {opening - 1, opening})
            for (const Presser& presser : pressersAt(tick))
                if (tick < opening || presser.by == Contact::kGhost)
                    visit(presser);
    }

    /// Finds where each plate was that opened a door.
    void findPlates()
    {
        std::vector<Tick> openings;
        for (Tick tick = 2; tick <= m_run.length(); ++tick)
            if (m_doors.riseAt(tick) > std::max(0, -m_keys.riseAt(tick)) &&
                m_switches.riseAt(tick - 1) == 0 && !m_run.at(tick).hurt)
                openings.push_back(tick);
        // A plate that is where it was is touched by the edge of a body that has only just come.
        const auto isExplained = [&](Tick tick) {
            bool explained = false;
            forEachPresserBefore(tick, [&](const Presser& presser) {
                const Box earlier = presser.body.moved({-2 * presser.dx, 0});
                const PieceIndex plate = nearestPiece(m_world, presser.body, 0, [&](PieceIndex one) {
                    const Box& box = oldBoxOf(one);
                    return is(one, EntityType::Plate) && box.overlaps(presser.body) &&
                           (presser.dx == 0 || !box.overlaps(earlier));
                });
                for (const auto& [moved, box] : m_plates)
                    explained = explained || box.overlaps(presser.body);
                if (plate != kNoPiece)
                    m_plates.emplace(plate, m_world.piece(plate).box);
                explained = explained || plate != kNoPiece;
            });
            return explained;
        };
        std::erase_if(openings, isExplained);
        for (const Tick tick : openings)
            if (m_mayGuess && !isExplained(tick))
                placeMovedPlate(tick);
    }

    void placeMovedPlate(Tick opening)
    {
        Unit least = kFurthestMove;
        std::optional<std::pair<PieceIndex, Box>> best;
        forEachPresserBefore(opening, [&](const Presser& presser) {
            const Box& body = presser.body;
            const PieceIndex plate = nearestPiece(m_world, body, least, [&](PieceIndex one) {
                return is(one, EntityType::Plate) && !m_plates.contains(one);
            });
            if (plate == kNoPiece || (presser.dx == 0 && presser.by != Contact::kGhost))
                return;
            const Box& now = m_world.piece(plate).box;
            const Unit dx = presser.dx > 0   ? body.right - 1 - now.left
                            : presser.dx < 0 ? body.left + 1 - now.right
                                             : body.centre().x - now.centre().x;
            const Unit dy = now.sharesRows(body) ? 0 : body.bottom - now.bottom;
            if (std::abs(dx) + std::abs(dy) < least) {
                least = std::abs(dx) + std::abs(dy);
                best = {plate, now.moved({dx, dy})};
            }
        });
        if (best) {
            m_plates.insert(*best);
            m_run.isGuessed = m_run.isGuessed || m_run.wins;
        }
    }

    const Box& oldBoxOf(PieceIndex piece) const
    {
        const auto found = m_plates.find(piece);
        return found != m_plates.end() ? found->second : m_world.piece(piece).box;
    }

    /// The spikes that hurt it last, or the solid that it ends against.
    void findEndingPiece()
    {
        const Tick tick = m_run.endTick;
        const Frame& frame = m_run.at(tick);
        const int side = frame.held.direction();
        if (m_run.endsHurt) {
            const Box body = bodyAt(tick - 1);
            const PieceIndex spikes = nearestPiece(m_world, body, kUnitsPerTile / 2, [&](PieceIndex one) {
                return is(one, EntityType::Spikes);
            });
            if (spikes != kNoPiece)
                add(tick, spikes, Contact::bitOf(frame.active));
        } else if (side != 0 && m_run.moveAt(tick).x == 0 && m_run.moveAt(tick - 1).x == 0) {
            const Box body = bodyAt(tick);
            const Unit front = side > 0 ? body.right : body.left;
            Unit least = kFurthestMove;
            m_world.forEachNear(body.grown(kFurthestMove), solidityFor(frame.active), frame.realm,
                                [&](const Piece& piece, PieceIndex index) {
                                    const Unit gap =
                                        std::abs((side > 0 ? piece.box.left : piece.box.right) - front);
                                    if (piece.box.sharesRows(body) && gap < least) {
                                        least = gap;
                                        m_blocker = index;
                                    }
                                });
            if (m_blocker != kNoPiece)
                add(tick, m_blocker, Contact::kPush);
        }
    }

    void addOverlaps(Tick tick, const Presser& presser)
    {
        const Realm realm = m_run.at(tick).realm;
        for (const auto& [plate, box] : m_plates)
            if (box.overlaps(presser.body) && m_world.piece(plate).existsIn(realm))
                add(tick, plate, presser.by);
        // Nothing confirms the rest. A win needs no door or shrine, since it shows whether those are right.
        if (presser.by != Contact::kGhost && m_mayGuess)
            m_world.forEachNear(
                presser.body, trait::kWired | trait::kReflects, realm,
                [&](const Piece& piece, PieceIndex index) {
                    const bool mayBeOpen =
                        piece.type == EntityType::Door && m_doors.at(tick) > 0 && index != m_blocker;
                    const bool isIdlePlate = piece.type == EntityType::Plate && !m_plates.contains(index);
                    if (piece.box.overlaps(presser.body) &&
                        (isIdlePlate || (!m_run.wins && (mayBeOpen || piece.type == EntityType::Shrine)))) {
                        add(tick, index, presser.by);
                        m_run.isGuessed = m_run.isGuessed || m_run.wins;
                    }
                });
    }

    const World& m_world;
    const Replay& m_replay;
    OldRun& m_run;
    std::vector<std::vector<Presser>> m_pressers;
    CountTrack m_doors;
    CountTrack m_keys;
    CountTrack m_switches;
    /// The plates that opened a door, and where they were.
    std::map<PieceIndex, Box> m_plates;
    PieceIndex m_blocker = kNoPiece;
    bool m_mayGuess = true;
};

} // namespace

void inferHurts(const World& world, const Replay& replay, OldRun& run)
{
    const CountTrack hearts{replay, "hearts"};
    for (Tick tick = 1; tick <= run.length(); ++tick) {
        const Point move = run.moveAt(tick);
        const tuning::ActorTuning& figures = world.tuningOf(run.at(tick).active);
        const bool leaps = std::abs(move.x) > kUnitsPerTile + 2 * figures.run ||
                           std::abs(move.y) > kUnitsPerTile + 2 * std::max(figures.jump, figures.fastestFall);
        const bool respawns = run.at(tick).held.without(run.at(tick - 1).held).has(Button::Respawn);
        run.frames[static_cast<std::size_t>(tick)].hurt =
            hearts.at(0) > 0 ? hearts.riseAt(tick) < 0 : leaps || respawns;
    }
}

void inferContacts(const World& world, const Replay& replay, Guesses guesses, OldRun& run)
{
    Inference{world, replay, run}.run(guesses);
}

} // namespace weaver::refit
