// What the watcher has in place of dlsym.
#pragma once

#include <link.h>

#include "bare.hpp"

namespace gpuprobe::run {

template <class Item>
const Item* table_of(const link_map* file, ElfW(Sxword) kind) {
  for (const ElfW(Dyn)* tag = file->l_ld; tag->d_tag != DT_NULL; ++tag) {
    const Word place = tag->d_un.d_ptr;  // the loader relocates it, unless it is read-only
    if (tag->d_tag == kind)
      return reinterpret_cast<const Item*>(place < file->l_addr ? file->l_addr + place : place);
  }
  return nullptr;
}

/// A plain function of one version that `file` defines, by its GNU hash table, or 0.
inline Word function_in(const link_map* file, const char* name) {
  const auto* header = table_of<uint32_t>(file, DT_GNU_HASH);
  if (header == nullptr) return 0;
  const uint32_t bucket_count = header[0], first_symbol = header[1];
  const uint32_t* buckets = header + 4 + header[2] * sizeof(Word) / sizeof(uint32_t);
  const uint32_t* chains = buckets + bucket_count;
  const auto* symbols = table_of<ElfW(Sym)>(file, DT_SYMTAB);
  const char* names = table_of<char>(file, DT_STRTAB);
  uint32_t hash = 5381;
  for (const char* letter = name; *letter != '\0'; ++letter) hash = hash * 33 + *letter;
  for (uint32_t i = buckets[hash % bucket_count]; i != 0; ++i) {
    if (equal(names + symbols[i].st_name, name)) return file->l_addr + symbols[i].st_value;
    if ((chains[i - first_symbol] & 1U) != 0) break;
  }
  return 0;
}

}  // namespace gpuprobe::run
