// Whether text is UTF-8 throughout.
#ifndef TESTS_BASE_VALID_TEXT_H
#define TESTS_BASE_VALID_TEXT_H

#include "base/utf8.h"

static inline bool utf8_is_valid(const char *text) {
    for (const char *start = text; *text != '\0'; start = text) {
        // A true replacement character takes three bytes, and a bad byte only itself.
        if (utf8_next(&text) == UTF8_REPLACEMENT && text - start == 1) {
            return false;
        }
    }
    return true;
}

#endif
