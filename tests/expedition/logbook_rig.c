#include "logbook_rig.h"

#include "expedition/pilot.h"
#include "profile/profile_rig.h"
#include "support/testing.h"

enum {
    TICKS_A_FRAME = 90
};

void start_game(Game *game) {
    game->profile = profile_in(&game->scratch);
    game->logbook = logbook_open(game->profile, game->book, NULL);
    assert_non_null(game->logbook);
    game->run = logbook_run(game->logbook, SLOT_ORDINARY);
}

void quit_game(const Game *game) {
    logbook_close(game->logbook);
    profile_close(game->profile);
}

void restart_game(Game *game) {
    quit_game(game);
    start_game(game);
}

Game new_game(const Expedition *book) {
    Game game = {.book = book, .scratch = scratch_create()};
    start_game(&game);
    return game;
}

void end_game(const Game *game) {
    quit_game(game);
    scratch_remove(&game->scratch);
}

const Expedition *quick_book(void) {
    static const Expedition *book;
    return book != NULL ? book : (book = short_expedition("row = battle\nrow = trader\n"));
}

Game game_at_battle(const Expedition *book) {
    const Game game = new_game(book);
    assert_true(logbook_begin(game.logbook, 0, 0, SEED, NULL));
    assert_true(logbook_go(game.logbook, SLOT_ORDINARY, pilot_lane(book, game.run)));
    return game;
}

Runner *enter_battle(const Game *game) {
    OsPath path;
    Match *match = logbook_fight(game->logbook, SLOT_ORDINARY, "Ann", &path, NULL);
    assert_non_null(match);
    return runner_start(game->profile, match, path.text);
}

bool play_ticks(const Game *game, Runner *runner, Ticks ticks) {
    Match *match = runner_match(runner);
    for (; ticks > 0 && fight_end(game->book, game->run, match).outcome == OUTCOME_OPEN; ticks--) {
        fight_script(game->book, game->run, match);
        match_step(match);
    }
    runner_update(runner, 0, true);
    return fight_end(game->book, game->run, match).outcome == OUTCOME_OPEN;
}

void surrender(const Game *game, Runner *runner) {
    match_submit(runner_match(runner), &(Command){.kind = COMMAND_SURRENDER, .seat = SIDE_BLUE});
    assert_false(play_ticks(game, runner, 1));
}

void play_step(const Game *game) {
    const Run *run = game->run;
    if (run->phase == RUN_AT_MAP) {
        logbook_go(game->logbook, SLOT_ORDINARY, pilot_lane(game->book, run));
    } else if (run->phase == RUN_AT_BATTLE) {
        Runner *runner = enter_battle(game);
        while (play_ticks(game, runner, TICKS_A_FRAME)) {
        }
        assert_true(logbook_end_fight(game->logbook, SLOT_ORDINARY, runner_match(runner)));
        runner_release(runner);
    } else if (run->offers[0].taken || !logbook_take(game->logbook, SLOT_ORDINARY, 0, 0)) {
        logbook_leave(game->logbook, SLOT_ORDINARY);
    }
}

void play_out(const Game *game) {
    if (game->run->phase == RUN_NONE) {
        logbook_begin(game->logbook, 0, 0, SEED, NULL);
    }
    while (!run_is_over(game->run)) {
        play_step(game);
    }
}

void assert_same_run(const Run *run, const Run *expected) {
    Text texts[] = {run_as_text(run), run_as_text(expected)};
    assert_string_equal(texts[0].bytes, texts[1].bytes);
    text_free(&texts[0]);
    text_free(&texts[1]);
}
