#pragma once

#include "shared/level/Palette.h"
#include "shared/scene/Colours.h"

namespace weaver {

/// What a palette colours: the scenery. The pieces that a player must recognise are the same in all.
struct PaletteColours {
    /// The backdrop shades from `sky` at the top of the view to `horizon` at the bottom.
    Colour sky;
    Colour horizon;
    /// Beyond the level's bounds.
    Colour outside;
    /// The backdrop's weave.
    Colour thread;
    Colour rock;
    /// The lit tops of rock, and ledges.
    Colour rim;
    /// A sign's board, and its edge and post.
    Colour board;
    Colour boardEdge;
};

/// Those of the Normal world. The Mirror World is purple in every palette.
const PaletteColours& coloursOf(Palette palette);

} // namespace weaver
