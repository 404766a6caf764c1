#include "shared/play/ToastText.h"

#include "shared/qt/QtText.h"
#include "shared/scene/Effects.h"
#include "shared/sim/Names.h"
#include "shared/sim/Pickups.h"

namespace weaver {
namespace {

/// For the middle of a sentence.
QString wordFor(Actor actor)
{
    return actor == Actor::Light ? labelOf(actor).toLower() : labelOf(actor);
}

QString harmText(const World& world, const State& state, const Event& event)
{
    if (isAskedRespawn(world, event))
        return state.checkpoint == kNoPiece ? QStringLiteral("Back to the start") : respawnLabel(world);
    QString what = QStringLiteral("%1 fell");
    if (event.piece != kNoPiece) {
        const EntityType cause = world.piece(event.piece).type;
        what = cause == EntityType::Lantern  ? QStringLiteral("A lantern caught %1")
               : cause == EntityType::Spikes ? QStringLiteral("%1 hit the spikes")
                                             : QStringLiteral("%1 was squeezed");
    }
    what = what.arg(what.startsWith(u'%') ? labelOf(event.actor) : wordFor(event.actor));
    if (!world.rules().hearts || state.hearts == 0)
        return what;
    return what + (state.hearts == 1 ? QStringLiteral(": last heart")
                                     : QStringLiteral(": %1 hearts left").arg(state.hearts));
}

} // namespace

QString labelOf(Actor actor)
{
    return qtText(specOf(typeOf(actor)).label);
}

QString labelOf(Realm realm)
{
    return realm == Realm::Normal ? QStringLiteral("Normal") : QStringLiteral("Mirror");
}

QString labelOf(const Level& level)
{
    // No label has room for more.
    constexpr qsizetype kLongest = 200;
    const QString name = QString::fromStdString(level.properties().name).left(kLongest).simplified();
    return name.isEmpty() ? QStringLiteral("Untitled level") : name;
}

QString respawnLabel(const World& world)
{
    return world.pieceOf(Actor::Light) != kNoPiece ? QStringLiteral("Back to the waystone")
                                                   : QStringLiteral("Back to the checkpoint");
}

QString toastFor(const World& world, const State& state, const Event& event)
{
    switch (event.kind) {
    case EventKind::Swapped:
        return QStringLiteral("You are %1").arg(wordFor(event.actor));
    case EventKind::Flipped:
        return QStringLiteral("%1 World").arg(labelOf(state.realm));
    case EventKind::FlipRefused:
        return QStringLiteral("No room for %1 in the other world").arg(wordFor(event.actor));
    case EventKind::ShardTaken:
        return QStringLiteral("Shard %1 of %2")
            .arg(shardsTaken(world, state))
            .arg(world.wiring().shards.size());
    case EventKind::KeyTaken:
        return QStringLiteral("Got the %1 key")
            .arg(QString::fromStdString(world.entity(event.piece).text(Field::Lock)));
    case EventKind::DoorUnlocked:
        return QStringLiteral("Door unlocked");
    case EventKind::SwitchSet:
        return QStringLiteral("Switch set");
    case EventKind::CheckpointSet:
        return world.pieceOf(Actor::Light) != kNoPiece ? QStringLiteral("Waystone lit")
                                                       : QStringLiteral("Checkpoint reached");
    case EventKind::Cast:
        return event.piece != kNoPiece ? QStringLiteral("Reflected") : QString{};
    case EventKind::GhostDropped:
        return QStringLiteral("The oldest ghost is gone");
    case EventKind::LanternStunned:
        return QStringLiteral("Lantern stunned");
    case EventKind::Hurt:
        return harmText(world, state, event);
    default:
        return {};
    }
}

} // namespace weaver
