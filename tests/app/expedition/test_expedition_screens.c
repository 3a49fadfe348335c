// The Expedition, as a player meets it.
#include <stdio.h>
#include <string.h>

#include "app/frame/frame.h"
#include "app/route.h"
#include "content/figures.h"
#include "os/clock.h"
#include "profile/profile_rig.h"
#include "support/testing.h"
#include "trip.h"

static Rig rig_on_the_map(void) {
    Rig rig = rig_open();
    trip_set_out(&rig);
    return rig;
}

static const Run *run_of(const Rig *rig) {
    return trip_journey(rig)->run;
}

static void assert_same_run(const Run *a, const Run *b) {
    assert_int_equal(a->phase, b->phase);
    assert_int_equal(a->visit_count, b->visit_count);
    assert_int_equal(a->gold, b->gold);
    assert_int_equal(a->picks, b->picks);
    assert_int_equal(a->relic_count, b->relic_count);
    assert_memory_equal(a->towers, b->towers, sizeof a->towers);
    for (int32_t i = 0; i < a->card_count; i++) {
        assert_string_equal(a->cards[i].card, b->cards[i].card);
        assert_int_equal(a->cards[i].upgraded, b->cards[i].upgraded);
    }
}

static void quit_and_come_back(Rig *rig) {
    const Run before = *run_of(rig);
    rig_restart(rig);
    rig_click_text(rig, "Expedition");
    rig_click_text(rig, "Go on with your run");
    assert_same_run(run_of(rig), &before);
}

static int32_t first_open_lane(const Run *run) {
    int32_t lane = 0;
    while (!run_can_go(run, lane)) {
        lane++;
    }
    return lane;
}

// A page counts as another for each kind of stop that it is about.
static Message page_key(const Rig *rig) {
    const Stop *stop = run_stop(run_of(rig));
    const bool varies = trip_is_on(rig, "offers") || trip_is_on(rig, "battle");
    return message_of("[%s %s]", app_screen_name(rig->app),
                      varies ? stop_kind_name(stop->kind) : "");
}

TEST(a_whole_run_is_won_with_a_quit_at_each_kind_of_step) {
    static const char *const wanted[] = {
        "[map ]",         "[passage ]",      "[briefing ]",   "[swap ]",         "[battle Battle]",
        "[battle Elite]", "[battle Puzzle]", "[battle Boss]", "[offers Battle]", "[offers Elite]",
        "[offers Camp]",  "[offers Trader]", "[offers Boss]"};
    Rig rig = rig_on_the_map();
    Message seen = {{0}};
    for (int32_t steps = 0; !trip_is_on(&rig, "ending"); steps++) {
        assert_true(steps < 400);
        const Message key = page_key(&rig);
        if (strstr(seen.text, key.text) == NULL) {
            seen = message_of("%s%s", seen.text, key.text);
            if (!trip_is_on(&rig, "battle")) {
                rig_assert_all_within_reach(&rig);
            }
            quit_and_come_back(&rig);
        }
        trip_step(&rig);
    }
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
        if (strstr(seen.text, wanted[i]) == NULL) {
            fail_msg("%s is not among %s", wanted[i], seen.text);
        }
    }
    assert_int_equal(run_of(&rig)->phase, RUN_WON);
    assert_true(run_of(&rig)->relic_count >= 3);
    rig_expect(&rig, trip_journey(&rig)->book->levels[1].name);
    rig_assert_all_within_reach(&rig);

    rig_click_text(&rig, "Another run");
    rig_click_text(&rig, "Level");
    rig_click_text(&rig, "Past runs");
    rig_expect(&rig, "Runs 1 · won 1");
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Set out");
    assert_int_equal(run_of(&rig)->level, 1);
    rig_close(&rig);
}

TEST(what_is_locked_says_how_it_opens) {
    Rig rig = rig_at("Expedition");
    rig_assert_all_within_reach(&rig);
    rig_click_text(&rig, "Deck");
    rig_expect(&rig, "Locked");
    rig_click_text(&rig, logbook_start_lock(trip_journey(&rig)->logbook, 1).text);
    rig_expect_screen(&rig, "expedition");
    rig_close(&rig);
}

