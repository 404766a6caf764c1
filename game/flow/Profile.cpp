#include "game/flow/Profile.h"

#include "shared/disk/Files.h"
#include "shared/play/Startup.h"

#include <QStandardPaths>

namespace weaver {
namespace {

std::filesystem::path userFolder(QStandardPaths::StandardLocation kind)
{
    return pathFromText(QStandardPaths::writableLocation(kind).toStdString()) / "weaver-shadow";
}

template <class Target, class Value>
void readInto(Target& target, KeptFile& file, Result<Value> (*parse)(std::string_view, std::string_view),
              std::vector<std::string>& notices)
{
    const Result<> read = file.read([&](std::string_view text, std::string_view fileName) -> Result<> {
        Result<Value> parsed = parse(text, fileName);
        if (!parsed)
            return fail(parsed.error());
        target = std::move(*parsed);
        return {};
    });
    if (!read)
        notices.push_back(read.error().describe());
}

std::filesystem::path resolved(const std::filesystem::path& path)
{
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path, failure);
    return failure ? path : real;
}

} // namespace

GameFolders GameFolders::standard()
{
    return {shippedLevelsFolder(), userFolder(QStandardPaths::GenericDataLocation),
            userFolder(QStandardPaths::GenericConfigLocation)};
}

Profile::Profile(GameFolders folders)
    : m_folders(std::move(folders)),
      m_settingsFile(m_folders.settings / "settings.json", "settings"),
      m_saveFile(m_folders.data / "save.json", "saved game"),
      m_recordsFile(m_folders.data / "records.json", "best times")
{
    readInto(m_settings, m_settingsFile, parseSettings, m_notices);
    readInto(m_savedGame, m_saveFile, parseSavedGame, m_notices);
    readInto(m_records, m_recordsFile, parseRecords, m_notices);
}

Result<> Profile::setSettings(const Settings& settings)
{
    m_settings = settings;
    return m_settingsFile.write(formatSettings(settings));
}

Result<> Profile::setSavedGame(const std::optional<SavedGame>& save)
{
    m_savedGame = save;
    return save ? m_saveFile.write(formatSavedGame(*save)) : m_saveFile.remove();
}

Result<> Profile::setRecords(const Records& records)
{
    m_records = records;
    return m_recordsFile.write(formatRecords(records));
}

void Profile::notePack(const std::filesystem::path& pack)
{
    const std::filesystem::path full = resolved(pack);
    std::error_code failure;
    m_records.notePack(pathText(std::filesystem::is_directory(full, failure) ? full : full.parent_path()));
}

std::string Profile::recordKeyOf(const std::filesystem::path& level) const
{
    const std::filesystem::path full = resolved(level);
    const std::filesystem::path shipped = full.lexically_relative(resolved(m_folders.levels));
    return pathText(shipped.empty() || *shipped.begin() == ".." ? full : shipped);
}

} // namespace weaver
