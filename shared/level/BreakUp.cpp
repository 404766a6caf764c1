#include "shared/level/BreakUp.h"

namespace weaver {

void breakUp(LevelEdit& edit, const Pattern& pattern, std::span<const Entity> instances)
{
    std::vector<Pattern>& patterns = edit.properties->patterns;
    std::erase_if(patterns, [&](const Pattern& one) { return one.id == pattern.id; });
    for (Pattern& mirror : patterns)
        if (std::erase(mirror.of, pattern.id) > 0)
            for (const Entity& instance : instances)
                mirror.of.push_back(instance.id);
    for (const Entity& instance : instances) {
        Entity& piece = edit.put.emplace_back(instance);
        if (&instance == instances.data() && piece.text(Field::Note).empty())
            piece.change(Field::Note, pattern.note);
        if (!pattern.outlineGroup.empty())
            piece.set(Field::OutlineGroup, pattern.outlineGroup);
    }
}

} // namespace weaver
