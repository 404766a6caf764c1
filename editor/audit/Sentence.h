#pragma once

#include <string>

namespace weaver {

/// A message of the audit or the proof tools, with a capital and a full stop.
inline std::string sentenceOf(std::string message)
{
    if (message.empty())
        return message;
    if (message.front() >= 'a' && message.front() <= 'z')
        message.front() = static_cast<char>(message.front() - 'a' + 'A');
    return message.ends_with('.') || message.ends_with('?') ? message : message + '.';
}

} // namespace weaver
