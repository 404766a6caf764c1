#include "editor/exchange/mapping/Guesses.h"
#include "editor/exchange/mapping/Vocabulary.h"
#include "shared/format/Messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace weaver::exchange {
namespace {

using enum EntityType;

/// How good the case is that a kind is the ground. The best that a level has is taken, and the rest dropped.
enum class Evidence : std::uint8_t {
    None,
    Foreground,
    FullLayer,
    HiddenLayer,
    PlainShapes,
    PlainLayer,
    PlainValues,
    GroundName,
    Collision,
};

class MapGuesser {
public:
    explicit MapGuesser(const SourceLevel& level)
        : m_level(level),
          m_counts(level.counts()),
          m_guesses(level.kinds.size()),
          m_cases(level.kinds.size()),
          m_layers(level.layers.size())
    {
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
            for (const std::string& name : level.layers[layer].names)
                if (m_layers[layer].meaning.sense == Sense::Unknown)
                    m_layers[layer].meaning = meaningOf(name.substr(name.rfind('/') + 1));
        for (std::size_t index = 0; index < m_counts.size(); ++index) {
            const SourceKind& kind = level.kinds[index];
            LayerFacts& layer = m_layers[kind.layer];
            layer.count += m_counts[index];
            layer.marked += kind.mark == Mark::Solid ? m_counts[index] : 0;
            if (layer.commonest == kNoKind || m_counts[index] > m_counts[layer.commonest])
                layer.commonest = static_cast<std::uint32_t>(index);
            m_speaksOurTypes =
                m_speaksOurTypes || (kind.outline != Outline::Cell && typeNamed(kind.name) == Aria);
        }
    }

    std::vector<Guess> guess()
    {
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            guessKind(m_level.kinds[index], m_guesses[index], m_cases[index]);
        settleGround();
        findAnyGround();
        settleStarts();
        settleDoors();
        return std::move(m_guesses);
    }

private:
    struct LayerFacts {
        Meaning meaning;
        std::size_t count = 0;
        std::size_t marked = 0;
        std::uint32_t commonest = kNoKind;
    };

    /// What is left to decide once all kinds have been seen.
    struct Case {
        Evidence evidence = Evidence::None;
        bool isDoor = false;
        /// For a start: 1 by its layer, 2 by its own name, and 3 if that says whose start it is.
        int startRank = 0;
    };

    static void follow(const Meaning& meaning, std::string_view whose, Guess& guess, Case& open)
    {
        guess.target = meaning.target;
        guess.reason = fmt::format("{} says {}", whose, mention(meaning.word));
        open.isDoor = meaning.sense == Sense::Door;
        open.startRank = 1;
        if (meaning.sense == Sense::Ladder)
            guess.reason += "; there are no ladders here, so each rung is a ledge";
        if (meaning.sense == Sense::Lever) {
            guess.reason += "; only Shadow sets a switch, so it is a plate that stays down";
            guess.fields.push_back({Field::Latch, true});
        }
    }

    static void followMark(Mark mark, std::string_view whose, Guess& guess, Case& open)
    {
        constexpr std::array<Target, 6> kTargets{{{}, Platform, {}, Ledge, Spikes, Ledge}};
        constexpr std::array kWords{"", "solid", "not solid", "one-way", "a hazard", "a ladder"};
        guess.target = kTargets[static_cast<std::size_t>(mark)];
        guess.reason = fmt::format("{} as {}", whose, kWords[static_cast<std::size_t>(mark)]);
        if (mark == Mark::Solid)
            open.evidence = Evidence::Collision;
    }

