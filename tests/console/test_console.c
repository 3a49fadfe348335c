#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "console/console.h"
#include "replay/recorded.h"
#include "sim/snapshot.h"
#include "support/scratch.h"
#include "support/shipped.h"

#define NEW_MATCH                                                                                  \
    "new royale seed=7 shuffle=off red=starter "                                                   \
    "blue=knight,zap,giant,archers,wizard,cannon,bats,rage"

static Console console;
static Json answer;

static int close_console(void **fixture) {
    (void)fixture;
    match_destroy(console.match);
    json_free(&answer);
    console = (Console){0};
    return 0;
}

static const char *say(const char *line) {
    Match *before = console.match;
    console.content = shipped_content();
    json_free(&answer);
    console_run(&console, line, &answer);
    if (console.match != before) {
        match_destroy(before);
    }
    return text_string(&answer.text);
}

static void expect(const char *line, const char *part) {
    if (strstr(say(line), part) == NULL) {
        fail_msg("%s\ngave %s", line, text_string(&answer.text));
    }
}

static void accept(const char *line) {
    expect(line, "{\"ok\":true");
}

static uint64_t hash(void) {
    return sim_hash(match_state(console.match));
}

static const char *with_path(const char *verb, const Scratch *scratch, const char *name) {
    static OsPath line;
    os_path_format(&line, NULL, "%s %s", verb, scratch_path(scratch, name).text);
    return line.text;
}

TEST(state_has_the_promised_fields) {
    accept(NEW_MATCH);
    expect("state",
           "\"blue\":{\"elixir\":5000,\"crowns\":0,\"hand\":[\"knight\",\"zap\",\"giant\","
           "\"archers\"],\"next\":\"wizard\",\"costs\":[3,2,5,3],\"echo\":null,\"champion\":null}");
    expect("state", "\"ticks_left\":5400");
    expect("state", "\"effects\":[],\"ice\":[]");
    accept("put red knight 22 11");
    expect("step 1", "{\"ok\":true,\"tick\":1,\"hash\":\"");
    expect("state", "{\"side\":\"red\",\"id\":4,\"kind\":\"knight\",\"x\":22500,\"y\":11500,\"w\":"
                    "1,\"h\":1,\"hp\":");
    expect("state", "\"hp\":3200,\"max_hp\":3200,\"layer\":\"ground\",\"building\":true");
}

TEST(teams_has_four_seats_and_the_other_modes_two) {
    accept(
        "new teams shuffle=off red=starter blue2=zap,knight,giant,archers,wizard,cannon,bats,rage "
        "red2=bats,knight,zap,giant,archers,wizard,cannon,rage");
    expect("state", "\"blue2\":{\"elixir\":5000,\"crowns\":0,\"hand\":[\"zap\",\"knight\"");
    accept("play blue2 knight 5 20");
    accept("play RED2 bats 5 10");
    accept("play red knight 9 10");
    accept("point blue2 3 21");
    accept("step");
    expect("state", "\"seat\":\"red2\"}");
    expect("state blue", "\"seen\":{\"red\":[\"knight\"],\"red2\":[\"bats\"]}");
    expect("state blue", "\"pointed\":{\"x\":3500,\"y\":21500,\"age\":0}");
    expect("state red", "\"pointed\":null");
    expect("state red2", "\"seat\":\"red2\",\"side\":\"red\"");
    expect("state red2", "\"seen\":{\"blue\":[],\"blue2\":[\"knight\"]}");
    expect("ability red2", "no champion");
    accept("bot blue2 easy");
    expect("state green", "blue, red, blue2 or red2");

    expect("new royale red2=starter", "Royale has no seat red2");
    accept("new royale");
    expect("play blue2 knight 5 20", "blue or red");
}

static void expect_legal_to_agree_with_play(int32_t seat, const char *card) {
    char line[64];
    (void)snprintf(line, sizeof line, "legal %s %s", seat_name(seat), card);
    const char *row = strchr(say(line), '[') + 2;
    const Arena *arena = &shipped_rules()->arenas[match_state(console.match)->arena];
    Command play = {.kind = COMMAND_PLAY, .seat = seat};
    while (strcmp(shipped_rules()
                      ->cards[match_state(console.match)->seats[seat].deck[play.play.deck_index]]
                      .id,
                  card) != 0) {
        play.play.deck_index++;
    }
    for (int32_t y = 0; y < arena->height; y++, row += arena->width + 3) {
        for (int32_t x = 0; x < arena->width; x++) {
            play.play.cell = (Cell){x, y};
            assert_int_equal(row[x], match_check(console.match, &play) == REFUSAL_NONE ? '.' : 'x');
        }
    }
}

