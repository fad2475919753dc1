#pragma once

// WAZA_AVX2 is the attribute of a function that may only be called where hasAvx2().
// MinGW does not align its stack for AVX.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define WAZA_AVX2 gnu::target("avx2,bmi,bmi2")
#include <immintrin.h>

namespace waza::runtime {

inline bool hasAvx2() {
    static const bool has = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                            __builtin_cpu_supports("bmi2");
    return has;
}

} // namespace waza::runtime
#endif
