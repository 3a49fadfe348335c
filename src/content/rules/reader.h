// What the readers of the rules' sections share. Each type of section has one file, in which one
// table of keys serves for both reading and writing.
#ifndef CONTENT_RULES_READER_H
#define CONTENT_RULES_READER_H

#include "content/rule_keys.h"
#include "content/rules_text.h"

// In the order in which they are read and written.
typedef enum {
    SECTION_GAME,
    SECTION_EFFECT,
    SECTION_UNIT,
    SECTION_CARD,
    SECTION_ARENA,
    SECTION_SIDE,
    SECTION_MODE,
} SectionType;

enum {
    SECTION_TYPE_COUNT = SECTION_MODE + 1
};

// The context of every custom field. All ids are known before the first section is read.
typedef struct {
    Rules *rules;
    Faults *faults;
    int32_t format;
    Place effect_places[MAX_EFFECTS];
} RulesReader;

void game_read(RulesReader *reader, const IniSection *section, int32_t index);
void effect_read(RulesReader *reader, const IniSection *section, int32_t index);
void unit_read(RulesReader *reader, const IniSection *section, int32_t index);
void card_read(RulesReader *reader, const IniSection *section, int32_t index);
void arena_read(RulesReader *reader, const IniSection *section, int32_t index);
void side_read(RulesReader *reader, const IniSection *section, int32_t index);
void mode_read(RulesReader *reader, const IniSection *section, int32_t index);

void game_write(const Rules *rules, int32_t index, Text *text);
void effect_write(const Rules *rules, int32_t index, Text *text);
void unit_write(const Rules *rules, int32_t index, Text *text);
void card_write(const Rules *rules, int32_t index, Text *text);
void arena_write(const Rules *rules, int32_t index, Text *text);
void side_write(const Rules *rules, int32_t index, Text *text);
void mode_write(const Rules *rules, int32_t index, Text *text);

// Makes an effect of the steps under `key`, which is "on_" and a hook's name. NONE without any.
int32_t hook_read(RulesReader *reader, const IniSection *section, const char *key);
void hook_write(const Rules *rules, const char *key, int32_t effect, Text *text);

// Faults an effect that leads back to itself.
void check_cycles(RulesReader *reader);

// These three need rules_prepare. Stored rules are spared the last two, which 1.0 did not make.
void check_crossing(RulesReader *reader, const IniSection *section, const Arena *arena);
void check_idle_steps(RulesReader *reader);
void check_work(RulesReader *reader);

// Values that several sections have.

extern const char *const rule_section_names[]; // by SectionType, and then NULL
int32_t section_count(const Rules *rules, SectionType type);
const char *section_id(const Rules *rules, SectionType type, int32_t index);

// False for an effect that is written in place.
bool can_be_named(const char *id);

// The index of the section that the value names.
bool reference_read(const Rules *rules, SectionType type, const IniEntry *entry, int32_t *index,
                    Faults *faults);

void reach_write(Reach reach, Text *text);

typedef struct {
    bool broken;
    const char *key; // whose line to blame
    const char *message;
} Requirement;

void check_requirements(const IniSection *section, const Requirement *requirements, int32_t count,
                        Faults *faults);

// For one item of a list with commas: faults it unless it has two words, as `example` does.
bool pair_split(const IniEntry *item, const char *example, IniWords *words, Faults *faults);

#endif
