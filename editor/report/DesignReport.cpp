#include "editor/report/DesignReport.h"

#include "editor/proof/BlockerWords.h"
#include "editor/report/Sections.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

std::string verdictText(const Study& study)
{
    const Proof& proof = *study.check.proof;
    if (proof.verdict == Verdict::Solved)
        return fmt::format("It can be won: {} takes {}.",
                           study.found.stored ? "a stored replay" : "the solver's route",
                           inSeconds(study.pacing.steps.size()));
    if (proof.verdict == Verdict::Unsolvable)
        return "**It cannot be won.** " + asSentence(proof.reason) +
               (proof.blocker ? " The blocker: " + escaped(describe(*proof.blocker)) + '.' : "");
    return "**It is not proved to be winnable.**" +
           (proof.furthest ? ' ' + asSentence(proof.furthest->summary) : "");
}

void addOpening(Draft& draft)
{
    const LevelProperties& properties = draft.level.properties();
    const Study& study = draft.study;
    draft.page.heading(1, escaped(properties.name).empty() ? "Untitled level" : escaped(properties.name));

    std::vector<std::string> cast;
    for (const Actor actor : draft.world.actors())
        cast.emplace_back(actor == Actor::Light ? "the light" : specOf(typeOf(actor)).label);
    draft.page.paragraph(fmt::format(
        "A {} {}, in {}. {} {}",
        properties.intent.archetype ? fmt::format("{} level", nameOf(*properties.intent.archetype)) : "level",
        cast.empty() ? "with no actor yet" : "for " + listed(cast), countOf(study.rooms.size(), "room"),
        verdictText(study),
        fmt::format("{} the check: {}.", study.check.grade() == Grade::Passed ? "It passes" : "**It fails**",
                    study.check.tally())));
    draft.addPicture("level", "The whole level", {.firstView = !cast.empty()});
    if (!properties.intent.archetype)
        draft.missing.emplace_back("the level states no archetype, so its density is not judged");
}

void addWhatIsMissing(Draft& draft)
{
    draft.page.heading(2, "Missing");
    std::vector<std::string> lines;
    std::ranges::transform(draft.missing, std::back_inserter(lines), asSentence);
    if (lines.empty())
        draft.page.paragraph(
            "Nothing: the level states all that this report asks for, and all of it was measured.");
    else
        draft.page.bullets(lines);
}

} // namespace

void Draft::addPicture(std::string_view name, std::string_view caption, const Overlays& overlays,
                       std::optional<QRectF> area)
{
    pictures.emplace_back(fmt::format("{}-{}.png", stem, name),
                          renderLevel(world, overlays, kDefaultPixelsPerTile, area));
    page.picture(caption, pictures.back().first);
}

void Draft::lack(const std::string& what)
{
    page.paragraph("*Missing.* " + asSentence(what));
    missing.push_back(what);
}

Result<WrittenReport> writeDesignReport(const Level& level, const std::filesystem::path& path,
                                        const StudyOptions& options)
{
    if (const Result<> writable = checkReportPath(path); !writable)
        return fail(writable.error());

    const World world{level};
    const Study study = studyLevel(level, world, options);
    Draft draft{level, world, study, pathText(path.stem())};
    for (const auto add : {addOpening, addDimensions, addRationale, addGoals, addDiagram, addPlacements,
                           addPacing, addSlack, addRisks, addWhatIsMissing}) {
        if (options.sources.stop.stop_requested())
            return fail({"stopped; nothing was written"});
        add(draft);
    }

    WrittenReport written{.missing = draft.missing, .verdict = study.check.proof->verdict};
    for (const auto& [name, image] : draft.pictures)
        if (const Result<> saved =
                savePng(image, written.pictures.emplace_back(path.parent_path() / pathFromText(name)));
            !saved)
            return fail(saved.error());
    if (const Result<> saved = writeFileAtomically(path, draft.page.text()); !saved)
        return fail(saved.error());
    return written;
}

} // namespace weaver::exchange
