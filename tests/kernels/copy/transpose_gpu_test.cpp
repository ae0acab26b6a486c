#include <gpuprobe/transpose.hpp>

#include "copy/kernels.hpp"
#include "copy/plan.hpp"
#include "gpu.hpp"

namespace gpuprobe::test {
namespace {

class TransposeOnGpu : public GpuTest {
 protected:
  void expect_right(const TransposeCase& c) {
    const Bytes input = random_bytes(random_, c.in.capacity * size_of(c.dtype));
    const Bytes expected = c.expected(input);
    const auto in = upload(input);
    const auto out = poisoned(expected.size());
    transpose(c.in.view(in.get(), c.dtype), c.out.view(out.get(), c.dtype), c.axes, stream());
    EXPECT_TRUE(download(out.get(), expected.size()) == expected) << c.text();

    const detail::CopyPlan plan = detail::plan_copy(
        c.source().view(in.get(), c.dtype), c.out.view(out.get(), c.dtype), {}, kTryEverything);
    if (plan.method != detail::CopyMethod::tiled) return;
    check(cudaMemsetAsync(out.get(), kPoison, expected.size(), stream()));
    check(detail::launch_copy(plan, stream()));
    EXPECT_TRUE(download(out.get(), expected.size()) == expected) << "as if large: " << c.text();
  }

  // Checks both ends of the output, and the places where a 32-bit index would wrap.
  void expect_right_past_2_to_32(const Dims& shape, const Dims& axes) {
    constexpr std::int64_t kPrimePeriod = 1000003;
    constexpr std::int64_t kWindow = 1 << 20;
    const TransposeCase c = dense_transpose(DType::uint8, shape, axes);
    const Layout source = c.source();
    const std::int64_t size = c.in.capacity;
    const Bytes pattern = random_bytes(random_, kPrimePeriod);
    const auto in = repeat(pattern, size);
    const auto out = poisoned(size);
    transpose(c.in.view(in.get(), c.dtype), c.out.view(out.get(), c.dtype), axes, stream());
    for (const std::int64_t first : {std::int64_t{0}, (std::int64_t{1} << 31) - kWindow / 2,
                                     (std::int64_t{1} << 32) - kWindow / 2, size - kWindow}) {
      Bytes expected;
      for (std::int64_t i = first; i < first + kWindow; ++i) {
        std::int64_t from = 0;
        for (int a = 0; a < shape.size(); ++a)
          from += i / c.out.strides[a] % c.out.shape[a] * source.strides[a];
        expected.push_back(pattern[from % kPrimePeriod]);
      }
      EXPECT_TRUE(download(out.get() + first, kWindow) == expected)
          << c.text() << " from element " << first;
    }
  }

  Random random_{4};
};

TEST_F(TransposeOnGpu, IsExactForAnyLayout) {
  for (const TransposeCase& c : transpose_cases(20)) expect_right(c);
}

TEST_F(TransposeOnGpu, QueuesOneKernelOnItsStream) {
  const auto in = poisoned(1 << 16);
  const auto out = poisoned(1 << 16);
  const auto run = [&] {
    transpose(Array(in.get(), {256, 256}), Array(out.get(), {256, 256}), {1, 0}, stream());
  };
  run();
  EXPECT_EQ(count_queued(run), 1);
}

TEST_F(TransposeOnGpu, LargeIsExactOverManyBlocks) {
  for (const DType dtype : kEachSize) {
    expect_right(dense_transpose(dtype, {2048, 1024}, {1, 0}));
    expect_right(dense_transpose(dtype, {63, 65, 509}, {2, 0, 1}));
    expect_right(dense_transpose(dtype, {64, 64, 256, 2}, {2, 1, 0, 3}));
  }
}

TEST_F(TransposeOnGpu, LargeIsExactPast2To32Elements) {
  if (!has_free_gib(10)) GTEST_SKIP() << "needs 10 GiB of free GPU memory";
  expect_right_past_2_to_32({65601, 65603}, {1, 0});
  expect_right_past_2_to_32({2, 2200000001}, {1, 0});
  expect_right_past_2_to_32({1500000001, 3}, {1, 0});
  expect_right_past_2_to_32({1291, 153, 165, 135}, {3, 1, 0, 2});  // chained
  expect_right_past_2_to_32({53, 160, 518144}, {1, 0, 2});         // linear
}

}  // namespace
}  // namespace gpuprobe::test
