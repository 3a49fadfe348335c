// UTF-8 text from anywhere: files, packets and the keyboard.
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_REPLACEMENT = 0xFFFD,
};

// Decodes one character and moves `*text` past it; stays put and returns 0 at the end. A byte that
// starts no valid character gives UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text);

// Returns how many bytes it wrote. Adds no NUL.
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

// Whether this byte is in the middle or at the end of a character.
static inline bool utf8_continues(char byte) {
    return ((uint8_t)byte & 0xC0U) == 0x80U;
}

// In characters.
int32_t utf8_length(const char *text);

// False for control characters and for the marks that reorder or break a line of text.
bool utf8_is_printable(uint32_t character);

// Copies as many whole characters as fit, with '?' for whatever is invalid or not printable, so
// that the copy is safe to show on a terminal. Returns false if it had to cut the text.
bool utf8_copy_clean(char *copy, size_t capacity, const char *text);

// The same for `size` bytes that need not end in a NUL.
bool utf8_copy_clean_bytes(char *copy, size_t capacity, const char *text, size_t size);

#endif
