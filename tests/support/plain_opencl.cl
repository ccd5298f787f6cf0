// As much of OpenCL's library as the one-lane build uses, so that Clang can compile it as an ordinary shared library.
// The language stays OpenCL C, whose shifts and vector literals differ from C's.
#include <opencl-c-base.h>

// A kernel is a plain function, and its local memory is on the stack, where Valgrind sees what is undefined.
#define kernel
#define local
#define reqd_work_group_size(...) visibility("default")

#define BUILT_IN static __attribute__((overloadable))

// The caller sets these.
global size_t work_group;
global size_t work_groups;

#define get_local_id(dimension) ((size_t)0)
#define get_group_id(dimension) work_group
#define get_global_id(dimension) work_group
#define get_num_groups(dimension) ((dimension) == 0 ? work_groups : 1)

// clang-format off
#define DEFINE_ORDER(Type, Bound)                                                                                      \
    BUILT_IN Type min(Type a, Bound b) { return a < b ? a : (Type)b; }                                                 \
    BUILT_IN Type max(Type a, Bound b) { return a > b ? a : (Type)b; }                                                 \
    BUILT_IN Type clamp(Type a, Bound low, Bound high)                                                                 \
    {                                                                                                                  \
        if (low > high)                                                                                                \
            __builtin_trap(); /* OpenCL leaves that undefined. */                                                      \
        return min(max(a, low), high);                                                                                 \
    }

DEFINE_ORDER(int, int)
DEFINE_ORDER(uint, uint)
DEFINE_ORDER(ulong, ulong)
DEFINE_ORDER(short16, short)
DEFINE_ORDER(int8, int)

BUILT_IN uint abs(int a) { return a < 0 ? -(uint)a : a; }
BUILT_IN uint clz(uint a) { return a == 0 ? 32 : __builtin_clz(a); }
BUILT_IN ulong clz(ulong a) { return a == 0 ? 64 : __builtin_clzl(a); }
BUILT_IN uint popcount(uint a) { return __builtin_popcount(a); }
BUILT_IN ulong popcount(ulong a) { return __builtin_popcountl(a); }
BUILT_IN uint mul_hi(uint a, uint b) { return (ulong)a * b >> 32; }
BUILT_IN uint sub_sat(uint a, uint b) { return a > b ? a - b : 0; }
BUILT_IN ulong upsample(uint high, uint low) { return (ulong)high << 32 | low; }
BUILT_IN int8 convert_int8(short8 a) { return __builtin_convertvector(a, int8); }
// clang-format on

#define atomic_add __sync_fetch_and_add
#define atomic_sub __sync_fetch_and_sub
#define atomic_inc(address) atomic_add(address, 1)
#define atomic_dec(address) atomic_sub(address, 1)
#define atomic_cmpxchg __sync_val_compare_and_swap
