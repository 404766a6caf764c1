#include "shared/sim/Shapes.h"

#include "shared/sim/Names.h"

namespace weaver {
namespace {

/// The bottom of the box, narrowed at each end, but never to nothing.
Box lowerPart(const Box& box, Unit height, Unit wantedInset)
{
    const Unit inset = std::min(wantedInset, (box.width() - 1) / 2);
    return {box.left + inset, box.bottom - height, box.right - inset, box.bottom};
}

} // namespace

Box shapeOf(const Entity& entity, const Figures& figures)
{
    const auto actor = actorOf(entity.type);
    return actor ? tuningOf(figures, *actor).bodyAt(entity.rect.box().feet()) : shapeOf(entity);
}

Box shapeOf(const Entity& entity)
{
    const Box box = entity.rect.box();
    if (const auto actor = actorOf(entity.type))
        return defaultTuningOf(*actor).bodyAt(box.feet());
    switch (entity.type) {
    case EntityType::Lantern:
        return lanternBody(box.feet());
    case EntityType::Plate:
        return lowerPart(box, tuning::kPlateHeight, tuning::kPlateInset);
    case EntityType::Spikes:
        return lowerPart(box, box.height() / 2, tuning::kSpikesInset);
    default:
        return box;
    }
}

bool existsIn(const Entity& entity, Realm realm)
{
    const Realm other = realm == Realm::Normal ? Realm::Mirror : Realm::Normal;
    return entity.stated.empty() || actorOf(entity.type) || entity.text(Field::World) != nameOf(other);
}

} // namespace weaver