TEST(a_battle_is_not_taken_on_until_its_briefing_is_accepted) {
    Rig rig = rig_on_the_map();
    const Run *run = run_of(&rig);
    rig_click(&rig, trip_stop(&rig, run->map.rows - 1, MAP_LANES / 2));
    rig_expect(&rig, "Bring down the king");
    rig_click_text(&rig, "Back to the map");
    trip_step(&rig);
    rig_expect(&rig, "Take one tower");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect_screen(&rig, "map");
    assert_int_equal(run->row, NONE);

    trip_go_to(&rig, RUN_AT_BATTLE);
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Save and leave");
    rig_expect(&rig, "Back into the battle");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect_screen(&rig, "expedition");
    rig_close(&rig);
}

static void tap(Rig *rig, Point at) {
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_DOWN, .pointer = 1, .at = at});
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_UP, .pointer = 1, .at = at});
    trip_wait(rig);
}

TEST(a_finger_reads_a_stop_with_one_tap_and_goes_with_the_next) {
    Rig rig = rig_on_the_map();
    const Point stop = trip_stop(&rig, 0, first_open_lane(run_of(&rig)));
    tap(&rig, stop);
    rig_expect_screen(&rig, "map");
    assert_true(rig_draws(&rig, "Tap again to go"));
    tap(&rig, stop);
    rig_expect_screen(&rig, "briefing");
    rig_close(&rig);
}

TEST(one_button_of_a_controller_leads_from_the_start_through_a_battle_and_its_prize) {
    Rig rig = rig_at("Expedition");
    for (int32_t presses = 0; presses < 4; presses++) {
        rig_pad(&rig, 0, PAD_A);
        trip_wait(&rig);
    }
    trip_end_battle(&rig);
    for (int32_t presses = 0; !trip_is_on(&rig, "map"); presses++) {
        assert_true(presses < 5);
        rig_pad(&rig, 0, PAD_A);
        trip_wait(&rig);
    }
    rig_pad(&rig, 0, PAD_Y);
    rig_expect_screen(&rig, "kit");
    rig_assert_all_within_reach(&rig);
    rig_close(&rig);
}

TEST(a_battle_has_one_try_and_shows_its_terms) {
    Rig rig = rig_on_the_map();
    trip_go_to(&rig, RUN_AT_PRIZE);
    trip_wait(&rig);
    rig_click(&rig, trip_offer(&rig, trip_find_offer(&rig, OFFERED_RELIC)));
    rig_key(&rig, KEY_ENTER);
    rig_key(&rig, KEY_ENTER);
    assert_int_equal(run_of(&rig)->relic_count, 1);
    while (!trip_is_on(&rig, "battle") ||
           match_header(trip_match(&rig))->kind != MATCH_EXPEDITION) {
        trip_step(&rig);
    }
    const Message relic =
        message_of("%s", relic_note(trip_journey(&rig)->book, run_of(&rig)->relics[0]).name);
    rig_run_ms(&rig, 6000);
    const Ticks tick = match_state(trip_match(&rig))->tick;
    assert_true(tick > 0);
    rig_key(&rig, KEY_BACKTICK);
    rig_expect_screen(&rig, "battle");
    app_set_margin(rig.app, MAX_WING_COLUMNS * DOTS);
    assert_true(rig_wing_shows(&rig, WING_RIGHT, relic.text));

    quit_and_come_back(&rig);
    rig_click_text(&rig, "Back into the battle");
    assert_int_equal(match_state(trip_match(&rig))->tick, tick);
    rig_key(&rig, KEY_ESCAPE);
    rig_expect(&rig, "Goal");
    rig_expect(&rig, relic.text);
    assert_false(rig_draws(&rig, "Restart"));
    rig_assert_all_within_reach(&rig);
    rig_click_text(&rig, "Surrender");
    rig_expect(&rig, "ends the whole run");
    rig_click_text(&rig, "Surrender");
    rig_run_until(&rig, "Statistics");
    assert_false(rig_draws(&rig, "Play again"));

    rig_restart(&rig);
    assert_false(rig_draws(&rig, "Continue"));
    rig_click_text(&rig, "Expedition");
    rig_expect(&rig, "A new run");
    rig_close(&rig);
}

