// Each built-in puzzle: that it can be won and lost, and that its "about" and "hint" are true.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/puzzle_play.h"
#include "support/shipped.h"

enum {
    SECOND = TICKS_PER_SECOND,
    SLIP = 9, // ticks by which a person may be early or late
    CENTRE_LINE = 14 * CELL,
};

static Campaign *campaign;
static Puzzle puzzle; // the one that is open. It allows any damage, so that every try is played out
static int32_t allowed;
static Rules rules;
static Chronicle chronicle; // of the last try

static int load(void **fixture) {
    (void)fixture;
    campaign = campaign_load((DataSource){0}, shipped_rules(), &(Faults){0});
    return campaign == NULL;
}

static int release(void **fixture) {
    (void)fixture;
    free(campaign);
    return 0;
}

// Returns the damage to the towers.
static int32_t try_moves(const MoveList *moves) {
    const PuzzleOutcome outcome = puzzle_play(&puzzle, &rules, moves, &chronicle);
    if (outcome.refusals > 0) {
        fail_msg("a move in %s is refused", puzzle.id);
    }
    return outcome.verdict == PUZZLE_SOLVED ? outcome.damage : MAX_AMOUNT;
}

// Opens the puzzle and plays its solution. Returns the damage.
static int32_t solve(const char *id) {
    int32_t index = 0;
    while (strcmp(campaign->puzzles[index].id, id) != 0) {
        assert_true(++index < campaign->puzzle_count);
    }
    puzzle = campaign->puzzles[index];
    allowed = puzzle.allowed;
    puzzle.allowed = MAX_AMOUNT;
    rules = *shipped_rules();
    puzzle_bend_rules(&puzzle, &rules);
    return try_moves(&puzzle.solution);
}

static Move move_of(Ticks after, const char *card, int32_t x, int32_t y) {
    return (Move){after, rules_find_card(&rules, card), {x, y}};
}

// The solution with another move in place of one.
static int32_t try_instead(int32_t index, Move move) {
    MoveList moves = puzzle.solution;
    moves.items[index] = move;
    return try_moves(&moves);
}

static int32_t try_elsewhere(int32_t index, int32_t x, int32_t y) {
    const Move move = puzzle.solution.items[index];
    return try_instead(index, (Move){move.after, move.card, {x, y}});
}

static int32_t try_without_last(void) {
    MoveList moves = puzzle.solution;
    moves.count--;
    return try_moves(&moves);
}

static int32_t count(const char *who, DeedKind kind, const char *whom) {
    return chronicle_count(&chronicle, who, kind, whom);
}

static Deed first(const char *who, DeedKind kind, const char *whom) {
    return chronicle_first(&chronicle, who, kind, whom);
}

static bool both_towers_fire_on(const char *whom) {
    return count("left", DEED_ATTACKS, whom) >= 2 && count("right", DEED_ATTACKS, whom) >= 2;
}

static const UnitKind *kind_of(const char *id) {
    return &rules.units[rules_find_unit(&rules, id)];
}

static void expect_won(const MoveList *moves, const char *how) {
    const int32_t damage = try_moves(moves);
    if (damage > allowed) {
        fail_msg("%s takes %d damage %s; see tests/tools/solve_puzzles.c", puzzle.id, damage, how);
    }
}

TEST(each_is_lost_by_waiting_and_won_by_its_solution_even_a_little_early_or_late) {
    assert_int_equal(campaign->puzzle_count, 13);
    for (int32_t i = 0; i < campaign->puzzle_count; i++) {
        solve(campaign->puzzles[i].id);
        assert_true(try_moves(NULL) > allowed);
        for (Ticks delay = -SLIP; delay <= SLIP; delay += SLIP) {
            const MoveList moves = moves_delayed(&puzzle.solution, delay);
            expect_won(&moves, "on time or nearly");
        }
    }
}

