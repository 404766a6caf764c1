#include "editor/exchange/Import.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Doubts.h"
#include "editor/exchange/mapping/Pieces.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"
#include "shared/format/EntityJson.h"
#include "shared/format/JsonComments.h"
#include "shared/format/LevelJson.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <unordered_map>

namespace weaver::exchange {
namespace {

/// Gives each piece an id of its own, keeping those that it can.
void settleIds(std::vector<Entity>& pieces)
{
    std::unordered_map<std::string, int> uses;
    uses.reserve(pieces.size());
    std::vector<Entity*> unsettled;
    for (Entity& piece : pieces)
        if (piece.id.empty() || ++uses[piece.id] > 1)
            unsettled.push_back(&piece);
    for (Entity* piece : unsettled) {
        const TypeSpec& type = specOf(piece->type);
        const std::string wish = !piece->id.empty() ? piece->id
                                 : type.isActor
                                     ? std::string{type.name}
                                     : fmt::format("{}-{}-{}", type.name, formatNumber(piece->rect.x),
                                                   formatNumber(piece->rect.y));
        for (piece->id = wish; !uses.try_emplace(piece->id, 1).second;)
            piece->id = fmt::format("{}-{}", wish, ++uses[wish]);
    }
}

/// The level's own reader puts an export together again, so that the two cannot differ.
Level restoreExport(const SourceLevel& source, std::vector<Entity> pieces)
{
    stableSort(pieces, {}, &Entity::id);
    const std::string_view head = withoutBlanks(source.exported);
    Result<LoadedLevel> loaded = parseLevel(
        fmt::format(R"({}, "entities": {}}})", head.substr(0, head.size() - 1), entitiesJson(pieces)),
        ".json");
    if (!loaded)
        throw Refusal{
            {fmt::format("the map's property `{}` is damaged: {}", kLevelProperty, loaded.error().message)}};
    LevelProperties properties = loaded->level.properties();
    const auto commented = std::ranges::find(properties.unknown, kCommentsKey, &UnknownField::name);
    if (commented != properties.unknown.end()) {
        readForeignJson(commented->json, {},
                        [&](const JsonValue& text) { attachComments(properties, commentsOf(text.text())); });
        properties.unknown.erase(commented);
    }
    if (source.width != 0) {
        properties.width = source.width;
        properties.height = source.height;
    }
    return {std::move(properties), std::move(pieces)};
}

class Importer {
public:
    Importer(const Source& source, const Mapping& mapping) : m_source(source), m_chooser(source, mapping) {}

    Imported run()
    {
        for (const SourceLevel& level : m_source.levels)
            m_imported.levels.push_back(importLevel(level));
        stableSort(m_imported.doubts, {}, [](const Doubt& doubt) { return doubt.about != "unknown"; });
        m_imported.strayNames = m_chooser.strayNames();
        return std::move(m_imported);
    }

private:
    ImportedLevel importLevel(const SourceLevel& source)
    {
        for (const auto& [what, count] : source.losses)
            m_imported.losses[what] += count;
        for (const std::string& text : source.notes)
            note(source, text);
        m_imported.warnings.insert(m_imported.warnings.end(), source.warnings.begin(), source.warnings.end());
        ImportedLevel made;
        const std::vector<Choice> choices = m_chooser.choose(source);
        const std::vector<std::size_t> counts = source.counts();
        const std::vector<double> areas = source.areas(counts);
        m_uses.clear();
        for (std::size_t index = 0; index < choices.size(); ++index) {
            const SourceKind& kind = source.kinds[index];
            m_uses.push_back({&choices[index], counts[index], areas[index]});
            made.rowOfKind.push_back(rowOf(choices[index], source.layers[kind.layer]));
            if (kind.outline == Outline::Cell)
                m_imported.rows[made.rowOfKind.back()].cells += counts[index];
            if (kind.turned && choices[index].target == EntityType::Spikes)
                m_imported.losses[{choices[index].name, "pointing down or sideways; our spikes point up"}] +=
                    counts[index];
        }

        std::vector<Entity> pieces = piecesOfCells(source, choices, counts, m_shaper);
        addObjects(source, choices, made.rowOfKind, pieces);
        refuseTooMany(pieces);
        std::vector<Doubt> doubts = unknownsOf(source, m_uses, pieces);
        for (Doubt& doubt : doubtsOf(m_uses, pieces))
            if (doubt.about != "skipped" || std::ranges::count(doubts, doubt.name, &Doubt::name) == 0)
                doubts.push_back(std::move(doubt));
        for (Doubt& doubt : doubts) {
            doubt.text = placed(source, doubt.text);
            m_imported.doubts.push_back(std::move(doubt));
        }
        keepOneOfEachActor(pieces);

        LevelProperties properties{.name = source.name, .rules = defaultRules(pieces)};
        if (source.exported.empty())
            made.shift = fit(source, pieces, properties);
        for (Entity& piece : pieces)
            piece.rect = {tidy(piece.rect.x + made.shift.first), tidy(piece.rect.y + made.shift.second),
                          tidy(piece.rect.w), tidy(piece.rect.h)};
        if (source.exported.empty() && uncoverSpikes(source, choices, pieces) > 0)
            note(source,
                 "ground and a hazard overlap; danger outranks ground, so the ground there is cut away");
        refuseTooMany(pieces);
        settleIds(pieces);
        for (const Entity& piece : pieces)
            if (const std::string fault = faultOf(piece); !fault.empty())
                throw Refusal{{fmt::format("{} is past a limit: {}", mention(piece.id), fault)}};
        noteWhatIsMissing(source, pieces);
        made.level = source.exported.empty() ? Level{std::move(properties), std::move(pieces)}
                                             : restoreExport(source, std::move(pieces));
        return made;
    }

