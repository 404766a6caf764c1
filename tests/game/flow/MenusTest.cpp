#include "shared/core/Random.h"
#include "shared/core/Text.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Playback.h"
#include "tests/game/flow/FlowRig.h"
#include "tests/shared/scene/OverlayText.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr auto kThreeWaystones =
    "name: Way\n#.0.....+.......+.......+.......>#\n##################################\n";
constexpr auto kSpikesAndShard = "name: Shard\n#^.@..*..+....>#\n################\n";

/// `fields` and `first` are JSON members, each with its comma: of the pack, and of its first level.
void addPack(MemoryStore& store, const std::string& folder, const std::string& level,
             const std::string& fields = {}, const std::string& first = {})
{
    store.levels[folder + "/pack.json"] = R"({"format": "weaver-pack", "version": 1, )" + fields +
                                          R"("levels": [{)" + first + R"("file": "a.txt"}, "b.txt"]})";
    store.levels[folder + "/a.txt"] = store.levels[folder + "/b.txt"] = level;
}

template <class Part, class Words>
std::string joined(const std::vector<Part>& parts, Words words)
{
    std::string text;
    for (const Part& part : parts)
        text.append(text.empty() ? "" : " | ").append(std::invoke(words, part));
    return text;
}

std::string textsOf(const Window& window)
{
    return joined(window.all<Card::Text>(), &Card::Text::text);
}

std::string buttonsOf(const Window& window)
{
    return joined(window.all<Card::Offer>(), &Card::Offer::label);
}

std::string tabsOf(const Window& window)
{
    return joined(window.all<Card::Tabs>().at(0).offers, &Card::Offer::label);
}

std::string figuresOf(const Window& window)
{
    return joined(window.all<Card::Figure>(), [](const Card::Figure& figure) {
        return figure.label + ' ' + figure.value + ' ' + figure.note;
    });
}

std::string focusOf(const Window& window)
{
    for (const Card::Tile& tile : window.all<Card::Tile>())
        if (tile.focused)
            return fmt::format("{} {}", tile.number, tile.status);
    for (const Card::Offer& offer : window.offers())
        if (offer.focused)
            return offer.label;
    return window.offers().front().label;
}

void pauseAndChoose(Window& window, std::string_view label)
{
    window.game.pauseRequested();
    window.choose(label);
}

void walkToWaystone(Window& window, int count)
{
    while (count-- > 0)
        for (const PieceIndex last = window.state().checkpoint; window.state().checkpoint == last;)
            window.hold(Key::kRight, 1);
}

