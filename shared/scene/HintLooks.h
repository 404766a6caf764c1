#pragma once

#include "shared/scene/Looks.h"

// The looks of a hint: its mark in the level, the guide who plays a route, and the panel of the guide's
// buttons.

namespace weaver {

class Pointers;

constexpr Colour kHintColour = 0xff8dffcf;

/// Where a move is to be made.
struct HintMark {
    /// In tiles.
    Rect place;
    /// A word or two: "Cast".
    std::string label;

    bool operator==(const HintMark&) const = default;
};

/// Adds corners round the place, under an arrow and the label. It is at rest when `seconds` is 0. `size` is 1
/// in usual play, and more when the view is drawn back.
void drawHintMark(DrawList& list, const HintMark& mark, double seconds = 0, double size = 1);
/// Adds a pointer to the mark, if it is out of view or under a cover.
void drawHintPointer(DrawList& list, Pointers& pointers, const HintMark& mark);

/// Adds an actor as the guide shows it: its own shape, hollow and in one colour.
void drawAsGuide(DrawList& list, const Entity& actor, const Appearance& appearance);

struct GuideButton {
    /// The player's name for it, or empty on a touch screen.
    std::string key;
    std::string verb;
    bool down = false;
};

/// Adds a panel at the bottom centre of `area`, in pixels, with the buttons above the note. Returns its
/// bounds.
Rect drawGuidePanel(DrawList& list, std::span<const GuideButton> buttons, const std::string& note,
                    const Rect& area, double scale);

} // namespace weaver
