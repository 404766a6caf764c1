#include "game/flow/hints/Legend.h"
#include "shared/sim/Pickups.h"
#include "tests/game/flow/FlowRig.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
namespace fs = std::filesystem;

namespace {

constexpr Input kGoRight{Button::Right};
constexpr Input kGoLeft{Button::Left};

/// A store that holds one level, with a hints file.
struct HintedLevel : MemoryStore {
    HintedLevel(const Level& one, std::vector<Replay> routes) : world(one)
    {
        levels[path] = formatLevel(one);
        levels[hintsFileOf(path)] = formatHints({world.hash(), {}, std::move(routes)});
    }
    HintedLevel(std::string_view diagram, std::vector<InputRun> win, std::vector<Room> rooms = {})
        : HintedLevel(withRooms(diagram, std::move(rooms)), {{.inputs = std::move(win)}})
    {
    }

    static Level withRooms(std::string_view diagram, std::vector<Room> rooms)
    {
        const Level plain = parseLevel(diagram, "diagram").value().level;
        LevelProperties properties = plain.properties();
        properties.rooms = std::move(rooms);
        return {properties, {plain.entities().begin(), plain.entities().end()}};
    }

    World world;
    Path path = "one.level.json";
};

HintedLevel shippedWithItsWins(const fs::path& path)
{
    std::vector<Replay> wins;
    for (const fs::path& file : shippedReplaysOf(path))
        if (Replay replay = shippedReplay(file); replay.expect == Expectation::Win)
            wins.insert(file.filename() == "win.replay.json" ? wins.begin() : wins.end(),
                        {.inputs = replay.inputs, .room = replay.room});
    return {shippedLevel(path), wins};
}

/// A player in that level, at the keyboard.
struct StuckPlayer : Window {
    explicit StuckPlayer(HintedLevel& level) : Window(level), store(level) { game.open(level.path); }

    void onHintRequested() override { game.hintRequested(); }

    void perform(const std::vector<InputRun>& inputs)
    {
        constexpr std::array kKeys{'A', 'D', 'W', ' ', 'F', 'M', 'R'};
        for (const auto& [ticks, input] : inputs) {
            for (std::size_t index = 0; index < kKeys.size(); ++index)
                if (input.has(kAllButtons[index]) != held.has(kAllButtons[index]))
                    takeKey({{0, kKeys[index]}, input.has(kAllButtons[index])});
            held = input;
            for (Tick tick = 0; tick < ticks && !card; ++tick) {
                now += std::chrono::nanoseconds{16'666'667};
                advance();
            }
        }
    }
    void wait(Tick ticks) { perform({{ticks, {}}}); }

    void askForHint()
    {
        wait(0);
        hold('H', 1);
        wait(1);
    }

    /// Goes through the three steps, and watches until the guide has played that many ticks.
    void watchGuide(Tick ticks)
    {
        askForHint();
        choose("Show Where to Start");
        askForHint();
        choose("Watch the Guide");
        wait(1);
        while (!card && guide()->session().ticks() < ticks)
            wait(1);
    }

    /// The hint as the game would work it out now.
    Hint hint()
    {
        const Routes routes{world(), store.hints(store.path)->routes};
        return hintOf(world(), routes.routeFor(state(), room()).value());
    }

    std::string words() const
    {
        std::string text;
        for (const Card::Text& part : all<Card::Text>())
            text += part.text + '\n';
        return text;
    }

    std::string noteOnTime() const
    {
        for (const Card::Part& part : card.value().parts)
            if (const auto* figures = std::get_if<std::vector<Card::Figure>>(&part))
                return figures->front().note;
        return {};
    }

    bool isOffered(std::string_view label) const
    {
        return std::ranges::count(offers(), label, &Card::Offer::label) > 0;
    }

    bool showsText(const std::string& text)
    {
        DrawList list{kFixedTypesetter};
        drawLevel(list, 1);
        bool found = false;
        list.forEach([&](const Shape& shape) { found = found || shape.text == text; });
        return found;
    }