TEST(the_pause_menu_turns_the_pages_of_more_notes_than_fit) {
    enum {
        COUNT = 2 + MAX_FOE_RELICS + MAX_RUN_RELICS
    };
    Message texts[COUNT];
    Note notes[COUNT];
    bool read[COUNT] = {false};
    for (int32_t i = 0; i < COUNT; i++) {
        texts[i] = message_of(
            "Rule <%d>, which is long enough to need a second line in the menu's small letters.",
            (int)i);
        notes[i] = (Note){'*', THEME_GOLD, "A relic", texts[i].text, i < MAX_FOE_RELICS};
    }
    Rig rig = rig_open();
    rig_run_ms(&rig, 0);
    const BattleRequest request = {
        .players = {log_player(PLAYER_PERSON, "Ada", NULL), match_bot_player(BOT_EASY)},
        .script = {.notes = notes, .note_count = COUNT}};
    app_open(rig.app, (Route){.to = ROUTE_NEW_BATTLE, .request = &request});
    rig_key(&rig, KEY_ESCAPE);
    rig_assert_all_within_reach(&rig);
    for (bool more = true; more;) {
        for (int32_t i = 0; i < COUNT; i++) {
            read[i] = read[i] || rig_draws(&rig, message_of("<%d>", (int)i).text);
        }
        more = rig_draws(&rig, "Read on");
        rig_click_text(&rig, more ? "Read on" : "Back to the first");
    }
    for (int32_t i = 0; i < COUNT; i++) {
        assert_true(read[i]);
    }
    assert_true(rig_draws(&rig, "<0>"));
    rig_close(&rig);
}

TEST(no_double_click_takes_a_prize) {
    Rig rig = rig_on_the_map();
    trip_go_to(&rig, RUN_AT_BATTLE);
    trip_end_battle(&rig);
    const Point onward = rig_find_text(&rig, "Choose your prize");
    rig_click(&rig, onward);
    rig_click_again(&rig, onward);
    rig_key(&rig, KEY_ENTER);
    rig_key(&rig, KEY_ENTER);
    const Run before = *run_of(&rig);
    assert_int_equal(before.phase, RUN_AT_PRIZE);
    trip_wait(&rig);
    for (int32_t offer = 0; offer < before.offer_count; offer++) {
        rig_click(&rig, trip_offer(&rig, offer));
        rig_click_again(&rig, trip_offer(&rig, offer));
        rig_expect_screen(&rig, "offers");
    }

    rig_click(&rig, trip_offer(&rig, trip_find_offer(&rig, OFFERED_CARD)));
    const Point take = rig_find_text(&rig, "…");
    rig_click(&rig, take);
    rig_click_again(&rig, take);
    rig_expect_screen(&rig, "swap");
    rig_key(&rig, KEY_ENTER);
    rig_click_text(&rig, "Think again");
    rig_click_text(&rig, "Take nothing");
    rig_click_text(&rig, "Stay");
    assert_same_run(run_of(&rig), &before);
    rig_close(&rig);
}

// Empty if the upgrade leaves the health alone.
static Message word_health_change(const Journey *journey, int32_t offer) {
    const Expedition *book = journey->book;
    const Deck deck = run_deck(book, journey->run);
    const int32_t plain = rules_find_card(book->rules, journey->run->offers[offer].id);
    const int32_t place = deck_find(&deck, plain);
    Run after = *journey->run;
    Troops troops = {0};
    assert_true(run_take(book, &after, offer, NONE));
    troops_muster(&troops, book, &after);
    const int32_t was =
        card_figures(journey->troops.rules, journey->troops.deck.cards[place]).health;
    const int32_t now = card_figures(troops.rules, troops.deck.cards[place]).health;
    troops_release(&troops);
    return now > was ? message_of("Health %d → %d", (int)was, (int)now) : (Message){{0}};
}