    void guessKind(const SourceKind& kind, Guess& guess, Case& open) const
    {
        const SourceLayer& layer = m_level.layers[kind.layer];
        const LayerFacts& facts = m_layers[kind.layer];
        const Meaning own = meaningOf(kind.name);
        const Meaning file = meaningOf(kind.file.substr(0, kind.file.rfind('.')));
        const bool inScenery = facts.meaning.sense == Sense::Scenery || layer.parallax;
        const bool isTerrain = own.sense == Sense::Ground || own.sense == Sense::Collision;
        const bool inPieces = facts.meaning.target && facts.meaning.target != Platform;
        const bool hasArea = kind.outline != Outline::Point && kind.outline != Outline::Text;
        guess.name = !kind.name.empty() || layer.form != LayerForm::Values ? kind.name : kind.number;

        if (m_speaksOurTypes && typeNamed(kind.name)) {
            guess = {
                typeNamed(kind.name), "it has that type's name", kind.name, {}, !m_level.exported.empty()};
        } else if (kind.outline == Outline::Text) {
            guess = {Sign, "it is text", kind.name.empty() ? "(text)" : kind.name};
        } else if (inScenery && layer.form == LayerForm::Tiles) {
            guess = {{}, sceneryReason(facts)};
        } else if (own.sense != Sense::Unknown && own.sense != Sense::Foreground && !isTerrain) {
            follow(own, "its name", guess, open);
            open.startRank = own.word == "player" || own.word == "hero" ? 3 : 2;
        } else if (inScenery) {
            guess.reason = sceneryReason(facts);
        } else if (kind.mark != Mark::None && (kind.mark != Mark::Solid || !inPieces) && hasArea) {
            followMark(kind.mark, "a property or a collision shape marks it", guess, open);
            guess.name = kind.name.empty() ? nameOf(kind.mark) : kind.name;
        } else if (isTerrain && hasArea && !inPieces) {
            follow(own, "its name", guess, open);
            open.evidence = own.sense == Sense::Collision ? Evidence::Collision : Evidence::None;
        } else if (file.target && file.target != Platform && kind.name.empty()) {
            follow(file, "its file's name", guess, open);
            guess.name = kind.file;
        } else if (layer.mark != Mark::None && hasArea) {
            followMark(layer.mark, "a property marks its layer", guess, open);
        } else if (inPieces && (kind.name.empty() || facts.meaning.target != Aria) &&
                   (kind.outline != Outline::Line || facts.meaning.target == Ledge)) {
            follow(facts.meaning, "its layer's name", guess, open);
        } else if (hasArea) {
            weighAsGround(kind, guess, open);
        } else {
            guess.reason = "nothing says what it is";
        }
    }

    static std::string sceneryReason(const LayerFacts& facts)
    {
        return facts.meaning.sense == Sense::Scenery
                   ? fmt::format("its layer's name says {}", mention(facts.meaning.word))
                   : "its layer scrolls at a speed of its own";
    }

    void weighAsGround(const SourceKind& kind, Guess& guess, Case& open) const
    {
        const SourceLayer& layer = m_level.layers[kind.layer];
        const LayerFacts& facts = m_layers[kind.layer];
        const bool isPicture = layer.form == LayerForm::Tiles || kind.outline == Outline::Picture;
        const std::size_t cells = static_cast<std::size_t>(m_level.width) * m_level.height;
        const bool full =
            layer.form == LayerForm::Tiles && m_level.width > 0 && 10 * facts.count >= 9 * cells;
        guess.reason = "nothing says what it is";
        if (facts.meaning.sense != Sense::Collision && isPicture && facts.marked > 0 &&
            (kind.outline == Outline::Picture || 4 * facts.marked > facts.count || full)) {
            guess.reason = "others of its layer are marked as solid, and it is not";
        } else if (full && &kind == &m_level.kinds[facts.commonest] &&
                   (facts.meaning.target != Platform || m_counts[facts.commonest] < facts.count)) {
            guess.reason = "the commonest tile of a layer with no gaps, so it is sky";
            guess.name = kind.number;
        } else if (facts.meaning.target == Platform) {
            follow(facts.meaning, "its layer's name", guess, open);
            // Shapes are drawn only to be collided with.
            open.evidence = facts.meaning.sense == Sense::Collision || !isPicture ? Evidence::Collision
                                                                                  : Evidence::GroundName;
        } else if (layer.form != LayerForm::Objects ||
                   (kind.name.empty() && kind.outline == Outline::Rectangle)) {
            guess.target = Platform;
            guess.reason = "nothing else in the map looks more like the ground";
            open.evidence = layer.form == LayerForm::Values            ? Evidence::PlainValues
                            : layer.form == LayerForm::Objects         ? Evidence::PlainShapes
                            : facts.meaning.sense == Sense::Foreground ? Evidence::Foreground
                            : full                                     ? Evidence::FullLayer
                            : layer.visible                            ? Evidence::PlainLayer
                                                                       : Evidence::HiddenLayer;
        }
    }

