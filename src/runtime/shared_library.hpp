// The dynamic loader.
#pragma once

#include <string>

namespace gpuprobe::shared_library {

/// A handle, or null with the reason in last_error().
void* open(const std::string& name);

std::string last_error();

/// The file that `handle` was loaded from.
std::string path_of(void* handle);

/// From now on, whoever in this process opens `name` gets the symbols of the library at `path`,
/// unless a library of that name is loaded already. Returns false if that cannot be arranged.
bool alias(const std::string& name, const std::string& path);

}  // namespace gpuprobe::shared_library
