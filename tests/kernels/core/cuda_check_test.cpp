// Runs against the simulated driver, which shows one GPU too old for any build.
#include "core/cuda_check.hpp"

#include <gtest/gtest.h>

#include "layouts.hpp"

namespace gpuprobe::test {
namespace {

TEST(OnOldGpu, AMissingKernelImageIsExplained) {
  const std::string message =
      error_of([] { detail::check_cuda("op", "the launch", cudaErrorNoKernelImageForDevice); });
  EXPECT_EQ(message.find("op: the launch failed: cudaErrorNoKernelImageForDevice"), 0U) << message;
  EXPECT_NE(message.find("sm_20"), std::string::npos) << message;
}

TEST(OnOldGpu, AFaultOfTheDriverIsExplained) {
  setenv("SIM_INIT", "803", 1);
  const std::string message =
      error_of([] { detail::check_cuda("op", "cudaGetDevice", cudaErrorSystemDriverMismatch); });
  unsetenv("SIM_INIT");
  EXPECT_EQ(message.find("op: cudaGetDevice failed"), 0U) << message;
  EXPECT_NE(message.find("compat directory"), std::string::npos) << message;
}

}  // namespace
}  // namespace gpuprobe::test
