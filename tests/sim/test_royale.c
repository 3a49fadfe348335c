// The table of Royale's rules, row by row, and the other modes.
#include "support/testing.h"

#include "sim/scene.h"
#include "sim/snapshot.h"

static void topple(Scene *scene, Actor tower) {
    const Vec at = scene_where(scene, tower);
    scene_queue(scene, side_other(tower.side), "doom", at.x / CELL, at.y / CELL);
}

static void run_to(Scene *scene, Ticks tick) {
    scene_run(scene, tick - scene->state.tick);
}

static void assert_ended(const Scene *scene, Result result, Ending ending) {
    assert_int_equal(scene->state.result, result);
    assert_int_equal(scene->state.ending, ending);
}

static void assert_stands(const Scene *scene, Actor tower, CellRect cells, int32_t health) {
    const Vec at = scene_where(scene, tower);
    assert_int_equal(at.x, cells.x * CELL + cells.width * HALF_CELL);
    assert_int_equal(at.y, cells.y * CELL + cells.height * HALF_CELL);
    assert_int_equal(scene_unit(scene, tower)->derived.half, cells.width * HALF_CELL);
    assert_int_equal(scene_unit(scene, tower)->health, health);
}

TEST(the_arena_has_its_river_bridges_and_towers) {
    const Scene *scene = scene_open();
    const Arena *arena = &scene->rules.arenas[scene->state.arena];
    assert_true(arena->width == 28 && arena->height == 30);
    for (int32_t y = 0; y < 30; y++) {
        for (int32_t x = 0; x < 28; x++) {
            const bool bridge = (x >= 3 && x <= 7) || (x >= 20 && x <= 24);
            assert_int_equal(arena->terrain[y][x] == TERRAIN_WATER,
                             (y == 14 || y == 15) && !bridge);
        }
    }
    assert_stands(scene, right_tower(SIDE_RED), (CellRect){4, 5, 3, 3}, 1900);
    assert_stands(scene, left_tower(SIDE_RED), (CellRect){21, 5, 3, 3}, 1900);
    assert_stands(scene, king_tower(SIDE_RED), (CellRect){12, 0, 4, 4}, 3200);
    assert_stands(scene, left_tower(SIDE_BLUE), (CellRect){4, 22, 3, 3}, 1900);
}

TEST(the_king_is_asleep_and_no_target_until_a_princess_tower_falls) {
    Scene *scene = scene_open();
    scene_kind(scene, "princess_tower")->on_attack = NONE;
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 12, 4);
    scene_run(scene, 2 * SECOND);
    assert_int_equal(scene_unit(scene, knight)->target, right_tower(SIDE_RED).id);
    assert_int_equal(scene_lost(scene, knight), 0);
    topple(scene, right_tower(SIDE_RED));
    scene_run_until(scene, EVENT_KING_WOKE, king_tower(SIDE_RED), 1);
    scene_run_until(scene, EVENT_DAMAGED, king_tower(SIDE_RED), 4 * SECOND);
    scene_run_until(scene, EVENT_DAMAGED, knight, 2 * SECOND);
}

TEST(area_damage_wakes_the_king_but_leaves_him_locked) {
    Scene *scene = scene_open();
    scene_put(scene, SIDE_BLUE, "tap", 13, 2);
    assert_non_null(scene_event(scene, EVENT_KING_WOKE, king_tower(SIDE_RED)));
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 13, 4);
    scene_run_until(scene, EVENT_ATTACKED, king_tower(SIDE_RED), SECOND);
    scene_run(scene, SECOND);
    assert_int_not_equal(scene_unit(scene, knight)->target, king_tower(SIDE_RED).id);
}

TEST(the_next_card_takes_the_slot_and_the_played_one_goes_to_the_back) {
    Scene *scene = scene_open();
    const Seat *seat = &scene->state.seats[0];
    const Command play = {COMMAND_PLAY, 0, .play = {2, {10, 20}}};
    scene->rules.cards[seat->deck[2]].cost = 2;
    command_list_add(&scene->queued, play);
    command_list_add(&scene->queued, play);
    scene_run(scene, 1);
    const int32_t expected[] = {0, 1, 4, 3, 5, 6, 7, 2};
    assert_memory_equal(seat->order, expected, sizeof expected);
    assert_int_equal(seat->elixir, 3011);
    assert_int_equal(seat->plays, 1);
    assert_int_equal(scene_event(scene, EVENT_REFUSED, (Actor){SIDE_BLUE, NO_ID})->amount,
                     REFUSAL_NOT_IN_HAND);
}

