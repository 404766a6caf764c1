#include "editor/exchange/tiled/Objects.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace weaver::exchange {
namespace {

/// Clockwise, about the origin.
Pair turnedBy(Pair point, double degrees)
{
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    return {point.first * cosine - point.second * sine, point.first * sine + point.second * cosine};
}

/// The upright box around the points, turned clockwise about the origin.
TileRect boxAround(std::span<const Pair> points, double degrees)
{
    if (points.empty())
        return {0, 0, 0, 0};
    Pair least{HUGE_VAL, HUGE_VAL};
    Pair most{-HUGE_VAL, -HUGE_VAL};
    for (const Pair& point : points) {
        const Pair turned = turnedBy(point, degrees);
        least = {std::min(least.first, turned.first), std::min(least.second, turned.second)};
        most = {std::max(most.first, turned.first), std::max(most.second, turned.second)};
    }
    return {least.first, least.second, most.first - least.first, most.second - least.second};
}

std::vector<Pair> pointsOf(const Element& shape)
{
    std::vector<Pair> points;
    for (std::string_view rest = withoutBlanks(shape.word("points")); !rest.empty();) {
        const std::string_view both = rest.substr(0, rest.find_first_of(" \t\r\n"));
        const std::size_t comma = std::min(both.find(','), both.size() - 1);
        const auto x = numberIn(both.substr(0, comma));
        const auto y = numberIn(both.substr(comma + 1));
        if (!x || !y || both[comma] != ',' || std::max(std::abs(*x), std::abs(*y)) > kFarthest)
            shape.refuse(fmt::format("the {} has {} for a point; write x,y", shape.tag, mention(both)));
        points.push_back({*x, *y});
        rest = withoutBlanks(rest.substr(both.size()));
    }
    return points;
}

std::pair<const Element*, Outline> shapeOf(const Element& object)
{
    using enum Outline;
    using Shape = std::pair<std::string_view, Outline>;
    static constexpr std::array kShapes{Shape{"ellipse", Rounded}, Shape{"capsule", Rounded},
                                        Shape{"point", Point},     Shape{"polygon", Polygon},
                                        Shape{"polyline", Line},   Shape{"text", Text}};
    for (const auto& [tag, outline] : kShapes)
        if (const Element* shape = object.child(tag))
            return {shape, outline};
    return {nullptr, Rectangle};
}

/// The references of a template's properties, less those that the instance states itself.
std::vector<std::string> inheritedLinks(const Element& base, const Element& instance)
{
    std::vector<std::string> links;
    const Element* inherited = base.child("properties");
    const Element* own = instance.child("properties");
    if (inherited == nullptr)
        return links;
    std::set<std::string_view> overridden;
    if (own != nullptr)
        for (const Element& property : own->children)
            overridden.insert(property.word("name"));
    // Each instance pays for these, so a template is not read past what a real one holds.
    constexpr std::size_t kMostInherited = 64;
    for (const Element& property :
         std::span{inherited->children}.first(std::min(inherited->children.size(), kMostInherited)))
        if (equalsIgnoringCase(property.word("type"), "object") &&
            !overridden.contains(property.word("name")) && property.word("value") != "0")
            links.emplace_back(withoutBlanks(property.word("value")));
    return links;
}

/// "Coin 12" and "Coin_3" are both "Coin".
std::string withoutNumber(std::string_view name)
{
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789 _-#") + 1);
    return shortName(stem.empty() ? name : stem);
}

} // namespace

TileRect ObjectReader::boxOfPoints(const Element& shape, double degrees)
{
    const auto [known, isNew] = m_pointBoxes.try_emplace({&shape, degrees});
    if (isNew) {
        if (std::exchange(m_lastShape, &shape) != &shape)
            m_lastPoints = pointsOf(shape);
        known->second = boxAround(m_lastPoints, degrees);
    }
    return known->second;
}

