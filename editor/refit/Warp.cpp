#include "editor/refit/Warp.h"

#include "editor/refit/CountTrack.h"
#include "editor/refit/OldRun.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"

#include <numeric>
#include <utility>

namespace weaver::refit {
namespace {

/// The most columns that one cut is taken to have, unless the start has moved by more.
constexpr int kMostColumns = 32;
constexpr std::size_t kMostSamples = 2000;
/// The costs: a place of the trail that is in a wall or over no floor costs 1.
constexpr int kPieceCost = 6;
/// That of a first cut grows with its width. A second cut is far less likely than a piece that has moved.
constexpr int kFirstCutCost = 7;
constexpr int kLaterCutCost = 40;

/// Something that was true of the old level at one place.
struct Clue {
    Box body;
    Realm realm = Realm::Normal;
    Actor actor = Actor::Aria;
    /// The body had just come to a piece of this type. With none it was clear of walls, and may have stood.
    std::optional<EntityType> touches;
    /// That very piece, if it is known.
    PieceIndex piece = kNoPiece;
    bool stands = false;
};

int costOf(const World& world, const Clue& clue, Point shift)
{
    const Box body = clue.body.moved(shift);
    const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
    bool isMet = !clue.touches && !clue.stands;
    bool isBuried = false;
    const Traits solid = clue.actor == Actor::Shadow ? trait::kSolidToShadow : trait::kSolid;
    world.forEachNear(
        body.grown(1), solid | trait::kLedge | trait::kTouched | trait::kWired | trait::kReflects, clue.realm,
        [&](const Piece& piece, PieceIndex index) {
            if (clue.touches) {
                isMet =
                    isMet || ((clue.piece == kNoPiece ? piece.type == clue.touches : index == clue.piece) &&
                              piece.box.overlaps(body.grown(1)));
            } else if (piece.has(trait::kMoves)) {
                isMet = true;
            } else {
                isBuried = isBuried || (piece.has(solid) && !piece.has(trait::kOpens | trait::kCrumbles) &&
                                        piece.box.overlaps(body));
                isMet = isMet || (piece.has(solid | trait::kLedge) && piece.box.top == sole.top &&
                                  piece.box.overlaps(sole));
            }
        });
    return isMet && !isBuried ? 0 : clue.touches ? kPieceCost : 1;
}

std::vector<Clue> cluesOf(const World& world, const Replay& replay, const OldRun& run)
{
    std::vector<Clue> clues;
    const auto add = [&](Tick tick) -> Clue& {
        const Frame& frame = run.at(tick);
        return clues.emplace_back(
            Clue{world.tuningOf(frame.active).bodyAt(frame.activeFeet()), frame.realm, frame.active});
    };
    Point last;
    for (Tick tick = 1; tick <= run.length() && clues.size() < kMostSamples; ++tick) {
        const Frame& frame = run.at(tick);
        // One who is carried stands on nothing that the level's pieces show.
        if (length(frame.activeFeet() - last) >= kUnitsPerTile / 2 && !frame.hurt) {
            add(tick).stands = run.standsAt(tick) && frame.held.direction() != 0;
            last = frame.activeFeet();
        }
        for (const Contact& contact : frame.contacts)
            if (const std::vector<Contact>& before = run.at(tick - 1).contacts;
                (contact.by & (Contact::bitOf(frame.active) | Contact::kPush)) != 0 && !frame.hurt &&
                std::ranges::count(before, contact) == 0 && !world.piece(contact.piece).has(trait::kMoves) &&
                world.piece(contact.piece).type != EntityType::Switch &&
                world.piece(contact.piece).type != EntityType::Lantern) {
                Clue& clue = add(tick);
                clue.touches = world.piece(contact.piece).type;
                clue.piece = contact.piece;
            }
    }
    if (run.knowledge == Knowledge::Contacts)
        return clues;

    // A door that opens while there is no ghost, and with no switch or key to open it, has had its plate
    // pressed.
    const CountTrack shards{replay, "shards"};
    const CountTrack keys{replay, "keys"};
    const CountTrack doors{replay, "doors"};
    const CountTrack switches{replay, "switches"};
    const CountTrack ghosts{replay, "ghosts"};
    for (Tick tick = 2; tick <= run.length() && clues.size() < 2 * kMostSamples; ++tick) {
        if (shards.riseAt(tick) > 0 || keys.riseAt(tick) != 0)
            add(tick).touches = shards.riseAt(tick) > 0 ? EntityType::Shard
                                : keys.riseAt(tick) > 0 ? EntityType::Key
                                                        : EntityType::LockedDoor;
        else if (doors.riseAt(tick) > 0 && switches.riseAt(tick - 1) == 0 && ghosts.at(tick) == 0)
            add(tick - 1).touches = EntityType::Plate;
    }
    const Room* room = roomNamed(world.level().properties(), replay.room);
    if (run.wins)
        add(run.length()).touches =
            room == nullptr || room->to == "goal" ? EntityType::Goal : EntityType::Checkpoint;
    return clues;
}

/// The cheapest shift for each clue, by dynamic programming from left to right. Returns its cost as well.
std::pair<int, Warp> bestWarp(const World& world, std::span<const Clue> clues, Unit startX, Point startShift,
                              Unit dy)
{
    // Of equal costs the first wins, so the smallest shifts come first.
    std::vector<Unit> shifts{0, startShift.x};
    for (int columns = 1; columns <= kMostColumns; ++columns)
        shifts.insert(shifts.end(), {columns * kUnitsPerTile, -columns * kUnitsPerTile});
    const auto firstCut = [&](std::size_t shift) {
        return kFirstCutCost + (shift == 1 ? 0 : std::abs(shifts[shift]) / kUnitsPerTile / 2);
    };
    std::vector<int> costs{0};
    while (costs.size() < shifts.size())
        costs.push_back(firstCut(costs.size()));
    std::vector<std::vector<std::uint8_t>> cameFrom;
    bool isStartCounted = false;
    for (const Clue& clue : clues) {
        const auto cheapest = std::ranges::min_element(costs);
        const auto other = static_cast<std::uint8_t>(cheapest - costs.begin());
        const int later = *cheapest + kLaterCutCost;
        const int unshifted = costs[0];
        const bool isAtStart = clue.body.right >= startX && !std::exchange(isStartCounted, true);
        std::vector<std::uint8_t>& from = cameFrom.emplace_back();
        for (std::size_t shift = 0; shift < shifts.size(); ++shift) {
            const auto [cost, source] = std::min({std::pair{costs[shift], static_cast<std::uint8_t>(shift)},
                                                  {unshifted + firstCut(shift), std::uint8_t{0}},
                                                  {later, other}});
            from.push_back(source);
            costs[shift] = cost + costOf(world, clue, {shifts[shift], dy}) +
                           (isAtStart && shifts[shift] != startShift.x ? kPieceCost : 0);
        }
    }
    const auto cheapest = std::ranges::min_element(costs);
    Warp warp{.dy = dy};
    auto shift = static_cast<std::size_t>(cheapest - costs.begin());
    for (std::size_t at = clues.size(); at-- > 0; shift = cameFrom[at][shift])
        if (at == 0 || cameFrom[at][shift] != shift)
            warp.shifts[at == 0 ? std::numeric_limits<Unit>::min()
                                : std::midpoint(clues[at - 1].body.centre().x, clues[at].body.centre().x)] =
                shifts[shift];
    return {*cheapest, warp};
}

} // namespace

Point Warp::operator()(Point old) const
{
    const auto next = shifts.upper_bound(old.x);
    return {old.x + (next == shifts.begin() ? 0 : std::prev(next)->second), old.y + dy};
}

Warp estimateWarp(const World& world, const Replay& replay, const OldRun& run)
{
    const State first = Playback{world, replay}.state();
    const Point start = run.at(0).activeFeet();
    const Point startShift = first.actor(run.at(0).active).feet - start;
    std::vector<Clue> clues = cluesOf(world, replay, run);
    stableSort(clues, {}, [](const Clue& clue) { return clue.body.centre().x; });
    auto best = bestWarp(world, clues, start.x, startShift, 0);
    if (startShift.y != 0)
        if (auto lower = bestWarp(world, clues, start.x, startShift, startShift.y); lower.first < best.first)
            best = std::move(lower);
    return best.second;
}

} // namespace weaver::refit
