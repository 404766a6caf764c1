#include "shared/level/LevelHash.h"

#include "shared/level/Patterns.h"

namespace weaver {
namespace {

struct ValueHasher {
    Hasher& hasher;

    void operator()(bool flag) const { hasher.add(flag); }
    void operator()(double number) const { hasher.add(toUnits(number)); }
    void operator()(const std::string& text) const { hasher.add(text); }
    void operator()(Pair pair) const { hasher.add(toUnits(pair.first)).add(toUnits(pair.second)); }
};

void hashFigures(Hasher& hasher, const Figures& figures, Actor actor)
{
    for (const FigureSpec& spec : allFigures())
        if (const Unit value = toUnits(figures.value(actor, spec.figure));
            value != toUnits(defaultFigure(actor, spec.figure)))
            hasher.add(spec.name).add(value);
}

} // namespace

Hash levelHash(const Level& level)
{
    const LevelProperties& properties = level.properties();
    if (!properties.patterns.empty())
        return levelHash(expandPatterns(level));
    Hasher hasher;
    hasher.add(properties.width).add(properties.height);
    hasher.add(properties.rules.hearts.value_or(0)).add(properties.rules.mirrorWorld);

    for (const Entity& entity : level.entities()) {
        if (entity.type == EntityType::Sign)
            continue;
        const Box box = entity.rect.box();
        hasher.add(entity.id).add(specOf(entity.type).name);
        hasher.add(box.left).add(box.top).add(box.right).add(box.bottom);
        if (const auto actor = actorOf(entity.type))
            hashFigures(hasher, properties.rules.actors, *actor);
        for (const auto& [field, value] : entity.stated) {
            const FieldSpec& spec = specOf(field);
            if (spec.kind != FieldKind::Text && value != spec.fallback)
                std::visit(ValueHasher{hasher.add(spec.name)}, value);
        }
    }
    return hasher.value();
}

} // namespace weaver
