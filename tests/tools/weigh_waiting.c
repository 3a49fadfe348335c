// weigh_waiting RUNS LEVEL: how a bot's runs go when it plays no card, when it only defends, and
// when it plays freely. The choices between battles and the puzzles are played as usual.
#include <stdio.h>
#include <stdlib.h>

#include "expedition/pilot.h"
#include "expedition/run_rig.h"

typedef struct {
    int32_t runs_won, battles, battles_won;
    int64_t damage, ticks; // in the battles that were won
} EffortTally;

static void play_run(BotLevel level, Effort effort, uint64_t seed, EffortTally *tally) {
    const Expedition *book = shipped_expedition();
    Run run;
    run_begin(book, &(RunRequest){.seed = seed}, &run);
    while (run_is_live(&run)) {
        if (run.phase != RUN_AT_BATTLE || !stop_has_foe(run_stop(&run)->kind)) {
            pilot_step(book, &run, level, NULL);
            continue;
        }
        const BattleEnd end = fight_with_effort(book, &run, level, effort);
        run_end_battle(book, &run, &end);
        tally->battles++;
        if (end.outcome == OUTCOME_WON) {
            tally->battles_won++;
            tally->ticks += end.length;
            for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
                tally->damage += run.last.damage[tower];
            }
        }
    }
    tally->runs_won += run.phase == RUN_WON;
}

int main(int argc, char **argv) {
    static const char *const names[] = {"no cards", "defence", "free play"};
    const long runs = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    BotLevel level = BOT_NORMAL;
    if (runs < 1 || runs > 100000 || !bot_level_parse(argv[2], &level)) {
        (void)fprintf(stderr, "usage: weigh_waiting RUNS LEVEL\n");
        return 1;
    }
    for (Effort effort = EFFORT_NONE; effort <= EFFORT_FULL; effort++) {
        EffortTally tally = {0};
        for (long seed = 1; seed <= runs; seed++) {
            play_run(level, effort, (uint64_t)seed, &tally);
        }
        const int32_t wins = max_i32(tally.battles_won, 1);
        printf("%-10s wins %d of %ld runs and %d of %d battles; a win takes %d s and %d health\n",
               names[effort], tally.runs_won, runs, tally.battles_won, tally.battles,
               (int)(tally.ticks / wins / TICKS_PER_SECOND), (int)(tally.damage / wins));
        (void)fflush(stdout);
    }
    return 0;
}
