#include "editor/diff/PropertyDiff.h"

#include "editor/diff/Matching.h"
#include "editor/diff/Wording.h"
#include "shared/core/Text.h"
#include "shared/format/PatternJson.h"
#include "shared/format/RoomJson.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

/// Compares the properties of two levels. The old one's references already use the new ids.
class PropertyComparer {
public:
    PropertyComparer(const Level& before, const LevelProperties& followed, const Level& after,
                     std::vector<Difference>& differences)
        : m_oldLevel(before),
          m_newLevel(after),
          m_old(followed),
          m_new(after.properties()),
          m_found(differences)
    {
    }

    void comparePatterns()
    {
        const auto oldInstances = instancesByPattern(m_oldLevel.properties(), m_oldLevel.entities());
        const auto newInstances = instancesByPattern(m_new, m_newLevel.entities());
        Matcher<Pattern> matcher{m_old.patterns, m_new.patterns};
        matcher.pairBy([](const Pattern& one) { return one.id; });
        matcher.pairBy([](Pattern one) {
            one.id.clear();
            return patternsJson({&one, 1}, JsonLayout::OneLine);
        });
        for (const auto& [was, now] : std::move(matcher).finish()) {
            const Pattern& shown = latestOf(was, now);
            Difference one = about(Difference::Part::Pattern, was, now, &Pattern::id, describePattern(shown));
            std::span<const Entity> made;
            if (was != nullptr)
                one.before =
                    boxesOf(made = oldInstances[static_cast<std::size_t>(was - m_old.patterns.data())]);
            if (now != nullptr)
                one.after =
                    boxesOf(made = newInstances[static_cast<std::size_t>(now - m_new.patterns.data())]);
            if (was == nullptr || now == nullptr) {
                m_words.add(fmt::format("a {} of {} pieces", specOf(shown.kind).name, made.size()));
            } else {
                comparePattern(*was, *now);
                compareInstances(one);
            }
            keep(std::move(one));
        }
    }

    void compareRooms()
    {
        Matcher<Room> matcher{m_old.rooms, m_new.rooms};
        matcher.pairBy([](const Room& one) { return '`' + one.name; });
        matcher.pairBy([](const Room& one) { return one.from + '\n' + one.to; });
        std::vector<std::pair<const Room*, const Room*>> kept;
        for (const auto& [was, now] : std::move(matcher).finish()) {
            const Room& shown = latestOf(was, now);
            Difference one =
                about(Difference::Part::Room, was, now, &Room::name, "room " + mention(shown.name));
            if (was != nullptr && now != nullptr) {
                compareRoom(*was, *now);
                kept.emplace_back(now, was);
                m_roomNames[was->name] = now->name;
            } else {
                const Level& level = now != nullptr ? m_newLevel : m_oldLevel;
                m_words.add(
                    fmt::format("from {} to {}", mentionId(level, shown.from), mentionId(level, shown.to)));
            }
            if (was == nullptr || now == nullptr || was->area != now->area) {
                one.before = was != nullptr && was->area ? std::vector{was->area->box()} : one.before;
                one.after = now != nullptr && now->area ? std::vector{now->area->box()} : one.after;
            }
            keep(one);
        }
        std::ranges::sort(kept);
        if (!std::ranges::is_sorted(kept, {}, &std::pair<const Room*, const Room*>::second))
            m_words.add("put in another order");
        keepOwn("rooms", "the rooms");
    }

    void compareFigures()
    {
        for (const Actor actor : kAllActors) {
            for (const FigureSpec& spec : allFigures()) {
                const double was = m_old.rules.actors.value(actor, spec.figure);
                const double now = m_new.rules.actors.value(actor, spec.figure);
                if (was != now)
                    m_words.add(fmt::format("from {} to {}{}{}", formatNumber(was), formatNumber(now),
                                            spec.unit.empty() ? "" : " ", spec.unit));
                const std::string id = fmt::format("{}.{}", specOf(typeOf(actor)).name, spec.name);
                keep({.part = Difference::Part::Figure, .id = id, .subject = "figure " + id});
            }
        }
    }

