// Situations with a plainly right answer, for the levels that should find it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot_table.h"
#include "support/shipped.h"
#include "support/testing.h"

// The hand is the four cards given. The rest of the deck is cards that no test asks for.
static BotTable holding(BotLevel level, const char *hand, int32_t elixir) {
    char deck[DECK_IDS_SIZE];
    snprintf(deck, sizeof deck, "%s,cleric,duelist,berserker,raiders", hand);
    BotTable table = bot_table_open(shipped_rules(), level, deck, elixir);
    bot_table_skip_opening(&table);
    return table;
}

static Unit *left_red_tower(const BotTable *table) {
    return &table->state->armies[SIDE_RED].units[1];
}

TEST(a_balloon_is_met_by_the_card_that_hits_air) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "knight,valkyrie,musketeer,barbarians", 6);
        bot_table_put(&table, SIDE_RED, "balloon", 5, 13);
        assert_string_equal(bot_table_await(&table, 6, NULL), "musketeer");
        bot_table_close(&table);
    }
}

TEST(a_hog_rider_is_drawn_off_its_lane_by_a_cannon) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "giant,cannon,golem,rage", 5);
        bot_table_put(&table, SIDE_RED, "hog_rider", 5, 10);
        assert_string_equal(bot_table_await(&table, 5, NULL), "cannon");
        bot_table_await(&table, 6, NULL);
        const Unit *tower = &table.state->armies[SIDE_BLUE].units[0];
        assert_int_equal(tower->health, table.rules->units[tower->kind].health);
        bot_table_close(&table);
    }
}

TEST(a_swarm_behind_a_giant_is_met_with_splash) {
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "hog_rider,lancer,valkyrie,golem", 5);
        bot_table_put(&table, SIDE_RED, "giant", 5, 17);
        bot_table_put(&table, SIDE_RED, "skeleton_army", 5, 13);
        assert_string_equal(bot_table_await(&table, 5, NULL), "valkyrie");
        bot_table_close(&table);
    }
}

TEST(lone_skeletons_are_left_to_the_tower) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "knight,fireball,wizard,barbarians", 5);
        bot_table_put(&table, SIDE_RED, "skeletons", 5, 13);
        assert_string_equal(bot_table_await(&table, 7, NULL), "nothing");
        bot_table_close(&table);
    }
}

TEST(elixir_is_saved_on_a_quiet_field_but_not_wasted) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "knight,archers,giant,zap", 5);
        assert_string_equal(bot_table_await(&table, 8, NULL), "nothing");
        assert_string_not_equal(bot_table_await(&table, 7, NULL), "nothing");
        assert_in_range(table.state->seats[SIDE_BLUE].leaked, 0, ELIXIR / 4);
        bot_table_close(&table);
    }
}

TEST(a_spell_finishes_a_tower) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "knight,archers,giant,fireball", 4);
        left_red_tower(&table)->health = 60;
        assert_string_equal(bot_table_await(&table, 2, NULL), "fireball");
        bot_table_await(&table, 3, NULL);
        assert_int_equal(table.state->armies[SIDE_BLUE].crowns, 1);
        bot_table_close(&table);
    }
}

TEST(a_spell_leads_a_walking_crowd_and_spares_a_lone_knight) {
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "giant,golem,hog_rider,fireball", 4);
        bot_table_put(&table, SIDE_RED, "knight", 22, 1);
        assert_string_equal(bot_table_await(&table, 3, NULL), "nothing");
        bot_table_put(&table, SIDE_RED, "three_musketeers", 9, 4);
        assert_string_equal(bot_table_await(&table, 6, NULL), "fireball");
        bot_table_await(&table, 2, NULL);
        const Army *red = &table.state->armies[SIDE_RED];
        int32_t unhurt = 0;
        for (int32_t i = 0; i < red->unit_count; i++) {
            const UnitKind *kind = &table.rules->units[red->units[i].kind];
            unhurt += strcmp(kind->id, "musketeer") == 0 && red->units[i].health == kind->health;
        }
        assert_in_range(unhurt, 0, 1);
        bot_table_close(&table);
    }
}

TEST(a_giant_at_the_bridge_gets_a_shooter_behind_it) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "cannon,zap,musketeer,arrows", 9);
        bot_table_put(&table, SIDE_BLUE, "giant", 22, 16);
        Cell cell;
        assert_string_equal(bot_table_await(&table, 3, &cell), "musketeer");
        assert_in_range(cell.x, 19, 25);
        assert_in_range(cell.y, 16, 21);
        const Unit *units = table.state->armies[SIDE_BLUE].units;
        assert_true(units[4].position.y >= units[3].position.y);
        bot_table_close(&table);
    }
}

