#include "editor/exchange/mapping/Choices.h"

#include "editor/exchange/mapping/Guesses.h"
#include "shared/format/Messages.h"

#include <fmt/core.h>

#include <algorithm>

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
    if (kind.name.empty())
        plain.push_back(kind.label);
    plain.insert(plain.end(), kind.tags.begin(), kind.tags.end());
    plain.emplace_back(kind.outline == Outline::Text ? "(text)" : nameOf(kind.mark));
    if (!kind.tileset.empty())
        plain.push_back(kind.tileset + "#*");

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

/// By kind: the name of its row. That must reach no kind that is guessed otherwise, or else changing one row
/// would change another. So it is narrowed to its layer if need be, and then to what sets it apart.
std::vector<std::string> rowNamesOf(const SourceLevel& level, std::span<const Guess> guesses)
{
    std::map<std::string_view, std::set<Target>> inLevel;
    std::map<std::pair<std::string_view, std::string_view>, std::set<Target>> inLayer;
    std::set<std::string_view> sharedLayers;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const Guess& guess = guesses[index];
        const SourceKind& kind = level.kinds[index];
        const std::string& path = level.layers[kind.layer].path();
        if (guess.name.empty())
            continue;
        sharedLayers.insert(path);
        std::vector<std::string_view> names{guess.name, kind.name, kind.file, nameOf(kind.mark)};
        names.insert(names.end(), kind.tags.begin(), kind.tags.end());
        for (const std::string_view name : names) {
            inLevel[name].insert(guess.target);
            inLayer[{path, name}].insert(guess.target);
        }
    }

    std::vector<std::string> rows;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const Guess& guess = guesses[index];
        const SourceLayer& layer = level.layers[level.kinds[index].layer];
        const bool hasDetail = !guess.detail.empty() && guess.detail != guess.name;
        if (guess.name.empty())
            rows.push_back(sharedLayers.contains(layer.path()) ? restOf(layer) : layer.path());
        else if (layer.form == LayerForm::Characters ||
                 (inLevel[guess.name].size() == 1 && !guess.name.starts_with('#')))
            rows.push_back(guess.name);
        else if (inLayer[{layer.path(), guess.name}].size() == 1)
            rows.push_back(fmt::format("{}/{}", layer.path(), guess.name));
        else
            rows.push_back(fmt::format("{}/{}/{}", layer.path(), guess.name,
                                       hasDetail ? std::string_view{guess.detail} : kRest));
    }
    return rows;
}

/// A start or a finish that a legend implies gives way to one that the mapping sets.
void dropNeedlessEnds(const SourceLevel& level, std::vector<Choice>& choices)
{
    for (const SourceObject& implied : level.objects)
        if (Choice& choice = choices[implied.kind];
            choice.basis == Basis::Guessed && std::ranges::count(choices, choice.target, &Choice::target) > 1)
            choice = {.reason = "the mapping sets another", .name = choice.name};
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
        return Choice{.target = entry.second,
                      .basis = Basis::Set,
                      .reason = fmt::format("the mapping sets {}", mention(entry.first)),
                      .setName = entry.first};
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
    std::vector<std::string> rows = rowNamesOf(level, guesses);
    std::vector<Choice> choices;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        Guess& guess = guesses[index];
        const SourceKind& kind = level.kinds[index];
        const SourceLayer& layer = level.layers[kind.layer];
        std::vector<std::string> names;
        if (!m_mapping.names.empty()) {
            names = ownNamesOf(level, kind);
            if (!guess.name.empty() && std::ranges::count(names, rows[index]) == 0)
                names.insert(names.begin(), *m_known.insert(rows[index]).first);
            if (guess.name.empty())
                names.push_back(restOf(layer));
            if (!isDiagram) {
                names.insert(names.end(), layer.names.begin(), layer.names.end());
                names.emplace_back("*");
            }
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
                            .fields = std::move(guess.fields),
                            .isWeak = guess.isWeak};
        choice->isAsGuessed = m_mapping.guesses && choice->target == guess.target && !guess.certain;
        choice->isLadder = choice->isAsGuessed && guess.isLadder;
        choice->name = std::move(rows[index]);
        choices.push_back(std::move(*choice));
    }
    if (isDiagram)
        dropNeedlessEnds(level, choices);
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
