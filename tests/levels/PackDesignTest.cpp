#include "editor/report/CheckFile.h"
#include "editor/report/pack/PackOverview.h"
#include "shared/sim/Contacts.h"
#include "shared/sim/Playback.h"
#include "tests/levels/Packs.h"
#include "tests/support/FirstLevels.h"

#include <QTest>

#include <set>

using namespace weaver;
using namespace weaver::test;

namespace {

/// The pack's report, less its pictures and the searches for cheese and traps, which other tests make.
PackOverview overviewOf(const Pack& pack)
{
    std::vector<std::shared_ptr<const LevelSummary>> summaries;
    for (const PackLevel& listed : pack.levels) {
        LevelSummary level{listed.path,
                           {.mechanics = mechanicsOf(worldOf(listed.path))},
                           checkLevelFile(listed.path, {.solve = kDefaultSolveBudget}, {}).report,
                           true};
        level.measures = measureLevelFile(listed.path, level.check, {}, {});
        summaries.push_back(std::make_shared<const LevelSummary>(std::move(level)));
    }
    return {pack, summaries};
}

bool uses(const Mechanics& mechanics, std::string_view name)
{
    return std::ranges::count(listOf(mechanics), name, &Mechanic::name) > 0;
}

/// A solve without its places and times: its turns, falls with crumble and actions in order, each action
/// with the types of piece that the actor is in; then how many pieces of each type it works, and its
/// mechanics.
std::string answerOf(const World& world, const Replay& solve)
{
    using enum EventKind;
    const std::map<EventKind, std::string> actions{
        {Cast, "cast"}, {Swapped, "swap"}, {Threw, "throw"}, {Flipped, "flip"}};
    std::string answer;
    std::map<std::string_view, std::set<PieceIndex>> worked;
    std::vector<Contact> contacts;
    int heading = 0;
    for (Playback playback{world, solve}; !playback.finished();) {
        Events events;
        const State& state = playback.state();
        const bool stood = state.actor(state.active).grounded;
        playback.step(events);
        if (stood && !state.actor(state.active).grounded && events.has(CrumbleBroke) && !events.has(Jumped))
            answer += "fall with crumble; ";
        if (const int direction = state.held.direction();
            direction != 0 && std::exchange(heading, direction) == -direction)
            answer += "turn; ";
        findContacts(world, state, events, contacts);
        std::string place;
        for (const Contact& contact : contacts) {
            const Piece& piece = world.piece(contact.piece);
            if (piece.type != EntityType::Plate && piece.type != EntityType::Door &&
                piece.type != EntityType::Shrine)
                continue;
            if ((contact.by & Contact::bitOf(state.active)) != 0)
                place += " in " + std::string{specOf(piece.type).name};
            if (piece.type != EntityType::Shrine)
                worked[specOf(piece.type).name].insert(contact.piece);
        }
        for (const Event& event : events) {
            if (actions.contains(event.kind))
                answer += actions.at(event.kind) + place + "; ";
            if (event.kind == GhostFaded && place == " in door")
                answer += "outwait a ghost in a door; ";
            if (event.kind == CrumbleCracked)
                worked["crumble"].insert(event.piece);
        }
    }
    for (const auto& [type, pieces] : worked)
        answer += std::to_string(pieces.size()) + ' ' + std::string{type} + "; ";
    for (const Mechanic& mechanic : listOf(mechanicsOf(world, solve)))
        answer += std::string{mechanic.name} + ' ';
    return answer;
}

/// Calls `visit(world, room, solve)` for each stored solve of each room of the packs.
template <class Visit>
void forEachSolve(Visit visit)
{
    for (const Pack& pack : puzzlePacks())
        for (const PackLevel& listed : pack.levels) {
            const World world = worldOf(listed.path);
            for (const Room& room : world.level().properties().rooms)
                for (const auto& [name, solve] : replaysOf(listed.path, world, room, Expectation::Win))
                    visit(world, room, solve);
        }
}

} // namespace

/// What docs/levels.md asks of a pack as a whole.
class PackDesignTest : public QObject {
    Q_OBJECT

