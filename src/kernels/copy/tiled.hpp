// What one thread of the tiled kernel does, in four steps with a barrier after the first and third.
//
// Device memory is read and written in aligned chunks, whatever the shape. A row lands in shared
// memory as misaligned as it was, under strides that the planner chose to allow that. An element's
// place there is then a sum, of its piece's offset and its own within the piece, and each comes
// from a small table. So the work for an element does not grow with the number of axes.
//
// Where the output starts with short axes, none may offer a good place to end a piece. They are
// then chained into one long axis, which can be cut at any sector.
#pragma once

#include "copy/threads.hpp"

namespace gpuprobe::detail {

/// One block's box, with its halo, and cut to the array.
struct alignas(kChunk) TilePlace {
  const char* from;
  char* to;
  int rows;
  int row_bytes;
  int pieces;
  int piece_bytes;
  int halo_bytes;
  int first_chunk;  // those that lie wholly within the input, counted from the one at `from`
  int end_chunk;
};

/// Where a row or a piece lies, from the corner of the box.
struct Offset {
  std::int64_t global;
  int shared;
  std::uint32_t last_index;
};

/// What a box with a chained axis needs to know before its TilePlace is there.
struct ChainStart {
  std::uint32_t index;
  int corner;  // the low bits of TilePlace::from
};

struct alignas(8) Row {
  std::uint32_t shared;
  int chunks_to_input;  // added to a chunk's number in shared memory, gives that in the input
};

struct alignas(kChunk) Piece {
  char* to;
  std::uint16_t shared;
  std::int16_t first_sector;  // bytes from `to`, like the two below
  std::uint16_t begin;        // what this block writes
  std::uint16_t end;
};

/// The 16-bit offsets in shared memory of up to eight consecutive elements of a piece.
using Offsets = Chunk;
inline constexpr int kOffsets = 8;
template <int kBytes>
inline constexpr int kUsedOffsets = kBytes == 1 ? kOffsets : kChunk / kBytes;

GPUPROBE_THREAD std::uint16_t& offset_in(Offsets& offsets, std::uint32_t k) {
  return reinterpret_cast<std::uint16_t*>(&offsets)[k];
}

/// Pieces are written as chunks in whole units of this many bytes, and their ends as elements. Each
/// write to part of a sector is slow, but small elements would need too many threads for one.
constexpr int grain(int element) { return element == 4 || element == 8 ? kSector : kChunk; }
template <int kBytes>
inline constexpr int kGrain = grain(kBytes);

GPUPROBE_THREAD Offset locate(const TileWalk& walk, std::uint32_t number) {
  Offset offset{0, 0, 0};
  GPUPROBE_NO_UNROLL
  for (int d = 0; d < walk.ndigits; ++d) {
    const TileWalk::Digit& digit = walk.digits[d];
    const std::uint32_t index = d + 1 < walk.ndigits ? divide(number, digit.base) : number;
    offset.global += index * digit.stride;
    offset.shared += static_cast<int>(index) * digit.shared_stride;
  }
  offset.last_index = number;
  return offset;
}

/// The same for rows and elements, whose last digit may be chained. No stride then keeps what lies
/// at its indices as misaligned as it was, so each is moved within a slot of whole chunks.
GPUPROBE_THREAD Offset locate(const TileWalk& walk, std::uint32_t number, const Chain& chain,
                              const ChainStart& start) {
  Offset offset = locate(walk, number);
  if (chain.nlinks == 0) return offset;
  const std::int64_t along = follow(chain, start.index + offset.last_index);
  offset.global += along;
  offset.shared += kChunk + static_cast<int>((start.corner + along) & (kChunk - 1)) - start.corner;
  return offset;
}

GPUPROBE_THREAD ChainStart locate_chain(const CopyPlan& plan, std::uint32_t block) {
  if (plan.chain.nlinks == 0) return {0, 0};
  std::uint32_t index = 0;
  std::uint32_t corner = low_bits(plan.from, kChunk - 1);
  GPUPROBE_UNROLL
  for (int a = 0; a < kCopyAxes; ++a) {
    if (a == plan.ndim) break;
    const CopyAxis& axis = plan.axes[a];
    const std::uint32_t origin = divide(block, axis.tiles) * axis.length;
    corner += origin * static_cast<std::uint32_t>(axis.from_stride);
    if (axis.chained && origin != 0) index = origin - axis.halo;
  }
  return {index, static_cast<int>(corner % kChunk)};
}

GPUPROBE_THREAD std::uint32_t swizzled(const Swizzle& swizzle, std::uint32_t offset) {
  return offset ^ (offset >> swizzle.shift & swizzle.mask);
}

template <class T>
GPUPROBE_THREAD T* table(char* shared, int at) {
  return reinterpret_cast<T*>(shared + at);
}

/// The Offsets that start at an element. Those that neighbouring threads read differ in bank.
template <int kBytes>
GPUPROBE_THREAD Offsets& offsets_from(const Tile& tile, char* shared, std::uint32_t element) {
  constexpr std::uint32_t kApart = kBytes == 1 ? 16 : 8;
  return table<Offsets>(shared, tile.offsets_at)[element ^ (element / kApart & 7)];
}

/// The whole block waits for this and for locate_chain(). Unrolled, they read the plan's axes as
/// constants, and need not fetch each in turn.
GPUPROBE_THREAD TilePlace locate_tile(const CopyPlan& plan, std::uint32_t block) {
  TilePlace place{plan.from, plan.to, 1, plan.element, 1, plan.element, 0, 0, 0};
  GPUPROBE_UNROLL
  for (int a = 0; a < kCopyAxes; ++a) {
    if (a == plan.ndim) break;
    const CopyAxis& axis = plan.axes[a];
    std::int64_t origin = std::int64_t{divide(block, axis.tiles)} * axis.length;
    const int halo = origin == 0 ? 0 : axis.halo;
    origin -= halo;
    const int length = at_most(axis.extent - origin, halo + axis.length);
    place.from += origin * axis.from_stride;
    place.to += origin * axis.to_stride;
    place.halo_bytes += halo * static_cast<int>(axis.to_stride);
    place.rows *= axis.in_row ? 1 : length;
    place.row_bytes *= axis.in_row ? length : 1;
    place.pieces *= axis.in_piece ? 1 : length;
    place.piece_bytes *= axis.in_piece ? length : 1;
  }
  const char* corner = place.from - low_bits(place.from, kChunk - 1);
  place.first_chunk = -at_most((corner - plan.tile.from_first) >> 4, INT32_MAX);
  place.end_chunk = at_most((plan.tile.from_end - corner) >> 4, INT32_MAX);
  return place;
}

GPUPROBE_THREAD void locate_rows(const CopyPlan& plan, std::uint32_t block, char* shared,
                                 int thread) {
  const Tile& tile = plan.tile;
  if (thread == tile.threads - 1)
    *table<TilePlace>(shared, tile.place_at) = locate_tile(plan, block);
  if (thread >= tile.rows.count) return;
  const ChainStart start = locate_chain(plan, block);
  if (thread == 0) *table<ChainStart>(shared, tile.start_at) = start;
  GPUPROBE_NO_UNROLL
  for (int row = thread; row < tile.rows.count; row += tile.threads) {
    const Offset offset = locate(tile.rows, row, plan.chain, start);
    table<Row>(shared, tile.rows_at)[row] = {
        static_cast<std::uint32_t>(offset.shared),
        static_cast<int>((offset.global - offset.shared) >> 4)};
  }
}

GPUPROBE_THREAD void read_rows(const Tile& tile, char* shared, int thread) {
  const TilePlace place = *table<TilePlace>(shared, tile.place_at);
  const int corner = low_bits(place.from, kChunk - 1);
  const auto* const chunks = reinterpret_cast<const Chunk*>(place.from - corner);
  const int slots = place.rows * static_cast<int>(tile.row_chunks.value);
  GPUPROBE_NO_UNROLL
  for (int slot = thread; slot < slots; slot += tile.threads) {
    auto number = static_cast<std::uint32_t>(slot);
    const std::uint32_t along = divide(number, tile.row_chunks);
    const Row row = table<Row>(shared, tile.rows_at)[number];
    const std::uint32_t start = row.shared + corner;
    const std::uint32_t in_shared = start / kChunk + along;
    if (in_shared * kChunk >= start + place.row_bytes) continue;
    const int in_input = static_cast<int>(in_shared) + row.chunks_to_input;
    const auto* source = reinterpret_cast<const char*>(chunks + in_input);
    char* target = shared + swizzled(tile.swizzle, in_shared * kChunk);
    if (in_input >= place.first_chunk && in_input < place.end_chunk) {
      start_chunk_copy(target, source);
      continue;
    }
    GPUPROBE_NO_UNROLL
    for (int byte = 0; byte < kChunk; ++byte) {
      if (source + byte >= tile.from_first && source + byte < tile.from_end) {
        target[byte] = source[byte];
      }
    }
  }
}

/// Each group of 16 pieces is taken in steps of 2^spread_bits, and those after the last in order.
GPUPROBE_THREAD int piece_at_turn(const Tile& tile, int turn) {
  if ((turn | 15) >= tile.pieces.count) return turn;
  const int stepped = (turn & 15) << tile.spread_bits;
  return (turn & ~15) | (stepped & 15) | stepped >> 4;
}

/// Fills the tables for writing, while the rows are on their way. Where there is a halo, each piece
/// is moved back to the start of a sector, so that no two blocks write the same one.
template <int kBytes>
GPUPROBE_THREAD void locate_pieces(const CopyPlan& plan, char* shared, int thread) {
  const Tile& tile = plan.tile;
  const TilePlace place = *table<TilePlace>(shared, tile.place_at);
  GPUPROBE_NO_UNROLL
  for (int turn = thread; turn < tile.pieces.count; turn += tile.threads) {
    const int piece = piece_at_turn(tile, turn);
    const Offset offset = locate(tile.pieces, piece);
    char* to = place.to + offset.global;
    const int next = place.halo_bytes + tile.piece_bytes;
    const int begin = place.halo_bytes -
                      at_most(low_bits(to + place.halo_bytes, tile.skew_mask), place.halo_bytes);
    const int end = at_most(next - low_bits(to + next, tile.skew_mask), place.piece_bytes);
    table<Piece>(shared, tile.pieces_at)[turn] = {
        to, static_cast<std::uint16_t>(offset.shared + low_bits(place.from, kChunk - 1)),
        static_cast<std::int16_t>(begin - low_bits(to + begin, kSector - 1)),
        static_cast<std::uint16_t>(begin),
        static_cast<std::uint16_t>(piece < place.pieces ? end : 0)};
  }
  const ChainStart start = *table<ChainStart>(shared, tile.start_at);
  GPUPROBE_NO_UNROLL
  for (int element = tile.threads - 1 - thread; element < tile.elements.count;
       element += tile.threads) {
    const auto offset =
        static_cast<std::uint16_t>(locate(tile.elements, element, plan.chain, start).shared);
    GPUPROBE_UNROLL
    for (int k = 0; k < kUsedOffsets<kBytes>; ++k) {
      if (k > element) break;
      offset_in(offsets_from<kBytes>(tile, shared, element - k), k) = offset;
    }
  }
}

/// Returns where the period that holds a piece's byte `at` starts in shared memory, and leaves in
/// `element` how far into that period the byte's element is.
template <int kBytes>
GPUPROBE_THREAD std::uint32_t locate_period(const Tile& tile, const Piece& piece, int at,
                                            std::uint32_t& element) {
  std::uint32_t periods = static_cast<std::uint32_t>(at) / kBytes;
  element = divide(periods, tile.period);
  return piece.shared + periods * tile.period_stride;
}

/// The chunk of a piece at byte `at`. It starts with element `first`, which is 0 or kOffsets.
template <int kBytes>
GPUPROBE_THREAD Chunk gather_chunk(const Tile& tile, char* shared, const Piece& piece, int at,
                                   std::uint32_t first) {
  constexpr int kPairs = (kChunk / kBytes + 1) / 2;
  constexpr int kPerEntry = kOffsets / 2;
  constexpr std::uint32_t kBoth = 0x10001;
  std::uint32_t pairs[kPairs];  // two 16-bit offsets in each
  if (tile.period.value == 1) {
    const std::uint32_t stride = tile.period_stride;
    const std::uint32_t start = piece.shared + static_cast<std::uint32_t>(at) / kBytes * stride;
    GPUPROBE_UNROLL
    for (int k = 0; k < kPairs; ++k) {
      pairs[k] = k % kPerEntry == 0 ? (start + (2 * k ^ first) * stride) * kBoth + (stride << 16)
                                    : pairs[k - 1] + 2 * stride * kBoth;
    }
  } else {
    std::uint32_t element = 0;
    const std::uint32_t start = locate_period<kBytes>(tile, piece, at, element);
    Offsets offsets{};
    GPUPROBE_UNROLL
    for (int k = 0; k < kPairs; ++k) {
      if (k % kPerEntry == 0)
        offsets = offsets_from<kBytes>(tile, shared, element + (2 * k ^ first));
      pairs[k] = offsets.words[k % kPerEntry] + start * kBoth;
    }
  }
  if (tile.swizzle.mask != 0) {
    GPUPROBE_UNROLL
    for (std::uint32_t& pair : pairs) pair = swizzled(tile.swizzle, pair);
  }
  Chunk chunk{};
  GPUPROBE_UNROLL
  for (int k = 0; k < kChunk / kBytes; ++k) {
    const std::uint32_t offset = k % 2 == 0 ? pairs[k / 2] & 0xFFFF : pairs[k / 2] >> 16;
    const auto value = load<Element<kBytes>>(shared + offset);
    if constexpr (kBytes == kChunk) {
      chunk = value;
    } else {
      GPUPROBE_UNROLL
      for (int byte = 0; byte < kBytes; byte += 4) {
        const int to = k * kBytes + byte;
        chunk.words[to / 4] += static_cast<std::uint32_t>(value >> 8 * byte) << 8 * (to % 4);
      }
    }
  }
  return first == 0 ? chunk
                    : Chunk{{chunk.words[2], chunk.words[3], chunk.words[0], chunk.words[1]}};
}

/// Writes element `k` of those from byte `at` of a piece.
template <int kBytes>
GPUPROBE_THREAD void write_element(const Tile& tile, char* shared, const Piece& piece, int at,
                                   std::uint32_t k) {
  std::uint32_t element = 0;
  const std::uint32_t start = locate_period<kBytes>(tile, piece, at, element);
  const std::uint32_t within = k % kUsedOffsets<kBytes>;
  const std::uint32_t offset =
      offset_in(offsets_from<kBytes>(tile, shared, element + k - within), within);
  store_global(piece.to + (at + k * kBytes),
               load<Element<kBytes>>(shared + swizzled(tile.swizzle, start + offset)));
}

/// Writes what lies before each piece's first whole grain and after its last, an element a thread.
template <int kBytes>
GPUPROBE_THREAD void write_ends(const Tile& tile, char* shared, std::uint32_t thread) {
  constexpr int kLanes = kGrain<kBytes> / kBytes;
  const TilePlace place = *table<TilePlace>(shared, tile.place_at);
  if (place.halo_bytes != 0 && place.piece_bytes == place.halo_bytes + tile.piece_bytes) return;
  const std::uint32_t k = thread % kLanes;
  const int along = static_cast<int>(k) * kBytes;
  GPUPROBE_NO_UNROLL
  for (std::uint32_t turn = thread / kLanes; turn < tile.turns.value;
       turn += tile.threads / kLanes) {
    const Piece piece = table<Piece>(shared, tile.pieces_at)[turn];
    const int head_end = piece.begin + ((piece.first_sector - piece.begin) & (kGrain<kBytes> - 1));
    const int tail = piece.end - ((piece.end - piece.first_sector) & (kGrain<kBytes> - 1));
    if (piece.begin + along < at_most(head_end, piece.end)) {
      write_element<kBytes>(tile, shared, piece, piece.begin, k);
    }
    if (tail >= head_end && tail + along < piece.end)
      write_element<kBytes>(tile, shared, piece, tail, k);
  }
}

/// Returns the turn of the piece that a slot writes to, and leaves in `slot` which of its chunks.
GPUPROBE_THREAD std::uint32_t turn_of_slot(const Tile& tile, std::uint32_t& slot) {
  const std::uint32_t along = divide(slot, tile.across);
  const std::uint32_t turn = divide(slot, tile.turns);
  slot = slot * tile.across.value + along;
  return turn;
}

template <int kBytes>
GPUPROBE_THREAD void write_pieces(const Tile& tile, char* shared, int thread) {
  const std::uint32_t first = kBytes == 1 ? thread & tile.swap_mask : 0;
  GPUPROBE_NO_UNROLL
  for (int slot = thread; slot < tile.write_slots; slot += tile.threads) {
    auto chunk = static_cast<std::uint32_t>(slot);
    const Piece piece = table<Piece>(shared, tile.pieces_at)[turn_of_slot(tile, chunk)];
    const int at = piece.first_sector + kChunk * static_cast<int>(chunk);
    const int grain_at = at - kChunk * static_cast<int>(chunk % (kGrain<kBytes> / kChunk));
    if (grain_at < piece.begin || piece.end < grain_at + kGrain<kBytes>) continue;
    store_global(piece.to + at, gather_chunk<kBytes>(tile, shared, piece, at, first));
  }
  if (kBytes < kChunk && tile.ragged) write_ends<kBytes>(tile, shared, thread);
}

}  // namespace gpuprobe::detail