TEST(a_golem_at_the_back_is_punished_in_the_other_lane) {
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "golem,hog_rider,rage,glamour", 7);
        table.state->seats[SIDE_RED].elixir = 8 * ELIXIR;
        const CommandList golem = {1,
                                   {{.kind = COMMAND_PLAY, .seat = SIDE_RED, .play = {0, {5, 2}}}}};
        table.state->seats[SIDE_BLUE].deck[0] = rules_find_card(table.rules, "freeze");
        bot_table_step(&table, &golem);
        assert_int_equal(table.state->seats[SIDE_RED].plays, 1);
        Cell cell;
        assert_string_equal(bot_table_await(&table, 9, &cell), "hog_rider");
        assert_in_range(cell.x, 20, 24);
        assert_int_equal(cell.y, 16);
        bot_table_close(&table);
    }
}

TEST(troops_at_a_tower_are_hasted_or_covered_by_a_freeze) {
    static const char *const spells[] = {"rage", "freeze"};
    for (int32_t i = 0; i < COUNT_OF(spells); i++) {
        char hand[DECK_IDS_SIZE / 2];
        snprintf(hand, sizeof hand, "%s,golem,elixir_well,sky_whale", spells[i]);
        BotTable table = holding(BOT_HARD, hand, 5);
        left_red_tower(&table)->health *= 3; // or it would fall without help
        bot_table_put(&table, SIDE_BLUE, "balloon", 5, 10);
        bot_table_put(&table, SIDE_BLUE, "barbarians", 5, 10);
        if (i == 1) {
            bot_table_put(&table, SIDE_RED, "three_musketeers", 7, 8);
        }
        Cell cell;
        assert_string_equal(bot_table_await(&table, 3, &cell), spells[i]);
        assert_in_range(cell.x, 3, 7);
        assert_in_range(cell.y, 6, 11);
        bot_table_close(&table);
    }
}

TEST(each_opening_goes_where_it_belongs) {
    static const struct {
        const char *card;
        int32_t top, bottom; // rows
    } openings[] = {
        {"mortar", 16, 17}, {"elixir_well", 21, 29}, {"golem", 26, 29},
        {"sapper", 4, 9},   {"ambush", 5, 7},        {"crypt", 19, 26},
    };
    for (int32_t i = 0; i < COUNT_OF(openings); i++) {
        char hand[DECK_IDS_SIZE / 2];
        snprintf(hand, sizeof hand, "freeze,meteor,poison,%s", openings[i].card);
        BotTable table = holding(BOT_HARD, hand, 10);
        Cell cell;
        assert_string_equal(bot_table_await(&table, 2, &cell), openings[i].card);
        assert_in_range(cell.y, openings[i].top, openings[i].bottom);
        bot_table_close(&table);
    }
}

TEST(a_mortar_across_the_river_is_attacked) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "knight,rage,golem,elixir_well", 5);
        bot_table_put(&table, SIDE_RED, "mortar", 5, 13);
        assert_string_equal(bot_table_await(&table, 4, NULL), "knight");
        bot_table_close(&table);
    }
}

TEST(a_modders_card_is_played_for_what_it_does) {
    Rules *rules = shipped_rules_with(
        "[card harpy_hunter]\nname = Harpy Hunter\ncost = 3\nunit = harpy_hunter\n"
        "[unit harpy_hunter]\nhealth = 400\nmass = 3\nspeed = 1.5\ntargets = air\n"
        "sight = 7\nrange = 6\nwind_up = 0.3\nhit_every = 0.8\n"
        "on_attack = home speed=20 | damage 260\n");
    const char *deck = "knight,valkyrie,harpy_hunter,goblins,cleric,duelist,berserker,raiders";
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = bot_table_open(rules, level, deck, 5);
        bot_table_put(&table, SIDE_RED, "balloon", 22, 13);
        assert_string_equal(bot_table_await(&table, 6, NULL), "harpy_hunter");
        bot_table_close(&table);

        table = bot_table_open(rules, level, deck, 5);
        bot_table_put(&table, SIDE_RED, "lancer", 22, 13);
        assert_string_not_equal(bot_table_await(&table, 4, NULL), "harpy_hunter");
        bot_table_close(&table);
    }
    free(rules);
}

