#pragma once

#include "game/flow/Game.h"
#include "game/web/bridge/BrowserStore.h"
#include "game/web/bridge/BundleLevels.h"
#include "game/web/bridge/Narrator.h"
#include "game/web/bridge/ShownCard.h"
#include "shared/format/PageBundle.h"
#include "shared/scene/Mesh.h"

namespace weaver {

/// The game in a page. It is to the browser what GameWindow and PlayWidget are to the desktop.
class Page final : public PlayController, private GameShell {
public:
    /// `address` is the page's URL.
    Page(const PageBundle& bundle, std::string_view address);

    Game& game() { return m_game; }
    /// Null while the level has the input.
    const ShownCard* card() const { return m_card ? &*m_card : nullptr; }
    void open(const BundleLevels::Picked& files) { m_game.open(m_levels.add(files)); }

    using PlayController::removePad;
    using PlayController::setArea;
    using PlayController::takeFingers;
    using PlayController::takeKey;
    using PlayController::takePad;
    /// Losing the focus releases the keys, and pauses.
    void setActive(bool active);
    /// Does what the last event asked for, and could not be done in the middle of it. Call it after each.
    void finishEvent();

    /// These two are good until the next call of either.
    const Mesh& meshOfFrame(double ratio);
    const Mesh& meshOfPicture(const Card::Picture& picture, double height);

private:
    std::string nameOfKey(Key key) const override;
    void onPauseRequested() override;
    void onHintRequested() override { m_hintAsked = true; }
    void onPadCommand(PadCommand command) override;
    void onKeepAwake(bool awake) override;
    void onSound(SoundCue cue, int volume) override { sound(cue, volume); }
    void onTicked(const Events& events) override { m_game.ticked(events); }
    void onFinished(Outcome /*outcome*/) override { m_game.finished(); }
    void onSettled(Outcome /*outcome*/) override { m_game.settled(); }
    void onChanged() override;

    void showCard(const Card* card) override;
    void refreshCard(const Card& card) override;
    void sound(SoundCue cue, int volume) override;
    void setTitle(const std::string& title) override;
    bool fillsScreen() const override;
    void fillScreen(bool fill) override;
    void chooseFile() override;
    void quit() override {}
    void log(const std::string& message) override;
    std::string timeStamp() const override;
    bool isPage() const override { return true; }
    std::string licences() const override;
    bool prefersReducedMotion() const override;

    BrowserStore m_store;
    BundleLevels m_levels;
    Game m_game;
    std::optional<ShownCard> m_card;
    Narrator m_narrator;
    DrawList m_list;
    Mesh m_mesh;
    bool m_active = true;
    bool m_pauseAsked = false;
    bool m_hintAsked = false;
};

/// The page's one game. The export `start` makes it.
std::optional<Page>& thePage();

} // namespace weaver
