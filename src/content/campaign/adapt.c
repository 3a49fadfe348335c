// Keeps the built-in puzzles and lessons playable under a mod's rules.
#include <stdlib.h>

#include "content/puzzle.h"
#include "reader.h"

enum {
    ALLOWANCE_STEP = 100
};

static PuzzleVerdict play(const Puzzle *puzzle, const Rules *rules, const MoveList *answer,
                          SimState *state) {
    const SimSetup setup = venue_setup(puzzle->venue, &puzzle->hand);
    sim_start(rules, &setup, state);
    PuzzleVerdict verdict = PUZZLE_OPEN;
    while (verdict == PUZZLE_OPEN) {
        CommandList commands = {0};
        puzzle_commands(puzzle, answer, state->tick, &commands);
        sim_step(rules, state, &commands, NULL);
        verdict = puzzle_verdict(puzzle, rules, state);
    }
    return verdict;
}

bool campaign_fit_puzzle(const CampaignReader *reader, Puzzle *puzzle) {
    Rules *rules = malloc(sizeof *rules);
    if (rules == NULL) {
        return false;
    }
    *rules = *reader->rules;
    puzzle_bend_rules(puzzle, rules);
    const int32_t meant = puzzle->allowed;
    puzzle->allowed = MAX_AMOUNT;
    const bool is_won = play(puzzle, rules, &puzzle->solution, reader->field) == PUZZLE_SOLVED;
    const int32_t damage = puzzle_damage(rules, reader->field);
    puzzle->allowed = damage <= meant ? meant : (damage / ALLOWANCE_STEP + 1) * ALLOWANCE_STEP;
    const bool fits = is_won && play(puzzle, rules, NULL, reader->field) == PUZZLE_FAILED;
    free(rules);
    return fits;
}

// The corner of its site that is top left as its owner sees it.
static Cell tower_cell(const Arena *arena, int32_t tower, Side side) {
    const Cell cell = arena->towers[tower].cell;
    return side == SIDE_BLUE ? cell : (Cell){arena->width - 1 - cell.x, arena->height - 1 - cell.y};
}

Cell campaign_fit_place(const CampaignReader *reader, const Arena *meant, Cell cell) {
    const Arena *arena = &reader->rules->arenas[reader->venue.arena];
    Cell moved = cell;
    int32_t least = INT32_MAX;
    for (int32_t tower = 0; tower < min_i32(meant->tower_count, arena->tower_count); tower++) {
        for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
            const Cell from = tower_cell(meant, tower, side);
            const Cell to = tower_cell(arena, tower, side);
            const int32_t distance = abs_i32(cell.x - from.x) + abs_i32(cell.y - from.y);
            if (distance < least) {
                least = distance;
                moved = (Cell){cell.x + to.x - from.x, cell.y + to.y - from.y};
            }
        }
    }
    return (Cell){clamp_i32(moved.x, 0, arena->width - 1),
                  clamp_i32(moved.y, 0, arena->height - 1)};
}