// The sanitizers are the judge of the arithmetic.
TEST(cards_at_the_limits_of_the_rules_overflow_nothing) {
    Rules *rules = shipped_rules_with(
        "[card titan]\nname = Titan\ncost = 1\nunit = titan\nformation = 0 0, 3 0, -3 0\n"
        "[unit titan]\nhealth = 100000\nshield = 100000\narmour = 100000\nsize = 3\nmass = "
        "1000\nspeed = 6\n"
        "targets = ground, air, buildings\nsight = 40\nrange = 0.4\nwind_up = 0.034\nhit_every = "
        "0.034\n"
        "ramp = 1 5000%\non_attack = area radius=1 | damage 100000\non_death = spawn golem "
        "count=24\n"
        "[card doom]\nname = Doom\ncost = 0\n"
        "on_cast = wait 1800 | pulse count=600 every=1800 | area radius=40 | damage 100000\n"
        "[card eternity]\nname = Eternity\ncost = 0\n"
        "on_cast = from_king | fly speed=0.1 | area radius=40 | freeze 1800 | haste 400% "
        "time=1800\n"
        "[card mote]\nname = Mote\ncost = 10\nunit = mote\n[unit mote]\nhealth = 1\nmass = "
        "1\nspeed = 0.001\n"
        "targets = ground, buildings\nrange = 40\nwind_up = 1\nhit_every = 1800\non_attack = "
        "damage 1\n");
    for (BotLevel level = BOT_RANDOM; level <= BOT_MASTER; level++) {
        BotTable table =
            bot_table_open(rules, level, "titan,doom,eternity,mote,knight,zap,bats,giant", 10);
        bot_table_put(&table, SIDE_RED, "mote", 22, 13);
        bot_table_put(&table, SIDE_RED, "titan", 8, 9);
        bot_table_put(&table, SIDE_BLUE, "titan", 13, 17);
        for (int32_t play = 0; play < 4; play++) {
            bot_table_await(&table, 2, NULL);
        }
        assert_in_range(table.state->seats[SIDE_BLUE].plays, 1, 4);
        bot_table_close(&table);
    }
    free(rules);
}

TEST(the_random_level_saves_up_for_a_dear_card_that_it_has_drawn) {
    BotTable table = holding(BOT_RANDOM, "golem,skeletons,zap,bats", 0);
    const char *played = "";
    for (int32_t play = 0; play < 12 && strcmp(played, "golem") != 0; play++) {
        played = bot_table_await(&table, 30, NULL);
    }
    assert_string_equal(played, "golem");
    bot_table_close(&table);
}

TEST(a_drafter_takes_what_its_deck_lacks) {
    static const char *const offers[MAX_DECK] = {"rage",  "knight",  "berserker",  "archers",
                                                 "giant", "duelist", "barbarians", "fireball"};
    static const char *const picks[] = {"knight", "archers", "giant", "fireball"};
    const Rules *rules = shipped_rules();
    BotTable table =
        bot_table_deal(rules, BOT_HARD, (DealRequest){.mode = rules_find_mode(rules, "draft")});
    Seat *seat = &table.state->seats[SIDE_BLUE];
    for (int32_t i = 0; i < MAX_DECK; i++) {
        seat->deck[i] = rules_find_card(rules, offers[i]);
    }
    for (int32_t round = 0; round < COUNT_OF(picks); round++) {
        bot_table_await(&table, 2, NULL);
        assert_string_equal(rules->cards[seat->deck[2 * round]].id, picks[round]);
    }
    bot_table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_balloon_is_met_by_the_card_that_hits_air),
        cmocka_unit_test(a_hog_rider_is_drawn_off_its_lane_by_a_cannon),
        cmocka_unit_test(a_swarm_behind_a_giant_is_met_with_splash),
        cmocka_unit_test(lone_skeletons_are_left_to_the_tower),
        cmocka_unit_test(elixir_is_saved_on_a_quiet_field_but_not_wasted),
        cmocka_unit_test(a_spell_finishes_a_tower),
        cmocka_unit_test(a_spell_leads_a_walking_crowd_and_spares_a_lone_knight),
        cmocka_unit_test(a_giant_at_the_bridge_gets_a_shooter_behind_it),
        cmocka_unit_test(a_golem_at_the_back_is_punished_in_the_other_lane),
        cmocka_unit_test(troops_at_a_tower_are_hasted_or_covered_by_a_freeze),
        cmocka_unit_test(each_opening_goes_where_it_belongs),
        cmocka_unit_test(a_mortar_across_the_river_is_attacked),
        cmocka_unit_test(a_modders_card_is_played_for_what_it_does),
        cmocka_unit_test(cards_at_the_limits_of_the_rules_overflow_nothing),
        cmocka_unit_test(the_random_level_saves_up_for_a_dear_card_that_it_has_drawn),
        cmocka_unit_test(a_drafter_takes_what_its_deck_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
