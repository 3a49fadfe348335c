#include "orders.h"

#include "placement.h"
#include "sim/sim.h"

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

static Refusal check_play(const Rules *rules, const SimState *state, const Command *command) {
    const Seat *seat = &state->seats[command->seat];
    const Side side = seat_side(command->seat);
    if (hand_slot(&rules->modes[state->mode], seat, command->play.deck_index) == NONE) {
        return REFUSAL_NOT_IN_HAND;
    }
    const int32_t card = seat->deck[command->play.deck_index];
    const Refusal refusal = sim_check_cell(rules, state, side, card, command->play.cell, false);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (seat->elixir < rules->cards[card].cost * ELIXIR) {
        return REFUSAL_ELIXIR;
    }
    return check_room(&state->armies[side], &rules->cards[card]);
}

static Refusal check_put(const Rules *rules, const SimState *state, const Command *command) {
    const int32_t card = command->put.card;
    const Side side = seat_side(command->seat);
    if (card < 0 || card >= rules->card_count) {
        return REFUSAL_MALFORMED;
    }
    if (!mode_has_card(&rules->modes[state->mode], &rules->cards[card])) {
        return REFUSAL_NOT_IN_MODE;
    }
    const Refusal refusal = sim_check_cell(rules, state, side, card, command->put.cell, true);
    return refusal != REFUSAL_NONE ? refusal
                                   : check_room(&state->armies[side], &rules->cards[card]);
}

static Refusal check_pick(const Rules *rules, const SimState *state, const Command *command) {
    const int32_t round = command->pick.round;
    const bool on_offer = state->phase == PHASE_DRAFT &&
                          round == state->seats[command->seat].picks &&
                          round < rules->modes[state->mode].deck_size / 2 &&
                          (command->pick.choice == 0 || command->pick.choice == 1);
    return on_offer ? REFUSAL_NONE : REFUSAL_NO_SUCH_PICK;
}

static Refusal check_emote(const SimState *state, const Command *command) {
    if (command->emote < 0 || command->emote >= MAX_EMOTES) {
        return REFUSAL_MALFORMED;
    }
    return state->tick < state->seats[command->seat].emote_at ? REFUSAL_TOO_SOON : REFUSAL_NONE;
}

static bool has_seat(const SimState *state, int32_t seat) {
    return seat >= 0 && seat < state->seat_count;
}

Refusal sim_check(const Rules *rules, const SimState *state, const Command *command) {
    if (!has_seat(state, command->seat)) {
        return REFUSAL_MALFORMED;
    }
    if (state->phase == PHASE_OVER) {
        return REFUSAL_MATCH_OVER;
    }
    const bool drafting = state->phase == PHASE_DRAFT;
    switch (command->kind) {
    case COMMAND_PLAY:
        return drafting ? REFUSAL_DRAFTING : check_play(rules, state, command);
    case COMMAND_EMOTE:
        return check_emote(state, command);
    case COMMAND_SURRENDER:
        return REFUSAL_NONE;
    case COMMAND_PICK:
        return check_pick(rules, state, command);
    case COMMAND_PUT:
    case COMMAND_ELIXIR:
    case COMMAND_CLEAR:
        if (!state->cheats || drafting) {
            return state->cheats ? REFUSAL_DRAFTING : REFUSAL_NO_CHEATS;
        }
        return command->kind == COMMAND_PUT ? check_put(rules, state, command) : REFUSAL_NONE;
    }
    return REFUSAL_MALFORMED;
}

// The next card takes the played one's slot, and the played one goes to the back.
static void cycle_hand(const Mode *mode, Seat *seat, int32_t deck_index) {
    int32_t gap = hand_slot(mode, seat, deck_index);
    for (int32_t next = mode->hand_size; next < mode->deck_size; next++) {
        seat->order[gap] = seat->order[next];
        gap = next;
    }
    seat->order[gap] = deck_index;
}

static Event seat_event(EventKind kind, int32_t seat, int32_t card, int32_t amount) {
    return (Event){
        .kind = kind, .side = seat_side(seat), .card = card, .subject = seat, .amount = amount};
}

static void announce_play(Tick *tick, Origin origin, Cell cell, int32_t cost) {
    Event event = seat_event(EVENT_PLAYED, origin.seat, origin.card, cost);
    event.at = board_centre(board_of(tick->arena, NULL),
                            arena_cell_for(tick->arena, event.side, cell), HALF_CELL);
    event.to = event.at;
    tick_emit(tick, event);
}

