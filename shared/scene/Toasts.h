#pragma once

#include "shared/scene/DrawList.h"
#include "shared/sim/Events.h"
#include "shared/sim/World.h"

#include <optional>
#include <variant>
#include <vector>

namespace weaver {

/// What the player is told of an event, given the state after its tick. Empty for most. See ToastText.cpp.
std::string toastFor(const World& world, const State& state, const Event& event);

/// What a toast is about, if not an event.
enum class ToastTopic : std::uint8_t { Room, Lock, Sign };

/// Brief messages, stacked at the bottom centre. They age by ticks, so a pause keeps them.
class Toasts {
public:
    using Topic = std::variant<EventKind, ToastTopic>;

    struct Toast {
        std::string text;
        std::optional<Topic> topic;
        Tick ticksLeft = 0;
        Rect panel;
        /// Its text, laid out on the panel.
        DrawList lines;
    };

    explicit Toasts(const Typesetter& typesetter) : m_typesetter(&typesetter) {}

    /// A toast that has a `topic` replaces the last of that topic.
    void post(std::string_view text, std::optional<Topic> topic = std::nullopt);
    void advance();
    void clear() { m_toasts.clear(); }
    /// Oldest first.
    const std::vector<Toast>& all() const { return m_toasts; }

    /// Keeps them to the bottom centre of `area`.
    void fit(double scale, const Rect& area);
    const Rect& area() const { return m_area; }
    /// One that is over `behind` is drawn faint, so that what is there can be seen.
    void draw(DrawList& list, const Rect& behind = {}) const;

private:
    void arrange();

    const Typesetter* m_typesetter;
    std::vector<Toast> m_toasts;
    double m_scale = 1;
    Rect m_area;
};

} // namespace weaver
