// What the page calls to start the game and to pass on its events. page/wasm/Exports.ts declares the same.

#include "game/web/bridge/BrowserKeys.h"
#include "game/web/bridge/Host.h"
#include "game/web/bridge/Page.h"

#include <utility>

namespace weaver {
namespace {

/// The parts of one event, which the page gives one at a time.
struct Gathered {
    std::vector<Vec2> fingers;
    std::vector<Vec2> landed;
    BundleLevels::Picked files;
};

Gathered& gathered()
{
    static Gathered parts;
    return parts;
}

} // namespace

/// Returns why it cannot start, or an empty text.
WEAVER_EXPORT(start) const std::string_view* startPage(host::TextIn bundleText, host::TextIn address)
{
    const Result<PageBundle> bundle = parsePageBundle(*host::takeText(bundleText));
    if (!bundle)
        return host::answer(bundle.error().describe());
    thePage().emplace(*bundle, *host::takeText(address));
    return host::answer({});
}

WEAVER_EXPORT(finishEvent) void finishPageEvent()
{
    if (thePage())
        thePage()->finishEvent();
}

WEAVER_EXPORT(resize)
void resizePage(double width, double height)
{
    thePage()->setArea({width, height});
}

/// Returns whether time still passes.
WEAVER_EXPORT(advance) bool advancePage()
{
    thePage()->advance();
    return thePage()->isRunning();
}

WEAVER_EXPORT(setActive) void setPageActive(bool active)
{
    thePage()->setActive(active);
}

WEAVER_EXPORT(suspend) void suspendPage()
{
    thePage()->game().suspend();
}

WEAVER_EXPORT(setFullScreen) void setPageFullScreen(bool fullScreen)
{
    thePage()->game().setFullScreen(fullScreen);
}

WEAVER_EXPORT(takeKey)
bool takePageKey(host::TextIn code, host::TextIn name, int character, bool down, bool repeat)
{
    // A browser flags every repeat, and its clock is too coarse to tell one by.
    static std::uint64_t count = 0;
    return thePage()->takeKey(
        {browserKey(*host::takeText(code), *host::takeText(name), character), down, repeat, ++count});
}

WEAVER_EXPORT(useTouch) void useTouch()
{
    thePage()->controls().use(Device::Touch);
}

WEAVER_EXPORT(addFinger) void addFinger(double x, double y, bool landed)
{
    gathered().fingers.push_back({x, y});
    if (landed)
        gathered().landed.push_back({x, y});
}

WEAVER_EXPORT(takeFingers) bool takePageFingers()
{
    return thePage()->takeFingers(std::exchange(gathered().fingers, {}),
                                  std::exchange(gathered().landed, {}));
}

WEAVER_EXPORT(padFamily) PadFamily padFamilyOfId(host::TextIn id)
{
    return padFamilyOf(*host::takeText(id));
}

WEAVER_EXPORT(takePad) void takePagePad(int index, unsigned buttons, double x, double y, PadFamily family)
{
    thePage()->takePad(index, {buttons, {x, y}, family});
}

WEAVER_EXPORT(removePad) void removePagePad(int index)
{
    thePage()->removePad(index);
}

WEAVER_EXPORT(addFile) void addPickedFile(host::TextIn name, host::TextIn text)
{
    gathered().files[*host::takeText(name)] = host::takeText(text);
}

WEAVER_EXPORT(openFiles) void openPickedFiles()
{
    if (!gathered().files.empty())
        thePage()->open(std::exchange(gathered().files, {}));
}

} // namespace weaver
