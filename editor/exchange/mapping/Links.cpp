#include "editor/exchange/mapping/Pieces.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace weaver::exchange {
namespace {

using enum EntityType;

/// a, b, ... z, aa, ab
std::string lettersFor(std::size_t number)
{
    const auto last = static_cast<char>('a' + number % 26);
    return number < 26 ? std::string(1, last) : lettersFor(number / 26 - 1) + last;
}

class Linker {
public:
    Linker(const SourceLevel& level, std::span<const Choice* const> choices,
           std::vector<std::optional<Entity>>& pieces, Losses& losses)
        : m_objects(level.objects),
          m_choices(choices),
          m_pieces(pieces),
          m_losses(losses),
          m_from(pieces.size()),
          m_to(pieces.size())
    {
    }

    void link()
    {
        resolve();
        for (std::size_t index = 0; index < m_pieces.size(); ++index)
            if (m_pieces[index])
                setWay(index);
        lockGuessedDoors();
        wire(Field::Channel);
        wire(Field::Lock);
        for (std::size_t index = 0; index < m_pieces.size(); ++index) {
            if (!m_pieces[index])
                continue;
            for (const std::size_t other : m_to[index])
                if (!m_used.contains({index, other}))
                    ++m_losses[{m_choices[index]->name,
                                "a reference that makes no channel, lock, patrol or travel"}];
            if (isGuessedDoor(index) && m_pieces[index]->text(Field::Channel).empty()) {
                ++m_losses[{m_choices[index]->name, "a door that nothing opens would only be a wall"}];
                m_pieces[index].reset();
            }
        }
    }

private:
    void resolve()
    {
        if (std::ranges::all_of(m_objects, [](const SourceObject& object) { return object.links.empty(); }))
            return;
        std::unordered_map<std::string_view, std::size_t> byId;
        for (std::size_t index = 0; index < m_objects.size(); ++index)
            byId.emplace(m_objects[index].id, index);
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            for (const std::string& id : m_objects[index].links) {
                if (const auto found = byId.find(id); found != byId.end() && !id.empty()) {
                    m_to[index].push_back(found->second);
                    m_from[found->second].push_back(index);
                } else if (m_pieces[index]) {
                    ++m_losses[{m_choices[index]->name,
                                "a reference to something that is not in this level"}];
                }
            }
        }
    }

    /// A lantern patrols between the places that it names, and a moving platform goes to the farthest.
    void setWay(std::size_t index)
    {
        Entity& piece = *m_pieces[index];
        const Field field = piece.type == Lantern ? Field::Patrol : Field::Travel;
        std::vector<Pair> stops = m_objects[index].stops;
        if (!specOf(piece.type).has(field) ||
            std::ranges::count(piece.stated, field, &StatedField::field) > 0) {
            if (!stops.empty())
                ++m_losses[{m_choices[index]->name, "the points that its fields name"}];
            return;
        }
        for (const std::size_t other : m_to[index]) {
            if (m_pieces[other])
                continue;
            const TileRect& box = m_objects[other].box;
            stops.insert(stops.end(), {{box.x, box.y}, {box.x + box.w, box.y + box.h}});
            m_used.insert({index, other});
        }
        const auto away = [](double to, double from) {
            return tidy(std::clamp<double>(to - from, -kMostTilesPerSide, kMostTilesPerSide));
        };
        Pair way;
        for (const auto& [x, y] : stops) {
            const double dx = away(x, piece.rect.x + piece.rect.w / 2);
            const double dy = away(y, piece.rect.y + piece.rect.h / 2);
            if (field == Field::Patrol)
                way = {std::min(way.first, dx), std::max(way.second, dx)};
            else if (dx * dx + dy * dy > way.first * way.first + way.second * way.second)
                way = {dx, dy};
        }
        if (!stops.empty())
            piece.set(field, way);
        else if (field == Field::Travel && m_choices[index]->basis != Basis::Exported)
            ++m_losses[{m_choices[index]->name,
                        "the way that it moves, so it stands still; set its `travel`"}];
    }

