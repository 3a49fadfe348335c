// Between our UTF-8 and the UTF-16 that Windows takes.
#ifndef OS_WINDOWS_WIDE_H
#define OS_WINDOWS_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <stdint.h>
#include <windows.h>

#include "os/path.h"

typedef struct {
    wchar_t text[2 * OS_PATH_CAPACITY];
} WidePath;

// These set the last error when they fail. The path becomes absolute, and may pass MAX_PATH.
bool wide_from_path(WidePath *wide, const char *path);
bool wide_from_text(WidePath *wide, const char *text);

// Leaves `text` empty if it does not fit.
bool wide_to_text(char *text, size_t capacity, const wchar_t *wide);

// Windows counts time in steps of 100 ns.
static inline int64_t steps_in(FILETIME time) {
    return (int64_t)((uint64_t)time.dwHighDateTime << 32U | time.dwLowDateTime);
}

#endif
