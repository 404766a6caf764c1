#include "editor/audit/Footing.h"
#include "editor/audit/Sights.h"
#include "editor/audit/Survey.h"

#include <fmt/format.h>

#include <set>

namespace weaver {
namespace {

/// The content of one view.
struct Tally {
    int things = 0;
    int signs = 0;
    int linked = 0;
    int hazards = 0;
    std::set<EntityType> types;
    Unit highest = std::numeric_limits<Unit>::max();
    Unit lowest = std::numeric_limits<Unit>::min();

    void add(const Piece& piece)
    {
        using enum EntityType;
        ++things;
        signs += piece.type == Sign ? 1 : 0;
        linked += specOf(piece.type).linkRole != LinkRole::None ? 1 : 0;
        hazards += piece.type == Lantern || piece.type == Spikes || piece.type == Crumble ? 1 : 0;
        types.insert(piece.type);
        highest = std::min(highest, piece.box.bottom);
        lowest = std::max(lowest, piece.box.bottom);
    }
};

/// What the archetype asks for that the view lacks.
std::vector<std::string> lacksOf(const Tally& tally, Archetype archetype)
{
    std::vector<std::string> lacks;
    const auto ask = [&](bool met, const char* what) {
        if (!met)
            lacks.emplace_back(what);
    };
    const auto askFor = [&](int least, int there, const char* what) {
        if (there < least)
            lacks.push_back(fmt::format("{} {} (it has {})", least, what, there));
    };
    switch (archetype) {
    case Archetype::Tutorial:
        askFor(2, tally.things - tally.signs, "things besides signs");
        ask(tally.signs > 0, "a sign");
        break;
    case Archetype::Puzzle:
        askFor(3, tally.things, "things");
        ask(tally.linked > 0, "a trigger or a door");
        break;
    case Archetype::Gauntlet:
        askFor(4, tally.things, "things");
        ask(tally.hazards > 0, "a hazard");
        ask(tally.things > 0 && tally.lowest - tally.highest >= kUnitsPerTile, "things at two heights");
        break;
    case Archetype::Finale:
        askFor(5, tally.things, "things");
        askFor(3, static_cast<int>(tally.types.size()), "types of thing");
        break;
    }
    return lacks;
}

/// The places a quarter, a half and three quarters of the way along.
std::vector<Point> vantagePointsOn(const std::vector<std::vector<Point>>& legs)
{
    std::int64_t whole = 0;
    for (const std::vector<Point>& leg : legs)
        for (std::size_t at = 1; at < leg.size(); ++at)
            whole += length(leg[at] - leg[at - 1]);
    std::vector<Point> points;
    std::int64_t gone = 0;
    const auto next = [&] { return whole * (std::ssize(points) + 1) / 4; };
    for (const std::vector<Point>& leg : legs) {
        for (std::size_t at = 1; at < leg.size(); ++at) {
            const Point stride = leg[at] - leg[at - 1];
            const std::int64_t far = length(stride);
            while (points.size() < 3 && far > 0 && next() <= gone + far) {
                const std::int64_t part = next() - gone;
                points.push_back(leg[at - 1] + Point{static_cast<Unit>(stride.x * part / far),
                                                     static_cast<Unit>(stride.y * part / far)});
            }
            gone += far;
        }
    }
    return points;
}

} // namespace

void auditSparseView(Survey& survey)
{
    const World& world = survey.world();
    const std::optional<Archetype> archetype = world.level().properties().intent.archetype;
    if (!archetype || world.actors().empty())
        return;
    std::optional<Box> last;
    for (const Point place : vantagePointsOn(routeOf(survey))) {
        const Box view = viewFrom(world, place);
        if (std::exchange(last, view) == view)
            continue;
        Tally tally;
        survey.forEachIn(view, [&](const Piece& piece, PieceIndex) {
            if (isContent(piece) && realmsOf(world, piece) != 0)
                tally.add(piece);
        });
        if (const std::vector<std::string> lacks = lacksOf(tally, *archetype); !lacks.empty())
            survey.report(
                {.message = fmt::format("the view from {} is thin for a {}, which asks for {}",
                                        tileText(place), nameOf(*archetype), fmt::join(lacks, " and ")),
                 .place = view});
    }
}

} // namespace weaver
