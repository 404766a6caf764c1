#include "shared/scene/Colours.h"

#include <array>
#include <cmath>

namespace weaver::colour {

Colour mixed(Colour from, Colour to, double amount)
{
    Colour mix = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const double first = from >> shift & 0xffU;
        mix |= static_cast<Colour>(std::lround(first + ((to >> shift & 0xffU) - first) * amount)) << shift;
    }
    return mix;
}

Colour ofChannel(std::string_view channel)
{
    // None of these is the colour of another kind of piece.
    constexpr std::array<Colour, 5> kChoices{0xffff9f5a, 0xffff85c2, 0xffc9e265, 0xff6fd8c8, 0xffd9c3a5};
    if (channel.empty())
        return kMuted;
    std::size_t sum = kChoices.size() - 'a' % kChoices.size();
    for (const char letter : channel)
        sum += static_cast<unsigned char>(letter);
    return kChoices[sum % kChoices.size()];
}

Colour ofLock(std::string_view lock)
{
    return lock == "gold" ? kGold : mixed(kGold, ofChannel(lock), 0.75);
}

} // namespace weaver::colour
