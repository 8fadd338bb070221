#pragma once

// toml++ 3.3 asserts things that bad input such as `[.a]` breaks, and under NDEBUG it assumes them. With
// neither, it reports the error.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#define TOML_HEADER_ONLY 0
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
