#include "reader.h"

// The part of the rules that [game] fills.
typedef struct {
    Physics physics;
    Behaviour behaviour;
    int32_t menu_arena;
} Game;

static bool read_arena(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    return reference_read(reader->rules, SECTION_ARENA, entry, value, faults);
}

#define SWITCH(member) INI_KEY(#member, FIELD_BOOL, Game, behaviour.member)

static const IniField fields[] = {
    {.key = "format", .type = FIELD_CUSTOM, .required = true},
    {INI_KEY("drag", FIELD_INT, Game, physics.drag), .min = 1, .max = 30, .required = true},
    {INI_KEY("swing_reach", FIELD_DECIMAL, Game, physics.swing_reach), .max = 4 * CELL},
    {INI_KEY("emote_every", FIELD_TICKS, Game, physics.emote_every), .max = MAX_DURATION},
    {INI_KEY("mark_every", FIELD_TICKS, Game, physics.mark_every), .max = MAX_DURATION},
    {INI_KEY("menu_arena", FIELD_CUSTOM, Game, menu_arena), .read = read_arena},
    {SWITCH(lanes)},
    {SWITCH(passing)},
    {SWITCH(stun_retargets)},
    {SWITCH(knock_ends_charge)},
    {SWITCH(back_off)},
    {SWITCH(knock_from_source)},
    {SWITCH(scatter)},
    {SWITCH(swarms_step_back)},
};

void game_read(RulesReader *reader, const IniSection *section, int32_t index) {
    (void)index;
    Game game = {.menu_arena = NONE};
    ini_read_fields(section, fields, COUNT_OF(fields), &game, reader, reader->faults);
    reader->rules->physics = game.physics;
    reader->rules->behaviour = game.behaviour;
    reader->rules->menu_arena = game.menu_arena;
}

void game_write(const Rules *rules, int32_t index, Text *text) {
    (void)index;
    const Game defaults = {0};
    const Game game = {rules->physics, rules->behaviour, rules->menu_arena};
    ini_write_fields(fields, COUNT_OF(fields), &game, &defaults, text);
    if (rules->menu_arena != NONE) {
        ini_write(text, "menu_arena", rules->arenas[rules->menu_arena].id);
    }
}
