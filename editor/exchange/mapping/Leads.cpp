#include "editor/exchange/mapping/Leads.h"

#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

using enum EntityType;

Meaning meaningOfLayer(const SourceLayer& layer)
{
    Meaning found;
    for (const std::string& name : layer.names) {
        const Meaning next = meaningOf(name.substr(name.rfind('/') + 1));
        const bool isDeadlyGround = (found.isGround() || found.sense == Sense::Foreground) && next.isDanger();
        if (found.sense == Sense::Unknown || (isDeadlyGround && next.isPure) ||
            (found.word == "wall" && next.sense == Sense::Backdrop))
            found = next;
    }
    return found;
}

bool isCalledSolid(const SourceKind& kind)
{
    const auto saysSo = [](const std::string& name) { return meaningOf(name).sense == Sense::Collision; };
    return kind.cover == Cover::NoShape &&
           (kind.mark == SourceMark::Solid || saysSo(kind.name) || std::ranges::any_of(kind.tags, saysSo));
}

/// Never part of play, whatever collision it has.
bool isDecor(const Meaning& meaning)
{
    return meaning.sense == Sense::Backdrop || meaning.sense == Sense::Scenery ||
           meaning.sense == Sense::Passable;
}

/// A piece that is stood on, and is more than plain ground.
bool isFooting(const Meaning& meaning)
{
    return meaning.target == Ledge || meaning.target == Crumble || meaning.target == MovingPlatform ||
           meaning.target == ShadowWall;
}

/// A piece that is neither ground nor spikes: a start, a coin, a door.
bool isThing(const Meaning& meaning)
{
    return meaning.target && !meaning.isGround() && !meaning.isDanger() && !isFooting(meaning);
}

/// Something that a kind is called.
struct Witness {
    Meaning meaning;
    /// How a reason calls it: "its name".
    std::string_view whose;
    /// See `Guess`.
    std::string name;
    std::string detail;
    Rank rank = Rank::Name;
};

/// Weighs one kind. Each step returns whether it has decided.
class Weighing {
public:
    Weighing(const KindWeigher& weigher, std::size_t index, bool asGround)
        : m_weigher(weigher),
          m_index(index),
          m_kind(weigher.level().kinds[index]),
          m_layer(weigher.level().layers[m_kind.layer]),
          m_facts(weigher.factsOf(m_kind.layer)),
          m_asGround(asGround),
          m_inScenery(!asGround && (m_layer.parallax || m_facts.isScenery)),
          m_hasArea(m_kind.outline != Outline::Point)
    {
        const std::string name =
            !m_kind.name.empty() || m_layer.form != LayerForm::Values ? m_kind.name : m_kind.number;
        m_lead.guess.name = name;
        m_own.push_back({meaningOf(m_kind.name), "its name", name});
        if (!m_kind.label.empty())
            m_own.push_back({meaningOf(m_kind.label),
                             m_kind.cover != Cover::NoShape ? "its collision shape" : "the object's name",
                             name.empty() ? m_kind.label : name, m_kind.label});
        for (const std::string& tag : m_kind.tags)
            m_own.push_back({meaningOf(tag), "a tag, a group or a property", tag, {}, Rank::Layer});
        m_file = {meaningOf(m_kind.file.substr(0, m_kind.file.rfind('.'))), "its file's name",
                  name.empty() ? m_kind.file : name, m_kind.file, Rank::Layer};
        m_tileset = {meaningOf(m_kind.tileset), "its tileset's name",
                     name.empty() ? m_kind.tileset + "#*" : name, m_kind.tileset, Rank::Loose};
        m_place = {m_facts.meaning, "its layer's name", name, {}, Rank::Layer};
    }

    Lead weigh()
    {
        if (!asSceneryCell() && !byOwnWords() && !asScenery() && !asDangerByPlace() && !byFile() &&
            !byMarks() && !byLayer() && !byTileset())
            asPlainGround();
        return std::move(m_lead);
    }

private:
    const Meaning& named() const { return m_own.front().meaning; }

    template <class Test>
    const Witness* own(Test test) const
    {
        const auto found =
            std::ranges::find_if(m_own, [&](const Witness& one) { return std::invoke(test, one.meaning); });
        return found != m_own.end() ? &*found : nullptr;
    }