    HintedLevel& store;
    Input held;
};

/// The inputs from the first tick, at or after `from`, at which the player can begin to make them: something
/// is held, and no press is under way.
std::pair<Tick, std::vector<InputRun>> restOf(const Replay& route, Tick from)
{
    Tick tick = 0;
    Input last;
    for (auto run = route.inputs.begin(); run != route.inputs.end();
         last = run->input, tick += run++->ticks) {
        const Tick skipped = std::max(0, from - tick);
        const Input before = skipped > 0 ? run->input : last;
        if (skipped < run->ticks && !run->input.empty() &&
            before.without({Button::Left, Button::Right}).empty()) {
            std::vector<InputRun> rest{run, route.inputs.end()};
            rest.front().ticks -= skipped;
            return {tick + skipped, rest};
        }
    }
    return restOf(route, from / 2);
}

constexpr std::string_view kKeyRun = "#*...@..$..*.+.....*....[..>#\n#############################\n";

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedRoomHasThreeStepsAndCanBeTakenOver()
    {
        int roomsSeen = 0;
        for (const auto& folder : fs::directory_iterator{sourcePath("levels")}) {
            if (!fs::exists(folder.path() / "pack.json"))
                continue;
            for (const PackLevel& entry : shippedPack(folder.path()).levels) {
                HintedLevel store = shippedWithItsWins(entry.path);
                StuckPlayer player{store};
                for (const Room& room : player.world().level().properties().rooms) {
                    const std::string where = pathText(entry.path.filename()) + ", " + room.name;
                    const Hint hint = player.hint();
                    if (std::getenv("WEAVER_PRINT_HINTS") != nullptr)
                        std::printf("%s\n  %s | %s\n  %s (%.1f, %.1f)\n", where.c_str(), hint.needs.c_str(),
                                    hint.ideas.c_str(), hint.firstMove.c_str(), hint.mark.place.centre().x,
                                    hint.mark.place.bottom());
                    QVERIFY2(hint.route.room == &room && hint.route.walkthrough.mayBeTaken &&
                                 !hint.route.goesBack,
                             where.c_str());

                    player.askForHint();
                    QVERIFY_HAS(player.words(), room.name + "\nHint\n" + hint.needs);
                    QVERIFY(!player.isOffered("Watch the Guide"));
                    QVERIFY2(hint.needs.size() > 10 &&
                                 (hint.needs + hint.firstMove).find_first_of("`-_") == std::string::npos,
                             where.c_str());
                    player.choose("Show Where to Start");
                    player.wait(120);
                    QVERIFY2(player.showsText(hint.mark.label), where.c_str());

                    const Replay& route = hint.route.walkthrough.route;
                    const auto [tick, rest] = restOf(route, route.length() / 2);
                    player.watchGuide(tick);
                    player.perform(rest);
                    QVERIFY2(player.guide() == nullptr && player.isHelped(), where.c_str());
                    QVERIFY2(outcomeInRoom(player.world(), player.state(),
                                           {roomEndOf(player.world(), room).checkpoint}) == Outcome::Win,
                             where.c_str());
                    const ReplayResult again = playToEnd(player.world(), player.recording());
                    QVERIFY2(again.passed() && !again.levelChanged, again.describe().c_str());
                    ++roomsSeen;
                }
            }
        }
        QVERIFY(roomsSeen >= 24);
    }

    void theFirstStepSaysWhatIsNeededAndTheSecondWhere()
    {
        HintedLevel ferry = shippedWithItsWins("levels/echoes/the-ferry.level.json");
        const Hint ride = StuckPlayer{ferry}.hint();
        QCOMPARE(ride.needs, "You will need a cast.\nMake use of a shrine.");
        QVERIFY_HAS(ride.ideas, "carry");
        QCOMPARE(ride.mark.label, "Wait");

        // The first cast does nothing, so it is neither counted nor marked.
        HintedLevel gate{
            "#0.....a...A..>#\n################\n",
            {{1, {Button::Act}}, {56, kGoRight}, {200, {}}, {1, {Button::Act}}, {120, kGoRight}}};
        const Hint cast = StuckPlayer{gate}.hint();
        QCOMPARE(cast.needs, "It can be done with a cast.\nMake use of a plate.");
        QCOMPARE(cast.firstMove, "Cast at the mark.");
        QVERIFY(cast.mark.place.contains(Vec2{7.5, 0.5}));
    }

