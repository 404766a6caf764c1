#include "shared/core/StableSort.h"
#include "shared/format/Diagram.h"
#include "shared/format/DiagramLegend.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace weaver {
namespace {

/// What is lost, by kind, each with the first few entities that it concerns.
class LossList {
public:
    void add(const std::string& kind, const Entity* entity = nullptr)
    {
        Loss& loss = m_losses[kind];
        if (entity != nullptr && ++loss.count <= kNamed)
            loss.names += (loss.names.empty() ? "" : ", ") +
                          (isGeneratedId(entity->id) ? describeEntity(*entity) : mention(entity->id));
    }

    std::vector<std::string> sentences() const
    {
        std::vector<std::string> all;
        for (const auto& [kind, loss] : m_losses) {
            const std::string more =
                loss.count > kNamed ? fmt::format(" and {} more", loss.count - kNamed) : "";
            all.push_back(loss.count == 0 ? kind : fmt::format("{} ({}{})", kind, loss.names, more));
        }
        return all;
    }

private:
    static constexpr std::size_t kNamed = 5;

    struct Loss {
        std::size_t count = 0;
        std::string names;
    };

    std::map<std::string, Loss> m_losses;
};

/// A letter for each channel that can have one. A channel keeps a name that is a letter, if it can.
std::map<std::string, char> letterChannels(const Level& level)
{
    // Switches have only the digits, and so only the first nine letters.
    std::map<std::string, char> lastAllowed;
    for (const Entity& entity : level.entities())
        if (specOf(entity.type).has(Field::Channel) && !entity.text(Field::Channel).empty()) {
            char& last = lastAllowed.try_emplace(entity.text(Field::Channel), 'z').first->second;
            last = entity.type == EntityType::Switch ? 'i' : last;
        }

    std::map<std::string, char> letters;
    std::set<char> taken;
    for (const auto& [name, last] : lastAllowed)
        if (name.size() == 1 && name[0] >= 'a' && name[0] <= last)
            taken.insert(letters[name] = name[0]);
    for (const char limit : {'i', 'z'})
        for (const auto& [name, last] : lastAllowed)
            for (char letter = 'a'; last == limit && letter <= last && !letters.contains(name); ++letter)
                if (taken.insert(letter).second)
                    letters[name] = letter;

    // Those with no channel must stay unlinked. Sources share one spare letter, and doors another.
    for (const char* unlinked : {"\nsource", "\ntarget"})
        for (char letter = 'a'; letter <= 'z' && !letters.contains(unlinked); ++letter)
            if (taken.insert(letter).second)
                letters[unlinked] = letter;
    return letters;
}

class DiagramPainter {
public:
    explicit DiagramPainter(const Level& level)
        : m_level(level),
          m_letters(letterChannels(level)),
          m_rows(static_cast<std::size_t>(level.properties().height),
                 std::string(static_cast<std::size_t>(level.properties().width), '.'))
    {
    }

    DiagramText run()
    {
        // Where pieces overlap, the small ones matter more than the terrain, and actors most.
        std::vector<const Entity*> order;
        for (const Entity& entity : m_level.entities())
            order.push_back(&entity);
        stableSort(order, {}, [](const Entity* entity) {
            return std::pair{specOf(entity->type).isActor, -entity->rect.w * entity->rect.h};
        });
        for (const Entity* entity : order)
            if (const Glyph* glyph = chooseGlyph(*entity))
                paint(*entity, *glyph);

        std::string name = m_level.properties().name;
        std::ranges::replace_if(name, [](char letter) { return letter >= '\0' && letter < ' '; }, ' ');
        // The name's line is always there, so that a first row of doors is never taken for a title.
        std::string text = name.empty() ? "name:\n" : fmt::format("name: {}\n", name);
        // Only a diagram's own comments are sure not to be read as tiles. They are in the order of their
        // rows.
        std::span<const Comment> comments = m_level.properties().comments;
        for (std::size_t row = 0; row <= m_rows.size(); ++row) {
            const std::vector<std::string> path{std::string{kDiagramRowsKey}, std::to_string(row)};
            std::string line = row < m_rows.size() ? m_rows[row] : "";
            for (; !comments.empty() && comments.front().path == path; comments = comments.subspan(1))
                if (comments.front().side == Comment::Side::After)
                    (line += ' ') += comments.front().text;
                else
                    (text += comments.front().text) += '\n';
            if (!line.empty())
                (text += line) += '\n';
        }
        compareWith(text);
        return {std::move(text), m_losses.sentences()};
    }

private:
    const Glyph* chooseGlyph(const Entity& entity)
    {
        const TypeSpec& type = specOf(entity.type);
        const Glyph* glyph = glyphFor(entity);
        if (glyph == nullptr) {
            m_losses.add(fmt::format("the type `{}`, which is left out", type.name), &entity);
            return nullptr;
        }
        if (!type.has(Field::Channel))
            return glyph;
        const std::string& channel = entity.text(Field::Channel);
        const auto found = m_letters.find(!channel.empty()                    ? channel
                                          : type.linkRole == LinkRole::Source ? "\nsource"
                                                                              : "\ntarget");
        glyph = found != m_letters.end() ? glyphOf(static_cast<char>(glyph->letter + found->second - 'a'))
                                         : nullptr;
        if (glyph != nullptr && glyph->entity.type == entity.type)
            return glyph;
        m_losses.add("more than 26 channels, or more than 9 with switches, whose pieces are left out",
                     &entity);
        return nullptr;
    }

