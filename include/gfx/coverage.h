// Which characters the text font can draw. Known without opening it, so without a window.
#ifndef GFX_COVERAGE_H
#define GFX_COVERAGE_H

#include <stdbool.h>

// What to tell someone whose text has others. It fits the two rows of a tip.
#define COVERAGE_WARNING                                                                           \
    "Chinese, Japanese, Korean and some other characters are kept, but the game draws them as "    \
    "empty boxes."

bool coverage_has_all(const char *text);

#endif
