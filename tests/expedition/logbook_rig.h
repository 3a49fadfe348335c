// A logbook in a scratch profile, and a player who leaves every battle to itself.
#ifndef TESTS_EXPEDITION_LOGBOOK_RIG_H
#define TESTS_EXPEDITION_LOGBOOK_RIG_H

#include "expedition/logbook.h"
#include "run_rig.h"
#include "runner/runner.h"
#include "support/scratch.h"

enum {
    DAY = 20818, // 2026-12-31
    SEED = 5,
};

// One copy of the game.
typedef struct {
    const Expedition *book;
    Scratch scratch;
    Profile *profile;
    Logbook *logbook;
    const Run *run; // the ordinary one
} Game;

// A battle, a trader and a boss, all won by waiting. Loaded once and never freed.
const Expedition *quick_book(void);

// These make and remove the profile.
Game new_game(const Expedition *book);
Game game_at_battle(const Expedition *book);
void end_game(const Game *game);

// These keep it.
void start_game(Game *game);
void quit_game(const Game *game);
void restart_game(Game *game);

Runner *enter_battle(const Game *game);
bool play_ticks(const Game *game, Runner *runner, Ticks ticks); // false once it is decided
void surrender(const Game *game, Runner *runner);
void play_step(const Game *game);
void play_out(const Game *game); // begins a run if there is none

void assert_same_run(const Run *run, const Run *expected);

#endif
