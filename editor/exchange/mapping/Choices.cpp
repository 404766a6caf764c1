#include "editor/exchange/mapping/Choices.h"

#include "editor/exchange/mapping/Guesses.h"
#include "shared/format/Messages.h"

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

/// What the rest of a layer is called, beside the kinds that have rows of their own.
constexpr std::string_view kRest = "(other)";

/// The most specific first, and all before the names of its layer.
std::vector<std::string> ownNamesOf(const SourceLevel& level, const SourceKind& kind)
{
    const SourceLayer& layer = level.layers[kind.layer];
    std::vector<std::string> plain{kind.number, kind.name, kind.file};
    // An object is what its class says, whichever tile shows it.
    if (kind.outline != Outline::Cell)
        std::swap(plain[0], plain[1]);
    // A value is "#3" only while it has no name, and "3" in any case.
    if (layer.form == LayerForm::Values)
        plain = {kind.name.empty() ? kind.number : kind.name, kind.number.substr(1)};
    plain.emplace_back(kind.outline == Outline::Text ? "(text)" : nameOf(kind.mark));

    std::vector<std::string> names;
    std::erase(plain, "");
    for (const std::string& name : plain) {
        if (layer.form != LayerForm::Characters)
            names.push_back(layer.path() + '/' + name);
        names.push_back(name);
    }
    return names;
}

std::string restOf(const SourceLayer& layer)
{
    return fmt::format("{}/{}", layer.path(), kRest);
}

} // namespace

Chooser::Chooser(const Source& source, const Mapping& mapping) : m_source(source), m_mapping(mapping)
{
    if (mapping.names.empty())
        return;
    for (const SourceLevel& level : source.levels) {
        for (const SourceLayer& layer : level.layers) {
            m_known.insert(layer.names.begin(), layer.names.end());
            m_known.insert(restOf(layer));
        }
        for (const SourceKind& kind : level.kinds)
            for (std::string& name : ownNamesOf(level, kind))
                m_known.insert(std::move(name));
    }
    for (const auto& [name, target] : mapping.names)
        if (source.form != SourceForm::Diagram && !m_known.contains(name))
            m_loose[name] = target;
}

std::optional<Choice> Chooser::setBy(std::string_view name) const
{
    const auto choice = [](const auto& entry) {
        return Choice{entry.second, Basis::Set, fmt::format("the mapping sets {}", mention(entry.first))};
    };
    if (const auto exact = m_mapping.names.find(name); exact != m_mapping.names.end())
        return choice(*exact);
    if (const auto loose = m_loose.find(name); loose != m_loose.end())
        return choice(*loose);
    return std::nullopt;
}

std::vector<Choice> Chooser::choose(const SourceLevel& level)
{
    const bool isDiagram = m_source.form == SourceForm::Diagram;
    std::vector<Guess> guesses = isDiagram ? guessDiagram(level) : guessMap(level);
    // A row's name must reach its own kinds alone, or else changing one row would change another.
    std::map<std::string, std::set<Target>> targetsByName;
    std::vector<bool> isShared(level.layers.size());
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        targetsByName[guesses[index].name].insert(guesses[index].target);
        if (!guesses[index].name.empty())
            isShared[level.kinds[index].layer] = true;
    }

    std::vector<Choice> choices;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        Guess& guess = guesses[index];
        const SourceKind& kind = level.kinds[index];
        const SourceLayer& layer = level.layers[kind.layer];
        std::vector<std::string> names = ownNamesOf(level, kind);
        if (!isDiagram) {
            if (guess.name.empty())
                names.push_back(restOf(layer));
            names.insert(names.end(), layer.names.begin(), layer.names.end());
            names.emplace_back("*");
        }
        std::optional<Choice> choice;
        for (auto name = names.begin(); !choice && name != names.end(); ++name)
            choice = setBy(*name);
        if (!choice && !m_mapping.guesses)
            choice = Choice{{}, Basis::Set, "guessing is off"};
        if (!choice)
            choice = Choice{.target = guess.target,
                            .basis = guess.certain ? Basis::Exported : Basis::Guessed,
                            .reason = std::move(guess.reason),
                            .fields = std::move(guess.fields)};
        const bool isAmbiguous = targetsByName[guess.name].size() > 1 || guess.name.starts_with('#');
        choice->name = guess.name.empty()          ? isShared[kind.layer] ? restOf(layer) : layer.path()
                                : isAmbiguous && !isDiagram ? layer.path() + '/' + guess.name
                                                   : guess.name;
        choices.push_back(std::move(*choice));
    }
    return choices;
}

std::optional<Choice> Chooser::chooseAlone(const SourceObject& object)
{
    if (!m_loose.contains(object.name) || m_known.contains(object.name))
        return std::nullopt;
    m_usedAlone.insert(object.name);
    std::optional<Choice> choice = setBy(object.name);
    choice->name = object.name;
    return choice;
}

std::vector<std::string> Chooser::strayNames() const
{
    const std::vector<std::string_view> known{m_known.begin(), m_known.end()};
    const std::set<std::string_view, CaselessLess> caseless{known.begin(), known.end()};
    const bool isDiagram = m_source.form == SourceForm::Diagram;
    std::vector<std::string> lines;
    for (const auto& [name, target] : m_mapping.names)
        if (isDiagram ? !m_known.contains(name)
                      : !caseless.contains(name) && !m_usedAlone.contains(name) && name != "*")
            lines.push_back(fmt::format("the mapping sets {}, but nothing has that name{}", mention(name),
                                        didYouMean(name, known)));
    return lines;
}

} // namespace weaver::exchange
