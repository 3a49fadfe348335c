// Four seats on the battle screen: who plays which, what each may see, marks and surrender.
#include "app/battle/table.h"
#include "content/sounds.h"

#include "support/testing.h"

enum {
    ADA, // blue
    BO,  // red
    CY,  // blue
    DI,  // red
};

static void expect_mark(const Table *table, int32_t seat, int32_t x, int32_t y) {
    CommandList pending;
    match_pending(table->match, seat, &pending);
    assert_int_equal(pending.count, 1);
    assert_true(commands_equal(&pending.items[0],
                               &(Command){.kind = COMMAND_MARK, .seat = seat, .mark = {x, y}}));
}

static void right_click(Table *table, int32_t x, int32_t y) {
    rig_send(
        &table->rig,
        (InputEvent){.kind = INPUT_POINTER_DOWN, .at = table_cell(table, x, y), .secondary = true});
}

static void run(Table *table, Command command) {
    assert_int_equal(match_submit(table->match, &command), REFUSAL_NONE);
    rig_run_ms(&table->rig, 2 * ONE_TICK_MS);
}

static void open_surrender(Table *table, const char *item) {
    rig_key(&table->rig, KEY_TAB);
    rig_click_text(&table->rig, item);
}

TEST(a_lone_player_has_both_key_sets_in_any_seat) {
    static const char *const seatings[MAX_SEATS] = {"pbbb", "bpbb", "bbpb", "mmmp"};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Table table = table_teams(seatings[seat], NULL);
        const Cell home = layout_home_cell(&table.layout, seat);
        rig_key(&table.rig, KEY_U);
        rig_key(&table.rig, KEY_SPACE);
        table_expect_play(&table, seat, SLOT_KNIGHT, home.x, home.y);
        rig_close(&table.rig);
    }
}

TEST(a_team_mates_cards_cannot_be_taken) {
    Table table = table_teams("pmmm", NULL);
    table_play(&table, CY, SLOT_KNIGHT, 10, 20);
    assert_int_equal(table_pending(&table, ADA) + table_pending(&table, CY), 0);
    table_play(&table, ADA, SLOT_KNIGHT, 10, 20);
    table_expect_play(&table, ADA, SLOT_KNIGHT, 10, 20);
    rig_close(&table.rig);
}

TEST(two_people_have_a_key_set_each_as_team_mates_or_as_opponents) {
    static const struct {
        const char *holders;
        int32_t first, second;
    } mixes[] = {{"pbpb", ADA, CY}, {"mpmp", BO, DI}, {"ppbb", ADA, BO}, {"mppm", CY, BO}};
    for (int32_t i = 0; i < COUNT_OF(mixes); i++) {
        Table table = table_teams(mixes[i].holders, NULL);
        const Cell first = layout_home_cell(&table.layout, mixes[i].first);
        const Cell second = layout_home_cell(&table.layout, mixes[i].second);
        rig_key(&table.rig, KEY_1);
        rig_key(&table.rig, KEY_O);
        rig_key(&table.rig, KEY_SPACE);
        rig_key(&table.rig, KEY_ENTER);
        table_expect_play(&table, mixes[i].first, SLOT_KNIGHT, first.x, first.y);
        table_expect_play(&table, mixes[i].second, SLOT_FIREBALL, second.x, second.y);
        assert_int_not_equal(first.x, second.x);
        rig_close(&table.rig);
    }
}

TEST(a_lone_controller_is_the_second_team_mates) {
    Table table = table_teams("pbpb", NULL);
    const Cell home = layout_home_cell(&table.layout, CY);
    rig_pad(&table.rig, 0, PAD_RIGHT_SHOULDER);
    rig_pad(&table.rig, 0, PAD_A);
    table_expect_play(&table, CY, SLOT_KNIGHT, home.x, home.y);
    assert_int_equal(table_pending(&table, ADA), 0);
    rig_close(&table.rig);
}

TEST(the_mouse_plays_either_hand_of_a_pair_but_takes_no_card_from_the_others_keys) {
    Table table = table_teams("pbpb", NULL);
    table_play(&table, CY, SLOT_KNIGHT, 4, 20);
    table_expect_play(&table, CY, SLOT_KNIGHT, 4, 20);
    table_play(&table, ADA, SLOT_KNIGHT, 22, 20);
    table_expect_play(&table, ADA, SLOT_KNIGHT, 22, 20);
    rig_key(&table.rig, KEY_O);
    const SeatAim before = match_aim(table.match, CY);
    rig_point_at(&table.rig, table_cell(&table, 23, 18));
    assert_true(before.shown);
    assert_int_equal(match_aim(table.match, CY).cell.x, before.cell.x);
    rig_close(&table.rig);
}

