#include "game/flow/CardPictures.h"

#include "shared/scene/Looks.h"

#include <algorithm>
#include <numbers>

namespace weaver {
namespace {

enum class Medal : std::uint8_t { Cleared, Par, Shards };

/// By Medal.
constexpr std::array kMedalNames{"Cleared", "Within par", "All shards"};
constexpr std::array kMedalColours{colour::kGreen, colour::kGold, colour::kCyan};

/// A medal is one tile across.
void drawMedal(DrawList& list, Medal medal, Vec2 centre, bool earned, double line)
{
    const Colour tint = earned ? kMedalColours[static_cast<std::size_t>(medal)] : colour::kRim;
    const auto add = [&](Shape shape) { list.add(Layer::Item, std::move(shape)); };
    if (medal != Medal::Par) {
        const bool disc = medal == Medal::Cleared;
        add({.kind = disc ? ShapeKind::Ellipse : ShapeKind::Diamond,
             .rect = around(centre, disc ? 0.92 : 0.76, disc ? 0.92 : 1),
             .colour = tint,
             .outline = earned ? 0 : line});
        if (disc && earned)
            for (const Vec2 tip : {Vec2{-0.21, 0.02}, {0.22, -0.15}})
                add(stroke(centre + Vec2{-0.06, 0.17}, centre + tip, 0.12, colour::kNormalWorld));
        return;
    }
    constexpr double kStep = std::numbers::pi / 5;
    constexpr double kReach = 0.55;
    const auto at = [&](double turn, double reach) {
        return centre + Vec2{std::sin(turn) * reach, 0.05 - std::cos(turn) * reach};
    };
    for (int point = 0; point < 5; ++point) {
        const double turn = 2 * point * kStep;
        if (earned)
            add({.kind = ShapeKind::Triangle,
                 .rect = around(at(turn, kReach / 2), 0.92 * kReach, kReach),
                 .colour = tint,
                 .turn = turn});
        else
            for (const double side : {-kStep, kStep})
                add(stroke(at(turn, kReach - line), at(turn + side, 0.44 * kReach), line, tint));
    }
}

} // namespace

Cast castOf(const Level& level)
{
    const auto has = [&](EntityType type) {
        return std::ranges::count(level.entities(), type, &Entity::type) > 0;
    };
    return !has(EntityType::Light)                            ? Cast::Pair
           : has(EntityType::Aria) || has(EntityType::Shadow) ? Cast::All
                                                              : Cast::Light;
}

Card::Picture castPicture(Cast cast, bool withShards)
{
    const auto draw = [=](DrawList& list) {
        DrawList looks{list.typesetter()};
        looks.begin(list.visible());
        const double apart = cast == Cast::All ? 1.1 : cast == Cast::Pair ? 0.6 : 0;
        if (cast != Cast::Pair)
            drawEntity(looks, {.type = EntityType::Light, .rect = {-0.5, -1}});
        if (cast != Cast::Light) {
            drawEntity(looks, {.type = EntityType::Aria, .rect = {-0.5 - apart, -1}}, {.ringed = true});
            drawEntity(looks, {.type = EntityType::Shadow, .rect = {-0.5 + apart, -1}},
                       {.facing = Facing::Left});
        }
        if (withShards)
            for (const double x : {-1.6 - apart, 0.9 + apart})
                drawEntity(looks, {.type = EntityType::Shard, .rect = {x, -0.9, 0.7, 0.7}});
        // Glows would be cut off at the picture's edge.
        looks.forEach([&](const Shape& shape) {
            if (shape.kind != ShapeKind::Glow)
                list.add(Layer::Actor, shape);
        });
    };
    return {{-2.8, -1.08, 5.6, 1.3}, 85, draw};
}

Card::Picture medalsPicture(const LevelScore& score, bool large)
{
    std::vector<std::pair<Medal, bool>> medals{{Medal::Cleared, score.cleared}};
    if (score.par)
        medals.emplace_back(Medal::Par, score.withinPar());
    if (score.shards > 0)
        medals.emplace_back(Medal::Shards, score.allShards);
    std::string description;
    for (const auto& [medal, earned] : medals)
        if (earned)
            description.append(description.empty() ? "Medals: " : ", ")
                .append(kMedalNames[static_cast<std::size_t>(medal)]);

    const double pitch = large ? 2.2 : 1.15;
    const auto draw = [=](DrawList& list) {
        for (Vec2 centre{pitch / 2, 0}; const auto& [medal, earned] : medals) {
            drawMedal(list, medal, centre, earned, large ? 0.045 : 0.08);
            if (large)
                list.addText(Layer::Item, centre + Vec2{0, 0.85}, 0.28,
                             earned ? colour::kWhite : colour::kRim,
                             kMedalNames[static_cast<std::size_t>(medal)]);
            centre.x += pitch;
        }
    };
    return {{0, -0.56, pitch * static_cast<double>(medals.size()), large ? 1.66 : 1.12},
            large ? 84 : 18,
            draw,
            description};
}

std::vector<Card::Caption> medalsLegend()
{
    std::vector<Card::Caption> legend;
    for (const auto& [medal, text] : {std::pair{Medal::Cleared, "Cleared"},
                                      {Medal::Par, "Won within its par time"},
                                      {Medal::Shards, "Won with all its shards"}}) {
        const auto draw = [which = medal](DrawList& list) { drawMedal(list, which, {}, true, 0); };
        legend.push_back({{around({}, 1.12, 1.12), 18, draw}, {}, text});
    }
    return legend;
}

} // namespace weaver
