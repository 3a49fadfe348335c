#include "support/puzzle_play.h"

PuzzleOutcome puzzle_play(const Puzzle *puzzle, const Rules *rules, const MoveList *answer,
                          Chronicle *chronicle) {
    static SimState state;
    static EventList events;
    const SimSetup setup = venue_setup(puzzle->venue, &puzzle->hand);
    sim_start(rules, &setup, &state);
    if (chronicle != NULL) {
        chronicle_start(chronicle, rules, &state);
    }
    PuzzleOutcome outcome = {PUZZLE_OPEN, 0, 0};
    while (outcome.verdict == PUZZLE_OPEN) {
        CommandList commands;
        commands.count = 0;
        puzzle_commands(puzzle, answer, state.tick, &commands);
        sim_step(rules, &state, &commands, &events);
        for (int32_t i = 0; i < events.count; i++) {
            outcome.refusals += events.items[i].kind == EVENT_REFUSED;
        }
        if (chronicle != NULL) {
            chronicle_add(chronicle, rules, &state, &events);
        }
        outcome.verdict = puzzle_verdict(puzzle, rules, &state);
    }
    outcome.damage = puzzle_damage(rules, &state);
    return outcome;
}

MoveList moves_delayed(const MoveList *moves, Ticks delay) {
    MoveList delayed = *moves;
    for (int32_t i = 0; i < delayed.count; i++) {
        delayed.items[i].after += delay;
    }
    return delayed;
}