TEST(legal_shows_where_play_would_be_taken) {
    static const char *const cards[] = {"knight", "zap", "cannon", "sapper"};
    accept("new teams shuffle=off blue=knight,zap,cannon,sapper,giant,archers,bats,rage "
           "red2=knight,zap,cannon,sapper,giant,archers,bats,rage");
    accept("put red cannon 13 9");
    accept("step");
    for (int32_t i = 0; i < 2 * COUNT_OF(cards); i++) {
        expect_legal_to_agree_with_play(i % 2 == 0 ? 0 : 3, cards[i / 2]);
    }
    expect("legal blue golem", "\"rows\":[\"xxx");
    expect("legal blue golme", "did you mean 'golem'?");
}

TEST(back_returns_to_a_mark_of_this_match_and_against_a_bot_is_a_cheat) {
    accept(NEW_MATCH);
    accept("step 10");
    accept("mark start");
    const uint64_t marked = hash();
    accept("surrender blue");
    expect("step", "\"result\":\"red\"");
    expect("back start", "\"tick\":10,");
    assert_int_equal(hash(), marked);
    expect("back strat", "did you mean 'start'?");
    assert_true(match_seat_bot(console.match, 1, BOT_EASY, NULL));
    accept("mark start");
    assert_false(match_has_cheated(console.match));
    accept("back start");
    assert_true(match_has_cheated(console.match));
    accept(NEW_MATCH);
    expect("back start", "no mark 'start'");
}

TEST(blank_lines_and_comments_get_no_answer) {
    assert_string_equal(say(""), "");
    assert_string_equal(say(" \t\r\n"), "");
    assert_string_equal(say("  # step 5"), "");
    accept("new\xC2\xA0royale");
    accept("\tNEW Royale blue=knight, zap, giant,archers,wizard,cannon,bats,rage  # mine\r\n");
}

TEST(no_break_spaces_may_indent_a_line) {
    assert_string_equal(say("\xC2\xA0"), "");
    assert_string_equal(say("\xC2\xA0 \xC2\xA0# step 5"), "");
    accept("\xC2\xA0\xC2\xA0new royale");
    accept(" \xC2\xA0step");
}

TEST(a_refusal_gives_its_reason_at_once_and_changes_nothing) {
    expect("step 1", "no match yet");
    accept(NEW_MATCH);
    accept("play blue knight 5 18");
    accept("step 30");
    const uint64_t undisturbed = hash();

    static const char *const refusals[][2] = {
        {"play blue knight 5 18", "not in your hand"},
        {"play blue giant 5 18", "not enough elixir"},
        {"play blue golem 5 18", "deck has no golem"},
        {"play red knight 5 18", "\"ok\":false"},
        {"put red knight 12 14", "\"ok\":false"},
        {"put red knight 99999999999 -3", "inside the arena"},
        {"put red knight 1.5 3", "whole number"},
        {"put red tank 5 9", "not part of Royale"},
        {"put red knihgt 5 9", "did you mean 'knight'?"},
        {"put green knight 5 9", "blue or red"},
        {"play blue", "usage: play SEAT CARD X Y"},
        {"pick blue zap", "no draft"},
        {"emote blue 16", "0 to 15"},
        {"bot red genius", "a level is"},
        {"step -1", "whole number"},
        {"stpe 1", "did you mean 'step'?"},
        {"new chess", "unknown mode"},
        {"new royale sede=1", "did you mean 'seed='?"},
        {"new royale seed=x", "a seed is"},
        {"new royale shuffle=maybe", "on or off"},
        {"new royale arena=field", "not part of Royale"},
        {"new royale red=knight,zap", "red's deck"},
        {"load tests/no such file", "\"ok\":false"},
        {"load Makefile", "\"ok\":false"},
        {"%n\"\x1b\xff", "'%n\\\"?"},
    };
    accept("reset");
    accept("play blue knight 5 18");
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        expect(refusals[i][0], refusals[i][1]);
        assert_true(text_starts_with(answer.text.bytes, "{\"ok\":false,\"error\":\""));
    }
    accept("step 30");
    assert_int_equal(hash(), undisturbed);
}

