// Any text as a file of data/campaign/. An accepted puzzle must play to a verdict.
//
// Must reach: campaign_read_demo puzzle_verdict tutorial_tick
#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "content/tutorial.h"
#include "support/puzzle_play.h"
#include "support/shipped.h"

static void play_puzzle(const Puzzle *puzzle) {
    static Rules rules;
    rules = *shipped_rules();
    puzzle_bend_rules(puzzle, &rules);
    const SimSetup setup = venue_setup(puzzle->venue, &puzzle->hand);
    if (sim_setup_fault(&rules, &setup) != NULL) {
        abort();
    }
    puzzle_play(puzzle, &rules, &puzzle->solution, NULL);
}

static void start_tutorial(const Tutorial *tutorial) {
    static SimState state;
    const SimSetup setup = venue_setup(tutorial->venue, &tutorial->deck);
    if (sim_setup_fault(shipped_rules(), &setup) != NULL) {
        abort();
    }
    sim_start(shipped_rules(), &setup, &state);
    for (TutorialRun run = {0}; tutorial_lesson(tutorial, &run) != NULL;
         tutorial_next(&run, &state)) {
        CommandList commands = {0};
        tutorial_tick(tutorial, &run, shipped_rules(), &state, &commands);
        tutorial_holds(tutorial, &run, shipped_rules(), &state);
        sim_step(shipped_rules(), &state, &commands, NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Faults faults = {0};
    Ini ini = {0};
    ini_parse(&ini, "campaign", data, size, &faults);
    Campaign *campaign = campaign_from_ini(&ini, shipped_rules(), false, &faults);
    ini_free(&ini);
    if (campaign != NULL && campaign->puzzle_count > 0) {
        play_puzzle(&campaign->puzzles[0]);
    }
    if (campaign != NULL && campaign->tutorial.lesson_count > 0) {
        start_tutorial(&campaign->tutorial);
    }
    free(campaign);
    return 0;
}
