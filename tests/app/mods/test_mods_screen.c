#include "support/testing.h"

#include <stdio.h>

#include "app/app_rig.h"
#include "app/battle/sandbox.h"
#include "app/frame/frame.h"
#include "app/route.h"
#include "support/shipped.h"

enum {
    SAVE_NOTICED_MS = 500
};

static int32_t knight_health(const Rules *rules) {
    return rules->units[rules_find_unit(rules, "knight")].health;
}

static bool has_yeti(const Rig *rig) {
    return rules_find_card(rig->app->rules, "yeti") != NONE;
}

static OsPath write_under(const Rig *rig, const char *name, const char *heading,
                          const char *lines) {
    char text[256];
    (void)snprintf(text, sizeof text, "%s\n%s\n", heading, lines);
    return scratch_write_text(&rig->scratch, name, text);
}

static OsPath write_knight(const Rig *rig, const char *name, const char *lines) {
    return write_under(rig, name, "[unit knight]", lines);
}

static void drop(Rig *rig, const char *path) {
    rig_send(rig, (InputEvent){.kind = INPUT_FILE_DROP, .text = path});
}

static Rig rig_with_choice(const char *lines) {
    Rig rig = rig_open();
    write_under(&rig, "profile/mods.ini", "[mods]", lines);
    return rig;
}

TEST(an_example_is_turned_on_at_once_and_stays_on) {
    Rig rig = rig_at("Mods");
    rig_click_text(&rig, "Winter");
    rig_expect(&rig, "Cards: Yeti, Snowball");
    assert_false(has_yeti(&rig));
    rig_click_text(&rig, "Turn on");
    assert_true(has_yeti(&rig));
    assert_non_null(art_find_unit(rig.app->art, "yeti"));
    rig_key(&rig, KEY_ESCAPE);
    rig_run_ms(&rig, 100);
    rig_expect(&rig, "Mod: Winter");
    rig_restart(&rig);
    assert_true(has_yeti(&rig));

    rig_click_text(&rig, "Mods");
    rig_click_text(&rig, "Edit a copy");
    assert_true(os_file_exists(scratch_path(&rig.scratch, "profile/mods/winter/art.ini").text));
    rig_click_text(&rig, "Turn off");
    assert_int_equal(rig.app->content->rules_hash, shipped_content()->rules_hash);
    rig_assert_all_within_reach(&rig);
    rig_close(&rig);
}

TEST(a_controller_orders_two_mods_and_the_screen_says_which_wins) {
    Rig rig = rig_open();
    write_knight(&rig, "profile/mods/a.ini", "health = 11");
    write_knight(&rig, "profile/mods/b/rules/knight.ini", "health = 22");
    rig_click_text(&rig, "Mods");
    rig_pad(&rig, 0, PAD_A);
    rig_pad(&rig, 0, PAD_DOWN);
    rig_pad(&rig, 0, PAD_A);
    rig_expect(&rig, "[unit knight] health: b wins over a");
    assert_int_equal(knight_health(rig.app->rules), 22);
    rig_pad(&rig, 0, PAD_LEFT_SHOULDER);
    rig_expect(&rig, "[unit knight] health: a wins over b");
    rig_restart(&rig);
    assert_int_equal(knight_health(rig.app->rules), 11);
    rig_close(&rig);
}

TEST(a_dropped_mod_is_copied_in_and_overwrites_only_when_told_to) {
    Rig rig = rig_at("Settings");
    drop(&rig, write_knight(&rig, "Tough.ini", "health = 11").text);
    rig_expect(&rig, "Tough is added, and is on.");
    drop(&rig, write_knight(&rig, "Tough.ini", "health = 22").text);
    rig_assert_all_within_reach(&rig);
    rig_click_text(&rig, "Cancel");
    assert_int_equal(knight_health(rig.app->rules), 11);
    drop(&rig, scratch_path(&rig.scratch, "Tough.ini").text);
    rig_focus_text(&rig, "Keep both");
    rig_key(&rig, KEY_LEFT);
    rig_key(&rig, KEY_ENTER);
    assert_int_equal(knight_health(rig.app->rules), 22);

    drop(&rig, write_knight(&rig, "odd.ini", "helth = 1").text);
    rig_expect(&rig, "odd/odd.ini:2: unknown key 'helth'");
    assert_int_equal(shelf_of(rig.app)->on_count, 1);
    rig_click_text(&rig, "Remove");
    rig_key(&rig, KEY_LEFT);
    rig_key(&rig, KEY_ENTER);
    assert_int_equal(shelf_find(shelf_of(rig.app), "odd"), NONE);
    drop(&rig, scratch_write_text(&rig.scratch, "a.zip", "PK").text);
    rig_expect(&rig, "unpack");
    rig_close(&rig);
}

