#include "reader.h"

// The part of the rules that [game] fills.
typedef struct {
    Physics physics;
    Behaviour behaviour;
} Game;

#define SWITCH(member) INI_KEY(#member, FIELD_BOOL, Game, behaviour.member)

static const IniField fields[] = {
    {.key = "format", .type = FIELD_CUSTOM, .required = true},
    {INI_KEY("drag", FIELD_INT, Game, physics.drag), .min = 1, .max = 30, .required = true},
    {INI_KEY("swing_reach", FIELD_DECIMAL, Game, physics.swing_reach), .max = 4 * CELL},
    {INI_KEY("emote_every", FIELD_TICKS, Game, physics.emote_every), .max = MAX_DURATION},
    {SWITCH(lanes)},
    {SWITCH(passing)},
    {SWITCH(stun_retargets)},
    {SWITCH(knock_ends_charge)},
    {SWITCH(back_off)},
    {SWITCH(knock_from_source)},
    {SWITCH(scatter)},
};

void game_read(RulesReader *reader, const IniSection *section, int32_t index) {
    (void)index;
    Game game = {0};
    ini_read_fields(section, fields, COUNT_OF(fields), &game, reader, reader->faults);
    reader->rules->physics = game.physics;
    reader->rules->behaviour = game.behaviour;
}

void game_write(const Rules *rules, int32_t index, Text *text) {
    (void)index;
    const Game defaults = {0};
    const Game game = {rules->physics, rules->behaviour};
    text_format(text, "format = %d\n", RULES_FORMAT);
    ini_write_fields(fields, COUNT_OF(fields), &game, &defaults, text);
}
