// A run's steps, without its battles being played.
#include "support/testing.h"

#include <string.h>

#include "expedition/pilot.h"
#include "expedition/saved.h"
#include "expedition/words.h"
#include "run_rig.h"

enum {
    RANDOM_RUNS = 30
};

static Run begun(const Expedition *book, uint64_t seed, int32_t level) {
    Run run;
    run_begin(book, &(RunRequest){.seed = seed, .level = level}, &run);
    return run;
}

// The first stop of a run is turned into one of this kind.
static void go_to(const Expedition *book, Run *run, StopKind kind) {
    const int32_t lane = pilot_lane(book, run);
    const char *ids[MAX_FOES] = {""};
    expedition_list_ids(book, run->act, kind, ids);
    Stop *stop = &run->map.stops[run->row + 1][lane];
    stop->kind = kind;
    strncpy(stop->id, ids[0], ID_SIZE - 1);
    assert_true(run_go(book, run, lane));
}

static void end_battle(const Expedition *book, Run *run, Outcome outcome) {
    const BattleEnd end = unscathed(run, outcome);
    assert_true(run_end_battle(book, run, &end));
}

static int32_t find_offer(const Run *run, OfferedKind kind) {
    for (int32_t i = 0; i < run->offer_count; i++) {
        if (run->offers[i].kind == kind) {
            return i;
        }
    }
    return NONE;
}

static bool holds_the_same(const Run *a, const Run *b) {
    return memcmp(a->cards, b->cards, sizeof a->cards) == 0 && a->relic_count == b->relic_count &&
           memcmp(a->towers, b->towers, sizeof a->towers) == 0;
}

static void assert_each_offer_does_something(const Expedition *book, const Run *run) {
    for (int32_t i = 0; i < run->offer_count; i++) {
        Run taker = *run;
        taker.gold = MAX_GOLD;
        assert_null(run_refusal(book, &taker, i, NONE));
        int32_t slot = 0;
        while (!run_take(book, &taker, i, slot)) {
            assert_true(++slot < MAX_DECK);
        }
        assert_false(holds_the_same(&taker, run));
        assert_true(offer_words(book, run, &run->offers[i]).about.text[0] != '\0');
        for (int32_t j = 0; j < i; j++) {
            assert_false(run->offers[i].kind == run->offers[j].kind &&
                         strcmp(run->offers[i].id, run->offers[j].id) == 0);
        }
    }
}

static void assert_reads_back(const Run *run) {
    static SavedExpeditions read;
    Text text = run_as_text(run);
    Error error;
    if (stored_parse(&stored_expeditions, "expedition.ini", (const uint8_t *)text.bytes, text.size,
                     &read, &error) != STORED_SOUND) {
        fail_msg("%s", error.message);
    }
    Text again = run_as_text(&read.runs[SLOT_ORDINARY]);
    assert_string_equal(text.bytes, again.bytes);
    text_free(&text);
    text_free(&again);
}

TEST(any_choices_keep_a_run_legal_and_nothing_that_it_offers_is_useless) {
    const Expedition *book = shipped_expedition();
    for (int32_t seed = 0; seed < RANDOM_RUNS; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        Run run;
        run_begin(
            book,
            &(RunRequest){(uint64_t)seed, seed % book->level_count, seed % book->start_count, 0},
            &run);
        while (!run_is_over(&run)) {
            const RunPhase before = run.phase;
            step_at_random(book, &run, &rng);
            assert_null(run_fault(&run));
            assert_true(run_fits(book, &run, NULL));
            assert_in_range(run.gold, 0, MAX_GOLD);
            assert_reads_back(&run);
            if (run_is_choosing(&run) && run.phase != before) {
                assert_true(run.offer_count >= (run.phase == RUN_AT_CAMP ? 2 : 3));
                assert_each_offer_does_something(book, &run);
            }
        }
        assert_int_equal(run.phase, RUN_WON);
        assert_int_equal(run.visit_count, book->act_count * run.map.rows);
    }
}

TEST(a_run_that_is_read_back_at_every_step_is_the_same_run) {
    static SavedExpeditions read;
    const Expedition *book = shipped_expedition();
    Run straight = begun(book, 7, 2);
    Run *reloaded = &read.runs[SLOT_ORDINARY];
    *reloaded = straight;
    Rng rngs[] = {rng_seeded(1), rng_seeded(1)};
    while (!run_is_over(&straight)) {
        step_at_random(book, &straight, &rngs[0]);
        step_at_random(book, reloaded, &rngs[1]);
        Text text = run_as_text(reloaded);
        stored_parse(&stored_expeditions, "", (const uint8_t *)text.bytes, text.size, &read, NULL);
        text_free(&text);
        assert_memory_equal(reloaded, &straight, sizeof straight);
    }
}

