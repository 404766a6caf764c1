#include "game/flow/KeptFile.h"

#include "shared/disk/Files.h"

#include <fmt/core.h>

namespace weaver {

Result<> KeptFile::read(const Reader& reader)
{
    std::error_code failure;
    if (std::filesystem::status(m_path, failure).type() == std::filesystem::file_type::not_found)
        return {};
    const Result<std::string> text = readTextFile(m_path);
    const Result<> read = text ? reader(*text, pathText(m_path.filename())) : fail(text.error());
    if (read)
        return {};

    const auto aside = setAside();
    m_stuck = !aside;
    return fail({fmt::format("Your {} could not be read ({}). {}", m_noun, read.error().describe(),
                             aside ? fmt::format("The file has been kept as {}.", pathText(*aside))
                                   : "The file has been left as it is.")});
}

Result<> KeptFile::write(std::string_view text) const
{
    std::error_code failure; // If the folder cannot be made, writing says why.
    std::filesystem::create_directories(m_path.parent_path(), failure);
    const Result<> written = m_stuck ? fail({"a file that could not be read is in the way", pathText(m_path)})
                                     : writeFileAtomically(m_path, text);
    if (!written)
        return fail({fmt::format("Your {} could not be written: {}", m_noun, written.error().describe())});
    return {};
}

Result<> KeptFile::remove() const
{
    std::error_code failure;
    if (!m_stuck)
        std::filesystem::remove(m_path, failure);
    if (failure)
        return fail({fmt::format("Your {} could not be removed: {}: {}", m_noun, pathText(m_path),
                                 failure.message())});
    return {};
}

std::optional<std::filesystem::path> KeptFile::setAside() const
{
    std::error_code failure;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, failure); ++number)
        aside = std::filesystem::path{m_path}.replace_extension(fmt::format("damaged-{}.json", number));
    std::filesystem::rename(m_path, aside, failure);
    return failure ? std::nullopt : std::optional{aside};
}

} // namespace weaver
