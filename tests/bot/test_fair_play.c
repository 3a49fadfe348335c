// What every bot promises, whatever its level: legal commands, no peeking, a human's reaction time,
// and the same play on either side and on every run.
#include <stdlib.h>

#include "bot/knobs.h"
#include "bot_table.h"
#include "sim/snapshot.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    NETWORK_DELAY = 10,
    HALF_A_MINUTE = 30 * TICKS_PER_SECOND,
};

// Steps the table with its bot in blue's seat and `rival` in red's. Returns blue's command, if any.
static bool step_against(BotTable *table, Bot *rival, Command *blue) {
    CommandList commands = {0};
    const bool acts = bot_think(table->bot, table->state, table->history, 0, blue);
    if (acts) {
        command_list_add(&commands, *blue);
    }
    Command red;
    if (bot_think(rival, table->state, table->history, 0, &red)) {
        command_list_add(&commands, red);
    }
    for (int32_t i = 0; i < commands.count; i++) {
        assert_int_equal(sim_check(table->rules, table->state, &commands.items[i]), REFUSAL_NONE);
    }
    bot_table_step(table, &commands);
    return acts;
}

static int32_t plays_in(BotTable *table, Ticks ticks) {
    Bot *rival = bot_create(table->rules, BOT_NORMAL, SIDE_RED, 5);
    const int32_t before = table->state->seats[SIDE_BLUE].plays;
    for (Ticks tick = 0; tick < ticks; tick++) {
        Command command;
        step_against(table, rival, &command);
    }
    bot_destroy(rival);
    return table->state->seats[SIDE_BLUE].plays - before;
}

TEST(every_level_plays_legally_in_every_mode_and_arena) {
    const Rules *rules = shipped_rules();
    uint64_t seed = 0;
    for (int32_t mode = 0; mode < rules->mode_count; mode++) {
        for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
            const Mode *played = &rules->modes[mode];
            const char *arena =
                rules->arenas[played->arenas[(level + mode) % played->arena_count]].id;
            BotTable table =
                bot_table_deal(rules, (BotLevel)level,
                               (DealRequest){.mode = mode, .arena = arena, .seed = seed++});
            assert_in_range(plays_in(&table, HALF_A_MINUTE * 4 / 3), 1, 60);
            bot_table_close(&table);
        }
    }
}

TEST(bots_finish_a_draft_long_before_its_time_is_up) {
    const Rules *rules = shipped_rules();
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        BotTable table = bot_table_deal(rules, (BotLevel)level,
                                        (DealRequest){.mode = rules_find_mode(rules, "draft")});
        assert_int_equal(table.state->phase, PHASE_DRAFT);
        plays_in(&table, 6 * TICKS_PER_SECOND);
        assert_int_equal(table.state->phase, PHASE_REGULAR);
        bot_table_close(&table);
    }
}

// Everything of red's that blue cannot see.
static void scramble_secrets(const Rules *rules, SimState *state, Rng *rng) {
    Seat *red = &state->seats[SIDE_RED];
    for (int32_t i = 0; i < MAX_DECK; i++) {
        red->deck[i] = rng_below(rng, rules->card_count);
    }
    rng_shuffle(rng, red->order, MAX_DECK);
    red->elixir = rng_below(rng, 10 * ELIXIR);
    red->leaked = rng_below(rng, 10 * ELIXIR);
    Army *army = &state->armies[SIDE_RED];
    for (int32_t i = 0; i < army->unit_count; i++) {
        if (army->units[i].activity == ACTIVITY_BURROWING) {
            army->units[i].waypoint = (Vec){rng_between(rng, -9 * CELL, 9 * CELL), -4 * CELL};
        }
    }
}

TEST(the_opponents_hidden_cards_and_elixir_change_no_decision) {
    const Rules *rules = shipped_rules();
    SimState *scrambled = malloc(sizeof *scrambled);
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        DealRequest request = {.mode = rules_find_mode(rules, "triple"), .seed = 7};
        assert_true(deck_parse(rules, NULL, request.mode,
                               "sapper,giant,echo,bats,warlord,archers,coil,wraith",
                               &request.decks[SIDE_RED], NULL));
        BotTable table = bot_table_deal(rules, (BotLevel)level, request);
        bot_destroy(table.bot);
        table.bot = bot_create(rules, (BotLevel)level, SIDE_BLUE, request.seed);
        Bot *twin = bot_create(rules, (BotLevel)level, SIDE_BLUE, request.seed);
        Bot *rival = bot_create(rules, BOT_RANDOM, SIDE_RED, 1);
        Rng rng = rng_seeded(3);
        for (Ticks tick = 0; tick < HALF_A_MINUTE * 4 / 3; tick++) {
            sim_copy(scrambled, table.state);
            scramble_secrets(rules, scrambled, &rng);
            Command misled;
            Command command;
            const bool twin_acts = bot_think(twin, scrambled, table.history, 0, &misled);
            assert_int_equal(step_against(&table, rival, &command), twin_acts);
            assert_true(!twin_acts || commands_equal(&command, &misled));
        }
        assert_in_range(table.state->seats[SIDE_BLUE].plays, 4, 60);
        bot_destroy(twin);
        bot_destroy(rival);
        bot_table_close(&table);
    }
    free(scrambled);
}

