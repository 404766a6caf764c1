#include "tests/support/RandomFigures.h"

#include "shared/core/Random.h"

#include <cmath>

namespace weaver::test {
namespace {

double randomValueOf(const FigureSpec& spec, double usual, Random& random)
{
    const auto within = [&](double least, double most) {
        const int steps = spec.whole ? 1 : 1000;
        return 1.0 *
               random.between(static_cast<int>(std::ceil(std::max(least, spec.least) * steps)),
                              static_cast<int>(std::min(most, spec.most) * steps)) /
               steps;
    };
    const int kind = random.between(0, 9);
    if (kind < 2)
        return kind == 0 ? spec.least : spec.most;
    return kind < 4 || usual == 0 ? within(spec.least, spec.most) : within(usual / 3, usual * 2);
}

} // namespace

Figures randomFigures(std::uint64_t seed)
{
    Random random{scramble(seed)};
    // Most random levels have little room for a large body, so half of them keep the sizes.
    const bool resizes = random.oneIn(2);
    Figures figures;
    for (const Actor actor : kAllActors)
        for (const FigureSpec& spec : allFigures())
            if (!random.oneIn(3) &&
                (resizes || (spec.figure != Figure::Width && spec.figure != Figure::Height)))
                figures.set(actor, spec.figure,
                            randomValueOf(spec, defaultFigure(actor, spec.figure), random));
    return figures;
}

Level withFigures(const Level& level, Figures figures)
{
    LevelProperties properties = level.properties();
    properties.rules.actors = std::move(figures);
    return {std::move(properties), {level.entities().begin(), level.entities().end()}};
}

} // namespace weaver::test