static void play(Tick *tick, const Command *command) {
    Seat *seat = &tick->state->seats[command->seat];
    const Origin origin = {seat->deck[command->play.deck_index], command->seat};
    const int32_t cost = tick->rules->cards[origin.card].cost;
    seat->elixir -= cost * ELIXIR;
    seat->plays++;
    cycle_hand(tick->mode, seat, command->play.deck_index);
    announce_play(tick, origin, command->play.cell, cost);
    placement_deploy(tick, origin, command->play.cell, false);
}

static void put(Tick *tick, const Command *command) {
    const Origin origin = {command->put.card, command->seat};
    announce_play(tick, origin, command->put.cell, 0);
    placement_deploy(tick, origin, command->put.cell, true);
}

static void pick(Tick *tick, const Command *command) {
    Seat *seat = &tick->state->seats[command->seat];
    const int32_t first = 2 * seat->picks++;
    const int32_t picked = seat->deck[first + command->pick.choice];
    seat->deck[first + command->pick.choice] = seat->deck[first];
    seat->deck[first] = picked;
    tick_emit(tick, seat_event(EVENT_PICKED, command->seat, picked, command->pick.round));
}

static void clear_army(Tick *tick, Team *team) {
    Army *army = team->army;
    while (army->unit_count > 0 &&
           army->units[army->unit_count - 1].id > tick->arena->tower_count) {
        army->unit_count--;
    }
    army->shot_count = 0;
    team->roster_stale = true;
    tick->buildings_changed = true;
}

static void obey(Tick *tick, const Command *command, bool clearing[SIDE_COUNT]) {
    Seat *seat = &tick->state->seats[command->seat];
    const Side side = seat_side(command->seat);
    switch (command->kind) {
    case COMMAND_PLAY:
        play(tick, command);
        break;
    case COMMAND_EMOTE:
        seat->emote_at = tick->now + tick->rules->physics.emote_every;
        tick_emit(tick, seat_event(EVENT_EMOTE, command->seat, NONE, command->emote));
        break;
    case COMMAND_SURRENDER:
        tick->state->armies[side].surrendered = true;
        break;
    case COMMAND_PICK:
        pick(tick, command);
        break;
    case COMMAND_PUT:
        put(tick, command);
        break;
    case COMMAND_ELIXIR:
        seat->elixir = tick->mode->elixir_cap * ELIXIR;
        break;
    case COMMAND_CLEAR:
        clearing[side] = true;
        break;
    }
}

// The check for a command that follows the first `earlier` of the list in its tick.
static Refusal check_in_turn(const Tick *tick, const CommandList *commands, int32_t earlier,
                             const Command *command) {
    int32_t from_seat = 0;
    for (int32_t i = 0; i < earlier; i++) {
        from_seat += commands->items[i].seat == command->seat ? 1 : 0;
    }
    return from_seat >= MAX_SEAT_COMMANDS ? REFUSAL_TOO_MANY
                                          : sim_check(tick->rules, tick->state, command);
}

static void obey_all(Tick *tick, const CommandList *commands, bool clearing[SIDE_COUNT]) {
    for (int32_t i = 0; i < commands->count; i++) {
        const Command *command = &commands->items[i];
        const Refusal refusal = check_in_turn(tick, commands, i, command);
        if (refusal == REFUSAL_NONE) {
            obey(tick, command, clearing);
        } else if (has_seat(tick->state, command->seat)) {
            tick_emit(tick, seat_event(EVENT_REFUSED, command->seat, NONE, (int32_t)refusal));
        }
    }
}

void orders_run(Tick *tick, const CommandList *commands) {
    bool clearing[SIDE_COUNT] = {false, false};
    obey_all(tick, commands, clearing);
    // Last, since the other side's plays of this tick must see the army as it was.
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (clearing[side]) {
            clear_army(tick, &tick->teams[side]);
        }
    }
    armies_settle(tick);
}

Refusal sim_check_queued(const Rules *rules, const SimState *state, const CommandList *queued,
                         const Command *command, SimState *scratch) {
    if (queued->count >= MAX_TICK_COMMANDS) {
        return REFUSAL_TOO_MANY;
    }
    sim_copy(scratch, state);
    Tick tick;
    tick_begin(&tick, rules, scratch, NULL);
    bool clearing[SIDE_COUNT] = {false, false};
    obey_all(&tick, queued, clearing);
    return check_in_turn(&tick, queued, queued->count, command);
}
