// Echoes, copies, fords, cover and champions: what a bot must make of each, on Courtyard.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot/tally.h"
#include "bot_table.h"
#include "sim/scene.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    TOWERS = 3
};

// The hand is the four cards given. The rest of the deck is cards that no test asks for.
static BotTable holding_on(const char *arena, BotLevel level, const char *hand, int32_t elixir) {
    char deck[DECK_IDS_SIZE];
    snprintf(deck, sizeof deck, "%s,cleric,duelist,berserker,raiders", hand);
    BotTable table = bot_table_open_on(shipped_rules(), arena, level, deck, elixir);
    bot_table_skip_opening(&table);
    return table;
}

static BotTable holding(BotLevel level, const char *hand, int32_t elixir) {
    return holding_on("courtyard", level, hand, elixir);
}

// With a champion on the field, and elixir for its ability but for no card.
static BotTable leading(BotLevel level, const char *champion, int32_t x, int32_t y) {
    BotTable table = holding(level, "golem,three_musketeers,juggernaut,colossus", 2);
    bot_table_put(&table, SIDE_BLUE, champion, x, y);
    return table;
}

static void run(BotTable *table, int32_t seconds) {
    for (Ticks tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        bot_table_step(table, NULL);
    }
}

static void hold_still(BotTable *table, Side side) {
    Army *army = &table->state->armies[side];
    for (int32_t i = TOWERS; i < army->unit_count; i++) {
        freeze_for_good(&army->units[i]);
    }
}

static int32_t copies(const BotTable *table, Side side) {
    const Army *army = &table->state->armies[side];
    int32_t count = 0;
    for (int32_t i = 0; i < army->unit_count; i++) {
        count += army->units[i].copy_health > 0;
    }
    return count;
}

TEST(an_echo_is_played_as_the_card_that_it_repeats_once_both_are_paid_for) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "echo,valkyrie,golem,giant", 4);
        Seat *seat = &table.state->seats[SIDE_BLUE];
        seat->last_played = 1 + rules_find_card(table.rules, "musketeer");
        bot_table_put(&table, SIDE_RED, "balloon", 8, 10);
        assert_string_equal(bot_table_await(&table, 8, NULL), "echo");
        assert_in_range(table.state->clock, 80, 240);
        const Army *blue = &table.state->armies[SIDE_BLUE];
        assert_string_equal(table.rules->units[blue->units[TOWERS].kind].id, "musketeer");
        bot_table_close(&table);
    }
}

TEST(an_echo_of_nothing_holds_up_no_other_card) {
    for (BotLevel level = BOT_RANDOM; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "echo,knight,giant,archers", 10);
        const char *first = bot_table_await(&table, 5, NULL);
        assert_string_not_equal(first, "echo");
        assert_string_not_equal(first, "nothing");
        bot_table_close(&table);
    }
}

TEST(a_push_is_copied_and_a_lone_knight_is_not) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "glamour,golem,juggernaut,colossus", 3);
        bot_table_put(&table, SIDE_BLUE, "knight", 19, 13);
        assert_string_equal(bot_table_await(&table, 2, NULL), "nothing");
        bot_table_put(&table, SIDE_BLUE, "balloon", 8, 13);
        bot_table_put(&table, SIDE_BLUE, "gargoyles", 8, 13);
        bot_table_put(&table, SIDE_BLUE, "musketeer", 8, 14);
        assert_string_equal(bot_table_await(&table, 2, NULL), "glamour");
        assert_in_range(copies(&table, SIDE_BLUE), 4, 5);
        bot_table_close(&table);
    }
}

TEST(a_spell_that_only_helps_is_not_thrown_away_while_a_troop_can_be_played) {
    BotTable table = holding(BOT_HARD, "rage,glamour,knight,archers", 10);
    int32_t plays = 0;
    while (table.state->clock < 70 * TICKS_PER_SECOND) {
        const char *played = bot_table_await(&table, 1, NULL);
        assert_string_not_equal(played, "rage");
        assert_string_not_equal(played, "glamour");
        plays += strcmp(played, "nothing") != 0;
        table.state->armies[SIDE_BLUE].unit_count = TOWERS;
    }
    assert_true(plays >= 4);
    bot_table_close(&table);
}