int waystonesIn(const MemoryStore& store)
{
    return static_cast<int>(std::ranges::count_if(
        store.texts, [](const auto& text) { return text.first.starts_with("waystones/"); }));
}

} // namespace

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void resultsShowTheTimeFromTheFirstButtonParAndShards()
    {
        ShortGame store;
        addPack(store, "levels/x", kSpikesAndShard, {}, R"("act": "Dawn", "par": 2, )");
        Window window{store};
        window.game.open("levels/x");
        window.hold(0, 500);
        QCOMPARE(window.time(), 0);
        window.hold();
        const Tick first = window.ticks() - 500;
        QCOMPARE(textsOf(window), "Act I: Dawn · Level 1 of 2 | Shard");
        QCOMPARE(figuresOf(window),
                 fmt::format("Time {} New best | Par 0:02.00 {:.2f} s to spare | Shards 1 of 1 All found",
                             formatTime(first), (120 - first) / 60.0));
        QCOMPARE(window.all<Card::Picture>().at(0).description, "Medals: Cleared, Within par, All shards");
        QCOMPARE(buttonsOf(window), "Next Level | Retry | Main Menu");

        window.choose("Retry");
        window.hold(Key::kRight, 1);
        window.hold(0, 200);
        window.hold();
        QVERIFY_HAS(figuresOf(window), "Best " + formatTime(first));
        QVERIFY_HAS(figuresOf(window), "s over");
        window.choose("More levels");
        const Card::Tile tile = window.all<Card::Tile>().at(0);
        QCOMPARE(tile.status, "Cleared · " + formatTime(first));
        QCOMPARE(tile.medals->description, "Medals: Cleared, Within par, All shards");
        QCOMPARE(focusOf(window), "2 ▸ Up next");

        store.levels["levels/x/a.txt"] = "#^.@..*...>#\n############\n";
        window.card->back();
        window.choose("More levels");
        QCOMPARE(window.all<Card::Tile>().at(0).status, "Cleared");
        QCOMPARE(window.all<Card::Tile>().at(0).medals->description, "Medals: Cleared");
    }

    void aPacksFieldsForPlayersSurviveItsFile()
    {
        Random random{1};
        for (int round = 0; round < 200; ++round) {
            const Pack pack{.levels = {{.path = "a.txt", .par = random.between(6, 216'000)}},
                            .ending = "Two\nlines",
                            .listed = random.oneIn(2),
                            .order = round};
            QVERIFY(parsePack(formatPack(pack), "pack.json").value() == pack);
        }
        // These were a designer's own fields in the first release.
        Pack old = parsePack(R"({"format": "weaver-pack", "version": 1, "ending": ["a"], "order": -1,
                                 "listed": "no", "levels": [{"file": "a.txt", "par": "quick"}]})",
                             "pack.json")
                       .value();
        QVERIFY(old.unknown.size() == 3 && old.listed && !old.levels[0].par);
        for (const std::string order : {"2.5", "20240101120000"}) {
            const auto own = parsePack(
                R"({"format": "weaver-pack", "version": 1, "levels": ["a.txt"], "order": )" + order + "}",
                "pack.json");
            QVERIFY(!own.value().order);
            QVERIFY_HAS(formatPack(*own), order);
        }
        old.ending = "New";
        old.levels[0].par = 60;
        const Pack again = parsePack(formatPack(old), "pack.json").value();
        QVERIFY(again.ending == "New" && again.unknown.size() == 3 && again.levels[0].unknown.size() == 1);
    }

    void parLeavesRoomAndIsWholeSeconds()
    {
        for (Tick win = 0; win < 20'000; win += 37) {
            const Tick par = parFrom(win);
            QVERIFY(par % kTicksPerSecond == 0 && par >= win + 2 * kTicksPerSecond &&
                    par <= win * 5 / 4 + 180);
        }
    }

    void aRetryInTheCampaignBeginsAsTheLevelDidAndNeverLosesTheWin()
    {
        ShortGame store;
        store.levels["levels/campaign/a.txt"] = store.levels["levels/campaign/b.txt"] = kSpikesAndShard;
        Window window{store};
        const auto loseAHeart = [&] {
            for (const auto hearts = window.state().hearts; window.state().hearts == hearts;)
                window.hold(Key::kLeft, 1);
        };
        window.choose("New Game");
        loseAHeart();
        window.clearLevel();
        loseAHeart();
        window.hold();
        QVERIFY(store.save().level == "c.txt" && store.save().onEntering == (Carried{3, 2, 2}));

        window.choose("Retry");
        QVERIFY(window.state().hearts == 4 && figureOf(window.hud(), "Collectibles") == "1");
        walkToWaystone(window, 1);
        window.game.pauseRequested();
        QVERIFY(store.save().level == "c.txt" && window.card->notices.empty());
        window.choose("Resume");
        window.hold();
        QVERIFY(store.save().onEntering == (Carried{4, 2, 2}) && waystonesIn(store) == 0);

        window.choose("Retry");
        loseAHeart();
        pauseAndChoose(window, "Next Level");
        QVERIFY(window.state().hearts == 4 && figureOf(window.hud(), "Collectibles") == "2");
        QCOMPARE(store.save().level, "c.txt");
    }

    void victoryIsRememberedAndLeadsOn()
    {
        ShortGame store;
        addPack(store, "levels/alpha", kThreeWaystones, R"("name": "Last", )");
        addPack(store, "levels/beta", kThreeWaystones, R"("name": "Second", "order": 2, )");
        addPack(store, "levels/delta", kThreeWaystones, R"("name": "Hidden", "listed": false, )");
        addPack(store, "levels/gamma", kThreeWaystones,
                R"("name": "First", "order": 1, "ending": "<b>Fin", )");
        {
            Window window{store};
            QCOMPARE(focusOf(window), "New Game");
            window.choose("New Game");
            window.clearLevel();
            pauseAndChoose(window, "Main Menu");
            QCOMPARE(focusOf(window), "Continue");
            window.choose("More levels");
            QCOMPARE(tabsOf(window), "First  0/2 | Second  0/2 | Last  0/2");
            window.card->back();
            window.choose("Continue");
            window.clearLevel();
            window.clearLevel();
            QCOMPARE(buttonsOf(window), "On to First | Main Menu | Play Again");
            window.choose("On to First");
            QCOMPARE(window.all<Card::Tabs>().at(0).current, 1U);
        }
        Window window{store};
        QVERIFY_HAS(textsOf(window), "Campaign won");
        QCOMPARE(focusOf(window), "More levels");
        window.choose("More levels");
        QCOMPARE(tabsOf(window), "campaign  3/3 | First  0/2 | Second  0/2 | Last  0/2");
        window.all<Card::Tile>().at(0).action();
        window.clearLevel();
        window.clearLevel();
        QCOMPARE(textsOf(window), "Victory | <b>Fin");
        window.choose("On to Second");
        window.choose("Last  0/2");
        window.all<Card::Tile>().at(1).action();
        window.clearLevel();
        QCOMPARE(textsOf(window), "Victory | You have reached the end of Last. | 1 level still to clear.");
        window.choose("More levels");
        QVERIFY(window.all<Card::Tabs>().at(0).current == 3 && focusOf(window) == "1 ▸ Up next");
        QVERIFY(!store.has("save.json"));
    }

    void howeverALevelIsLeftItGoesOnFromItsWaystoneWithATrueTime()
    {
        Random random{1};
        for (int round = 0; round < 12; ++round) {
            ShortGame store;
            addPack(store, "own", kThreeWaystones);
            const char* path = round % 2 == 0 ? "own" : "own/b.txt";
            Window{store}.choose("New Game");
            const std::string campaign = store.texts.at("save.json");
            PieceIndex reached = kNoPiece;
            Tick time = 0;
            for (int leg = 0; leg < 3; ++leg) {
                Window window{store};
                window.game.open(path, leg == 0 ? std::optional<std::size_t>{1} : std::nullopt);
                window.hold(0, random.between(1, 50));
                QCOMPARE(window.state().checkpoint, reached);
                QCOMPARE(window.time(), time);
                QVERIFY(leg == 0 || window.state().actor(Actor::Light).feet ==
                                        respawnPoint(window.world(), Actor::Light, reached));
                walkToWaystone(window, 1);
                reached = window.state().checkpoint;
                time = window.time() + 1;
                window.hold(Key::kRight, random.between(1, 20));
                const int way = random.between(0, 3); // The last is a crash.
                if (way < 3)
                    time = window.time() + 1;
                if (way == 0)
                    pauseAndChoose(window, "Main Menu");
                if (way == 1)
                    QVERIFY(window.game.mayQuit());
                if (way == 2)
                    window.game.suspend();
            }
            Window window{store};
            if (round % 2 == 0) {
                window.choose("More levels");
                QCOMPARE(focusOf(window), "2 ▸ In progress");
            }
            window.game.open(path);
            window.hold();
            QVERIFY(playToEnd(window.world(), window.recording()).outcome == Outcome::Win &&
                    !window.recording().start);
            QCOMPARE(Profile{store}.records.value().cleared.at("own/b.txt").ticks, window.time());
            QVERIFY(window.time() > time && waystonesIn(store) == 0 &&
                    store.texts.at("save.json") == campaign);
        }
    }

    void aWaystoneGoesWithARestartOrAnEditAndTheOneAtTheStartIsNotKept()
    {
        ShortGame store;
        store.levels["a.txt"] = kThreeWaystones;
        Window window{store};
        window.game.open("a.txt");
        window.hold(Key::kRight, 10);
        window.game.suspend();
        QCOMPARE(waystonesIn(store), 0);
        walkToWaystone(window, 1);
        QCOMPARE(waystonesIn(store), 1);
        pauseAndChoose(window, "Restart Level");
        QCOMPARE(waystonesIn(store), 0);

        walkToWaystone(window, 1);
        store.levels["a.txt"] = "#.0......+......>#\n##################\n";
        window.game.open("a.txt");
        QVERIFY(hasToast(window.toasts(), "This level has changed since you left it, so it starts again."));
        QVERIFY(window.ticks() == 0 && waystonesIn(store) == 0);
    }

    void aWindowThatHasPlayedLongerDoesNotUndoALaterWaystone()
    {
        ShortGame store;
        store.levels["a.txt"] = kThreeWaystones;
        std::array windows{Window{store}, Window{store}, Window{store}};
        auto& [slow, fast, later] = windows;
        slow.game.open("a.txt");
        fast.game.open("a.txt");
        slow.hold(Key::kLeft, 1000);
        walkToWaystone(fast, 2);
        walkToWaystone(slow, 1);
        QVERIFY(slow.game.mayQuit());
        later.game.open("a.txt");
        QCOMPARE(later.state().checkpoint, fast.state().checkpoint);
        walkToWaystone(slow, 2);
        QVERIFY(fast.game.mayQuit() && later.game.mayQuit());
        later.game.open("a.txt");
        QCOMPARE(later.state().checkpoint, slow.state().checkpoint);
    }

    void aRunThatLostItsBeginningClearsTheLevelButSetsNoTime()
    {
        ShortGame store;
        {
            Window window{store};
            window.choose("New Game");
            walkToWaystone(window, 1);
        }
        SavedGame save = store.save();
        save.run.reset();
        store.texts["save.json"] = formatSavedGame(save);
        Window window{store};
        window.choose("Continue");
        window.hold();
        QVERIFY_HAS(figuresOf(window), "No record");
        QCOMPARE(Profile{store}.records.value().cleared.at("campaign/a.txt").levelHash, Hash{0});
        window.choose("Retry");
        window.hold();
        QVERIFY_HAS(figuresOf(window), "New best");
    }

    void aPageOfOnePackIsThatPacksGame()
    {
        ShortGame store;
        addPack(store, "pack", kThreeWaystones, R"("name": "Gift", "ending": "Thanks.", "listed": false, )");
        {
            Window window{store, {"pack"}, true};
            QVERIFY(window.title == "Gift" && textsOf(window).starts_with("Gift | 2 levels"));
            window.choose("Quit");
            QVERIFY_HAS(textsOf(window), "unavailable in a browser");
            window.choose("OK");
            window.choose("About");
            QVERIFY_HAS(textsOf(window), "Version " WEAVER_VERSION);
            window.choose("Licences");
            QCOMPARE(textsOf(window), "Free to use.");
            window.card->back();
            window.choose("Back");
            window.choose("New Game");
            window.clearLevel();
            QCOMPARE(window.title, "Way - Gift");
        }
        Window window{store, {"pack"}, true};
        window.choose("Levels");
        QVERIFY(focusOf(window) == "2 ▸ Up next" && window.offers().empty());
        window.card->back();
        window.choose("Continue");
        window.clearLevel();
        QCOMPARE(textsOf(window), "Victory | Thanks.");
    }

    void onAPageOfOnePackLevelSelectGoesOnWithTheSavedGame()
    {
        ShortGame store;
        addPack(store, "pack", kThreeWaystones);
        Window window{store, {"pack"}, true};
        window.choose("Levels");
        window.all<Card::Tile>().at(1).action();
        window.clearLevel();
        window.choose("Main Menu");
        QVERIFY(textsOf(window).find("Won") == std::string::npos);

        window.choose("New Game");
        walkToWaystone(window, 1);
        const Tick ticks = window.ticks();
        pauseAndChoose(window, "Main Menu");
        window.choose("Levels");
        QCOMPARE(focusOf(window), "1 ▸ In progress");
        window.all<Card::Tile>().at(0).action();
        QCOMPARE(window.ticks(), ticks);
        window.hold();
        QCOMPARE(store.save().level, "b.txt");
        window.choose("Main Menu");
        QVERIFY_HAS(textsOf(window), "Won");
    }

    void aPackOpensAtItsFirstLevelThatIsNotCleared()
    {
        ShortGame store;
        addPack(store, "own", kSpikesAndShard);
        for (const char* level : {"Level 1 of 2", "Level 2 of 2", "Level 1 of 2"}) {
            Window window{store};
            window.game.open("own");
            window.hold();
            QVERIFY_HAS(textsOf(window), level);
        }
    }

    void aCampaignThatTheFirstReleaseBeganLeadsOnToo()
    {
        ShortGame store;
        addPack(store, "levels/next", kThreeWaystones, R"("name": "Next", )");
        store.texts["save.json"] = formatSavedGame(SavedGame{.level = "c.txt"});
        Window window{store};
        window.choose("Continue");
        window.clearLevel();
        QCOMPARE(focusOf(window), "On to Next");
    }

    void aGameOfOneLevelContinuesAndEndsInItsResults()
    {
        ShortGame store;
        store.levels["way.txt"] = kThreeWaystones;
        Window window{store, {"way.txt"}};
        window.choose("New Game");
        walkToWaystone(window, 1);
        const Tick ticks = window.ticks();
        pauseAndChoose(window, "Main Menu");
        window.choose("Continue");
        QVERIFY(window.title == "Way" && window.ticks() == ticks);
        window.hold();
        QCOMPARE(buttonsOf(window), "Retry | Main Menu");
    }

    void aTrialGoesStraightInAndKeepsNoProgress()
    {
        ShortGame store;
        addPack(store, "pack", kSpikesAndShard);
        Window window{store, {"pack", true}, true};
        QVERIFY(!window.card && window.isRunning());
        window.clearLevel();
        window.clearLevel();
        window.choose("Main Menu");
        window.choose("New Game");
        walkToWaystone(window, 1);
        window.game.suspend();
        for (const auto& [name, text] : store.texts)
            QVERIFY2(name.starts_with("recent/"), name.c_str());
    }

    void whatTheFirstReleaseWroteStillShowsAndStaysReadableToIt()
    {
        MemoryStore store;
        store.addShipped("echoes");
        for (const std::string name : {"records.json", "save.json", "settings.json"})
            store.texts[name] = bytesOf(sourcePath("tests/samples/v1/later/played/" + name));
        const Records old = parseRecords(store.texts["records.json"], "").value();
        const SavedGame save = parseSavedGame(store.texts["save.json"], "").value();
        QCOMPARE(old.cleared.size(), 11U);
        QCOMPARE(Profile{store}.settings.value().play.volume, 60);

        Window window{store};
        QVERIFY(window.card->notices.empty() && focusOf(window) == "Continue");
        window.choose("More levels");
        const Pack echoes = store.pack("levels/echoes").value();
        for (const auto& [level, best] : old.cleared) {
            if (level.starts_with("examples/"))
                continue;
            const auto entry =
                std::ranges::find(echoes.levels, store.shippedFolder() / level, &PackLevel::path);
            const auto index = static_cast<std::size_t>(entry - echoes.levels.begin());
            QCOMPARE(level + ' ' + window.all<Card::Tile>().at(index).status,
                     level + " Cleared · " + formatTime(best.ticks));
        }
        window.card->back();
        window.choose("Continue");
        QVERIFY(window.ticks() == save.run->length() &&
                takeSnapshot(window.world(), window.state()) == save.state);

        // The first release sets aside a file with a key that it does not know, so these two have gained
        // none.
        pauseAndChoose(window, "Resume");
        QVERIFY(parseSavedGame(store.texts["save.json"], "").value() == save);
        QCOMPARE(formatRecords(old), store.texts["records.json"]);
    }
};

QTEST_APPLESS_MAIN(MenusTest)
#include "MenusTest.moc"
