#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Element.h"
#include "shared/core/Text.h"
#include "shared/format/JsonOutline.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace weaver::exchange {
namespace {

bool isContainer(const JsonValue& value)
{
    return value.kind() == JsonKind::List || value.kind() == JsonKind::Object;
}

/// Other keys may be null, which many writers put for no text or an empty list. For these, null is a lost
/// value.
bool isNumberOrFlag(std::string_view key)
{
    constexpr auto kKeys = std::to_array<std::string_view>(
        {"x", "y", "width", "height", "rotation", "gid", "firstgid", "offsetx", "offsety", "parallaxx",
         "parallaxy", "tilewidth", "tileheight", "imagewidth", "imageheight", "visible", "infinite"});
    return std::ranges::find(kKeys, key) != kKeys.end();
}

/// The parser has refused those that are the same to the letter.
void refuseRepeatedKeys(const JsonValue& object)
{
    std::set<std::string_view, CaselessLess> keys;
    for (const JsonValue& member : object.members())
        if (!keys.insert(member.key()).second)
            member.refuse(fmt::format("the key {} is repeated; keep one", mention(member.key())));
}

/// Gives Tiled's JSON, of any age, the shape of TMX.
class JsonTree {
public:
    explicit JsonTree(const TiledText& source) : m_source(source) {}

    Element root(const JsonValue& value)
    {
        JsonObject fields = value.object();
        if (fields.find("layers") || (fields.find("tilewidth") && fields.find("tilesets")))
            return element("map", value);
        const auto type = fields.find("type");
        if (fields.find("maps") || fields.find("patterns") || (type && plainTextOf(*type) == "world"))
            return element("world", value);
        if (fields.find("propertyTypes") || fields.find("folders"))
            return element("project", value);
        return element(fields.find("object") ? "template" : fields.find("tilewidth") ? "tileset" : "", value);
    }

private:
    Element blank(std::string_view tag, const JsonValue& at) const
    {
        return {
            .tag = std::string{tag}, .source = &m_source, .offset = static_cast<std::uint32_t>(at.offset())};
    }

    Element element(std::string_view tag, const JsonValue& value)
    {
        Element made = blank(tag, value);
        bool hasCapitals = false;
        for (const JsonValue& member : value.members()) {
            const std::string key = lowercase(member.key());
            hasCapitals = hasCapitals || key != member.key();
            if (!member.isNull())
                addMember(made, key, member);
            else if (isNumberOrFlag(key))
                made.attributes.emplace_back(key, "null");
        }
        if (hasCapitals)
            refuseRepeatedKeys(value);
        return made;
    }

    void addMember(Element& made, const std::string& key, const JsonValue& value)
    {
        std::vector<Element>& children = made.children;
        if (key == "layers") {
            for (const JsonValue& item : value.items())
                children.push_back(layer(item));
        } else if (key == "objects" || key == "tilesets" ||
                   (made.tag == "world" && (key == "maps" || key == "patterns")) ||
                   (made.tag == "project" && key == "propertytypes")) {
            addEach(made, key.substr(0, key.size() - 1), value);
        } else if ((made.tag == "project" && key == "folders") ||
                   (made.tag == "propertytype" && key == "values")) {
            for (const JsonValue& item : value.items())
                children.emplace_back(blank(key.substr(0, key.size() - 1), item)).text = plainTextOf(item);
        } else if (made.tag == "tileset" && key == "wangsets") {
            addEach(children.emplace_back(blank(key, value)), "wangset", value);
        } else if (made.tag == "tileset" && key == "terrains") {
            addEach(children.emplace_back(blank("terraintypes", value)), "terrain", value);
        } else if (made.tag == "wangset" && (key == "colors" || key == "wangtiles")) {
            addEach(made, key == "colors" ? "wangcolor" : "wangtile", value);
        } else if (value.kind() == JsonKind::List &&
                   (key == "wangid" || (made.tag == "tile" && key == "terrain"))) {
            made.attributes.emplace_back(key, cellsOf(value));
        } else if (key == "chunks") {
            addEach(children.emplace_back(blank("data", value)), "chunk", value);
        } else if (key == "tiles" || key == "tileproperties") {
            addTiles(made, value, key == "tileproperties");
        } else if (key == "data") {
            (made.tag == "chunk" ? made : children.emplace_back(blank("data", value))).text = cellsOf(value);
        } else if (key == "properties" || (made.tag == "propertytype" && key == "members")) {
            children.push_back(properties(value));
        } else if (key == "polygon" || key == "polyline") {
            children.emplace_back(blank(key, value)).attributes.emplace_back("points", pointsOf(value));
        } else if (key == "ellipse" || key == "capsule" || key == "point") {
            if (value.flag())
                children.push_back(blank(key, value));
        } else if (key == "text" && made.tag == "object") {
            const auto text = value.object().find("text");
            children.emplace_back(blank(key, value)).text = text ? text->text() : "";
        } else if (key == "object" || key == "tileset" || key == "objectgroup" || key == "tileoffset") {
            children.push_back(element(key, value));
        } else if ((key == "name" || key == "type" || key == "class" || key == "template" || key == "id") &&
                   (isContainer(value) || value.kind() == JsonKind::Flag)) {
            value.refuse(fmt::format("`{}` must be {}, not {}", key, key == "id" ? "a number" : "text",
                                     mention(value.json())));
        } else {
            // No number is a list, so its opening bracket is enough to have it refused.
            made.attributes.emplace_back(key, isContainer(value) ? "[...]" : plainTextOf(value));
        }
    }

