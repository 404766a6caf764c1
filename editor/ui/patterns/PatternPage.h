#pragma once

#include "editor/ui/look/Parts.h"
#include "editor/ui/patterns/ExclusionRows.h"
#include "editor/ui/patterns/ItemRows.h"
#include "shared/level/PatternCatalogue.h"

#include <QWidget>

class QLabel;

namespace weaver {

/// The inspector's page for one selected pattern, made from the catalogue of patterns.
class PatternPage : public QWidget {
public:
    explicit PatternPage(Workspace& workspace);

    /// The pattern must be the current level's one selected.
    void showPattern(const Pattern& pattern);
    void focusFirstField();

private:
    struct OptionRow {
        PatternKind kind;
        const PatternOption* option;
        ValueEditor editor;
    };

    QWidget* makeButtons();
    void addOptions(const PatternSpec& kind);

    Workspace& m_workspace;
    QFormLayout* m_form;
    QLabel* m_summary = plainLabel();
    QWidget* m_reroll = nullptr;
    QWidget* m_exclude = nullptr;
    QWidget* m_sources = nullptr;
    std::optional<ItemRows> m_items;
    std::vector<OptionRow> m_options;
    ValueEditor m_note;
    ExclusionRows m_exclusions;
};

} // namespace weaver
