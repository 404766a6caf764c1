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
    explicit Window(MemoryStore& store, Edition edition = {}, bool inPage = false)
        : PlayController(kFixedTypesetter, [this] { return now; }),
          page(inPage),
          game(store, store, *this, *this)
    {
        setFocused(true);
        game.start(std::move(edition));
    }

    /// The card's parts of that kind.
    template <class Part>
    std::vector<Part> all() const
    {
        std::vector<Part> found;
        for (const Card::Part& part : card.value().parts) {
            std::visit(
                [&]<class Held>(const Held& held) {
                    if constexpr (std::is_same_v<Held, Part>)
                        found.push_back(held);
                    else if constexpr (std::is_same_v<Held, std::vector<Part>>)
                        found.insert(found.end(), held.begin(), held.end());
                },
                part);
        }
        return found;
    }

    /// Its buttons, tabs and links.
    std::vector<Card::Offer> offers() const
    {
        std::vector<Card::Offer> found = all<Card::Offer>();
        for (const Card::Tabs& tabs : all<Card::Tabs>())
            found.insert(found.end(), tabs.offers.begin(), tabs.offers.end());
        found.insert(found.end(), card->links.begin(), card->links.end());
        return found;
    }

    void choose(std::string_view label)
    {
        for (const Card::Offer& offer : offers())
            if (offer.label == label)
                return offer.action();
        throw std::runtime_error{"no such button on " + card->name};
    }

    /// Walks to the goal, and goes on from the results.
    void clearLevel()
    {
        hold();
        offers().front().action();
    }

    /// Holds a key, or none, until a card is up or the ticks have passed.
    void hold(int key = Key::kRight, Tick most = 1000)
    {
        takeKey({{0, key}, true});
        do {
            now += std::chrono::nanoseconds{16'666'667};
            advance();
        } while (--most > 0 && !card);
        takeKey({{0, key}, false});
    }

    void showCard(const Card* shown) override
    {
        card = shown != nullptr ? std::optional{*shown} : std::nullopt;
    }
    void refreshCard(const Card& shown) override { card = shown; }
    void sound(SoundCue /*cue*/, int /*volume*/) override {}
    void setTitle(const std::string& text) override { title = text; }
    bool isPage() const override { return page; }
    std::string licences() const override { return page ? "Free to use." : ""; }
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
    std::string title;
    bool page;
    Game game;
};

} // namespace weaver::test