static int32_t income_over(Scene *scene, Ticks from, Ticks ticks) {
    run_to(scene, from);
    scene->state.seats[0].elixir = 0;
    scene_run(scene, ticks);
    return scene->state.seats[0].elixir;
}

TEST(elixir_starts_at_five_stops_at_ten_and_speeds_up_twice) {
    Scene *scene = scene_open();
    assert_int_equal(scene->state.seats[1].elixir, 5000);
    run_to(scene, 90);
    assert_int_equal(scene->state.seats[1].elixir, 6071);
    run_to(scene, 28 * SECOND);
    assert_int_equal(scene->state.seats[1].elixir, 10000);
    assert_int_equal(scene->state.seats[1].leaked, 5000);
    assert_int_equal(income_over(scene, 120 * SECOND - 84, 84), 1000);
    assert_in_range(income_over(scene, 120 * SECOND, 42), 1000, 1001);
    assert_int_equal(income_over(scene, 240 * SECOND - 42, 42), 1000);
    assert_in_range(income_over(scene, 240 * SECOND, 140), 5017, 5019);
}

TEST(a_fallen_king_ends_the_match_at_once_with_three_crowns) {
    Scene *scene = scene_open();
    topple(scene, king_tower(SIDE_BLUE));
    scene_run(scene, 1);
    assert_ended(scene, RESULT_RED, ENDING_KING);
    assert_int_equal(scene->state.armies[SIDE_RED].crowns, 3);
    const uint64_t hash = sim_hash(&scene->state);
    scene_run(scene, 1);
    assert_int_equal(sim_hash(&scene->state), hash);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "zap", 9, 9), REFUSAL_MATCH_OVER);
}

TEST(two_kings_that_fall_on_one_tick_are_a_draw) {
    Scene *scene = scene_open();
    topple(scene, king_tower(SIDE_BLUE));
    topple(scene, king_tower(SIDE_RED));
    scene_run(scene, 1);
    assert_ended(scene, RESULT_DRAW, ENDING_KING);
}

TEST(at_three_minutes_more_crowns_wins) {
    Scene *scene = scene_open();
    topple(scene, left_tower(SIDE_RED));
    run_to(scene, 180 * SECOND - 1);
    assert_ended(scene, RESULT_NONE, ENDING_NONE);
    scene_run(scene, 1);
    assert_ended(scene, RESULT_BLUE, ENDING_CROWNS);
}

TEST(in_overtime_the_next_tower_wins_unless_both_fall_together) {
    Scene *scene = scene_open();
    run_to(scene, 180 * SECOND);
    assert_int_equal(scene->state.phase, PHASE_OVERTIME);
    topple(scene, left_tower(SIDE_RED));
    topple(scene, left_tower(SIDE_BLUE));
    scene_run(scene, 1);
    assert_ended(scene, RESULT_NONE, ENDING_NONE);
    topple(scene, right_tower(SIDE_BLUE));
    scene_run(scene, 1);
    assert_ended(scene, RESULT_RED, ENDING_OVERTIME);
}

TEST(after_overtime_the_weakest_tower_loses_and_level_towers_draw) {
    for (int32_t level = 0; level < 2; level++) {
        Scene *scene = scene_open();
        scene_put(scene, SIDE_BLUE, "tap", 5, 6);
        scene_put(scene, SIDE_RED, "tap", 13, 27);
        scene_put(scene, SIDE_RED, "tap", level == 1 ? 5 : 13, level == 1 ? 23 : 27);
        run_to(scene, 300 * SECOND - 1);
        assert_ended(scene, RESULT_NONE, ENDING_NONE);
        scene_run(scene, 1);
        assert_ended(scene, level == 1 ? RESULT_DRAW : RESULT_BLUE, ENDING_TIEBREAK);
    }
}

TEST(a_surrender_loses_and_two_at_once_draw) {
    for (int32_t seats = 1; seats <= 2; seats++) {
        Scene *scene = scene_open();
        for (int32_t seat = 0; seat < seats; seat++) {
            command_list_add(&scene->queued, (Command){.kind = COMMAND_SURRENDER, .seat = seat});
        }
        scene_run(scene, 1);
        assert_ended(scene, seats == 1 ? RESULT_RED : RESULT_DRAW, ENDING_SURRENDER);
    }
}

