#pragma once

#include "game/flow/Game.h"
#include "tests/game/flow/MemoryStore.h"
#include "tests/shared/scene/FixedTypesetter.h"

#include <stdexcept>

namespace weaver::test {

/// Its campaign is three short levels, each with a checkpoint.
struct ShortGame : MemoryStore {
    ShortGame()
    {
        levels[campaign() / "pack.json"] =
            R"({"format": "weaver-pack", "version": 1, "levels": ["a.txt", "b.txt", "c.txt"]})";
        for (const char* name : {"a.txt", "b.txt", "c.txt"})
            levels[campaign() / name] = levels[name] = "#.@....+......>#\n################\n";
    }

    SavedGame save() { return Profile{*this}.save.value().value(); }
};

/// A whole game with no Qt and no disk, on a clock that the test moves.
struct Window : PlayController, GameShell {
    explicit Window(ShortGame& store)
        : PlayController(kFixedTypesetter, [this] { return now; }), game(store, store, *this, *this)
    {
        setFocused(true);
        game.start();
    }

    void choose(std::string_view label)
    {
        for (const Card::Part& part : Card{card.value()}.parts)
            if (const auto* offer = std::get_if<Card::Offer>(&part);
                offer != nullptr && offer->label == label)
                return offer->action();
        for (const Card::Offer& link : Card{card.value()}.links)
            if (link.label == label)
                return link.action();
        throw std::runtime_error{"no such button on " + card->name};
    }

    /// Holds a key, or none, until a card is up, the next level has begun or the ticks have passed.
    void hold(int key = Key::kRight, Tick most = 1000)
    {
        takeKey({{0, key}, true});
        do {
            now += std::chrono::nanoseconds{16'666'667};
            advance();
        } while (--most > 0 && !card && ticks() > 0);
        takeKey({{0, key}, false});
    }

    void showCard(const Card* shown) override
    {
        card = shown != nullptr ? std::optional{*shown} : std::nullopt;
    }
    void refreshCard(const Card& shown) override { card = shown; }
    void sound(SoundCue /*cue*/, int /*volume*/) override {}
    void setTitle(const std::string& /*title*/) override {}
    bool fillsScreen() const override { return false; }
    void fillScreen(bool /*fill*/) override {}
    void chooseFile() override {}
    void quit() override {}
    void log(const std::string& /*message*/) override {}
    std::string timeStamp() const override { return "today"; }
    std::string nameOfKey(Key /*key*/) const override { return "key"; }
    void onSound(SoundCue /*cue*/, int /*volume*/) override {}
    void onChanged() override {}
    void onPauseRequested() override { game.pauseRequested(); }
    void onTicked(const Events& events) override { game.ticked(events); }
    void onFinished(Outcome /*outcome*/) override { game.finished(); }
    void onSettled(Outcome /*outcome*/) override { game.settled(); }

    std::chrono::nanoseconds now{};
    std::optional<Card> card;
    Game game;
};

} // namespace weaver::test
