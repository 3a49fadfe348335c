#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Text *text, size_t more) {
    if (text->failed) {
        return false;
    }
    const size_t needed = text->size + more + 1;
    if (needed <= text->capacity) {
        return true;
    }
    const size_t capacity = needed < 128 ? 256 : 2 * needed;
    char *bytes = realloc(text->bytes, capacity);
    if (bytes == NULL) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void text_add_bytes(Text *text, const char *bytes, size_t size) {
    if (make_room(text, size)) {
        memcpy(text->bytes + text->size, bytes, size);
        text->size += size;
        text->bytes[text->size] = '\0';
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size >= 0 && make_room(text, (size_t)size)) {
        va_start(arguments, format);
        (void)vsnprintf(text->bytes + text->size, (size_t)size + 1, format, arguments);
        va_end(arguments);
        text->size += (size_t)size;
    }
}

Decimal decimal_of(int32_t thousandths) {
    Decimal decimal;
    int size = snprintf(decimal.text, sizeof decimal.text, "%s%d.%03d", thousandths < 0 ? "-" : "",
                        abs(thousandths / 1000), abs(thousandths % 1000));
    while (decimal.text[size - 1] == '0') {
        size--;
    }
    decimal.text[decimal.text[size - 1] == '.' ? size - 1 : size] = '\0';
    return decimal;
}

ClockText clock_text(int32_t seconds) {
    ClockText clock;
    (void)snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

void text_add_thousandths(Text *text, int32_t thousandths) {
    text_add(text, decimal_of(thousandths).text);
}

const char *text_string(const Text *text) {
    return text->bytes == NULL ? "" : text->bytes;
}

void text_cut(Text *text, size_t size) {
    if (size < text->size) {
        text->size = size;
        text->bytes[size] = '\0';
    }
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

char text_lower(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return letter;
}

char *text_make_lower(char *text) {
    for (char *at = text; *at != '\0'; at++) {
        *at = text_lower(*at);
    }
    return text;
}

bool text_starts_with(const char *text, const char *start) {
    for (; *start != '\0'; text++, start++) {
        if (text_lower(*text) != text_lower(*start)) {
            return false;
        }
    }
    return true;
}

char text_upper(char letter) {
    if (letter >= 'a' && letter <= 'z') {
        return (char)(letter - 'a' + 'A');
    }
    return letter;
}

bool text_equal_ignoring_case(const char *a, const char *b) {
    return text_starts_with(a, b) && a[strlen(b)] == '\0';
}

bool text_to_u64(const char *text, uint64_t *value) {
    uint64_t sum = 0;
    const char *at = text;
    for (; *at >= '0' && *at <= '9'; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (sum > (UINT64_MAX - digit) / 10) {
            return false;
        }
        sum = sum * 10 + digit;
    }
    if (at == text || *at != '\0') {
        return false;
    }
    *value = sum;
    return true;
}