TEST(eight_cards_a_side_can_be_put_in_one_tick) {
    accept(NEW_MATCH);
    for (int32_t i = 0; i < 16; i++) {
        char line[64];
        (void)snprintf(line, sizeof line, "put %s knight %d 12", side_name((Side)(i % 2)), i + 4);
        accept(line);
    }
    accept("step");
    assert_int_equal(match_state(console.match)->armies[SIDE_BLUE].unit_count, 3 + 8);
    assert_int_equal(match_state(console.match)->armies[SIDE_RED].unit_count, 3 + 8);
}

TEST(every_mode_starts_at_once_and_step_stops_at_the_end) {
    for (int32_t mode = 0; mode < shipped_rules()->mode_count; mode++) {
        char line[64];
        (void)snprintf(line, sizeof line, "new %s seed=3", shipped_rules()->modes[mode].id);
        accept(line);
        assert_int_not_equal(match_state(console.match)->phase, PHASE_DRAFT);
        accept("surrender red");
        if (shipped_rules()->modes[mode].seats == MAX_SEATS) {
            accept("surrender red2");
        }
        expect("step 18446744073709551615", "\"tick\":1,");
        expect("step", "\"result\":\"blue\"");
        expect("emote red 0", "\"ok\":false");
    }
}

TEST(a_draft_is_picked_by_card) {
    accept("new draft seed=2 picks=on");
    const SimState *state = match_state(console.match);
    const int32_t wanted = state->seats[SIDE_BLUE].deck[1];
    accept("bot red easy");
    for (int32_t round = 0; round < 4; round++) {
        char line[64];
        (void)snprintf(line, sizeof line, "pick blue %s",
                       shipped_rules()->cards[state->seats[SIDE_BLUE].deck[2 * round + 1]].id);
        expect("state", "\"offer\":[\"");
        accept(line);
        expect(line, "\"ok\":false");
        accept("step");
    }
    accept("step 600");
    assert_int_equal(state->phase, PHASE_REGULAR);
    assert_int_equal(state->seats[SIDE_BLUE].deck[0], wanted);
}

TEST(load_goes_on_from_a_save_and_reset_repeats_the_match) {
    const Scratch scratch = scratch_create();
    accept(NEW_MATCH);
    accept("put red giant 5 10");
    accept("step 47");
    accept(with_path("save", &scratch, "a match"));
    accept(with_path("save", &scratch, "a match"));
    accept("step 300");
    const uint64_t straight = hash();
    accept("new advance");
    expect(with_path("load", &scratch, "a match"), "\"tick\":47");
    accept("step 300");
    assert_int_equal(hash(), straight);

    accept("reset");
    accept("bot red easy");
    accept("step 600");
    const uint64_t first = hash();
    assert_true(match_state(console.match)->seats[SIDE_RED].plays > 0);
    accept("reset");
    accept("step 600");
    assert_int_equal(hash(), first);

    scratch_write_text(&scratch, "notes.txt", "precious");
    expect(with_path("save", &scratch, "notes.txt"), "is not a replay");
    scratch_remove(&scratch);
}

#define SECRET_SIDE                                                                                \
    "{\"elixir\":null,\"crowns\":0,\"hand\":[],\"next\":null,\"costs\":[],\"echo\":null,"          \
    "\"champion\":null}"

TEST(an_unfinished_network_match_shows_only_its_field_and_cannot_be_played_on) {
    static const char *const lines[] = {
        "step",        "play red knight 5 5", "put red knight 5 5", "pick red knight",
        "emote red 1", "surrender red",       "bot red easy",       "reset",
        "ability red"};
    expect("load tests/release/1.0/replays/network-unfinished.glyphreplay", "\"seed\":null");
    expect("state", "\"tick\":200");
    expect("state", "\"blue\":" SECRET_SIDE ",\"red\":" SECRET_SIDE "}");
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        expect(lines[i], "unfinished network match");
    }
}

