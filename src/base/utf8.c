#include "base/utf8.h"

#include <string.h>

// The length of the valid character at `text`, or 0. Stops at the first byte that does not belong,
// so it never reads past a NUL.
static size_t decode(const char *text, size_t available, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > available) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        const uint8_t byte = (uint8_t)text[i];
        if (!utf8_continues(text[i])) {
            return 0;
        }
        value = value << 6U | (byte & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return length;
}

uint32_t utf8_next(const char **text) {
    uint32_t character = UTF8_REPLACEMENT;
    const size_t length = decode(*text, UTF8_MAX_BYTES, &character);
    if (character != 0) {
        *text += length == 0 ? 1 : length;
    }
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]) {
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (character & 0x3FU));
        character >>= 6U;
    }
    bytes[0] = (char)(leads[length] | character);
    return length;
}

int32_t utf8_length(const char *text) {
    int32_t length = 0;
    while (utf8_next(&text) != 0) {
        length++;
    }
    return length;
}

bool utf8_is_printable(uint32_t character) {
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders;
}

bool utf8_copy_clean_bytes(char *copy, size_t capacity, const char *text, size_t size) {
    size_t used = 0;
    size_t offset = 0;
    while (offset < size) {
        uint32_t character = 0;
        const size_t length = decode(text + offset, size - offset, &character);
        const bool keep = length > 0 && utf8_is_printable(character);
        const size_t needed = keep ? length : 1;
        if (used + needed >= capacity) {
            break;
        }
        memmove(copy + used, keep ? text + offset : "?", needed);
        used += needed;
        offset += length == 0 ? 1 : length;
    }
    copy[used] = '\0';
    return offset == size;
}

bool utf8_copy_clean(char *copy, size_t capacity, const char *text) {
    return utf8_copy_clean_bytes(copy, capacity, text, strlen(text));
}
