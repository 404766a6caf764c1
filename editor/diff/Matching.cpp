#include "editor/diff/Matching.h"

#include "editor/diff/Wording.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

std::string typeAndFieldsOf(const Entity& entity)
{
    std::string key{specOf(entity.type).name};
    for (const Field field : specOf(entity.type).fields)
        key.append("\n").append(valueText(entity.value(field)));
    return key;
}

std::string placeKeyOf(const Entity& entity)
{
    const Box box = entity.rect.box();
    return fmt::format("{} {} {} {} ", box.left, box.top, box.right, box.bottom);
}

} // namespace

bool isNamedByPlace(const Entity& entity)
{
    return entity.id == fmt::format("{}-{}-{}", specOf(entity.type).name, formatNumber(entity.rect.x),
                                    formatNumber(entity.rect.y));
}

std::vector<Match<Entity>> matchPieces(std::span<const Entity> before, std::span<const Entity> after)
{
    Matcher<Entity> matcher{before, after};
    matcher.pairBy([](const Entity& one) { return one.id; });
    matcher.pairBy([](const Entity& one) { return placeKeyOf(one) + typeAndFieldsOf(one); });
    matcher.pairBy([](const Entity& one) {
        const TypeSpec& type = specOf(one.type);
        return (type.isActor ? "" : placeKeyOf(one)).append(type.name);
    });

    // In a diagram: one that keeps its far corner, then one that keeps its size and its row or its column.
    const auto pairInDiagram = [&](auto keyOf) {
        matcher.pairBy([&](const Entity& one) {
            return isNamedByPlace(one) ? keyOf(one.rect.box()) + typeAndFieldsOf(one) : std::string{};
        });
    };
    pairInDiagram([](const Box& box) { return fmt::format("{} {} ", box.right, box.bottom); });
    pairInDiagram(
        [](const Box& box) { return fmt::format("{} {} {} ", box.width(), box.height(), box.top); });
    pairInDiagram(
        [](const Box& box) { return fmt::format("{} {} {} ", box.width(), box.height(), box.left); });
    pairInDiagram([](const Box& box) { return fmt::format("{} {} ", box.width(), box.height()); });
    return std::move(matcher).finish();
}

} // namespace weaver
