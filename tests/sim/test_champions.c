// The cards that change how a hand plays: champions with their abilities, and Echo.
#include "support/testing.h"

#include "sim/scene.h"

static const Command ability = {.kind = COMMAND_ABILITY, .seat = SIDE_BLUE};

static Refusal check_ability(const Scene *scene) {
    return sim_check(&scene->rules, &scene->state, &ability);
}

static void use_ability(Scene *scene) {
    assert_int_equal(check_ability(scene), REFUSAL_NONE);
    command_list_add(&scene->queued, ability);
    scene_run(scene, 1);
}

static Actor ready_champion(Scene *scene, const char *card, int32_t x, int32_t y) {
    const Actor champion = scene_put(scene, SIDE_BLUE, card, x, y);
    scene_run_until(scene, EVENT_DEPLOYED, champion, 2 * SECOND);
    return champion;
}

// Blue holds `first` and `second`, and six taps.
static Scene *open_with_hand(const char *first, const char *second) {
    Scene *scene = scene_open_quiet(NULL);
    Seat *seat = &scene->state.seats[SIDE_BLUE];
    for (int32_t i = 0; i < MAX_DECK; i++) {
        seat->deck[i] = scene_card(scene, i == 0 ? first : i == 1 ? second : "tap");
    }
    return scene;
}

static Command play_of(int32_t deck_index) {
    return (Command){COMMAND_PLAY, SIDE_BLUE, .play = {deck_index, {13, 20}}};
}

static Refusal check_play(const Scene *scene, int32_t deck_index) {
    const Command command = play_of(deck_index);
    return sim_check(&scene->rules, &scene->state, &command);
}

// With a full bar. Returns what it cost.
static int32_t play(Scene *scene, int32_t deck_index) {
    Seat *seat = &scene->state.seats[SIDE_BLUE];
    seat->elixir = 10 * ELIXIR;
    assert_int_equal(check_play(scene, deck_index), REFUSAL_NONE);
    command_list_add(&scene->queued, play_of(deck_index));
    scene_run(scene, 1);
    return 10 - seat->elixir / ELIXIR;
}

TEST(a_champions_card_stays_out_of_the_cycle_until_it_dies) {
    Scene *scene = open_with_hand("paladin", "tap");
    const Seat *seat = &scene->state.seats[SIDE_BLUE];
    play(scene, 0);
    for (int32_t i = 0; i < 20; i++) {
        play(scene, seat->order[i % 4]);
        assert_int_equal(seat->order[MAX_DECK - 1], 0);
    }
    scene_put(scene, SIDE_RED, "doom", 13, 20);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(check_play(scene, 0), REFUSAL_NOT_IN_HAND);
        play(scene, seat->order[0]);
    }
    assert_int_equal(play(scene, 0), 5);
}

TEST(where_the_hand_is_the_whole_deck_a_living_champion_cannot_be_played_again) {
    Scene *scene = open_with_hand("lich", "tap");
    scene->rules.modes[0].deck_size = scene->rules.modes[0].hand_size;
    play(scene, 0);
    play(scene, 1);
    assert_int_equal(check_play(scene, 0), REFUSAL_CHAMPION_ALIVE);
}

TEST(an_ability_needs_a_ready_champion_and_elixir_and_then_cools_down) {
    Scene *scene = scene_open_quiet(NULL);
    Seat *seat = &scene->state.seats[SIDE_BLUE];
    const Card *card = &scene->rules.cards[scene_card(scene, "paladin")];
    assert_int_equal(check_ability(scene), REFUSAL_NO_CHAMPION);
    scene_put(scene, SIDE_BLUE, "paladin", 13, 20);
    assert_int_equal(check_ability(scene), REFUSAL_CHAMPION_BUSY);
    scene_run(scene, SECOND);
    scene_put(scene, SIDE_RED, "zap", 13, 20);
    assert_int_equal(check_ability(scene), REFUSAL_CHAMPION_BUSY);
    scene_run(scene, SECOND);
    seat->elixir = card->ability_cost * ELIXIR - 1;
    assert_int_equal(check_ability(scene), REFUSAL_ELIXIR);

    seat->elixir = 9 * ELIXIR;
    command_list_add(&scene->queued, ability);
    use_ability(scene);
    assert_int_equal(seat->elixir / ELIXIR, 9 - card->ability_cost);
    scene_run(scene, card->ability_cooldown - 2);
    assert_int_equal(check_ability(scene), REFUSAL_COOLING_DOWN);
    scene_run(scene, 1);
    assert_int_equal(check_ability(scene), REFUSAL_NONE);
}

