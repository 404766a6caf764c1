#include "game/desktop/screens/LevelSelect.h"

#include "game/desktop/screens/LevelTile.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/level/LevelHash.h"
#include "shared/scene/Labels.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>

namespace weaver {
namespace {

std::vector<std::filesystem::path> otherPacks(const Profile& profile)
{
    std::vector<std::filesystem::path> found =
        listFolder(profile.folders().levels).value_or(std::vector<std::filesystem::path>{});
    for (const std::string& folder : profile.records().packs)
        found.push_back(pathFromText(folder));

    std::vector<std::filesystem::path> packs{profile.folders().campaign()};
    for (const std::filesystem::path& folder : found) {
        std::error_code failure;
        const auto isSame = [&](const auto& other) {
            return std::filesystem::equivalent(folder, other, failure);
        };
        if (isPack(folder) && std::ranges::none_of(packs, isSame))
            packs.push_back(folder);
    }
    packs.erase(packs.begin());
    return packs;
}

/// `upNextGiven` says whether an earlier level of the pack is the one to play next.
LevelTile* makeTile(const Profile& profile, const std::filesystem::path& path, bool& upNextGiven)
{
    const Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded)
        return new LevelTile{QString::fromStdString(pathText(path.filename())), LevelStanding::Broken, {}};
    const QString name = QString::fromStdString(labelOf(loaded->level));
    const auto best = profile.records().cleared.find(profile.recordKeyOf(path));
    if (best == profile.records().cleared.end())
        return new LevelTile{
            name, std::exchange(upNextGiven, true) ? LevelStanding::Waiting : LevelStanding::UpNext, {}};
    const bool stillCounts = best->second.levelHash == levelHash(loaded->level);
    return new LevelTile{name, LevelStanding::Cleared,
                         stillCounts ? QString::fromStdString(formatTime(best->second.ticks)) : QString{}};
}

} // namespace

LevelSelect::LevelSelect(const Profile& profile, Play play, const MenuAction& back)
    : Screen("more-levels", 1120), m_play(std::move(play))
{
    addHeader("More levels", back);
    const std::vector<std::filesystem::path> packs = otherPacks(profile);
    for (const std::filesystem::path& folder : packs)
        addPack(profile, folder);
    if (packs.empty())
        addLabel("No other packs were found.", "body");
    column().addSpacing(4);
    addButton("Open a level or pack…", [this] { chooseFile(); })->setObjectName("small");
}

void LevelSelect::addHeading(const std::string& text, const char* style)
{
    constexpr qsizetype kLongest = 300;
    column().addSpacing(5);
    addLabel(QString::fromStdString(text).left(kLongest).simplified(), style)->setAlignment(Qt::AlignLeft);
}

void LevelSelect::addPack(const Profile& profile, const std::filesystem::path& folder)
{
    const Result<Pack> pack = loadPack(folder);
    if (!pack) {
        addNotice(QString::fromStdString(pack.error().describe()));
        return;
    }
    addHeading(pack->name.empty() ? pathText(folder.filename()) : pack->name, "section");
    bool upNextGiven = false;
    for (std::size_t index = 0; index < pack->levels.size(); ++index) {
        const PackLevel& level = pack->levels[index];
        if (!level.act.empty())
            addHeading(level.act, "body");
        if (index == 0 || !level.act.empty())
            column().addLayout(m_acts.emplace_back(new QGridLayout).grid);

        LevelTile* tile = makeTile(profile, level.path, upNextGiven);
        connect(
            tile, &QPushButton::clicked, this, [this, folder, index] { m_play(folder, index); },
            Qt::QueuedConnection);
        m_acts.back().grid->addWidget(tile);
        m_acts.back().tiles.push_back(tile);
        if (upNextGiven && !std::exchange(m_hasUpNext, true))
            setFirstFocus(tile);
    }
}

void LevelSelect::fit(double scale, int width)
{
    const int gap = qRound(8 * scale);
    const int columns = std::max(1, static_cast<int>((width + gap) / (200 * scale + gap)));
    for (const Act& act : m_acts) {
        act.grid->setSpacing(gap);
        act.grid->setAlignment(Qt::AlignLeft);
        for (int index = 0; LevelTile * tile : act.tiles) {
            tile->fit(scale, (width - 2 + gap) / columns - gap);
            act.grid->removeWidget(tile);
            act.grid->addWidget(tile, index / columns, index % columns);
            ++index;
        }
    }
}

void LevelSelect::chooseFile()
{
    auto* dialog = new QFileDialog{window(),
                                   "Open a level or pack",
                                   {},
                                   "Levels and packs (*.level.json *.txt pack.json);;All files (*)"};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this](const QString& file) { m_play(pathFromText(file.toStdString()), 0); }, Qt::QueuedConnection);
    dialog->open();
}

} // namespace weaver