    static void refuseTooMany(const std::vector<Entity>& pieces)
    {
        if (pieces.size() > kMostEntities)
            throw Refusal{{"its pieces are " + pastTheEntityLimit()}};
    }

    std::size_t rowOf(const Choice& choice, const SourceLayer& layer)
    {
        constexpr std::size_t kMostLayers = 8;
        const auto [known, isNew] = m_rows.try_emplace({choice.name, choice.target}, m_imported.rows.size());
        if (isNew)
            m_imported.rows.push_back(
                {.name = choice.name,
                 .target = choice.target,
                 .basis = choice.basis,
                 .reason = choice.reason,
                 .isSetByName = choice.basis == Basis::Set && choice.setName == choice.name});
        m_imported.rows[known->second].isWeak |= choice.isWeak;
        std::vector<std::string>& layers = m_imported.rows[known->second].layers;
        if (!layer.path().empty() && layers.size() < kMostLayers &&
            std::ranges::count(layers, layer.path()) == 0)
            layers.push_back(layer.path());
        return known->second;
    }

    void addObjects(const SourceLevel& source, const std::vector<Choice>& choices,
                    const std::vector<std::size_t>& rowOfKind, std::vector<Entity>& pieces)
    {
        std::vector<const Choice*> chosen;
        std::vector<std::optional<Entity>> made(source.objects.size());
        for (const SourceObject& object : source.objects) {
            const Choice* choice = &choices[object.kind];
            std::size_t row = rowOfKind[object.kind];
            if (std::optional<Choice> own = m_chooser.chooseAlone(object)) {
                choice = &m_ownChoices.emplace_back(std::move(*own));
                --m_uses[object.kind].count;
                m_uses.push_back({choice, 1});
                row = rowOf(*choice, source.layers[source.kinds[object.kind].layer]);
            }
            ++m_imported.rows[row].objects;
            if (choice->target && !repeatsItsTile(source.kinds[object.kind], *choice, choices))
                made[chosen.size()] = pieceOfObject(object, *choice, m_imported.losses);
            chosen.push_back(choice);
        }
        linkPieces(source, chosen, made, m_imported.losses);

        // Of several starts the first is kept, so one that the designer has named goes before any guess.
        std::vector<Entity> named;
        for (std::size_t index = 0; index < made.size() && pieces.size() <= kMostEntities; ++index) {
            if (!made[index])
                continue;
            const SourceObject& object = source.objects[index];
            const Choice& choice = *chosen[index];
            std::vector<Entity>& list =
                specOf(*choice.target).isActor && choice.basis == Basis::Set ? named : pieces;
            const std::vector<TileRect> rects =
                m_shaper.rectsOf(made[index]->rect, object.boxed, object.contour, choice, 1);
            for (const TileRect& rect : std::span{rects}.first(rects.size() - 1))
                list.emplace_back(*made[index]).rect = rect;
            list.emplace_back(std::move(*made[index])).rect = rects.back();
        }
        pieces.insert(pieces.begin(), named.begin(), named.end());
    }