    void addEach(Element& made, std::string_view tag, const JsonValue& list)
    {
        const std::vector<JsonValue> items = list.items();
        made.children.reserve(made.children.size() + items.size());
        for (const JsonValue& item : items)
            made.children.push_back(element(tag, item));
    }

    Element layer(const JsonValue& value)
    {
        constexpr auto kTypes =
            std::to_array<std::string_view>({"tilelayer", "objectgroup", "imagelayer", "group"});
        const std::size_t type = value.object().get("type").choice(kTypes);
        return element(type == 0 ? "layer" : kTypes[type], value);
    }

    /// Before Tiled 1.2 tiles were a dictionary by id, and their properties another.
    void addTiles(Element& tileset, const JsonValue& value, bool onlyProperties)
    {
        if (value.kind() == JsonKind::List) {
            addEach(tileset, "tile", value);
            return;
        }
        for (const JsonValue& member : value.members()) {
            Element& tile = tileset.children.emplace_back(onlyProperties ? blank("tile", member)
                                                                         : element("tile", member));
            tile.attributes.emplace_back("id", member.key());
            if (onlyProperties)
                tile.children.push_back(properties(member));
        }
    }

    static std::string cellsOf(const JsonValue& value)
    {
        if (value.kind() == JsonKind::Text)
            return std::string{value.text()};
        std::string cells;
        value.forEachItem([&](const JsonValue& item) {
            if (item.kind() != JsonKind::Number)
                item.refuse(fmt::format("a cell must be a tile's number, not {}", mention(item.json())));
            cells.append(plainTextOf(item)).push_back(',');
        });
        return cells;
    }

    static std::string pointsOf(const JsonValue& list)
    {
        std::string points;
        for (const JsonValue& item : list.items()) {
            JsonObject point = item.object();
            points += fmt::format("{},{} ", point.get("x").number(-kFarthest, kFarthest),
                                  point.get("y").number(-kFarthest, kFarthest));
        }
        return points;
    }

    /// A list of properties, or a dictionary: that of an old file, or the members of a class, which have no
    /// types.
    Element properties(const JsonValue& value)
    {
        Element made = blank("properties", value);
        if (value.kind() == JsonKind::List)
            for (const JsonValue& item : value.items())
                made.children.push_back(typedProperty("property", item));
        else
            for (const JsonValue& member : value.members())
                made.children.push_back(property("property", member.key(),
                                                 member.kind() == JsonKind::Number ? "untyped" : "", member));
        return made;
    }

    Element typedProperty(std::string_view tag, const JsonValue& item)
    {
        JsonObject fields = item.object();
        const auto type = fields.find("type");
        Element made = property(tag, tag == "item" ? "" : fields.get("name").text(), type ? type->text() : "",
                                fields.get("value"));
        if (const auto custom = fields.find("propertytype"))
            made.attributes.emplace_back("propertytype", plainTextOf(*custom));
        return made;
    }

    Element property(std::string_view tag, std::string_view name, std::string_view type,
                     const JsonValue& value)
    {
        Element made = blank(tag, value);
        made.attributes = {{"name", std::string{name}}, {"type", std::string{type}}};
        if (value.kind() == JsonKind::Object)
            made.children.push_back(properties(value));
        else if (value.kind() == JsonKind::List)
            for (const JsonValue& item : value.items())
                made.children.push_back(item.kind() == JsonKind::Object && item.object().find("value")
                                            ? typedProperty("item", item)
                                            : property("item", "", "", item));
        else
            made.attributes.emplace_back("value", plainTextOf(value));
        return made;
    }

    const TiledText& m_source;
};

} // namespace

Element parseJsonElement(const TiledText& source)
{
    for (std::size_t objects = 0; const JsonOutline::Member& list : listsNamed(source.text, "objects")) {
        objects += list.items;
        if (objects > kMostEntities)
            throw Refusal{
                errorAt(source.text, list.offset, source.file, "its objects are " + pastTheEntityLimit())};
    }
    Element root;
    readForeignJson(source.text, source.file,
                    [&](const JsonValue& value) { root = JsonTree{source}.root(value); });
    return root;
}

} // namespace weaver::exchange
