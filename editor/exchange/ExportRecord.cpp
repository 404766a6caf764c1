#include "editor/exchange/ExportRecord.h"

#include "shared/disk/Files.h"
#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <QCryptographicHash>

namespace weaver::exchange {
namespace {

constexpr JsonFormat kExportRecordFormat{"weaver-export", "record of an export"};

std::pair<std::string, std::string> recordEntryOf(const std::filesystem::path& file, std::string_view bytes)
{
    return {
        pathText(file.filename()),
        QCryptographicHash::hash(QByteArrayView{bytes}, QCryptographicHash::Sha256).toHex().toStdString()};
}

} // namespace

std::filesystem::path ExportRecord::pathIn(const std::filesystem::path& folder)
{
    return folder / ".weaver-export";
}

std::optional<ExportRecord> ExportRecord::load(const std::filesystem::path& folder)
{
    std::error_code ignored;
    const Result<std::string> text = readTextFile(pathIn(folder));
    if (!text || std::filesystem::is_symlink(pathIn(folder), ignored))
        return std::nullopt;
    ExportRecord record;
    const Result<> read = readJson(*text, {}, kExportRecordFormat, [&](JsonObject& root) {
        for (const JsonValue& item : root.get("files").items()) {
            JsonObject file = item.object();
            record.m_files.emplace(file.get("file").text(), file.get("sha256").text());
        }
    });
    return read ? std::optional{std::move(record)} : std::nullopt;
}

Result<> ExportRecord::save(const std::filesystem::path& folder) const
{
    JsonListWriter files{JsonLayout::Lines};
    for (const auto& [name, digest] : m_files)
        files.json(JsonWriter{}.text("file", name).text("sha256", digest).finish());
    JsonWriter root{JsonLayout::Lines};
    root.header(kExportRecordFormat.name, kExportRecordFormat.version).json("files", files.finish());
    return writeFileAtomically(pathIn(folder), root.finish() + '\n');
}

void ExportRecord::add(const std::filesystem::path& file, std::string_view bytes)
{
    m_files.insert(recordEntryOf(file, bytes));
}

bool ExportRecord::names(const std::filesystem::path& file) const
{
    const std::string name = pathText(file.filename());
    const auto found = m_files.lower_bound({name, {}});
    return found != m_files.end() && found->first == name;
}

bool ExportRecord::owns(const std::filesystem::path& file) const
{
    if (std::error_code ignored; !names(file) || std::filesystem::is_symlink(file, ignored))
        return false;
    const Result<std::string> text = readTextFile(file);
    return text && m_files.contains(recordEntryOf(file, *text));
}

} // namespace weaver::exchange