TEST(every_cell_of_a_card_must_be_on_your_half_and_spells_go_anywhere) {
    Scene *scene = scene_open();
    assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", 10, 16), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_RED, "knight", 10, 13), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_RED, "knight", 10, 16), REFUSAL_NOT_YOUR_SIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", 10, 15), REFUSAL_WATER);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", 5, 15), REFUSAL_NOT_YOUR_SIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", 5, 23), REFUSAL_BUILDING);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", INT32_MIN, 20), REFUSAL_OUTSIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "giant", 3, 21), REFUSAL_BUILDING);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "giant", 27, 20), REFUSAL_OUTSIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "archers", 0, 20), REFUSAL_OUTSIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "zap", 13, 1), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "zap", 13, 30), REFUSAL_OUTSIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "three_musketeers", 9, 20), REFUSAL_ELIXIR);
}

TEST(a_fallen_princess_tower_opens_five_rows_of_its_lane_to_troops) {
    Scene *scene = scene_open();
    topple(scene, right_tower(SIDE_RED));
    scene_run(scene, 1);
    CellGrid territory;
    sim_territory(&scene->rules, &scene->state, SIDE_BLUE, scene_card(scene, "knight"), &territory);
    for (int32_t y = 0; y < 14; y++) {
        for (int32_t x = 0; x < 28; x++) {
            const bool open = x < 14 && y >= 9;
            assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", x, y) == REFUSAL_NONE, open);
            assert_int_equal(grid_has(&territory, (Cell){x, y}), open);
        }
    }
    assert_int_equal(scene_try(scene, SIDE_BLUE, "cannon", 5, 10), REFUSAL_NOT_YOUR_SIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "goblins", 13, 10), REFUSAL_NOT_YOUR_SIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "goblins", 10, 13), REFUSAL_WATER);
    assert_int_equal(scene_try(scene, SIDE_RED, "knight", 22, 18), REFUSAL_NOT_YOUR_SIDE);
}

TEST(refused_commands_change_nothing) {
    const Command commands[] = {
        {COMMAND_PLAY, 0, .play = {0, {5, 5}}},   {COMMAND_PLAY, 0, .play = {5, {9, 20}}},
        {COMMAND_PLAY, 0, .play = {-1, {9, 20}}}, {COMMAND_PLAY, 2, .play = {0, {9, 20}}},
        {COMMAND_PUT, 0, .put = {0, {9, 20}}},    {COMMAND_PICK, 1, .pick = {0, 0}},
        {COMMAND_EMOTE, 1, .emote = MAX_EMOTES},  {.kind = COMMAND_ELIXIR, .seat = 1},
    };
    uint64_t hashes[2];
    for (int32_t pass = 0; pass < 2; pass++) {
        Scene *scene = scene_open();
        scene->state.cheats = false;
        for (int32_t i = 0; i < COUNT_OF(commands) * pass; i++) {
            command_list_add(&scene->queued, commands[i]);
        }
        scene_run(scene, 1);
        hashes[pass] = sim_hash(&scene->state);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_deploying_unit_can_be_hit_and_cannot_act_for_a_second) {
    Scene *scene = scene_open();
    const Actor walker = scene_put(scene, SIDE_BLUE, "walker", 5, 20);
    scene_put(scene, SIDE_RED, "tap", 5, 20);
    assert_int_equal(scene_lost(scene, walker), 100);
    run_to(scene, SECOND);
    assert_int_equal(scene_where(scene, walker).y, 20500);
    scene_run(scene, 1);
    assert_true(scene_where(scene, walker).y < 20500);
}

TEST(spells_deal_forty_percent_to_crown_towers_and_all_to_other_buildings) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor hut = scene_put(scene, SIDE_RED, "hut", 10, 10);
    scene_put(scene, SIDE_BLUE, "tap", 10, 10);
    scene_put(scene, SIDE_BLUE, "tap", 5, 6);
    assert_int_equal(scene_lost(scene, hut), 100);
    assert_int_equal(scene_lost(scene, right_tower(SIDE_RED)), 40);
}

TEST(every_building_drains_lives_exactly_its_lifetime_and_is_no_crown) {
    static const char *const buildings[] = {"cannon", "mortar", "beam_tower", "crypt",
                                            "elixir_well"};
    for (int32_t i = 0; i < COUNT_OF(buildings); i++) {
        Scene *scene = scene_open_quiet(NULL);
        const UnitKind *kind = scene_kind(scene, buildings[i]);
        const Actor building = scene_put(scene, SIDE_BLUE, buildings[i], 18, 27);
        run_to(scene, kind->lifetime / 2);
        assert_int_equal(scene_lost(scene, building), kind->health / 2);
        scene_run_until(scene, EVENT_DIED, building, kind->lifetime);
        assert_int_equal(scene->state.tick, kind->lifetime);
        assert_int_equal(scene->state.armies[SIDE_RED].crowns, 0);
    }
}