TEST(an_aim_is_shared_while_a_card_is_over_the_field_or_queued) {
    Table table = table_teams("pmmm", NULL);
    rig_click(&table.rig, table_slot(&table, ADA, SLOT_GIANT));
    assert_false(match_aim(table.match, ADA).shown);
    rig_point_at(&table.rig, table_cell(&table, 9, 19));
    const SeatAim aim = match_aim(table.match, ADA);
    assert_true(aim.shown && aim.cell.x == 9 && aim.cell.y == 19);
    assert_int_equal(aim.deck_index, table.state->seats[ADA].order[SLOT_GIANT]);
    rig_key(&table.rig, KEY_TAB);
    assert_false(match_aim(table.match, ADA).shown);
    rig_key(&table.rig, KEY_TAB);
    table_play(&table, ADA, SLOT_KNIGHT, 9, 19);
    assert_false(match_aim(table.match, ADA).shown);
    rig_run_ms(&table.rig, 2500);
    table_play(&table, ADA, SLOT_FIREBALL, 9, 5);
    assert_int_equal(table_pending(&table, ADA), 0);
    assert_true(match_aim(table.match, ADA).shown);
    rig_close(&table.rig);
}

TEST(only_a_team_mates_aim_is_drawn_and_only_if_it_makes_sense) {
    Table table = table_teams("pmmm", NULL);
    const uint64_t plain = table_picture(&table);
    const SeatAim unseen[] = {{false, 0, {9, 19}},
                              {true, 7, {9, 19}},
                              {true, 99, {9, 19}},
                              {true, 0, {-1, 19}},
                              {true, 0, {9, 999}}};
    match_set_aim(table.match, BO, (SeatAim){true, 0, {9, 9}});
    match_set_aim(table.match, DI, (SeatAim){true, 0, {9, 9}});
    for (int32_t i = 0; i < COUNT_OF(unseen); i++) {
        match_set_aim(table.match, CY, unseen[i]);
        assert_int_equal(table_picture(&table), plain);
    }
    match_set_aim(table.match, CY, (SeatAim){true, 0, {9, 19}});
    assert_int_not_equal(table_picture(&table), plain);
    rig_close(&table.rig);
}

TEST(the_mouse_marks_with_a_right_click_or_the_button) {
    Table table = table_teams("pbbb", NULL);
    rig_click(&table.rig, table_slot(&table, ADA, SLOT_KNIGHT));
    right_click(&table, 5, 6);
    assert_int_equal(table_pending(&table, ADA), 0);
    right_click(&table, 5, 6);
    expect_mark(&table, ADA, 5, 6);
    rig_run_ms(&table.rig, ONE_TICK_MS);
    right_click(&table, 5, 7);
    rig_expect(&table.rig, refusal_text(REFUSAL_MARKED_TOO_SOON));
    rig_run_ms(&table.rig, 3000);
    rig_click(&table.rig, box_centre(table.layout.mark_button[ADA]));
    rig_expect(&table.rig, "choose a cell to mark");
    rig_click(&table.rig, table_cell(&table, 20, 3));
    expect_mark(&table, ADA, 20, 3);
    assert_false(rig_shows(&table.rig, "choose a cell to mark"));
    rig_close(&table.rig);
}

TEST(keys_and_a_controller_bring_out_a_cursor_and_then_mark_at_it) {
    Table table = table_teams("pbpb", NULL);
    const Cell left = layout_home_cell(&table.layout, ADA);
    const Cell right = layout_home_cell(&table.layout, CY);
    rig_key(&table.rig, KEY_R);
    assert_int_equal(table_pending(&table, ADA), 0);
    rig_key(&table.rig, KEY_W);
    rig_key(&table.rig, KEY_SPACE);
    expect_mark(&table, ADA, left.x, left.y - 1);
    rig_pad(&table.rig, 0, PAD_RIGHT_SHOULDER);
    rig_pad(&table.rig, 0, PAD_LEFT_TRIGGER);
    expect_mark(&table, CY, right.x, right.y);
    rig_key(&table.rig, KEY_ENTER);
    table_expect_play(&table, CY, SLOT_KNIGHT, right.x, right.y);
    rig_close(&table.rig);
}

TEST(a_match_of_two_has_no_marks) {
    Table table = table_solo();
    const uint64_t before = table_picture(&table);
    rig_key(&table.rig, KEY_R);
    assert_int_equal(table_picture(&table), before);
    right_click(&table, 5, 20);
    assert_false(rig_shows(&table.rig, refusal_text(REFUSAL_NO_TEAM_MATE)));
    rig_close(&table.rig);
}

typedef struct {
    uint64_t picture;
    bool heard;
} Signs;