TEST(a_step_that_is_not_due_changes_nothing) {
    const Expedition *book = shipped_expedition();
    Run run = begun(book, 3, 0);
    Rng rng = rng_seeded(3);
    for (bool over = false; !over; step_at_random(book, &run, &rng)) {
        const Run before = run;
        over = run_is_over(&run);
        for (int32_t lane = -1; lane <= MAP_LANES; lane++) {
            assert_true((run.phase == RUN_AT_MAP && run_can_go(&run, lane)) ||
                        !run_go(book, &run, lane));
        }
        const BattleEnd end =
            unscathed(&run, run.phase == RUN_AT_BATTLE ? OUTCOME_OPEN : OUTCOME_WON);
        assert_false(run_end_battle(book, &run, &end));
        assert_false(run_take(book, &run, run.offer_count, 0));
        assert_false(run_take(book, &run, NONE, 0));
        assert_true(run_is_choosing(&run) || !run_leave(book, &run));
        assert_true(!over || !run_give_up(&run));
        assert_memory_equal(&run, &before, sizeof run);
    }
}

TEST(a_win_offers_a_card_an_upgrade_and_a_relic_and_one_may_be_taken) {
    const Expedition *book = shipped_expedition();
    Run run = begun(book, 1, 0);
    go_to(book, &run, STOP_BATTLE);
    end_battle(book, &run, OUTCOME_WON);
    assert_int_equal(run.gold, book->gold + book->terms[STOP_BATTLE].gold);
    assert_int_equal(run.offer_count, 3);
    assert_int_not_equal(find_offer(&run, OFFERED_UPGRADE), NONE);
    assert_int_not_equal(find_offer(&run, OFFERED_RELIC), NONE);
    const RunOffer card = run.offers[find_offer(&run, OFFERED_CARD)];
    run.cards[2].upgraded = true;
    assert_false(run_take(book, &run, find_offer(&run, OFFERED_CARD), NONE));
    assert_true(run_take(book, &run, find_offer(&run, OFFERED_CARD), 2));
    assert_string_equal(run.cards[2].card, card.id);
    assert_false(run.cards[2].upgraded);
    assert_int_equal(run.phase, RUN_AT_MAP);
}

TEST(a_second_champion_can_only_replace_the_first) {
    const Expedition *book = shipped_expedition();
    Run run = begun(book, 1, 0);
    strcpy(run.cards[5].card, "lich");
    go_to(book, &run, STOP_TRADER);
    run.offers[0] = (RunOffer){.kind = OFFERED_CARD, .id = "paladin"};
    assert_contains(run_refusal(book, &run, 0, 4), "one champion");
    assert_true(run_take(book, &run, 0, 5));
}

TEST(a_trader_takes_gold_sells_each_thing_once_and_waits_to_be_left) {
    const Expedition *book = shipped_expedition();
    Run run = begun(book, 1, 0);
    go_to(book, &run, STOP_TRADER);
    assert_int_equal(find_offer(&run, OFFERED_MENDING), NONE);
    const int32_t relic = find_offer(&run, OFFERED_RELIC);
    run.gold = run.offers[relic].price - 1;
    assert_contains(run_refusal(book, &run, relic, NONE), "gold");
    run.gold++;
    assert_true(run_take(book, &run, relic, NONE));
    assert_int_equal(run.gold, 0);
    assert_string_equal(run_refusal(book, &run, relic, NONE), "Sold");
    assert_int_equal(run.phase, RUN_AT_TRADER);
}

TEST(a_camp_mends_or_rebuilds_but_not_both) {
    const Expedition *book = shipped_expedition();
    const StopTerms *camp = &book->terms[STOP_CAMP];
    Run mender = begun(book, 1, 0);
    const int32_t princess = mender.towers[RUN_LEFT_TOWER];
    const int32_t king = mender.towers[RUN_KING];
    memcpy(mender.towers, (int32_t[]){0, princess - 5, 1}, sizeof mender.towers);
    go_to(book, &mender, STOP_CAMP);
    Run builder = mender;
    assert_true(run_take(book, &mender, find_offer(&mender, OFFERED_MENDING), NONE));
    assert_memory_equal(mender.towers, ((int32_t[]){0, princess, 1 + king * camp->mending / 100}),
                        sizeof mender.towers);
    assert_int_equal(mender.phase, RUN_AT_MAP);
    assert_true(run_take(book, &builder, find_offer(&builder, OFFERED_REBUILDING), NONE));
    assert_memory_equal(builder.towers,
                        ((int32_t[]){princess * camp->rebuilding / 100, princess - 5, 1}),
                        sizeof builder.towers);
}

