#pragma once

#include "editor/exchange/Import.h"

#include <set>

namespace weaver::exchange {

/// What becomes of one kind, or of one object.
struct Choice {
    Target target;
    Basis basis = Basis::Guessed;
    std::string reason;
    /// The name of its row: setting that changes it.
    std::string name;
    std::vector<StatedField> fields;
    /// See `Guess`. Only a guess is weak.
    bool isWeak = false;
    bool isLadder = false;
    /// It is the guess, or the mapping only confirms that.
    bool isAsGuessed = false;
    /// The name in the mapping that made the choice, if one did. It may be a wider one than `name`.
    std::string setName;
};

/// Matches a mapping against the names of a source. Both must outlive it.
class Chooser {
public:
    Chooser(const Source& source, const Mapping& mapping);

    /// One for each kind of the level.
    std::vector<Choice> choose(const SourceLevel& level);
    /// If the mapping names this one object.
    std::optional<Choice> chooseAlone(const SourceObject& object);

    /// A line for each name of the mapping that the source does not have.
    std::vector<std::string> strayNames() const;

private:
    std::optional<Choice> setBy(std::string_view name) const;

    const Source& m_source;
    const Mapping& m_mapping;
    /// Every name of a kind or a layer.
    std::set<std::string, std::less<>> m_known;
    /// The mapping's names that fit no name exactly, which may then match in any letter case.
    std::map<std::string, Target, CaselessLess> m_loose;
    std::set<std::string, CaselessLess> m_usedAlone;
};

} // namespace weaver::exchange
