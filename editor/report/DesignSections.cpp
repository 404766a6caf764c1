#include "editor/exchange/Source.h"
#include "editor/report/Sections.h"
#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/Diagram.h"
#include "shared/format/DiagramLegend.h"
#include "shared/format/EntityJson.h"
#include "shared/format/FigureSetting.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"
#include "shared/qt/QtGeometry.h"
#include "shared/scene/DrawList.h"

#include <fmt/format.h>

#include <set>

namespace weaver::exchange {
namespace {

/// Past this a diagram is no help to a reader.
constexpr std::int64_t kMostDiagramCells = 250'000;

std::string valueText(const FieldValue& value)
{
    if (const auto* pair = std::get_if<Pair>(&value))
        return fmt::format("({}, {})", formatNumber(pair->first), formatNumber(pair->second));
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? escaped(*text) : fieldJson(value);
}

/// Empty for a generated id: the row has the type and the place.
std::string nameCell(const std::string& id)
{
    return isGeneratedId(id) ? "" : escaped(id);
}

std::string settingsOf(const Level& level, const Entity& entity)
{
    std::vector<std::string> settings;
    for (const auto& [field, value] : entity.stated)
        if (field == Field::Text)
            settings.push_back('"' + valueText(value) + '"');
        else if (field == Field::Group && isGeneratedId(entity.text(field)))
            // A diagram names a door of several parts after its first part.
            settings.push_back("grouped with " + escaped(describeId(level, entity.text(field))));
        else if (field != Field::Note && field != Field::OutlineGroup)
            settings.push_back(fmt::format("{} {}", specOf(field).name, valueText(value)));
    return fmt::to_string(fmt::join(settings, "; "));
}

std::vector<std::string> rowOf(const Level& level, const Entity& entity)
{
    const auto& [x, y, w, h] = entity.rect;
    return {nameCell(entity.id),
            std::string{specOf(entity.type).label},
            formatNumber(x) + ", " + formatNumber(y),
            formatNumber(w) + " × " + formatNumber(h),
            settingsOf(level, entity),
            escaped(entity.text(Field::Note))};
}

std::vector<std::string> rowOf(const Pattern& pattern, const std::vector<Entity>& instances)
{
    std::map<EntityType, std::size_t> counts;
    Box extent = instances.empty() ? Box{} : instances.front().rect.box();
    for (const Entity& instance : instances) {
        ++counts[instance.type];
        extent = extent.united(instance.rect.box());
    }
    std::vector<std::string> made;
    made.reserve(counts.size());
    for (const auto& [type, count] : counts)
        made.push_back(fmt::format("{} × {}", count, specOf(type).label));
    std::vector<std::string> settings;
    for (const PatternOption& option : specOf(pattern.kind).options)
        if (option.spec.name != "origin" && (option.required || option.get(pattern) != option.get(Pattern{})))
            settings.push_back(fmt::format("{} {}", option.spec.name, valueText(option.get(pattern))));
    std::string size = placeText({extent.width(), extent.height()});
    return {nameCell(pattern.id),
            fmt::format("{} of {}", specOf(pattern.kind).label, made.empty() ? "nothing" : listed(made)),
            formatNumber(pattern.origin.first) + ", " + formatNumber(pattern.origin.second),
            size.replace(size.find(','), 1, " ×"),
            fmt::to_string(fmt::join(settings, "; ")),
            escaped(pattern.note)};
}

std::string framingOf(const LevelProperties& properties)
{
    if (std::ranges::any_of(properties.rooms, [](const Room& room) { return room.area.has_value(); }))
        return "Frames the area of the room that the active actor is in, and follows that actor between "
               "areas";
    const bool wide = properties.width > kScreenTilesWide;
    const bool tall = properties.height > kScreenTilesHigh;
    if (!wide && !tall)
        return "The whole level fits one screen, so the camera never moves";
    return fmt::format("Follows the active actor, and scrolls {}", wide && tall ? "both ways"
                                                                   : wide       ? "sideways only"
                                                                                : "up and down only");
}

std::string inView(const World& world, const QRectF& view)
{
    std::map<EntityType, std::size_t> counts;
    for (const Entity& entity : world.level().entities())
        if (entity.type != EntityType::Platform && entity.type != EntityType::Wall &&
            !specOf(entity.type).isActor && toQt(inTiles(entity.rect.box())).intersects(view))
            ++counts[entity.type];
    std::vector<std::string> things;
    things.reserve(counts.size());
    for (const auto& [type, count] : counts)
        things.push_back(count == 1 ? std::string{specOf(type).label}
                                    : fmt::format("{} × {}", count, specOf(type).label));
    return things.empty() ? "Only ground and walls" : listed(things);
}

std::string legendOf(std::string_view rows)
{
    std::map<std::string, std::string> lettersByLabel;
    for (const char letter : std::set<char>{rows.begin(), rows.end()})
        if (const Glyph* glyph = glyphOf(letter))
            lettersByLabel[fmt::format(
                "{}{}", specOf(glyph->entity.type).label,
                glyph->entity.text(Field::World) == "mirror" ? ", in the Mirror World only" : "")] +=
                fmt::format("`{}` ", letter);
    std::string legend;
    for (const auto& [label, letters] : lettersByLabel)
        legend.append(legend.empty() ? "" : " · ").append(letters).append(label);
    return legend;
}

} // namespace

void addDimensions(Draft& draft)
{
    const LevelProperties& properties = draft.level.properties();
    const Rules& rules = properties.rules;
    std::vector<std::vector<std::string>> rows{
        {"Measure", "Value"},
        {"Size", fmt::format("{} × {} tiles, or {} × {} px", properties.width, properties.height,
                             properties.width * kPixelsPerTile, properties.height * kPixelsPerTile)},
        {"Screens",
         fmt::format("{:.1f} wide and {:.1f} high; a screen is {} × {} tiles",
                     1.0 * properties.width / kScreenTilesWide, 1.0 * properties.height / kScreenTilesHigh,
                     kScreenTilesWide, kScreenTilesHigh)},
        {"Camera", framingOf(properties)}};
    if (!draft.world.actors().empty()) {
        const QRectF view = firstViewOf(draft.world) & toQt(inTiles(draft.world.bounds()));
        rows.push_back({"First view", fmt::format("x {:.0f} to {:.0f}, y {:.0f} to {:.0f}", view.left(),
                                                  view.right(), view.top(), view.bottom())});
        rows.push_back({"In the first view", inView(draft.world, view)});
    }
    const std::string hearts =
        rules.hearts ? countOf(static_cast<std::size_t>(*rules.hearts), "heart") : "No hearts";
    rows.push_back({"Rules", hearts + "; the Mirror World is " + (rules.mirrorWorld ? "on" : "off")});
    for (const auto& [actor, figure, value] : statedFigures(rules.actors)) {
        const FigureSpec& spec = specOf(figure);
        rows.push_back(
            {fmt::format("{}: {}", specOf(typeOf(actor)).label, lowercase(spec.label)),
             fmt::format("{}{}{}", formatNumber(*value), spec.unit.empty() ? "" : " ", spec.unit)});
    }
    draft.page.heading(2, "Dimensions and camera framing");
    draft.page.table(rows);
}

void addRationale(Draft& draft)
{
    draft.page.heading(2, "Layout rationale");
    if (const std::string& rationale = draft.level.properties().intent.rationale;
        withoutBlanks(rationale).empty())
        draft.lack("the level states no rationale");
    else
        draft.page.prose(rationale);
}

void addGoals(Draft& draft)
{
    draft.page.heading(2, "Aesthetic goals");
    std::vector<std::string> lines;
    for (const AestheticGoal& goal : draft.level.properties().intent.goals) {
        const bool isBare = withoutBlanks(goal.how).empty();
        lines.push_back(fmt::format("**{}**: {}", escaped(goal.name).empty() ? "unnamed" : escaped(goal.name),
                                    isBare ? "*missing*" : escaped(goal.how)));
        if (isBare)
            draft.missing.push_back(
                fmt::format("the goal `{}` does not say how the level meets it", goal.name));
    }
    if (lines.empty())
        draft.lack("the level states no aesthetic goal");
    else
        draft.page.bullets(lines);
}

void addDiagram(Draft& draft)
{
    draft.page.heading(2, "Diagram");
    const LevelProperties& properties = draft.level.properties();
    if (std::int64_t{properties.width} * properties.height > kMostDiagramCells) {
        draft.lack("the level is too large for a diagram");
        return;
    }
    const std::span<const Entity> entities = draft.world.level().entities();
    std::string rows = formatDiagram(draft.world.level()).text;
    rows.erase(0, rows.find('\n') + 1);
    draft.page.preformatted(rows);
    if (const std::string legend = legendOf(rows); !legend.empty())
        draft.page.paragraph(legend);
    std::set<std::string> absent;
    for (const Entity& entity : entities)
        if (glyphFor(entity) == nullptr)
            absent.insert(lowercase(specOf(entity.type).label) + 's');
    const std::string lacks =
        absent.empty() ? "" : " It has no character for " + listed({absent.begin(), absent.end()}) + '.';
    draft.page.paragraph("One character is one tile, so places are rounded." + lacks);
    if (std::ranges::any_of(entities, [](const Entity& entity) {
            return entity.type != EntityType::Platform && entity.text(Field::World) != "both";
        }))
        draft.page.paragraph("Where pieces of the two worlds share a tile, it shows only one of them.");
}

void addPlacements(Draft& draft)
{
    draft.page.heading(2, "Placements");
    draft.page.paragraph(
        "Places are in tiles from the level's top left, and each part is listed from left to right.");
    const std::vector<std::string> heading{"Name", "What", "x, y", "Size", "Settings", "Note"};
    std::vector<const Entity*> ordered;
    for (const Entity& entity : draft.level.entities())
        ordered.push_back(&entity);
    stableSort(ordered, {}, [](const Entity* entity) { return std::pair{entity->rect.x, entity->rect.y}; });

    std::vector<std::string_view> sections;
    for (const TypeSpec& type : allTypes())
        if (std::ranges::count(sections, type.section) == 0)
            sections.push_back(type.section);
    // The ground is the longest list and the least read, so it comes last.
    std::ranges::stable_partition(
        sections, [](std::string_view one) { return one != specOf(EntityType::Platform).section; });
    std::size_t unnoted = 0;
    for (const std::string_view section : sections) {
        std::vector<std::vector<std::string>> rows{heading};
        for (const Entity* entity : ordered) {
            if (specOf(entity->type).section != section)
                continue;
            rows.push_back(rowOf(draft.level, *entity));
            unnoted += static_cast<std::size_t>(rows.back().back().empty() && section != sections.back());
        }
        if (rows.size() > 1) {
            draft.page.heading(3, section);
            draft.page.table(rows);
        }
    }

    const std::vector<Pattern>& patterns = draft.level.properties().patterns;
    if (!patterns.empty()) {
        const auto instances = instancesByPattern(draft.level.properties(), draft.level.entities());
        std::vector<std::vector<std::string>> rows{heading};
        for (std::size_t index = 0; index < patterns.size(); ++index) {
            rows.push_back(rowOf(patterns[index], instances[index]));
            unnoted += static_cast<std::size_t>(rows.back().back().empty());
        }
        draft.page.heading(3, "Patterns");
        draft.page.table(rows);
    }
    if (unnoted > 0)
        draft.missing.push_back(
            fmt::format("a note on {}, not counting terrain", countOf(unnoted, "placement")));
}

} // namespace weaver::exchange
