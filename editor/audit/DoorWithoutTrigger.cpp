#include "editor/audit/Survey.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"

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

using Circuits = std::map<std::uint32_t, Circuit>;

/// Looking for slips compares every name with every other, so it is left out past this many.
constexpr std::size_t kMostNamesCompared = 200;

/// By their rows in the Wiring.
Circuits circuitsOf(const World& world, Field link)
{
    Circuits circuits;
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        const TypeSpec& type = specOf(world.piece(index).type);
        if (type.linkRole == LinkRole::None || type.linkField != link)
            continue;
        Circuit& circuit = circuits[world.piece(index).row];
        (type.linkRole == LinkRole::Source ? circuit.sources : circuit.targets).push_back(index);
    }
    return circuits;
}

std::string lackOf(const Entity& first, std::size_t count, Field link)
{
    const std::string& name = first.text(link);
    const std::string who =
        fmt::format("{}{}", describeEntity(first), count > 1 ? fmt::format(" (and {} more)", count - 1) : "");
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
std::optional<Fix> linkTheOnlyPair(const World& world, const Circuits& halves, Field link)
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
        for (name = isGeneratedId(target.id) ? "link" : target.id; isTaken();)
            name += '+';
    Fix fix{fmt::format("Link {} to {}", mentionId(world.level(), source.id),
                        mentionId(world.level(), target.id))};
    for (const auto* pieces : {&sources, &targets})
        for (const PieceIndex index : *pieces)
            if (Entity entity = world.entity(index); entity.text(link) != name)
                fix.edit.put.push_back(entity.set(link, name));
    return fix;
}

/// The name that this half circuit's is most likely a slip for, among those that have what it lacks.
std::optional<std::string_view> nameMeant(const World& world, const Circuits& circuits, const Entity& first,
                                          Field link)
{
    if (circuits.size() > kMostNamesCompared)
        return std::nullopt;
    const bool isDoor = specOf(first.type).linkRole == LinkRole::Target;
    std::vector<std::string_view> names;
    for (const auto& [row, circuit] : circuits)
        if (const auto& partners = isDoor ? circuit.sources : circuit.targets; !partners.empty())
            if (const std::string& name = world.entity(partners.front()).text(link);
                !name.empty() && name.size() < 64)
                names.push_back(name);
    return closestWord(first.text(link), names);
}

} // namespace

void auditDoorWithoutTrigger(Survey& survey)
{
    const World& world = survey.world();
    for (const Field link : {Field::Channel, Field::Lock}) {
        const Circuits circuits = circuitsOf(world, link);
        Circuits halves = circuits;
        std::erase_if(halves, [](const auto& row) {
            return !row.second.sources.empty() && !row.second.targets.empty();
        });
        const std::optional<Fix> pairing = linkTheOnlyPair(world, halves, link);
        for (const auto& [row, circuit] : halves) {
            // A spare key harms nobody.
            if (link == Field::Lock && circuit.targets.empty())
                continue;
            const std::vector<PieceIndex>& pieces =
                circuit.targets.empty() ? circuit.sources : circuit.targets;
            const Entity& first = world.entity(pieces.front());
            Finding finding{.message = lackOf(first, pieces.size(), link),
                            .place = world.piece(pieces.front()).box,
                            .fix = pairing};
            for (const PieceIndex index : pieces)
                finding.entities.push_back(world.entity(index).id);
            if (const auto meant = nameMeant(world, circuits, first, link)) {
                finding.message += didYouMean(first.text(link), {&*meant, 1});
                finding.fix = {fmt::format("Change its {} to `{}`", specOf(link).name, *meant)};
                for (const PieceIndex index : pieces)
                    finding.fix->edit.put.push_back(
                        Entity{world.entity(index)}.set(link, std::string{*meant}));
            }
            survey.report(std::move(finding));
        }
    }
}

} // namespace weaver
