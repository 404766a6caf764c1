#include "shared/play/Gamepad.h"

#include <QCoreApplication>
#include <QPointer>

#include <SDL2/SDL.h>

#include <array>

namespace weaver {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollWithPads = 16ms;
constexpr auto kPollWithNone = 400ms;
/// A trigger counts from the first, and goes on counting down to the second, so that it does not flutter.
constexpr double kTriggerPulled = 0.6;
constexpr double kTriggerLetGo = 0.55;

/// By SDL_GameControllerButton. The button with the maker's mark is the system's.
constexpr std::array kMasks{
    maskOf(PadButton::South),        maskOf(PadButton::East),          maskOf(PadButton::West),
    maskOf(PadButton::North),        maskOf(PadButton::Back),          0U,
    maskOf(PadButton::Start),        maskOf(PadButton::LeftStick),     maskOf(PadButton::RightStick),
    maskOf(PadButton::LeftShoulder), maskOf(PadButton::RightShoulder), maskOf(PadButton::Up),
    maskOf(PadButton::Down),         maskOf(PadButton::Left),          maskOf(PadButton::Right)};
static_assert(kMasks.size() == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);

bool startSdl()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, so it would take the program to be in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // By place, so that the south button jumps on every make of pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

PadFamily familyOf(SDL_GameController* controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_XBOX360:
        return PadFamily::Generic;
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PadFamily::Xbox;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PadFamily::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return PadFamily::Nintendo;
    default:
        const char* name = SDL_GameControllerName(controller);
        return padFamilyOf(name != nullptr ? name : "");
    }
}

} // namespace

/// Kept from events rather than read from SDL, so that a tap between two polls is seen.
struct Gamepad::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    SDL_JoystickID id;
    PadState state;

    void hold(unsigned mask, bool down)
    {
        state.buttons = down ? state.buttons | mask : state.buttons & ~mask;
    }

    void moveAxis(const SDL_ControllerAxisEvent& event)
    {
        const double amount = 1.0 * event.value / SDL_JOYSTICK_AXIS_MAX;
        if (event.axis == SDL_CONTROLLER_AXIS_LEFTX || event.axis == SDL_CONTROLLER_AXIS_LEFTY) {
            (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? state.stick.x : state.stick.y) = amount;
        } else if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            const unsigned mask =
                maskOf(event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::LeftTrigger
                                                                     : PadButton::RightTrigger);
            hold(mask, amount > ((state.buttons & mask) != 0 ? kTriggerLetGo : kTriggerPulled));
        }
    }

    /// Returns whether the event was this pad's.
    bool take(const SDL_Event& event)
    {
        const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
        if (isButton && event.cbutton.which == id && event.cbutton.button < kMasks.size())
            hold(kMasks[event.cbutton.button], event.type == SDL_CONTROLLERBUTTONDOWN);
        else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id)
            moveAxis(event.caxis);
        else
            return false;
        return true;
    }
};

Gamepad& Gamepad::shared()
{
    static QPointer<Gamepad> instance;
    if (!instance)
        instance = new Gamepad{QCoreApplication::instance()};
    return *instance;
}

Gamepad::Gamepad(QObject* parent) : QObject(parent), m_started(startSdl())
{
    connect(&m_polling, &QTimer::timeout, this, &Gamepad::poll);
    if (m_started)
        m_polling.start(kPollWithNone);
}

Gamepad::~Gamepad()
{
    m_pads.clear();
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::poll()
{
    for (SDL_Event event; m_started && SDL_PollEvent(&event) != 0;) {
        for (const auto& pad : m_pads)
            if (pad->take(event))
                emit read(pad->id, pad->state);
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            open(event.cdevice.which);
        if (event.type == SDL_CONTROLLERDEVICEREMOVED &&
            std::erase_if(m_pads, [&](const auto& pad) { return pad->id == event.cdevice.which; }) > 0) {
            m_polling.start(m_pads.empty() ? kPollWithNone : kPollWithPads);
            emit unplugged(event.cdevice.which);
        }
    }
    for (const auto& pad : m_pads)
        emit read(pad->id, pad->state);
}

void Gamepad::open(int deviceIndex)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (std::ranges::any_of(m_pads, [id](const auto& pad) { return pad->id == id; }))
        return;
    SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex);
    if (controller == nullptr)
        return;
    m_pads.push_back(std::make_unique<Pad>(
        Pad{{controller, SDL_GameControllerClose}, id, {.family = familyOf(controller)}}));
    m_polling.start(kPollWithPads);
}

} // namespace weaver
