#include "editor/ui/docks/FieldEditor.h"

#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/NumberEdit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace weaver {
namespace {

using Entities = std::span<const Entity* const>;

/// What `read` gives for every one of them, or none if they differ.
template <class Read>
auto common(Entities entities, Read read)
{
    const auto first = read(*entities.front());
    const bool same =
        std::ranges::all_of(entities, [&](const Entity* entity) { return read(*entity) == first; });
    return same ? std::optional{first} : std::nullopt;
}

FieldEditor numberEditor(double least, double most, std::function<double(const Entity&)> read,
                         std::function<void(Entity&, double)> write, const FieldEditor::OnEdit& onEdit)
{
    auto* edit = new NumberEdit{least, most, [onEdit, write = std::move(write)](double value) {
                                    onEdit([&](Entity& entity) { write(entity, value); });
                                }};
    return {edit,
            [edit, read = std::move(read)](Entities entities) { edit->showValue(common(entities, read)); }};
}

FieldEditor sideBySide(const FieldEditor& left, const FieldEditor& right)
{
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout{both};
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(left.widget);
    layout->addWidget(right.widget);
    return {both, [left, right](Entities entities) {
                left.show(entities);
                right.show(entities);
            }};
}

FieldEditor pairEditor(const FieldSpec& spec, const FieldEditor::OnEdit& onEdit)
{
    const auto half = [&, field = spec.field](double Pair::* member) {
        const auto write = [=](Entity& entity, double value) {
            Pair pair = entity.pair(field);
            pair.*member = value;
            setField(entity, field, pair);
        };
        return numberEditor(
            spec.least, spec.most, [=](const Entity& entity) { return entity.pair(field).*member; }, write,
            onEdit);
    };
    return sideBySide(half(&Pair::first), half(&Pair::second));
}

FieldEditor flagEditor(Field field, const FieldEditor::OnEdit& onEdit)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [=](bool on) { onEdit([&](Entity& entity) { setField(entity, field, on); }); });
    return {
        box, [=](Entities entities) {
            const auto on = common(entities, [&](const Entity& entity) { return entity.flag(field); });
            box->setCheckState(on == true ? Qt::Checked : on == false ? Qt::Unchecked : Qt::PartiallyChecked);
            box->setTristate(!on.has_value());
        }};
}

std::optional<std::string_view> commonText(Entities entities, Field field)
{
    return common(entities, [&](const Entity& entity) { return std::string_view{entity.text(field)}; });
}

FieldEditor choiceEditor(const FieldSpec& spec, const FieldEditor::OnEdit& onEdit)
{
    const Field field = spec.field;
    auto* box = new QComboBox;
    box->setPlaceholderText("mixed");
    for (const std::string_view choice : spec.choices)
        box->addItem(qtText(choice));
    QObject::connect(box, &QComboBox::textActivated, box, [=](const QString& choice) {
        onEdit([&](Entity& entity) { setField(entity, field, choice.toStdString()); });
    });
    return {box, [=](Entities entities) {
                const auto choice = commonText(entities, field);
                box->setCurrentIndex(choice ? box->findText(qtText(*choice)) : -1);
            }};
}

FieldEditor textEditor(Field field, const FieldEditor::OnEdit& onEdit)
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max());
    QObject::connect(edit, &QLineEdit::textEdited, edit, [=](const QString& text) {
        onEdit([&](Entity& entity) { setField(entity, field, text.toStdString()); });
    });
    return {edit, [=](Entities entities) {
                const auto text = commonText(entities, field);
                edit->setPlaceholderText(text ? "" : "mixed");
                if (const QString shown = qtText(text.value_or("")); shown != edit->text()) {
                    edit->setText(shown);
                    edit->setCursorPosition(0);
                }
            }};
}

} // namespace

FieldEditor editorFor(const FieldSpec& spec, const FieldEditor::OnEdit& onEdit)
{
    const Field field = spec.field;
    switch (spec.kind) {
    case FieldKind::Flag:
        return flagEditor(field, onEdit);
    case FieldKind::Number:
        return numberEditor(
            spec.least, spec.most, [=](const Entity& entity) { return entity.number(field); },
            [=](Entity& entity, double value) { setField(entity, field, value); }, onEdit);
    case FieldKind::Choice:
        return choiceEditor(spec, onEdit);
    case FieldKind::Offset:
    case FieldKind::Span:
        return pairEditor(spec, onEdit);
    case FieldKind::Text:
    case FieldKind::Name:
        break;
    }
    return textEditor(field, onEdit);
}

FieldEditor editorFor(double TileRect::* first, double TileRect::* second, double least, double most,
                      const FieldEditor::OnEdit& onEdit)
{
    const auto half = [&](double TileRect::* member) {
        return numberEditor(
            least, most, [=](const Entity& entity) { return entity.rect.*member; },
            [=](Entity& entity, double value) { entity.rect.*member = tidy(value); }, onEdit);
    };
    return sideBySide(half(first), half(second));
}

} // namespace weaver