SourceObject ObjectReader::read(const Element& object, std::uint32_t layer, Pair offset, Pair tileSize)
{
    const ObjectTemplate* base =
        object.word("template").empty() ? nullptr : &m_library.templateOf(object, m_path);
    const auto stating = [&](std::string_view name) -> const Element& {
        return base == nullptr || object.find(name) != nullptr ? object : base->object;
    };
    const auto number = [&](std::string_view name) { return stating(name).number(name, 0); };

    SourceObject made{.id = std::string{withoutBlanks(object.word("id"))},
                      .name = &stating("name") == &object ? std::string{object.word("name")}
                                                          : shortName(base->object.word("name")),
                      .links = linksOf(object)};
    if (base != nullptr)
        std::ranges::move(inheritedLinks(base->object, object), std::back_inserter(made.links));
    auto [shape, outline] = shapeOf(object);
    if (shape == nullptr && base != nullptr)
        std::tie(shape, outline) = shapeOf(base->object);
    std::shared_ptr<SourceProperties> own = propertiesOf(object);
    if (outline == Outline::Text) {
        own = own != nullptr ? own : std::make_shared<SourceProperties>();
        own->try_emplace("text", shape == object.child("text") ? shape->text : shortName(shape->text));
    }
    made.properties = {std::move(own), base != nullptr ? base->properties : nullptr};

    SourceKind kind{.layer = layer};
    Pair size{number("width"), number("height")};
    Pair anchor;
    if (const auto gid = static_cast<std::uint32_t>(stating("gid").whole("gid", 0, kMostGid, 0));
        isTile(gid)) {
        const TileUse use = lookUp(&stating("gid") == &object ? m_tilesets : base->tilesets, gid);
        const Pair natural = use.tile != nullptr && use.tile->size.first > 0 ? use.tile->size
                             : use.tileset != nullptr                        ? use.tileset->tileSize
                                                                             : tileSize;
        size = {size.first != 0 ? size.first : natural.first,
                size.second != 0 ? size.second : natural.second};
        anchor = use.tileset != nullptr ? use.tileset->anchor : Pair{0, 1};
        made.properties[2] = use.tile != nullptr ? use.tile->properties : nullptr;
        kind = use.kind(layer);
        outline = Outline::Picture;
    } else if (outline == Outline::Point || (outline == Outline::Rectangle && size == Pair{})) {
        outline = Outline::Point;
        size = {};
    }

    const double degrees = std::fmod(number("rotation"), 360);
    const double left = -anchor.first * size.first;
    const double top = -anchor.second * size.second;
    const bool hasPoints = outline == Outline::Polygon || outline == Outline::Line;
    const TileRect box =
        hasPoints
            ? boxOfPoints(*shape, degrees)
            : boxAround(std::array{Pair{left, top}, Pair{left + size.first, top},
                                   Pair{left, top + size.second}, Pair{left + size.first, top + size.second}},
                        degrees);
    const Pair place{object.number("x", 0) + offset.first, object.number("y", 0) + offset.second};
    const auto inTiles = [&](Pair pixels) {
        return Pair{(place.first + pixels.first) / tileSize.first,
                    (place.second + pixels.second) / tileSize.second};
    };
    const auto [x, y] = inTiles({box.x, box.y});
    made.box = {x, y, box.w / tileSize.first, box.h / tileSize.second};
    if (hasPoints && shape == shapeOf(object).first)
        for (const Pair& point : pointsOf(*shape))
            made.corners.push_back(inTiles(turnedBy(point, degrees)));
    made.boxed = outline == Outline::Rounded || hasPoints || std::fmod(degrees, 90) != 0;

    if (!object.className().empty())
        kind.name = shortName(object.className());
    else if (base != nullptr && !base->object.className().empty())
        kind.name = shortName(base->object.className());
    else if (kind.name.empty())
        kind.name = withoutNumber(made.name);
    if (base != nullptr)
        kind.file = base->name;
    for (const auto& properties : {made.properties[1], made.properties[0]})
        if (const Mark mark = properties != nullptr ? markOf(*properties) : Mark::None; mark != Mark::None)
            kind.mark = mark;
    kind.outline = outline;
    kind.turned = kind.turned || std::abs(std::remainder(degrees, 360)) > 45;
    made.kind = m_kinds.indexOf(kind);
    return made;
}

} // namespace weaver::exchange
