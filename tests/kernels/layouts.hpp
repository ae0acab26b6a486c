// Seeded random arrays for the kernel tests, and the host reference for a copy between layouts.
#pragma once

#include <cstdint>
#include <gpuprobe/array.hpp>
#include <random>
#include <string>
#include <vector>

#include "../runtime/error_of.hpp"

namespace gpuprobe::test {

using Random = std::mt19937_64;
using Bytes = std::vector<unsigned char>;

/// Fills what no element covers. Read as floating point, it is NaN.
inline constexpr unsigned char kPoison = 0xFF;

/// One type of each element size.
inline constexpr DType kEachSize[] = {DType::uint8, DType::int16, DType::float32, DType::int64,
                                      DType::complex128};

/// Where an array lies in a buffer, counted in elements.
struct Layout {
  Dims shape;
  Dims strides;
  std::int64_t origin = 0;
  std::int64_t capacity = 0;

  Array view(void* buffer, DType dtype) const;
  /// The place of each element, in row-major order.
  std::vector<std::int64_t> places() const;
  std::string text() const;
};

Layout dense_layout(const Dims& shape);

/// Dense one time in four. Otherwise a mix of reordered, padded, stepped and reversed axes.
Layout random_layout(Random& random, const Dims& shape);

/// From `least` to `most`, both included.
int pick(Random& random, int least, int most);
Dims random_shape(Random& random, int ndim, int most_elements);
Dims random_permutation(Random& random, int ndim);
Dims permute(const Dims& dims, const Dims& axes);
Bytes random_bytes(Random& random, std::size_t count);

/// A poisoned buffer that holds the row-major `elements` in `layout`, and the reverse.
Bytes scatter(const Bytes& elements, const Layout& layout, DType dtype);
Bytes gather(const Bytes& buffer, const Layout& layout, DType dtype);

/// For each row-major index i of `shape`, the row-major index of (i + roll) % shape.
std::vector<std::int64_t> rolled_indices(const Dims& shape, const Dims& roll);

/// A transpose, and what it must leave in a poisoned output buffer.
struct TransposeCase {
  DType dtype;
  Dims axes;
  Layout in;
  Layout out;

  /// The input's layout with its axes in the output's order.
  Layout source() const;
  Bytes expected(const Bytes& input, const Dims& roll = {}) const;
  std::string text() const;
};

TransposeCase dense_transpose(DType dtype, const Dims& shape, const Dims& axes);

/// The output starts with several short axes that lie far apart in the input.
TransposeCase short_output_axes(Random& random, DType dtype);

/// Cases at the edges of the kernels' tiles, then `random_cases` with any strides, as many without
/// gaps and a quarter as many of short_output_axes(), for each element size.
std::vector<TransposeCase> transpose_cases(int random_cases);

/// As plan_copy()'s last argument, has it weigh every way, as it does for a large array.
inline constexpr std::int64_t kTryEverything = 1;

/// A view at a made-up address, for checks that never follow the pointer.
Array fake_array(std::uintptr_t address, DType dtype, const Dims& shape, const Dims& strides = {});

}  // namespace gpuprobe::test
