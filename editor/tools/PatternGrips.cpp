#include "editor/tools/PatternGrips.h"

#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "shared/core/Text.h"

#include <QLineF>

#include <cmath>

namespace weaver {
namespace {

/// In screen pixels: a radius of nothing still has a grip clear of the centre's.
constexpr double kLeastGripGap = 16;
constexpr double kTurnArm = 44;
/// A drag cannot make a grid larger than this a side. The inspector can.
constexpr double kMostDraggedCells = 300;

QPointF towards(double degrees, double length)
{
    return QLineF::fromPolar(length, -degrees).p2();
}

double outerOf(const Pattern& pattern)
{
    return pattern.kind == PatternKind::Cluster ? pattern.spread : pattern.radius.second;
}

int cellsWithin(double length, double spacing, int old)
{
    return spacing > 0
               ? static_cast<int>(std::clamp(std::floor(length / spacing + 1.25), 1.0, kMostDraggedCells))
               : old;
}

} // namespace

std::vector<Grip> gripsOf(const Pattern& pattern, double pixel)
{
    using enum GripKind;
    const QPointF origin = pointOf(pattern.origin);
    const auto clear = [&](double radius) { return std::max(radius, kLeastGripGap * pixel); };
    const QPointF spacing = pointOf(pattern.spacing);
    const double between = pattern.count > 0 && pattern.count % 2 == 0 ? 180.0 / pattern.count : 0;
    std::vector<Grip> grips{{Origin, origin}};
    switch (pattern.kind) {
    case PatternKind::Ring:
        grips.push_back({Angle, origin + towards(pattern.angle, clear(outerOf(pattern)))});
        // Between two instances, about opposite the first.
        grips.push_back({Outer, origin + towards(pattern.angle + 180 - between, clear(outerOf(pattern)))});
        break;
    case PatternKind::Grid:
        grips.push_back({Spacing, origin + QPointF{clear(spacing.x()), clear(spacing.y())}});
        grips.push_back({Extent, origin + QPointF{(pattern.columns - 0.5) * spacing.x(),
                                                  (pattern.rows - 0.5) * spacing.y()}});
        break;
    case PatternKind::Line:
        grips = {{End, pointOf(pattern.to)}, {Start, origin}};
        break;
    case PatternKind::Scatter:
        grips.push_back({Inner, origin - QPointF{clear(pattern.radius.first), 0}});
        [[fallthrough]];
    case PatternKind::Cluster:
        grips.push_back({Outer, origin + QPointF{clear(outerOf(pattern)), 0}});
        break;
    case PatternKind::Mirror:
        grips.push_back(
            {Turn, origin + towards(pattern.axis == PatternAxis::Upright ? -90 : 0, kTurnArm * pixel)});
        break;
    }
    for (std::size_t index = 0; index < pattern.exclude.size(); ++index) {
        const Exclusion& circle = pattern.exclude[index];
        grips.push_back({CircleCentre, pointOf(circle.centre), index});
        grips.push_back({CircleRim, pointOf(circle.centre) - QPointF{0, clear(circle.radius)}, index});
    }
    return grips;
}

GripKind sizingGripOf(PatternKind kind)
{
    using enum PatternKind;
    return kind == Grid     ? GripKind::Extent
           : kind == Line   ? GripKind::End
           : kind == Mirror ? GripKind::Turn
                            : GripKind::Outer;
}

Pattern withGripAt(Pattern pattern, const Grip& grip, const ToolOptions& options, const Pointer& to)
{
    // Centres lie on the grid's lines and half way between them.
    const double step = options.stepFor(to);
    const double fine = step / 2;
    const QPointF origin = pointOf(pattern.origin);
    const QPointF arm = to.at - origin;
    const auto radiusFrom = [&](Pair centre) {
        return snapped(QLineF{pointOf(centre), to.at}.length(), fine);
    };
    const Pair place{snapped(to.at.x(), fine), snapped(to.at.y(), fine)};
    // Instances that were on the grid stay on it.
    const auto steppedFrom = [&](Pair from) {
        return Pair{from.first + snapped(to.at.x() - from.first, step),
                    from.second + snapped(to.at.y() - from.second, step)};
    };
    switch (grip.kind) {
    case GripKind::Origin: {
        const Pair target = pattern.kind == PatternKind::Grid ? steppedFrom(pattern.origin) : place;
        return movedPattern(std::move(pattern), pointOf(target) - origin);
    }
    case GripKind::Start:
        pattern.origin = steppedFrom(pattern.origin);
        break;
    case GripKind::End:
        pattern.to = steppedFrom(pattern.to);
        break;
    case GripKind::Inner:
        pattern.radius.first = std::min(radiusFrom(pattern.origin), pattern.radius.second);
        break;
    case GripKind::Outer:
        (pattern.kind == PatternKind::Cluster ? pattern.spread : pattern.radius.second) =
            std::max(radiusFrom(pattern.origin), pattern.radius.first);
        break;
    case GripKind::Angle:
        pattern.angle = std::fmod(snapped(360 - QLineF{origin, to.at}.angle(), to.ctrl ? 1 : 15), 360);
        break;
    case GripKind::Spacing:
        pattern.spacing = {std::max(snapped(arm.x(), fine), fine), std::max(snapped(arm.y(), fine), fine)};
        break;
    case GripKind::Extent:
        pattern.columns = cellsWithin(arm.x(), pattern.spacing.first, pattern.columns);
        pattern.rows = cellsWithin(arm.y(), pattern.spacing.second, pattern.rows);
        break;
    case GripKind::Turn:
        pattern.axis = std::abs(arm.x()) > std::abs(arm.y()) ? PatternAxis::Level : PatternAxis::Upright;
        break;
    case GripKind::CircleCentre:
        pattern.exclude[grip.circle].centre = place;
        break;
    case GripKind::CircleRim:
        pattern.exclude[grip.circle].radius = radiusFrom(pattern.exclude[grip.circle].centre);
        if (pattern.exclude[grip.circle].radius == 0)
            pattern.exclude.erase(pattern.exclude.begin() + static_cast<std::ptrdiff_t>(grip.circle));
        break;
    }
    return legalPattern(std::move(pattern));
}

QString nameOf(GripKind kind, PatternKind pattern)
{
    constexpr std::array kNames{"Place",   "Start", "End",  "Inner Radius", "Radius",   "Angle",
                                "Spacing", "Size",  "Axis", "Exclusion",    "Exclusion"};
    return kind == GripKind::Outer && pattern == PatternKind::Cluster
               ? "Spread"
               : kNames[static_cast<std::size_t>(kind)];
}

QString readingOf(const Pattern& pattern, const Grip& grip)
{
    const auto both = [](Pair pair) { return numberPair(pair.first, pair.second); };
    const auto one = [](double number) { return qtText(formatNumber(number)); };
    const QString name = nameOf(grip.kind, pattern.kind) + ' ';
    switch (grip.kind) {
    case GripKind::Origin:
    case GripKind::Start:
        return both(pattern.origin);
    case GripKind::End:
        return both(pattern.to);
    case GripKind::Inner:
        return name + one(pattern.radius.first);
    case GripKind::Outer:
        return name + one(outerOf(pattern));
    case GripKind::Angle:
        return one(pattern.angle) + "°";
    case GripKind::Spacing:
        return name + both(pattern.spacing);
    case GripKind::Extent:
        return numberPair(pattern.columns, pattern.rows, " × ");
    case GripKind::Turn:
        return pattern.axis == PatternAxis::Upright ? "Upright" : "Level";
    case GripKind::CircleCentre:
        return both(pattern.exclude[grip.circle].centre);
    case GripKind::CircleRim:
        break;
    }
    return "Radius " + one(pattern.exclude[grip.circle].radius);
}

} // namespace weaver