    void compareTheRest()
    {
        m_words.value("name", m_old.name, m_new.name);
        keepOwn("name", "the level");
        m_words.place({0, 0, 1.0 * m_old.width, 1.0 * m_old.height},
                      {0, 0, 1.0 * m_new.width, 1.0 * m_new.height});
        keepOwn("size", "the level");
        m_words.value("palette", std::string{nameOf(m_old.palette)}, std::string{nameOf(m_new.palette)});
        keepOwn("palette", "the level");
        m_words.value("hints", m_old.hints, m_new.hints);
        keepOwn("hints", "the level");

        const auto hearts = [](const Rules& rules) {
            return rules.hearts ? FieldValue{1.0 * *rules.hearts} : std::string{};
        };
        m_words.value("hearts", hearts(m_old.rules), hearts(m_new.rules));
        m_words.value("the Mirror World", m_old.rules.mirrorWorld, m_new.rules.mirrorWorld);
        m_words.unknown(m_old.rules.unknown, m_new.rules.unknown);
        m_words.unknown(m_old.rules.actors.unknown, m_new.rules.actors.unknown);
        for (const Actor actor : kAllActors)
            m_words.unknown(m_old.rules.actors.byActor[indexOf(actor)].unknown,
                            m_new.rules.actors.byActor[indexOf(actor)].unknown);
        keepOwn("rules", "the rules");

        compareIntent(m_old.intent, m_new.intent);
        keepOwn("intent", "the intent");
        m_words.unknown(m_old.unknown, m_new.unknown);
        m_words.comments(commentsOf(m_oldLevel), commentsOf(m_newLevel));
        keepOwn("file", "the file");
    }

private:
    template <class Item>
    Difference about(Difference::Part part, const Item* was, const Item* now, std::string Item::* name,
                     std::string subject)
    {
        using enum Difference::Kind;
        Difference one{was == nullptr   ? Added
                       : now == nullptr ? Removed
                                        : Changed,
                       part, (now != nullptr ? now : was)->*name};
        one.subject = std::move(subject);
        if (one.kind == Changed && was->*name != one.id) {
            one.oldId = was->*name;
            m_words.add("renamed from " + mention(one.oldId));
        }
        return one;
    }

    /// Lists it with the phrases that have been gathered, if there are any.
    void keep(Difference one)
    {
        one.details = m_words.take();
        if (!one.details.empty())
            m_found.push_back(std::move(one));
    }

    void keepOwn(const char* id, const char* subject) { keep({.id = id, .subject = subject}); }

    static std::vector<Box> boxesOf(std::span<const Entity> entities)
    {
        std::vector<Box> boxes;
        for (const Entity& entity : entities)
            boxes.push_back(entity.rect.box());
        return boxes;
    }

    /// A comment may pass from one owner to another when the file is laid out anew, so all are taken
    /// together.
    static std::vector<Comment> commentsOf(const Level& level)
    {
        const LevelProperties& properties = level.properties();
        std::vector<Comment> all = properties.comments;
        const auto add = [&](const auto& owners) {
            for (const auto& owner : owners)
                all.insert(all.end(), owner.comments.begin(), owner.comments.end());
        };
        add(level.entities());
        add(properties.rooms);
        add(properties.patterns);
        add(properties.intent.goals);
        add(properties.intent.waivers);
        std::ranges::sort(all, {}, &Comment::text);
        return all;
    }

    void comparePattern(const Pattern& was, const Pattern& now)
    {
        m_words.value("kind", std::string{specOf(was.kind).name}, std::string{specOf(now.kind).name});
        for (const PatternOption& option : specOf(now.kind).options)
            m_words.value(option.spec.name, option.get(was), option.get(now));
        if (was.items.size() != now.items.size())
            m_words.value("kinds of piece", static_cast<double>(was.items.size()),
                          static_cast<double>(now.items.size()));
        for (std::size_t index = 0; index < std::min(was.items.size(), now.items.size()); ++index) {
            ChangeWords item;
            item.entity(was.items[index], now.items[index]);
            for (const std::string& phrase : item.take())
                m_words.add(fmt::format("its {}: {}", nounOf(now.items[index].type), phrase));
        }
        if (was.exclude != now.exclude)
            m_words.add("exclusions changed");
        m_words.list("copies", was.of, now.of);
        m_words.prose("note", was.note, now.note);
        m_words.prose("outlineGroup", was.outlineGroup, now.outlineGroup);
        m_words.unknown(was.unknown, now.unknown);
    }

    /// Leaves only the boxes that differ. They may do so because the ground or a mirror's source has changed.
    void compareInstances(Difference& pattern)
    {
        const auto byCorners = [](const Box& box) {
            return std::tie(box.left, box.top, box.right, box.bottom);
        };
        std::vector<Box> was = std::exchange(pattern.before, {});
        std::vector<Box> now = std::exchange(pattern.after, {});
        std::ranges::sort(was, {}, byCorners);
        std::ranges::sort(now, {}, byCorners);
        std::ranges::set_difference(was, now, std::back_inserter(pattern.before), {}, byCorners, byCorners);
        std::ranges::set_difference(now, was, std::back_inserter(pattern.after), {}, byCorners, byCorners);
        if (was.size() != now.size())
            m_words.add(fmt::format("makes {} pieces instead of {}", now.size(), was.size()));
        else if (!pattern.after.empty())
            m_words.add(fmt::format("{} of its {} pieces moved", pattern.after.size(), now.size()));
    }