    const Witness* own(Sense sense) const
    {
        return own([&](const Meaning& meaning) { return meaning.sense == sense; });
    }

    bool isOwnDanger() const
    {
        return own(&Meaning::isDanger) != nullptr || m_kind.mark == SourceMark::Hazard;
    }
    bool isOwnSolid() const { return own(Sense::Collision) != nullptr || m_kind.mark == SourceMark::Solid; }
    bool inPieces() const { return m_place.meaning.target && !m_place.meaning.isGround(); }

    bool follow(const Witness& witness)
    {
        const Meaning& meaning = witness.meaning;
        Guess& guess = m_lead.guess;
        guess = {.target = meaning.target,
                 .reason = fmt::format("{} says {}", witness.whose, mention(meaning.word)),
                 .name = witness.name,
                 .isWeak = meaning.isLoose,
                 .isLadder = meaning.sense == Sense::Ladder,
                 .detail = witness.detail};
        m_lead.isDoor = meaning.sense == Sense::Door;
        const bool saysWhose = meaning.word == "player" || meaning.word == "hero";
        m_lead.rank = meaning.isLoose                           ? Rank::Loose
                      : witness.rank == Rank::Name && saysWhose ? Rank::Owner
                                                                : witness.rank;
        if (meaning.isLoose)
            guess.reason += ", but such a name often means something else";
        if (meaning.sense == Sense::Ladder)
            guess.reason += "; there are no ladders here, so each rung is a ledge";
        if (meaning.sense == Sense::Lever) {
            guess.reason += "; only Shadow sets a switch, so it is a plate that stays down";
            guess.fields.push_back({Field::Latch, true});
        }
        return true;
    }

    bool followMark(SourceMark mark, std::string_view whose)
    {
        constexpr std::array<Target, 6> kTargets{{{}, {}, Platform, Ledge, Ledge, Spikes}};
        constexpr std::array kWords{"", "not solid", "solid", "one-way", "a ladder", "a hazard"};
        m_lead.guess.target = kTargets[static_cast<std::size_t>(mark)];
        m_lead.guess.reason = fmt::format("{} as {}", whose, kWords[static_cast<std::size_t>(mark)]);
        m_lead.guess.isLadder = mark == SourceMark::Ladder;
        m_lead.evidence = mark == SourceMark::Solid ? GroundEvidence::Collision : GroundEvidence::None;
        return true;
    }

    bool followOwnMark()
    {
        followMark(m_kind.mark, "a property or a collision shape marks it");
        m_lead.guess.detail = nameOf(m_kind.mark);
        if (m_kind.name.empty())
            m_lead.guess.name = m_lead.guess.detail;
        return true;
    }

    bool followLayerMark() { return followMark(m_layer.mark, "a property marks its layer"); }

    bool dropAsScenery(bool isWeak)
    {
        m_lead.drop(m_facts.isScenery ? fmt::format("its layer's name says {}", mention(m_facts.meaning.word))
                                      : "its layer scrolls at a speed of its own",
                    isWeak);
        return true;
    }

    /// A crate among the props is still solid, if the map says so.
    bool isSolidProp() const
    {
        return !m_layer.parallax && m_facts.meaning.sense == Sense::Prop && isOwnSolid();
    }

    /// The tiles of a scenery layer only look like what they are called. But danger is kept, unless the layer
    /// is behind the level.
    bool asSceneryCell()
    {
        const bool isPicture = m_layer.form == LayerForm::Tiles || m_layer.parallax;
        if (m_kind.outline != Outline::Cell || !m_inScenery || !isPicture || isSolidProp())
            return false;
        const bool isDanger = isOwnDanger() && !m_layer.parallax;
        if (isDanger && (m_facts.meaning.sense != Sense::Backdrop || !m_weigher.hasSeveralPictures()))
            return false;
        if (!isDanger)
            m_lead.guess.name.clear();
        else if (m_kind.name.empty())
            m_lead.guess.name = m_kind.number;
        return dropAsScenery(isDanger);
    }

