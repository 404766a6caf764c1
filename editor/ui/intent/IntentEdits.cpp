#include "editor/ui/intent/IntentEdits.h"

#include "editor/audit/RuleBook.h"
#include "shared/core/StableSort.h"
#include "shared/level/Patterns.h"

namespace weaver {

void editProperties(Workspace& workspace, const QString& label,
                    const std::function<void(LevelProperties&)>& change, const QString& mergeKey)
{
    Document* document = workspace.document();
    if (document == nullptr)
        return;
    document->interrupt();
    LevelProperties properties = document->level().properties();
    change(properties);
    document->apply(label, {.properties = std::move(properties)}, mergeKey);
}

QString newMergeKey()
{
    static int visits = 0;
    return "visit " + QString::number(++visits);
}

bool isKnownId(const Level& level, const std::string& id)
{
    return level.find(id) != nullptr || patternBehind(level, id) != nullptr ||
           std::ranges::count(level.properties().patterns, id, &Pattern::id) > 0;
}

std::vector<std::string> checkpointsOf(const Level& level)
{
    std::vector<const Entity*> checkpoints;
    Point start;
    for (const Entity& entity : level.entities()) {
        if (entity.type == EntityType::Checkpoint)
            checkpoints.push_back(&entity);
        else if (specOf(entity.type).isActor)
            start = entity.rect.box().feet();
    }
    stableSort(checkpoints, {},
               [&](const Entity* one) { return lengthSquared(one->rect.box().feet() - start); });
    std::vector<std::string> ids;
    std::ranges::transform(checkpoints, std::back_inserter(ids), &Entity::id);
    return ids;
}

std::string newRoomName(std::span<const Room> rooms)
{
    for (std::size_t number = rooms.size() + 1;; ++number)
        if (std::string name = "Room " + std::to_string(number);
            std::ranges::count(rooms, name, &Room::name) == 0)
            return name;
}

void unwaive(std::vector<Waiver>& waivers, const Finding& finding)
{
    std::vector<Waiver> kept;
    for (Waiver& waiver : waivers) {
        const bool covered = covers(waiver, finding);
        if (covered)
            std::erase_if(waiver.entities, [&](const std::string& id) {
                return id == finding.room || std::ranges::count(finding.entities, id) > 0;
            });
        if (!covered || !waiver.entities.empty())
            kept.push_back(std::move(waiver));
    }
    waivers = std::move(kept);
}

} // namespace weaver
