#include "editor/exchange/Legends.h"
#include "editor/exchange/mapping/Guesses.h"
#include "shared/format/DiagramLegend.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

using enum EntityType;

/// How one character is used.
struct Usage {
    std::size_t cells = 0;
    std::size_t stretches = 0;
    std::size_t inBottomRow = 0;
    int firstColumn = 0;

    /// Its cells mostly have a neighbour of their kind.
    bool comesInRuns() const { return 2 * cells >= 3 * stretches; }
};

/// Outside the well-known legends, this goes by how a character is used as much as by what it is.
class DiagramGuesser {
public:
    explicit DiagramGuesser(const SourceLevel& level)
        : m_level(level), m_usages(level.kinds.size()), m_guesses(level.kinds.size())
    {
        level.grids.front().forEachStretch([&](std::uint32_t kind, int column, int row, int length) {
            Usage& usage = m_usages[kind];
            usage.firstColumn = usage.cells == 0 ? column : usage.firstColumn;
            usage.cells += static_cast<std::size_t>(length);
            usage.inBottomRow += row == level.height - 1 ? static_cast<std::size_t>(length) : 0;
            ++usage.stretches;
        });
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            m_guesses[index].name = level.kinds[index].name;
    }

    std::vector<Guess> guess()
    {
        decideEach(" .", {}, "empty space");
        if (followOurLegend())
            return std::move(m_guesses);
        if (m_level.legend != nullptr) {
            followLegend(*m_level.legend);
        } else {
            guessAirAndGround();
            guessEnds();
        }
        guessTheRest();
        return std::move(m_guesses);
    }

private:
    /// The kind of that character, if it is there and still undecided.
    std::optional<std::size_t> open(char letter) const
    {
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            if (m_guesses[index].name == std::string_view{&letter, 1} && m_guesses[index].reason.empty())
                return index;
        return std::nullopt;
    }

    /// The undecided kind with the highest score, if any is above 0.
    template <class Score>
    std::optional<std::size_t> best(Score score) const
    {
        std::optional<std::size_t> found;
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            if (m_guesses[index].reason.empty() &&
                score(m_usages[index]) > (found ? score(m_usages[*found]) : 0))
                found = index;
        return found;
    }

    void decide(std::optional<std::size_t> kind, Target target, std::string_view reason, bool isWeak = false)
    {
        if (kind) {
            m_guesses[*kind].isWeak = isWeak;
            m_guesses[*kind].target = target;
            m_guesses[*kind].reason = reason;
        }
    }

    void decideEach(std::string_view letters, Target target, std::string_view reason)
    {
        for (const char letter : letters)
            decide(open(letter), target, reason);
    }

    bool holds(Target type) const { return std::ranges::count(m_guesses, type, &Guess::target) > 0; }

    bool followOurLegend()
    {
        const auto glyph = [](const Guess& guess) {
            return guess.name.size() == 1 ? glyphOf(guess.name[0]) : nullptr;
        };
        const auto isOurs = [&](const Guess& guess) {
            return !guess.reason.empty() || glyph(guess) != nullptr;
        };
        const auto isSingle = [&](char letter) { return open(letter) && m_usages[*open(letter)].cells == 1; };
        if (!std::ranges::all_of(m_guesses, isOurs) || !open('>') ||
            !std::ranges::any_of(std::string_view{"@&0"}, isSingle))
            return false;
        for (Guess& guess : m_guesses)
            if (guess.reason.empty())
                guess = {glyph(guess)->entity.type, "the diagram fits our own legend", guess.name,
                         glyph(guess)->entity.stated};
        return true;
    }

    void followLegend(const Legend& legend)
    {
        decide(open(legend.air), {}, "empty space");
        for (std::size_t index = 0; index < m_guesses.size(); ++index) {
            const std::string& name = m_guesses[index].name;
            if (name == kImpliedStart || name == kImpliedFinish)
                decide(index, name == kImpliedStart ? Aria : Goal,
                       fmt::format("none is marked, so by {} it is on the {} floor", legend.name,
                                   name == kImpliedStart ? "first" : "last"),
                       true);
            else if (const LegendEntry* entry = legend.find(name[0]))
                decide(index, entry->target, fmt::format("in {} it is {}", legend.name, entry->meaning));
        }
    }

    bool isAnyOf(std::optional<std::size_t> kind, std::string_view letters) const
    {
        return kind && letters.find(m_guesses[*kind].name) != std::string_view::npos;
    }