TEST(reset_keeps_the_bot_of_a_loaded_network_match) {
    const Scratch scratch = scratch_create();
    LogHeader header = recorded_header(shipped_rules(), "royale", 3);
    header.network = true;
    header.players[SIDE_RED] = log_player(PLAYER_PEER, "Bo", NULL);
    header.players[SIDE_BLUE] = log_player(PLAYER_PEER, "Ann", NULL);
    console.match = match_create(shipped_rules(), &header, NULL);
    recorded_surrender(console.match, 1);
    accept(with_path("save", &scratch, "ended"));
    expect(with_path("load", &scratch, "ended"), "\"seed\":3");
    accept("bot red hard");
    accept("reset");
    accept("reset");
    accept("step 900");
    assert_true(match_state(console.match)->seats[SIDE_RED].plays > 0);
    assert_string_equal(match_header(console.match)->players[SIDE_RED].level, "hard");
    assert_int_equal(match_header(console.match)->players[SIDE_BLUE].kind, PLAYER_PERSON);
    assert_int_equal(match_header(console.match)->kind, MATCH_TAKE_OVER);
    scratch_remove(&scratch);
}

// As the window deals one, with both decks in their order.
static void challenge_a_rung(bool drafting) {
    accept(drafting ? "new draft picks=on" : NEW_MATCH);
    LogHeader header = *match_header(console.match);
    header.kind = MATCH_LADDER;
    header.players[SIDE_RED] = match_bot_player(BOT_EASY);
    match_destroy(console.match);
    console.match = match_create(shipped_rules(), &header, NULL);
}

static void expect_cheat(const char *line, bool cheat) {
    accept(line);
    size_t size = 0;
    uint8_t *bytes = match_export(console.match, &size);
    Match *continued = match_open(bytes, size, NULL);
    if (match_has_cheated(console.match) != cheat || match_has_cheated(continued) != cheat) {
        fail_msg("%s is %s", line, cheat ? "no cheat" : "a cheat");
    }
    match_destroy(continued);
    free(bytes);
}

TEST(acting_for_a_bot_or_changing_a_seat_is_a_cheat_that_outlasts_saving) {
    static const char *const cheats[] = {"surrender red",  "emote red 1", "play red knight 5 10",
                                         "bot red master", "bot red off", "bot blue master"};
    static const char *const fair[] = {
        "emote blue 1", "play blue knight 5 18", "bot blue off", "state", "step 9",
        "reset",        "surrender blue"};
    for (int32_t i = 0; i < COUNT_OF(cheats); i++) {
        challenge_a_rung(false);
        expect_cheat(cheats[i], true);
        expect_cheat("reset", true);
    }
    challenge_a_rung(true);
    char pick[64];
    (void)snprintf(pick, sizeof pick, "pick red %s",
                   shipped_rules()->cards[match_state(console.match)->seats[SIDE_RED].deck[0]].id);
    expect_cheat(pick, true);

    challenge_a_rung(false);
    expect("play red knight 5 20", "\"ok\":false");
    for (int32_t i = 0; i < COUNT_OF(fair); i++) {
        expect_cheat(fair[i], false);
    }
    const Scratch scratch = scratch_create();
    expect_cheat(with_path("save", &scratch, "rung"), false);
    expect_cheat(with_path("load", &scratch, "rung"), true);
    scratch_remove(&scratch);
}

#define CHAMPION_MATCH                                                                             \
    "new royale shuffle=off red=starter blue=lich,echo,zap,knight,bats,goblins,rage,giant"

TEST(an_ability_is_used_once_and_each_refusal_says_why) {
    accept(CHAMPION_MATCH);
    expect("help", "ability SEAT");
    expect("ability", "usage: ability SEAT");
    expect("ability green", "blue or red");
    expect("ability blue", "no champion");
    accept("play blue lich 13 20");
    accept("step");
    expect("ability blue", "cannot act");
    accept("step 40");
    expect("ability blue", "not enough elixir");
    expect("state", "\"champion\":{\"id\":4,\"card\":\"lich\",\"ability\":\"Raise\",\"cost\":2,"
                    "\"cooldown\":0,\"ready\":false}");
    accept("step 60");
    expect("state", "\"ready\":true");
    const int32_t before = match_state(console.match)->seats[SIDE_BLUE].elixir;
    accept("ability blue");
    expect("ability blue", "it is used in the next tick");
    accept("step");
    assert_in_range(match_state(console.match)->seats[SIDE_BLUE].elixir - (before - 2 * ELIXIR), 0,
                    20);
    expect("ability blue", "ticks left: 359");
    expect("state", "\"cooldown\":359,\"ready\":false");
    assert_false(match_has_cheated(console.match));
}