TEST(each_is_won_with_any_one_card_a_cell_off) {
    static const Cell slips[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int32_t i = 0; i < campaign->puzzle_count; i++) {
        solve(campaign->puzzles[i].id);
        for (int32_t n = 0; n < puzzle.solution.count * COUNT_OF(slips); n++) {
            MoveList moves = puzzle.solution;
            Cell *cell = &moves.items[n / COUNT_OF(slips)].cell;
            cell->x += slips[n % COUNT_OF(slips)].x;
            cell->y = max_i32(cell->y + slips[n % COUNT_OF(slips)].y, min_i32(cell->y, 16));
            expect_won(&moves, "a cell off");
        }
    }
}

TEST(detour_a_cannon_in_the_middle_brings_both_towers_to_bear_and_one_in_the_lane_falls) {
    solve("detour");
    assert_true(both_towers_fire_on("hog_rider"));
    assert_int_equal(count("hog_rider", DEED_ATTACKS, NULL),
                     count("hog_rider", DEED_ATTACKS, "cannon"));

    assert_true(try_elsewhere(0, 8, 18) > allowed);
    assert_int_equal(count("right", DEED_ATTACKS, NULL), 0);
    assert_true(first(NULL, DEED_KILLS, "cannon").tick < first(NULL, DEED_KILLS, "hog_rider").tick);

    assert_true(try_instead(0, move_of(SECOND, "knight", 8, 18)) > allowed);
    assert_int_equal(count("hog_rider", DEED_ATTACKS, "knight"), 0);
    const int32_t enraged = try_moves(NULL);
    puzzle.push.count = 1;
    assert_true(try_moves(NULL) < enraged);
}

TEST(pocket_change_the_duelist_wastes_his_hits_while_the_tower_shoots) {
    solve("pocket_change");
    assert_true(count("duelist", DEED_KILLS, "skeleton") >= 2);
    assert_true(first("right", DEED_ATTACKS, "duelist").tick <
                first("duelist", DEED_ATTACKS, "skeleton").tick);

    assert_true(try_instead(0, move_of(SECOND / 2, "skeletons", 19, 16)) > allowed);
    assert_true(first("duelist", DEED_ATTACKS, "skeleton").tick <
                first("right", DEED_ATTACKS, "duelist").tick);

    assert_true(2 * try_moves(NULL) > kind_of("princess_tower")->health);
    assert_true(first("duelist", DEED_HURTS, "right").amount > 5 * kind_of("skeleton")->health);
}

TEST(look_up_only_an_early_musketeer_keeps_the_last_bomb_off_the_tower) {
    assert_int_equal(solve("look_up"), 0);
    assert_true(count("musketeer", DEED_HURTS, "balloon") > 0);

    assert_true(try_elsewhere(0, 8, 21) > allowed);
    assert_true(first("balloon", DEED_HURTS, "left").tick >
                first(NULL, DEED_KILLS, "balloon").tick);
    assert_true(try_instead(0, move_of(3 * SECOND, "musketeer", 8, 17)) > allowed);

    for (int32_t i = 0; i < puzzle.hand.count; i++) {
        const Card *card = &rules.cards[puzzle.hand.cards[i]];
        assert_int_equal((rules.units[card->unit].targets & REACH_AIR) != 0,
                         strcmp(card->id, "musketeer") == 0);
    }
}

TEST(crowd_control_the_valkyrie_fells_the_crowd_unless_she_lands_in_it) {
    solve("crowd_control");
    assert_int_equal(count("valkyrie", DEED_KILLS, "skeleton_soldier"), 8);
    assert_true(count("valkyrie", DEED_ATTACKS, NULL) < 8);
    assert_int_equal(kind_of("valkyrie")->deploy_time, SECOND);

    assert_true(try_instead(0, move_of(5 * SECOND, "valkyrie", 19, 18)) > allowed);
    assert_true(first("skeleton_army", DEED_HURTS, "valkyrie").tick < 6 * SECOND);
    assert_int_equal(count("skeleton_army", DEED_KILLS, "valkyrie"), 1);
    assert_true(try_instead(0, move_of(3 * SECOND, "duelist", 18, 19)) > allowed);
}