// Three Musketeers draw a Fireball. Their copies alone, at one health each, do not.
TEST(copies_are_valued_by_their_health) {
    for (int32_t copied = 0; copied < 2; copied++) {
        BotTable table = holding(BOT_HARD, "fireball,golem,juggernaut,colossus", 4);
        bot_table_put(&table, SIDE_RED, "three_musketeers", 13, 9);
        hold_still(&table, SIDE_RED);
        Army *red = &table.state->armies[SIDE_RED];
        for (int32_t i = TOWERS; i < red->unit_count && copied; i++) {
            red->units[i].health = red->units[i].copy_health = 1;
        }
        assert_string_equal(bot_table_await(&table, 2, NULL), copied ? "nothing" : "fireball");
        bot_table_close(&table);
    }
}

TEST(a_ford_spares_a_push_the_way_round_by_a_far_bridge) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding_on("causeway", level, "frost_ford,golem,juggernaut,colossus", 2);
        bot_table_put(&table, SIDE_BLUE, "juggernaut", 4, 18);
        bot_table_put(&table, SIDE_BLUE, "giant", 4, 16);
        Cell cell;
        assert_string_equal(bot_table_await(&table, 2, &cell), "frost_ford");
        assert_in_range(cell.x, 3, 6);
        assert_in_range(cell.y, 14, 15);
        bot_table_close(&table);

        table = holding(level, "frost_ford,golem,juggernaut,colossus", 2);
        bot_table_put(&table, SIDE_BLUE, "juggernaut", 8, 18);
        assert_string_equal(bot_table_await(&table, 4, NULL), "nothing");
        bot_table_close(&table);
    }
}

TEST(no_level_is_left_holding_a_ford_or_an_echo) {
    for (BotLevel level = BOT_RANDOM; level <= BOT_HARD; level++) {
        BotTable table = holding(level, "frost_ford,echo,knight,cannon", 10);
        Army *red = &table.state->armies[SIDE_RED];
        for (int32_t i = 0; i < TOWERS; i++) {
            red->units[i].health = MAX_AMOUNT;
        }
        bool ford = false;
        bool echo = false;
        while (table.state->clock < 120 * TICKS_PER_SECOND && !(ford && echo)) {
            const char *played = bot_table_await(&table, 10, NULL);
            ford |= strcmp(played, "frost_ford") == 0;
            echo |= strcmp(played, "echo") == 0;
        }
        assert_true(ford);
        assert_true(echo);
        bot_table_close(&table);
    }
}

TEST(a_boneyard_waits_for_a_tank_to_draw_the_towers_fire) {
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "boneyard,golem,juggernaut,colossus", 5);
        assert_string_equal(bot_table_await(&table, 2, NULL), "nothing");
        bot_table_put(&table, SIDE_BLUE, "giant", 8, 12);
        Cell cell;
        assert_string_equal(bot_table_await(&table, 3, &cell), "boneyard");
        assert_in_range(cell.x, 5, 8);
        assert_in_range(cell.y, 5, 8);
        bot_table_close(&table);
    }
}

TEST(smite_is_cast_on_three_musketeers_unless_sturdier_troops_screen_them) {
    for (int32_t screened = 0; screened < 2; screened++) {
        BotTable table = holding(BOT_HARD, "smite,golem,juggernaut,colossus", 6);
        bot_table_put(&table, SIDE_RED, "three_musketeers", 13, 11);
        for (int32_t i = 0; i < 3 && screened; i++) {
            bot_table_put(&table, SIDE_RED, "giant", 13, 11);
        }
        hold_still(&table, SIDE_RED);
        assert_string_equal(bot_table_await(&table, 1, NULL), screened ? "nothing" : "smite");
        bot_table_close(&table);
    }
}

TEST(smite_and_timber_finish_a_tower_that_they_can_hit) {
    static const char *const hands[] = {"smite,golem,juggernaut,colossus",
                                        "timber,golem,juggernaut,colossus"};
    for (int32_t i = 0; i < COUNT_OF(hands); i++) {
        BotTable table = holding(BOT_NORMAL, hands[i], 6);
        table.state->armies[SIDE_RED].units[0].health = 20;
        bot_table_await(&table, 2, NULL);
        run(&table, 3);
        assert_int_equal(table.state->armies[SIDE_BLUE].crowns, 1);
        bot_table_close(&table);
    }
}

TEST(no_spell_is_thrown_at_a_building_that_is_underground) {
    static const char *const buildings[] = {"beam_tower", "coil"};
    for (int32_t hides = 0; hides < 2; hides++) {
        BotTable table = holding(BOT_HARD, "meteor,golem,three_musketeers,glamour", 6);
        for (int32_t i = 0; i < 4; i++) {
            bot_table_put(&table, SIDE_RED, buildings[hides], 13 + i % 2 * 2, 10 + i / 2 * 2);
        }
        run(&table, 2);
        assert_string_equal(bot_table_await(&table, 1, NULL), hides ? "nothing" : "meteor");
        bot_table_close(&table);
    }
}

