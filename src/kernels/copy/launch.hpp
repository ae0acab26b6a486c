// What the host tells the copy kernels. Plain data, so that the CUDA compiler reads little.
#pragma once

#include <cstdint>

namespace gpuprobe::detail {

inline constexpr int kCopyAxes = 8;
/// In a block of the direct kernel.
inline constexpr int kDirectThreads = 256;
/// In a block of the linear kernel, and the bytes that each of them moves.
inline constexpr int kLinearThreads = 128;
inline constexpr int kLinearBytes = 32;
/// A block of the tiled kernel has more threads the larger its box, up to this many.
inline constexpr int kMostTileThreads = 512;
/// Elements that one thread of the direct kernel has in flight.
constexpr int direct_items(int element) { return element <= 2 ? 16 : element == 4 ? 8 : 4; }
template <int kBytes>
inline constexpr int kDirectItems = direct_items(kBytes);
/// With smaller elements, the linear kernel would spend its time on finding them.
inline constexpr int kLeastLinearElement = 8;
/// Bytes in each of the tiled kernel's accesses to device memory.
inline constexpr int kChunk = 16;
/// Device memory is written in sectors of this many bytes; a part of one costs a read as well.
inline constexpr int kSector = 32;
/// Bytes in a cache line, and across the banks of shared memory.
inline constexpr int kLine = 128;

/// Division of numbers below 2^31 by a multiplication and a shift.
struct Divisor {
  std::uint32_t value;
  std::uint32_t multiplier;
  std::uint32_t shift;
};

/// The same without the shift, for numbers below 2^16.
struct SmallDivisor {
  std::uint32_t value;
  std::uint32_t negated;
  std::uint32_t reciprocal;  // (2^32 - 1) / value
};

/// One axis, cut into tiles. A block copies one tile of every axis.
struct CopyAxis {
  std::int64_t extent;
  std::int64_t from_stride;  // bytes
  std::int64_t to_stride;    // bytes, positive
  std::int64_t roll;
  Divisor tiles;
  int length;       // of a tile
  int thread_bits;  // direct: how many low bits of the index come from the thread's number
  int halo;         // tiled: how many indices before its own a tile loads as well
  bool in_row;      // tiled: whether a row runs along this axis
  bool in_piece;    // tiled: whether a piece does
  bool chained;     // whether the plan's chain says where it runs in the input, and not from_stride
};

/// Axes that make one run in the output but not in the input, the first fastest.
struct Chain {
  struct Link {
    std::int64_t from_stride;
    Divisor extent;
  };
  int nlinks;  // 0 if no axis is chained
  Link links[kCopyAxes];
};

/// Leaves room below 2^31, where a Divisor ends, for the last tile to overhang.
inline constexpr std::int64_t kLongestChain = (std::int64_t{1} << 31) - (1 << 20);

/// Several axes of a tile, counted through as the digits of one number, the first fastest.
struct TileWalk {
  struct Digit {
    std::int64_t stride;  // bytes in device memory
    int shared_stride;
    SmallDivisor base;  // not applied to the last digit
  };
  int count;
  int ndigits;
  Digit digits[kCopyAxes];
};

/// Permutes the chunks within each 128 bytes of shared memory, to spread reads over the banks.
struct Swizzle {
  int shift;
  std::uint32_t mask;  // alike in both halves, so that it serves two 16-bit offsets at once
};

/// A box of the array, held in shared memory. It is read as rows, which are contiguous in the
/// input, and written as pieces, which are contiguous in the output. Either may span several axes,
/// and an axis may be in both.
struct Tile {
  int threads;
  TileWalk rows;
  TileWalk pieces;
  TileWalk elements;    // of a piece; its count is that of the table of their offsets
  SmallDivisor period;  // elements of a piece for each index of its last axis
  int period_stride;    // of that axis, in shared memory
  SmallDivisor row_chunks;
  int piece_bytes;    // without the halo
  int piece_sectors;  // the most that one touches
  int skew_mask;      // a piece starts and ends early by (the address & skew_mask) bytes
  bool ragged;        // whether pieces can have ends that are written as elements

  int write_slots;      // one for each chunk that a piece may touch
  SmallDivisor across;  // this many neighbouring slots belong to one piece
  SmallDivisor turns;   // one for each piece
  int spread_bits;      // neighbouring turns go to pieces that are 2^spread_bits apart
  int swap_mask;        // threads with this bit in their number gather a chunk's second half first
  Swizzle swizzle;

  int place_at;  // where the tables lie in shared memory, behind the box
  int start_at;
  int pieces_at;
  int offsets_at;
  int rows_at;
  int bytes;

  const char* from_first;  // the bytes that may be read
  const char* from_end;
};

enum class CopyMethod {
  contiguous,  // one run of bytes
  direct,      // each thread moves elements; any strides
  linear,      // the same in the output's order, where that reads whole lines; one chained axis
  tiled,       // through shared memory, where both arrays have contiguous runs
};

struct CopyPlan {
  CopyMethod method;
  int element;  // bytes; wider than the array's where neighbours stay together
  const char* from;
  char* to;
  std::uint32_t blocks;
  int ndim;
  CopyAxis axes[kCopyAxes];  // consecutive blocks walk along the first
  int item_axis;             // direct: the axis along which a thread's elements lie
  Chain chain;
  Tile tile;
};

}  // namespace gpuprobe::detail
