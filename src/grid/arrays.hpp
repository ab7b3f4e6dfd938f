#pragma once

#include <sys/mman.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <span>

namespace lootpath::grid {

/// An array of plain numbers, in memory from the C library.
template <class T>
class PlainArray {
public:
    T& operator[](std::size_t at) { return items_.get()[at]; }
    const T& operator[](std::size_t at) const { return items_.get()[at]; }
    std::span<T> all() { return {items_.get(), size_}; }

protected:
    PlainArray(void* memory, std::size_t size) : items_(static_cast<T*>(memory)), size_(size) {
        if (!items_) throw std::bad_alloc();
    }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };
    std::unique_ptr<T, Free> items_;
    std::size_t size_;
};

/// All zeros. It takes time and memory only for the pages that are used.
template <class T>
class Zeroed : public PlainArray<T> {
public:
    explicit Zeroed(std::size_t size) : PlainArray<T>(std::calloc(size, sizeof(T)), size) {}
};

/// Not initialised, for an array that will all be used. Huge pages save most of the faults and TLB misses.
template <class T>
class HugeArray : public PlainArray<T> {
public:
    explicit HugeArray(std::size_t size) : PlainArray<T>(allocate(size * sizeof(T)), size) {}

private:
    static void* allocate(std::size_t bytes) {
        constexpr std::size_t page = 2 << 20;
        if (bytes < page / 2) return std::malloc(bytes);
        const std::size_t rounded = (bytes + page - 1) / page * page;
        void* const memory = std::aligned_alloc(page, rounded);
#ifdef MADV_HUGEPAGE
        madvise(memory, rounded, MADV_HUGEPAGE);
#endif
        return memory;
    }
};

}  // namespace lootpath::grid
