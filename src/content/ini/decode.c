#include "../decode.h"

#include <string.h>

#include "base/bytes.h"
#include "base/fixed.h"
#include "base/utf8.h"
#include "os/utf16.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    NO_BREAK_SPACE = 0xA0,
    DOS_END_OF_FILE = 0x1A,
};

typedef struct {
    const uint8_t *at;
    const uint8_t *end;
} Decoder;

// Release 1.0 read each byte that is no UTF-8 so, even amid UTF-8, and its files must still open.
static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t specials[32] = {
        0x20AC, '?',    0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, '?',    0x017D, '?',    '?',    0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, '?',    0x017E, 0x0178};
    return byte < 0xA0 ? specials[byte - 0x80] : byte;
}

static uint32_t next_utf8(Decoder *decoder) {
    if (*decoder->at < 0x80) {
        return *decoder->at++;
    }
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    const size_t left = (size_t)(decoder->end - decoder->at);
    memcpy(bytes, decoder->at, min_size(left, UTF8_MAX_BYTES));
    const char *after = bytes;
    const uint32_t character = utf8_next(&after);
    if (character == UTF8_REPLACEMENT && strncmp(bytes, "\xEF\xBF\xBD", 3) != 0) {
        return from_windows_1252(*decoder->at++);
    }
    decoder->at += after - bytes;
    return character;
}

static uint32_t plain(uint32_t character) {
    if (character == '\n' || character == '\r') {
        return '\n';
    }
    if (character == '\t' || character == '\f' || character == NO_BREAK_SPACE ||
        character == DOS_END_OF_FILE) {
        return ' ';
    }
    return utf8_is_printable(character) ? character : '?';
}

// Nearly all of a file is runs of printable ASCII, which need no decoding.
static size_t ascii_run(const Decoder *decoder) {
    const uint8_t *at = decoder->at;
    while (at < decoder->end && *at >= ' ' && *at <= '~') {
        at++;
    }
    return (size_t)(at - decoder->at);
}

static bool add_plain(const uint8_t *bytes, size_t size, Text *text) {
    Decoder decoder = {bytes, bytes + size};
    uint32_t previous = 0;
    while (decoder.at < decoder.end) {
        const size_t run = ascii_run(&decoder);
        if (run > 0) {
            text_add_bytes(text, (const char *)decoder.at, run);
            decoder.at += run;
            previous = ' ';
            continue;
        }
        const uint32_t character = next_utf8(&decoder);
        if (character == 0) {
            return size_before_zeros(decoder.at, (size_t)(decoder.end - decoder.at)) == 0;
        }
        if (character != BYTE_ORDER_MARK && (character != '\n' || previous != '\r')) {
            char encoded[UTF8_MAX_BYTES];
            text_add_bytes(text, encoded, utf8_encode(plain(character), encoded));
        }
        previous = character;
    }
    return true;
}

// Without a mark, UTF-16 shows by the zero half of its first character.
bool decode_text(const uint8_t *bytes, size_t size, Text *text) {
    text_add(text, "");
    const bool little = size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0);
    const bool big = size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0);
    if (!little && !big) {
        return size == 0 || add_plain(bytes, size, text);
    }
    Text utf8 = {0};
    os_add_utf16(&utf8, bytes, size / 2, !little);
    text_add_bytes(&utf8, (const char *)bytes + size - size % 2, size % 2);
    const bool is_text = add_plain((const uint8_t *)text_string(&utf8), utf8.size, text);
    text->failed = text->failed || utf8.failed;
    text_free(&utf8);
    return is_text;
}
