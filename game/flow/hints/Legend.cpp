#include "game/flow/hints/Legend.h"

#include "shared/scene/EchoLooks.h"
#include "shared/scene/HintLooks.h"
#include "shared/sim/Replay.h"
#include "shared/sim/Step.h"

namespace weaver {
namespace {

using Drawing = std::function<void(DrawList&)>;

/// What each picture shows, in tiles. Its floor is at `kLegendFloor`.
constexpr Rect kLegendView{0, 0.7, 4, 2.7};
constexpr double kLegendFloor = 3;

Entity sampleOf(EntityType type, double x, double width = 1, double height = 1)
{
    return {.id = std::string{specOf(type).name},
            .type = type,
            .rect = {x, kLegendFloor - height, width, height}};
}

Drawing piecesDrawing(std::vector<std::pair<Entity, Appearance>> pieces)
{
    return [all = std::move(pieces)](DrawList& list) {
        for (const auto& [entity, appearance] : all)
            drawEntity(list, entity, appearance);
    };
}

/// Plays the light on a bare floor from `x`, among `others`, and draws how that ends. It then shows either
/// the memory or the ghosts.
Drawing echoDrawing(double x, const std::vector<InputRun>& inputs, std::vector<Entity> others = {})
{
    std::vector<Entity> entities = others;
    entities.push_back(sampleOf(EntityType::Light, x - 0.5));
    entities.push_back({.id = "floor", .rect = {-10, kLegendFloor, 30, 1}});
    const auto world = std::make_shared<const World>(Level{{}, std::move(entities)});
    State state = initialState(*world);
    Events events;
    for (const InputRun& run : inputs)
        for (Tick tick = 0; tick < run.ticks; ++tick)
            step(*world, state, run.input, events);
    return [world, state, pieces = std::move(others)](DrawList& list) {
        for (const Entity& piece : pieces)
            drawEntity(list, piece, {.on = 1});
        drawGhosts(list, *world, state);
        if (!state.ghosts.empty())
            return;
        drawMemory(list, *world, state);
        drawEntity(list, sampleOf(EntityType::Light, toTiles(state.actor(Actor::Light).feet.x) - 0.5));
    };
}

class LegendWriter {
public:
    explicit LegendWriter(const World& world) : m_world(world) {}

    void addEchoes()
    {
        const Input right{Button::Right};
        const Input cast{Button::Act};
        add("The trail", "Your last three seconds. A ghost starts at the ring and follows the dots.",
            echoDrawing(0.4, {{4, right}, {5, {Button::Right, Button::Jump}}, {24, right}}));
        add("A pause", "Where you stood, and for how long. A ghost stands there just as long.",
            echoDrawing(0.8, {{90, {}}, {26, right}}));
        add("A ghost", "Each dot of its arch is half a second left. It will stop at the outline.",
            echoDrawing(0.4, {{32, right}, {1, cast}, {11, {}}}));
        add("The cross", "Two ghosts at most: the next cast ends the one with the cross.",
            echoDrawing(0.9, {{1, cast}, {21, right}, {4, {}}, {1, cast}, {60, {}}}));
        if (find(EntityType::Shrine) != nullptr)
            add("A reflection", "At a shrine, a ghost takes the mirrored trail of diamonds.",
                echoDrawing(0.45, {{20, {}}, {16, right}, {6, {}}}, {sampleOf(EntityType::Shrine, 1.5)}));
        if (find(EntityType::Veil) != nullptr)
            add("A veil", "A ghost that touches it stops there. You pass through.",
                echoDrawing(0.4, {{34, right}, {1, cast}, {60, {}}},
                            {sampleOf(EntityType::Veil, 2.2, 1, 2)}));
    }

    void addWiring()
    {
        const auto wired = [](Entity sample, const Entity* like) {
            return sample.set(Field::Channel, like->text(Field::Channel));
        };
        if (const Entity* plate =
                find(EntityType::Plate, [](const Entity& one) { return !one.flag(Field::Latch); })) {
            // Its letter is under it.
            const Appearance raised{.offset = {0, -0.4}};
            add("Letters", "A plate opens every door with its letter, while it is pressed.",
                piecesDrawing({{wired(sampleOf(EntityType::Plate, 0.5), plate), raised},
                               {wired(sampleOf(EntityType::Door, 2.4, 1, 1.7), plate), raised}}));
        }
        if (const Entity* plate =
                find(EntityType::Plate, [](const Entity& one) { return one.flag(Field::Latch); }))
            add("A plate with hooks", "One press opens the doors with its letter for good.",
                piecesDrawing({{wired(sampleOf(EntityType::Plate, 1.5).set(Field::Latch, true), plate),
                                {.offset = {0, -0.7}}}}));
        if (const Entity* door = find(EntityType::Door, showsTriggers))
            add("A ringed door",
                "It opens only with all its lamps lit: one for each plate or switch of its letter.",
                piecesDrawing({{wired(sampleOf(EntityType::Door, 1.5, 1, 2).set(Field::Needs, "all"), door),
                                {.triggers = {1, 2}}}}));
        if (const Entity* lever = find(EntityType::Switch))
            add("A switch", "Only Shadow or its throw sets it. The doors with its letter stay open.",
                piecesDrawing({{wired(sampleOf(EntityType::Switch, 0.5), lever), {}},
                               {wired(sampleOf(EntityType::Door, 2.4, 1, 2), lever), {}}}));
        if (const Entity* door = find(EntityType::LockedDoor))
            add("A key", "It opens one locked door of its kind. Everyone shares the keys.",
                piecesDrawing(
                    {{sampleOf(EntityType::Key, 0.5).set(Field::Lock, door->text(Field::Lock)), {}},
                     {sampleOf(EntityType::LockedDoor, 2.4, 1, 2).set(Field::Lock, door->text(Field::Lock)),
                      {}}}));
    }