    void aGhostThatWorksInPassingIsToldFromOneThatRests()
    {
        const auto hintFor = [](std::vector<InputRun> win) {
            HintedLevel gate{"#0.....a...A..>#\n################\n", std::move(win)};
            return StuckPlayer{gate}.hint();
        };
        const Hint rests = hintFor({{56, kGoRight}, {200, {}}, {1, {Button::Act}}, {120, kGoRight}});
        QCOMPARE(rests.ideas, "A ghost can hold a plate down for you.");
        const Hint passes = hintFor({{100, kGoRight}, {1, {Button::Right, Button::Act}}, {200, kGoRight}});
        QCOMPARE(passes.ideas, "A ghost presses the plates on its way, too.");
        QCOMPARE(passes.firstMove, "Cast at the mark. The way that you come to it matters.");
    }

    void watchingChangesNothingAndCostsNoRecord()
    {
        HintedLevel store{kKeyRun, {{200, kGoRight}}};
        StuckPlayer player{store};
        player.perform({{40, kGoLeft}});
        player.watchGuide(100);
        const Replay before = player.recording();
        const State place = player.state();
        QCOMPARE(place.actor(Actor::Aria).feet.x < 2 * kUnitsPerTile, true);
        player.game.suspend();
        player.askForHint();
        QVERIFY(player.guide() == nullptr && !player.card);

        player.watchGuide(1000);
        QCOMPARE(player.card->name, "guide");
        QVERIFY(!player.isOffered("Take Over Here"));
        player.choose("Back to My Place");
        player.wait(30);
        QVERIFY(player.state() == place && player.recording() == before);
        QVERIFY(Profile{store}.records.value() == Records{});
        player.perform({{400, kGoRight}});
        QCOMPARE(player.noteOnTime(), "New best");
    }

    void takingOverKeepsWhatWasGainedAndGivesNothingElse()
    {
        // The route takes the middle shard on its way to the checkpoint. The player leaps it, and is hurt
        // once.
        HintedLevel store{"#.............................................#\n"
                          "#.............................................#\n"
                          "#.............................................#\n"
                          "#.............................................#\n"
                          "#^*..@....*.......$...........+.....*....[..>.#\n"
                          "###############################################\n",
                          {{400, kGoRight}}};
        StuckPlayer player{store};
        player.perform(
            {{34, kGoLeft}, {10, {}}, {14, kGoRight}, {1, {Button::Right, Button::Jump}}, {195, kGoRight}});
        const Snapshot own = takeSnapshot(player.world(), player.state());
        QVERIFY(own.hearts == 4 && !own.checkpoint.empty());
        QCOMPARE(shardsTaken(player.world(), player.state()), 1);
        const Tick time = player.time();

        player.watchGuide(10);
        player.perform({{1, kGoRight}});
        const Snapshot taken = takeSnapshot(player.world(), player.state());
        QVERIFY(taken.collected == own.collected && taken.hearts == own.hearts &&
                taken.checkpoint == own.checkpoint);
        QVERIFY(player.state().actor(Actor::Aria).feet.x > 30 * kUnitsPerTile);
        QVERIFY(player.time() >= time + 11 && player.time() <= time + 13);
    }

