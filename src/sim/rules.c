#include "sim/rules.h"

#include <stddef.h>
#include <string.h>

#include "summary.h"

// Every kind of rule starts with its id, so one search serves them all.
static int32_t find_id(const void *items, size_t item_size, int32_t count, const char *id) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp((const char *)items + (size_t)i * item_size, id) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t rules_find_card(const Rules *rules, const char *id) {
    return find_id(rules->cards, sizeof(Card), rules->card_count, id);
}

int32_t rules_find_unit(const Rules *rules, const char *id) {
    return find_id(rules->units, sizeof(UnitKind), rules->unit_count, id);
}

int32_t rules_find_effect(const Rules *rules, const char *id) {
    return find_id(rules->effects, sizeof(Effect), rules->effect_count, id);
}

int32_t rules_find_arena(const Rules *rules, const char *id) {
    return find_id(rules->arenas, sizeof(Arena), rules->arena_count, id);
}

int32_t rules_find_mode(const Rules *rules, const char *id) {
    return find_id(rules->modes, sizeof(Mode), rules->mode_count, id);
}

bool mode_has_card(const Mode *mode, const Card *card) {
    return strcmp(mode->set, card->set) == 0;
}

bool mode_has_arena(const Mode *mode, int32_t arena) {
    for (int32_t i = 0; i < mode->arena_count; i++) {
        if (mode->arenas[i] == arena) {
            return true;
        }
    }
    return false;
}

int32_t mode_menu_arena(const Rules *rules, int32_t mode) {
    const Mode *chosen = &rules->modes[mode];
    return chosen->seats == SIDE_COUNT && mode_has_arena(chosen, rules->menu_arena)
               ? rules->menu_arena
               : chosen->arenas[0];
}

int32_t mode_tower_health(const Mode *mode, const UnitKind *tower) {
    const Percent share = tower->tower == TOWER_KING ? mode->king_health : WHOLE;
    return min_i32(scale_i32(tower->health, share, WHOLE), MAX_AMOUNT);
}

int32_t mode_tower_kind(const Rules *rules, const Mode *mode, Side side, const TowerSite *site) {
    const SideTerms *terms = &mode->sides[side];
    const int32_t own =
        rules->units[site->unit].tower == TOWER_KING ? terms->king : terms->princess;
    return own != NONE ? own : site->unit;
}

int32_t mode_tower_start(const Rules *rules, const Mode *mode, const Arena *arena, Side side,
                         int32_t index) {
    const UnitKind *kind = &rules->units[mode_tower_kind(rules, mode, side, &arena->towers[index])];
    const int32_t wound = mode->sides[side].wounds[index];
    return wound == TOWER_FALLEN && kind->tower != TOWER_KING
               ? 0
               : max_i32(mode_tower_health(mode, kind) - wound, 1);
}

int32_t mode_elixir_phase(const Mode *mode, Ticks clock) {
    int32_t phase = 0;
    while (phase + 1 < mode->elixir_phase_count && mode->elixir_phases[phase + 1].from <= clock) {
        phase++;
    }
    return phase;
}

static void prepare_arena(Arena *arena) {
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        uint32_t walls = UINT32_MAX;
        uint32_t water = 0;
        for (int32_t x = 0; x < arena->width && y < arena->height; x++) {
            const uint32_t bit = 1U << (uint32_t)x;
            walls &= arena->terrain[y][x] == TERRAIN_WALL ? UINT32_MAX : ~bit;
            water |= arena->terrain[y][x] == TERRAIN_WATER ? bit : 0;
        }
        arena->walls.rows[y] = walls;
        arena->water.rows[y] = water;
    }
}

// Only the spell's own steps count: what later pulses and launches spawn may find room by then.
static int32_t units_spawned_by(const Effect *effect) {
    int32_t count = 0;
    for (int32_t i = 0; i < effect->step_count; i++) {
        count += effect->steps[i].kind == STEP_SPAWN ? effect->steps[i].count : 0;
    }
    return count;
}

static void prepare_card(const Rules *rules, Card *card) {
    card->echoes = effect_find(rules, card->on_cast, STEP_ECHO) != NULL;
    if (card->unit == NONE) {
        card->kind = CARD_SPELL;
        card->units_needed = units_spawned_by(&rules->effects[card->on_cast]);
    } else {
        card->kind = rules->units[card->unit].body == BODY_BUILDING ? CARD_BUILDING : CARD_TROOP;
        card->units_needed = card->member_count;
    }
}

static void prepare_mode(Mode *mode) {
    mode->has_own_events = mode->crumble > 0;
    for (const SideTerms *terms = mode->sides; terms < mode->sides + SIDE_COUNT; terms++) {
        mode->has_own_events |= terms->on_start != NONE || terms->timer_count > 0;
    }
}

void rules_prepare(Rules *rules) {
    for (int32_t i = 0; i < rules->mode_count; i++) {
        prepare_mode(&rules->modes[i]);
    }
    for (int32_t i = 0; i < rules->arena_count; i++) {
        prepare_arena(&rules->arenas[i]);
    }
    summaries_prepare(rules);
    rules->has_echo = false;
    for (int32_t i = 0; i < rules->card_count; i++) {
        prepare_card(rules, &rules->cards[i]);
        rules->has_echo |= rules->cards[i].echoes;
    }
}