    std::map<std::string, PackOverview> m_overviews;

private slots:
    void initTestCase()
    {
        for (const Pack& pack : puzzlePacks())
            m_overviews[pack.name] = overviewOf(pack);
    }

    void everyLevelIsGreenAndEveryActRises()
    {
        for (const auto& [name, overview] : m_overviews) {
            for (const PackOverview::Entry& level : overview.levels) {
                const Standing standing{*level.summary};
                QVERIFY2(standing.tone == Standing::Tone::Good && level.summary->difficulty(),
                         (level.summary->title() + ": " + standing.word + ' ' + standing.detail).c_str());
            }
            for (const PackOverview::Act& act : overview.acts)
                QVERIFY2(act.rises.value_or(false), (name + ' ' + overview.trendOf(act)).c_str());
        }
    }

    void echoesTeachesEverythingBeforeItsFinalAct()
    {
        const std::vector<PackOverview::Entry>& levels = m_overviews.at("Echoes").levels;
        QVERIFY(levels.size() > kFinalActBegins);
        Mechanics taught;
        for (std::size_t index = 0; index < kFinalActBegins; ++index)
            taught |= levels[index].firstUses;
        for (std::size_t index = kFinalActBegins; index < levels.size(); ++index)
            for (const Mechanic& mechanic : listOf(levels[index].firstUses))
                QFAIL((levels[index].summary->title() + " brings in " + std::string{mechanic.name}).c_str());
        for (const char* idea : {"two_ghosts", "ghost_in_veil", "door_floor", "ghost_on_crumble"})
            QVERIFY2(uses(taught, idea), idea);
        for (const std::size_t number : {11U, 13U})
            QVERIFY(uses(levels[number - 1].summary->mechanics(), "shared_channel"));
    }

    void noNameOrSignIsUsedTwice()
    {
        for (const Pack& pack : puzzlePacks()) {
            std::set<std::string> rooms;
            std::set<std::string> signs;
            for (const PackLevel& listed : pack.levels) {
                const World world = worldOf(listed.path);
                for (const Room& room : world.level().properties().rooms)
                    QVERIFY2(rooms.insert(room.name).second, room.name.c_str());
                for (const Entity& entity : world.level().entities())
                    if (entity.type == EntityType::Sign)
                        QVERIFY2(signs.insert(entity.text(Field::Text)).second,
                                 entity.text(Field::Text).c_str());
            }
        }
    }

    void noTwoRoomsHaveTheSameAnswer()
    {
        std::map<std::string, std::string> roomsByAnswer;
        std::string repeats;
        forEachSolve([&](const World& world, const Room& room, const Replay& solve) {
            if (const std::string& first =
                    roomsByAnswer.emplace(answerOf(world, solve), room.name).first->second;
                first != room.name)
                repeats += room.name + " repeats " + first + ". ";
        });
        // The finale goes over Hall of Mirrors again by design, which shows that a repeat is noticed.
        QCOMPARE(repeats.c_str(), "The Pocket Again repeats The Pocket. Twice Again repeats Twice Over. ");
    }

    void noRoomIsWonByTheKeysOfAnother()
    {
        // The first release's rooms cannot change, and a longer solve wins the simplest of them on its way.
        std::set<Hash> released;
        for (const char* name : kFirstEchoLevels)
            released.insert(worldOf(echoLevelPath(name)).hash());
        std::multimap<std::string, std::vector<InputRun>> keysByRoom;
        forEachSolve([&](const World&, const Room& room, const Replay& solve) {
            keysByRoom.emplace(room.name, solve.inputs);
        });
        forEachSolve([&](const World& world, const Room& room, const Replay&) {
            if (released.contains(world.hash()))
                return;
            for (const auto& [name, keys] : keysByRoom) {
                const Outcome outcome = playToEnd(world, {.inputs = keys, .room = room.name}).outcome;
                QVERIFY2((outcome == Outcome::Win) == (name == room.name),
                         (name + " in " + room.name).c_str());
            }
        });
    }
};

QTEST_APPLESS_MAIN(PackDesignTest)
#include "PackDesignTest.moc"