    void aRunThatWasTakenOverClearsTheLevelWithNoRecordEvenAfterASave()
    {
        HintedLevel store{kKeyRun, {{200, kGoRight}}};
        Tick time = 0;
        {
            StuckPlayer first{store};
            first.watchGuide(90);
            first.perform({{5, kGoRight}});
            first.game.suspend();
            time = first.time();
        }
        StuckPlayer second{store};
        QVERIFY(second.isHelped());
        QCOMPARE(second.time(), time);
        second.perform({{400, kGoRight}});
        QCOMPARE(second.card->name, "results");
        QVERIFY(second.noteOnTime() != "New best");
        Profile profile{store};
        RunLog runs{store};
        const LevelScore score = Scores{store, profile, runs}.scoreOf({store.path}, store.world);
        QVERIFY(score.cleared && !score.best && !score.withinPar() && !score.allShards);
        for (const PlayedRun& run : runs.all().runs)
            QVERIFY(playToEnd(store.world, run.replay).passed());

        second.choose("Retry");
        second.wait(1);
        second.perform({{400, kGoRight}});
        QCOMPARE(second.noteOnTime(), "New best");
    }

    void aJumpThatIsTakenOverIsFinished()
    {
        const std::string air = "#................#\n";
        const std::string pit =
            air + air + air + air + "#0.............>.#\n#####^^^##########\n##################\n";
        for (const Input own : {kGoRight, Input{Button::Act}}) {
            HintedLevel store{pit, {{36, kGoRight}, {30, {Button::Right, Button::Jump}}, {100, kGoRight}}};
            StuckPlayer player{store};
            player.watchGuide(38);
            player.perform({{own == kGoRight ? 40 : 1, own}, {40, {}}});
            QVERIFY(player.state().actor(Actor::Light).feet.x > 8 * kUnitsPerTile);
        }
    }

    void theGuideGoesBackForAKeyThatWasMissed()
    {
        HintedLevel store{
            "#$..@....+....[..>#\n###################\n",
            {{30, kGoLeft}, {200, kGoRight}},
            {{.name = "Out", .to = "checkpoint-9-0"}, {.name = "Door", .from = "checkpoint-9-0"}}};
        StuckPlayer player{store};
        player.perform({{100, kGoRight}});
        const Hint hint = player.hint();
        QCOMPARE(hint.route.room->name, "Door");
        QVERIFY_HAS(hint.needs, "Something earlier");
        QCOMPARE(hint.firstMove, "Fetch the marked key.");
        player.watchGuide(2);
        player.perform({{1, kGoLeft}});
        QCOMPARE(keysHeld(player.world(), player.state()), 0);
        QVERIFY(player.state().checkpoint != kNoPiece);
    }

    void aRoomWhoseCheckpointWasLeaptIsOnlyShown()
    {
        const std::string air = "#..................#\n";
        HintedLevel store{air + air + air + air + "#@....+..........>.#\n####################\n",
                          {{200, kGoRight}},
                          {{.name = "Out", .to = "checkpoint-6-4"},
                           {.name = "On", .from = "checkpoint-6-4", .area = TileRect{6, 0, 14, 6}}}};
        StuckPlayer player{store};
        player.perform({{14, kGoRight}, {1, {Button::Right, Button::Jump}}, {70, kGoRight}});
        QVERIFY(player.state().checkpoint == kNoPiece);
        player.watchGuide(5);
        player.perform({{5, kGoLeft}});
        QVERIFY(player.guide() != nullptr && !player.isHelped());
        player.game.pauseRequested();
        QVERIFY(!player.isOffered("Take Over Here"));
        player.choose("Back to My Place");
        player.askForHint();
        QVERIFY_HAS(player.words(), "once you have touched this room's checkpoint");
    }

