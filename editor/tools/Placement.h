#pragma once

#include "shared/level/Entity.h"

#include <QRectF>

#include <span>

// Rectangles in tiles, as the tools see them.

namespace weaver {

inline QRectF rectOf(const TileRect& rect)
{
    return {rect.x, rect.y, rect.w, rect.h};
}

inline QRectF rectOf(const Entity& entity)
{
    return rectOf(entity.rect);
}

inline QRectF rectOf(const Box& box)
{
    return {toTiles(box.left), toTiles(box.top), toTiles(box.width()), toTiles(box.height())};
}

/// The nearest rectangle that a file can hold: within the limits, and with no float noise.
TileRect legalRect(const QRectF& rect);
/// The part of `rect` in which anything can lie, in units.
Box boxOf(const QRectF& rect);

QRectF boundsOf(std::span<const Entity> entities);
double snapped(double value, double step);

/// With its numbers tidied and brought into range.
FieldValue legalValue(const FieldSpec& spec, FieldValue value);

/// Sets a field, with numbers tidied and brought into range. A value that is the catalogue's is left
/// unstated.
void setField(Entity& entity, Field field, FieldValue value);

} // namespace weaver
