#include "support/simd.hpp"

#include <atomic>

namespace lootpath::simd {
namespace {

Target best_target() {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("ssse3")) return Target::baseline;
    // Highway compiles its AVX2 target with all of these switched on.
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
                      __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
    if (!avx2) return Target::ssse3;
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    return avx512 ? Target::avx512 : Target::avx2;
#else
    return Target::baseline;
#endif
}

std::atomic<Target>& chosen_target() {
    static std::atomic<Target> target = best_target();
    return target;
}

}  // namespace

std::vector<Target> supported_targets() {
    std::vector<Target> targets;
    for (const Target target : {Target::baseline, Target::ssse3, Target::avx2, Target::avx512}) {
        if (target <= best_target()) targets.push_back(target);
    }
    return targets;
}

Target current_target() { return chosen_target().load(std::memory_order_relaxed); }

void use_target(Target target) { chosen_target() = target; }

}  // namespace lootpath::simd