    void hintsThatCannotBeTrustedGiveAWordAndNoHint()
    {
        const auto wordsWith = [](const std::function<void(HintedLevel&, std::string&)>& spoil) {
            HintedLevel store{kKeyRun, {{200, kGoRight}}};
            spoil(store, store.levels[hintsFileOf(store.path)]);
            StuckPlayer player{store};
            player.askForHint();
            const std::string words = player.words();
            player.choose("OK");
            return player.isRunning() ? words : "";
        };
        QVERIFY_HAS(wordsWith([](HintedLevel&, std::string& file) { file.resize(file.size() / 2); }),
                    "one.hints.json:");
        QVERIFY_HAS(wordsWith([](HintedLevel&, std::string& file) {
                        file = replaced(file, "200 right", "200 left");
                    }),
                    "None of the routes");
        QVERIFY_HAS(wordsWith([](HintedLevel& store, std::string&) {
                        store.levels[store.path] =
                            formatLevel(HintedLevel::withRooms(replaced(std::string{kKeyRun}, "*", "."), {}));
                    }),
                    "has changed since");
    }

    void aLevelOrItsPackCanTurnHintsOff()
    {
        for (const bool inPack : {false, true}) {
            HintedLevel store{kKeyRun, {{200, kGoRight}}};
            const auto withSwitch = [](const std::string& text) {
                return replaced(text, "{", R"({"hints": false,)");
            };
            const std::string pack =
                R"({"format": "weaver-pack", "version": 1, "levels": ["one.level.json"]})";
            store.levels["p/pack.json"] = inPack ? withSwitch(pack) : pack;
            store.levels["p/one.level.json"] =
                inPack ? store.levels[store.path] : withSwitch(store.levels[store.path]);
            store.levels["p/one.hints.json"] = store.levels[hintsFileOf(store.path)];
            StuckPlayer player{store};
            player.game.pauseRequested();
            QVERIFY(player.isOffered("Hint"));
            player.game.open("p");
            player.askForHint();
            QVERIFY(!player.card);
            player.game.pauseRequested();
            QVERIFY(!player.isOffered("Hint"));
        }
    }

    void aFieldOfTheDesignersOwnCalledHintsIsKept()
    {
        const std::string text =
            replaced(formatLevel(HintedLevel::withRooms(kKeyRun, {})), "{", R"({"hints": ["jump"],)");
        const Level level = parseLevel(text, "own").value().level;
        QVERIFY(level.properties().hints);
        QVERIFY_HAS(formatLevel(level), R"("hints": ["jump"])");
    }

    void theLegendsCrossIsBesideOneOfTwoGhosts()
    {
        const auto legend = legendOf(World{shippedLevel("levels/echoes/the-ferry.level.json")}, false);
        const auto bodiesIn = [&](std::string_view name) {
            const Card::Picture& picture = std::ranges::find(legend, name, &Card::Caption::name)->picture;
            DrawList list{kFixedTypesetter};
            list.begin(picture.view);
            picture.draw(list);
            int bodies = 0;
            list.forEach([&](const Shape& shape) {
                const bool isBody = shape.kind == ShapeKind::Rounded && shape.colour == colour::kGhost;
                bodies += isBody && picture.view.contains(shape.rect) ? 1 : 0;
            });
            return bodies;
        };
        QCOMPARE(bodiesIn("A ghost"), 1);
        QCOMPARE(bodiesIn("The cross"), 2);
    }

    void theLegendShowsWhatTheLevelHas()
    {
        const auto namesIn = [](const char* path) {
            std::string names;
            for (const Card::Caption& caption : legendOf(World{shippedLevel(path)}, false)) {
                DrawList list{kFixedTypesetter};
                list.begin(caption.picture.view);
                caption.picture.draw(list);
                int shapes = 0;
                list.forEach([&](const Shape&) { ++shapes; });
                names += (shapes > 2 ? caption.name : "EMPTY") + ';';
            }
            return names;
        };
        QCOMPARE(namesIn("levels/campaign/level-1.level.json"), "The ring;Stripes;A checkpoint;The goal;");
        QVERIFY_HAS(namesIn("levels/echoes/the-ferry.level.json"),
                    "The trail;A pause;A ghost;The cross;A reflection;");
        QVERIFY(namesIn("tests/samples/v1/every-piece.level.json").find("EMPTY") == std::string::npos);
    }
};

QTEST_APPLESS_MAIN(HintsTest)
#include "HintsTest.moc"
