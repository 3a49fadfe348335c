// The people at a machine.
#include "net/machine.h"

enum {
    TRY_EVERY_TICKS = 20
};

Refusal machine_give(Machine *machine, Command command) {
    const SeatSet seats = machine_table(machine)->seats;
    command.seat = seats_have(seats, command.seat) ? command.seat : max_i32(seats_first(seats), 0);
    const Refusal refusal = match_submit(machine->match, &command);
    if (refusal == REFUSAL_NONE && machine->given_count < MAX_GIVEN) {
        machine->given[machine->given_count++] = (Given){command, machine_state(machine)->tick};
    }
    return refusal;
}

static Command random_command(Machine *machine, int32_t seat) {
    Rng *rng = &machine->lan->rng;
    const SimState *state = machine_state(machine);
    const Rules *rules = match_rules(machine->match);
    if (state->phase == PHASE_DRAFT) {
        return (Command){COMMAND_PICK, seat, .pick = {state->seats[seat].picks, rng_below(rng, 2)}};
    }
    if (rng_chance(rng, 3)) {
        return (Command){COMMAND_EMOTE, seat, .emote = rng_below(rng, 4)};
    }
    const Arena *arena = &rules->arenas[state->arena];
    const int32_t slot = rng_below(rng, rules->modes[state->mode].hand_size);
    Cell cell = {.x = rng_below(rng, arena->width)};
    cell.y = rng_between(rng, arena->height / 2, arena->height - 1);
    cell = arena_cell_for(arena, seat_side(seat), cell);
    // As a person's hand would, it shows its team-mate where it points.
    match_set_aim(machine->match, seat, (SeatAim){true, state->seats[seat].order[slot], cell});
    if (state->seat_count > SIDE_COUNT && rng_chance(rng, 3)) {
        return (Command){COMMAND_MARK, seat, .mark = cell};
    }
    return (Command){COMMAND_PLAY, seat, .play = {state->seats[seat].order[slot], cell}};
}

void machine_play_at_random(Machine *machine) {
    const RoomView *view = machine_view(machine);
    if (view->stage == ROOM_PLAYING && !machine->idle && !machine->has_bot &&
        machine_state(machine)->tick >= machine->played_at + TRY_EVERY_TICKS) {
        machine->played_at = machine_state(machine)->tick;
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            if (seats_have(view->table.seats, seat)) {
                machine_give(machine, random_command(machine, seat));
            }
        }
    }
}