TEST(an_upgrade_shows_the_figures_that_the_card_then_has) {
    Rig rig = rig_on_the_map();
    const Run *run = run_of(&rig);
    Message change = {{0}};
    int32_t offer = NONE;
    while (change.text[0] == '\0') {
        trip_step(&rig);
        offer = trip_is_on(&rig, "offers") ? trip_find_offer(&rig, OFFERED_UPGRADE) : NONE;
        if (offer != NONE && run->phase == RUN_AT_PRIZE &&
            run->offers[offer].kind == OFFERED_UPGRADE) {
            change = word_health_change(trip_journey(&rig), offer);
        }
    }
    const Message name = offer_words(trip_journey(&rig)->book, run, &run->offers[offer]).name;
    trip_wait(&rig);
    rig_click(&rig, trip_offer(&rig, offer));
    assert_true(rig_draws(&rig, change.text));
    rig_click_text(&rig, message_of("Take %s", name.text).text);
    rig_click(&rig, rig_find_text(&rig, "King"));
    rig_click(&rig, trip_card(trip_journey(&rig)->gain.place, 6));
    assert_true(rig_draws(&rig, strstr(change.text, "→")));
    rig_close(&rig);
}

TEST(todays_run_has_one_try_and_a_line_to_copy) {
    Rig rig = rig_open();
    rig_point_at(&rig, rig_find_text(&rig, "Expedition"));
    rig_expect(&rig, "Today's run is waiting");
    trip_set_out(&rig);
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Play today's run");
    trip_go_to(&rig, RUN_AT_PRIZE);
    rig_key(&rig, KEY_ESCAPE);
    rig_expect(&rig, "1 day");
    rig_assert_all_within_reach(&rig);
    rig_focus_text(&rig, "Go on with the day's run");
    rig_key(&rig, KEY_RIGHT);
    rig_key(&rig, KEY_ENTER);
    rig_key(&rig, KEY_ENTER);
    assert_true(run_is_live(run_of(&rig)));
    rig_key(&rig, KEY_ENTER);
    rig_click_text(&rig, "End the run");
    rig_expect(&rig, "Play again tomorrow, for a streak of 2");
    rig_click_text(&rig, "Copy for friends");
    char copied[CLIPBOARD_SIZE];
    const Clipboard *clipboard = &rig.app->frame->shared.clipboard;
    clipboard->get(clipboard->context, copied);
    assert_non_null(strstr(copied, day_words(run_of(&rig)->day).text));
    assert_non_null(strstr(copied, "Gave up in act 1"));

    rig_restart(&rig);
    rig_point_at(&rig, rig_find_text(&rig, "Expedition"));
    rig_expect(&rig, "Your run is under way");
    assert_false(rig_shows(&rig, "is waiting"));
    rig_click_text(&rig, "Expedition");
    assert_false(rig_shows(&rig, "Play today's run"));
    rig_click_text(&rig, "See how it went");
    rig_expect_screen(&rig, "ending");
    rig_close(&rig);
}

TEST(a_battle_whose_log_is_gone_waits_or_is_conceded) {
    Rig rig = rig_on_the_map();
    trip_go_to(&rig, RUN_AT_BATTLE);
    const Message log = message_of("profile/replays/%s", run_of(&rig)->replay);
    rig_restart(&rig);
    assert_int_equal(remove(scratch_path(&rig.scratch, log.text).text), 0);
    rig_click_text(&rig, "Expedition");
    rig_click_text(&rig, "Go on with your run");
    rig_click_text(&rig, "Back into the battle");
    rig_click_text(&rig, "Not now");
    assert_int_equal(run_of(&rig)->phase, RUN_AT_BATTLE);
    rig_click_text(&rig, "Back into the battle");
    rig_click_text(&rig, "Concede");
    rig_expect_screen(&rig, "ending");
    rig_close(&rig);
}

static void watch_the_last_replay(Rig *rig) {
    rig_restart(rig);
    rig_click_text(rig, "Replays");
    rig_key(rig, KEY_ENTER);
    rig_click_text(rig, "Watch");
    rig_expect_screen(rig, "viewer");
}

