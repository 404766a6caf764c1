#include "editor/exchange/tiled/TiledExport.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/format/EntityJson.h"
#include "shared/format/JsonComments.h"
#include "shared/format/LevelJson.h"

#include <QXmlStreamWriter>

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

/// The oldest format that has all we write.
constexpr auto kTiledVersion = "1.8";
/// The two characters that JSON may hold as they are, and XML not at all.
constexpr auto kNonCharacters = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\uFFFE", "\\ufffe"}, {"\uFFFF", "\\uffff"}});

struct MapProperty {
    std::string name;
    std::string type;
    std::string value;
};

struct MapLayer {
    std::string_view name;
    std::string_view colour;
    std::vector<const Entity*> entities;
};

/// Whether the text survives XML and Tiled as it is.
bool isSafe(std::string_view text)
{
    const auto isControl = [](unsigned char letter) { return letter != '\n' && letter < ' '; };
    const auto occurs = [&](const auto& bad) { return text.find(bad.first) != std::string_view::npos; };
    return std::ranges::none_of(text, isControl) && std::ranges::none_of(kNonCharacters, occurs) &&
           (text.find('\n') == std::string_view::npos || withoutBlanks(text) == text);
}

std::string safeJson(std::string_view json)
{
    QByteArray safe{std::to_address(json.begin()), std::ssize(json)};
    for (const auto& [character, escape] : kNonCharacters)
        safe.replace(QByteArrayView{character}, QByteArrayView{escape});
    return safe.toStdString();
}

std::array<std::pair<std::string_view, double>, 4> pixelsOf(const TileRect& rect)
{
    return {{{"x", rect.x * kPixelsPerTile},
             {"y", rect.y * kPixelsPerTile},
             {"width", rect.w * kPixelsPerTile},
             {"height", rect.h * kPixelsPerTile}}};
}

std::vector<MapProperty> propertiesFor(const Entity& entity)
{
    std::vector<MapProperty> properties;
    JsonWriter exact;
    if (!isSafe(entity.id))
        exact.text("id", entity.id);
    // Tiled saves six significant digits of a place.
    if (std::ranges::any_of(pixelsOf(entity.rect), [](const auto& one) {
            return numberIn(fmt::format("{:.6g}", one.second)) != tidy(one.second);
        }))
        exact.number("x", entity.rect.x)
            .number("y", entity.rect.y)
            .number("w", entity.rect.w)
            .number("h", entity.rect.h);
    for (const auto& [field, value] : entity.stated) {
        const std::string name{specOf(field).name};
        const auto* text = std::get_if<std::string>(&value);
        if (text != nullptr && !isSafe(*text))
            exact.text(name, *text);
        else
            properties.push_back({name,
                                  std::holds_alternative<bool>(value)     ? "bool"
                                  : std::holds_alternative<double>(value) ? "float"
                                                                          : "string",
                                  text != nullptr ? *text : fieldJson(value)});
    }
    if (!entity.comments.empty())
        exact.text(kCommentsKey, withComments(entityJson(entity), entity.comments));
    if (const std::string rest = exact.unknown(entity.unknown).finish(); rest != "{}")
        properties.push_back({std::string{kExactProperty}, "string", safeJson(rest)});
    return properties;
}

std::vector<MapProperty> propertiesFor(const Level& level)
{
    JsonWriter root;
    writeProperties(root.header(kLevelFormatName, formatVersionOf(level)), level.properties(),
                    JsonLayout::OneLine);
    if (const std::string text = formatLevel({level.properties(), {}}); !commentsOf(text).empty())
        root.text(kCommentsKey, text);
    return {{std::string{kLevelProperty}, "string", safeJson(root.finish())}};
}

std::string_view nameFor(const Entity& entity)
{
    return isSafe(entity.id) ? std::string_view{entity.id} : std::string_view{};
}

/// One for each section of the palette, with the ground at the back.
std::vector<MapLayer> layersOf(const Level& level)
{
    constexpr std::array kColours{"#647da8", "#f4f8ff", "#3fe0f5", "#f0475a", "#4ae58a"};
    std::vector<MapLayer> layers{{specOf(EntityType::Platform).section, kColours[0]}};
    const auto layerOf = [&](const TypeSpec& type) {
        return std::ranges::find(layers, type.section, &MapLayer::name);
    };
    for (const TypeSpec& type : allTypes())
        if (layerOf(type) == layers.end())
            layers.push_back({type.section, kColours[layers.size() % kColours.size()]});
    for (const Entity& entity : level.entities())
        layerOf(specOf(entity.type))->entities.push_back(&entity);
    return layers;
}