TEST(unhorsed_the_knight_takes_the_charge_and_a_patient_zap_all_the_bats) {
    solve("unhorsed");
    const int32_t charge = first("lancer", DEED_HURTS, "knight").amount;
    assert_int_equal(count("zap", DEED_KILLS, "bat"), 5);
    assert_int_equal(first("zap", DEED_HURTS, "lancer").tick, first("zap", DEED_KILLS, "bat").tick);

    assert_true(try_instead(1, move_of(4 * SECOND, "zap", 8, 15)) > allowed);
    assert_true(try_without_last() > allowed);
    assert_true(try_instead(0, move_of(SECOND / 3, "knight", 8, 16)) > allowed);
    assert_true(first("lancer", DEED_ATTACKS, "knight").at.y < 14 * CELL);

    rules.units[rules_find_unit(&rules, "lancer")].charge_after = 0;
    try_moves(&puzzle.solution);
    assert_int_equal(charge, 2 * first("lancer", DEED_HURTS, "knight").amount);
}

TEST(bargain_a_fireball_aimed_ahead_leaves_three_for_the_zap) {
    const int32_t damage = solve("bargain");
    assert_int_equal(rules.cards[puzzle.push.items[0].card].cost, 9);
    assert_int_equal(count("fireball", DEED_HURTS, "musketeer"), 3);
    assert_int_equal(count("zap", DEED_KILLS, "musketeer"), 3);
    const Move fireball = puzzle.solution.items[0];
    assert_in_range(first("fireball", DEED_HURTS, NULL).tick - fireball.after, SECOND - SLIP,
                    SECOND + SLIP);

    assert_true(try_without_last() > damage);
    assert_true(try_elsewhere(0, 19, 8) > allowed);
    assert_true(count("fireball", DEED_HURTS, "musketeer") < 3);
}

TEST(escort_the_giant_goes_to_the_middle_and_the_wizard_stays_with_the_knight) {
    solve("escort");
    assert_true(both_towers_fire_on("giant"));
    assert_true(count("giant", DEED_ATTACKS, "cannon") > 0);
    assert_int_equal(count("wizard", DEED_ATTACKS, NULL), count("wizard", DEED_ATTACKS, "knight"));
    assert_true(first("wizard", DEED_ATTACKS, "knight").at.x < 11 * CELL);

    assert_true(try_without_last() > allowed);
    assert_true(try_elsewhere(0, 8, 19) > allowed);
    assert_false(both_towers_fire_on("giant"));
}

TEST(long_walk_the_juggernaut_follows_archers_into_the_other_lane) {
    solve("long_walk");
    assert_true(count("juggernaut", DEED_ATTACKS, "archer") > 0);
    assert_true(both_towers_fire_on("juggernaut"));
    assert_true(first(NULL, DEED_KILLS, "juggernaut").at.x > CENTRE_LINE);

    for (int32_t i = 0; i < puzzle.hand.count; i++) {
        const Move in_her_way = {6 * SECOND, puzzle.hand.cards[i], {9, 19}};
        assert_true(try_instead(0, in_her_way) > allowed);
    }
}

TEST(two_fronts_the_cannon_holds_one_lane_and_a_timely_timber_clears_the_other) {
    solve("two_fronts");
    assert_int_equal(count("hog_rider", DEED_HURTS, "left"), 0);
    assert_true(count("hog_rider", DEED_ATTACKS, "cannon") > 0);
    assert_int_equal(count("timber", DEED_KILLS, "goblin"), 3);

    assert_true(try_instead(1, move_of(3 * SECOND, "timber", 19, 24)) > allowed);
    assert_int_equal(count("timber", DEED_HURTS, "goblin"), 0);
    assert_true(try_elsewhere(0, 8, 26) > allowed);
}

TEST(avalanche_the_beam_melts_the_golem_while_the_valkyrie_holds_its_escort) {
    solve("avalanche");
    assert_int_equal(count("beam_tower", DEED_KILLS, "golem"), 1);
    const Deed melted = first(NULL, DEED_KILLS, "golem");
    assert_true(melted.at.x < 17 * CELL);
    assert_string_equal(first("necromancer", DEED_ATTACKS, NULL).whom, "valkyrie");
    assert_string_equal(first("dragon", DEED_ATTACKS, NULL).whom, "valkyrie");

    assert_true(try_without_last() > allowed);
    assert_true(try_elsewhere(0, 19, 18) > allowed);
    assert_true(try_instead(1, move_of(3 * SECOND, "valkyrie", 20, 16)) > allowed);
}

