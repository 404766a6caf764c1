#include "shared/sim/Wiring.h"

#include <map>
#include <string_view>

namespace weaver {
namespace {

using Pieces = std::vector<PieceIndex>;

/// A name, or for a piece that states none, that piece alone.
using NameOrPiece = std::pair<std::string_view, PieceIndex>;

NameOrPiece nameOrPiece(const Entity& entity, Field field, PieceIndex index)
{
    const std::string& name = entity.text(field);
    return {name, name.empty() ? index : 0};
}

struct ChannelMembers {
    Pieces lasting;
    Pieces momentary;
    Pieces anyDoors;
    Pieces allDoors;
};

struct LockMembers {
    Pieces keys;
    std::map<NameOrPiece, Pieces> doors;
};

struct Members {
    Pieces shards;
    std::map<NameOrPiece, ChannelMembers> channels;
    std::map<std::string_view, LockMembers> locks;
};

Members gather(const Level& level)
{
    Members members;
    PieceIndex index = 0;
    for (const Entity& entity : level.entities()) {
        const auto channel = [&]() -> ChannelMembers& {
            return members.channels[nameOrPiece(entity, Field::Channel, index)];
        };
        switch (entity.type) {
        case EntityType::Shard:
            members.shards.push_back(index);
            break;
        case EntityType::Key:
            members.locks[entity.text(Field::Lock)].keys.push_back(index);
            break;
        case EntityType::LockedDoor:
            members.locks[entity.text(Field::Lock)].doors[nameOrPiece(entity, Field::Group, index)].push_back(
                index);
            break;
        case EntityType::Switch:
            channel().lasting.push_back(index);
            break;
        case EntityType::Plate:
            (entity.flag(Field::Latch) ? channel().lasting : channel().momentary).push_back(index);
            break;
        case EntityType::Door:
            (entity.text(Field::Needs) == "all" ? channel().allDoors : channel().anyDoors).push_back(index);
            break;
        default:
            break;
        }
        ++index;
    }
    return members;
}

/// Hands out flags in rising order.
class FlagDealer {
public:
    explicit FlagDealer(std::span<Piece> pieces) : m_pieces(pieces) {}

    /// One flag that all these pieces share.
    std::uint32_t share(std::span<const PieceIndex> members, std::uint32_t row)
    {
        for (const PieceIndex member : members) {
            m_pieces[member].flag = next();
            m_pieces[member].row = row;
        }
        m_owners.push_back(members.empty() ? kNoPiece : members.front());
        return next() - 1;
    }

    BitRange each(const Pieces& members, std::uint32_t row)
    {
        return rangeOf([&] {
            for (const PieceIndex& member : members)
                share({&member, 1}, row);
        });
    }

    Gate gate(const Pieces& doors, std::uint32_t row) { return {share(doors, row), m_owners.back()}; }

    /// Calls `deal(members, row)` for each group, and returns all the flags that were dealt meanwhile.
    template <class Groups, class Deal>
    BitRange rows(const Groups& groups, Deal deal)
    {
        return rangeOf([&] {
            std::uint32_t row = 0;
            for (const auto& group : groups)
                deal(group.second, row++);
        });
    }

    std::vector<PieceIndex> takeOwners() { return std::move(m_owners); }

private:
    std::uint32_t next() const { return static_cast<std::uint32_t>(m_owners.size()); }

    template <class Deal>
    BitRange rangeOf(Deal deal)
    {
        const std::uint32_t first = next();
        deal();
        return {first, next()};
    }

    std::span<Piece> m_pieces;
    std::vector<PieceIndex> m_owners;
};

} // namespace

Wiring wire(const Level& level, std::span<Piece> pieces)
{
    const Members members = gather(level);
    Wiring wiring;
    for (const auto& lock : members.locks)
        wiring.locks.push_back({.name = std::string{lock.first}});
    for (const auto& channel : members.channels)
        wiring.channels.push_back({.name = std::string{channel.first.first}});

    FlagDealer dealer{pieces};
    wiring.shards = dealer.each(members.shards, 0);
    wiring.keys = dealer.rows(members.locks, [&](const LockMembers& lock, std::uint32_t row) {
        wiring.locks[row].keys = dealer.each(lock.keys, row);
    });
    wiring.lockedDoors = dealer.rows(members.locks, [&](const LockMembers& lock, std::uint32_t row) {
        wiring.locks[row].doors =
            dealer.rows(lock.doors, [&](const Pieces& parts, std::uint32_t) { dealer.share(parts, row); });
    });
    wiring.lastingTriggers =
        dealer.rows(members.channels, [&](const ChannelMembers& channel, std::uint32_t row) {
            wiring.channels[row].lasting = dealer.each(channel.lasting, row);
        });
    wiring.momentaryTriggers =
        dealer.rows(members.channels, [&](const ChannelMembers& channel, std::uint32_t row) {
            wiring.channels[row].momentary = dealer.each(channel.momentary, row);
        });
    wiring.gates = dealer.rows(members.channels, [&](const ChannelMembers& channel, std::uint32_t row) {
        wiring.channels[row].any = dealer.gate(channel.anyDoors, row);
        wiring.channels[row].all = dealer.gate(channel.allDoors, row);
    });
    wiring.awake = {wiring.gates.end, wiring.gates.end + static_cast<std::uint32_t>(wiring.channels.size())};
    wiring.owners = dealer.takeOwners();
    return wiring;
}

} // namespace weaver
