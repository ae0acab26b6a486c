// The runtime's environment variables.
#pragma once

#include <string>

namespace gpuprobe::settings {

/// The variable's value, or "" if it is unset.
std::string text(const char* name);

/// Whether `value` is one of CMake's spellings of false, such as OFF, 0 or no.
bool is_off(std::string value);

}  // namespace gpuprobe::settings
