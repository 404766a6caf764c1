#pragma once

#include "editor/ui/look/Theme.h"

#include <QIcon>

#include <cstdint>

namespace weaver {

enum class Symbol : std::uint8_t {
    New,
    Open,
    Save,
    Undo,
    Redo,
    Select,
    Link,
    Brush,
    Eraser,
    Line,
    Rectangle,
    Bucket,
    Play,
    Pause,
    StepBack,
    StepForward,
    Lanes,
    Restart,
    Fit,
    Grid,
    Camera,
    Eye,
    Lock,
    Arc,
    Reach,
    Mend,
    Clock,
    Check,
    Cross,
    Warning,
    Info,
    Question,
    Trash,
    Copy,
    Pencil,
    Chart,
    Plus,
    Up,
    Down,
    Right,
    Columns,
    Flag,
    Prefab,
    Search,
};

/// A line icon, drawn in code at whatever size and scale it is shown.
QIcon iconOf(Symbol symbol, const QColor& colour = theme::kText);

} // namespace weaver
