#include <gpuprobe/config.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <gpuprobe/transpose.hpp>
#include <map>
#include <set>

#include "copy/on_host.hpp"
#include "copy/plan.hpp"
#include "layouts.hpp"

namespace gpuprobe::test {
namespace {

using detail::CopyMethod;
using detail::CopyPlan;

constexpr std::uintptr_t kIn = std::uintptr_t{1} << 40;
constexpr std::uintptr_t kOut = 2 * kIn;

CopyPlan plan_of(const TransposeCase& c, std::int64_t bytes_per_try = detail::kBytesPerTry) {
  return detail::plan_copy(c.source().view(reinterpret_cast<void*>(kIn), c.dtype),
                           c.out.view(reinterpret_cast<void*>(kOut), c.dtype), {}, bytes_per_try);
}

void expect_right_on_host(Random& random, const TransposeCase& c, const Dims& roll) {
  const std::size_t size = size_of(c.dtype);
  Bytes in = random_bytes(random, c.in.capacity * size);
  Bytes out(c.out.capacity * size, kPoison);
  const Array target = c.out.view(out.data(), c.dtype);
  const CopyPlan plan =
      detail::plan_copy(c.source().view(in.data(), c.dtype), target, roll, kTryEverything);
  if (plan.method == CopyMethod::contiguous) std::memcpy(plan.to, plan.from, target.size() * size);
  for (std::uint32_t block = 0; block < plan.blocks; ++block) run_block_on_host(plan, block);
  EXPECT_TRUE(out == c.expected(in, roll)) << c.text();
}

TEST(CopyKernels, TransposeExactlyOnTheHost) {
  Random random(2);
  for (const TransposeCase& c : transpose_cases(120)) expect_right_on_host(random, c, {});
}

TEST(CopyKernels, RollExactlyOnTheHost) {
  Random random(3);
  for (const TransposeCase& c : transpose_cases(25)) {
    Dims roll;
    for (const std::int64_t n : c.out.shape) roll.push_back(pick(random, 0, 2) * n / 2 % n);
    expect_right_on_host(random, c, roll);
  }
}

TEST(CopyPlan, MergesAxesAndWidensElements) {
  const CopyPlan odd = plan_of(dense_transpose(DType::uint8, {511, 513, 509}, {2, 0, 1}));
  EXPECT_EQ(odd.method, CopyMethod::tiled);
  EXPECT_EQ(odd.ndim, 2);
  const CopyPlan pairs = plan_of(dense_transpose(DType::int16, {64, 4096, 256, 2}, {2, 1, 0, 3}));
  EXPECT_EQ(pairs.method, CopyMethod::tiled);
  EXPECT_EQ(pairs.element, 4);
  EXPECT_EQ(plan_of(dense_transpose(DType::int8, {3, 1, 5}, {1, 0, 2})).method,
            CopyMethod::contiguous);
}

TEST(CopyPlan, MovesEveryLargeDenseTransposeInChunksWithinSharedMemory) {
  Random random(5);
  for (int i = 0; i < 2000; ++i) {
    const int ndim = pick(random, 2, kMaxDims);
    const Dims shape = random_shape(random, ndim, 1 << pick(random, 20, 30));
    TransposeCase c = dense_transpose(kEachSize[i % 5], shape, random_permutation(random, ndim));
    c.in.origin = c.out.origin = i % 2;
    const CopyPlan plan = plan_of(c);
    if (plan.method == CopyMethod::contiguous || c.in.capacity < 1 << 16) continue;
    ASSERT_NE(plan.method, CopyMethod::direct) << c.text();
    ASSERT_LE(plan.tile.bytes, BF_GPU_SHAREDMEM) << c.text();
  }
}

TEST(CopyPlan, ChainsShortAxesOfTheOutput) {
  Random random(6);
  int chained = 0;
  for (int i = 0; i < 100; ++i) {
    const TransposeCase c = short_output_axes(random, DType::uint8);
    chained += plan_of(c, kTryEverything).chain.nlinks > 0;
  }
  EXPECT_GT(chained, 30);
}

TEST(CopyPlan, SkipsSharedMemoryOnlyForWideElementsInLongRuns) {
  const auto method = [](DType dtype, const Dims& shape, const Dims& axes) {
    return plan_of(dense_transpose(dtype, shape, axes)).method;
  };
  EXPECT_EQ(method(DType::float64, {53, 160, 4385}, {1, 0, 2}), CopyMethod::linear);
  EXPECT_EQ(method(DType::complex128, {30001, 79, 3}, {0, 2, 1}), CopyMethod::linear);
  EXPECT_EQ(method(DType::float32, {53, 160, 4385}, {1, 0, 2}), CopyMethod::tiled);
  EXPECT_EQ(method(DType::float64, {4096, 4096}, {1, 0}), CopyMethod::tiled);
}

TEST(CopyPlan, GivesManyAxesABoxThatHidesItsSetUp) {
  const CopyPlan many = plan_of(
      dense_transpose(DType::complex128, {7, 15, 17, 13, 15, 9, 11}, {1, 4, 3, 5, 2, 6, 0}));
  EXPECT_GT(many.tile.bytes, 16384);
  EXPECT_LT(plan_of(dense_transpose(DType::complex128, {16384, 8192}, {1, 0})).tile.bytes, 16384);
}

TEST(CopyPlan, LeavesShortRunsBetweenGapsToTheDirectKernel) {
  TransposeCase channels = dense_transpose(DType::uint8, {1 << 20, 3}, {1, 0});
  channels.in.strides[0] = 4;
  EXPECT_EQ(plan_of(channels).method, CopyMethod::direct);
  TransposeCase pitched = dense_transpose(DType::float32, {4096, 500}, {0, 1});
  pitched.in.strides[0] = pitched.out.strides[0] = 512;
  EXPECT_EQ(plan_of(pitched).method, CopyMethod::direct);
}

TEST(CopyKernels, ShareSectorsOnlyWhereAnOddRowEnds) {
  constexpr int kRows = 37;
  for (const DType dtype : kEachSize) {
    const TransposeCase c = dense_transpose(dtype, {1501, kRows}, {1, 0});
    Bytes in(c.in.capacity * size_of(dtype), 0);
    Bytes out(in.size());
    const CopyPlan plan =
        detail::plan_copy(c.source().view(in.data(), dtype), c.out.view(out.data(), dtype), {});
    std::map<std::uintptr_t, std::set<std::uint32_t>> writers;
    for (std::uint32_t block = 0; block < plan.blocks; ++block) {
      std::fill(out.begin(), out.end(), kPoison);
      run_block_on_host(plan, block);
      for (std::size_t at = 0; at < out.size(); at += size_of(dtype)) {
        if (out[at] == kPoison) continue;
        writers[reinterpret_cast<std::uintptr_t>(&out[at]) / detail::kSector].insert(block);
      }
    }
    const auto is_shared = [](const auto& sector) { return sector.second.size() > 1; };
    EXPECT_GT(plan.blocks, 2U);
    EXPECT_LT(std::count_if(writers.begin(), writers.end(), is_shared), kRows) << c.text();
  }
}

TEST(CopyPlan, SpreadsReadsOfSingleBytesOverTheBanks) {
  const auto passes = [](const Dims& shape, const Dims& axes) {
    return mean_passes(plan_of(dense_transpose(DType::uint8, shape, axes)));
  };
  EXPECT_EQ(passes({16384, 8192}, {1, 0}), 1);
  EXPECT_LT(passes({511, 513, 509}, {2, 0, 1}), 2);
  EXPECT_LT(passes({1 << 26, 3}, {1, 0}), 2.5);
  EXPECT_LT(passes({24, 41, 17, 16, 41, 28}, {4, 3, 0, 5, 2, 1}), 3);
}

TEST(CopyPlan, RunsTilesThatShareInputLinesTogether) {
  EXPECT_TRUE(plan_of(dense_transpose(DType::uint8, {180457, 4835}, {1, 0})).axes[0].in_row);
  EXPECT_TRUE(plan_of(dense_transpose(DType::uint8, {180480, 4864}, {1, 0})).axes[0].in_piece);
}

TEST(CopyPlan, CoversAnArrayPast2To32Elements) {
  const CopyPlan plan = plan_of(dense_transpose(DType::uint8, {70001, 70003}, {1, 0}));
  std::int64_t covered = plan.blocks;
  for (int a = 0; a < plan.ndim; ++a) covered *= plan.axes[a].length;
  EXPECT_GE(covered, std::int64_t{70001} * 70003);
  EXPECT_LT(covered, std::int64_t{71000} * 71000);
}

TEST(Transpose, RefusesBadArgumentsBeforeTouchingTheGpu) {
  const Array in = fake_array(kIn, DType::float32, {2, 3});
  const Array out = fake_array(kOut, DType::float32, {3, 2});
  const auto error = [&](const Array& target, const Dims& axes) {
    return error_of([&] { transpose(in, target, axes); });
  };
  EXPECT_EQ(error(out, {0}), "transpose: axes (0) must name each of the input's 2 axes");
  EXPECT_EQ(error(out, {1, -1}), "transpose: axis 1 is named twice in (1, -1)");
  EXPECT_EQ(error(out, {2, 0}), "transpose: axis 2 is out of range for an array of 2 dimensions");
  EXPECT_EQ(error(out, {0, 1}), "transpose: the output has shape (3, 2), expected (2, 3)");
  EXPECT_EQ(error(fake_array(kOut, DType::int32, {3, 2}), {1, 0}),
            "transpose: the output has type int32, expected float32");
  EXPECT_EQ(error(fake_array(kIn + 20, DType::float32, {3, 2}), {1, 0}),
            "transpose: the input and the output overlap in memory");
  EXPECT_EQ(error(fake_array(kOut, DType::float32, {3, 2}, {0, 1}), {1, 0}),
            "transpose: the output overlaps itself: shape (3, 2) with strides (0, 1)");
  EXPECT_EQ(error(Array(static_cast<const float*>(out.data()), {3, 2}), {1, 0}),
            "transpose: the output is read-only: it was made from a pointer to const");
}

TEST(Transpose, OfAnEmptyArrayNeedsNoGpu) {
  EXPECT_NO_THROW(
      transpose(fake_array(0, DType::int8, {0, 3}), fake_array(0, DType::int8, {3, 0}), {-1, 0}));
}

}  // namespace
}  // namespace gpuprobe::test