// Two equal bots watch two equal matches, and then an attack appears in one of them.
static Ticks ticks_to_react(BotLevel level, Ticks attack_at) {
    const char *deck = "knight,goblins,valkyrie,barbarians,archers,giant,zap,bats";
    BotTable calm = bot_table_open(shipped_rules(), level, deck, 6);
    BotTable attacked = bot_table_open(shipped_rules(), level, deck, 6);
    Ticks tick = 0;
    for (bool same = true; same; tick++) {
        CommandList first = {0};
        CommandList second = {0};
        first.count = bot_think(calm.bot, calm.state, calm.history, 0, &first.items[0]);
        second.count =
            bot_think(attacked.bot, attacked.state, attacked.history, 0, &second.items[0]);
        same = first.count == second.count &&
               (first.count == 0 || commands_equal(&first.items[0], &second.items[0]));
        if (tick == attack_at) {
            command_list_add(&second,
                             (Command){.kind = COMMAND_PUT,
                                       .seat = SIDE_RED,
                                       .put = {rules_find_card(calm.rules, "lancer"), {5, 17}}});
        }
        bot_table_step(&calm, &first);
        bot_table_step(&attacked, &second);
        assert_in_range(tick, 0, HALF_A_MINUTE);
    }
    bot_table_close(&calm);
    bot_table_close(&attacked);
    return (tick - 1) - (attack_at + 1);
}

TEST(no_bot_reacts_in_under_three_tenths_of_a_second) {
    for (int32_t level = BOT_EASY; level < BOT_LEVEL_COUNT; level++) {
        for (Ticks attack_at = 0; attack_at < 13; attack_at++) {
            assert_in_range(ticks_to_react((BotLevel)level, attack_at), TICKS_PER_SECOND * 3 / 10,
                            4 * TICKS_PER_SECOND);
        }
    }
}

TEST(over_a_network_no_card_is_played_twice_or_unpaid) {
    const Rules *rules = shipped_rules();
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        BotTable table =
            bot_table_deal(rules, (BotLevel)level,
                           (DealRequest){.mode = rules_find_mode(rules, "triple"), .seed = 2});
        for (int32_t i = 0; i < table.state->armies[SIDE_RED].unit_count; i++) {
            table.state->armies[SIDE_RED].units[i].health = MAX_AMOUNT;
        }
        CommandList *wire = calloc(NETWORK_DELAY + 1, sizeof *wire);
        int32_t sent = 0;
        for (Ticks tick = 0; tick < HALF_A_MINUTE + NETWORK_DELAY; tick++) {
            CommandList *later = &wire[(tick + NETWORK_DELAY) % (NETWORK_DELAY + 1)];
            later->count = tick < HALF_A_MINUTE && bot_think(table.bot, table.state, table.history,
                                                             NETWORK_DELAY, &later->items[0]);
            sent += later->count > 0 && later->items[0].kind == COMMAND_PLAY;
            bot_table_step(&table, &wire[tick % (NETWORK_DELAY + 1)]);
        }
        assert_in_range(sent, 4, 60);
        assert_int_equal(table.state->seats[SIDE_BLUE].plays, sent);
        free(wire);
        bot_table_close(&table);
    }
}

TEST(a_bot_plays_on_when_seated_late_and_after_a_rewind) {
    const Rules *rules = shipped_rules();
    SimState *earlier = malloc(sizeof *earlier);
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        BotTable table = bot_table_deal(rules, (BotLevel)level, (DealRequest){.seed = 4});
        for (Ticks tick = 0; tick < HALF_A_MINUTE; tick++) {
            bot_table_step(&table, NULL);
        }
        sim_copy(earlier, table.state);
        assert_in_range(plays_in(&table, HALF_A_MINUTE / 2), 1, 20);
        sim_copy(table.state, earlier);
        assert_in_range(plays_in(&table, HALF_A_MINUTE / 4), 1, 20);
        bot_table_close(&table);
    }
    free(earlier);
}

// The hash after half a minute of Royale, for a bot that first had one look at Advance.
static uint64_t hash_after_advance(int32_t unguarded_glance) {
    const Rules *rules = shipped_rules();
    Contender contender = shipped_contender("normal");
    contender.unguarded[KNOB_GLANCE] = unguarded_glance;
    Bot *bot = contender_create(rules, &contender, SIDE_BLUE, 1);
    BotTable advance =
        bot_table_deal(rules, BOT_NORMAL, (DealRequest){.mode = rules_find_mode(rules, "advance")});
    BotTable royale =
        bot_table_deal(rules, BOT_NORMAL, (DealRequest){.mode = rules_find_mode(rules, "royale")});
    Command command;
    for (Ticks tick = 0; tick < contender.knobs[KNOB_GLANCE]; tick++) {
        bot_think(bot, advance.state, advance.history, 0, &command);
        bot_table_step(&advance, NULL);
    }
    bot_destroy(royale.bot);
    royale.bot = bot;
    assert_true(plays_in(&royale, HALF_A_MINUTE) > 0);
    const uint64_t hash = sim_hash(royale.state);
    bot_table_close(&advance);
    bot_table_close(&royale);
    return hash;
}