    void addPieces()
    {
        const bool hasLight = m_world.pieceOf(Actor::Light) != kNoPiece;
        if (m_world.actors().size() > 1)
            add("The ring", "It is under the one that you are playing.",
                piecesDrawing({{actorAt(0, 0.7), {.ringed = true}}, {actorAt(1, 2.3), {.active = false}}}));
        if (find(EntityType::ShadowWall) != nullptr)
            add("Stripes", "A Shadow Wall. Only Shadow and its throw pass through.",
                piecesDrawing({{sampleOf(EntityType::ShadowWall, 1.5, 1, 2), {}}}));
        if (m_world.rules().mirrorWorld && std::ranges::any_of(m_world.pieces(), [](const Piece& piece) {
                return !piece.existsIn(Realm::Normal) || !piece.existsIn(Realm::Mirror);
            }))
            add("Dashes", "Something that is only there in the other world.",
                piecesDrawing({{sampleOf(EntityType::Platform, 0.5, 3).set(Field::World, "mirror"),
                                {.offset = {0, -0.5}, .presence = 0}}}));
        if (find(EntityType::MovingPlatform) != nullptr)
            add("A track", "The platform goes back and forth along it, and carries you.",
                piecesDrawing(
                    {{sampleOf(EntityType::MovingPlatform, 0.2, 1.5, 0.5).set(Field::Travel, Pair{2.1, 0}),
                      {.offset = {0, -0.7}}}}));
        if (find(EntityType::Ledge) != nullptr)
            add("A ledge", "You can jump up through it, and stand on it.",
                piecesDrawing({{sampleOf(EntityType::Ledge, 0.5, 3), {.offset = {0, -0.3}}}}));
        if (find(EntityType::Crumble) != nullptr)
            add("Crumble", "It breaks half a second after a step on it, and grows back.", [](DrawList& list) {
                const std::array cracks{Crack{{0, 0, 1}, 40}, Crack{{0, 0, 2}, 0}};
                drawEntity(list, sampleOf(EntityType::Crumble, 0.5, 3),
                           {.offset = {0, -0.5}, .cracks = cracks, .tick = 60});
            });
        if (find(EntityType::Lantern) != nullptr)
            add("A lantern's circle", "It sees that far. With ! it is after you, and with ? it is searching.",
                piecesDrawing({{sampleOf(EntityType::Lantern, 1.5).set(Field::Vision, 1.1),
                                {.offset = {0, -0.35}, .mode = LanternMode::Search}}}));
        if (find(EntityType::Checkpoint) != nullptr)
            add(hasLight ? "A waystone" : "A checkpoint",
                "When you fall or are hurt, you go back to the last one touched.",
                piecesDrawing({{sampleOf(EntityType::Checkpoint, 0.6), {.waystone = hasLight}},
                               {sampleOf(EntityType::Checkpoint, 2.4), {.on = 1, .waystone = hasLight}}}));
        if (const Entity* goal = find(EntityType::Goal)) {
            const std::string& who = goal->text(Field::For);
            add("The goal",
                who == "active" ? "Reach it to win the level."
                : who == "all"  ? "Everyone must stand in it at once."
                                : "Only the one whose name is over it wins there.",
                piecesDrawing({{sampleOf(EntityType::Goal, 1.5).set(Field::For, who), {}}}));
        }
    }

    void addHints()
    {
        add("Hints", "The mark shows where to start. The hollow figure is the guide.",
            [guide = actorAt(0, 2.7)](DrawList& list) {
                drawHintMark(list, {{0.8, kLegendFloor - 0.8, 0.6, 0.8}, "Go"});
                drawAsGuide(list, guide, {});
            });
    }

    std::vector<Card::Caption> finish() { return std::move(m_captions); }

private:
    /// The level's first entity of that type that passes the test, or null.
    const Entity* find(EntityType type, bool (*test)(const Entity&) = nullptr) const
    {
        for (const Entity& entity : m_world.level().entities())
            if (entity.type == type && (test == nullptr || test(entity)))
                return &entity;
        return nullptr;
    }

    Entity actorAt(std::size_t index, double x) const
    {
        return sampleOf(m_world.piece(m_world.pieceOf(m_world.actors()[index])).type, x);
    }

    void add(std::string name, std::string text, Drawing drawing)
    {
        auto draw = [looks = std::move(drawing)](DrawList& list) {
            DrawList whole{list.typesetter()};
            whole.begin(list.visible());
            looks(whole);
            list.add(Layer::Backdrop, {ShapeKind::Rounded, kLegendView, colour::kNormalWorld, 0.25});
            // Glows would be cut off at the picture's edge.
            whole.forEach([&](const Shape& shape) {
                if (shape.kind != ShapeKind::Glow)
                    list.add(Layer::Item, shape);
            });
        };
        m_captions.push_back({{kLegendView, 88, std::move(draw)}, std::move(name), std::move(text)});
    }

    const World& m_world;
    std::vector<Card::Caption> m_captions;
};

} // namespace

std::vector<Card::Caption> legendOf(const World& world, bool hasHints)
{
    LegendWriter writer{world};
    if (world.pieceOf(Actor::Light) != kNoPiece)
        writer.addEchoes();
    writer.addWiring();
    writer.addPieces();
    if (hasHints)
        writer.addHints();
    return writer.finish();
}

} // namespace weaver
