#include "shared/level/Entity.h"

#include <algorithm>
#include <cassert>

namespace weaver {

const FieldValue& Entity::value(Field field) const
{
    const auto found = std::ranges::find(stated, field, &StatedField::field);
    return found != stated.end() ? found->value : specOf(field).fallback;
}

Entity& Entity::set(Field field, FieldValue newValue)
{
    assert(specOf(type).has(field) && newValue.index() == specOf(field).fallback.index());
    const auto place = std::ranges::lower_bound(stated, field, {}, &StatedField::field);
    if (place != stated.end() && place->field == field)
        place->value = std::move(newValue);
    else
        stated.insert(place, {field, std::move(newValue)});
    return *this;
}

Entity& Entity::unset(Field field)
{
    std::erase_if(stated, [field](const StatedField& one) { return one.field == field; });
    return *this;
}

Entity& Entity::change(Field field, FieldValue newValue)
{
    if (newValue == value(field))
        return *this;
    return newValue == specOf(field).fallback ? unset(field) : set(field, std::move(newValue));
}

} // namespace weaver