TEST(a_copy_of_a_champion_has_no_ability) {
    Scene *scene = scene_open_quiet(NULL);
    ready_champion(scene, "huntress", 13, 20);
    scene_put(scene, SIDE_BLUE, "glamour", 13, 20);
    scene_put(scene, SIDE_RED, "doom", 13, 19);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "huntress"), 1);
    assert_int_equal(check_ability(scene), REFUSAL_NO_CHAMPION);
}

TEST(a_set_up_that_could_give_a_seat_two_champions_is_refused) {
    const Scene *scene = scene_open();
    const Rules *rules = &scene->rules;
    SimSetup setup = {.mode = rules_find_mode(rules, "draft"), .seat_count = 2};
    for (int32_t i = 0; i < 2 * MAX_DECK; i++) {
        setup.seats[i / MAX_DECK].deck[i % MAX_DECK] = scene_card(scene, "knight") + i;
        setup.seats[i / MAX_DECK].order[i % MAX_DECK] = i % MAX_DECK;
    }
    SimSetup apart = setup;
    apart.seats[0].deck[0] = scene_card(scene, "lich");
    apart.seats[1].deck[0] = scene_card(scene, "paladin");
    assert_null(sim_setup_fault(rules, &apart));
    apart.drafting = true;
    assert_string_equal(sim_setup_fault(rules, &apart), "a deck has more than one champion");

    setup.seats[0].deck[0] = scene_card(scene, "lich");
    setup.seats[0].deck[1] = scene_card(scene, "paladin");
    assert_string_equal(sim_setup_fault(rules, &setup), "a deck has more than one champion");
    setup.drafting = true;
    assert_null(sim_setup_fault(rules, &setup));
}

TEST(a_warlord_dashes_from_enemy_to_enemy_and_hits_each_once) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "warlord")->on_attack = NONE;
    const Step *rampage = scene_effect_step(scene, "warlord.ability", STEP_RAMPAGE);
    const Actor kite = scene_put(scene, SIDE_RED, "kite", 2, 18);
    for (int32_t i = 0; i <= rampage->count; i++) {
        scene_put(scene, SIDE_RED, "dummy", 4 + 3 * i, 17 + i % 2 * 2);
    }
    ready_champion(scene, "warlord", 1, 18);
    use_ability(scene);
    scene_run(scene, 4 * SECOND);
    const int32_t hit = scene_effect_step(scene, "warlord.ability", STEP_DAMAGE)->amount;
    assert_int_equal(scene_lost(scene, kite), 0);
    for (int32_t i = 0; i <= rampage->count; i++) {
        assert_int_equal(scene_lost(scene, actor_after(kite, i + 1)), i < rampage->count ? hit : 0);
    }
}

TEST(a_rampage_waits_a_little_for_its_first_enemy) {
    for (int32_t late = 0; late < 2; late++) {
        Scene *scene = scene_open_quiet(NULL);
        scene_kind(scene, "warlord")->speed = 0;
        ready_champion(scene, "warlord", 13, 20);
        use_ability(scene);
        scene_run(scene,
                  scene_effect_step(scene, "warlord.ability", STEP_RAMPAGE)->time - 1 + late);
        const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 17, 20);
        scene_run(scene, SECOND);
        assert_int_equal(scene_lost(scene, dummy) > 0, late == 0);
    }
}

TEST(a_huntress_vanishes_and_shoots_much_faster_for_a_moment) {
    int32_t dealt[2];
    for (int32_t vanishes = 0; vanishes < 2; vanishes++) {
        Scene *scene = scene_open_quiet(NULL);
        scene_kind(scene, "musketeer")->health = PROP_HEALTH;
        scene_kind(scene, "musketeer")->speed = 0;
        const Actor enemy = scene_queue(scene, SIDE_RED, "musketeer", 13, 17);
        const Actor huntress = ready_champion(scene, "huntress", 13, 21);
        if (vanishes == 1) {
            use_ability(scene);
        }
        scene_run(scene, scene_effect_step(scene, "huntress.ability", STEP_CLOAK)->time);
        dealt[vanishes] = scene_lost(scene, enemy);
        assert_int_equal(scene_lost(scene, huntress) == 0, vanishes == 1);
        scene_run_until(scene, EVENT_DAMAGED, huntress, 2 * SECOND);
    }
    assert_true(dealt[1] >= 2 * dealt[0] && dealt[0] > 0);
}