    void compareRoom(const Room& was, const Room& now)
    {
        for (const auto& [end, verb] : {std::pair{&Room::from, "begins"}, std::pair{&Room::to, "ends"}})
            if (was.*end != now.*end)
                m_words.add(fmt::format("{} at {} instead of {}", verb, mentionId(m_newLevel, now.*end),
                                        mentionId(m_newLevel, was.*end)));
        for (const auto& [count, name] :
             {std::pair{&RoomNeeds::swaps, "swaps needed"}, std::pair{&RoomNeeds::throws, "throws needed"},
              std::pair{&RoomNeeds::mirrors, "flips needed"}, std::pair{&RoomNeeds::casts, "casts needed"}})
            m_words.value(name, 1.0 * (was.needs.*count), 1.0 * (now.needs.*count));
        m_words.list("uses", was.needs.uses, now.needs.uses);
        m_words.value("arrive", std::string{nameOf(was.arrive)}, std::string{nameOf(now.arrive)});
        if (was.area && now.area) {
            ChangeWords area;
            area.place(*was.area, *now.area);
            for (const std::string& phrase : area.take())
                m_words.add("area " + phrase);
        } else if (was.area || now.area) {
            m_words.add(now.area ? "area added" : "area removed");
        }
        if (was.start != now.start)
            m_words.add(!was.start ? "start added" : !now.start ? "start removed" : "start changed");
        m_words.unknown(was.needs.unknown, now.needs.unknown);
        m_words.unknown(was.unknown, now.unknown);
    }

    void compareIntent(const Intent& was, const Intent& now)
    {
        const auto archetype = [](const Intent& one) {
            return std::string{one.archetype ? nameOf(*one.archetype) : ""};
        };
        m_words.value("archetype", archetype(was), archetype(now));
        m_words.prose("rationale", was.rationale, now.rationale);

        Matcher<AestheticGoal> goals{was.goals, now.goals};
        goals.pairBy([](const AestheticGoal& one) { return '`' + one.name; });
        for (const auto& [old, fresh] : std::move(goals).finish())
            if (old == nullptr || fresh == nullptr || old->how != fresh->how ||
                old->unknown != fresh->unknown)
                m_words.add(
                    fmt::format("goal {} {}", mention(latestOf(old, fresh).name), fateOf(old, fresh)));

        std::vector<Waiver> waived = was.waivers;
        for (Waiver& waiver : waived)
            for (std::string& name : waiver.entities)
                name = m_roomNames.contains(name) ? m_roomNames[name] : name;
        Matcher<Waiver> waivers{waived, now.waivers};
        waivers.pairBy([](const Waiver& one) { return one.rule + jsonTexts(one.entities); });
        waivers.pairBy([](const Waiver& one) { return one.rule; });
        for (const auto& [old, fresh] : std::move(waivers).finish())
            if (old == nullptr || fresh == nullptr || old->reason != fresh->reason ||
                old->entities != fresh->entities || old->unknown != fresh->unknown)
                m_words.add(
                    fmt::format("waiver of {} {}", mention(latestOf(old, fresh).rule), fateOf(old, fresh)));
        m_words.unknown(was.unknown, now.unknown);
    }

    static std::string_view fateOf(const void* was, const void* now)
    {
        return was == nullptr ? "added" : now == nullptr ? "removed" : "changed";
    }

    const Level& m_oldLevel;
    const Level& m_newLevel;
    const LevelProperties& m_old;
    const LevelProperties& m_new;
    std::vector<Difference>& m_found;
    ChangeWords m_words;
    /// The new name of each room that is in both.
    std::map<std::string, std::string> m_roomNames;
};

/// The properties, with each reference to a renamed piece as the rename would leave it.
LevelProperties followRenames(const Level& level, const Heirs& renames)
{
    LevelProperties properties = level.properties();
    passReferences(properties, level, renames);
    for (Room& room : properties.rooms)
        for (std::string* end : {&room.from, &room.to})
            // A room's "start" and "goal" are no ids, even if a piece has one of them.
            if (const auto renamed = renames.find(*end);
                renamed != renames.end() && *end != "start" && *end != "goal")
                *end = renamed->second.front();
    return properties;
}

} // namespace

void addPropertyDifferences(const Level* before, const Level* after, const Heirs& renames,
                            std::vector<Difference>& differences)
{
    const Level none;
    const Level& was = before != nullptr ? *before : none;
    const LevelProperties followed = followRenames(was, renames);
    PropertyComparer comparer{was, followed, after != nullptr ? *after : none, differences};
    comparer.comparePatterns();
    comparer.compareRooms();
    if (before == nullptr || after == nullptr)
        return;
    comparer.compareFigures();
    comparer.compareTheRest();
}

} // namespace weaver
