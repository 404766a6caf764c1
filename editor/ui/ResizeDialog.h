#pragma once

#include "editor/model/Document.h"

class QWidget;

namespace weaver {

/// Asks for the level's new size and for the sides that move, names what would be lost, and makes the edit.
void askToResize(Document& document, QWidget* parent);

} // namespace weaver
