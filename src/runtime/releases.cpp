#include "releases.hpp"

#include <algorithm>

namespace gpuprobe::detail {

Releases releases_with(int architecture, char suffix) {
  if (architecture < 30) return {0, 8000};
  if (architecture < 35) return {0, 10020};
  if (architecture < 50) return {0, 11080};
  if (architecture < 75) return {0, 12090};
  constexpr int kFirst[][2] = {{75, 10000},  {80, 11000},  {86, 11010},  {87, 11040},  {88, 13000},
                               {89, 11080},  {90, 11080},  {100, 12080}, {103, 12090}, {107, 13040},
                               {110, 12080}, {120, 12080}, {121, 12090}};
  const int first_with_suffix = suffix == 'f' ? 12090 : suffix == 'a' ? 12000 : 0;
  for (const auto& [chip, first] : kFirst) {
    if (chip == chip_of(architecture)) return {std::max(first, first_with_suffix), 0};
  }
  return {};
}

int driver_release_for(int toolkit) {
  constexpr int kReleases[][2] = {{10000, 410}, {10010, 418}, {10020, 440},
                                  {11000, 450}, {12000, 525}, {13000, 580}};
  for (const auto& [version, release] : kReleases) {
    if (version == least_driver_for(toolkit)) return release;
  }
  return 0;
}

}  // namespace gpuprobe::detail
