#include "wording.hpp"

namespace gpuprobe::detail {

std::string version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

std::string target_name(const Image& image) {
  std::string name = (image.is_ptx ? "compute_" : "sm_") + std::to_string(image.architecture);
  if (image.suffix) name += image.suffix;
  return name;
}

std::string target_names(const std::vector<Image>& images) {
  std::string names;
  for (const Image& image : images) names += (names.empty() ? "" : " ") + target_name(image);
  return names;
}

std::string label(const Device& gpu) {
  return "GPU " + std::to_string(gpu.index) + " (" + (gpu.name.empty() ? "" : gpu.name + ", ") +
         target_name({gpu.architecture, 0, false}) + ")";
}

std::string driver_update_for(int toolkit) {
  const int major = toolkit / 1000;
  const std::string text =
      "Update the driver to one for CUDA " + version_text(major < 11 ? toolkit : major * 1000);
  const int release = major == 11 ? 450 : major == 12 ? 525 : major == 13 ? 580 : 0;
  return text + (release ? " (release " + std::to_string(release) + " or later)" : "");
}

int first_toolkit_for(int architecture) {
  constexpr int kFirst[][2] = {{75, 10000},  {80, 11000},  {86, 11010},  {87, 11040},  {88, 13000},
                               {89, 11080},  {90, 11080},  {100, 12080}, {101, 12080}, {103, 12090},
                               {107, 13040}, {110, 12080}, {120, 12080}, {121, 12090}};
  for (const auto& [known, toolkit] : kFirst) {
    if (known == architecture) return toolkit;
  }
  return 0;
}

int last_toolkit_for(int architecture) {
  if (architecture < 30) return 8000;
  if (architecture < 35) return 10020;
  if (architecture < 50) return 11080;
  return architecture < 75 ? 12090 : 0;
}

void require_plausible(const Device& gpu) {
  if (gpu.architecture >= 10 && gpu.architecture < 1000 && gpu.driver_version >= 1000) return;
  throw Error("A Device with architecture " + std::to_string(gpu.architecture) +
              " and driver_version " + std::to_string(gpu.driver_version) +
              " is no GPU. Take one from gpuprobe::devices(), or give numbers like 86 and 12040.");
}

}  // namespace gpuprobe::detail
