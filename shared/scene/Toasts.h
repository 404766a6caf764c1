#pragma once

#include "shared/scene/DrawList.h"
#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <optional>
#include <vector>

namespace weaver {

/// What the player is told of an event, given the state after its tick. Empty for most. See ToastText.cpp.
std::string toastFor(const World& world, const State& state, const Event& event);

/// Brief messages, stacked at the bottom centre. They age by ticks, so a pause keeps them.
class Toasts {
public:
    struct Toast {
        std::string text;
        std::optional<EventKind> topic;
        Tick ticksLeft = 0;
        Rect panel;
        /// Its text, laid out on the panel.
        DrawList lines;
    };

    explicit Toasts(const Typesetter& typesetter) : m_typesetter(&typesetter) {}

    /// A toast that has an event as its `topic` replaces the last of that topic.
    void post(std::string_view text, std::optional<EventKind> topic = std::nullopt);
    void advance();
    void clear() { m_toasts.clear(); }
    /// Oldest first.
    const std::vector<Toast>& all() const { return m_toasts; }

    /// Keeps them to the bottom centre of `area`.
    void fit(double scale, const Rect& area);
    void draw(DrawList& list) const;

private:
    void arrange();

    const Typesetter* m_typesetter;
    std::vector<Toast> m_toasts;
    double m_scale = 1;
    Rect m_area;
};

} // namespace weaver
