// Rules from text and back. Whatever these accept, the simulation can run.
#ifndef CONTENT_RULES_TEXT_H
#define CONTENT_RULES_TEXT_H

#include "content/data.h"
#include "sim/rules.h"

enum {
    RULES_FORMAT = 2,
    ARENA_ROW_SIZE = MAX_ARENA_WIDTH + 1,
    MAX_RULES_TEXT = 384 * 1024, // canonical text; the shipped rules take about 20 KB
};

// Each of these three fills all of `rules`, which is unusable after a failure. `faults` starts
// empty.
bool rules_load(DataSource source, Rules *rules, Faults *faults);
bool rules_from_ini(const Ini *ini, Rules *rules, Faults *faults);

// From canonical text out of a log or a packet. It is safe to run, but may be slow: a replay opens
// whatever its rules cost.
bool rules_from_text(const void *bytes, size_t size, Rules *rules, Error *error);

// Before a new match by rules from such text; those from files need neither. Both refuse effects
// that are too much work. The first puts older rules under the engine's limit, and the second is
// for a match that another machine has started, which must be under it already.
bool rules_limit_work(Rules *rules, Error *error);
bool rules_check_work(const Rules *rules, Error *error);

// Adds the canonical text, which reads back as the same rules with the same indices. Keys at their
// default are left out, so a key that a later release adds changes neither the text nor the hash.
void rules_to_text(const Rules *rules, Text *text);

// Over the parsed values, so comments, spelling, line ends and the format do not count.
uint64_t rules_hash(const Rules *rules);

// One row of the map, as it is written in the rules.
void arena_row_text(const Arena *arena, int32_t y, char row[ARENA_ROW_SIZE]);

// "ice_bear" as "Ice Bear".
void name_from_id(char name[TITLE_SIZE], const char *id);

// For ids that a person typed, in any case. A refusal names the nearest id.
bool rules_parse_mode(const Rules *rules, const char *typed, int32_t *mode, Error *error);
bool rules_parse_arena(const Rules *rules, int32_t mode, const char *typed, int32_t *arena,
                       Error *error);
bool rules_parse_card(const Rules *rules, int32_t mode, const char *typed, int32_t *card,
                      Error *error);

#endif
