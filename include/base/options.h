// Command lines, for both programs: "--port 9050", "--port=9050", and "--" to end the options.
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum {
    MAX_OPERANDS = 8,
    MAX_OPTION_VALUES = 16,
};

// Of an option that may be given many times, in order.
typedef struct {
    int32_t count;
    const char *items[MAX_OPTION_VALUES];
} OptionValues;

// Exactly one of the five destinations is set. It keeps its value unless the option is given.
typedef struct {
    const char *name;       // "--port"
    const char *value_name; // "N", for the help; NULL for a flag
    const char *help;
    bool *flag;
    const char **text;
    OptionValues *values;
    int32_t *number; // from `min` to `max`
    uint64_t *seed;
    int32_t min, max;
    bool *given; // may be NULL; set when the option is on the line
} Option;

// The words that are no options, in order.
typedef struct {
    int32_t count;
    const char *items[MAX_OPERANDS];
} Operands;

// `words` leaves out the program's name. Fails on an unknown option, naming the nearest, and on a
// missing or wrong value. The last of a repeated option counts, unless it has `values`.
bool options_parse(const Option *options, int32_t option_count, char *const *words,
                   int32_t word_count, Operands *operands, Error *error);

// A line for each option.
void options_print(const Option *options, int32_t option_count, FILE *stream);

#endif
