#include "editor/audit/StoredWins.h"
#include "editor/audit/Survey.h"
#include "editor/proof/Slack.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// A running ghost presses a one-cell plate for 15 ticks. Under the bar of half a second, a press is brief.
constexpr Tick kBriefPress = kSlackBarTicks;

/// Whether two tiles or more of crumble lead up to the door from that side, with nowhere firm to wait.
bool hasBridge(Survey& survey, const Piece& door, int side)
{
    for (const int halves : {1, 3}) {
        const Unit x = (side < 0 ? door.box.left : door.box.right) + side * halves * kUnitsPerTile / 2;
        bool crumbles = false;
        bool firm = false;
        survey.forEachIn({x, door.box.bottom, x + 1, door.box.bottom + 1},
                         [&](const Piece& floor, PieceIndex) {
                             if (floor.has(trait::kSolid | trait::kLedge) && floor.box.top == door.box.bottom)
                                 (floor.has(trait::kCrumbles) ? crumbles : firm) = true;
                         });
        if (!crumbles || firm)
            return false;
    }
    return true;
}

/// Finds the light entering a door from a bridge, on a press that turns out to be brief.
class BridgeWatcher {
public:
    explicit BridgeWatcher(Survey& survey) : m_survey(&survey) {}

    void operator()(const State& before, const State& after, const Events&, std::vector<Finding>& faults)
    {
        const World& world = m_survey->world();
        const Box was = world.body(before, Actor::Light);
        const Box body = world.body(after, Actor::Light);
        const BitRange plates = world.wiring().momentaryTriggers;
        after.flags.forEachSet(plates,
                               [&](std::uint32_t flag) { m_pressedSince.try_emplace(flag, after.tick); });
        m_survey->forEachIn(body, [&](const Piece& door, PieceIndex index) {
            if (door.type == EntityType::Door && !door.box.overlaps(was) &&
                hasBridge(*m_survey, door, was.left < door.box.left ? -1 : 1))
                noteEntry(after, index);
        });
        std::erase_if(m_pressedSince, [&](const auto& press) {
            const auto [flag, since] = press;
            if (after.flags.test(flag))
                return false;
            if (const auto entry = m_entries.extract(flag); entry && after.tick - since < kBriefPress)
                faults.push_back(faultAt(entry.mapped(), world.wiring().owners[flag]));
            return true;
        });
    }

private:
    /// The entry hangs on the press that ends first if the door needs all, and on the only one otherwise.
    void noteEntry(const State& state, PieceIndex door)
    {
        const World& world = m_survey->world();
        const Channel& channel = world.wiring().channels[world.piece(door).row];
        const bool needsAll = world.piece(door).flag == channel.all.flag;
        std::vector<std::uint32_t> down;
        for (const BitRange triggers : {channel.lasting, channel.momentary})
            state.flags.forEachSet(triggers, [&](std::uint32_t flag) { down.push_back(flag); });
        for (const std::uint32_t flag : down)
            if (needsAll || down.size() == 1)
                m_entries[flag] = door;
    }

    Finding faultAt(PieceIndex door, PieceIndex plate) const
    {
        return {.message =
                    fmt::format("the player waits on crumble for {}, which a passing ghost opens only for a "
                                "moment from {}; put firm ground within a tile of the door",
                                m_survey->nameOf(door), m_survey->nameOf(plate)),
                .entities = {m_survey->idOf(door), m_survey->idOf(plate)},
                .place = m_survey->world().piece(door).box.grown(2 * kUnitsPerTile)};
    }

    Survey* m_survey;
    /// Both by the flag of a plate that is down.
    std::map<std::uint32_t, Tick> m_pressedSince;
    std::map<std::uint32_t, PieceIndex> m_entries;
};

} // namespace

void auditWaitOnCrumble(Survey& survey)
{
    const World& world = survey.world();
    if (!survey.holdsTheLight() || !world.has(trait::kCrumbles))
        return;
    reportFaultsOfEveryWin(survey, [&] { return BridgeWatcher{survey}; });
    if (!survey.wins().empty())
        return;
    // The same bridge is the way to rule a brief press out, and only a win tells which is meant.
    survey.forEachPiece([&](const Piece& door, PieceIndex index) {
        if (door.type == EntityType::Door && world.wiring().channels[door.row].momentary.size() > 0 &&
            (hasBridge(survey, door, -1) || hasBridge(survey, door, 1)))
            survey.report(
                {.message = fmt::format("the crumble beside {} rules out a passing ghost's press; keep a win "
                                        "to show that the room does not need one",
                                        survey.nameOf(index)),
                 .entities = {survey.idOf(index)},
                 .place = door.box.grown(2 * kUnitsPerTile)},
                Severity::Note);
    });
}

} // namespace weaver
