#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace lootpath::grid {

/// An array of zeros that takes time and memory only for the pages that are used.
template <class T>
class Zeroed {
public:
    explicit Zeroed(std::size_t size) : items_(static_cast<T*>(std::calloc(size, sizeof(T)))) {
        if (!items_) throw std::bad_alloc();
    }
    T& operator[](std::ptrdiff_t at) { return items_.get()[at]; }
    const T& operator[](std::ptrdiff_t at) const { return items_.get()[at]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };
    std::unique_ptr<T, Free> items_;
};

}  // namespace lootpath::grid
