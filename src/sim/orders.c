#include "orders.h"

#include "army.h"
#include "plays.h"
#include "sim/sim.h"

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

static Refusal check_mark(const Rules *rules, const SimState *state, const Command *command) {
    const Arena *arena = &rules->arenas[state->arena];
    const Cell cell = command->mark;
    if (state->seat_count == SIDE_COUNT) {
        return REFUSAL_NO_TEAM_MATE;
    }
    if (cell.x < 0 || cell.x >= arena->width || cell.y < 0 || cell.y >= arena->height) {
        return REFUSAL_OUTSIDE;
    }
    return state->tick < state->seats[command->seat].mark_at ? REFUSAL_MARKED_TOO_SOON
                                                             : REFUSAL_NONE;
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
        return drafting ? REFUSAL_DRAFTING : play_check(rules, state, command);
    case COMMAND_ABILITY:
        return drafting ? REFUSAL_DRAFTING : ability_check(rules, state, command->seat);
    case COMMAND_EMOTE:
        return check_emote(state, command);
    case COMMAND_MARK:
        return check_mark(rules, state, command);
    case COMMAND_SURRENDER:
    case COMMAND_FORFEIT:
        return REFUSAL_NONE;
    case COMMAND_PICK:
        return check_pick(rules, state, command);
    case COMMAND_PUT:
    case COMMAND_ELIXIR:
    case COMMAND_CLEAR:
        if (!state->cheats || drafting) {
            return state->cheats ? REFUSAL_DRAFTING : REFUSAL_NO_CHEATS;
        }
        return command->kind == COMMAND_PUT ? put_check(rules, state, command) : REFUSAL_NONE;
    }
    return REFUSAL_MALFORMED;
}

static void pick(Tick *tick, const Command *command) {
    Seat *seat = &tick->state->seats[command->seat];
    const int32_t first = 2 * seat->picks++;
    const int32_t picked = seat->deck[first + command->pick.choice];
    seat->deck[first + command->pick.choice] = seat->deck[first];
    seat->deck[first] = picked;
    tick_emit(tick, seat_event(EVENT_PICKED, command->seat, picked, command->pick.round));
}

static void clear_army(Tick *tick, SideTick *team) {
    Army *army = team->army;
    while (army->unit_count > 0 &&
           army->units[army->unit_count - 1].id > tick->arena->tower_count) {
        army->unit_count--;
    }
    army->shot_count = 0;
    team->index_stale = true;
    tick->ground_changed = true;
}

// A seat without a team-mate leaves its own flag alone, which release 1.0's hashes do not have.
static void surrender(SimState *state, int32_t seat) {
    const bool alone = state->seat_count == SIDE_COUNT;
    state->seats[seat].surrendered = !alone;
    state->armies[seat_side(seat)].surrendered |=
        alone || state->seats[seat_mate(seat)].surrendered;
}

static void mark(Tick *tick, const Command *command) {
    tick->state->seats[command->seat].mark_at = tick->now + tick->rules->physics.mark_every;
    Event event = seat_event(EVENT_MARKED, command->seat, NONE, 0);
    const Vec world = {command->mark.x * CELL + HALF_CELL, command->mark.y * CELL + HALF_CELL};
    event.at = arena_from_world(tick->arena, event.side, world);
    tick_emit(tick, event);
}

static void obey(Tick *tick, const Command *command, bool clearing[SIDE_COUNT]) {
    Seat *seat = &tick->state->seats[command->seat];
    const Side side = seat_side(command->seat);
    switch (command->kind) {
    case COMMAND_PLAY:
        play_run(tick, command);
        break;
    case COMMAND_ABILITY:
        ability_run(tick, command->seat);
        break;
    case COMMAND_EMOTE:
        seat->emote_at = tick->now + tick->rules->physics.emote_every;
        tick_emit(tick, seat_event(EVENT_EMOTE, command->seat, NONE, command->emote));
        break;
    case COMMAND_SURRENDER:
        surrender(tick->state, command->seat);
        break;
    case COMMAND_FORFEIT:
        tick->state->armies[side].forfeited = true;
        break;
    case COMMAND_MARK:
        mark(tick, command);
        break;
    case COMMAND_PICK:
        pick(tick, command);
        break;
    case COMMAND_PUT:
        put_run(tick, command);
        break;
    case COMMAND_ELIXIR:
        seat->elixir = mode_elixir_cap(tick->mode, side) * ELIXIR;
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
