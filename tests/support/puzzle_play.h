// Plays a puzzle without a screen.
#ifndef TESTS_SUPPORT_PUZZLE_PLAY_H
#define TESTS_SUPPORT_PUZZLE_PLAY_H

#include "content/puzzle.h"
#include "support/chronicle.h"

typedef struct {
    PuzzleVerdict verdict;
    int32_t damage;
    int32_t refusals; // of either side's moves
} PuzzleOutcome;

// `rules` have been bent for the puzzle. `answer` and `chronicle` may be NULL.
PuzzleOutcome puzzle_play(const Puzzle *puzzle, const Rules *rules, const MoveList *answer,
                          Chronicle *chronicle);

// The same moves, each so much later.
MoveList moves_delayed(const MoveList *moves, Ticks delay);

#endif
