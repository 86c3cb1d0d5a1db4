# Turns preprocessed CUDA into C++, keeping every line in its place.

# The emulator declares dynamic shared memory itself, as a pointer to a guarded block.
s/extern thread_local[^;]* dynamicShared\[\];//g

# A kernel with no launch bounds takes the largest block.
s/__global__/__global__ __launch_bounds__(1024)/g
s/__launch_bounds__\(1024\)([^;{(]*__launch_bounds__)/\1/g

# Each kernel registers itself from inside its own body, which works in any namespace. The function is renamed so
# that a parameter cannot hide it.
s/__global__([^;{(]*)__launch_bounds__\s*(\(([^()]|\([^()]*\))*\))([^;{(]*\s)(\w+)(\s*\([^;{]*\{)/\1\4\5_kernel\6 struct Name_ { static const char* get() { return "\5"; } }; (void) \&emulator::registered<\5_kernel, Name_, emulator::firstOf\2>;/g
