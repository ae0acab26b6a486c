// The strided view of device memory that every kernel takes. Needs no CUDA header.
#pragma once

#include <array>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <gpuprobe/runtime.hpp>
#include <initializer_list>
#include <type_traits>
#include <vector>

struct CUstream_st;

namespace gpuprobe {

/// The same type as cudaStream_t and CUstream. nullptr is the legacy default stream.
using Stream = CUstream_st*;

inline constexpr int kMaxDims = 8;

/// Element types, named as NumPy names them.
enum class DType {
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  int64,
  uint64,
  float32,
  float64,
  complex64,
  complex128,
};

/// Bytes in one element.
std::size_t size_of(DType dtype);

/// "float32", "complex64", ...
const char* name_of(DType dtype);

/// The DType of a C++ type.
template <class T>
constexpr DType dtype_of() {
  using U = std::remove_cv_t<T>;
  if constexpr (std::is_same_v<U, float>) {
    return DType::float32;
  } else if constexpr (std::is_same_v<U, double>) {
    return DType::float64;
  } else if constexpr (std::is_same_v<U, std::complex<float>>) {
    return DType::complex64;
  } else if constexpr (std::is_same_v<U, std::complex<double>>) {
    return DType::complex128;
  } else {
    static_assert(std::is_integral_v<U> && !std::is_same_v<U, bool> && sizeof(U) <= 8,
                  "no DType for this type: use the Array constructor that takes a DType");
    constexpr bool is_signed = std::is_signed_v<U>;
    if (sizeof(U) == 1) return is_signed ? DType::int8 : DType::uint8;
    if (sizeof(U) == 2) return is_signed ? DType::int16 : DType::uint16;
    if (sizeof(U) == 4) return is_signed ? DType::int32 : DType::uint32;
    return is_signed ? DType::int64 : DType::uint64;
  }
}

/// Up to kMaxDims numbers, held without allocating: a shape, strides or a list of axes.
class Dims {
 public:
  Dims() = default;
  Dims(std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) push_back(value);
  }
  Dims(const std::vector<std::int64_t>& values) {
    for (const std::int64_t value : values) push_back(value);
  }

  /// Throws Error past kMaxDims.
  void push_back(std::int64_t value);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::int64_t operator[](int i) const { return values_[i]; }
  std::int64_t& operator[](int i) { return values_[i]; }
  const std::int64_t* begin() const { return values_.data(); }
  const std::int64_t* end() const { return values_.data() + size_; }

  friend bool operator==(const Dims& a, const Dims& b) {
    return a.size_ == b.size_ && a.values_ == b.values_;
  }
  friend bool operator!=(const Dims& a, const Dims& b) { return !(a == b); }

 private:
  std::array<std::int64_t, kMaxDims> values_{};
  int size_ = 0;
};

/// A view of device memory that it does not own. Element (i, j, ...) lies at
/// data + i * strides[0] + j * strides[1] + ..., counted in elements; strides may be negative or
/// zero. Without strides the layout is row-major and dense. No dimensions means one element.
/// A view made from a pointer to const is refused as an output.
///
/// The constructors throw Error for a negative extent, strides that do not match the shape, a size
/// that overflows, or (unless the array is empty) a null pointer or one not aligned to an element.
class Array {
 public:
  Array(void* data, DType dtype, const Dims& shape, const Dims& strides = {});
  Array(const void* data, DType dtype, const Dims& shape, const Dims& strides = {});
  template <class T>
  Array(T* data, const Dims& shape, const Dims& strides = {})
      : Array(data, dtype_of<T>(), shape, strides) {}

  void* data() const { return data_; }
  DType dtype() const { return dtype_; }
  const Dims& shape() const { return shape_; }
  const Dims& strides() const { return strides_; }
  int ndim() const { return shape_.size(); }
  /// The number of elements.
  std::int64_t size() const { return size_; }
  bool writable() const { return writable_; }

 private:
  void* data_;
  DType dtype_;
  Dims shape_;
  Dims strides_;
  std::int64_t size_ = 1;
  bool writable_ = true;
};

}  // namespace gpuprobe