// Just after this seat's mark, or nobody's.
static Signs signs_of_mark(const char *holders, int32_t seat) {
    Table table = table_teams(holders, NULL);
    static Faults faults;
    SoundBank *bank = sounds_load((DataSource){0}, NULL, &faults);
    Mixer *mixer = mixer_create(bank);
    table.rig.app->mixer = mixer;
    if (seat != NONE) {
        match_submit(table.match, &(Command){.kind = COMMAND_MARK, .seat = seat, .mark = {9, 12}});
    }
    match_step(table.match);
    table.rig.app->mixer = NULL;
    Signs signs = {.picture = table_picture(&table)};
    int16_t samples[1024 * MIXER_CHANNELS];
    mixer_render(mixer, samples, COUNT_OF(samples) / MIXER_CHANNELS);
    for (int32_t i = 0; i < COUNT_OF(samples); i++) {
        signs.heard = signs.heard || samples[i] != 0;
    }
    mixer_destroy(mixer);
    sounds_free(bank);
    rig_close(&table.rig);
    return signs;
}

TEST(a_mark_is_seen_and_heard_by_its_side_alone) {
    const Signs none = signs_of_mark("pmmm", NONE);
    const Signs ours = signs_of_mark("pmmm", CY);
    const Signs theirs = signs_of_mark("pmmm", DI);
    const Signs watched = signs_of_mark("mmmm", CY);
    assert_true(ours.heard && ours.picture != none.picture);
    assert_true(!theirs.heard && theirs.picture == none.picture);
    assert_true(!watched.heard && watched.picture == signs_of_mark("mmmm", NONE).picture);
}

TEST(a_bot_goes_along_with_its_team_mates_surrender) {
    Table table = table_teams("pbbb", NULL);
    open_surrender(&table, "Surrender");
    rig_expect(&table.rig, "Your opponents win at once.");
    rig_click_text(&table.rig, "Surrender");
    rig_run_until(&table.rig, "Ada & Easy bot 1 surrendered.");
    rig_expect(&table.rig, "Easy bot 3");
    rig_expect(&table.rig, "Against these two: 0 won, 1 lost");
    rig_close(&table.rig);
}

TEST(a_vote_to_surrender_shows_until_the_team_mate_agrees) {
    Table table = table_teams("pmmm", NULL);
    run(&table, (Command){.kind = COMMAND_SURRENDER, .seat = BO});
    assert_false(rig_shows(&table.rig, "votes to surrender"));
    open_surrender(&table, "Vote to surrender");
    rig_expect(&table.rig, "until Cy votes");
    rig_click_text(&table.rig, "Vote");
    rig_run_ms(&table.rig, 1000);
    rig_expect(&table.rig, "Ada votes to surrender");
    rig_key(&table.rig, KEY_TAB);
    assert_false(rig_shows(&table.rig, "urrender"));
    rig_key(&table.rig, KEY_TAB);
    run(&table, (Command){.kind = COMMAND_SURRENDER, .seat = CY});
    rig_run_until(&table.rig, "Ada & Cy surrendered.");
    rig_close(&table.rig);
}

TEST(a_pair_surrenders_one_by_one_or_together) {
    Table table = table_teams("pmpm", NULL);
    open_surrender(&table, "Surrender");
    rig_key(&table.rig, KEY_UP);
    rig_key(&table.rig, KEY_UP);
    rig_key(&table.rig, KEY_ENTER);
    rig_run_ms(&table.rig, 1000);
    rig_expect(&table.rig, "to agree, use the menu");
    rig_run_ms(&table.rig, 2000);
    rig_expect(&table.rig, "Cy votes to surrender");
    open_surrender(&table, "Surrender");
    rig_click_text(&table.rig, "Both of us");
    rig_run_until(&table.rig, "Ada & Cy surrendered.");
    rig_close(&table.rig);
}

TEST(the_result_words_a_forfeit) {
    Table table = table_teams("pmmm", NULL);
    run(&table, (Command){.kind = COMMAND_FORFEIT, .seat = DI});
    rig_run_until(&table.rig, "Di left the match, so their side forfeits.");
    rig_close(&table.rig);
}

TEST(a_spectator_sees_four_names_and_no_hand_and_can_do_nothing) {
    Table table = table_teams("mmmm", NULL);
    rig_expect(&table.rig, "Ada & Cy");
    rig_expect(&table.rig, "Bo & Di");
    assert_false(rig_shows(&table.rig, "Knight"));
    rig_key(&table.rig, KEY_1);
    rig_key(&table.rig, KEY_SPACE);
    right_click(&table, 5, 20);
    assert_int_equal(table_pending(&table, ADA), 0);
    rig_key(&table.rig, KEY_TAB);
    assert_false(rig_shows(&table.rig, "urrender"));
    rig_close(&table.rig);
}

