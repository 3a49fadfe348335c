#include "base/json.h"

#include <inttypes.h>

#include "base/utf8.h"

static void add_quoted(Text *text, const char *string) {
    text_add(text, "\"");
    for (uint32_t character = utf8_next(&string); character != 0; character = utf8_next(&string)) {
        if (character == '"' || character == '\\') {
            text_format(text, "\\%c", (int)character);
        } else if (!utf8_is_printable(character) && character <= UINT16_MAX) {
            text_format(text, "\\u%04" PRIx32, character);
        } else {
            char bytes[UTF8_MAX_BYTES];
            text_add_bytes(text, bytes, utf8_encode(character, bytes));
        }
    }
    text_add(text, "\"");
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        text_add(&json->text, ",");
    }
    if (key != NULL) {
        add_quoted(&json->text, key);
        text_add(&json->text, ":");
    }
    json->needs_comma = true;
}

static void open_with(Json *json, const char *key, const char *bracket) {
    begin_value(json, key);
    text_add(&json->text, bracket);
    json->needs_comma = false;
}

static void close_with(Json *json, const char *bracket) {
    text_add(&json->text, bracket);
    json->needs_comma = true;
}

void json_begin_object(Json *json, const char *key) {
    open_with(json, key, "{");
}

void json_end_object(Json *json) {
    close_with(json, "}");
}

void json_begin_list(Json *json, const char *key) {
    open_with(json, key, "[");
}

void json_end_list(Json *json) {
    close_with(json, "]");
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    if (value == NULL) {
        text_add(&json->text, "null");
    } else {
        add_quoted(&json->text, value);
    }
}

void json_int(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    text_format(&json->text, "%" PRId64, value);
}

void json_unsigned(Json *json, const char *key, uint64_t value) {
    begin_value(json, key);
    text_format(&json->text, "%" PRIu64, value);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    text_add(&json->text, value ? "true" : "false");
}

void json_hash(Json *json, const char *key, uint64_t hash) {
    begin_value(json, key);
    text_format(&json->text, "\"%016" PRIx64 "\"", hash);
}

void json_decimal(Json *json, const char *key, int64_t value, int32_t places) {
    uint64_t scale = 1;
    for (int32_t i = 0; i < places; i++) {
        scale *= 10;
    }
    const uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    begin_value(json, key);
    text_format(&json->text, "%s%" PRIu64 ".%0*" PRIu64, value < 0 ? "-" : "", size / scale, places,
                size % scale);
}

bool json_print(Json *json, FILE *stream) {
    const bool written = !json->text.failed &&
                         fprintf(stream, "%s\n", text_string(&json->text)) >= 0 &&
                         fflush(stream) == 0;
    json_free(json);
    return written;
}

void json_free(Json *json) {
    text_free(&json->text);
    json->needs_comma = false;
}
