#pragma once

#include "shared/sim/World.h"

#include <QString>

#include <optional>

namespace weaver {

/// Which figures the HUD has. A level with the light has only those that can change in it.
struct HudParts {
    bool keys = true;
    bool collectibles = true;
    bool active = true;
    bool realm = true;
    bool echoes = false;

    bool operator==(const HudParts&) const = default;
};

struct HudFacts {
    QString levelName;
    int hearts = 0;
    /// None in a level that counts no hearts.
    std::optional<int> mostHearts;
    int keys = 0;
    int collectibles = 0;
    Actor active = Actor::Aria;
    Realm realm = Realm::Normal;
    HudParts parts;
    QString hints;

    bool operator==(const HudFacts&) const = default;
};

/// `carriedShards` are those of earlier levels.
HudFacts hudFactsOf(const World& world, const State& state, int carriedShards, const QString& hints);

} // namespace weaver
