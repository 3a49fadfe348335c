// Writes JSON on one line, with the commas in place and any text escaped into valid UTF-8.
//
// `key` names a member of the open object. It is NULL inside a list and for the outermost value.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <stdio.h>

#include "base/text.h"

// Starts as {0}.
typedef struct {
    Text text;
    bool needs_comma;
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_list(Json *json, const char *key);
void json_end_list(Json *json);

void json_string(Json *json, const char *key, const char *value); // NULL gives null
void json_int(Json *json, const char *key, int64_t value);
void json_unsigned(Json *json, const char *key, uint64_t value);
void json_bool(Json *json, const char *key, bool value);
void json_hash(Json *json, const char *key, uint64_t hash); // 16 hex digits, as a string

// value / 10^places, for 1 to 9 places: (4875, 4) gives 0.4875.
void json_decimal(Json *json, const char *key, int64_t value, int32_t places);

// Prints the line, flushes it and frees the writer. False if it could not be written.
bool json_print(Json *json, FILE *stream);

void json_free(Json *json);

#endif