TEST(an_ability_used_for_a_bot_is_a_cheat) {
    accept(CHAMPION_MATCH);
    accept("play blue lich 13 20");
    accept("step 120");
    assert_true(match_seat_bot(console.match, 0, BOT_EASY, NULL));
    assert_false(match_has_cheated(console.match));
    accept("ability blue");
    assert_true(match_has_cheated(console.match));
}

TEST(a_secret_champion_does_not_tell_whether_it_can_be_paid_for) {
    accept(CHAMPION_MATCH);
    LogHeader header = *match_header(console.match);
    header.network = true;
    match_destroy(console.match);
    console.match = match_create(shipped_rules(), &header, NULL);
    match_submit(console.match, &(Command){COMMAND_PLAY, .play = {0, {13, 20}}});
    match_step(console.match);
    expect("state", "\"costs\":[],\"echo\":null,\"champion\":{\"id\":4");
    expect("state", "\"ready\":null");
}

TEST(state_shows_the_new_mechanics) {
    accept(CHAMPION_MATCH);
    accept("play blue zap 13 10");
    accept("step");
    expect("state", "\"costs\":[4,3,2,3],\"echo\":\"zap\"");
    accept("put red wraith 3 3");
    accept("put red coil 20 10");
    accept("put red poison 13 17");
    accept("put blue frost_ford 13 14");
    accept("put blue knight 2 28");
    accept("step 40");
    accept("put blue glamour 2 28");
    accept("step 40");
    expect("state", "\"statuses\":[\"cloaked\"]");
    expect("state", "\"underground\":true");
    expect("state", "\"hp\":1,\"max_hp\":1,");
    expect("state", "\"copy\":true");
    expect("state", "{\"side\":\"red\",\"card\":\"poison\",\"x\":13500,\"y\":17500,");
    expect("state", "[13,14],");
    expect("state", "\"ticks_left\":5319");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(state_has_the_promised_fields, close_console),
        cmocka_unit_test_teardown(teams_has_four_seats_and_the_other_modes_two, close_console),
        cmocka_unit_test_teardown(legal_shows_where_play_would_be_taken, close_console),
        cmocka_unit_test_teardown(back_returns_to_a_mark_of_this_match_and_against_a_bot_is_a_cheat,
                                  close_console),
        cmocka_unit_test_teardown(blank_lines_and_comments_get_no_answer, close_console),
        cmocka_unit_test_teardown(no_break_spaces_may_indent_a_line, close_console),
        cmocka_unit_test_teardown(a_refusal_gives_its_reason_at_once_and_changes_nothing,
                                  close_console),
        cmocka_unit_test_teardown(eight_cards_a_side_can_be_put_in_one_tick, close_console),
        cmocka_unit_test_teardown(every_mode_starts_at_once_and_step_stops_at_the_end,
                                  close_console),
        cmocka_unit_test_teardown(a_draft_is_picked_by_card, close_console),
        cmocka_unit_test_teardown(load_goes_on_from_a_save_and_reset_repeats_the_match,
                                  close_console),
        cmocka_unit_test_teardown(
            an_unfinished_network_match_shows_only_its_field_and_cannot_be_played_on,
            close_console),
        cmocka_unit_test_teardown(reset_keeps_the_bot_of_a_loaded_network_match, close_console),
        cmocka_unit_test_teardown(
            acting_for_a_bot_or_changing_a_seat_is_a_cheat_that_outlasts_saving, close_console),
        cmocka_unit_test_teardown(an_ability_is_used_once_and_each_refusal_says_why, close_console),
        cmocka_unit_test_teardown(an_ability_used_for_a_bot_is_a_cheat, close_console),
        cmocka_unit_test_teardown(a_secret_champion_does_not_tell_whether_it_can_be_paid_for,
                                  close_console),
        cmocka_unit_test_teardown(state_shows_the_new_mechanics, close_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
