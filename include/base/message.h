// A line of words for the player, made from a format. Unlike an Error, it tells of no failure.
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include <stdarg.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

enum {
    MESSAGE_SIZE = 512
};

typedef struct {
    char text[MESSAGE_SIZE]; // one line of valid UTF-8 without control characters
} Message;

// What does not fit is cut off between two characters.
Message message_of(const char *format, ...) PRINTF_LIKE(1, 2);
Message message_of_arguments(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

#endif
