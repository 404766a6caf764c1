#include "shared/scene/Palettes.h"

namespace weaver {

const PaletteColours& coloursOf(Palette palette)
{
    using namespace colour;
    // clang-format off
    static constexpr std::array<PaletteColours, kAllPalettes.size()> kByPalette{{
        // sky         horizon       outside     thread      rock        rim         board       its edge
        {kNormalWorld, kNormalWorld, kOutside,   kBlue,      kPlatform,  kRim,       kCard,      kCardEdge},
        {0xff07141c,   0xff0f2630,   0xff040a0e, 0xff9fe4f5, 0xff2c4a5a, 0xffb9dde9, 0xff0e1f29, 0xff33566a},
        {0xff07110c,   0xff0e1f14,   0xff040906, 0xff6fcf7a, 0xff263b2b, 0xff76a35c, 0xff0f1d15, 0xff2f4d37},
        {0xff110909,   0xff2a110b,   0xff0a0504, 0xffff7a3c, 0xff402624, 0xffb8623e, 0xff211211, 0xff573029},
        {0xff0b1624,   0xff38271f,   0xff080a10, 0xffffc08a, 0xff473545, 0xfff0b89c, 0xff211b28, 0xff5e4a5c},
        {0xff0b0c12,   0xff191510,   0xff080807, 0xffffd479, 0xff362b1c, 0xffd2ac55, 0xff1c1710, 0xff594826},
    }};
    // clang-format on
    return kByPalette[static_cast<std::size_t>(palette)];
}

} // namespace weaver