    /// An enemy or a player may well state the damage that it does.
    const Witness* fighter() const
    {
        for (const Witness* witness : {&m_file, &m_place})
            if (witness->meaning.target == Lantern ||
                (witness->meaning.target == Aria && witness->meaning.word == "player"))
                return witness;
        return nullptr;
    }

    bool byOwnWords()
    {
        const Witness* danger = own(&Meaning::isDanger);
        const Witness* thing = own(isThing);
        const bool isCell = m_kind.outline == Outline::Cell;
        // A platform that is named "start" is a platform, and a solid tile that holds a coin is a block.
        if (thing != nullptr &&
            (named().isGround() || named().isDanger() || isFooting(named()) || isDecor(named()) ||
             (isCell && (danger != nullptr || (thing->meaning.target == Shard &&
                                               (thing == &m_own.front() ? own(Sense::Collision) != nullptr
                                                                        : isCalledSolid(m_kind)))))))
            thing = nullptr;
        if (thing != nullptr) {
            const Witness* key = own([](const Meaning& meaning) { return meaning.target == Key; });
            return follow(thing->meaning.target == Shard && key != nullptr ? *key : *thing);
        }
        if (danger != nullptr && (isCell || !isDecor(named())))
            return follow(*danger);
        if (m_kind.mark == SourceMark::Hazard && (fighter() == nullptr || named().target))
            return followOwnMark();
        if (isDecor(named()) && own(Sense::Collision) == nullptr)
            return follow(m_own.front());
        // A group of values is to them what a layer is to tiles.
        if (const Witness* group = own(isDecor);
            group != nullptr && m_layer.form == LayerForm::Values && own(Sense::Collision) == nullptr)
            return follow(*group);
        const Witness* footing = own(isFooting);
        return footing != nullptr && follow(*footing);
    }

    bool asScenery() { return m_inScenery && !isSolidProp() && dropAsScenery(false); }

    /// Danger outranks ground, whichever of the file, the layer and the tileset speaks of it.
    bool asDangerByPlace()
    {
        if (m_file.meaning.isDanger() && m_place.meaning.target != Lantern)
            return follow(m_file);
        if (fighter() != nullptr)
            return false;
        if (m_place.meaning.isDanger())
            return follow(m_place);
        if (m_layer.mark == SourceMark::Hazard)
            return followLayerMark();
        const bool isTelling =
            m_kind.outline != Outline::Cell || (m_tileset.meaning.isPure && m_weigher.hasSeveralTilesets());
        return m_tileset.meaning.isDanger() && isTelling && !inPieces() && !isThing(m_file.meaning) &&
               (m_tileset.meaning.isPure || !m_place.meaning.isGround()) && follow(m_tileset);
    }

    bool byFile()
    {
        const Meaning& file = m_file.meaning;
        const bool isGroundAnyway = m_place.meaning.isGround() || isOwnSolid();
        if (!file.target || file.isGround() || (own(&Meaning::isGround) != nullptr && !isFooting(file)) ||
            (file.isLoose && (isGroundAnyway || inPieces())))
            return false;
        follow(m_file);
        if (file.target == m_place.meaning.target && !file.isLoose)
            m_lead.rank = Rank::Name;
        return true;
    }

    bool byMarks()
    {
        if (m_hasArea && (m_kind.mark == SourceMark::OneWay || m_kind.mark == SourceMark::Ladder))
            return followOwnMark();
        const Witness* solid = own(Sense::Collision);
        const bool inCollision =
            m_place.meaning.sense == Sense::Collision || m_layer.mark == SourceMark::Solid;
        for (const Witness& witness : m_own) {
            const Sense sense = witness.meaning.sense;
            if (solid == nullptr && (sense == Sense::Air || (sense == Sense::Sensor && !inPieces()) ||
                                     ((sense == Sense::Prop || isDecor(witness.meaning)) && !isOwnSolid() &&
                                      !inCollision && !named().isGround())))
                return follow(witness);
        }
        if (!m_hasArea || inPieces())
            return false;
        if (m_kind.mark == SourceMark::Passable)
            return followOwnMark();
        if (m_layer.mark != SourceMark::None && m_layer.mark != SourceMark::Solid)
            return followLayerMark();
        if (m_kind.mark == SourceMark::Solid || solid != nullptr) {
            if (m_kind.mark == SourceMark::Solid)
                followOwnMark();
            else
                follow(*solid);
            // Shapes on a few tiles refine a layer. They do not show what else is solid.
            m_lead.evidence = m_kind.cover == Cover::NoShape || unmarkedAreOpen() ? GroundEvidence::Collision
                                                                                  : GroundEvidence::None;
            return true;
        }
        if (const Witness* ground = own(Sense::Ground))
            return follow(*ground);
        return m_layer.mark == SourceMark::Solid && followLayerMark();
    }