TEST(the_screen_says_that_the_window_does_not_play_a_mods_bots) {
    Rig rig = rig_open();
    drop(&rig, write_under(&rig, "keen/bots.ini", "[bot mine]", "like = hard").text);
    rig_expect(&rig, "a mod's bots play only");
    rig_close(&rig);
}

// Whether the background has been painted again over the last letter at this point.
static bool is_painted_over(Rig *rig, Point at) {
    const Canvas *canvas = app_draw(rig->app);
    bool over = false;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        if (box_contains(mark->box, at) && mark->kind == MARK_TEXT) {
            over = false;
        } else if (box_contains(mark->box, at) && mark->kind == MARK_FILL) {
            over = over || mark->colour == THEME_BACKGROUND;
        }
    }
    return over;
}

TEST(the_sandboxs_set_up_clears_the_toolbar_away_for_its_tips) {
    Rig rig = rig_at("Sandbox");
    const Point button = rig_find_text(&rig, "Overlay");
    assert_false(is_painted_over(&rig, button));
    rig_click_text(&rig, "Set-up");
    assert_true(is_painted_over(&rig, button));
    rig_close(&rig);
}

TEST(a_battle_keeps_its_data_whatever_is_dropped_on_it) {
    Rig rig = rig_open();
    rig_key(&rig, KEY_ENTER);
    rig_key(&rig, KEY_ENTER);
    drop(&rig, write_knight(&rig, "a.ini", "health = 11").text);
    rig_expect_screen(&rig, "battle");
    rig_expect(&rig, "drop the mod again");
    rig_close(&rig);
}

TEST(broken_missing_and_clashing_mods_are_left_out_and_the_rest_play) {
    Rig rig =
        rig_with_choice("on = typo\non = far\non = gone\non = low\non = lower\non = winter\n");
    write_knight(&rig, "profile/mods/typo.ini", "health = lots");
    write_under(&rig, "profile/mods/far/expedition.ini", "[relic odd]", "nonsense = 1");
    write_knight(&rig, "profile/mods/low.ini", "health = 11");
    write_knight(&rig, "profile/mods/lower.ini", "health -= 20");
    rig_restart(&rig);
    rig_expect(&rig, "Some mods are left out");
    rig_expect(&rig, "typo.ini:2:");
    assert_true(has_yeti(&rig));
    assert_int_equal(knight_health(rig.app->rules), 11);
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "Mods: low, Winter");
    app_open(rig.app, (Route){.to = ROUTE_MODS});
    rig_click_text(&rig, "lower");
    rig_expect(&rig, "Its rules work alone");

    write_knight(&rig, "profile/mods/low.ini", "health = 50");
    rig_run_ms(&rig, 1100);
    assert_int_equal(knight_health(rig.app->rules), 30);
    rig_close(&rig);
}

static App *start_with(const Rig *rig, const char *path, int32_t stop_tick, Error *error) {
    const OsPath profile = scratch_path(&rig->scratch, "profile");
    return app_create(&(AppConfig){.profile_folder = profile.text,
                                   .mod_paths = {path != NULL, {path}},
                                   .options.stop_tick = stop_tick},
                      error);
}