    /// A few marked tiles or one blocker do not make the map's collision, so the best evidence must cover a
    /// fair share of what the next best does.
    void settleGround()
    {
        std::vector<double> areas(m_counts.begin(), m_counts.end());
        for (const SourceObject& object : m_level.objects)
            areas[object.kind] += std::max(object.box.w, 1.0) * std::max(object.box.h, 1.0) - 1;
        std::map<Evidence, double, std::greater<>> byEvidence;
        for (std::size_t index = 0; index < areas.size(); ++index) {
            const bool byName =
                m_cases[index].evidence == Evidence::None && m_guesses[index].target == Platform;
            if ((byName && !m_guesses[index].certain) || m_cases[index].evidence != Evidence::None)
                byEvidence[byName ? Evidence::GroundName : m_cases[index].evidence] += areas[index];
        }
        constexpr double kFairShare = 0.08;
        Evidence least = Evidence::Collision;
        for (double taken = 0; const auto& [evidence, area] : byEvidence) {
            if (taken > kFairShare * area)
                break;
            least = evidence;
            taken += area;
        }
        for (std::size_t index = 0; index < areas.size(); ++index)
            if (m_cases[index].evidence != Evidence::None && m_cases[index].evidence < least)
                m_guesses[index] = {{}, "something else in the map is the ground", m_guesses[index].name};
    }

    bool holds(Target type) const { return std::ranges::count(m_guesses, type, &Guess::target) > 0; }

    /// In a map that is left with no ground, any word for it in a tile layer's name is enough.
    void findAnyGround()
    {
        if (holds(Platform))
            return;
        std::vector<Meaning> byLayer;
        byLayer.reserve(m_level.layers.size());
        for (const SourceLayer& layer : m_level.layers)
            byLayer.push_back(layer.form == LayerForm::Tiles ? groundIn(layer.path()) : Meaning{});
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            if (const Meaning& ground = byLayer[m_level.kinds[index].layer];
                ground.target && m_level.kinds[index].name.empty())
                follow(ground, "nothing else is the ground, and its layer's name", m_guesses[index],
                       m_cases[index]);
    }

    void settleStarts()
    {
        int best = 0;
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            if (m_guesses[index].target == Aria)
                best = std::max(best, m_cases[index].startRank);
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            if (const int rank = m_cases[index].startRank;
                m_guesses[index].target == Aria && rank > 0 && (rank < best || m_speaksOurTypes))
                m_guesses[index] = {{}, "something else in the map is the start", m_guesses[index].name};
    }

    void settleDoors()
    {
        std::set<std::string_view> linkedIds;
        for (const SourceObject& object : m_level.objects)
            linkedIds.insert(object.links.begin(), object.links.end());
        std::vector<bool> wired(m_guesses.size());
        for (const SourceObject& object : m_level.objects)
            if (!object.links.empty() || linkedIds.contains(object.id) ||
                object.property("channel") != nullptr)
                wired[object.kind] = true;
        const bool hasTriggers = holds(Plate) || holds(Switch);
        const bool hasKey = holds(Key);
        const bool hasGoal = holds(Goal);

        for (std::size_t index = 0; index < m_guesses.size(); ++index) {
            Guess& guess = m_guesses[index];
            if (!m_cases[index].isDoor || (wired[index] && hasTriggers))
                continue;
            if (!hasGoal && !(wired[index] && hasKey))
                guess = {Goal, "a door, in a map with no other exit", guess.name};
            else if (hasKey)
                guess = {LockedDoor, "a door, in a map with a key", guess.name};
            else
                guess = {{}, "a door that nothing opens would only be a wall", guess.name};
        }
    }

    const SourceLevel& m_level;
    std::vector<std::size_t> m_counts;
    std::vector<Guess> m_guesses;
    std::vector<Case> m_cases;
    std::vector<LayerFacts> m_layers;
    /// It was made for this game, so `light`, `shadow` and `switch` are ours.
    bool m_speaksOurTypes = !m_level.exported.empty();
};

} // namespace

std::vector<Guess> guessMap(const SourceLevel& level)
{
    return MapGuesser{level}.guess();
}

} // namespace weaver::exchange