    /// Danger outranks ground, so this comes before the bottom row is taken for that.
    void guessDangers()
    {
        decideEach("^", Spikes, "the usual sign for spikes");
        for (const char letter : std::string_view{"~LlWw+!x"}) {
            const std::optional<std::size_t> kind = open(letter);
            if (!kind || !m_usages[*kind].comesInRuns() ||
                2 * m_usages[*kind].inBottomRow < m_usages[*kind].cells)
                continue;
            const bool hasBanks = std::ranges::any_of(std::string_view{"#X="}, [&](char bank) {
                const auto found =
                    std::ranges::find(m_level.kinds, std::string_view{&bank, 1}, &SourceKind::name);
                return found != m_level.kinds.end();
            });
            if (hasBanks)
                decide(kind, Spikes, "a usual sign for lava, water or danger, and it lies along the bottom");
        }
    }

    void guessAirAndGround()
    {
        std::size_t blank = 0;
        for (std::size_t index = 0; index < m_guesses.size(); ++index)
            blank += m_guesses[index].reason.empty() ? 0 : m_usages[index].cells;
        decide(open('#'), Platform, "the usual sign for a wall");
        const std::size_t area = static_cast<std::size_t>(m_level.width) * m_level.height;
        if (10 * blank < area) {
            const auto commonest = best([](const Usage& usage) { return usage.cells; });
            const auto usual = open('-') ? open('-') : open('0') ? open('0') : open('_');
            if (usual && 4 * m_usages[*usual].cells > m_usages[*commonest].cells)
                decide(usual, {}, "empty space");
            else if (commonest && 4 * m_usages[*commonest].cells > area)
                decide(commonest, {}, "the commonest character, so it is empty space");
        }
        guessDangers();
        if (const auto floor = best([](const Usage& usage) { return usage.inBottomRow; }); !holds(Platform))
            decide(floor, Platform, "most of the bottom row is made of it", !isAnyOf(floor, "X=█"));
    }

    void guessEnds()
    {
        const auto firstOf = [&](std::string_view letters, std::size_t mostCells) {
            for (const char letter : letters)
                if (const auto kind = open(letter); kind && m_usages[*kind].cells <= mostCells)
                    return kind;
            return std::optional<std::size_t>{};
        };
        const auto start = firstOf(kUsualStarts, 1);
        decide(start, Aria, "it occurs once, and is a usual sign for the start", !isAnyOf(start, "@{PS1"));
        const auto exit = firstOf("}X>FEGxf!oO", 1);
        decide(exit, Goal, "it occurs once, and is a usual sign for the exit", !isAnyOf(exit, "}X>FE"));
        if (!holds(Goal))
            decide(firstOf("}XF", 3), Goal, "it is rare, and is a usual sign for the exit", true);
        if (!holds(Aria))
            decide(best([&](const Usage& usage) {
                       return usage.cells == 1 ? m_level.width - usage.firstColumn : 0;
                   }),
                   Aria, "the leftmost character that occurs once", true);
        if (!holds(Goal))
            decide(best([](const Usage& usage) { return usage.cells == 1 ? usage.firstColumn + 1 : 0; }),
                   Goal, "the rightmost character that occurs once", true);
    }

    void guessTheRest()
    {
        decideEach("-_=~", Ledge, "a usual sign for a one-way platform");
        decideEach("H", Ledge, "a usual sign for a ladder; there are none here, so each rung is a ledge");
        guessDangers();
        decideEach("*$oOGgc", Shard, "a usual sign for a collectible");
        decideEach("Kk", Key, "a usual sign for a key");
        if (holds(Key))
            decideEach("DdL", LockedDoor, "a usual sign for a door, in a diagram with a key");
        decideEach("?QS[]<>|", Platform, "a usual sign for a block");
        decideEach(":,'`\"", {}, "a usual sign for decoration");
        decideEach("Ee()", Lantern, "a usual sign for an enemy");
        for (std::size_t index = 0; index < m_guesses.size(); ++index) {
            if (!m_guesses[index].reason.empty())
                continue;
            const Usage& usage = m_usages[index];
            if (isAnyOf(index, "+!x") && usage.comesInRuns())
                decide(index, Spikes, "a usual sign for danger, and it comes in runs");
            else if (usage.comesInRuns() && !isAnyOf(index, "C"))
                decide(index, Platform, "it comes in runs, as ground does", true);
            else if (isAnyOf(index, "C") && usage.cells > 3)
                decide(index, Shard, "a usual sign for a coin");
            else if (isAnyOf(index, "+!ABCDMm"))
                decide(index, Lantern, "it stands alone, and is a usual sign for an enemy");
            else
                decide(index, {}, "nothing says what it is", true);
        }
    }

    const SourceLevel& m_level;
    std::vector<Usage> m_usages;
    std::vector<Guess> m_guesses;
};

} // namespace

std::vector<Guess> guessDiagram(const SourceLevel& level)
{
    return DiagramGuesser{level}.guess();
}

} // namespace weaver::exchange