TEST(a_bot_leaves_the_weights_for_unguarded_towers_behind_with_their_arena) {
    assert_int_equal(hash_after_advance(60), hash_after_advance(90));
}

TEST(a_paused_match_gives_a_bot_no_time_to_act) {
    BotTable table = bot_table_deal(shipped_rules(), BOT_RANDOM, (DealRequest){.seed = 1});
    table.state->seats[SIDE_BLUE].elixir = 10 * ELIXIR;
    for (int32_t call = 0; call < 100; call++) {
        Command command;
        assert_false(bot_think(table.bot, table.state, table.history, 0, &command));
    }
    bot_table_close(&table);
}

typedef struct {
    const char *mode;
    const char *players[SIDE_COUNT];
    const char *arena;             // NULL for the first
    const char *decks[SIDE_COUNT]; // NULL for random ones
} Pairing;

static DuelReport duel_from(const Pairing *pairing, uint64_t seed, bool swapped) {
    const Rules *rules = shipped_rules();
    DealRequest request = {
        .mode = rules_find_mode(rules, pairing->mode), .arena = pairing->arena, .seed = seed};
    for (int32_t side = 0; side < SIDE_COUNT && pairing->decks[side] != NULL; side++) {
        assert_true(deck_parse(rules, NULL, request.mode, pairing->decks[side],
                               &request.decks[side], NULL));
    }
    SimSetup dealt;
    assert_true(deck_deal(rules, &request, &dealt, NULL));
    Duel duel = {.setup = dealt};
    for (int32_t player = 0; player < SIDE_COUNT; player++) {
        const int32_t seat = swapped ? 1 - player : player;
        duel.setup.seats[seat] = dealt.seats[player];
        duel.contenders[seat] = shipped_contender(pairing->players[player]);
        duel.seeds[seat] = seed + (uint64_t)player;
    }
    DuelReport report;
    assert_true(duel_play(rules, &duel, &report));
    return report;
}

TEST(a_bot_plays_the_same_match_from_either_side) {
    static const Pairing cases[] = {
        {.mode = "royale", .players = {"hard", "normal"}},
        {.mode = "draft", .players = {"easy", "hard"}},
        {.mode = "advance", .players = {"hard", "random"}},
        {.mode = "sudden_death", .players = {"master", "random"}},
        {"triple",
         {"hard", "hard"},
         "courtyard",
         {"warlord,echo,glamour,outlaw,ram,coil,smite,harpooner",
          "lich,frost_ford,boneyard,wraith,colossus,ballista,echo,archers"}},
        {"triple",
         {"hard", "normal"},
         "causeway",
         {"paladin,frost_ford,glamour,giant,ram,bats,smite,archers",
          "huntress,frost_ford,boneyard,knight,colossus,ballista,echo,zap"}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const DuelReport first = duel_from(&cases[i], 11, false);
        const DuelReport second = duel_from(&cases[i], 11, true);
        assert_int_equal(first.ticks, second.ticks);
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            assert_int_equal(first.crowns[side], second.crowns[1 - side]);
            assert_memory_equal(first.plays[side], second.plays[1 - side],
                                sizeof first.plays[side]);
        }
    }
}

TEST(the_same_seed_gives_the_same_match) {
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        uint64_t hashes[2];
        for (int32_t run = 0; run < 2; run++) {
            BotTable table =
                bot_table_deal(shipped_rules(), (BotLevel)level, (DealRequest){.seed = 9});
            assert_in_range(plays_in(&table, HALF_A_MINUTE), 1, 30);
            hashes[run] = sim_hash(table.state);
            bot_table_close(&table);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

TEST(levels_are_known_by_name_in_any_case) {
    BotLevel level = BOT_EASY;
    assert_true(bot_level_parse("Master", &level));
    assert_string_equal(bot_level_name(level), "master");
    assert_false(bot_level_parse("one_bridge", &level));
    assert_false(bot_level_parse("", &level));
    assert_int_equal(level, BOT_MASTER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_plays_legally_in_every_mode_and_arena),
        cmocka_unit_test(bots_finish_a_draft_long_before_its_time_is_up),
        cmocka_unit_test(the_opponents_hidden_cards_and_elixir_change_no_decision),
        cmocka_unit_test(no_bot_reacts_in_under_three_tenths_of_a_second),
        cmocka_unit_test(over_a_network_no_card_is_played_twice_or_unpaid),
        cmocka_unit_test(a_bot_plays_on_when_seated_late_and_after_a_rewind),
        cmocka_unit_test(a_bot_leaves_the_weights_for_unguarded_towers_behind_with_their_arena),
        cmocka_unit_test(a_paused_match_gives_a_bot_no_time_to_act),
        cmocka_unit_test(a_bot_plays_the_same_match_from_either_side),
        cmocka_unit_test(the_same_seed_gives_the_same_match),
        cmocka_unit_test(levels_are_known_by_name_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