TEST(each_team_mate_has_a_champion_and_emotes_of_their_own) {
    Table table = table_teams("pmpm", "lich,echo,zap,cannon,knight,bats,goblins,rage");
    table_play(&table, CY, 0, 1, 28);
    rig_run_ms(&table.rig, 4000);
    rig_key(&table.rig, KEY_F);
    rig_expect(&table.rig, refusal_text(REFUSAL_NO_CHAMPION));
    rig_key(&table.rig, KEY_L);
    rig_key(&table.rig, KEY_SLASH);
    rig_key(&table.rig, KEY_I);
    CommandList pending;
    match_pending(table.match, CY, &pending);
    assert_int_equal(pending.count, 2);
    assert_int_equal(pending.items[0].kind, COMMAND_ABILITY);
    assert_true(pending.items[1].kind == COMMAND_EMOTE && pending.items[1].emote == 1);
    assert_int_equal(table_pending(&table, ADA), 0);
    rig_close(&table.rig);
}

TEST(the_wings_and_the_replay_say_which_team_mate_played_a_card) {
    Table table = table_teams("pbpb", NULL);
    app_set_margin(table.rig.app, MAX_WING_COLUMNS * DOTS);
    table_play(&table, CY, SLOT_KNIGHT, 9, 19);
    rig_run_ms(&table.rig, 200);
    assert_true(rig_wing_shows(&table.rig, WING_RIGHT, "Cy: Knight"));
    assert_true(rig_wing_shows(&table.rig, WING_RIGHT, "Played by"));
    run(&table, (Command){.kind = COMMAND_FORFEIT, .seat = DI});
    rig_run_until(&table.rig, "Watch replay");
    rig_click_text(&table.rig, "Watch replay");
    rig_run_ms(&table.rig, 100);
    rig_expect_screen(&table.rig, "viewer");
    assert_true(rig_wing_shows(&table.rig, WING_LEFT, "Ada & Cy"));
    assert_true(rig_wing_shows(&table.rig, WING_RIGHT, "Cy: Knight"));
    rig_close(&table.rig);
}

TEST(the_sandbox_places_for_each_of_four_seats) {
    Rig rig = rig_at("Sandbox");
    rig_click_text(&rig, "Set-up");
    rig_expect(&rig, "Red 2's bot: only");
    rig_key(&rig, KEY_LEFT);
    assert_false(rig_shows(&rig, "Red 2's bot: only"));
    rig_click_text(&rig, "Done");
    for (int32_t i = 0; i < DI; i++) {
        rig_key(&rig, KEY_X);
    }
    rig_click(&rig, box_centre(box_cells(10, 18, 1, 1)));
    rig_run_ms(&rig, 100);
    app_set_margin(rig.app, MAX_WING_COLUMNS * DOTS);
    assert_true(rig_wing_shows(&rig, WING_RIGHT, "Red 2: "));
    assert_true(rig_wing_shows(&rig, WING_LEFT, "Blue & Blue 2"));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_player_has_both_key_sets_in_any_seat),
        cmocka_unit_test(a_team_mates_cards_cannot_be_taken),
        cmocka_unit_test(two_people_have_a_key_set_each_as_team_mates_or_as_opponents),
        cmocka_unit_test(a_lone_controller_is_the_second_team_mates),
        cmocka_unit_test(
            the_mouse_plays_either_hand_of_a_pair_but_takes_no_card_from_the_others_keys),
        cmocka_unit_test(an_aim_is_shared_while_a_card_is_over_the_field_or_queued),
        cmocka_unit_test(only_a_team_mates_aim_is_drawn_and_only_if_it_makes_sense),
        cmocka_unit_test(the_mouse_marks_with_a_right_click_or_the_button),
        cmocka_unit_test(keys_and_a_controller_bring_out_a_cursor_and_then_mark_at_it),
        cmocka_unit_test(a_match_of_two_has_no_marks),
        cmocka_unit_test(a_mark_is_seen_and_heard_by_its_side_alone),
        cmocka_unit_test(a_bot_goes_along_with_its_team_mates_surrender),
        cmocka_unit_test(a_vote_to_surrender_shows_until_the_team_mate_agrees),
        cmocka_unit_test(a_pair_surrenders_one_by_one_or_together),
        cmocka_unit_test(the_result_words_a_forfeit),
        cmocka_unit_test(a_spectator_sees_four_names_and_no_hand_and_can_do_nothing),
        cmocka_unit_test(each_team_mate_has_a_champion_and_emotes_of_their_own),
        cmocka_unit_test(the_wings_and_the_replay_say_which_team_mate_played_a_card),
        cmocka_unit_test(the_sandbox_places_for_each_of_four_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
