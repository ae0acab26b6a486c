#include "settings.hpp"

#include <cctype>
#include <cstdlib>

namespace gpuprobe::settings {

std::string text(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

std::vector<std::string> folders(const char* name) {
  const std::string list = text(name) + ":";
  std::vector<std::string> entries;
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = list.find(':', start);
    if (end > start) entries.push_back(list.substr(start, end - start));
    start = end + 1;
  }
  return entries;
}

std::vector<std::string> toolkit_library_folders(const std::string& usual_root) {
  std::vector<std::string> entries;
  for (const std::string& root : {text("CUDA_HOME"), text("CUDA_PATH"), usual_root}) {
    if (!root.empty()) entries.insert(entries.end(), {root + "/lib64", root + "/lib"});
  }
  return entries;
}

bool is_off(std::string value) {
  for (char& letter : value) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  }
  return value == "OFF" || value == "0" || value == "NO" || value == "N" || value == "FALSE";
}

}  // namespace gpuprobe::settings
