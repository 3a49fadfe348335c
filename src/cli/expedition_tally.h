// The figures of many runs.
#ifndef CLI_EXPEDITION_TALLY_H
#define CLI_EXPEDITION_TALLY_H

#include "expedition/run.h"
#include "series.h"

typedef struct {
    Run run;                       // at its end
    int32_t gifts;                 // its first relics, which it was given by lot
    int32_t damage[MAX_RUN_STOPS]; // that each visit cost the towers
    Ticks lengths[MAX_RUN_STOPS];
} RunReport;

typedef struct {
    WinRate score;
    int64_t ticks, damage;
} FightTally;

typedef struct {
    const Expedition *book;
    BotLevel bot;
    int32_t level;
    const char *start; // NULL for each in turn
    int32_t gifts;

    WinRate runs;
    int64_t battles;
    int64_t won_ticks, won_stops, won_battles; // in the runs that were won
    int64_t acts_passed[MAX_ACTS];
    FightTally kinds[STOP_KIND_COUNT];
    FightTally bosses[MAX_BOSSES];
    FightTally foes[MAX_FOES];
    WinRate starts[MAX_STARTS];
    WinRate given[MAX_RELICS];
    int64_t taken[MAX_RELICS];
} RunTally;

void run_tally_add(RunTally *tally, const RunReport *report);
bool run_tally_print_json(const RunTally *tally, FILE *out);
bool run_tally_print(const RunTally *tally, FILE *out);

#endif