TEST(a_paladin_shields_her_friends_and_draws_those_who_can_attack_her) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "paladin")->speed = 0;
    const Actor friend = scene_put(scene, SIDE_BLUE, "dummy", 13, 19);
    const Actor shooter = scene_queue(scene, SIDE_RED, "musketeer", 13, 17);
    const Actor giant = scene_queue(scene, SIDE_RED, "giant", 10, 18);
    const Actor paladin = ready_champion(scene, "paladin", 13, 22);
    scene_run(scene, 1);
    assert_int_equal(scene_unit(scene, shooter)->target, friend.id);
    use_ability(scene);
    scene_run(scene, 1);
    assert_int_equal(scene_unit(scene, shooter)->target, paladin.id);
    assert_int_equal(scene_unit(scene, giant)->target, left_tower(SIDE_BLUE).id);
    assert_int_equal(
        unit_status_strength(scene_unit(scene, friend), STATUS_SHIELDED, scene->state.tick),
        scene_effect_step(scene, "paladin.ability", STEP_SHIELD)->amount);
}

TEST(a_lich_raises_as_many_skeletons_as_died_near_him_and_none_of_his_own) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "lich")->speed = 0;
    scene_kind(scene, "skeleton")->speed = 0;
    const Actor lich = ready_champion(scene, "lich", 13, 20);
    scene_put(scene, SIDE_RED, "bats", 17, 20);
    scene_put(scene, SIDE_BLUE, "zap", 17, 20);
    scene_put(scene, SIDE_BLUE, "dummy", 10, 20);
    scene_put(scene, SIDE_RED, "doom", 10, 20);
    scene_put(scene, SIDE_RED, "bats", 13, 8);
    scene_put(scene, SIDE_BLUE, "zap", 13, 8);
    assert_int_equal(scene_unit(scene, lich)->souls, 6);
    use_ability(scene);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "skeleton"), 6);
    scene_put(scene, SIDE_RED, "poison", 13, 20);
    scene_run(scene, 2 * SECOND);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "skeleton"), 0);
    assert_int_equal(scene_unit(scene, lich)->souls, 0);
}

TEST(echo_plays_the_last_card_again_for_one_more_and_by_its_rules) {
    Scene *scene = open_with_hand("echo", "knight");
    assert_int_equal(check_play(scene, 0), REFUSAL_NOTHING_TO_ECHO);
    scene_put(scene, SIDE_RED, "giant", 13, 9);
    assert_int_equal(play(scene, 1), 3);
    const Command far = {COMMAND_PLAY, SIDE_BLUE, .play = {0, {13, 10}}};
    assert_int_equal(sim_check(&scene->rules, &scene->state, &far), REFUSAL_NOT_YOUR_SIDE);
    scene->state.seats[SIDE_BLUE].elixir = 4 * ELIXIR - 1;
    assert_int_equal(check_play(scene, 0), REFUSAL_ELIXIR);
    assert_int_equal(play(scene, 0), 4);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "knight"), 2);
}

TEST(echo_passes_over_a_champion_and_itself) {
    Scene *scene = open_with_hand("echo", "warlord");
    const Seat *seat = &scene->state.seats[SIDE_BLUE];
    play(scene, 2);
    play(scene, 1);
    assert_int_equal(play(scene, 0), 2);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "warlord"), 1);
    assert_int_equal(sim_card_played(&scene->rules, seat, seat->deck[0]), scene_card(scene, "tap"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_champions_card_stays_out_of_the_cycle_until_it_dies),
        cmocka_unit_test(where_the_hand_is_the_whole_deck_a_living_champion_cannot_be_played_again),
        cmocka_unit_test(an_ability_needs_a_ready_champion_and_elixir_and_then_cools_down),
        cmocka_unit_test(a_copy_of_a_champion_has_no_ability),
        cmocka_unit_test(a_set_up_that_could_give_a_seat_two_champions_is_refused),
        cmocka_unit_test(a_warlord_dashes_from_enemy_to_enemy_and_hits_each_once),
        cmocka_unit_test(a_rampage_waits_a_little_for_its_first_enemy),
        cmocka_unit_test(a_huntress_vanishes_and_shoots_much_faster_for_a_moment),
        cmocka_unit_test(a_paladin_shields_her_friends_and_draws_those_who_can_attack_her),
        cmocka_unit_test(a_lich_raises_as_many_skeletons_as_died_near_him_and_none_of_his_own),
        cmocka_unit_test(echo_plays_the_last_card_again_for_one_more_and_by_its_rules),
        cmocka_unit_test(echo_passes_over_a_champion_and_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