TEST(a_swarm_member_whose_cell_is_taken_finds_a_free_one_nearby) {
    Scene *scene = scene_open_quiet(NULL);
    scene_put(scene, SIDE_RED, "dummy", 7, 21);
    CellRect preview[MAX_FORMATION];
    const int32_t card = scene_card(scene, "skeleton_army");
    assert_int_equal(
        sim_card_cells(&scene->rules, &scene->state, SIDE_BLUE, card, (Cell){5, 21}, preview), 8);
    const Actor first = scene_put(scene, SIDE_BLUE, "skeleton_army", 5, 21);
    CellGrid taken = {.rows = {[21] = 1U << 7U}};
    for (int32_t i = 0; i < 8; i++) {
        const Vec at = scene_where(scene, actor_after(first, i));
        const Cell cell = {preview[i].x, preview[i].y};
        assert_true(at.x == cell.x * CELL + HALF_CELL && at.y == cell.y * CELL + HALF_CELL);
        assert_true(abs_i32(cell.x - 5) <= 3 && abs_i32(cell.y - 21) <= 2);
        assert_false(grid_has(&taken, cell));
        taken.rows[cell.y] |= 1U << (uint32_t)cell.x;
    }
}

TEST(a_full_pool_refuses_the_play_and_costs_nothing) {
    Scene *scene = scene_open_quiet(NULL);
    const Army *army = &scene->state.armies[SIDE_BLUE];
    while (army->unit_count < MAX_UNITS - 2) {
        scene_put(scene, SIDE_BLUE, "kite", army->unit_count % 28, 16 + army->unit_count / 28);
    }
    assert_true(scene_count(scene, SIDE_BLUE, "kite") >= 256);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "archers", 9, 20), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "ambush", 9, 9), REFUSAL_POOL_FULL);
    assert_int_equal(scene_try(scene, SIDE_RED, "goblins", 9, 9), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "goblins", 9, 20), REFUSAL_POOL_FULL);
    const Seat before = scene->state.seats[0];
    command_list_add(&scene->queued, (Command){COMMAND_PLAY, 0, .play = {0, {9, 20}}});
    scene_run(scene, 1);
    assert_true(scene->state.seats[0].elixir >= before.elixir);
    assert_memory_equal(scene->state.seats[0].order, before.order, sizeof before.order);
    assert_int_equal(army->unit_count, MAX_UNITS - 2);
}

TEST(triple_elixir_and_sudden_death_change_the_clock) {
    assert_int_equal(income_over(scene_open_with("triple", NULL, NULL), 0, 140), 5017);
    Scene *scene = scene_open_with("sudden_death", NULL, NULL);
    assert_int_equal(income_over(scene, 0, 42), 1000);
    topple(scene, left_tower(SIDE_RED));
    scene_run(scene, 1);
    assert_ended(scene, RESULT_BLUE, ENDING_OVERTIME);
}

TEST(in_a_draft_the_card_not_picked_goes_to_the_opponent_and_time_picks_for_the_idle) {
    Scene *scene = scene_open_with("draft", NULL, NULL);
    const SimSetup setup = {scene->state.mode, scene->state.arena, 2, .drafting = true,
                            .seats = {{{0, 1, 2, 3, 4, 5, 6, 7}, {0, 1, 2, 3, 4, 5, 6, 7}},
                                      {{8, 9, 10, 11, 12, 13, 14, 15}, {0, 1, 2, 3, 4, 5, 6, 7}}}};
    sim_start(&scene->rules, &setup, &scene->state);
    const Command play = {COMMAND_PLAY, 0, .play = {0, {9, 20}}};
    assert_int_equal(sim_check(&scene->rules, &scene->state, &play), REFUSAL_DRAFTING);
    for (int32_t i = 0; i < 8; i++) {
        command_list_add(&scene->queued, (Command){COMMAND_PICK, 0, .pick = {i / 2, i / 2 % 2}});
    }
    run_to(scene, scene->rules.modes[setup.mode].draft_time - 1);
    assert_int_equal(scene->state.phase, PHASE_DRAFT);
    scene_run(scene, 1);
    const int32_t decks[2][MAX_DECK] = {{0, 9, 3, 11, 4, 13, 7, 15}, {8, 1, 10, 2, 12, 5, 14, 6}};
    assert_memory_equal(scene->state.seats[0].deck, decks[0], sizeof decks[0]);
    assert_memory_equal(scene->state.seats[1].deck, decks[1], sizeof decks[1]);
    assert_true(scene->state.phase == PHASE_REGULAR && scene->state.clock == 0);
    assert_int_equal(scene->state.seats[0].elixir, 5000);
}

