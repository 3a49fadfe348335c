// From a set-up to tick 0.
#include <string.h>

#include "army.h"
#include "sim/sim.h"

static bool holds(const int32_t *values, int32_t count, int32_t value) {
    for (int32_t i = 0; i < count; i++) {
        if (values[i] == value) {
            return true;
        }
    }
    return false;
}

// In a draft, each pair on offer to either of two opponents gives both of them one of its cards.
static int32_t most_champions(const Rules *rules, const SimSetup *setup, int32_t index) {
    const int32_t size = rules->modes[setup->mode].deck_size;
    int32_t count = 0;
    for (int32_t seat = 0; seat < setup->seat_count; seat++) {
        if (setup->drafting ? seat / SIDE_COUNT != index / SIDE_COUNT : seat != index) {
            continue;
        }
        const int32_t *deck = setup->seats[seat].deck;
        for (int32_t i = 0; i < size; i++) {
            const bool counted =
                setup->drafting && i % 2 == 1 && card_is_champion(&rules->cards[deck[i - 1]]);
            count += card_is_champion(&rules->cards[deck[i]]) && !counted;
        }
    }
    return count;
}

static const char *seat_fault(const Rules *rules, const SimSetup *setup, int32_t index) {
    const Mode *mode = &rules->modes[setup->mode];
    const SeatSetup *seat = &setup->seats[index];
    const SeatSetup *opponent = &setup->seats[index % 2 == 0 ? index + 1 : index - 1];
    for (int32_t i = 0; i < mode->deck_size; i++) {
        const int32_t card = seat->deck[i];
        if (card < 0 || card >= rules->card_count || !mode_has_card(mode, &rules->cards[card])) {
            return "a deck has a card that is not in the mode";
        }
        if (holds(seat->deck, i, card)) {
            return "a deck has the same card twice";
        }
        if (setup->drafting && holds(opponent->deck, mode->deck_size, card)) {
            return "a draft offers the same card twice";
        }
        if (!holds(seat->order, mode->deck_size, i)) {
            return "the dealt order leaves out a card";
        }
    }
    return NULL;
}

const char *sim_setup_fault(const Rules *rules, const SimSetup *setup) {
    if (setup->mode < 0 || setup->mode >= rules->mode_count) {
        return "the rules have no such mode";
    }
    if (!mode_has_arena(&rules->modes[setup->mode], setup->arena)) {
        return "the mode is not played in that arena";
    }
    if (setup->seat_count != SIDE_COUNT && setup->seat_count != MAX_SEATS) {
        return "a match has two or four seats";
    }
    if (setup->drafting && rules->modes[setup->mode].deal != DEAL_DRAFT) {
        return "the mode has no draft";
    }
    const char *fault = NULL;
    for (int32_t seat = 0; seat < setup->seat_count && fault == NULL; seat++) {
        fault = seat_fault(rules, setup, seat);
    }
    for (int32_t seat = 0; seat < setup->seat_count && fault == NULL; seat++) {
        fault = most_champions(rules, setup, seat) > 1 ? "a deck has more than one champion" : NULL;
    }
    return fault;
}

static void raise_towers(Tick *tick, SideTick *team) {
    Army *army = team->army;
    for (int32_t i = 0; i < tick->arena->tower_count; i++) {
        const TowerSite *site = &tick->arena->towers[i];
        const int32_t health =
            mode_tower_start(tick->rules, tick->mode, tick->arena, team->side, i);
        if (health == 0) {
            army->fallen |= 1U << (uint32_t)i;
            army->last_unit_id++;
            continue;
        }
        Unit *tower =
            army_add_unit(tick, team, mode_tower_kind(tick->rules, tick->mode, team->side, site),
                          site->cell, (Origin){NONE, (int32_t)team->side});
        const UnitKind *kind = kind_of(tick, tower);
        tower->health = health;
        tower->extra_health = mode_tower_health(tick->mode, kind) - kind->health;
    }
    for (Unit *tower = army->units; tower < army->units + army->unit_count; tower++) {
        const bool sleeps =
            kind_of(tick, tower)->tower == TOWER_KING && army_king_is_locked(army, tick->arena);
        tower->activity = sleeps ? ACTIVITY_ASLEEP : ACTIVITY_IDLE;
    }
}

void sim_start(const Rules *rules, const SimSetup *setup, SimState *state) {
    const Mode *mode = &rules->modes[setup->mode];
    memset(state, 0, sizeof *state);
    state->mode = setup->mode;
    state->arena = setup->arena;
    state->seat_count = setup->seat_count;
    state->cheats = setup->cheats;
    state->phase = setup->drafting ? PHASE_DRAFT : mode->time > 0 ? PHASE_REGULAR : PHASE_OVERTIME;
    for (int32_t i = 0; i < setup->seat_count; i++) {
        Seat *seat = &state->seats[i];
        seat->elixir = mode_elixir_start(mode, seat_side(i)) * ELIXIR;
        memcpy(seat->deck, setup->seats[i].deck, (size_t)mode->deck_size * sizeof seat->deck[0]);
        memcpy(seat->order, setup->seats[i].order, (size_t)mode->deck_size * sizeof seat->order[0]);
    }
    Tick tick;
    tick_begin(&tick, rules, state, NULL);
    raise_towers(&tick, &tick.teams[SIDE_BLUE]);
    raise_towers(&tick, &tick.teams[SIDE_RED]);
    armies_settle(&tick);
}
