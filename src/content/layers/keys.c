#include "keys.h"

#include <string.h>

#include "base/fixed.h"

static const struct {
    const char *type; // NULL for any
    const char *keys; // each between blanks
    LayerKey is;
} known[] = {
    {"game", " swing_reach emote_every mark_every ", {SHAPE_DECIMAL, "0"}},
    {"card", " ability_cost ", {SHAPE_PLAIN, "0"}},
    {"card", " ability_cooldown ", {SHAPE_DECIMAL, "10"}},
    {"card", " formation ", {SHAPE_LIST, "0 0"}},
    {"card", " on_cast on_ability on_play on_kill ", {SHAPE_STEPS, ""}},
    {"unit", " armour shield gather_limit ", {SHAPE_PLAIN, "0"}},
    {"unit", " size ", {SHAPE_PLAIN, "1"}},
    {"unit", " mass ", {SHAPE_PLAIN, "4"}},
    {"unit", " charge_speed charge_damage ", {SHAPE_PLAIN, "100%"}},
    {"unit",
     " speed lifetime burrow_speed range min_range charge_after timer fades_after gather_range "
     "special_range special_min_range ",
     {SHAPE_DECIMAL, "0"}},
    {"unit", " deploy_time hit_every special_every ", {SHAPE_DECIMAL, "1"}},
    {"unit", " special_wind_up ", {SHAPE_DECIMAL, "0.5"}},
    {"unit", " sight wind_up ", {SHAPE_DECIMAL, NULL}},
    {"unit", " targets ", {SHAPE_NAMES, "ground, buildings"}},
    {"unit", " ramp ", {SHAPE_LIST, ""}},
    {"unit", " on_attack on_special on_deploy on_death on_timer on_kill ", {SHAPE_STEPS, ""}},
    {"effect", " steps ", {SHAPE_STEPS, ""}},
    {"arena", " tower row ", {SHAPE_LINES, ""}},
    {"side", " extra_start extra_cap goal ", {SHAPE_PLAIN, "0"}},
    {"side", " elixir_rate ", {SHAPE_PLAIN, "100%"}},
    {"side", " every ", {SHAPE_LIST, ""}},
    {"side", " on_start on_enemy_death ", {SHAPE_STEPS, ""}},
    {"mode", " arenas deck ", {SHAPE_NAMES, ""}},
    {"mode", " elixir ", {SHAPE_LIST, ""}},
    {"mode", " time overtime draft_time ", {SHAPE_DECIMAL, "0"}},
    {"mode", " elixir_start crumble ", {SHAPE_PLAIN, "0"}},
    {"mode", " king_crowns ", {SHAPE_PLAIN, "1"}},
    {"mode", " spell_tower_damage king_health ", {SHAPE_PLAIN, "100%"}},
    {"puzzle", " allowed ", {SHAPE_PLAIN, "0"}},
    {"expedition", " never_offered ", {SHAPE_NAMES, ""}},
    {"act", " row ", {SHAPE_LINES, ""}},
    {"act", " puzzles ", {SHAPE_NAMES, ""}},
    {"act", " tower_health elixir_rate strength ", {SHAPE_PLAIN, "100%"}},
    {"stop", " offers ", {SHAPE_LIST, ""}},
    {"stop", " tower_health elixir_rate strength ", {SHAPE_PLAIN, "100%"}},
    {"foe", " relics ", {SHAPE_NAMES, ""}},
    {"foe", " tower_health elixir_rate strength ", {SHAPE_PLAIN, "100%"}},
    {"arms", " relics ", {SHAPE_NAMES, ""}},
    {"arms", " tower_health elixir_rate strength ", {SHAPE_PLAIN, "100%"}},
    {"level", " tower_health elixir_rate strength repairs prices ", {SHAPE_PLAIN, "100%"}},
    {"sound", " pitch level ", {SHAPE_PLAIN, "100%"}},
    {"part", " level ", {SHAPE_PLAIN, "100%"}},
    {NULL, " time length after ability ", {SHAPE_DECIMAL, NULL}},
    {NULL, " cards hand ", {SHAPE_NAMES, ""}},
    {NULL, " push solution friend foe weapon layer notes ", {SHAPE_LINES, ""}},
    {NULL, " part row ", {SHAPE_PICTURE, ""}},
};

static bool has_word(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = words; at[1] != '\0'; at = strchr(at + 1, ' ')) {
        if (strcspn(at + 1, " ") == length && strncmp(at + 1, word, length) == 0) {
            return true;
        }
    }
    return false;
}

LayerKey layer_key(const char *type, const char *key) {
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        if ((known[i].type == NULL || strcmp(known[i].type, type) == 0) &&
            has_word(known[i].keys, key)) {
            return known[i].is;
        }
    }
    return (LayerKey){SHAPE_PLAIN, NULL};
}
