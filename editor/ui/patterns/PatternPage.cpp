#include "editor/ui/patterns/PatternPage.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/patterns/PatternActions.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace weaver {

PatternPage::PatternPage(Workspace& workspace)
    : m_workspace(workspace), m_form(new QFormLayout{this}), m_exclusions(workspace, *m_form)
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(5);
    m_summary->setObjectName("pattern summary");
    m_form->addRow(m_summary);
    m_form->addRow(makeButtons());
    m_items.emplace(workspace, *m_form);
    for (const PatternSpec& kind : allPatternKinds())
        addOptions(kind);

    const FieldSpec& note = specOf(Field::Note);
    m_note = valueEditorFor(note, [this](const ValueEditor::Change& change) {
        const auto changeNote = [&](Pattern& pattern) {
            pattern.note = std::get<std::string>(change(pattern.note));
        };
        changeSelectedPatterns(m_workspace, "Set Note", changeNote, true);
    });
    addFieldRow(*m_form, qtText(note.label), qtText(note.help), m_note.widget);
    m_note.widget->setObjectName("pattern note");
}

QWidget* PatternPage::makeButtons()
{
    const auto button = [this](const QString& text, const QString& tip, void (*run)(Workspace&)) {
        auto* made = new QPushButton{text};
        made->setObjectName("pattern " + text);
        made->setToolTip(tip);
        made->setFocusPolicy(Qt::NoFocus);
        made->setStyleSheet("padding: 3px 6px;");
        connect(made, &QPushButton::clicked, this, [this, run] { run(m_workspace); });
        return made;
    };
    m_reroll = button("Re-roll", "Try another seed (Shift+R)", rerollSelectedPatterns);
    m_exclude = button("Keep out", "Add a circle with no instance in it", addExclusionToSelected);
    m_sources = button("Select sources", "Select what it mirrors", [](Workspace& workspace) {
        workspace.document()->selectIds(workspace.document()->selected().patterns.front().of);
    });
    return inOneRow({m_reroll, m_exclude, m_sources,
                     button("Break", "Turn it into plain pieces (Ctrl+Shift+G)", breakSelectedPatterns)});
}

void PatternPage::addOptions(const PatternSpec& kind)
{
    for (const PatternOption& option : kind.options) {
        const QString label = qtText(option.spec.label);
        ValueEditor editor =
            valueEditorFor(option.spec, [this, &kind, &option, label](const ValueEditor::Change& change) {
                const auto changeOption = [&](Pattern& pattern) {
                    if (pattern.kind == kind.kind)
                        option.set(pattern, change(option.get(pattern)));
                };
                changeSelectedPatterns(m_workspace, "Set " + label, changeOption, true);
                // What was typed may have been rounded or refused.
                if (const Document* document = m_workspace.document();
                    document != nullptr && !document->selectedPatterns().empty())
                    showPattern(*findPattern(document->level(), document->selectedPatterns().front()));
            });
        addFieldRow(*m_form, label, qtText(option.spec.help), editor.widget);
        editor.widget->setObjectName(qtText(kind.name) + ' ' + qtText(option.spec.name));
        m_options.push_back({kind.kind, &option, std::move(editor)});
    }
}

void PatternPage::showPattern(const Pattern& pattern)
{
    const PatternYield& yield = m_workspace.document()->instances().of(pattern.id);
    m_summary->setText(summaryOf(pattern, yield));
    if (const QString style = "color: " + (yield.fallsShort() ? theme::kWarning : theme::kDim).name();
        style != m_summary->styleSheet())
        m_summary->setStyleSheet(style);
    m_reroll->setVisible(specOf(pattern.kind).random);
    m_exclude->setVisible(specOf(pattern.kind).random);
    m_sources->setVisible(pattern.kind == PatternKind::Mirror);
    m_items->show(pattern);
    for (const OptionRow& row : m_options) {
        m_form->setRowVisible(row.editor.widget, row.kind == pattern.kind);
        if (row.kind == pattern.kind)
            row.editor.show({1, [&](std::size_t) { return row.option->get(pattern); }});
    }
    m_note.show({1, [&](std::size_t) -> FieldValue { return pattern.note; }});
    m_exclusions.show(pattern);
}

void PatternPage::focusFirstField()
{
    for (const OptionRow& row : m_options) {
        if (!row.editor.widget->isHidden()) {
            auto* inner = row.editor.widget->findChild<QLineEdit*>();
            (inner != nullptr ? inner : row.editor.widget)->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace weaver