TEST(flags_and_scripts_set_the_profiles_mods_aside) {
    Rig rig = rig_with_choice("on = winter\n");
    Error error;
    App *app = start_with(&rig, NULL, 10, &error);
    assert_int_equal(app->content->source.mod_count, 0);
    app_destroy(app);

    app = start_with(&rig, write_knight(&rig, "a.ini", "health = 11").text, NONE, &error);
    assert_int_equal(app->content->source.mod_count, 1);
    assert_int_equal(knight_health(app->rules), 11);
    shelf_scan(app);
    assert_true(shelf_turn(app, shelf_find(shelf_of(app), "kaboom"), true));
    assert_int_equal(app->content->source.mod_count, 2);
    app_destroy(app);
    rig_restart(&rig);
    assert_true(has_yeti(&rig) && rig.app->content->source.mod_count == 1);

    assert_null(start_with(&rig, write_knight(&rig, "a.ini", "health = 0").text, 10, &error));
    assert_contains(error.message, "a.ini:2: health must be");
    rig_close(&rig);
}

static Sandbox *sandbox_of(const Rig *rig) {
    return rig->app->frame->stack[rig->app->frame->depth - 1].state;
}

static int32_t fielded_knight_health(const Rig *rig) {
    const Match *match = sandbox_of(rig)->match;
    const Army *army = &match_state(match)->armies[SIDE_BLUE];
    const Unit *last = &army->units[army->unit_count - 1];
    assert_int_equal(last->kind, rules_find_unit(match_rules(match), "knight"));
    return last->health;
}

TEST(the_sandbox_follows_saves_and_plays_on_through_a_fault) {
    Rig rig = rig_with_choice("on = mine\n");
    write_knight(&rig, "profile/mods/mine/mine.ini", "health = 500");
    rig_restart(&rig);
    rig_click_text(&rig, "Sandbox");
    const int32_t knight = rules_find_card(rig.app->rules, "knight");
    match_submit(sandbox_of(&rig)->match, &(Command){COMMAND_PUT, 0, .put = {knight, {13, 20}}});
    sandbox_seek(sandbox_of(&rig), 40);

    write_knight(&rig, "profile/mods/mine/mine.ini", "health = 700\n[card elf]\nlike = knight");
    scratch_write_text(&rig.scratch, "profile/mods/mine/art.ini", "[unit knight]\nglyph = N");
    rig_run_ms(&rig, SAVE_NOTICED_MS);
    rig_expect(&rig, "Reloaded.");
    assert_int_equal(fielded_knight_health(&rig), 700);
    assert_int_equal(match_state(sandbox_of(&rig)->match)->tick, 40);
    assert_int_equal(sandbox_card(sandbox_of(&rig)), rules_find_card(rig.app->rules, "elf"));
    assert_int_equal(art_find_unit(rig.app->art, "knight")->glyph.items[0], 'N');

    static const char *const mistakes[] = {"health = 9OO", "[mod]\nformat = x"};
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++) {
        write_knight(&rig, "profile/mods/mine/mine.ini", mistakes[i]);
        rig_run_ms(&rig, 8 * SAVE_NOTICED_MS);
        rig_expect(&rig, "mine plays on as it was");
        rig_expect(&rig, i == 0 ? "mine/mine.ini:2: health" : "mine/mine.ini:3: format");
        assert_int_equal(fielded_knight_health(&rig), 700);
    }
    write_knight(&rig, "profile/mods/mine/mine.ini", "health = 900");
    rig_run_ms(&rig, SAVE_NOTICED_MS);
    assert_false(rig_draws(&rig, "plays on"));
    assert_int_equal(fielded_knight_health(&rig), 900);
    rig_click_text(&rig, "Leave");
    rig_run_ms(&rig, 8 * SAVE_NOTICED_MS);
    rig_expect(&rig, "Mod: mine");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_example_is_turned_on_at_once_and_stays_on),
        cmocka_unit_test(a_controller_orders_two_mods_and_the_screen_says_which_wins),
        cmocka_unit_test(a_dropped_mod_is_copied_in_and_overwrites_only_when_told_to),
        cmocka_unit_test(the_screen_says_that_the_window_does_not_play_a_mods_bots),
        cmocka_unit_test(the_sandboxs_set_up_clears_the_toolbar_away_for_its_tips),
        cmocka_unit_test(a_battle_keeps_its_data_whatever_is_dropped_on_it),
        cmocka_unit_test(broken_missing_and_clashing_mods_are_left_out_and_the_rest_play),
        cmocka_unit_test(flags_and_scripts_set_the_profiles_mods_aside),
        cmocka_unit_test(the_sandbox_follows_saves_and_plays_on_through_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
