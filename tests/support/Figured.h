#pragma once

#include "shared/format/FigureSetting.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomFigures.h"

#include <sstream>

namespace weaver::test {

/// The figures of well formed settings with spaces between: "aria.run=9 aria.jumpHeight=4.2".
inline Figures figuresOf(const std::string& settings)
{
    Figures figures;
    std::istringstream words{settings};
    for (std::string word; words >> word;)
        parseFigureSetting(word).value().applyTo(figures);
    return figures;
}

inline LevelBuilder figured(LevelBuilder builder, const std::string& settings)
{
    Rules rules = builder.build().properties().rules;
    rules.actors = figuresOf(settings);
    return builder.rules(std::move(rules));
}

} // namespace weaver::test
