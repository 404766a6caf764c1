#pragma once

#include "shared/session/PlayController.h"
#include "tests/shared/scene/FixedTypesetter.h"
#include "tests/support/LevelBuilder.h"

namespace weaver::test {

/// A platform with a clock that the test moves. It notes what it is told.
struct Bench : PlayController {
    explicit Bench(Level level) : PlayController(kFixedTypesetter, [this] { return now; })
    {
        setFocused(true);
        play(std::make_shared<World>(std::move(level)));
    }

    void run(int count)
    {
        for (; count > 0; --count) {
            now += std::chrono::nanoseconds{16'666'667};
            advance();
        }
    }

    void key(int symbol, bool down) { takeKey({{0, symbol}, down}); }

    void tap(int symbol)
    {
        key(symbol, true);
        key(symbol, false);
        run(2);
    }

    std::string nameOfKey(weaver::Key which) const override
    {
        return which.symbol == ' ' ? "Space" : std::string(1, static_cast<char>(which.symbol));
    }
    void onSound(SoundCue cue, int /*volume*/) override { cues.push_back(cue); }
    void onFinished(Outcome /*outcome*/) override { ++finishes; }
    void onSettled(Outcome /*outcome*/) override { ++settles; }
    void onPauseRequested() override { ++pauses; }
    void onHintRequested() override { ++hintsAsked; }
    void onPadCommand(PadCommand command) override { commands.push_back(command); }
    void onKeepAwake(bool kept) override { awake = kept; }
    void onChanged() override {}
    void onTicked(const Events& /*events*/) override
    {
        for (const Toasts::Toast& one : toasts().all())
            if (std::ranges::count(told, one.text) == 0)
                told.push_back(one.text);
    }

    using PlayController::drawLevel;
    using PlayController::removePad;
    using PlayController::setArea;
    using PlayController::takeFingers;
    using PlayController::takePad;

    std::chrono::nanoseconds now{};
    std::vector<SoundCue> cues;
    std::vector<std::string> told;
    int finishes = 0;
    int settles = 0;
    int pauses = 0;
    int hintsAsked = 0;
    std::vector<PadCommand> commands;
    bool awake = false;
};

inline LevelBuilder corridor()
{
    using enum EntityType;
    return LevelBuilder{80, 20}.add(Platform, {0, 18, 80, 2}).add(Aria, {2, 17}).add(Shadow, {3, 17});
}

} // namespace weaver::test