TEST(the_replay_of_a_battle_gives_nothing_away_until_its_end) {
    Rig rig = rig_on_the_map();
    trip_go_to(&rig, RUN_AT_BATTLE);
    rig_run_ms(&rig, 5000);
    watch_the_last_replay(&rig);
    rig_expect(&rig, "hands stay hidden");
    rig_key(&rig, KEY_T);
    assert_false(rig_draws(&rig, "Play from here"));
    rig_key(&rig, KEY_S);
    rig_expect_screen(&rig, "viewer");

    rig_restart(&rig);
    rig_click_text(&rig, "Expedition");
    rig_click_text(&rig, "Go on with your run");
    rig_click_text(&rig, "Back into the battle");
    trip_end_battle(&rig);
    watch_the_last_replay(&rig);
    assert_false(rig_draws(&rig, "hands stay hidden"));
    rig_key(&rig, KEY_T);
    rig_expect(&rig, "Play from here");
    rig_close(&rig);
}

TEST(a_disk_that_fills_in_a_battle_is_told_of_at_once_and_before_a_quit) {
    Rig rig = rig_on_the_map();
    trip_go_to(&rig, RUN_AT_BATTLE);
    rig_run_ms(&rig, 4000);
    limit_files(100); // which stops a failed assertion's words too
    rig_run_ms(&rig, 2000);
    const bool told = rig_draws(&rig, "it is not being saved");
    rig_key(&rig, KEY_ESCAPE);
    const bool honest = rig_draws(&rig, "Leave (cannot save)");
    app_quit(rig.app);
    rig_run_ms(&rig, 0);
    const bool asked = rig_draws(&rig, "Quit without saving?") && !app_is_done(rig.app);
    limit_files(SIZE_MAX);
    assert_true(told);
    assert_true(honest);
    assert_true(asked);
    rig_expect(&rig, "Your replay could not be saved");
    rig_run_ms(&rig, 3100);
    assert_true(app_is_done(rig.app));
    rig_close(&rig);
}

TEST(a_days_run_that_ends_after_midnight_points_to_the_new_day) {
    for (int32_t late = 1; late <= 2; late++) {
        Rig rig = rig_open();
        rig_click_text(&rig, "Expedition");
        assert_true(logbook_begin_day(trip_journey(&rig)->logbook,
                                      expedition_day(os_wall_seconds()) - late, NULL));
        trip_wait(&rig);
        rig_click_text(&rig, "Give up");
        rig_click_text(&rig, "End the run");
        rig_expect_screen(&rig, "ending");
        assert_int_equal(rig_shows(&rig, "Play today's run too, for a streak of 2"), late == 1);
        assert_false(rig_shows(&rig, "tomorrow"));
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_run_is_won_with_a_quit_at_each_kind_of_step),
        cmocka_unit_test(what_is_locked_says_how_it_opens),
        cmocka_unit_test(a_battle_is_not_taken_on_until_its_briefing_is_accepted),
        cmocka_unit_test(a_finger_reads_a_stop_with_one_tap_and_goes_with_the_next),
        cmocka_unit_test(
            one_button_of_a_controller_leads_from_the_start_through_a_battle_and_its_prize),
        cmocka_unit_test(a_battle_has_one_try_and_shows_its_terms),
        cmocka_unit_test(the_pause_menu_turns_the_pages_of_more_notes_than_fit),
        cmocka_unit_test(no_double_click_takes_a_prize),
        cmocka_unit_test(an_upgrade_shows_the_figures_that_the_card_then_has),
        cmocka_unit_test(todays_run_has_one_try_and_a_line_to_copy),
        cmocka_unit_test(a_battle_whose_log_is_gone_waits_or_is_conceded),
        cmocka_unit_test(the_replay_of_a_battle_gives_nothing_away_until_its_end),
        cmocka_unit_test(a_disk_that_fills_in_a_battle_is_told_of_at_once_and_before_a_quit),
        cmocka_unit_test(a_days_run_that_ends_after_midnight_points_to_the_new_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