TEST(unseen_the_tower_fires_only_once_the_wraith_has_struck) {
    solve("unseen");
    const Deed strike = first("wraith", DEED_ATTACKS, NULL);
    assert_in_range(first("right", DEED_ATTACKS, "wraith").tick, strike.tick, strike.tick + SECOND);
    assert_true(count("wraith", DEED_KILLS, "skeleton") > 0);

    assert_true(try_instead(0, move_of(3 * SECOND, "bats", 19, 19)) > allowed);
    assert_true(first(NULL, DEED_ATTACKS, "wraith").tick >=
                first("wraith", DEED_HURTS, "right").tick);
    assert_true(try_instead(0, move_of(7 * SECOND, "skeletons", 19, 26)) > allowed);
}

TEST(big_catch_the_hook_drags_the_lancer_under_both_towers) {
    solve("big_catch");
    assert_int_equal(kind_of("harpooner")->special_range, 7 * CELL);
    const Deed hooked = first("harpooner", DEED_SPECIAL, "lancer");
    assert_true(first(NULL, DEED_KILLS, "lancer").at.x > hooked.at.x + 4 * CELL);
    assert_true(both_towers_fire_on("lancer"));

    assert_true(try_instead(0, move_of(SECOND / 3, "harpooner", 14, 20)) > allowed);
    assert_int_equal(count("harpooner", DEED_SPECIAL, "lancer"), 0);
    assert_true(try_elsewhere(0, 8, 20) > allowed);
    assert_int_equal(count("right", DEED_ATTACKS, NULL), 0);
}

TEST(tall_poppies_smite_takes_the_three_strongest_and_a_tower_counts) {
    solve("tall_poppies");
    assert_int_equal(count("smite", DEED_HURTS, NULL), 3);
    assert_int_equal(count("smite", DEED_KILLS, "musketeer"), 2);
    assert_int_equal(count("smite", DEED_KILLS, "wizard"), 1);

    assert_true(try_instead(0, move_of(SECOND / 2, "smite", 19, 9)) > allowed);
    assert_int_equal(count("smite", DEED_HURTS, "red tower"), 1);
    assert_int_equal(count("smite", DEED_HURTS, "skeleton"), 0);
    assert_int_equal(count("smite", DEED_KILLS, NULL), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_is_lost_by_waiting_and_won_by_its_solution_even_a_little_early_or_late),
        cmocka_unit_test(each_is_won_with_any_one_card_a_cell_off),
        cmocka_unit_test(
            detour_a_cannon_in_the_middle_brings_both_towers_to_bear_and_one_in_the_lane_falls),
        cmocka_unit_test(pocket_change_the_duelist_wastes_his_hits_while_the_tower_shoots),
        cmocka_unit_test(look_up_only_an_early_musketeer_keeps_the_last_bomb_off_the_tower),
        cmocka_unit_test(crowd_control_the_valkyrie_fells_the_crowd_unless_she_lands_in_it),
        cmocka_unit_test(unhorsed_the_knight_takes_the_charge_and_a_patient_zap_all_the_bats),
        cmocka_unit_test(bargain_a_fireball_aimed_ahead_leaves_three_for_the_zap),
        cmocka_unit_test(escort_the_giant_goes_to_the_middle_and_the_wizard_stays_with_the_knight),
        cmocka_unit_test(long_walk_the_juggernaut_follows_archers_into_the_other_lane),
        cmocka_unit_test(two_fronts_the_cannon_holds_one_lane_and_a_timely_timber_clears_the_other),
        cmocka_unit_test(avalanche_the_beam_melts_the_golem_while_the_valkyrie_holds_its_escort),
        cmocka_unit_test(unseen_the_tower_fires_only_once_the_wraith_has_struck),
        cmocka_unit_test(big_catch_the_hook_drags_the_lancer_under_both_towers),
        cmocka_unit_test(tall_poppies_smite_takes_the_three_strongest_and_a_tower_counts),
    };
    return cmocka_run_group_tests(tests, load, release);
}