std::vector<std::pair<std::string_view, std::int64_t>> countsOf(const Level& level, std::size_t layers)
{
    return {{"width", level.properties().width},
            {"height", level.properties().height},
            {"tilewidth", kPixelsPerTile},
            {"tileheight", kPixelsPerTile},
            {"nextlayerid", static_cast<std::int64_t>(layers) + 1},
            {"nextobjectid", std::ssize(level.entities()) + 1}};
}

std::string asXml(const Level& level, const std::vector<MapLayer>& layers)
{
    QByteArray bytes;
    QXmlStreamWriter xml{&bytes};
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    const auto qt = [](std::string_view text) {
        return QString::fromUtf8(std::to_address(text.begin()), std::ssize(text));
    };
    const auto open = [&](std::string_view tag,
                          std::initializer_list<std::pair<std::string_view, std::string_view>> attributes) {
        xml.writeStartElement(qt(tag));
        for (const auto& [name, value] : attributes)
            xml.writeAttribute(qt(name), qt(value));
    };
    const auto write = [&](const std::vector<MapProperty>& properties) {
        if (properties.empty())
            return;
        open("properties", {});
        for (const auto& [name, type, value] : properties) {
            open("property", {{"name", name}, {"type", type}, {"value", value}});
            xml.writeEndElement();
        }
        xml.writeEndElement();
    };

    xml.writeStartDocument();
    open("map", {{"version", kTiledVersion},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"infinite", "0"},
                 {"backgroundcolor", "#0b1220"}});
    for (const auto& [name, count] : countsOf(level, layers.size()))
        xml.writeAttribute(qt(name), QString::number(count));
    write(propertiesFor(level));
    for (int layerId = 0, objectId = 0; const MapLayer& layer : layers) {
        open("objectgroup",
             {{"id", std::to_string(++layerId)}, {"name", layer.name}, {"color", layer.colour}});
        for (const Entity* entity : layer.entities) {
            open("object", {{"id", std::to_string(++objectId)},
                            {"name", nameFor(*entity)},
                            {"type", specOf(entity->type).name}});
            for (const auto& [name, pixels] : pixelsOf(entity->rect))
                xml.writeAttribute(qt(name), qt(formatNumber(pixels)));
            write(propertiesFor(*entity));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

JsonWriter& addProperties(JsonWriter& owner, const std::vector<MapProperty>& properties)
{
    JsonListWriter list;
    for (const auto& [name, type, value] : properties)
        list.json(JsonWriter{}
                      .text("name", name)
                      .text("type", type)
                      .json("value", type == "string" ? jsonText(value) : value)
                      .finish());
    return properties.empty() ? owner : owner.json("properties", list.finish());
}

std::string asJson(const Level& level, const std::vector<MapLayer>& layers)
{
    JsonListWriter layerList{JsonLayout::Lines};
    for (int layerId = 0, objectId = 0; const MapLayer& layer : layers) {
        JsonListWriter objects{JsonLayout::Lines};
        for (const Entity* entity : layer.entities) {
            JsonWriter object;
            object.whole("id", ++objectId)
                .text("name", nameFor(*entity))
                .text("type", specOf(entity->type).name);
            for (const auto& [name, pixels] : pixelsOf(entity->rect))
                object.number(name, pixels);
            object.whole("rotation", 0).flag("visible", true);
            objects.json(addProperties(object, propertiesFor(*entity)).finish());
        }
        JsonWriter group;
        group.whole("id", ++layerId).text("name", layer.name).text("type", "objectgroup");
        group.text("color", layer.colour).text("draworder", "topdown").whole("x", 0).whole("y", 0);
        layerList.json(
            group.whole("opacity", 1).flag("visible", true).json("objects", objects.finish()).finish());
    }
    JsonWriter root{JsonLayout::Lines};
    root.text("type", "map").text("version", kTiledVersion).text("orientation", "orthogonal");
    root.text("renderorder", "right-down").flag("infinite", false).text("backgroundcolor", "#0b1220");
    for (const auto& [name, count] : countsOf(level, layers.size()))
        root.whole(name, count);
    addProperties(root, propertiesFor(level)).json("tilesets", "[]").json("layers", layerList.finish());
    return root.finish() + '\n';
}

} // namespace

std::string formatTiledMap(const Level& level, TiledForm form)
{
    return form == TiledForm::Xml ? asXml(level, layersOf(level)) : asJson(level, layersOf(level));
}

Result<> saveTiledMap(const Level& level, const std::filesystem::path& path)
{
    return writeFileAtomically(
        path, formatTiledMap(level, hasEnding(path, ".tmx") ? TiledForm::Xml : TiledForm::Json));
}

} // namespace weaver::exchange
