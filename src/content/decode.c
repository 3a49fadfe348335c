#include "decode.h"

#include <string.h>

#include "base/bytes.h"
#include "base/fixed.h"
#include "base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    NO_BREAK_SPACE = 0xA0,
    DOS_END_OF_FILE = 0x1A,
};

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
} Encoding;

typedef struct {
    const uint8_t *at;
    const uint8_t *end;
    Encoding encoding;
} Decoder;

// Without a mark, UTF-16 shows by the zero half of its first character.
static Encoding guess_encoding(const uint8_t *bytes, size_t size) {
    if (size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    if (size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0)) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

static uint32_t next_half(Decoder *decoder) {
    if (decoder->end - decoder->at < 2) {
        return *decoder->at++;
    }
    const uint32_t first = *decoder->at++;
    const uint32_t second = *decoder->at++;
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8U | second : second << 8U | first;
}

static uint32_t next_utf16(Decoder *decoder) {
    const uint32_t high = next_half(decoder);
    if (high < 0xD800 || high > 0xDFFF) {
        return high;
    }
    if (high < 0xDC00 && decoder->at < decoder->end) {
        Decoder ahead = *decoder;
        const uint32_t low = next_half(&ahead);
        if (low >= 0xDC00 && low <= 0xDFFF) {
            *decoder = ahead;
            return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
        }
    }
    return '?';
}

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
    while (decoder->encoding == ENCODING_UTF8 && at < decoder->end && *at >= ' ' && *at <= '~') {
        at++;
    }
    return (size_t)(at - decoder->at);
}

bool decode_text(const uint8_t *bytes, size_t size, Text *text) {
    text_add(text, "");
    if (size == 0) {
        return true;
    }
    Decoder decoder = {bytes, bytes + size, guess_encoding(bytes, size)};
    uint32_t previous = 0;
    while (decoder.at < decoder.end) {
        const size_t run = ascii_run(&decoder);
        if (run > 0) {
            text_add_bytes(text, (const char *)decoder.at, run);
            decoder.at += run;
            previous = ' ';
            continue;
        }
        const uint32_t character =
            decoder.encoding == ENCODING_UTF8 ? next_utf8(&decoder) : next_utf16(&decoder);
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