    bool byLayer()
    {
        const Target target = m_place.meaning.target;
        // A line among enemies or lifts is the way that they go.
        if (!inPieces() || (m_kind.outline == Outline::Line && target != Ledge))
            return false;
        // A layer of spawns holds much else, so a stranger there is the start only if it is the only one.
        const bool isStranger = target == Aria && !m_kind.name.empty();
        if (isStranger && m_weigher.counts()[m_index] > 1)
            return false;
        follow(m_place);
        if (isStranger)
            m_lead.rank = m_place.meaning.word == "player" && m_facts.count == 1 ? Rank::Layer : Rank::Stray;
        return true;
    }

    bool byTileset()
    {
        const Meaning& tileset = m_tileset.meaning;
        const bool isTelling =
            m_kind.outline != Outline::Cell || (tileset.isPure && m_weigher.hasSeveralTilesets());
        return isTelling && (isThing(tileset) || isFooting(tileset)) &&
               (!m_place.meaning.isGround() || tileset.isPure) && follow(m_tileset);
    }

    /// Whether the layer marks what is solid in it, so that the rest is not. Slopes often have shapes where
    /// plain ground has none, so those count for less.
    bool unmarkedAreOpen() const
    {
        const std::size_t marked = m_facts.calledSolid + m_facts.shaped;
        const std::size_t whole = m_facts.calledSolid + m_facts.wholeShaped;
        const std::size_t unmarked = m_facts.count - std::min(marked, m_facts.count);
        const bool isNamed = m_facts.meaning.isGround();
        if (marked == 0)
            return false;
        return marked > 2 * unmarked || 4 * m_facts.calledSolid > m_facts.count ||
               (m_facts.isFull && whole > 0) || (m_kind.outline == Outline::Picture && !isNamed) ||
               (isNamed ? whole > unmarked : 4 * whole > m_facts.count);
    }

    void asPlainGround()
    {
        const Sense place = m_facts.meaning.sense;
        const bool isPicture = m_layer.form == LayerForm::Tiles || m_kind.outline == Outline::Picture;
        const bool isShape = m_kind.outline == Outline::Rectangle || m_kind.outline == Outline::Polygon;
        const std::size_t marked = m_facts.calledSolid + m_facts.shaped;
        Guess& guess = m_lead.guess;
        guess.reason = "nothing says what it is";
        if (!m_hasArea || place == Sense::Sensor)
            return;
        if (place != Sense::Collision && isPicture && !m_asGround && unmarkedAreOpen()) {
            m_lead.drop("others of its layer are marked as solid, and it is not",
                        place == Sense::Ground && !m_facts.isFull && 4 * marked < 3 * m_facts.count);
        } else if (m_facts.isFull && m_index == m_facts.commonest &&
                   (!m_facts.meaning.isGround() || m_weigher.counts()[m_index] < m_facts.count)) {
            guess.reason = "the commonest tile of a layer with no gaps, so it is sky";
            guess.name = m_kind.number;
        } else if (m_facts.meaning.isGround()) {
            follow(m_place);
            guess.isWeak =
                place != Sense::Collision && isPicture && (m_facts.calledSolid > 0 || !m_layer.visible);
            // Shapes are drawn only to be collided with.
            m_lead.evidence = place == Sense::Collision || !isPicture ? GroundEvidence::Collision
                                                                      : GroundEvidence::GroundName;
        } else if (m_layer.form == LayerForm::Objects && m_file.meaning.isGround()) {
            follow(m_file);
            m_lead.evidence = isPicture ? GroundEvidence::PlainShapes : GroundEvidence::None;
        } else if (m_layer.form != LayerForm::Objects ||
                   (m_kind.name.empty() && m_kind.tags.empty() && isShape)) {
            guess.target = Platform;
            guess.reason = "nothing else in the map looks more like the ground";
            guess.isWeak = !m_tileset.meaning.isGround();
            m_lead.evidence = m_layer.form == LayerForm::Values    ? GroundEvidence::PlainValues
                              : m_layer.form == LayerForm::Objects ? GroundEvidence::PlainShapes
                              : place == Sense::Foreground         ? GroundEvidence::Foreground
                              : m_facts.isFull                     ? GroundEvidence::FullLayer
                              : m_layer.visible                    ? GroundEvidence::PlainLayer
                                                                   : GroundEvidence::HiddenLayer;
        }
    }

