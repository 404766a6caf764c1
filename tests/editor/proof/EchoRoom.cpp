#include "tests/editor/proof/EchoRoom.h"

#include "shared/core/Random.h"

#include <vector>

namespace weaver::test {
namespace {

/// The row of the floor's top.
constexpr int kFloor = 10;
/// The row in which things stand on it.
constexpr int kRow = kFloor - 1;

/// A hall with the light at its left and the goal at its right.
class Hall {
public:
    explicit Hall(int width)
        : m_rows(kFloor + 3, std::string(static_cast<std::size_t>(width), '#')), m_width(width)
    {
        fill(1, width - 1, 1, kFloor, '.');
        put(2, kRow, '0');
        put(width - 3, kRow, '>');
    }

    void put(int x, int y, char letter) { fill(x, x + 1, y, y + 1, letter); }

    void fill(int left, int right, int top, int bottom, char letter)
    {
        for (int y = top; y < bottom; ++y)
            for (int x = left; x < right; ++x)
                m_rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] = letter;
    }

    void door(int x, char letter, int floor = kFloor)
    {
        fill(x, x + 1, 1, floor - 3, '#');
        fill(x, x + 1, floor - 3, floor, letter);
    }

    void pit(int left, int right, char lid)
    {
        fill(left, right, kFloor, kFloor + 1, lid);
        fill(left, right, kFloor + 1, kFloor + 2, '^');
    }

    /// Raises the floor from there on, and the goal with it.
    void raise(int left, int height)
    {
        fill(left, m_width - 1, kFloor - height, kFloor, '#');
        put(m_width - 3, kRow - height, '>');
    }

    /// A closed pocket in a floor that is raised by two.
    void pocket(int left, int right, int firstCrumble)
    {
        fill(left, right, kRow, kFloor, '.');
        fill(left, right, kFloor, kFloor + 1, '^');
        fill(firstCrumble, right, kRow - 1, kRow, '%');
    }

