#pragma once

#include "editor/ui/Workspace.h"

#include <QAbstractTableModel>

#include <set>

namespace weaver {

/// Some of a level's patterns and entities.
struct OutlineItems {
    std::vector<std::string> patterns;
    /// In rising order.
    std::vector<Row> rows;

    std::size_t size() const { return patterns.size() + rows.size(); }
    bool operator==(const OutlineItems&) const = default;
};

/// The current level as lines: the designer's groups, the patterns and entities that are in none, and then a
/// heading for each type of which there are many. A heading's members are listed while it is open. A search
/// lists its matches with no headings.
/// It reads the selection from the document, as a QItemSelection of 100,000 lines takes seconds.
class OutlineModel : public QAbstractTableModel {
public:
    static constexpr int kFoldColumn = 0;
    static constexpr int kNameColumn = 1;
    static constexpr int kHiddenColumn = 2;
    static constexpr int kLockedColumn = 3;

    OutlineModel(Workspace& workspace, QObject* parent);

    /// Matches the type, the id, and any text, name, note or group, in any letter case.
    void search(const QString& text);
    /// What those lines stand for. A heading stands for all its members. `rows` may repeat, in any order.
    OutlineItems itemsOn(int first, int last) const;
    /// The line that lists it, or the closed heading that it is under, or -1.
    int lineOf(const Pick& pick) const;
    bool isHeading(int line) const;
    /// Opens or closes the heading on that line, if there is one.
    void toggle(int line);
    /// Whether everything that the line stands for has the mark.
    bool allHave(Mark mark, int line) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// The name of a group can be edited.
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// A group's name or a type. The section of loose items has neither.
    using Heading = std::pair<std::string, std::optional<EntityType>>;

    struct Section {
        Heading heading;
        OutlineItems items;
        int firstLine = 0;
        bool open = true;

        bool hasHeading() const { return heading != Heading{}; }
        int firstItemLine() const { return firstLine + (hasHeading() ? 1 : 0); }
        int endLine() const { return firstItemLine() + (open ? static_cast<int>(items.size()) : 0); }
        bool operator==(const Section&) const = default;
    };

    /// How many members of a section are selected, hidden and locked.
    struct Tally {
        std::size_t selected = 0;
        std::array<std::size_t, 2> marked{};
    };

    const Section& sectionOn(int line) const;
    Pick pickOn(int line) const;
    const Tally& tallyOf(const Section& section) const;
    QVariant headingData(const Section& section, int column, int role) const;
    QVariant pickData(const Pick& pick, int column, int role) const;
    bool matches(const Entity& entity) const;
    bool matches(const Pattern& pattern) const;
    std::vector<Section> sectionsOf(const Level& level) const;
    void refill();

    Workspace& m_workspace;
    QString m_search;
    /// None is empty.
    std::vector<Section> m_sections;
    std::set<Heading> m_open;
    /// The level has changed since the sections were made.
    bool m_waiting = false;
    /// By a section's first line. Each is counted when its heading is first drawn after a change.
    mutable std::map<int, Tally> m_tallies;
};

} // namespace weaver
