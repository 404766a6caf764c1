// What the page calls when the player uses a card. Each index is into a list of the ShownCard. Each callback
// is copied, since it may replace the card.

#include "game/web/bridge/BrowserKeys.h"
#include "game/web/bridge/Host.h"
#include "game/web/bridge/Page.h"
#include "shared/scene/OverlayShapes.h"
#include "shared/session/MenuFocus.h"

#include <utility>

namespace weaver {
namespace {

std::vector<Rect>& focusPlaces()
{
    static std::vector<Rect> places;
    return places;
}

} // namespace

WEAVER_EXPORT(perform) void performAction(std::size_t index)
{
    CardAction{thePage()->card()->actions.at(index)}();
}

WEAVER_EXPORT(choose) void chooseValue(std::size_t index, int value)
{
    std::function{thePage()->card()->choices.at(index).choose}(value);
}

WEAVER_EXPORT(type) void typeEntry(std::size_t index, host::TextIn text)
{
    std::function{thePage()->card()->entries.at(index).typed}(*host::takeText(text));
}

/// Backspace empties the slot.
WEAVER_EXPORT(bindKey)
void bindKeySlot(std::size_t index, host::TextIn code, host::TextIn name, int character)
{
    const std::string named = *host::takeText(name);
    const Key key = browserKey(*host::takeText(code), named, character);
    std::function{thePage()->card()->keySlots.at(index).bind}(named == "Backspace" ? Key{} : key);
}

WEAVER_EXPORT(cardScale) double cardScale(double width, double height)
{
    return overlayScale({width, height});
}

WEAVER_EXPORT(addFocusPlace) void addFocusPlace(double left, double top, double width, double height)
{
    focusPlaces().push_back({left, top, width, height});
}

WEAVER_EXPORT(stepFocus) std::size_t stepAmongPlaces(std::size_t from, PadCommand way)
{
    return stepFocus(std::exchange(focusPlaces(), {}), from, way);
}

} // namespace weaver
