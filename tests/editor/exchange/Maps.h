#pragma once

#include "tests/editor/exchange/Importing.h"

// Small Tiled maps with cells of 16 px, for the tests of what an import makes of them.

namespace weaver::test {

/// Apostrophes stand for double quotes.
inline std::string withQuotes(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline std::string mapOf(int width, int height, std::string_view body)
{
    return fmt::format("<map width='{}' height='{}' tilewidth='16' tileheight='16'>{}</map>", width, height,
                       body);
}

/// Each digit of `cells` is a gid and each dot is empty. Spaces only set the rows apart.
inline std::string tilesOf(std::string_view name, std::string_view cells, std::string_view inside = "",
                           std::string_view attributes = "")
{
    std::string csv;
    for (const char cell : cells)
        if (cell != ' ')
            csv.append({cell == '.' ? '0' : cell, ','});
    return fmt::format("<layer name='{}' {}>{}<data encoding='csv'>{}</data></layer>", name, attributes,
                       inside, csv);
}

inline std::string tilesetOf(std::string_view tiles, std::string_view attributes = "firstgid='1' name='set'",
                             int width = 16, int height = 16)
{
    return fmt::format("<tileset {} tilewidth='{}' tileheight='{}'>{}</tileset>", attributes, width, height,
                       tiles);
}

inline std::string propertyOf(std::string_view name, std::string_view value)
{
    return fmt::format("<properties><property name='{}' value='{}'/></properties>", name, value);
}

inline std::string tileOf(int id, std::string_view inside, std::string_view attributes = "")
{
    return fmt::format("<tile id='{}' {}>{}</tile>", id, attributes, inside);
}

inline std::string objectsOf(std::string_view name, std::string_view objects)
{
    return fmt::format("<objectgroup name='{}'>{}</objectgroup>", name, objects);
}

/// Its place and size are in cells.
inline std::string boxOf(const TileRect& rect, std::string_view attributes = "", std::string_view inside = "")
{
    return fmt::format("<object x='{}' y='{}' width='{}' height='{}' {}>{}</object>", 16 * rect.x,
                       16 * rect.y, 16 * rect.w, 16 * rect.h, attributes, inside);
}

inline Importing importingOf(int width, int height, std::string_view body,
                             std::vector<std::string> settings = {})
{
    return {{{"a.tmx", mapOf(width, height, body)}}, std::move(settings)};
}

inline std::string shownMap(int width, int height, std::string_view body,
                            std::vector<std::string> settings = {})
{
    return importingOf(width, height, body, std::move(settings)).shown();
}

} // namespace weaver::test
