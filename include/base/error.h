// Why outside input was refused, in words for the player. A function that can fail returns false
// and fills the caller's Error.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

typedef struct {
    char message[512]; // one line of valid UTF-8 without control characters
} Error;

// Always returns false, for `return error_set(...)`. `error` may be NULL, and its present message
// may be one of the arguments.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
