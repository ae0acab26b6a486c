#include "gpuprobe/runtime.hpp"
#include "wording.hpp"

namespace gpuprobe {
namespace {

std::string row(std::string name, const std::string& value) {
  constexpr std::size_t kWidth = 20;
  name.append(name.size() < kWidth ? kWidth - name.size() : 1, ' ');
  return name + value + "\n";
}

const char* yes_or_no(bool value) { return value ? "yes" : "no"; }

}  // namespace

std::string describe(const BuildInfo& build) {
  std::string text;
  if (build.cuda_version == 0) {
    text += row("CUDA", "disabled");
  } else {
    text += row("CUDA", detail::version_text(build.cuda_version));
    text += row("CUDA compiler", build.cuda_compiler);
    text += row("GPU images",
                build.images.empty() ? "not recorded" : detail::target_names(build.images));
    text += row("shared memory", std::to_string(build.shared_memory) + " bytes per block");
    text += row("managed memory", yes_or_no(build.managed_memory));
  }
  text += row("128-bit float", yes_or_no(build.float128));
  for (const BuildInfo::Probe& probe : build.probes) {
    text += row(probe.name, std::string(probe.present ? "present" : "absent") +
                                (probe.measured ? " (measured)" : " (not measured)"));
  }
  return text;
}

}  // namespace gpuprobe