TEST(a_missed_puzzle_costs_its_stake_but_never_a_tower) {
    const Expedition *book = shipped_expedition();
    Run run = begun(book, 1, 0);
    const int32_t full = run.towers[RUN_RIGHT_TOWER];
    memcpy(run.towers, (int32_t[]){0, full, 2}, sizeof run.towers);
    go_to(book, &run, STOP_PUZZLE);
    const Percent stake = book->terms[STOP_PUZZLE].stake;
    assert_contains(stop_words(book, &run, run_stop(&run)).stake.text,
                    message_of("%d%%", stake).text);
    end_battle(book, &run, OUTCOME_YIELDED);
    assert_memory_equal(run.towers, ((int32_t[]){0, full - full * stake / 100, 1}),
                        sizeof run.towers);
    assert_int_equal(run.phase, RUN_AT_MAP);
    assert_int_equal(run.gold, book->gold);
}

TEST(a_battle_starts_with_the_towers_as_the_last_one_left_them) {
    const Expedition *book = shipped_expedition();
    Run run = begun(book, 1, 0);
    memcpy(run.towers, (int32_t[]){0, 777, 1234}, sizeof run.towers);
    go_to(book, &run, STOP_ELITE);
    Match *match = fight_create(book, &run, log_player(PLAYER_PERSON, "Ann", NULL), 0, NULL);
    match_step(match);
    const Army *own = &match_state(match)->armies[SIDE_BLUE];
    assert_null(army_find_unit(own, 1));
    assert_int_equal(army_find_unit(own, 2)->health, 777);
    assert_int_equal(army_find_unit(own, 3)->health, 1234);
    match_submit(match, &(Command){.kind = COMMAND_SURRENDER, .seat = SIDE_BLUE});
    match_step(match);
    const BattleEnd end = fight_end(book, &run, match);
    assert_memory_equal(end.towers, run.towers, sizeof run.towers);
    assert_true(run_end_battle(book, &run, &end));
    assert_int_equal(run.phase, RUN_LOST);
    assert_string_equal(run_standing(book, &run).text, "Gave up in act 1");
    match_destroy(match);
}

TEST(every_foe_and_boss_can_be_fought_at_the_last_level) {
    const Expedition *book = shipped_expedition();
    const StopKind kinds[] = {STOP_BATTLE, STOP_ELITE, STOP_BOSS};
    Run run = begun(book, 1, book->level_count - 1);
    go_to(book, &run, STOP_BATTLE);
    Stop *stop = &run.map.stops[run.row][run.lane];
    for (int32_t i = 0; i < book->act_count * COUNT_OF(kinds); i++) {
        const char *ids[MAX_FOES];
        run.act = i / COUNT_OF(kinds);
        stop->kind = kinds[i % COUNT_OF(kinds)];
        for (int32_t left = expedition_list_ids(book, run.act, stop->kind, ids); left > 0; left--) {
            strcpy(stop->id, ids[left - 1]);
            Match *match = fight_create(book, &run, match_bot_player(BOT_EASY), 0, NULL);
            assert_non_null(match);
            assert_string_equal(match_header(match)->players[SIDE_RED].name,
                                stop_words(book, &run, stop).name.text);
            assert_string_equal(match_rules(match)->arenas[0].looks,
                                stop->kind == STOP_BOSS ? "" : book->acts[run.act].land);
            match_destroy(match);
        }
    }
}

typedef struct {
    Might might;
    int32_t relics, price, mending;
} Hardship;

static Hardship hardship_at(const Expedition *book, int32_t level) {
    Run run = begun(book, 1, level);
    go_to(book, &run, STOP_ELITE);
    const StopWords elite = stop_words(book, &run, run_stop(&run));
    run = begun(book, 1, level);
    run.towers[RUN_KING] = 1;
    go_to(book, &run, STOP_TRADER);
    const RunOffer *mending = &run.offers[find_offer(&run, OFFERED_MENDING)];
    return (Hardship){elite.might, elite.relic_count, mending->price, mending->amount};
}

TEST(each_level_keeps_what_the_last_one_had_and_adds_to_it) {
    const Expedition *book = shipped_expedition();
    for (int32_t level = 1; level < book->level_count; level++) {
        const Hardship last = hardship_at(book, level - 1);
        const Hardship next = hardship_at(book, level);
        assert_true(next.might.tower_health >= last.might.tower_health &&
                    next.might.elixir_rate >= last.might.elixir_rate &&
                    next.might.strength >= last.might.strength && next.relics >= last.relics &&
                    next.price >= last.price && next.mending <= last.mending);
        assert_memory_not_equal(&next, &last, sizeof next);
    }
}

