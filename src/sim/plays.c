#include "plays.h"

#include "launch.h"
#include "placement.h"
#include "sim/sim.h"

int32_t sim_card_played(const Rules *rules, const Seat *seat, int32_t card) {
    return rules->cards[card].echoes ? seat_last_played(seat) : card;
}

void sim_note_played(const Rules *rules, Seat *seat, int32_t card) {
    if (rules->has_echo && !card_is_champion(&rules->cards[card])) {
        seat->last_played = card + 1;
    }
}

int32_t sim_card_cost(const Rules *rules, const Seat *seat, int32_t card) {
    const int32_t played = sim_card_played(rules, seat, card);
    return rules->cards[card].cost +
           (played == card || played == NONE ? 0 : rules->cards[played].cost);
}

static int32_t hand_slot(const Mode *mode, const Seat *seat, int32_t deck_index) {
    for (int32_t slot = 0; slot < mode->hand_size; slot++) {
        if (seat->order[slot] == deck_index) {
            return slot;
        }
    }
    return NONE;
}

static Refusal check_room(const Army *army, const Card *card) {
    const bool full = army->unit_count + card->units_needed > MAX_UNITS ||
                      (card->kind == CARD_SPELL && army->shot_count >= MAX_SHOTS);
    return full ? REFUSAL_POOL_FULL : REFUSAL_NONE;
}

// A put is free, and may go anywhere.
static Refusal check_card(const Rules *rules, const SimState *state, const Command *command,
                          int32_t card) {
    const bool is_put = command->kind == COMMAND_PUT;
    const Seat *seat = &state->seats[command->seat];
    const Side side = seat_side(command->seat);
    const int32_t played = sim_card_played(rules, seat, card);
    if (played == NONE) {
        return REFUSAL_NOTHING_TO_ECHO;
    }
    if (!is_put && card_is_champion(&rules->cards[card]) &&
        seat_champion(state, command->seat) != NULL) {
        return REFUSAL_CHAMPION_ALIVE;
    }
    const Cell cell = is_put ? command->put.cell : command->play.cell;
    const Refusal refusal = sim_check_cell(rules, state, side, played, cell, is_put);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (!is_put && seat->elixir < sim_card_cost(rules, seat, card) * ELIXIR) {
        return REFUSAL_ELIXIR;
    }
    return check_room(&state->armies[side], &rules->cards[played]);
}

Refusal play_check(const Rules *rules, const SimState *state, const Command *command) {
    const Seat *seat = &state->seats[command->seat];
    if (hand_slot(&rules->modes[state->mode], seat, command->play.deck_index) == NONE) {
        return REFUSAL_NOT_IN_HAND;
    }
    return check_card(rules, state, command, seat->deck[command->play.deck_index]);
}

Refusal put_check(const Rules *rules, const SimState *state, const Command *command) {
    const int32_t card = command->put.card;
    if (card < 0 || card >= rules->card_count) {
        return REFUSAL_MALFORMED;
    }
    if (!mode_has_card(&rules->modes[state->mode], &rules->cards[card])) {
        return REFUSAL_NOT_IN_MODE;
    }
    return check_card(rules, state, command, card);
}

Refusal ability_check(const Rules *rules, const SimState *state, int32_t seat) {
    const Unit *champion = seat_champion(state, seat);
    if (champion == NULL) {
        return REFUSAL_NO_CHAMPION;
    }
    if (state->tick < state->seats[seat].ability_at) {
        return REFUSAL_COOLING_DOWN;
    }
    if (champion->activity == ACTIVITY_DEPLOYING || champion->activity == ACTIVITY_BURROWING ||
        unit_is_carried(champion) || unit_is_held(champion, state->tick)) {
        return REFUSAL_CHAMPION_BUSY;
    }
    if (state->seats[seat].elixir < rules->cards[champion->card].ability_cost * ELIXIR) {
        return REFUSAL_ELIXIR;
    }
    return state->armies[seat_side(seat)].shot_count >= MAX_SHOTS ? REFUSAL_POOL_FULL
                                                                  : REFUSAL_NONE;
}

// The next card takes the played one's slot, and the played one goes to the back. A living
// champion's card waits behind the back, so that the others cycle without it.
static void cycle_hand(const Tick *tick, int32_t seat_index, int32_t deck_index) {
    const Mode *mode = tick->mode;
    Seat *seat = &tick->state->seats[seat_index];
    const Unit *champion = seat_champion(tick->state, seat_index);
    const bool waits =
        champion != NULL && champion->card == seat->deck[seat->order[mode->deck_size - 1]];
    int32_t gap = hand_slot(mode, seat, deck_index);
    for (int32_t next = mode->hand_size; next < mode->deck_size - (waits ? 1 : 0); next++) {
        seat->order[gap] = seat->order[next];
        gap = next;
    }
    seat->order[gap] = deck_index;
}

static void announce(Tick *tick, EventKind kind, Origin origin, Cell cell, int32_t cost) {
    Event event = seat_event(kind, origin.seat, origin.card, cost);
    event.at = board_centre(board_of(tick->arena, NULL),
                            arena_cell_for(tick->arena, event.side, cell), HALF_CELL);
    event.to = event.at;
    tick_emit(tick, event);
}

static void put_down(Tick *tick, Origin origin, Cell cell, int32_t cost, bool anywhere) {
    const Rules *rules = tick->rules;
    Seat *seat = &tick->state->seats[origin.seat];
    announce(tick, EVENT_PLAYED, origin, cell, cost);
    if (rules->cards[origin.card].echoes) {
        origin.card = sim_card_played(rules, seat, origin.card);
        announce(tick, EVENT_ECHOED, origin, cell, 0);
    }
    placement_deploy(tick, origin, cell, anywhere);
    if (card_is_champion(&rules->cards[origin.card])) {
        seat->champion = tick->state->armies[seat_side(origin.seat)].last_unit_id;
        seat->ability_at = 0;
    }
    sim_note_played(rules, seat, origin.card);
}

void play_run(Tick *tick, const Command *command) {
    Seat *seat = &tick->state->seats[command->seat];
    const Origin origin = {seat->deck[command->play.deck_index], command->seat};
    const int32_t cost = sim_card_cost(tick->rules, seat, origin.card);
    seat->elixir -= cost * ELIXIR;
    seat->plays++;
    cycle_hand(tick, command->seat, command->play.deck_index);
    put_down(tick, origin, command->play.cell, cost, false);
}

void put_run(Tick *tick, const Command *command) {
    put_down(tick, (Origin){command->put.card, command->seat}, command->put.cell, 0, true);
}

void ability_run(Tick *tick, int32_t seat) {
    const Unit *champion = seat_champion(tick->state, seat);
    const Card *card = &tick->rules->cards[champion->card];
    SideTick *team = &tick->teams[seat_side(seat)];
    tick->state->seats[seat].elixir -= card->ability_cost * ELIXIR;
    tick->state->seats[seat].ability_at = tick->now + card->ability_cooldown;
    tick_emit(tick, (Event){EVENT_ABILITY, team->side, champion->id, champion->card, seat,
                            card->ability_cost, champion->position, champion->position, seat});
    launch_hook(tick, team, champion, card->on_ability);
}
