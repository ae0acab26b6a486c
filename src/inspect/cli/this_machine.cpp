#include "this_machine.hpp"

#include <algorithm>
#include <cstdio>

#include "../../../cmake/common/driver.h"
#include "../../../cmake/common/driver_errors.h"
#include "../../runtime/image_rule.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace gpuprobe::inspect {
namespace {

// What the driver itself prints is not marked.
constexpr std::string_view kMark = "@gpuprobe:";

void tell(const char* key, int number, const char* text) {
  printf("\n%s%s %d %s\n", kMark.data(), key, number, text);
  fflush(stdout);
}

}  // namespace

int list_gpus() {
  if (driver::handle() == nullptr) {
    const char* why = driver::load_error();
    const bool missing = strstr(why, "libcuda.so.1: cannot open") != nullptr;
    tell(missing ? "missing" : "error", 0, why);
    return 0;
  }
  int result = driver::call("cuInit", 0U);
  int version = 0;
  int count = 0;
  if (result == driver::kSuccess || result == driver::kNoDevice) {
    driver::call("cuDriverGetVersion", &version);
    tell("driver", version, "");
  }
  if (result == driver::kSuccess) result = driver::call("cuDeviceGetCount", &count);
  for (int ordinal = 0; ordinal < count && result == driver::kSuccess; ++ordinal) {
    driver::Gpu gpu;
    result = driver::describe_gpu(ordinal, &gpu);
    if (result == driver::kSuccess) tell("gpu", gpu.architecture, gpu.name);
  }
  if (result != driver::kSuccess && result != driver::kNoDevice) {
    tell("error", result, driver::describe(result));
  }
  return 0;
}

std::string active_environment() {
  const std::string venv = environment_variable("VIRTUAL_ENV");
  return venv.empty() ? environment_variable("CONDA_PREFIX") : venv;
}

ThisMachine look_at_this_machine(int seconds) {
  // Not by this program's path, which may be gone by the end of a run.
  const Answer answer = ask({"/proc/self/exe", kListGpus}, seconds);
  ThisMachine machine;
  machine.why_no_gpu = "The driver finds no GPU.";
  for (const std::string& line : split(answer.output, "\r\n")) {
    char key[16] = "";
    int number = 0;
    int length = 0;
    if (!starts_with(line, kMark) ||
        sscanf(line.c_str() + kMark.size(), "%15s %9d %n", key, &number, &length) != 2) {
      continue;
    }
    const std::string_view what = key;
    const std::string text = line.substr(kMark.size() + length);
    if (what == "driver" && number >= 1000) machine.driver = number;
    if (what == "gpu" && rule::is_architecture(number)) machine.gpus.push_back({number, text});
    if (what == "missing") machine.why_no_gpu = "There is no NVIDIA driver here.";
    if (what == "error") {
      constexpr int kStub = 34;  // which stands in for a driver on a machine that only builds
      machine.faulty = number != kStub;
      machine.why_no_gpu = "The driver fails: " + text +
                           (number > 0 ? " (" + std::to_string(number) + ")." : ".") +
                           explain_driver_error(number);
    }
  }
  if (!answer.failure.empty()) {
    machine.faulty = true;
    machine.why_no_gpu = "The driver was asked for its GPUs, and " + answer.failure + ".";
  }
  return machine;
}

void add_jit_setting(Report& report) {
  for (const bool ptx : {true, false}) {
    const char* variable = detail::variable_against(ptx);
    Strings files;
    for (const File& file : report.files) {
      const auto counts_on_it = [&](const Judgement& one) {
        return one.served > 0 && (ptx ? one.verdict == Verdict::ptx : file.ptx.empty());
      };
      if (std::any_of(file.gpus.begin(), file.gpus.end(), counts_on_it)) {
        files.push_back(name_of(file.path));
      }
    }
    if (variable == nullptr || files.empty()) continue;
    report.findings.push_back({"binary-jit-setting", Severity::warning,
                               std::string(variable) + " keeps the driver from using the " +
                                   (ptx ? "PTX" : "cubins") + " of " + some_of(files) +
                                   ", and nothing else there serves.\nUnset it.",
                               std::string("unset ") + variable});
  }
}

}  // namespace gpuprobe::inspect
