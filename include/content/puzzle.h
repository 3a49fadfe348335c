// The rules of a defence puzzle: stop red's push, with so much elixir, losing so little health.
#ifndef CONTENT_PUZZLE_H
#define CONTENT_PUZZLE_H

#include "base/message.h"
#include "content/campaign.h"

enum {
    PUZZLE_TICKS = 60 * TICKS_PER_SECOND
};

typedef enum {
    PUZZLE_OPEN,
    PUZZLE_SOLVED,
    PUZZLE_FAILED,
} PuzzleVerdict;

// Turns the puzzle's mode, in a copy of the rules, into the puzzle's own hand, elixir and clock.
// Start the match with venue_setup(puzzle->venue, &puzzle->hand).
void puzzle_bend_rules(const Puzzle *puzzle, Rules *rules);

// Adds the commands for the tick after `tick`: the push, and blue's `answer` unless that is NULL.
void puzzle_commands(const Puzzle *puzzle, const MoveList *answer, Ticks tick,
                     CommandList *commands);

// The health that blue's towers have lost.
int32_t puzzle_damage(const Rules *rules, const SimState *state);

PuzzleVerdict puzzle_verdict(const Puzzle *puzzle, const Rules *rules, const SimState *state);

// Why it has failed, in a sentence.
Message puzzle_failure(const Puzzle *puzzle, const Rules *rules, const SimState *state);

#endif
