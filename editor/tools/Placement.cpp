#include "editor/tools/Placement.h"

#include "shared/level/Limits.h"

#include <cmath>

namespace weaver {

TileRect legalRect(const QRectF& rect)
{
    const auto place = [](double at) {
        return tidy(std::clamp<double>(at, kLeastCoordinate, kMostCoordinate));
    };
    const auto size = [](double side) {
        return tidy(std::clamp<double>(side, kLeastSize, kMostTilesPerSide));
    };
    return {place(rect.x()), place(rect.y()), size(rect.width()), size(rect.height())};
}

Box boxOf(const QRectF& rect)
{
    const auto units = [](double tiles) {
        return toUnits(std::clamp<double>(tiles, 2 * kLeastCoordinate, 2 * kMostCoordinate));
    };
    return {units(rect.left()), units(rect.top()), units(rect.right()), units(rect.bottom())};
}

QRectF boundsOf(std::span<const Entity> entities)
{
    QRectF bounds;
    for (const Entity& entity : entities)
        bounds |= rectOf(entity);
    return bounds;
}

double snapped(double value, double step)
{
    return std::round(value / step) * step;
}

FieldValue legalValue(const FieldSpec& spec, FieldValue value)
{
    const auto legal = [&](double number) { return tidy(std::clamp(number, spec.least, spec.most)); };
    if (auto* number = std::get_if<double>(&value))
        *number = legal(*number);
    if (auto* pair = std::get_if<Pair>(&value)) {
        *pair = {legal(pair->first), legal(pair->second)};
        if (spec.kind == FieldKind::Span && pair->first > pair->second)
            std::swap(pair->first, pair->second);
    }
    return value;
}

void setField(Entity& entity, Field field, FieldValue value)
{
    entity.change(field, legalValue(specOf(field), std::move(value)));
}

} // namespace weaver
