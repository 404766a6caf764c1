#include "editor/ui/docks/FieldEditor.h"

#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/NumberEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace weaver {
namespace {

using Values = ValueEditor::Values;

/// The value of every one of them, or none if they differ.
template <class Value>
std::optional<Value> common(const Values& values)
{
    const FieldValue first = values.at(0);
    for (std::size_t index = 1; index < values.count; ++index)
        if (values.at(index) != first)
            return std::nullopt;
    return std::get<Value>(first);
}

void replaceWith(const ValueEditor::OnEdit& onEdit, const FieldValue& value)
{
    onEdit([&](const FieldValue&) { return value; });
}

ValueEditor numberEditor(const FieldSpec& spec, const ValueEditor::OnEdit& onEdit)
{
    auto* edit =
        new NumberEdit{spec.least, spec.most, [onEdit](double value) { replaceWith(onEdit, value); }};
    return {edit, [edit](const Values& values) { edit->showValue(common<double>(values)); }};
}

ValueEditor pairEditor(const FieldSpec& spec, const ValueEditor::OnEdit& onEdit)
{
    const auto half = [&](double Pair::* member) -> ValueEditor {
        const ValueEditor number = numberEditor(spec, [=](const ValueEditor::Change& change) {
            onEdit([&](FieldValue value) {
                double& own = std::get<Pair>(value).*member;
                own = std::get<double>(change(own));
                return value;
            });
        });
        return {number.widget, [=](const Values& values) {
                    number.show({values.count, [&](std::size_t index) -> FieldValue {
                                     return std::get<Pair>(values.at(index)).*member;
                                 }});
                }};
    };
    const ValueEditor left = half(&Pair::first);
    const ValueEditor right = half(&Pair::second);
    return {inOneRow({left.widget, right.widget}), [left, right](const Values& values) {
                left.show(values);
                right.show(values);
            }};
}

ValueEditor flagEditor(const ValueEditor::OnEdit& onEdit)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool on) { replaceWith(onEdit, on); });
    return {
        box, [=](const Values& values) {
            const auto on = common<bool>(values);
            box->setCheckState(on == true ? Qt::Checked : on == false ? Qt::Unchecked : Qt::PartiallyChecked);
            box->setTristate(!on.has_value());
        }};
}

ValueEditor choiceEditor(const FieldSpec& spec, const ValueEditor::OnEdit& onEdit)
{
    auto* box = new QComboBox;
    box->setPlaceholderText("mixed");
    for (const std::string_view choice : spec.choices)
        box->addItem(qtText(choice));
    QObject::connect(box, &QComboBox::textActivated, box,
                     [=](const QString& choice) { replaceWith(onEdit, choice.toStdString()); });
    return {box, [=](const Values& values) {
                const auto choice = common<std::string>(values);
                box->setCurrentIndex(choice ? box->findText(qtText(*choice)) : -1);
            }};
}

ValueEditor textEditor(const ValueEditor::OnEdit& onEdit)
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max());
    QObject::connect(edit, &QLineEdit::textEdited, edit,
                     [=](const QString& text) { replaceWith(onEdit, text.toStdString()); });
    return {edit, [=](const Values& values) {
                const auto text = common<std::string>(values);
                edit->setPlaceholderText(text ? "" : "mixed");
                if (const QString shown = qtText(text.value_or("")); shown != edit->text()) {
                    edit->setText(shown);
                    edit->setCursorPosition(0);
                }
            }};
}

/// An editor of the value that `read` and `write` find in an entity.
template <class Read, class Write>
FieldEditor entityEditor(const FieldSpec& spec, Read read, Write write, const FieldEditor::OnEdit& onEdit)
{
    const ValueEditor editor = valueEditorFor(spec, [=](const ValueEditor::Change& change) {
        onEdit([&](Entity& entity) { write(entity, change(read(entity))); });
    });
    return {editor.widget, [=](std::span<const Entity* const> entities) {
                editor.show({entities.size(), [&](std::size_t index) { return read(*entities[index]); }});
            }};
}

} // namespace

ValueEditor valueEditorFor(const FieldSpec& spec, const ValueEditor::OnEdit& onEdit)
{
    switch (spec.kind) {
    case FieldKind::Flag:
        return flagEditor(onEdit);
    case FieldKind::Number:
        return numberEditor(spec, onEdit);
    case FieldKind::Choice:
        return choiceEditor(spec, onEdit);
    case FieldKind::Offset:
    case FieldKind::Span:
        return pairEditor(spec, onEdit);
    case FieldKind::Text:
    case FieldKind::Name:
        break;
    }
    return textEditor(onEdit);
}

FieldEditor editorFor(const FieldSpec& spec, const FieldEditor::OnEdit& onEdit)
{
    const Field field = spec.field;
    return entityEditor(
        spec, [field](const Entity& entity) { return entity.value(field); },
        [field](Entity& entity, FieldValue value) { setField(entity, field, std::move(value)); }, onEdit);
}

FieldEditor editorFor(double TileRect::* first, double TileRect::* second, double least, double most,
                      const FieldEditor::OnEdit& onEdit)
{
    const auto read = [=](const Entity& entity) -> FieldValue {
        return Pair{entity.rect.*first, entity.rect.*second};
    };
    const auto write = [=](Entity& entity, const FieldValue& value) {
        entity.rect.*first = tidy(std::get<Pair>(value).first);
        entity.rect.*second = tidy(std::get<Pair>(value).second);
    };
    return entityEditor({.kind = FieldKind::Offset, .least = least, .most = most}, read, write, onEdit);
}

void addFieldRow(QFormLayout& form, const QString& label, const QString& help, QWidget* widget)
{
    QLabel* name = plainLabel(label, "dim");
    name->setMinimumWidth(56);
    name->setToolTip(plainTip(help));
    widget->setToolTip(plainTip(help));
    widget->setObjectName("field " + label);
    form.addRow(name, widget);
}

QWidget* inOneRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QToolButton* rowButton(Symbol symbol, const QString& tip)
{
    auto* button = new QToolButton;
    button->setIcon(iconOf(symbol, theme::kDim));
    button->setIconSize({14, 14});
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace weaver
