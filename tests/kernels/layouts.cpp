#include "layouts.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "core/validate.hpp"

namespace gpuprobe::test {
namespace {

// For each row-major index i, the place of element (i + roll) % shape.
std::vector<std::int64_t> enumerate(const Layout& layout, const Dims& roll) {
  std::vector<std::int64_t> places{layout.origin};
  for (int axis = 0; axis < layout.shape.size(); ++axis) {
    const std::int64_t n = layout.shape[axis];
    std::vector<std::int64_t> finer;
    finer.reserve(places.size() * n);
    for (const std::int64_t place : places) {
      for (std::int64_t i = 0, at = roll.empty() ? 0 : roll[axis]; i < n; ++i) {
        finer.push_back(place + at * layout.strides[axis]);
        if (++at == n) at = 0;
      }
    }
    places = std::move(finer);
  }
  return places;
}

Bytes take(const Bytes& buffer, const std::vector<std::int64_t>& places, std::size_t size) {
  Bytes elements(places.size() * size);
  for (std::size_t i = 0; i < places.size(); ++i) {
    std::memcpy(&elements[i * size], &buffer[places[i] * size], size);
  }
  return elements;
}

}  // namespace

Array Layout::view(void* buffer, DType dtype) const {
  return {static_cast<void*>(static_cast<char*>(buffer) + origin * size_of(dtype)), dtype, shape,
          strides};
}

std::vector<std::int64_t> Layout::places() const { return enumerate(*this, {}); }

std::string Layout::text() const {
  return detail::to_string(shape) + " strides " + detail::to_string(strides) + " from " +
         std::to_string(origin);
}

Layout dense_layout(const Dims& shape) {
  Layout layout{shape, detail::dense_strides(shape), 0, 1};
  for (const std::int64_t extent : shape) layout.capacity *= extent;
  return layout;
}

Layout random_layout(Random& random, const Dims& shape) {
  Layout layout = dense_layout(shape);
  if (pick(random, 0, 3) == 0) return layout;
  const int ndim = shape.size();
  const bool reordered = pick(random, 0, 2) == 0;
  const Dims order = random_permutation(random, ndim);
  layout.origin = pick(random, 0, 1) == 0 ? 0 : pick(random, 1, 17);
  std::int64_t step = pick(random, 0, 5) == 0 ? 2 : 1;
  std::int64_t reversed_reach = 0;
  for (int k = ndim - 1; k >= 0; --k) {
    const int axis = reordered ? static_cast<int>(order[k]) : k;
    const bool reversed = pick(random, 0, 9) == 0;
    layout.strides[axis] = reversed ? -step : step;
    if (reversed) reversed_reach += step * (shape[axis] - 1);
    step *= shape[axis] + (pick(random, 0, 3) == 0 ? pick(random, 1, 3) : 0);
  }
  layout.capacity = layout.origin + step;
  layout.origin += reversed_reach;
  return layout;
}

int pick(Random& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

Dims random_shape(Random& random, int ndim, int most_elements) {
  Dims shape;
  int room = most_elements;
  for (int left = ndim; left > 0; --left) {
    const int most = std::min(room, static_cast<int>(2 * std::pow(room, 1.0 / left)));
    int extent = pick(random, 1, most);
    if (extent > 16 && pick(random, 0, 2) == 0) extent -= extent % 16;
    shape.push_back(extent);
    room /= extent;
  }
  return permute(shape, random_permutation(random, ndim));
}

Dims random_permutation(Random& random, int ndim) {
  Dims axes;
  for (int axis = 0; axis < ndim; ++axis) {
    axes.push_back(axis);
    std::swap(axes[axis], axes[pick(random, 0, axis)]);
  }
  return axes;
}

Dims permute(const Dims& dims, const Dims& axes) {
  Dims permuted;
  for (const std::int64_t axis : axes) permuted.push_back(dims[static_cast<int>(axis)]);
  return permuted;
}

Bytes random_bytes(Random& random, std::size_t count) {
  Bytes bytes(count);
  for (std::size_t at = 0; at < count; at += sizeof(std::uint64_t)) {
    const std::uint64_t word = random();
    std::memcpy(&bytes[at], &word, std::min(sizeof word, count - at));
  }
  return bytes;
}

Bytes scatter(const Bytes& elements, const Layout& layout, DType dtype) {
  const std::size_t size = size_of(dtype);
  Bytes buffer(layout.capacity * size, kPoison);
  const unsigned char* next = elements.data();
  for (const std::int64_t place : layout.places()) {
    std::memcpy(&buffer[place * size], next, size);
    next += size;
  }
  return buffer;
}

Bytes gather(const Bytes& buffer, const Layout& layout, DType dtype) {
  return take(buffer, layout.places(), size_of(dtype));
}

std::vector<std::int64_t> rolled_indices(const Dims& shape, const Dims& roll) {
  return enumerate(dense_layout(shape), roll);
}

Layout TransposeCase::source() const {
  return {permute(in.shape, axes), permute(in.strides, axes), in.origin, in.capacity};
}

Bytes TransposeCase::expected(const Bytes& input, const Dims& roll) const {
  return scatter(take(input, enumerate(source(), roll), size_of(dtype)), out, dtype);
}

std::string TransposeCase::text() const {
  return std::string(name_of(dtype)) + " " + in.text() + " by " + detail::to_string(axes) +
         " into " + out.text();
}

TransposeCase dense_transpose(DType dtype, const Dims& shape, const Dims& axes) {
  return {dtype, axes, dense_layout(shape), dense_layout(permute(shape, axes))};
}

TransposeCase short_output_axes(Random& random, DType dtype) {
  const int channels = pick(random, 0, 2) == 0 ? 3 : 1;
  const int row = pick(random, 130, 260) / static_cast<int>(size_of(dtype)) + 2;
  const Dims shape = {pick(random, 2, 40) | 1, pick(random, 1, 7), pick(random, 2, 9), row,
                      channels};
  TransposeCase c = dense_transpose(dtype, shape, {3, 2, 1, 0, 4});
  for (Layout* layout : {&c.in, &c.out}) {
    layout->origin = pick(random, 0, 31);
    layout->capacity += layout->origin;
  }
  if (const int reversed = pick(random, 0, 5); reversed < 3) {
    c.in.origin += (shape[reversed] - 1) * c.in.strides[reversed];
    c.in.strides[reversed] *= -1;
  }
  return c;
}

std::vector<TransposeCase> transpose_cases(int random_cases) {
  const std::pair<Dims, Dims> edges[] = {
      {{}, {}},
      {{1, 1}, {1, 0}},
      {{5, 7}, {0, 1}},
      {{512, 256}, {1, 0}},
      {{513, 257}, {1, 0}},
      {{255, 144}, {1, 0}},
      {{2049, 16}, {1, 0}},
      {{64, 1025}, {1, 0}},
      {{3001, 3}, {1, 0}},
      {{3, 3001}, {1, 0}},
      {{31, 33, 29}, {2, 0, 1}},
      {{64, 3, 256, 2}, {2, 1, 0, 3}},
      {{33, 35, 3}, {1, 0, 2}},
      {{2, 3, 2, 3, 2, 3, 2, 3}, {7, 6, 5, 4, 3, 2, 1, 0}},
      {{3, 4, 5, 3, 4, 3, 5, 4}, {6, 2, 7, 0, 5, 3, 1, 4}},
      {{33, 1301}, {1, 0}},
      {{211, 3, 67, 2}, {3, 2, 0, 1}},
      {{5, 7, 1001}, {1, 0, 2}},
      {{3, 5, 7, 33}, {1, 0, 2, 3}},
      {{3, 5, 7, 9, 2}, {1, 0, 3, 4, 2}},
  };
  Random random(1);
  std::vector<TransposeCase> cases;
  for (const DType dtype : kEachSize) {
    for (const auto& [shape, axes] : edges) cases.push_back(dense_transpose(dtype, shape, axes));
    TransposeCase broadcast = dense_transpose(dtype, {130, 70}, {1, 0});
    broadcast.in.strides[0] = 0;
    cases.push_back(broadcast);
    for (int i = 0; i < random_cases; ++i) {
      const int ndim = i % 3 == 0 ? pick(random, 1, kMaxDims) : pick(random, 2, 3);
      const Dims shape = random_shape(random, ndim, 40000);
      const Dims axes = random_permutation(random, ndim);
      cases.push_back(
          {dtype, axes, random_layout(random, shape), random_layout(random, permute(shape, axes))});
    }
    // Without gaps, a side of a tile can span many axes.
    for (int i = 0; i < random_cases; ++i) {
      const int ndim = pick(random, 2, kMaxDims);
      const Dims shape = random_shape(random, ndim, 60000);
      TransposeCase c = dense_transpose(dtype, shape, random_permutation(random, ndim));
      for (Layout* layout : {&c.in, &c.out}) {
        layout->origin = i % 2 == 0 ? 0 : pick(random, 0, 31);
        layout->capacity += layout->origin;
      }
      cases.push_back(c);
    }
    for (int i = 0; i < random_cases / 4; ++i) cases.push_back(short_output_axes(random, dtype));
  }
  return cases;
}

Array fake_array(std::uintptr_t address, DType dtype, const Dims& shape, const Dims& strides) {
  return {reinterpret_cast<void*>(address), dtype, shape, strides};
}

}  // namespace gpuprobe::test
