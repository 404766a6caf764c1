#include "editor/exchange/mapping/Coverage.h"
#include "editor/exchange/mapping/Leads.h"

#include <algorithm>

namespace weaver::exchange {
namespace {

using enum EntityType;

class GroundSettler {
public:
    GroundSettler(const KindWeigher& weigher, std::vector<Lead>& leads)
        : m_weigher(weigher),
          m_level(weigher.level()),
          m_leads(leads),
          m_areas(m_level.areas(weigher.counts()))
    {
    }

    void settle()
    {
        dropRegions();
        settleOutranked(findOutranked());
        if (const std::optional<std::uint32_t> layer = layerUnderTheStart())
            adopt(*layer, "the start stands on its layer, and on nothing else");
        if (std::ranges::none_of(m_leads, [](const Lead& lead) { return isGround(lead); }))
            if (const std::optional<std::uint32_t> layer = likeliestScenery())
                adopt(*layer, "nothing else in the map can be the ground");
    }

private:
    /// Of one map of a world, or of the only one.
    struct MapGround {
        std::map<GroundEvidence, double, std::greater<>> areas;
        GroundEvidence least = GroundEvidence::Collision;
        double taken = 0;
        bool hasCollisionLayer = false;
    };

    static bool isGround(const Lead& lead)
    {
        const Target target = lead.guess.target;
        return target == Platform || target == Wall || (target == Ledge && !lead.guess.isLadder);
    }

    std::uint32_t layerOf(std::size_t kind) const { return m_level.kinds[kind].layer; }
    MapGround& mapOf(std::size_t kind) { return m_maps[m_level.layers[layerOf(kind)].map]; }

    /// A lone rectangle over all of the map is its bounds or its room, and would bury it.
    void dropRegions()
    {
        constexpr double kLeastArea = 16;
        const double area = static_cast<double>(m_level.width) * m_level.height;
        for (std::size_t kind = 0; kind < m_leads.size() && area >= kLeastArea; ++kind)
            if (m_leads[kind].guess.target == Platform && m_leads[kind].rank != Rank::Ours &&
                m_level.kinds[kind].outline == Outline::Rectangle && m_weigher.counts()[kind] == 1 &&
                m_areas[kind] > 0.9 * area)
                m_leads[kind].drop("it covers the whole map, so it is a region and no ground");
    }

    /// By kind: whether its map has better evidence for the ground. One blocker does not make a map's
    /// collision, so the best evidence must cover a fair share of what the next best does.
    std::vector<bool> findOutranked()
    {
        for (std::size_t kind = 0; kind < m_leads.size(); ++kind) {
            const Lead& lead = m_leads[kind];
            if (lead.guess.target != Platform || lead.guess.certain)
                continue;
            MapGround& map = mapOf(kind);
            if (lead.evidence != GroundEvidence::None)
                map.areas[lead.evidence] += m_areas[kind];
            else if (m_level.kinds[kind].cover == Cover::NoShape)
                map.areas[GroundEvidence::GroundName] += m_areas[kind];
            if (m_weigher.factsOf(layerOf(kind)).meaning.sense == Sense::Collision)
                map.hasCollisionLayer = true;
        }
        constexpr double kFairShare = 0.08;
        for (auto& [index, map] : m_maps) {
            for (const auto& [evidence, area] : map.areas) {
                if (map.taken > kFairShare * area)
                    break;
                map.least = evidence;
                map.taken += area;
            }
        }
        std::vector<bool> outranked(m_leads.size());
        for (std::size_t kind = 0; kind < m_leads.size(); ++kind)
            outranked[kind] =
                m_leads[kind].evidence != GroundEvidence::None && m_leads[kind].evidence < mapOf(kind).least;
        return outranked;
    }

    /// An outranked layer is mostly a picture of the ground. One that lies elsewhere may be more ground.
    void settleOutranked(const std::vector<bool>& outranked)
    {
        std::vector<bool> isLikely(m_leads.size());
        for (std::size_t kind = 0; kind < m_leads.size(); ++kind)
            isLikely[kind] = outranked[kind] && m_leads[kind].evidence >= GroundEvidence::PlainLayer;
        // By layer: the area of its likely kinds, and how much of that no other ground covers.
        std::vector<double> whole(m_level.layers.size());
        std::vector<double> open(m_level.layers.size());
        if (std::ranges::count(isLikely, true) > 0) {
            Coverage ground;
            forEachBox(
                m_level,
                [&](std::uint32_t kind) {
                    return !outranked[kind] &&
                           (isGround(m_leads[kind]) || m_leads[kind].guess.target == Spikes);
                },
                [&](std::uint32_t, const TileRect& box) { ground.add(box); });
            ground.close();
            forEachBox(
                m_level, [&](std::uint32_t kind) -> bool { return isLikely[kind]; },
                [&](std::uint32_t kind, const TileRect& box) {
                    whole[layerOf(kind)] += box.w * box.h;
                    open[layerOf(kind)] += ground.openAreaOf(box);
                });
        }

        for (std::size_t kind = 0; kind < m_leads.size(); ++kind) {
            if (!outranked[kind])
                continue;
            Lead& lead = m_leads[kind];
            const std::uint32_t layer = layerOf(kind);
            const std::string_view word = m_weigher.factsOf(layer).meaning.word;
            const bool isNamed = lead.evidence == GroundEvidence::GroundName;
            const bool liesApart = isLikely[kind] && 2 * open[layer] > whole[layer];
            const bool isPlatforms =
                word == "platform" || word == "bridge" || word == "plataforma" || word == "plateforme";
            if (isNamed && (isPlatforms ? 10 * open[layer] > whole[layer]
                                        : liesApart && word != "wall" && !mapOf(kind).hasCollisionLayer))
                lead.guess.reason += ", and it lies where the map's collision does not";
            else if (liesApart && (isNamed || open[layer] > mapOf(kind).taken))
                lead.drop("something else in the map is the ground, though it covers little of this", true);
            else
                lead.drop("something else in the map is the ground");
        }
    }

