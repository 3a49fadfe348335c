// Text that grows as it is written, and small helpers for words. Nothing here depends on the
// locale.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Starts as {0}. When memory runs out `failed` is set, and later writes do nothing.
typedef struct {
    char *bytes; // ends in a NUL; NULL until the first write
    size_t size;
    size_t capacity;
    bool failed;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t size);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

typedef struct {
    char text[16];
} Decimal;

// 1500 as "1.5" and 2000 as "2".
Decimal decimal_of(int32_t thousandths);
void text_add_thousandths(Text *text, int32_t thousandths);

typedef struct {
    char text[16];
} ClockText;

// 127 as "2:07". `seconds` is not negative.
ClockText clock_text(int32_t seconds);

// Never NULL.
const char *text_string(const Text *text);

// Keeps the first `size` bytes.
void text_cut(Text *text, size_t size);
void text_free(Text *text);

// These know the cases of A to Z alone. The comparisons ignore them.
char text_lower(char letter);
char text_upper(char letter);
char *text_make_lower(char *text); // in place
bool text_equal_ignoring_case(const char *a, const char *b);
bool text_starts_with(const char *text, const char *start);

// Decimal digits alone. False for anything else and past UINT64_MAX.
bool text_to_u64(const char *text, uint64_t *value);

enum {
    NEAREST_KEPT = 8,
    NEAREST_HINT_SIZE = 320, // the rest of an Error is for the place and the fault
};

// Helps with a word that is not known: offer each that is, then ask for the hint. The words must
// last until then.
typedef struct {
    const char *typed;
    int32_t offered;
    const char *closest[NEAREST_KEPT]; // the likeliest first
    int32_t distances[NEAREST_KEPT];
    bool too_many;                // to list them all
    char hint[NEAREST_HINT_SIZE]; // until it is asked for, the list so far
} Nearest;

Nearest nearest_to(const char *typed);
void nearest_offer(Nearest *nearest, const char *known);

// The word that was meant, if this was a slip of the fingers; else NULL.
const char *nearest_slip(const Nearest *nearest);

// The end of a message: "; did you mean 'health'?" for a slip of the fingers, and otherwise
// "; choose from red, blue" or, of a long list, "; the nearest of 50 are zap, ...". It is "" if
// nothing was offered.
const char *nearest_hint(Nearest *nearest);

#endif
