// Prints map's bandwidth beside a device-to-device copy's, and the host time of a repeated call.
#include <chrono>
#include <cstdio>
#include <gpuprobe/map.hpp>

#include "timing.hpp"

namespace gpuprobe::benchmark {
namespace {

constexpr std::int64_t kRows = 16384;
constexpr std::int64_t kColumns = 8192;
constexpr std::size_t kBufferBytes = kRows * kColumns * 16;

struct Buffers {
  detail::DeviceMemory<char> a = random_memory(kBufferBytes);
  detail::DeviceMemory<char> b = random_memory(kBufferBytes);
  detail::DeviceMemory<char> c = random_memory(kBufferBytes);
};

Array view(const detail::DeviceMemory<char>& memory, DType dtype, const Dims& shape,
           std::int64_t first = 0) {
  return {static_cast<void*>(memory.get() + first * size_of(dtype)), dtype, shape};
}

// `call` reads or writes `passes` arrays of the size of `out`. A copy makes two passes.
void print_row(const Buffers& memory, const char* name, const Array& out, int passes,
               const std::function<void()>& call) {
  const std::size_t bytes = out.size() * size_of(out.dtype());
  const auto copy = [&] {
    check(cudaMemcpyAsync(memory.c.get(), memory.a.get(), bytes, cudaMemcpyDeviceToDevice));
  };
  const std::vector<double> microseconds = time_in_turns({copy, call});
  const double ours = passes * static_cast<double>(bytes) / microseconds[1];
  const double theirs = 2 * static_cast<double>(bytes) / microseconds[0];
  std::printf("| %s | %s | %.0f | %.2f |\n", name, name_of(out.dtype()), ours / 1000,
              ours / theirs);
}

void print_bandwidth(const Buffers& memory) {
  const auto product = [&](const char* name, DType dtype, const Dims& shape, const Dims& b_shape,
                           std::int64_t first = 0) {
    const Array a = view(memory.a, dtype, shape, first), b = view(memory.b, dtype, b_shape);
    const Array c = view(memory.c, dtype, shape, first);
    print_row(memory, name, c, b_shape == shape ? 3 : 2, [&] {
      map("c = a * b", {{"c", c}}, {{"a", a}, {"b", b}});
    });
  };
  const Dims matrix = {kRows, kColumns};
  std::puts(
      "Map, on (16384, 8192) unless stated, as a share of a device-to-device copy's bandwidth\n");
  std::puts("| Case | Type | GB/s | Share |\n| --- | --- | --- | --- |");
  for (const DType dtype : {DType::float32, DType::uint8, DType::int16, DType::float64,
                            DType::complex64, DType::complex128}) {
    product("c = a * b, b a row", dtype, matrix, {kColumns});
  }
  product("c = a * b, b a column", DType::float32, matrix, {kRows, 1});
  product("c = a * b, b whole", DType::float32, matrix, matrix);
  product("c = a * b, b a row, a and c unaligned", DType::float32, matrix, {kColumns}, 1);
  product("c = a * b, (511, 513, 509) by (513, 1)", DType::float32, {511, 513, 509}, {513, 1});
  product("c = a * b, (511, 513, 509) by (509)", DType::float32, {511, 513, 509}, {509});
  product("c = a * b, (511, 513, 509) by (509)", DType::uint8, {511, 513, 509}, {509});
  product("c = a * b, (262144, 8192) by a row", DType::uint8, {16 * kRows, kColumns}, {kColumns});
  const Array c = view(memory.c, DType::float32, matrix);
  print_row(memory, "fill", c, 1, [&] { fill(c, 1.5); });
}

// In batches too short to fill the launch queue, which would make the host wait for the GPU.
void print_host_time(const Buffers& memory) {
  constexpr int kBatch = 100;
  const Array a = view(memory.a, DType::float32, {4, 256}),
              c = view(memory.c, DType::float32, {4, 256});
  const Array b = view(memory.b, DType::float32, {256});
  std::vector<double> microseconds(101);
  for (double& sample : microseconds) {
    check(cudaDeviceSynchronize());
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < kBatch; ++i) {
      map("c = a * b + s", {{"c", c}}, {{"a", a}, {"b", b}, {"s", 0.5F}});
    }
    const std::chrono::duration<double, std::micro> batch =
        std::chrono::steady_clock::now() - start;
    sample = batch.count() / kBatch;
  }
  std::sort(microseconds.begin(), microseconds.end());
  std::printf(
      "\nA repeated map of three arrays and a scalar takes %.2f microseconds of host time.\n",
      microseconds[microseconds.size() / 2]);
}

}  // namespace
}  // namespace gpuprobe::benchmark

int main() try {
  const gpuprobe::benchmark::Buffers memory;
  print_bandwidth(memory);
  print_host_time(memory);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