    const KindWeigher& m_weigher;
    std::size_t m_index;
    const SourceKind& m_kind;
    const SourceLayer& m_layer;
    const LayerFacts& m_facts;
    bool m_asGround;
    bool m_inScenery;
    bool m_hasArea;
    /// Its name comes first, even if it has none; then its label and its tags.
    std::vector<Witness> m_own;
    Witness m_file;
    Witness m_tileset;
    Witness m_place;
    Lead m_lead;
};

} // namespace

void Lead::drop(std::string reason, bool isWeak)
{
    guess = {.reason = std::move(reason),
             .name = std::move(guess.name),
             .isWeak = isWeak,
             .detail = std::move(guess.detail)};
    evidence = GroundEvidence::None;
}

KindWeigher::KindWeigher(const SourceLevel& level)
    : m_level(level),
      m_counts(level.counts()),
      m_layers(level.layers.size()),
      m_speaksOurTypes(!level.exported.empty())
{
    std::string_view firstTileset;
    for (std::size_t index = 0; index < m_counts.size(); ++index) {
        const SourceKind& kind = level.kinds[index];
        m_speaksOurTypes =
            m_speaksOurTypes || (kind.outline != Outline::Cell && typeNamed(kind.name) == Aria);
        if (kind.partOf != kNoKind)
            continue;
        LayerFacts& layer = m_layers[kind.layer];
        const std::size_t count = m_counts[index];
        layer.count += count;
        layer.calledSolid += isCalledSolid(kind) ? count : 0;
        layer.shaped += kind.cover != Cover::NoShape && kind.mark == SourceMark::Solid ? count : 0;
        layer.wholeShaped += kind.cover == Cover::Whole && kind.mark == SourceMark::Solid ? count : 0;
        if (layer.commonest == kNoKind || count > m_counts[layer.commonest])
            layer.commonest = static_cast<std::uint32_t>(index);
        if (kind.outline == Outline::Cell && firstTileset.empty())
            firstTileset = kind.tileset;
        m_hasSeveralTilesets =
            m_hasSeveralTilesets || (kind.outline == Outline::Cell && kind.tileset != firstTileset);
    }
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const SourceLayer& layer = level.layers[index];
        LayerFacts& facts = m_layers[index];
        facts.meaning = meaningOfLayer(layer);
        facts.isFull =
            layer.form == LayerForm::Tiles && layer.capacity > 0 && 10 * facts.count >= 9 * layer.capacity;
        if (layer.form != LayerForm::Objects && !layer.parallax && facts.count > 0 &&
            facts.meaning.sense != Sense::Collision)
            ++m_pictures;
        facts.isScenery = (layer.mark == SourceMark::None || layer.mark == SourceMark::Passable) &&
                          (isDecor(facts.meaning) || facts.meaning.sense == Sense::Air ||
                           facts.meaning.sense == Sense::Prop);
    }
}

Lead KindWeigher::weigh(std::size_t kind, bool asGround) const
{
    const SourceKind& source = m_level.kinds[kind];
    if (m_speaksOurTypes && typeNamed(source.name))
        return {.guess = {typeNamed(source.name),
                          "it has that type's name",
                          source.name,
                          {},
                          !m_level.exported.empty()},
                .rank = Rank::Ours};
    if (source.outline == Outline::Text)
        return {{Sign, "it is text", source.name.empty() ? "(text)" : source.name}};
    return Weighing{*this, kind, asGround}.weigh();
}

} // namespace weaver::exchange
