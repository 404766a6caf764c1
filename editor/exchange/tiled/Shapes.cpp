#include "editor/exchange/tiled/Shapes.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

/// Shapes are drawn by hand, and one that misses its tile's edge by a hair would leave a bump in a flat
/// floor.
double snapped(double pixels, double side)
{
    constexpr double kLeastSide = 8;
    constexpr double kHair = 1.0 / 64;
    if (side < kLeastSide)
        return pixels;
    const double slack = std::min(side * kHair, 2.0);
    return std::abs(pixels) < slack ? 0 : std::abs(pixels - side) < slack ? side : std::round(pixels);
}

std::optional<SourceShape> collisionShapeOf(const Element& object, Pair tileSize)
{
    const auto [element, outline] = shapeElementOf(object);
    const Pair size{object.number("width", 0), object.number("height", 0)};
    const bool hasPoints = outline == Outline::Polygon || outline == Outline::Line;
    if (outline == Outline::Point || outline == Outline::Text)
        return std::nullopt;
    if (!hasPoints && size == Pair{})
        return object.word("template").empty() ? std::nullopt
                                               : std::optional{SourceShape::rectangle(tileSize)};

    SourceShape shape = hasPoints                                         ? polygonOf(*element)
                        : element != nullptr && element->tag == "ellipse" ? SourceShape::ellipse(size)
                                                                          : SourceShape::rectangle(size);
    const Affine placing = Affine::turning(object.number("rotation", 0))
                               .then(Affine::moving({object.number("x", 0), object.number("y", 0)}));
    for (Pair& corner : shape.corners) {
        const auto [x, y] = placing(corner);
        corner = {snapped(x, tileSize.first), snapped(y, tileSize.second)};
    }
    return shape.corners.size() > 1 ? std::optional{std::move(shape)} : std::nullopt;
}

} // namespace

std::pair<const Element*, Outline> shapeElementOf(const Element& object)
{
    using enum Outline;
    using Row = std::pair<std::string_view, Outline>;
    static constexpr std::array kShapes{Row{"ellipse", Rounded}, Row{"capsule", Rounded}, Row{"point", Point},
                                        Row{"polygon", Polygon}, Row{"polyline", Line},   Row{"text", Text}};
    for (const auto& [tag, outline] : kShapes)
        if (const Element* shape = object.child(tag))
            return {shape, outline};
    return {nullptr, Rectangle};
}

SourceShape polygonOf(const Element& element)
{
    SourceShape shape{.isClosed = element.tag == "polygon"};
    for (std::string_view rest = withoutBlanks(element.word("points")); !rest.empty();) {
        const std::string_view both = rest.substr(0, rest.find_first_of(" \t\r\n"));
        const std::size_t comma = std::min(both.find(','), both.size() - 1);
        const auto x = numberIn(both.substr(0, comma));
        const auto y = numberIn(both.substr(comma + 1));
        if (!x || !y || both[comma] != ',' || std::max(std::abs(*x), std::abs(*y)) > kFarthest)
            element.refuse(fmt::format("the {} has {} for a point; write x,y", element.tag, mention(both)));
        shape.corners.push_back({*x, *y});
        rest = withoutBlanks(rest.substr(both.size()));
    }
    return shape;
}

std::string withoutNumber(std::string_view name)
{
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789 _-#") + 1);
    return shortName(stem.empty() ? name : stem);
}

std::vector<TilePart> partsOf(const Element& group, Pair size, TiledProject& project)
{
    constexpr std::size_t kMostParts = 64;
    const Clues shared = cluesOf(group, project);
    std::vector<TilePart> parts;
    for (const Element& object : group.children) {
        std::optional<SourceShape> shape =
            object.tag == "object" ? collisionShapeOf(object, size) : std::nullopt;
        if (!shape)
            continue;
        const std::string label =
            object.className().empty() ? withoutNumber(object.word("name")) : shortName(object.className());
        const Clues clues = cluesOf(object, project).inherit(shared);
        auto part = std::ranges::find_if(
            parts, [&](const TilePart& one) { return one.label == label && one.clues == clues; });
        if (part == parts.end()) {
            if (parts.size() == kMostParts)
                object.refuse(
                    fmt::format("past the limit of {} classes of collision shape a tile", kMostParts));
            part = parts.insert(part, {label, clues, std::make_shared<std::vector<SourceShape>>()});
        }
        part->fillsTile =
            part->fillsTile || (shape->isClosed && isUpright(shape->corners) &&
                                boxAround(shape->corners) == TileRect{0, 0, size.first, size.second});
        part->shapes->push_back(std::move(*shape));
    }
    return parts;
}

} // namespace weaver::exchange