    std::string diagram() const
    {
        std::string text;
        for (const std::string& row : m_rows)
            text.append(row).append("\n");
        return text;
    }

private:
    std::vector<std::string> m_rows;
    int m_width;
};

Hall plates(Random& random)
{
    const int count = random.between(2, 3);
    std::string letters = std::string{"abc"}.substr(0, static_cast<std::size_t>(count));
    for (std::size_t at = letters.size(); at > 1; --at)
        std::swap(letters[at - 1], letters[random.next() % at]);
    Hall hall{36};
    int x = random.between(2, 5);
    for (const char letter : letters)
        hall.put(x += random.between(2, 3), kRow, letter);
    x += random.between(3, 5);
    const int bridge = random.between(0, 3);
    hall.pit(x, x + bridge, '%');
    x += bridge;
    for (int door = 0; door < count; ++door, x += random.between(1, 3))
        hall.door(x, static_cast<char>('A' + door));
    return hall;
}

/// Two plates, in either order. Returns the x of the second.
int putPair(Hall& hall, Random& random, int x, int mostApart)
{
    const bool inOrder = random.oneIn(2);
    hall.put(x, kRow, inOrder ? 'a' : 'b');
    x += random.between(2, mostApart);
    hall.put(x, kRow, inOrder ? 'b' : 'a');
    return x;
}

Hall bridges(Random& random)
{
    Hall hall{34};
    int edge = putPair(hall, random, random.between(4, 6), 6);
    edge += random.between(3, 5);
    const int first = edge + random.between(2, 4);
    const int second = first + random.between(3, 5);
    hall.pit(edge, second + 1, '%');
    hall.door(first, 'A');
    hall.door(second, 'B');
    return hall;
}

Hall keeper(Random& random)
{
    Hall hall{39};
    const int far = random.between(6, 8);
    hall.put(far, kRow, 'c');
    const int door = putPair(hall, random, far + random.between(8, 11), 4) + 3;
    hall.pit(door + 1, door + 3, random.oneIn(2) ? '%' : '#');
    for (int at = 0; at < 3; ++at)
        hall.door(door + 3 * at, static_cast<char>('A' + at));
    return hall;
}

Hall pocket(Random& random)
{
    Hall hall{28};
    const int rest = random.between(4, 7);
    const int shrine = rest + random.between(3, 5);
    const int plate = 2 * shrine - rest;
    const int door = plate + random.between(2, 4);
    hall.put(rest, kRow, random.oneIn(2) ? '/' : '.');
    hall.put(shrine, kRow, '/');
    hall.raise(shrine + 2, 2);
    hall.pocket(shrine + 3, door, shrine + 3);
    hall.fill(plate, plate + 2, kRow, kFloor, 'a');
    hall.door(door, 'A', kFloor - 2);
    return hall;
}

Hall twoShrines(Random& random)
{
    Hall hall{32};
    const int rest = random.between(4, 6);
    const int low = rest + random.between(3, 4);
    const int high = low + random.between(2, 3);
    const int door = 2 * high - rest + 2;
    hall.raise(low + 2, 2);
    hall.pocket(low + 3, door, high + 2);
    hall.put(low, kRow, '/');
    hall.put(high, kRow - 2, '/');
    hall.fill(2 * low - rest, 2 * low - rest + 2, kRow, kFloor, 'a');
    hall.fill(door - 2, door, kRow, kFloor, 'b');
    hall.door(door, 'A', kFloor - 2);
    hall.door(door + 2, 'B', kFloor - 2);
    return hall;
}

Hall letGo(Random& random)
{
    Hall hall{45};
    const int plate = random.between(5, 7);
    const int gate = plate + random.between(20, 22);
    hall.put(plate, kRow, 'a');
    hall.fill(gate, gate + 7, 1, kRow, '#');
    hall.put(gate, kRow, 'A');
    hall.pit(gate, gate + 2, '%');
    hall.pit(gate + 2, gate + 7, 'A');
    if (random.oneIn(3)) {
        hall.put(plate + (random.oneIn(2) ? 2 : -2), kRow, 'b');
        hall.door(gate + 8, 'B');
    } else if (random.oneIn(2)) {
        hall.put(gate - random.between(3, 5), kRow, 'c');
        hall.pit(gate + 7, gate + 9, '%');
        hall.door(gate + 9, 'C');
    }
    return hall;
}

Hall crossing(Random& random, bool hasToll)
{
    Hall hall{30};
    const int pedestal = random.between(12, 14);
    const int edge = pedestal + random.between(1, 2);
    const int bank = edge + random.between(5, 6);
    hall.fill(pedestal, edge, kRow, kFloor, '#');
    hall.put(edge - 1, kRow - 1, '/');
    hall.pit(edge, bank, '.');
    hall.fill(edge + 2, bank + 1, 1, kFloor - 2, '#');
    if (hasToll) {
        hall.put(pedestal - random.between(3, 8), kRow, 'a');
        hall.fill(edge + 3, edge + 4, kFloor - 2, kFloor, 'A');
    }
    return hall;
}

Hall ferry(Random& random)
{
    return crossing(random, false);
}

Hall toll(Random& random)
{
    return crossing(random, true);
}

Hall shelf(Random& random)
{
    Hall hall{24};
    const int wall = random.between(12, 15);
    const int height = random.between(4, 6);
    hall.raise(wall, height);
    if (random.oneIn(2)) {
        hall.put(6, kRow, 'a');
        hall.door(wall + 2, 'A', kFloor - height);
    }
    return hall;
}

Hall veil(Random& random)
{
    Hall hall{40};
    const int plate = random.between(5, 8);
    hall.put(plate, kRow, 'a');
    hall.put(plate + 1, kRow, '~');
    hall.put(plate + random.between(3, 5), kRow, 'b');
    hall.door(plate + 23, 'A');
    hall.door(plate + 25, 'B');
    return hall;
}

Hall ledges(Random& random)
{
    Hall hall{30};
    hall.fill(4, 8, kFloor - 3, kFloor - 2, '=');
    hall.fill(9, 13, kFloor - 5, kFloor - 4, '#');
    hall.put(random.between(9, 12), kFloor - 6, 'a');
    hall.put(random.between(4, 7), kFloor - 4, 'b');
    const int edge = random.between(15, 17);
    hall.pit(edge, edge + 3, '.');
    hall.door(22, 'A');
    hall.door(24, 'B');
    return hall;
}

} // namespace

std::string echoRoom(EchoIdea idea, std::uint64_t seed)
{
    constexpr std::array kMakers{plates, bridges, keeper, pocket, twoShrines, letGo,
                                 ferry,  toll,    shelf,  veil,   ledges};
    static_assert(kMakers.size() == kEchoIdeaNames.size());
    Random random{seed};
    return kMakers[static_cast<std::size_t>(idea)](random).diagram();
}

} // namespace weaver::test
