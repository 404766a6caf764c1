#include "shared/format/Diagram.h"

#include "shared/core/Text.h"
#include "shared/format/DiagramLegend.h"
#include "shared/format/DiagramRows.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

/// A rectangle of cells with one character.
struct Patch {
    const Glyph* glyph = nullptr;
    int x = 0;
    int y = 0;
    int w = 1;
    int h = 1;
    /// Leads, step by step, to the first patch of the locked door that this is a part of.
    std::size_t joined = 0;
    bool hasOtherParts = false;
};

std::string whyNoTile(std::string_view rest, bool inFirstRow)
{

    if (rest.front() == '\t')
        return "a tab has no width in tiles; use dots or spaces";
    if (rest.starts_with("\xc2\xa0"))
        return "a no-break space is no tile; use a dot or a plain space";
    return fmt::format("{} is no tile; use one of . # = | : @ & 0 * + > ! $ [ ^ % / ~ a-z A-Z 1-9{}",
                       mention(rest.substr(0, std::max<std::size_t>(characterLength(rest), 1))),
                       inFirstRow ? ", or begin a title with `name:`" : "");
}

/// Turns rows into patches. A run of cells extends the patch above it if that has the same ends.
class PatchCutter {
public:
    explicit PatchCutter(std::string_view fileName) : m_fileName(fileName) {}

    Result<> addRow(const DiagramRow& row)
    {
        std::swap(m_above, m_current);
        m_current.clear();
        m_nextAbove = 0;
        for (std::size_t x = 0, end = 0; x < row.cells.size(); x = end) {
            const char letter = row.cells[x];
            const Glyph* glyph = glyphOf(letter);
            const bool single = glyph != nullptr && glyph->merging == Merging::Never;
            end = single ? x + 1 : std::min(row.cells.find_first_not_of(letter, x), row.cells.size());
            if (letter == '.' || letter == ' ')
                continue;
            const std::string fault =
                glyph == nullptr ? whyNoTile(row.cells.substr(x), m_y == 0)
                                 : addRun({glyph, static_cast<int>(x), m_y, static_cast<int>(end - x)});
            if (!fault.empty())
                return fail({fault, std::string{m_fileName}, row.line, static_cast<int>(x + 1)});
        }
        ++m_y;
        return {};
    }

    std::vector<Entity> entities()
    {
        std::vector<Entity> made;
        made.reserve(m_patches.size());
        for (std::size_t index = 0; index < m_patches.size(); ++index) {
            const Patch& patch = m_patches[index];
            Entity& entity = made.emplace_back(patch.glyph->entity);
            const TypeSpec& type = specOf(entity.type);
            entity.id =
                type.isActor ? std::string{type.name} : fmt::format("{}-{}-{}", type.name, patch.x, patch.y);
            entity.rect = {static_cast<double>(patch.x), static_cast<double>(patch.y),
                           static_cast<double>(patch.w), static_cast<double>(patch.h)};
            if (const std::size_t first = firstPartOf(index); m_patches[first].hasOtherParts)
                entity.set(Field::Group, made[first].id);
        }
        return made;
    }

private:
    /// Returns what is wrong, or nothing.
    std::string addRun(Patch run)
    {
        if (const TypeSpec& type = specOf(run.glyph->entity.type); type.isActor) {
            if (m_actorsSeen.find(run.glyph->letter) != std::string::npos)
                return fmt::format("a second `{}` (`{}`); a level holds at most one", type.name,
                                   run.glyph->letter);
            m_actorsSeen += run.glyph->letter;
        }
        while (m_nextAbove < m_above.size() && above(m_nextAbove).x + above(m_nextAbove).w <= run.x)
            ++m_nextAbove;
        if (m_nextAbove < m_above.size() && run.glyph->merging == Merging::BothWays) {
            if (Patch& patch = above(m_nextAbove);
                patch.glyph == run.glyph && patch.x == run.x && patch.w == run.w) {
                ++patch.h;
                m_current.push_back(m_above[m_nextAbove]);
                return {};
            }
        }
        if (m_patches.size() == kMostEntities)
            return fmt::format("past the limit of {} entities", withThousands(kMostEntities));

        run.joined = m_patches.size();
        m_current.push_back(run.joined);
        m_patches.push_back(run);
        if (run.glyph->entity.type == EntityType::LockedDoor)
            for (std::size_t at = m_nextAbove; at < m_above.size() && above(at).x < run.x + run.w; ++at)
                if (above(at).glyph == run.glyph)
                    join(m_above[at], run.joined);
        return {};
    }

    Patch& above(std::size_t at) { return m_patches[m_above[at]]; }

    std::size_t firstPartOf(std::size_t index)
    {
        while (m_patches[index].joined != index)
            index = m_patches[index].joined = m_patches[m_patches[index].joined].joined;
        return index;
    }

    void join(std::size_t one, std::size_t other)
    {
        const auto [first, second] = std::minmax({firstPartOf(one), firstPartOf(other)});
        m_patches[second].joined = first;
        m_patches[first].hasOtherParts = true;
    }

    std::string_view m_fileName;
    std::vector<Patch> m_patches;
    /// The patches that reach into the last row and into this one, from the left.
    std::vector<std::size_t> m_above;
    std::vector<std::size_t> m_current;
    std::size_t m_nextAbove = 0;
    int m_y = 0;
    std::string m_actorsSeen;
};

} // namespace

Result<LoadedLevel> parseDiagram(std::string_view text, std::string_view fileName)
{
    Result<DiagramRows> diagram = splitDiagram(text, fileName);
    if (!diagram)
        return fail(diagram.error());
    PatchCutter cutter{fileName};
    for (const DiagramRow& row : diagram->rows)
        if (const Result<> added = cutter.addRow(row); !added)
            return fail(added.error());

    std::vector<Entity> entities = cutter.entities();
    LevelProperties properties{.name = std::move(diagram->name),
                               .width = static_cast<int>(diagram->width),
                               .height = static_cast<int>(diagram->rows.size()),
                               .rules = defaultRules(entities)};
    for (const auto& [comment, line] : diagram->comments) {
        const auto row = std::ranges::lower_bound(diagram->rows, line, {}, &DiagramRow::line);
        const bool endsRow = row != diagram->rows.end() && row->line == line;
        properties.comments.push_back(
            {std::string{comment},
             {std::string{kDiagramRowsKey}, std::to_string(row - diagram->rows.begin())},
             endsRow ? Comment::Side::After : Comment::Side::Before});
    }
    return LoadedLevel{{std::move(properties), std::move(entities)}, std::move(diagram->warnings)};
}

} // namespace weaver
