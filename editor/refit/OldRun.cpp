#include "editor/refit/OldRun.h"

#include "editor/refit/InferredContacts.h"
#include "shared/sim/Nearness.h"

#include <set>
#include <utility>

namespace weaver::refit {
namespace {

/// A piece whose id has gone is taken to be an unnamed one of its type this near: it was renamed or redrawn.
constexpr Unit kHeirDistance = 3 * kUnitsPerTile;

std::vector<Frame> framesOfInputs(const Replay& replay)
{
    std::vector<Frame> frames{{.held = replay.start ? replay.start->held : Input{}}};
    for (const InputRun& run : replay.inputs)
        frames.insert(frames.end(), static_cast<std::size_t>(run.ticks), {.held = run.input});
    return frames;
}

/// Calls `take(frame, value)` for each frame that the track covers.
template <class Take>
void readTrack(const Replay& replay, std::string_view field, std::vector<Frame>& frames, Take take)
{
    TrackCursor cursor{replay.tracks, field};
    for (auto frame = frames.begin(); frame != frames.end() && !cursor.ended(); ++frame)
        take(*frame, cursor.next());
}

void readTrail(const World& world, const Replay& replay, std::vector<Frame>& frames)
{
    // A mistyped track can hold any number, and sums of places must not overflow.
    const auto bounded = [](std::int32_t value) { return std::clamp(value, -(1 << 28), 1 << 28); };
    for (const Actor actor : world.actors()) {
        const std::size_t index = indexOf(actor);
        readTrack(replay, xFieldOf(actor), frames,
                  [&](Frame& frame, int x) { frame.feet[index].x = bounded(x); });
        readTrack(replay, yFieldOf(actor), frames,
                  [&](Frame& frame, int y) { frame.feet[index].y = bounded(y); });
    }
    readTrack(replay, kActiveField, frames, [](Frame& frame, int index) {
        frame.active = kAllActors[static_cast<std::size_t>(index) % kActorCount];
    });
    readTrack(replay, "world", frames,
              [](Frame& frame, int realm) { frame.realm = realm == 0 ? Realm::Normal : Realm::Mirror; });
}

void readContacts(const World& world, const Replay& replay, OldRun& run)
{
    std::set<PieceIndex> named;
    for (const Track& track : replay.tracks)
        if (const auto field = pieceOfContactField(track.field))
            named.insert(world.pieceWithId(field->second));
    for (const Track& track : replay.tracks) {
        const auto field = pieceOfContactField(track.field);
        if (!field)
            continue;
        const EntityType type = field->first;
        PieceIndex piece = world.pieceWithId(field->second);
        if (piece != kNoPiece && world.piece(piece).type != type && !world.piece(piece).has(trait::kSolid))
            piece = kNoPiece;
        std::optional<OldRun::Lost> lost;
        readTrack(replay, track.field, run.frames, [&](Frame& frame, int by) {
            if (by == 0)
                return;
            const auto tick = static_cast<Tick>(&frame - run.frames.data());
            if (piece == kNoPiece && !lost)
                piece = nearestPiece(
                    world, world.tuningOf(frame.active).bodyAt(run.at(tick - 1).activeFeet()), kHeirDistance,
                    [&](PieceIndex one) { return world.piece(one).type == type && !named.contains(one); });
            if (piece != kNoPiece)
                frame.contacts.push_back({piece, static_cast<std::uint8_t>(by)});
            else if (!lost || tick == run.endTick)
                lost = {type, std::string{field->second}, tick,
                        tick == run.endTick &&
                            (frame.hurt || (static_cast<unsigned>(by) & Contact::kPush) != 0)};
        });
        if (lost)
            run.lost.push_back(std::move(*lost));
    }
}

/// As EndWatcher has it.
void findEnd(OldRun& run)
{
    Tick held = 0;
    Tick lastDirection = 0;
    for (Tick tick = run.length(); tick > 0 && !run.endsHurt; --tick) {
        run.endsHurt = run.at(tick).hurt && held <= kTicksPerSecond;
        held += run.at(tick).held.empty() ? 0 : 1;
        if (lastDirection == 0 && run.at(tick).held.direction() != 0)
            lastDirection = tick;
        run.endTick = run.endsHurt ? tick : lastDirection;
    }
}

void readDecisions(const World& world, OldRun& run)
{
    DecisionReader reader{run.frames.front()};
    for (Tick tick = 1; tick <= run.length(); ++tick) {
        reader.read(world, run.at(tick), run.decisions);
        for (const Contact& contact : run.at(tick).contacts) {
            if ((contact.by & Contact::kGhost) != 0 &&
                !std::ranges::binary_search(run.ghostPlates, contact.piece))
                run.ghostPlates.insert(std::ranges::lower_bound(run.ghostPlates, contact.piece),
                                       contact.piece);
            if ((contact.by & Contact::kPush) != 0 && tick == run.endTick && !run.endsHurt)
                run.blocker = contact.piece;
        }
    }
    for (const KeptDecision& decision : run.decisions)
        if (decision.deed == Deed::Hurt && decision.tick == run.endTick)
            run.harm = decision.piece;
    // A plate that it falls past on the way to its end is no decision.
    Tick& lastGround = run.lastGround = run.endTick - 1;
    while (run.endsHurt && lastGround > 0 && (lastGround == run.endTick - 1 || !run.standsAt(lastGround)))
        --lastGround;
    std::erase_if(run.decisions, [&](const KeptDecision& decision) {
        return run.endsHurt && !run.wins && decision.deed == Deed::Press && decision.tick > lastGround + 1 &&
               decision.tick <= run.endTick;
    });
    // To hop on one plate is to press it once.
    const auto repeats = std::ranges::unique(run.decisions, [](const KeptDecision& one,
                                                               const KeptDecision& next) {
        return !one.isAction() && one.deed == next.deed && one.actor == next.actor && one.piece == next.piece;
    });
    run.decisions.erase(repeats.begin(), repeats.end());
}

} // namespace

bool OldRun::standsAt(Tick tick) const
{
    const Unit now = moveAt(tick).y;
    const Unit next = at(tick + 1).feet[indexOf(at(tick).active)].y - at(tick).activeFeet().y;
    // A rider goes up or down at an even speed, and slower than the end of a fall.
    const bool rides = std::abs(now - moveAt(tick - 1).y) <= 1 && std::abs(now) < kUnitsPerTile / 5;
    return !at(tick).hurt && (rides || (now >= 0 && next <= 0 && tick < length() && !at(tick + 1).hurt));
}

int OldRun::carriedAt(Tick tick, Actor actor) const
{
    const auto move = [&](Tick when) {
        return at(when).feet[indexOf(actor)].x - at(when - 1).feet[indexOf(actor)].x;
    };
    return std::abs(move(tick) - move(tick - 1)) <= 1 && std::abs(move(tick) - move(tick - 2)) <= 1
               ? sign(move(tick))
               : 0;
}

bool OldRun::takesOffAt(Tick tick) const
{
    return at(tick).held.has(Button::Jump) && !at(tick - 1).held.has(Button::Jump) && !at(tick).hurt &&
           moveAt(tick).y < std::min(0, moveAt(tick - 1).y);
}

Knowledge knowledgeOf(const Replay& replay)
{
    const auto covers = [&](std::string_view field) {
        const auto track = std::ranges::find(replay.tracks, field, &Track::field);
        Tick ticks = -1;
        for (std::size_t run = 0; track != replay.tracks.end() && run < track->runs.size(); ++run)
            ticks += track->runs[run].ticks;
        return ticks == replay.length();
    };
    const bool hasTrail = covers(kActiveField) && std::ranges::any_of(kAllActors, [&](Actor actor) {
                              return covers(xFieldOf(actor)) && covers(yFieldOf(actor));
                          });
    return !hasTrail ? Knowledge::Inputs : covers(kHurtsField) ? Knowledge::Contacts : Knowledge::Trail;
}

OldRun readOldRun(const World& world, const Replay& replay, Guesses guesses)
{
    OldRun run{.knowledge = knowledgeOf(replay),
               .wins = replay.expect == Expectation::Win,
               .frames = framesOfInputs(replay)};
    if (run.knowledge == Knowledge::Inputs)
        return run;
    readTrail(world, replay, run.frames);
    const bool isNamed = run.knowledge == Knowledge::Contacts;
    if (isNamed) {
        int hurts = 0;
        readTrack(replay, kHurtsField, run.frames,
                  [&](Frame& frame, int count) { frame.hurt = count > std::exchange(hurts, count); });
        readTrack(replay, kWonField, run.frames, [&](Frame&, int won) { run.isKnownToLose = won == 0; });
        run.wins = run.wins || (replay.expect == Expectation::None && !run.isKnownToLose);
    } else {
        inferHurts(world, replay, run);
    }
    findEnd(run);
    if (isNamed)
        readContacts(world, replay, run);
    if (guesses == Guesses::Allowed)
        run.warp = estimateWarp(world, replay, run);
    run.isGuessed = run.warp.dy != 0 ||
                    std::ranges::any_of(run.warp.shifts, [](const auto& shift) { return shift.second != 0; });
    if (!isNamed)
        inferContacts(world, replay, guesses, run);
    readDecisions(world, run);
    return run;
}

} // namespace weaver::refit