    bool isGuessedDoor(std::size_t index) const
    {
        return m_pieces[index] && m_pieces[index]->type == Door && m_choices[index]->basis == Basis::Guessed;
    }

    void lockGuessedDoors()
    {
        const auto isKey = [&](std::size_t other) { return m_pieces[other] && m_pieces[other]->type == Key; };
        for (std::size_t index = 0; index < m_pieces.size(); ++index)
            if (isGuessedDoor(index) &&
                (std::ranges::any_of(m_to[index], isKey) || std::ranges::any_of(m_from[index], isKey)))
                m_pieces[index]->unset(Field::Channel).unset(Field::Needs).type = LockedDoor;
    }

    bool takes(std::size_t index, Field field) const
    {
        return m_pieces[index] && specOf(m_pieces[index]->type).has(field);
    }

    /// The pieces that take the field, and the dropped objects that their references lead to.
    std::vector<bool> spread(Field field, const std::vector<std::vector<std::size_t>>& edges) const
    {
        std::vector<bool> reached(m_pieces.size());
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < m_pieces.size(); ++index)
            if (takes(index, field))
                open.push_back(index);
        while (!open.empty()) {
            const std::size_t index = open.back();
            open.pop_back();
            if (!reached[index]) {
                reached[index] = true;
                std::ranges::copy_if(edges[index], std::back_inserter(open),
                                     [&](std::size_t other) { return !m_pieces[other]; });
            }
        }
        return reached;
    }

    /// Pieces that refer to each other, directly or through a relay that is dropped, share one name.
    void wire(Field field)
    {
        const std::vector<bool> fed = spread(field, m_to);
        const std::vector<bool> feeds = spread(field, m_from);
        std::vector<std::size_t> leader(m_pieces.size());
        std::iota(leader.begin(), leader.end(), 0);
        const auto find = [&](std::size_t index) {
            while (leader[index] != index)
                index = leader[index] = leader[leader[index]];
            return index;
        };
        std::vector<bool> wired(m_pieces.size());
        for (std::size_t index = 0; index < m_pieces.size(); ++index) {
            for (const std::size_t other : m_to[index]) {
                if (fed[index] && feeds[other] && other != index) {
                    const std::size_t joined = find(other);
                    leader[find(index)] = joined;
                    wired[index] = wired[other] = true;
                    m_used.insert({index, other});
                }
            }
        }

        std::set<std::string> taken;
        std::map<std::size_t, std::string> names;
        for (std::size_t index = 0; index < m_pieces.size(); ++index) {
            if (takes(index, field) && m_pieces[index]->value(field) != specOf(field).fallback) {
                taken.insert(m_pieces[index]->text(field));
                names.try_emplace(find(index), m_pieces[index]->text(field));
            }
        }
        for (std::size_t index = 0, next = 0; index < m_pieces.size(); ++index) {
            if (!wired[index] || !takes(index, field))
                continue;
            std::string& name = names[find(index)];
            while (name.empty())
                if (const std::string fresh = lettersFor(next++); !taken.contains(fresh))
                    name = fresh;
            m_pieces[index]->set(field, name);
        }
    }

    const std::vector<SourceObject>& m_objects;
    std::span<const Choice* const> m_choices;
    std::vector<std::optional<Entity>>& m_pieces;
    Losses& m_losses;
    /// By object: those that refer to it, and those that it refers to.
    std::vector<std::vector<std::size_t>> m_from;
    std::vector<std::vector<std::size_t>> m_to;
    std::set<std::pair<std::size_t, std::size_t>> m_used;
};

} // namespace

void linkPieces(const SourceLevel& level, std::span<const Choice* const> choices,
                std::vector<std::optional<Entity>>& pieces, Losses& losses)
{
    Linker{level, choices, pieces, losses}.link();
}

} // namespace weaver::exchange
