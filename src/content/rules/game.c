#include "reader.h"

static const IniField fields[] = {
    {.key = "format", .type = FIELD_CUSTOM, .required = true},
    {INI_KEY("drag", FIELD_INT, Physics, drag), .min = 1, .max = 30, .required = true},
    {INI_KEY("swing_reach", FIELD_DECIMAL, Physics, swing_reach), .max = 4 * CELL},
    {INI_KEY("emote_every", FIELD_TICKS, Physics, emote_every), .max = MAX_DURATION},
};

void game_read(RulesReader *reader, const IniSection *section, int32_t index) {
    (void)index;
    ini_read_fields(section, fields, COUNT_OF(fields), &reader->rules->physics, reader,
                    reader->faults);
}

void game_write(const Rules *rules, int32_t index, Text *text) {
    (void)index;
    const Physics defaults = {0};
    text_format(text, "format = %d\n", RULES_FORMAT);
    ini_write_fields(fields, COUNT_OF(fields), &rules->physics, &defaults, text);
}
