#include "settings.hpp"

#include <cctype>
#include <cstdlib>

namespace gpuprobe::settings {

std::string text(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool is_off(std::string value) {
  for (char& letter : value) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  }
  return value == "OFF" || value == "0" || value == "NO" || value == "N" || value == "FALSE";
}

}  // namespace gpuprobe::settings
