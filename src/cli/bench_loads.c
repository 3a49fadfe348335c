#include "bench_loads.h"

#include "content/deck.h"

enum {
    CELL_TRIES = 200, // a modified card may have no legal cell at all
};

void load_start(Load *load, bool cheats) {
    DealRequest request = {.mode = load->mode, .skip_draft = true, .cheats = cheats};
    request.seed = rng_next(&load->rng);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        request.decks[side] = deck_random(load->rules, load->mode, &load->rng);
        load->drawn[side] = NONE;
    }
    deck_deal(load->rules, &request, &load->setup, NULL);
    sim_start(load->rules, &load->setup, &load->state);
    load->ticks = 0;
    load->unit_ticks = 0;
}

static Cell random_legal_cell(Load *load, Side side, int32_t card) {
    const Arena *arena = &load->rules->arenas[load->state.arena];
    Cell cell = {0, 0};
    for (int32_t tries = 0; tries < CELL_TRIES; tries++) {
        cell.x = rng_below(&load->rng, arena->width);
        cell.y = rng_below(&load->rng, arena->height);
        if (sim_check_cell(load->rules, &load->state, side, card, cell, false) == REFUSAL_NONE) {
            break;
        }
    }
    return cell;
}

void load_step(Load *load) {
    sim_step(load->rules, &load->state, &load->commands, &load->events);
    load->commands.count = 0;
    load->ticks++;
    load->unit_ticks +=
        load->state.armies[SIDE_BLUE].unit_count + load->state.armies[SIDE_RED].unit_count;
}

// Plays the card that was drawn as soon as it is paid for. One that no elixir would let it play,
// such as an echo of nothing, is put back.
static void play_when_paid(Load *load, Side side, int32_t *drawn) {
    const Rules *rules = load->rules;
    const Mode *mode = &rules->modes[load->mode];
    const Seat *seat = &load->state.seats[side];
    if (*drawn == NONE) {
        *drawn = seat->order[rng_below(&load->rng, mode->hand_size)];
    }
    const int32_t card = sim_card_played(rules, seat, seat->deck[*drawn]);
    const int32_t cost = sim_card_cost(rules, seat, seat->deck[*drawn]);
    if (card == NONE || cost > mode->elixir_cap ||
        (card_is_champion(&rules->cards[card]) &&
         seat_champion(&load->state, (int32_t)side) != NULL)) {
        *drawn = NONE;
    } else if (seat->elixir >= cost * ELIXIR) {
        const Cell cell = random_legal_cell(load, side, card);
        command_list_add(&load->commands,
                         (Command){COMMAND_PLAY, (int32_t)side, .play = {*drawn, cell}});
        *drawn = NONE;
    }
}

void load_play_cards(Load *load) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        play_when_paid(load, side, &load->drawn[side]);
    }
}

void load_fortify_towers(Rules *rules) {
    for (int32_t i = 0; i < rules->unit_count; i++) {
        if (rules->units[i].tower != TOWER_NONE) {
            rules->units[i].health = MAX_AMOUNT;
            rules->units[i].armour = MAX_AMOUNT;
        }
    }
}

void load_top_up(Load *load, int32_t units_a_side) {
    const Rules *rules = load->rules;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        int32_t units = load->state.armies[side].unit_count;
        for (int32_t i = 0; i < MAX_SEAT_COMMANDS && units < units_a_side; i++) {
            const int32_t card = rng_below(&load->rng, rules->card_count);
            if (mode_has_card(&rules->modes[load->mode], &rules->cards[card]) &&
                !rules->cards[card].echoes) {
                const Cell cell = random_legal_cell(load, side, card);
                command_list_add(&load->commands,
                                 (Command){COMMAND_PUT, (int32_t)side, .put = {card, cell}});
                units += rules->cards[card].units_needed;
            }
        }
    }
}

// A card may bring many units, so a side that is always topped up to its half has more than that.
void load_keep_busy(Load *load) {
    const bool is_behind = load->unit_ticks <= BUSY_UNITS * load->ticks;
    load_top_up(load, BUSY_UNITS / SIDE_COUNT - (is_behind ? 0 : 3));
}