TEST(advance_has_its_field_its_mana_and_five_cards_always_in_hand) {
    Scene *scene = scene_open_with("advance", NULL, NULL);
    assert_stands(scene, (Actor){SIDE_BLUE, 1}, (CellRect){1, 6, 2, 2},
                  scene_kind(scene, "hq")->health);
    assert_int_equal(scene->state.seats[0].elixir, 6000);
    for (int32_t x = 0; x < 22; x++) {
        assert_int_equal(scene_try(scene, SIDE_RED, "recon", x, 2) == REFUSAL_NONE, x >= 12);
        assert_int_equal(scene_try(scene, SIDE_BLUE, "recon", x, 2) == REFUSAL_NONE, x <= 9);
    }
    command_list_add(&scene->queued, (Command){COMMAND_PLAY, 0, .play = {0, {5, 2}}});
    command_list_add(&scene->queued, (Command){COMMAND_PLAY, 0, .play = {0, {5, 9}}});
    scene_run(scene, 1);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "recon"), 2);
    assert_int_equal(income_over(scene, 1, 108), 1000);
    scene_run(scene, 120 * SECOND);
    assert_ended(scene, RESULT_BLUE, ENDING_KING);
}

TEST(after_ten_minutes_of_advance_the_weaker_hq_loses) {
    Scene *scene = scene_open_with("advance", NULL, NULL);
    const Actor tank = scene_put(scene, SIDE_BLUE, "md_tank", 4, 6);
    scene_put(scene, SIDE_RED, "explosion", 3, 6);
    assert_int_equal(scene_lost(scene, tank), 85);
    assert_true(scene_unit(scene, tank)->velocity.x > 0);
    command_list_add(&scene->queued, (Command){.kind = COMMAND_CLEAR, .seat = 0});
    run_to(scene, 600 * SECOND - 1);
    assert_ended(scene, RESULT_NONE, ENDING_NONE);
    scene_run(scene, 1);
    assert_ended(scene, RESULT_RED, ENDING_TIEBREAK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arena_has_its_river_bridges_and_towers),
        cmocka_unit_test(the_king_is_asleep_and_no_target_until_a_princess_tower_falls),
        cmocka_unit_test(area_damage_wakes_the_king_but_leaves_him_locked),
        cmocka_unit_test(the_next_card_takes_the_slot_and_the_played_one_goes_to_the_back),
        cmocka_unit_test(elixir_starts_at_five_stops_at_ten_and_speeds_up_twice),
        cmocka_unit_test(a_fallen_king_ends_the_match_at_once_with_three_crowns),
        cmocka_unit_test(two_kings_that_fall_on_one_tick_are_a_draw),
        cmocka_unit_test(at_three_minutes_more_crowns_wins),
        cmocka_unit_test(in_overtime_the_next_tower_wins_unless_both_fall_together),
        cmocka_unit_test(after_overtime_the_weakest_tower_loses_and_level_towers_draw),
        cmocka_unit_test(a_surrender_loses_and_two_at_once_draw),
        cmocka_unit_test(every_cell_of_a_card_must_be_on_your_half_and_spells_go_anywhere),
        cmocka_unit_test(a_fallen_princess_tower_opens_five_rows_of_its_lane_to_troops),
        cmocka_unit_test(refused_commands_change_nothing),
        cmocka_unit_test(a_deploying_unit_can_be_hit_and_cannot_act_for_a_second),
        cmocka_unit_test(spells_deal_forty_percent_to_crown_towers_and_all_to_other_buildings),
        cmocka_unit_test(every_building_drains_lives_exactly_its_lifetime_and_is_no_crown),
        cmocka_unit_test(a_swarm_member_whose_cell_is_taken_finds_a_free_one_nearby),
        cmocka_unit_test(a_full_pool_refuses_the_play_and_costs_nothing),
        cmocka_unit_test(triple_elixir_and_sudden_death_change_the_clock),
        cmocka_unit_test(
            in_a_draft_the_card_not_picked_goes_to_the_opponent_and_time_picks_for_the_idle),
        cmocka_unit_test(advance_has_its_field_its_mana_and_five_cards_always_in_hand),
        cmocka_unit_test(after_ten_minutes_of_advance_the_weaker_hq_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
