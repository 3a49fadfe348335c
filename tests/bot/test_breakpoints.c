// What players learn about the shipped cards, and what tuning must therefore leave true.
#include "bot_table.h"
#include "sim/scene.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    TOWERS = 3
};

static BotTable empty_field(void) {
    return bot_table_deal(shipped_rules(), BOT_RANDOM, (DealRequest){.cheats = true});
}

static void run(BotTable *table, int32_t seconds) {
    for (Ticks tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        bot_table_step(table, NULL);
    }
}

// Whether the spell kills the card's first member, held still out of the towers' reach. A roll
// starts a little short of it.
static bool kills(const char *spell, const char *victim) {
    BotTable table = empty_field();
    bot_table_put(&table, SIDE_RED, victim, 13, 11);
    Army *red = &table.state->armies[SIDE_RED];
    for (int32_t i = TOWERS; i < red->unit_count; i++) {
        freeze_for_good(&red->units[i]);
    }
    const EntityId id = red->units[TOWERS].id;
    const int32_t cast = table.rules->cards[rules_find_card(table.rules, spell)].on_cast;
    bot_table_put(&table, SIDE_BLUE, spell, 13,
                  effect_find(table.rules, cast, STEP_ROLL) == NULL ? 11 : 12);
    run(&table, 10);
    const bool dead = army_find_unit(red, id) == NULL;
    bot_table_close(&table);
    return dead;
}

TEST(each_spell_kills_what_it_should_and_no_more) {
    static const struct {
        const char *spell;
        const char *dies[6];
        const char *lives[4];
    } spells[] = {
        {"zap",
         {"skeletons", "skeleton_army", "bats", "spear_goblins"},
         {"goblins", "gargoyles", "archers"}},
        {"timber",
         {"skeleton_army", "goblins", "spear_goblins", "longbow"},
         {"bats", "archers", "shieldbearers"}},
        {"arrows",
         {"goblins", "gargoyles", "longbow", "fire_imps", "archers"},
         {"musketeer", "frost_mage", "berserker"}},
        {"fireball", {"archers", "bomber", "gargoyles"}, {"knight", "barbarians", "dragon"}},
        {"poison", {"archers", "bomber", "goblins"}, {"knight", "valkyrie"}},
        {"meteor", {"musketeer", "wizard", "barbarians", "necromancer"}, {"giant", "juggernaut"}},
    };
    for (int32_t i = 0; i < COUNT_OF(spells); i++) {
        for (const char *const *victim = spells[i].dies; *victim != NULL; victim++) {
            if (!kills(spells[i].spell, *victim)) {
                fail_msg("%s must kill %s", spells[i].spell, *victim);
            }
        }
        for (const char *const *victim = spells[i].lives; *victim != NULL; victim++) {
            if (kills(spells[i].spell, *victim)) {
                fail_msg("%s must not kill %s", spells[i].spell, *victim);
            }
        }
    }
}

// Whether blue's card outlives red's when they meet in the middle of the river's north bank, with
// the towers held still.
static bool beats(const char *winner, const char *loser) {
    BotTable table = empty_field();
    for (int32_t i = 0; i < TOWERS * SIDE_COUNT; i++) {
        freeze_for_good(&table.state->armies[i % SIDE_COUNT].units[i / SIDE_COUNT]);
    }
    bot_table_put(&table, SIDE_RED, loser, 13, 17);
    bot_table_put(&table, SIDE_BLUE, winner, 13, 22);
    const Army *armies = table.state->armies;
    for (int32_t second = 0; second < 25 && armies[SIDE_BLUE].unit_count > TOWERS &&
                             armies[SIDE_RED].unit_count > TOWERS;
         second++) {
        run(&table, 1);
    }
    const bool won = armies[SIDE_RED].unit_count == TOWERS && armies[SIDE_BLUE].unit_count > TOWERS;
    bot_table_close(&table);
    return won;
}

TEST(the_classic_counters_hold) {
    static const char *const pairs[][2] = {
        {"valkyrie", "skeleton_army"}, {"skeleton_army", "duelist"},
        {"skeleton_army", "lancer"},   {"wizard", "bats"},
        {"dragon", "gargoyles"},       {"beam_tower", "giant"},
        {"duelist", "knight"},         {"juggernaut", "raiders"},
        {"barbarians", "hog_rider"},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!beats(pairs[i][0], pairs[i][1])) {
            fail_msg("%s must beat %s", pairs[i][0], pairs[i][1]);
        }
    }
}

static int32_t red_tower_health(const BotTable *table) {
    const Unit *units = table->state->armies[SIDE_RED].units;
    return units[0].health + units[1].health;
}

TEST(a_longbow_hurts_a_tower_from_beyond_its_reach) {
    BotTable table = empty_field();
    const int32_t before = red_tower_health(&table);
    bot_table_put(&table, SIDE_BLUE, "longbow", 5, 19);
    run(&table, 15);
    const Army *blue = &table.state->armies[SIDE_BLUE];
    assert_int_equal(blue->unit_count, TOWERS + 1);
    assert_int_equal(blue->units[TOWERS].health,
                     table.rules->units[blue->units[TOWERS].kind].health);
    assert_true(red_tower_health(&table) < before);
    bot_table_close(&table);
}

TEST(a_mortar_reaches_a_tower_from_its_own_half_in_every_arena) {
    const Rules *rules = shipped_rules();
    const Mode *royale = &rules->modes[rules_find_mode(rules, "royale")];
    const Cell cell = {5, 16};
    for (int32_t i = 0; i < royale->arena_count; i++) {
        BotTable table = bot_table_deal(
            rules, BOT_RANDOM,
            (DealRequest){.arena = rules->arenas[royale->arenas[i]].id, .cheats = true});
        assert_int_equal(sim_check_cell(rules, table.state, SIDE_BLUE,
                                        rules_find_card(rules, "mortar"), cell, false),
                         REFUSAL_NONE);
        const int32_t before = red_tower_health(&table);
        bot_table_put(&table, SIDE_BLUE, "mortar", cell.x, cell.y);
        run(&table, 10);
        assert_true(red_tower_health(&table) < before);
        bot_table_close(&table);
    }
}

TEST(an_undisturbed_elixir_well_pays_back_more_than_it_cost) {
    BotTable table = empty_field();
    const Seat *seats = table.state->seats;
    bot_table_put(&table, SIDE_BLUE, "elixir_well", 9, 25);
    run(&table, 100);
    const int32_t yield = seats[SIDE_BLUE].leaked - seats[SIDE_RED].leaked;
    assert_true(yield >
                table.rules->cards[rules_find_card(table.rules, "elixir_well")].cost * ELIXIR);
    bot_table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spell_kills_what_it_should_and_no_more),
        cmocka_unit_test(the_classic_counters_hold),
        cmocka_unit_test(a_longbow_hurts_a_tower_from_beyond_its_reach),
        cmocka_unit_test(a_mortar_reaches_a_tower_from_its_own_half_in_every_arena),
        cmocka_unit_test(an_undisturbed_elixir_well_pays_back_more_than_it_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