    /// If the start would fall out of the level: the skipped tile layer that would catch it first.
    std::optional<std::uint32_t> layerUnderTheStart() const
    {
        const auto isStart = [&](std::uint32_t kind) {
            return m_leads[kind].guess.target == Aria && !m_leads[kind].guess.certain;
        };
        std::vector<bool> mayCatch(m_leads.size());
        bool hasStart = false;
        for (std::uint32_t kind = 0; kind < m_leads.size(); ++kind) {
            hasStart = hasStart || isStart(kind);
            mayCatch[kind] = !m_leads[kind].guess.target && m_level.kinds[kind].outline == Outline::Cell &&
                             !m_level.layers[layerOf(kind)].parallax;
        }
        if (!hasStart || std::ranges::count(mayCatch, true) == 0)
            return std::nullopt;
        std::optional<TileRect> start;
        forEachBox(m_level, isStart,
                   [&](std::uint32_t, const TileRect& box) { start = start.value_or(box); });
        if (!start)
            return std::nullopt;

        const double x = start->x + start->w / 2;
        const double waist = start->y + start->h - 0.5;
        bool isHeld = false;
        // By layer: the top of its highest cell that reaches below the start's waist.
        std::map<std::uint32_t, double> tops;
        forEachBox(
            m_level, [](std::uint32_t) { return true; },
            [&](std::uint32_t kind, const TileRect& box) {
                if (x < box.x || x > box.x + box.w || box.y + box.h < waist)
                    return;
                const Target target = m_leads[kind].guess.target;
                isHeld = isHeld || isGround(m_leads[kind]) || target == Crumble || target == MovingPlatform;
                if (mayCatch[kind] && m_weigher.weigh(kind, true).guess.target == Platform) {
                    double& top = tops.try_emplace(layerOf(kind), box.y).first->second;
                    top = std::min(top, box.y);
                }
            });
        std::erase_if(tops, [&](const auto& top) { return top.second < waist; });
        if (isHeld || tops.empty())
            return std::nullopt;
        return std::ranges::min_element(tops, {}, [](const auto& top) { return top.second; })->first;
    }

    std::optional<std::uint32_t> likeliestScenery() const
    {
        std::optional<std::uint32_t> found;
        std::tuple<bool, bool, bool, bool, std::size_t> best;
        for (std::uint32_t index = 0; index < m_level.layers.size(); ++index) {
            const SourceLayer& layer = m_level.layers[index];
            const LayerFacts& facts = m_weigher.factsOf(index);
            if (layer.form == LayerForm::Objects || facts.count == 0 || (!facts.isScenery && !layer.parallax))
                continue;
            const std::tuple rank{!layer.parallax, facts.calledSolid + facts.shaped > 0,
                                  namesGround(layer.path()), !facts.isFull, facts.count};
            if (!found || rank > best) {
                found = index;
                best = rank;
            }
        }
        return found;
    }

    /// Weighs the skipped kinds of the layer again, as those of the ground.
    void adopt(std::uint32_t layer, std::string_view reason)
    {
        for (std::size_t kind = 0; kind < m_leads.size(); ++kind) {
            if (layerOf(kind) != layer || m_leads[kind].guess.target)
                continue;
            m_leads[kind] = m_weigher.weigh(kind, true);
            if (Guess& guess = m_leads[kind].guess; guess.target == Platform) {
                guess.reason = reason;
                guess.isWeak = true;
            }
        }
    }

    const KindWeigher& m_weigher;
    const SourceLevel& m_level;
    std::vector<Lead>& m_leads;
    std::vector<double> m_areas;
    std::map<std::uint32_t, MapGround> m_maps;
};

} // namespace

void settleGround(const KindWeigher& weigher, std::vector<Lead>& leads)
{
    GroundSettler{weigher, leads}.settle();
}

} // namespace weaver::exchange