TEST(a_siege_building_is_set_where_it_reaches_a_tower_in_every_arena) {
    static const char *const hands[] = {"ballista,freeze,meteor,poison",
                                        "mortar,freeze,meteor,poison"};
    const Rules *rules = shipped_rules();
    const Mode *royale = &rules->modes[rules_find_mode(rules, "royale")];
    for (int32_t i = 0; i < 2 * royale->arena_count; i++) {
        BotTable table =
            holding_on(rules->arenas[royale->arenas[i / 2]].id, BOT_HARD, hands[i % 2], 10);
        const Unit *towers = table.state->armies[SIDE_RED].units;
        const int32_t before = towers[0].health + towers[1].health;
        bot_table_await(&table, 2, NULL);
        run(&table, 10);
        assert_true(towers[0].health + towers[1].health < before);
        bot_table_close(&table);
    }
}

TEST(a_ram_opens_at_the_bridge) {
    BotTable table = holding(BOT_HARD, "ram,freeze,meteor,poison", 10);
    Cell cell;
    assert_string_equal(bot_table_await(&table, 2, &cell), "ram");
    assert_int_equal(cell.y, 16);
    bot_table_close(&table);
}

TEST(a_coil_draws_a_hog_rider_under_both_towers) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "coil,giant,golem,rage", 5);
        bot_table_put(&table, SIDE_RED, "hog_rider", 8, 10);
        Cell cell;
        assert_string_equal(bot_table_await(&table, 5, &cell), "coil");
        assert_in_range(cell.x, 10, 16);
        run(&table, 8);
        const Unit *tower = &table.state->armies[SIDE_BLUE].units[0];
        assert_int_equal(tower->health, table.rules->units[tower->kind].health);
        bot_table_close(&table);
    }
}

TEST(a_wraith_that_no_tower_can_see_is_met) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "knight,rage,golem,elixir_well", 5);
        bot_table_put(&table, SIDE_RED, "wraith", 8, 12);
        assert_string_equal(bot_table_await(&table, 6, NULL), "knight");
        bot_table_close(&table);
    }
}

TEST(a_colossus_lands_on_a_crowd) {
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        BotTable table = holding(level, "colossus,rage,golem,elixir_well", 8);
        bot_table_put(&table, SIDE_RED, "barbarians", 8, 16);
        bot_table_put(&table, SIDE_RED, "musketeer", 8, 15);
        assert_string_equal(bot_table_await(&table, 4, NULL), "colossus");
        run(&table, 2);
        const Army *red = &table.state->armies[SIDE_RED];
        int32_t unhurt = 0;
        for (int32_t i = TOWERS; i < red->unit_count; i++) {
            unhurt += red->units[i].health == table.rules->units[red->units[i].kind].health;
        }
        assert_in_range(unhurt, 0, 2);
        bot_table_close(&table);
    }
}

TEST(no_ability_is_used_on_an_empty_field) {
    static const char *const champions[] = {"warlord", "huntress", "paladin", "lich"};
    for (int32_t i = 0; i < COUNT_OF(champions); i++) {
        for (BotLevel level = BOT_EASY; level <= BOT_MASTER; level++) {
            BotTable table = leading(level, champions[i], 8, 27);
            assert_string_equal(bot_table_await(&table, 5, NULL), "nothing");
            bot_table_close(&table);
        }
    }
}

TEST(each_ability_is_used_in_the_fight_that_suits_it) {
    static const struct {
        const char *champion, *friend, *enemy;
    } fights[] = {
        {"warlord", NULL, "three_musketeers"},
        {"huntress", NULL, "lancer"},
        {"paladin", "three_musketeers", "barbarians"},
        {"lich", "skeleton_army", "valkyrie"},
    };
    for (int32_t i = 0; i < COUNT_OF(fights); i++) {
        for (BotLevel level = BOT_RANDOM; level <= BOT_MASTER; level++) {
            BotTable table = leading(level, fights[i].champion, 8, 17);
            if (fights[i].friend != NULL) {
                bot_table_put(&table, SIDE_BLUE, fights[i].friend, 8, 16);
            }
            bot_table_put(&table, SIDE_RED, fights[i].enemy, 8, 13);
            if (strcmp(bot_table_await(&table, 7, NULL), "ability") != 0) {
                fail_msg("%s's %s", bot_level_name(level), fights[i].champion);
            }
            bot_table_close(&table);
        }
    }
}

