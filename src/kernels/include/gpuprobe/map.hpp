// Elementwise code, compiled when it is first used.
#pragma once

#include <cstring>
#include <gpuprobe/array.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace gpuprobe {

/// A number with its type: any that dtype_of() knows.
class Scalar {
 public:
  template <class T, class = std::enable_if_t<std::is_convertible_v<T, std::complex<double>>>>
  Scalar(T value) : dtype_(dtype_of<T>()) {
    std::memcpy(bytes_, &value, sizeof value);
  }

  DType dtype() const { return dtype_; }
  const void* data() const { return bytes_; }

 private:
  DType dtype_;
  unsigned char bytes_[16] = {};
};

/// An array or a scalar, under the name that the code knows it by.
struct Operand {
  Operand(std::string identifier, const Array& array) : name(std::move(identifier)), value(array) {}
  Operand(std::string identifier, Scalar scalar) : name(std::move(identifier)), value(scalar) {}

  std::string name;
  std::variant<Array, Scalar> value;
};

inline constexpr int kMaxOperands = 32;

/// Queues `code`, one or more CUDA C++ statements, for each element of the outputs:
///
///     map("c = a * b + offset", {{"c", c}}, {{"a", a}, {"b", b}, {"offset", 0.5f}});
///
/// The outputs have one shape, to which the inputs are broadcast as in NumPy. The code may read an
/// output too. An input may be the very view that an output is, but not overlap one otherwise.
/// Bad arguments, and code that does not compile, throw Error before anything is written.
/// With braced lists and names of up to 15 letters, a repeated call allocates nothing.
void map(std::string_view code, std::initializer_list<Operand> outputs,
         std::initializer_list<Operand> inputs = {}, Stream stream = nullptr);
void map(std::string_view code, const std::vector<Operand>& outputs,
         const std::vector<Operand>& inputs = {}, Stream stream = nullptr);

/// Queues setting every element to `value`. Throws Error if a real array is given an imaginary
/// part, or an integer array a value that it cannot hold exactly.
void fill(const Array& out, Scalar value, Stream stream = nullptr);

}  // namespace gpuprobe
