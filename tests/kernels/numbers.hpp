// Host arithmetic in double precision, against which results are checked.
#pragma once

#include <complex>
#include <vector>

#include "layouts.hpp"

namespace gpuprobe::test {

using Numbers = std::vector<std::complex<double>>;

/// Values in (-1, 1) that `dtype` holds exactly.
Numbers random_numbers(Random& random, std::size_t count, DType dtype);

/// To and from the bytes of a floating-point type.
Bytes encode(const Numbers& numbers, DType dtype);
Numbers decode(const Bytes& bytes, DType dtype);

/// |actual - expected| / |expected|. NaN if the sizes differ or an element is NaN.
double relative_error(const Numbers& actual, const Numbers& expected);

/// What rounding in `dtype` may add to that error.
double tolerance(DType dtype);

/// A row-major array.
struct Tensor {
  Dims shape;
  Numbers values;
};

/// numpy.fft.fftn
Tensor fourier_transform(Tensor signal, const Dims& axes);

/// The first n / 2 + 1 entries along `axis`.
Tensor halve(const Tensor& spectrum, int axis);

/// numpy.fft.fftshift
Tensor center(const Tensor& spectrum, const Dims& axes);

}  // namespace gpuprobe::test
