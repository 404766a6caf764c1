#include "editor/audit/AuditRules.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace weaver {
namespace {

/// The pieces of one channel, or of one lock.
struct Circuit {
    std::vector<PieceIndex> sources;
    std::vector<PieceIndex> targets;
};

/// By their rows in the Wiring.
std::map<std::uint32_t, Circuit> halfCircuits(const World& world, Field link)
{
    std::map<std::uint32_t, Circuit> circuits;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        const TypeSpec& type = specOf(world.piece(index).type);
        if (type.linkRole == LinkRole::None || type.linkField != link)
            continue;
        Circuit& circuit = circuits[world.piece(index).row];
        (type.linkRole == LinkRole::Source ? circuit.sources : circuit.targets).push_back(index);
    }
    std::erase_if(circuits,
                  [](const auto& row) { return !row.second.sources.empty() && !row.second.targets.empty(); });
    return circuits;
}

std::string lackOf(const Entity& first, std::size_t count, Field link)
{
    const std::string& name = first.text(link);
    const std::string who = fmt::format("{} `{}`{}", specOf(first.type).name, first.id,
                                        count > 1 ? fmt::format(" (and {} more)", count - 1) : "");
    const bool isDoor = specOf(first.type).linkRole == LinkRole::Target;
    const char* effect = isDoor ? "never opens" : "opens nothing";
    if (link == Field::Lock)
        return fmt::format("{} {}: no key has the lock `{}`", who, effect, name);
    if (name.empty())
        return fmt::format("{} {}: it has no channel", who, effect);
    return fmt::format("{} {}: no {} has the channel `{}`", who, effect, isDoor ? "switch or plate" : "door",
                       name);
}

/// If just one circuit lacks a door and just one lacks a source, they were surely meant for each other.
std::optional<Fix> linkTheOnlyPair(const World& world, const std::map<std::uint32_t, Circuit>& halves,
                                   Field link)
{
    if (halves.size() != 2)
        return std::nullopt;
    const Circuit& one = halves.begin()->second;
    const Circuit& other = halves.rbegin()->second;
    if (one.sources.empty() == other.sources.empty())
        return std::nullopt;
    const std::vector<PieceIndex>& sources = one.sources.empty() ? other.sources : one.sources;
    const std::vector<PieceIndex>& targets = one.sources.empty() ? one.targets : other.targets;
    const Entity& source = world.entity(sources.front());
    const Entity& target = world.entity(targets.front());

    std::string name = source.text(link).empty() ? target.text(link) : source.text(link);
    const auto isTaken = [&] {
        return std::ranges::binary_search(world.wiring().channels, name, {}, &Channel::name);
    };
    if (name.empty())
        for (name = target.id; isTaken();)
            name += '+';
    Fix fix{fmt::format("Link `{}` to `{}`", source.id, target.id)};
    for (const auto* pieces : {&sources, &targets})
        for (const PieceIndex index : *pieces)
            if (Entity entity = world.entity(index); entity.text(link) != name)
                fix.edit.put.push_back(entity.set(link, name));
    return fix;
}

} // namespace

void auditDoorWithoutTrigger(const World& world, Findings& findings)
{
    for (const Field link : {Field::Channel, Field::Lock}) {
        const auto halves = halfCircuits(world, link);
        const std::optional<Fix> fix = linkTheOnlyPair(world, halves, link);
        for (const auto& [row, circuit] : halves) {
            // A spare key harms nobody.
            if (link == Field::Lock && circuit.targets.empty())
                continue;
            const std::vector<PieceIndex>& pieces =
                circuit.targets.empty() ? circuit.sources : circuit.targets;
            Finding finding{.rule = "door-without-trigger",
                            .message = lackOf(world.entity(pieces.front()), pieces.size(), link),
                            .place = world.piece(pieces.front()).box,
                            .fix = fix};
            for (const PieceIndex index : pieces)
                finding.entities.push_back(world.entity(index).id);
            findings.push_back(std::move(finding));
        }
    }
}

} // namespace weaver
