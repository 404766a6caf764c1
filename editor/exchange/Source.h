#pragma once

#include "editor/exchange/CellRuns.h"
#include "editor/exchange/Contour.h"
#include "shared/level/Entity.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Another program's level, as its file has it and before anything is called solid. Every reader makes one of
// these. Places are in tiles, where the source has them, so they may be below zero.

namespace weaver::exchange {

struct Legend;

struct CaselessLess {
    using is_transparent = void;
    bool operator()(std::string_view one, std::string_view other) const;
};

/// Values are text, whatever their type in the file. The member of a class is named "property.member".
using SourceProperties = std::map<std::string, std::string, CaselessLess>;

/// What a property or a collision shape says of a thing. A later one outranks an earlier one.
enum class SourceMark : std::uint8_t { None, Passable, Solid, OneWay, Ladder, Hazard };

/// Its name in a mapping: "(solid)". Empty for None.
std::string_view nameOf(SourceMark mark);

enum class LayerForm : std::uint8_t { Tiles, Values, Characters, Objects };

struct SourceLayer {
    /// The most specific first: "group/layer", "layer", its class, what properties such as `type` say, then
    /// its groups from the inside out.
    std::vector<std::string> names;
    LayerForm form = LayerForm::Tiles;
    bool visible = true;
    /// It scrolls at a speed of its own.
    bool parallax = false;
    SourceMark mark = SourceMark::None;
    /// It is drawn over the layers that have a lower one.
    int depth = 0;
    /// The index of its map, in a Tiled world.
    std::uint32_t map = 0;
    /// The side of its cells, in tiles.
    double cellSide = 1;
    /// How many cells it would hold if it had no gaps. 0 if it has no edges.
    std::size_t capacity = 0;

    const std::string& path() const { return names.front(); }
};

enum class Outline : std::uint8_t { Cell, Rectangle, Rounded, Polygon, Line, Point, Picture, Text };

/// How much of a tile its collision shapes cover.
enum class Cover : std::uint8_t { NoShape, Part, Whole };

/// Cells or objects of one layer that no mapping can tell apart.
struct SourceKind {
    std::uint32_t layer = 0;
    /// Its class, value, identifier or character. May be empty.
    std::string name;
    /// One tile or value by its number: "terrain#12", "#3". May be empty.
    std::string number;
    /// The file of its template or its picture. May be empty.
    std::string file;
    SourceMark mark = SourceMark::None;
    Outline outline = Outline::Cell;
    /// Flipped or rotated, so that its top no longer points up.
    bool turned = false;
    /// The class or name of its collision shapes, or else the name of an object that has a class.
    std::string label;
    /// What else it is called: its tags, its group of values, and what properties such as `type` say.
    std::vector<std::string> tags;
    std::string tileset;
    Cover cover = Cover::NoShape;
    /// For cells that do not just fill their square: an index into the level's `footprints`.
    std::uint32_t footprint = kNoKind;
    /// A tile whose collision shapes differ in class or mark is a kind for each. The later ones name the
    /// first here, and lie wherever its cells do.
    std::uint32_t partOf = kNoKind;

    auto operator<=>(const SourceKind&) const = default;
};

/// Where a tile lies, in tiles from the top left corner of its cell.
struct TilePlacement {
    /// Of its picture.
    TileRect box;
    Contour contour;
};

/// A layer's cells, or one chunk of them. Tiles that are stacked in one cell are in several grids.
struct SourceGrid {
    /// Where cell 0, 0 lies, and the side of a cell.
    Pair offset;
    double cellSide = 1;
    /// Of its top left cell.
    int column = 0;
    int row = 0;
    int width = 0;
    /// Row by row. A run may go on into the next row.
    CellRuns runs;

    /// Calls `visit(kind, column, row, length)` for each stretch of one kind within one row, in order.
    template <class Visit>
    void forEachStretch(Visit visit) const
    {
        std::int64_t x = 0;
        std::int64_t y = 0;
        runs.forEach([&](std::uint32_t kind, std::int64_t length) {
            while (length > 0) {
                const std::int64_t step = kind == kNoKind ? length : std::min(length, width - x);
                if (kind != kNoKind)
                    visit(kind, column + static_cast<int>(x), row + static_cast<int>(y),
                          static_cast<int>(step));
                length -= step;
                x += step;
                if (x >= width) {
                    y += x / width;
                    x %= width;
                }
            }
        });
    }
};

struct SourceObject {
    std::uint32_t kind = 0;
    /// What `links` name. May be empty.
    std::string id;
    std::string name;
    /// Upright, around the whole shape. A point has no size.
    TileRect box;
    /// The shape is not that box: it is round, slanted or a polygon.
    bool boxed = false;
    /// Its tile's collision shapes, or else its outline if that is not the box.
    Contour contour;
    std::vector<std::string> links;
    /// Places that its fields name, such as the stops of a patrol.
    std::vector<Pair> stops;
    /// Its own, its template's, its tile's and its class's. The first that has a name wins. Each may be null.
    std::array<std::shared_ptr<const SourceProperties>, 4> properties;

    /// Null if it has none of that name.
    const std::string* property(std::string_view propertyName) const;
};

/// What an import leaves behind that is not a whole kind: how many, by name and reason.
using Losses = std::map<std::pair<std::string, std::string>, std::size_t>;

struct SourceLevel {
    std::string name;
    /// Its world, in a project that has several.
    std::string world;
    /// Both are 0 for a map with no edges.
    int width = 0;
    int height = 0;
    std::vector<SourceLayer> layers;
    std::vector<SourceKind> kinds;
    std::vector<SourceGrid> grids;
    std::vector<SourceObject> objects;
    std::vector<TilePlacement> footprints;
    Losses losses;
    /// What the reader has to tell, a line each. A warning is of a fault in a file, and begins with its
    /// place.
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
    /// For a diagram: the well-known legend that it fits, or null.
    const Legend* legend = nullptr;
    /// For a map that we exported: all of the level file but its entities.
    std::string exported;

    /// "world/name", or the name alone.
    std::string path() const { return world.empty() ? name : world + '/' + name; }
    /// By kind: its cells or objects.
    std::vector<std::size_t> counts() const;
    /// By kind: about how many tiles those cover, given their counts.
    std::vector<double> areas(std::span<const std::size_t> byKind) const;
    /// The box around the pictures of a stretch of cells; see `SourceGrid::forEachStretch`.
    TileRect boxOf(const SourceGrid& grid, std::uint32_t kind, int column, int row, int length) const;
};

/// Adds kinds to a level, each once.
class KindTable {
public:
    explicit KindTable(SourceLevel& level) : m_level(level) {}

    std::uint32_t indexOf(const SourceKind& kind);

private:
    SourceLevel& m_level;
    std::map<SourceKind, std::uint32_t> m_known;
};

enum class SourceForm : std::uint8_t { Tiled, Ldtk, Diagram };

struct Source {
    SourceForm form = SourceForm::Tiled;
    /// As messages call it.
    std::string file;
    /// At least one.
    std::vector<SourceLevel> levels;
    /// The files that `loadSource` read: the map, and its tilesets, templates, project and separate levels.
    std::vector<std::filesystem::path> files;
};

/// Cut to a length that is cheap to repeat for each layer and kind.
std::string shortName(std::string_view name);

/// Less the spaces, tabs and line breaks at its ends.
std::string_view withoutBlanks(std::string_view text);

} // namespace weaver::exchange