    void keepOneOfEachActor(std::vector<Entity>& pieces)
    {
        std::set<EntityType> seen;
        std::erase_if(pieces, [&](const Entity& piece) {
            const bool isSpare = specOf(piece.type).isActor && !seen.insert(piece.type).second;
            if (isSpare)
                ++m_imported.losses[{std::string{specOf(piece.type).name},
                                     "more than one start; a level holds at most one of each actor"}];
            return isSpare;
        });
    }

    /// Sizes the level to hold its pieces, and returns the shift that brings them all to zero or above.
    Pair fit(const SourceLevel& source, const std::vector<Entity>& pieces, LevelProperties& properties)
    {
        Pair least;
        Pair most{static_cast<double>(source.width), static_cast<double>(source.height)};
        if (source.width == 0 && !pieces.empty())
            most = {-HUGE_VAL, -HUGE_VAL};
        for (const Entity& piece : pieces) {
            const auto& [x, y, w, h] = piece.rect;
            least = {std::min(least.first, x), std::min(least.second, y)};
            most = {std::max(most.first, x + w), std::max(most.second, y + h)};
        }
        const Pair shift{0.0 - std::floor(tidy(least.first)), 0.0 - std::floor(tidy(least.second))};
        const double width = std::max(std::ceil(tidy(most.first)) + shift.first, 1.0);
        const double height = std::max(std::ceil(tidy(most.second)) + shift.second, 1.0);
        if (std::max(width, height) > kMostTilesPerSide)
            throw Refusal{{fmt::format("its pieces span {:.0f} x {:.0f} tiles, {}", width, height,
                                       pastTheSideLimit())}};
        if (source.width > 0 || !pieces.empty()) {
            properties.width = static_cast<int>(width);
            properties.height = static_cast<int>(height);
        }
        if (shift != Pair{})
            note(source, fmt::format("the map reaches below zero, so all of it is shifted by {:.0f}, {:.0f}",
                                     shift.first, shift.second));
        else if (source.width > 0 && (properties.width != source.width || properties.height != source.height))
            note(source, fmt::format("pieces lie outside the map, so the level grows to {} x {}",
                                     properties.width, properties.height));
        return shift;
    }

    void noteWhatIsMissing(const SourceLevel& source, const std::vector<Entity>& pieces)
    {
        if (std::ranges::none_of(pieces, [](const Entity& piece) { return specOf(piece.type).isActor; }))
            note(source, "there is no actor yet");
        if (std::ranges::count(pieces, EntityType::Goal, &Entity::type) == 0)
            note(source, "there is no goal yet");
    }

    std::string placed(const SourceLevel& source, const std::string& text) const
    {
        return m_source.levels.size() > 1 ? source.path() + ": " + text : text;
    }

    void note(const SourceLevel& source, const std::string& text)
    {
        m_imported.notes.push_back(placed(source, text));
    }

    const Source& m_source;
    Chooser m_chooser;
    Imported m_imported;
    std::map<std::pair<std::string, Target>, std::size_t> m_rows;
    Shaper m_shaper{m_imported.losses};
    /// The choices for single objects.
    std::deque<Choice> m_ownChoices;
    /// Of the level that is being made: by kind, and then those of single objects.
    std::vector<ChoiceUse> m_uses;
};

} // namespace

std::string MappingRow::amount() const
{
    if (cells > 0 && objects > 0)
        return countOf(cells, "cell") + ", " + countOf(objects, "object");
    return cells > 0 ? countOf(cells, "cell") : countOf(objects, "object");
}

Result<Imported> importSource(const Source& source, const Mapping& mapping)
{
    try {
        return Importer{source, mapping}.run();
    } catch (const Refusal& refusal) {
        return fail({refusal.error.message, source.file});
    }
}

std::optional<Level> loadExport(const std::filesystem::path& path)
{
    const Result<Source> source = loadSource(path);
    if (!source || source->levels.front().exported.empty())
        return std::nullopt;
    Result<Imported> imported = importSource(*source, {});
    const auto isOurs = [](const MappingRow& row) { return row.basis == Basis::Exported; };
    if (!imported || !imported->losses.empty() || !std::ranges::all_of(imported->rows, isOurs))
        return std::nullopt;
    return std::move(imported->levels.front().level);
}

} // namespace weaver::exchange
