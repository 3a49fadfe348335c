// The main screens against their text dumps in tests/app/screens/. After a change that was meant:
//
//     UPDATE_GOLDEN=1 make check ONLY=app/test_golden_screens
//
// Battles are shown before anything has been hurt, and rows with a unit's figures are left out, so
// that tuning the cards changes none of them.
#include <stdlib.h>
#include <string.h>

#include "app/app_rig.h"
#include "app/openers.h"
#include "gfx/canvas_rig.h"
#include "support/testing.h"

#define DECK "knight,archers,giant,fireball,musketeer,goblins,dragon,zap"

static void blank_rows(char *dump, int32_t first, int32_t end) {
    int32_t row = 0;
    char *kept = dump;
    for (const char *next = dump; *next != '\0'; next++) {
        if (*next == '\n' || row < first || row >= end) {
            *kept++ = *next;
        }
        row += *next == '\n' ? 1 : 0;
    }
    *kept = '\0';
}

static void assert_golden_without(Rig *rig, const char *name, int32_t first_row, int32_t end_row) {
    char dump[CANVAS_DUMP_SIZE];
    char path[128];
    canvas_dump(app_draw(rig->app), dump);
    blank_rows(dump, first_row, end_row);
    snprintf(path, sizeof path, "tests/app/screens/%s.txt", name);
    if (getenv("UPDATE_GOLDEN") != NULL) {
        FILE *file = fopen(path, "wb");
        assert_true(file != NULL && fputs(dump, file) >= 0 && fclose(file) == 0);
    }
    OsBytes golden;
    Error error;
    if (os_file_read(path, CANVAS_DUMP_SIZE, &golden, &error) != OS_OK) {
        fail_msg("%s", error.message);
    }
    const bool same = golden.size == strlen(dump) && memcmp(golden.bytes, dump, golden.size) == 0;
    os_bytes_free(&golden);
    if (!same) {
        fputs(dump, stderr);
        fail_msg("this differs from %s", path);
    }
}

static void assert_golden(Rig *rig, const char *name) {
    assert_golden_without(rig, name, 0, 0);
}

static Rig open_still_game(void) {
    Rig rig = rig_open();
    rig.app->hidden = true; // so no bots play behind the title
    rig.app->options.deck = DECK;
    rig_run_ms(&rig, 0);
    return rig;
}

static void start_battle(Rig *rig, const char *mode, PlayerKind red) {
    BattleRequest request = {
        .deal = {.mode = rules_find_mode(rig->app->rules, mode), .seed = 1, .unshuffled = true},
        .players = {log_player(PLAYER_PERSON, "Blue", NULL),
                    red == PLAYER_BOT ? match_bot_player(BOT_EASY) : log_player(red, "Red", NULL)}};
    assert_true(deck_parse(rig->app->rules, NULL, 0, DECK, &request.deal.decks[SIDE_BLUE], NULL));
    request.deal.decks[SIDE_RED] = request.deal.decks[SIDE_BLUE];
    rig->app->hidden = false;
    assert_true(battle_start(rig->app, &request));
    rig_run_ms(rig, 0);
}

TEST(the_menus_look_as_they_did) {
    static const struct {
        const char *name;
        void (*open)(App *app);
    } menus[] = {
        {"play", play_setup_open}, {"settings", settings_open}, {"help", help_open},
        {"join", join_open},       {"replays", replays_open},   {"ladder", ladder_open},
        {"puzzles", puzzles_open},
    };
    Rig rig = open_still_game();
    assert_golden(&rig, "title");
    for (int32_t i = 0; i < COUNT_OF(menus); i++) {
        menus[i].open(rig.app);
        rig_run_ms(&rig, 0);
        assert_golden(&rig, menus[i].name);
        app_go_home(rig.app);
    }
    decks_open(rig.app);
    rig_run_ms(&rig, 0);
    assert_golden_without(&rig, "decks", 19, 33);
    rig_close(&rig);
}

TEST(a_battle_its_pause_and_its_result_look_as_they_did) {
    Rig rig = open_still_game();
    start_battle(&rig, "royale", PLAYER_BOT);
    assert_golden(&rig, "battle");
    rig_key(&rig, KEY_TAB);
    assert_golden(&rig, "pause");
    rig_click_text(&rig, "Surrender");
    rig_click_text(&rig, "Surrender");
    rig_run_ms(&rig, 8000);
    assert_golden(&rig, "result");
    rig_close(&rig);
}

TEST(the_hotseat_layouts_look_as_they_did) {
    static const char *const modes[] = {"royale", "advance"};
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        char name[32];
        snprintf(name, sizeof name, "hotseat_%s", modes[i]);
        Rig rig = open_still_game();
        start_battle(&rig, modes[i], PLAYER_PERSON);
        rig_run_ms(&rig, 6000);
        // The headquarters' health is tuned, and the towers' is not.
        assert_golden_without(&rig, name, 7, i == 1 ? 9 : 7);
        rig_close(&rig);
    }
}

TEST(the_sandbox_looks_as_it_did) {
    Rig rig = open_still_game();
    sandbox_open(rig.app);
    rig_run_ms(&rig, 0);
    assert_golden(&rig, "sandbox");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menus_look_as_they_did),
        cmocka_unit_test(a_battle_its_pause_and_its_result_look_as_they_did),
        cmocka_unit_test(the_hotseat_layouts_look_as_they_did),
        cmocka_unit_test(the_sandbox_looks_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
