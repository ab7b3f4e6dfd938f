#pragma once

// Run-time choice between the copies of a kernel that Highway's foreach_target.h compiles.
// Highway's own dispatch needs its shared library, which takes longer to load than a judge file to solve.
//
// A kernel lives in a file named *_simd.cpp, and its `#if HWY_ONCE` part calls LOOTPATH_DISPATCH(kernel)(...).

#include <vector>

namespace lootpath::simd {

enum class Target { baseline, ssse3, avx2, avx512 };

/// Those that this processor can run, the best last.
std::vector<Target> supported_targets();
Target current_target();
/// For tests, which run each kernel on every supported target.
void use_target(Target target);

template <class Kernel>
Kernel* pick(Kernel* baseline, Kernel* ssse3, Kernel* avx2, Kernel* avx512) {
    const Target target = current_target();
    if (target >= Target::avx512 && avx512 != nullptr) return avx512;
    if (target >= Target::avx2 && avx2 != nullptr) return avx2;
    if (target >= Target::ssse3 && ssse3 != nullptr) return ssse3;
    return baseline;
}

}  // namespace lootpath::simd

#define LOOTPATH_DISPATCH(kernel)                                  \
    ::lootpath::simd::pick<decltype(HWY_STATIC_DISPATCH(kernel))>( \
        &HWY_STATIC_DISPATCH(kernel), HWY_CHOOSE_SSSE3(kernel), HWY_CHOOSE_AVX2(kernel), HWY_CHOOSE_AVX3(kernel))
