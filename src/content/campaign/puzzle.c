#include "content/puzzle.h"

#include <string.h>

enum {
    SLOWEST_ELIXIR_MS = 600000 // far from a whole point within a puzzle
};

void puzzle_bend_rules(const Puzzle *puzzle, Rules *rules) {
    Mode *mode = &rules->modes[puzzle->venue.mode];
    mode->deal = DEAL_OWN;
    memset(mode->deck, 0, sizeof mode->deck);
    mode->deck_size = puzzle->hand.count;
    mode->hand_size = puzzle->hand.count;
    mode->elixir_start = puzzle->elixir;
    mode->elixir_cap = max_i32(mode->elixir_cap, puzzle->elixir);
    mode->elixir_phase_count = 1;
    mode->elixir_phases[0] = (ElixirPhase){0, SLOWEST_ELIXIR_MS};
    mode->time = PUZZLE_TICKS;
    mode->overtime = 0;
}

void puzzle_commands(const Puzzle *puzzle, const MoveList *answer, Ticks tick,
                     CommandList *commands) {
    moves_put(&puzzle->push, SIDE_RED, tick, commands);
    for (int32_t i = 0; answer != NULL && i < answer->count; i++) {
        const Move *move = &answer->items[i];
        if (move->after == tick) {
            command_list_add(commands,
                             (Command){.kind = COMMAND_PLAY,
                                       .seat = SIDE_BLUE,
                                       .play = {deck_find(&puzzle->hand, move->card), move->cell}});
        }
    }
}

int32_t puzzle_damage(const Rules *rules, const SimState *state) {
    const Arena *arena = &rules->arenas[state->arena];
    int32_t damage = 0;
    for (int32_t i = 0; i < arena->tower_count; i++) {
        const Unit *tower = army_find_unit(&state->armies[SIDE_BLUE], i + 1);
        damage += mode_tower_start(rules, &rules->modes[state->mode], arena, SIDE_BLUE, i) -
                  (tower == NULL ? 0 : tower->health);
    }
    return damage;
}

PuzzleVerdict puzzle_verdict(const Puzzle *puzzle, const Rules *rules, const SimState *state) {
    if (puzzle_damage(rules, state) > puzzle->allowed) {
        return PUZZLE_FAILED;
    }
    const bool all_sent = state->tick > puzzle->push.items[puzzle->push.count - 1].after;
    if (all_sent && !side_has_forces(state, SIDE_RED)) {
        return PUZZLE_SOLVED;
    }
    return state->phase == PHASE_OVER ? PUZZLE_FAILED : PUZZLE_OPEN;
}

Message puzzle_failure(const Puzzle *puzzle, const Rules *rules, const SimState *state) {
    const int32_t damage = puzzle_damage(rules, state);
    if (damage <= puzzle->allowed) {
        return message_of("Time ran out before the push was stopped.");
    }
    return puzzle->allowed == 0
               ? message_of("Your towers lost %d, and were to lose nothing.", (int)damage)
               : message_of("Your towers lost %d, and %d was the limit.", (int)damage,
                            (int)puzzle->allowed);
}