TEST(a_modders_ability_is_used_for_what_it_does) {
    Rules *rules = shipped_rules_with(
        "[card shaman]\nname = Shaman\ncost = 3\nunit = knight\nability_name = Quake\n"
        "ability_cost = 1\nability_cooldown = 5\non_ability = area radius=3 | damage 300\n");
    BotTable table = bot_table_open_on(
        rules, "courtyard", BOT_HARD,
        "golem,three_musketeers,juggernaut,colossus,cleric,duelist,berserker,raiders", 1);
    bot_table_put(&table, SIDE_BLUE, "shaman", 8, 20);
    assert_string_equal(bot_table_await(&table, 2, NULL), "nothing");
    bot_table_put(&table, SIDE_RED, "barbarians", 8, 16);
    assert_string_equal(bot_table_await(&table, 3, NULL), "ability");
    bot_table_close(&table);
    free(rules);
}

TEST(the_count_of_the_opponents_elixir_survives_echoes_champions_and_abilities) {
    const Rules *rules = shipped_rules();
    BotTable table = bot_table_open_on(rules, "courtyard", BOT_RANDOM,
                                       "huntress,echo,skeletons,zap,bats,knight,goblins,cannon", 5);
    Army *red = &table.state->armies[SIDE_RED];
    const Seat *blue = &table.state->seats[SIDE_BLUE];
    static SeatView view;
    int32_t echoes = 0;
    int32_t abilities = 0;
    int32_t beside_champion = 0;
    while (table.state->clock < 170 * TICKS_PER_SECOND) {
        for (int32_t i = 0; i < TOWERS; i++) {
            red->units[i].health = MAX_AMOUNT;
        }
        CommandList commands = {0, {{.kind = COMMAND_ABILITY, .seat = SIDE_BLUE}}};
        Command *command = &commands.items[0];
        if (bot_think(table.bot, table.state, table.history, 0, command) ||
            sim_check(rules, table.state, command) == REFUSAL_NONE) {
            commands.count = 1;
            const bool plays = command->kind == COMMAND_PLAY;
            abilities += !plays;
            echoes += plays && rules->cards[blue->deck[command->play.deck_index]].echoes;
            beside_champion += plays && seat_champion(table.state, SIDE_BLUE) != NULL;
        }
        bot_table_step(&table, &commands);
        seat_view_build(&view, table.state, table.history, SIDE_RED);
        const OpponentTally tally = tally_of(rules, &view, SIDE_BLUE);
        assert_in_range(abs_i32(tally.elixir - blue->elixir), 0, ELIXIR / 20);
    }
    assert_true(echoes > 0 && abilities > 0 && beside_champion > 0);
    bot_table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_echo_is_played_as_the_card_that_it_repeats_once_both_are_paid_for),
        cmocka_unit_test(an_echo_of_nothing_holds_up_no_other_card),
        cmocka_unit_test(a_push_is_copied_and_a_lone_knight_is_not),
        cmocka_unit_test(a_spell_that_only_helps_is_not_thrown_away_while_a_troop_can_be_played),
        cmocka_unit_test(copies_are_valued_by_their_health),
        cmocka_unit_test(a_ford_spares_a_push_the_way_round_by_a_far_bridge),
        cmocka_unit_test(no_level_is_left_holding_a_ford_or_an_echo),
        cmocka_unit_test(a_boneyard_waits_for_a_tank_to_draw_the_towers_fire),
        cmocka_unit_test(smite_is_cast_on_three_musketeers_unless_sturdier_troops_screen_them),
        cmocka_unit_test(smite_and_timber_finish_a_tower_that_they_can_hit),
        cmocka_unit_test(no_spell_is_thrown_at_a_building_that_is_underground),
        cmocka_unit_test(a_siege_building_is_set_where_it_reaches_a_tower_in_every_arena),
        cmocka_unit_test(a_ram_opens_at_the_bridge),
        cmocka_unit_test(a_coil_draws_a_hog_rider_under_both_towers),
        cmocka_unit_test(a_wraith_that_no_tower_can_see_is_met),
        cmocka_unit_test(a_colossus_lands_on_a_crowd),
        cmocka_unit_test(no_ability_is_used_on_an_empty_field),
        cmocka_unit_test(each_ability_is_used_in_the_fight_that_suits_it),
        cmocka_unit_test(a_modders_ability_is_used_for_what_it_does),
        cmocka_unit_test(the_count_of_the_opponents_elixir_survives_echoes_champions_and_abilities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
