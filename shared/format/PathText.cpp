#include "shared/format/PathText.h"

#include "shared/core/Text.h"

namespace weaver {

std::string pathText(const std::filesystem::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromText(std::string_view text)
{
    return std::u8string{text.begin(), text.end()};
}

bool hasEnding(const std::filesystem::path& path, std::string_view ending)
{
    const std::string name = pathText(path.filename());
    return name.size() >= ending.size() &&
           equalsIgnoringCase(std::string_view{name}.substr(name.size() - ending.size()), ending);
}

std::filesystem::path levelStemOf(const std::filesystem::path& path)
{
    std::filesystem::path stem = path;
    stem.replace_extension();
    return hasEnding(path, ".level.json") ? stem.replace_extension() : stem;
}

} // namespace weaver