    void paint(const Entity& entity, const Glyph& glyph)
    {
        const auto [x, y, w, h] = entity.rect;
        const auto nearest = [](double tiles) { return static_cast<int>(std::lround(tiles)); };
        Box cells{nearest(x), nearest(y), nearest(x + w), nearest(y + h)};
        cells.right = std::max(cells.right, cells.left + 1);
        cells.top = std::min(cells.top, cells.bottom - 1);
        // More cells would be more entities. It keeps the one that it stands on.
        if (glyph.merging == Merging::Never) {
            cells.left = static_cast<int>(std::floor(x + w / 2));
            cells.right = cells.left + 1;
        }
        if (entity.type == EntityType::Ledge)
            cells.bottom = cells.top + 1;
        else if (glyph.merging != Merging::BothWays)
            cells.top = cells.bottom - 1;
        const bool exact = cells.left == x && cells.top == y && cells.width() == w && cells.height() == h;
        if (!exact)
            m_losses.add("a place or size that whole cells do not give, which is rounded", &entity);

        const LevelProperties& size = m_level.properties();
        const Box shown{std::max(cells.left, 0), std::max(cells.top, 0), std::min(cells.right, size.width),
                        std::min(cells.bottom, size.height)};
        if (shown != cells)
            m_losses.add("what lies outside the level, which is cut off", &entity);
        bool covers = false;
        for (int row = shown.top; row < shown.bottom && shown.width() > 0; ++row) {
            const auto span = std::span{m_rows[static_cast<std::size_t>(row)]}.subspan(
                static_cast<std::size_t>(shown.left), static_cast<std::size_t>(shown.width()));
            covers = covers || std::ranges::any_of(span, [](char cell) { return cell != '.'; });
            std::ranges::fill(span, glyph.letter);
        }
        if (covers)
            m_losses.add("pieces on top of others, which hide them", &entity);
        m_painted.push_back({&entity, &glyph, exact && shown == cells});
    }

    /// Reads the text back, so that the reader itself says what has changed.
    void compareWith(const std::string& text)
    {
        const Result<LoadedLevel> read = parseDiagram(text, {});
        if (!read) {
            m_losses.add("this level in a form that opens again: " + read.error().message);
            return;
        }
        const LevelProperties& properties = m_level.properties();
        if (read->level.properties().name != properties.name)
            m_losses.add("line breaks in the name, or spaces around it");
        Rules rules = properties.rules;
        if (std::exchange(rules.actors, {}) != Figures{})
            m_losses.add("the actors' figures in `rules.actors`");
        if (rules != read->level.properties().rules)
            m_losses.add("`rules`");
        if (properties.comments != read->level.properties().comments ||
            std::ranges::any_of(m_level.entities(), [](const Entity& one) { return !one.comments.empty(); }))
            m_losses.add("comments");
        if (properties.palette != Palette::Navy)
            m_losses.add("`palette`");
        if (!properties.hints)
            m_losses.add("`hints`");
        if (!properties.rooms.empty())
            m_losses.add("`rooms`");
        if (properties.intent != Intent{})
            m_losses.add("`intent`");
        for (const UnknownField& field : properties.unknown)
            m_losses.add(mention(field.name));

        std::map<std::pair<double, double>, const Entity*> byPlace;
        for (const Entity& entity : read->level.entities())
            byPlace[{entity.rect.x, entity.rect.y}] = &entity;
        for (const auto& [entity, glyph, exact] : m_painted) {
            const auto found = byPlace.find({entity->rect.x, entity->rect.y});
            const bool same = found != byPlace.end() && found->second->rect == entity->rect &&
                              found->second->type == glyph->entity.type;
            if (exact && !same)
                m_losses.add("the borders between touching pieces, which are merged or cut anew", entity);
            compare(*entity, same ? *found->second : glyph->entity);
        }
    }

    void compare(const Entity& entity, const Entity& read)
    {
        if (read.id != entity.id)
            m_losses.add("ids, which are made anew from type and place", &entity);
        if (read.type != entity.type)
            m_losses.add(fmt::format("the type `{}`, which becomes `{}`", specOf(entity.type).name,
                                     specOf(read.type).name),
                         &entity);
        for (const Field field : specOf(entity.type).fields)
            if (read.value(field) != entity.value(field))
                m_losses.add(field == Field::Channel ? "the names of channels, which become letters"
                                                     : fmt::format("the field `{}`", specOf(field).name),
                             &entity);
        for (const UnknownField& field : entity.unknown)
            m_losses.add("the field " + mention(field.name), &entity);
    }

    struct Painted {
        const Entity* entity;
        const Glyph* glyph;
        bool exact;
    };

    const Level& m_level;
    std::map<std::string, char> m_letters;
    std::vector<std::string> m_rows;
    std::vector<Painted> m_painted;
    LossList m_losses;
};

} // namespace

DiagramText formatDiagram(const Level& level)
{
    if (level.properties().patterns.empty())
        return DiagramPainter{level}.run();
    DiagramText diagram = DiagramPainter{expandPatterns(level)}.run();
    diagram.losses.insert(diagram.losses.begin(), "`patterns`, which are drawn as plain pieces");
    return diagram;
}

} // namespace weaver