TEST(the_line_for_friends_shows_the_way_and_the_end) {
    const Expedition *book = shipped_expedition();
    Run run;
    run_begin(book, &(RunRequest){.day = 20818}, &run);
    go_to(book, &run, STOP_BATTLE);
    end_battle(book, &run, OUTCOME_WON);
    run_leave(book, &run);
    go_to(book, &run, STOP_CAMP);
    run_leave(book, &run);
    go_to(book, &run, STOP_ELITE);
    end_battle(book, &run, OUTCOME_FALLEN);
    assert_string_equal(
        run_share_line(book, &run, 4).text,
        "Glyph Royale 2026-12-31: Fell to Black Hazel in act 1. [o^x] 1 win in 0:02, "
        "4 days running");
}

TEST(a_mod_adds_to_its_lists_and_scales_what_has_no_line) {
    Faults faults = {0};
    Expedition *book = expedition_under("[expedition]\nnever_offered += zap\n"
                                        "[act fens]\nrow += camp\n"
                                        "[stop battle]\noffers += card\n"
                                        "[foe tam]\nrelics += spurs\nstrength *= 150%\n",
                                        &faults);
    assert_non_null(book);
    const Arms *arms = &book->foes[expedition_find_foe(book, "tam")].arms;
    assert_true(book->never_offered[rules_find_card(book->rules, "zap")]);
    assert_int_equal(book->acts[1].row_count, shipped_expedition()->acts[1].row_count + 1);
    assert_int_equal(book->terms[STOP_BATTLE].offers.count, 4);
    assert_int_equal(arms->relics.count, 1);
    assert_int_equal(arms->might.strength, 150);
    expedition_free(book);
}

TEST(faults_in_the_data_name_their_line_and_their_cause) {
    static const char *const cases[][2] = {
        {"[foe tam]\ncards = knight, zap", "mod.ini:2: "},
        {"[foe tam]\narena = field", "needs two like princess towers"},
        {"[foe tam]\nrelics = nothing", "there is no relic 'nothing'"},
        {"[foe tam]\nlevel = genius", "not 'genius'"},
        {"[act fens]\npuzzles = detuor", "did you mean 'detour'"},
        {"[act fens]\nrow = battle, boss", "a row of its own"},
        {"[act more]\nname = More\nrow = battle", "act 4 (more) has no ordinary foe"},
        {"[stop camp]\ngoal = 1", "unknown key 'goal'"},
        {"[stop inn]\ngold = 1", "mod.ini:1: "},
        {"[stop boss]\nrarities = 1, 2", "common, uncommon and rare"},
        {"[arms tam]\nstrength = 50%", "there is no [boss tam]"},
        {"[start levy]\nwins = 1", "must need no wins"},
        {"[expedition]\ncards_of = advance", "a deck of 8 cards"},
        {"[relics x]\nname = X", "did you mean 'relic'"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(expedition_under(cases[i][0], &faults));
        assert_contains(faults.items[0].message, cases[i][1]);
    }
}

TEST(waiting_for_the_towers_to_crumble_does_not_win_the_first_battle) {
    const Expedition *book = shipped_expedition();
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Run run = begun(book, seed, 0);
        assert_true(run_go(book, &run, pilot_lane(book, &run)));
        assert_int_equal(fight_with_effort(book, &run, BOT_NORMAL, EFFORT_NONE).outcome,
                         OUTCOME_FALLEN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_choices_keep_a_run_legal_and_nothing_that_it_offers_is_useless),
        cmocka_unit_test(a_run_that_is_read_back_at_every_step_is_the_same_run),
        cmocka_unit_test(a_step_that_is_not_due_changes_nothing),
        cmocka_unit_test(a_win_offers_a_card_an_upgrade_and_a_relic_and_one_may_be_taken),
        cmocka_unit_test(a_second_champion_can_only_replace_the_first),
        cmocka_unit_test(a_trader_takes_gold_sells_each_thing_once_and_waits_to_be_left),
        cmocka_unit_test(a_camp_mends_or_rebuilds_but_not_both),
        cmocka_unit_test(a_missed_puzzle_costs_its_stake_but_never_a_tower),
        cmocka_unit_test(a_battle_starts_with_the_towers_as_the_last_one_left_them),
        cmocka_unit_test(every_foe_and_boss_can_be_fought_at_the_last_level),
        cmocka_unit_test(each_level_keeps_what_the_last_one_had_and_adds_to_it),
        cmocka_unit_test(the_line_for_friends_shows_the_way_and_the_end),
        cmocka_unit_test(a_mod_adds_to_its_lists_and_scales_what_has_no_line),
        cmocka_unit_test(faults_in_the_data_name_their_line_and_their_cause),
        cmocka_unit_test(waiting_for_the_towers_to_crumble_does_not_win_the_first_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
