#include "editor/exchange/tiled/Objects.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace weaver::exchange {
namespace {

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

std::shared_ptr<const std::vector<SourceShape>> shared(const SourceShape& shape)
{
    return std::make_shared<const std::vector<SourceShape>>(1, shape);
}

} // namespace

void ObjectReader::placeShape(SourceObject& made, const Element* shape, bool isShared, Pair size,
                              const Affine& placing)
{
    made.box = boxAround(size, placing);
    made.contour.placing = placing;
    if (shape == nullptr || (shape->tag != "polygon" && shape->tag != "polyline")) {
        if (made.boxed)
            made.contour.shapes =
                shared(shape != nullptr && shape->tag == "ellipse" ? SourceShape::ellipse(size)
                                                                   : SourceShape::rectangle(size));
    } else if (!isShared) {
        made.contour.shapes = shared(polygonOf(*shape));
        made.box = boxAround(made.contour.shapes->front().corners, placing);
    } else {
        auto& shapes = m_sharedShapes[shape];
        made.contour.shapes = shapes = shapes != nullptr ? shapes : shared(polygonOf(*shape));
        const auto [box, isNew] =
            m_sharedBoxes.try_emplace({shape, placing.across.first, placing.across.second});
        if (isNew)
            box->second = boxAround(shapes->front().corners, {placing.across, placing.down});
        made.box = {box->second.x + placing.shift.first, box->second.y + placing.shift.second, box->second.w,
                    box->second.h};
    }
}

void ObjectReader::read(const Element& object, std::uint32_t layer, const Affine& toTiles, Pair cellSize)
{
    const ObjectTemplate* base =
        object.word("template").empty() ? nullptr : &m_into.library.templateOf(object, m_path);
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
    auto [shape, outline] = shapeElementOf(object);
    const bool isShared = shape == nullptr && base != nullptr;
    if (isShared)
        std::tie(shape, outline) = shapeElementOf(base->object);
    const auto gid = static_cast<std::uint32_t>(stating("gid").whole("gid", 0, kMostGid, 0));
    const TileUse use =
        isTile(gid) ? lookUp(&stating("gid") == &object ? m_tilesets : base->tilesets, gid) : TileUse{};
    const std::string_view tileClass = use.tile != nullptr ? std::string_view{use.tile->className} : "";
    std::string_view className = object.className();
    if (className.empty() && base != nullptr)
        className = base->object.className();
    const CustomClass& custom = m_into.project.classNamed(className.empty() ? tileClass : className);

    std::shared_ptr<SourceProperties> own = propertiesOf(object, m_into.project);
    // In a map that we exported, a piece's class says all, and its name is only its id.
    const bool isOurs = !m_into.level.exported.empty() && typeNamed(className);
    Clues clues = own != nullptr && !isOurs ? Clues{*own} : Clues{};
    if (base != nullptr)
        clues.inherit(base->clues);
    if (outline == Outline::Text) {
        own = own != nullptr ? own : std::make_shared<SourceProperties>();
        own->try_emplace("text", isShared ? shortName(shape->text) : shape->text);
    }
    made.properties = {std::move(own), base != nullptr ? base->properties : nullptr,
                       use.tile != nullptr ? use.tile->properties : nullptr, custom.members};

    Pair size{number("width"), number("height")};
    const double degrees = std::fmod(number("rotation"), 360);
    Affine placing =
        Affine::turning(degrees).then(Affine::moving({object.number("x", 0), object.number("y", 0)}));
    if (isTile(gid)) {
        const Pair natural = use.size(cellSize);
        const Pair box{size.first != 0 ? size.first : natural.first,
                       size.second != 0 ? size.second : natural.second};
        const Pair anchor = use.tileset != nullptr ? use.tileset->anchor : Pair{0, 1};
        placing = use.drawnIn(box, natural)
                      .then(Affine::moving({-anchor.first * box.first, -anchor.second * box.second}))
                      .then(placing);
        size = natural;
        shape = nullptr;
        outline = Outline::Picture;
    } else if (outline == Outline::Point || (outline == Outline::Rectangle && size == Pair{})) {
        outline = Outline::Point;
        size = {};
    }
    made.boxed = outline == Outline::Rounded || outline == Outline::Polygon || outline == Outline::Line ||
                 (outline != Outline::Point && std::fmod(degrees, 90) != 0);
    placeShape(made, shape, isShared, size, placing.then(toTiles));

    std::vector<SourceObject>& objects = m_into.level.objects;
    if (objects.size() + use.partCount() > kMostEntities)
        object.refuse("its objects are " + pastTheEntityLimit());
    const std::size_t first = objects.size();
    objects.push_back(std::move(made));
    for (std::size_t part = 0; part < use.partCount(); ++part) {
        SourceKind kind{.layer = layer};
        if (isTile(gid))
            kind = use.kind(layer, part, clues, custom.clues, m_into.level.losses);
        else
            clues.inherit(custom.clues).describe(kind, m_into.level.losses);
        if (!className.empty()) {
            kind.name = shortName(className);
            addTag(kind, tileClass);
        }
        if (kind.name.empty())
            kind.name = withoutNumber(objects[first].name);
        else if (kind.label.empty() && !isOurs)
            kind.label = withoutNumber(objects[first].name);
        if (base != nullptr) {
            addTag(kind, std::string_view{kind.file}.substr(0, kind.file.rfind('.')));
            kind.file = base->name;
        }
        kind.outline = outline;
        kind.turned = isTurned(placing);
        if (part > 0) {
            kind.partOf = objects[first].kind;
            objects.push_back({.name = shortName(objects[first].name), .box = objects[first].box});
        }
        if (kind.cover != Cover::NoShape)
            objects.back().contour = use.contour(part, placing.then(toTiles));
        objects.back().kind = m_into.kinds.indexOf(kind);
    }
}

} // namespace weaver::exchange
