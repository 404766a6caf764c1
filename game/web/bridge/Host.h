#pragma once

#include "shared/scene/Typesetter.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What the C++ asks of the page. page/wasm/Host.ts declares the same functions.
//
// A text goes to the page as the address of a string_view. One comes from the page as a string that it has
// made with `newText`, and that `takeText` frees.

#ifdef __wasi__
#define WEAVER_IMPORT(name) [[clang::import_module("host"), clang::import_name(#name)]]
#define WEAVER_EXPORT(name) [[clang::export_name(#name)]]
#else
#define WEAVER_IMPORT(name)
#define WEAVER_EXPORT(name)
#endif

namespace weaver::host {

using TextOut = const std::string_view&;
using TextIn = std::string*;

/// Nothing for a null one.
std::optional<std::string> takeText(TextIn text);
/// Keeps the text until the next call, for an export to return.
const std::string_view* answer(std::string text);

WEAVER_IMPORT(nanoseconds) double nanoseconds();
WEAVER_IMPORT(timeStamp) TextIn timeStamp();
WEAVER_IMPORT(log) void log(TextOut message);

/// Null if there is no such text, or storage is blocked.
WEAVER_IMPORT(readStored) TextIn readStored(TextOut key);
/// These two return null, or why they failed.
WEAVER_IMPORT(writeStored) TextIn writeStored(TextOut key, TextOut text);
WEAVER_IMPORT(removeStored) TextIn removeStored(TextOut key);
/// From now on, nothing is read from the browser's storage or written to it.
WEAVER_IMPORT(storeInMemory) void storeInMemory();
WEAVER_IMPORT(download) void download(TextOut fileName, TextOut text);

WEAVER_IMPORT(measureText) void measureText(TextOut text, Face face, double size, TextSize* measured);
/// The lines, with a newline between each two.
WEAVER_IMPORT(wrapText) TextIn wrapText(TextOut text, Face face, double size, double width);
WEAVER_IMPORT(elideText) TextIn elideText(TextOut text, Face face, double size, double width);
WEAVER_IMPORT(capitals) TextIn capitals(TextOut text);
/// Fills in a Mesh::Letters.
WEAVER_IMPORT(letters) void letters(TextOut text, Face face, int size, void* letters);

/// The JSON of ShownCard. `null` takes the card away.
WEAVER_IMPORT(showCard) void showCard(TextOut card, bool overLevel);
WEAVER_IMPORT(refreshCard) void refreshCard(TextOut state);
WEAVER_IMPORT(commandCard) void commandCard(int padCommand);
WEAVER_IMPORT(requestFrame) void requestFrame();
WEAVER_IMPORT(sound) void sound(int cue, int volume);
/// These two are for a screen reader.
WEAVER_IMPORT(announce) void announce(TextOut toast);
WEAVER_IMPORT(describeHud) void describeHud(TextOut hud);

WEAVER_IMPORT(setTitle) void setTitle(TextOut title);
WEAVER_IMPORT(fillsScreen) bool fillsScreen();
WEAVER_IMPORT(fillScreen) void fillScreen(bool fill);
WEAVER_IMPORT(keepAwake) void keepAwake(bool awake);
WEAVER_IMPORT(chooseFiles) void chooseFiles();
WEAVER_IMPORT(licences) TextIn licences();
WEAVER_IMPORT(prefersReducedMotion) bool prefersReducedMotion();

} // namespace weaver::host
