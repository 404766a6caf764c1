#pragma once

#include "editor/exchange/Clues.h"
#include "editor/exchange/ReadSource.h"
#include "editor/exchange/tiled/Element.h"

namespace weaver::exchange {

class TiledProject;

/// The default members of a custom class.
struct CustomClass {
    /// Null if it has none.
    std::shared_ptr<const SourceProperties> members;
    Clues clues;
};

/// What the element's own properties say, and then the members of its class.
Clues cluesOf(const Element& owner, TiledProject& project);

/// The custom classes and enums of the Tiled project that a map belongs to. A map saves only the members that
/// differ from these. The project file is looked for when a type is first asked for.
class TiledProject {
public:
    /// `path` is the map's. The level is told which project was read, or why not. All must outlive this.
    TiledProject(const std::filesystem::path& path, const FileReader& readFile,
                 const FolderReader& readFolder, SourceLevel& level)
        : m_path(path), m_readFile(readFile), m_readFolder(readFolder), m_level(level)
    {
    }

    /// One with no members if the project has no such class.
    const CustomClass& classNamed(std::string_view name);
    /// The names that a number of that enum stands for, or else the value as it is.
    std::string enumText(std::string_view type, std::string_view value);

private:
    const Element* typeCalled(std::string_view name);
    void search();
    /// Returns whether that project holds the map.
    bool read(const std::filesystem::path& file);

    const std::filesystem::path& m_path;
    const FileReader& m_readFile;
    const FolderReader& m_readFolder;
    SourceLevel& m_level;
    bool m_hasSearched = false;
    std::string m_bytes;
    TiledText m_text;
    Element m_root;
    std::map<std::string_view, const Element*> m_types;
    std::map<const Element*, CustomClass> m_classes;
    /// How many classes are being read, each a member of the one before.
    int m_depth = 0;
};

} // namespace weaver::exchange
