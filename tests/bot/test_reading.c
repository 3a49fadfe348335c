// What a bot reads beyond the troops on the field: what is in flight, the opponent's cycle, an open
// pocket, and a team-mate.
#include <stdio.h>
#include <string.h>

#include "bot/counters.h"
#include "bot_table.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    NETWORK_DELAY = 10,
    BLUE2 = 2,
};

static const char filler[] = "golem,three_musketeers,juggernaut,sky_whale";

static BotTable seated(const char *mode, const char *arena, BotLevel level, const char *hand,
                       const char *red, int32_t elixir, uint64_t seed) {
    const Rules *rules = shipped_rules();
    DealRequest request = {.mode = rules_find_mode(rules, mode),
                           .arena = arena,
                           .seed = seed,
                           .unshuffled = true,
                           .cheats = true};
    for (int32_t seat = 0; seat < rules->modes[request.mode].seats; seat++) {
        char deck[DECK_IDS_SIZE];
        snprintf(deck, sizeof deck, "%s,%s", seat == 0 ? hand : red, filler);
        assert_true(deck_parse(rules, NULL, request.mode, deck, &request.decks[seat], NULL));
    }
    BotTable table = bot_table_deal(rules, level, request);
    table.state->seats[SIDE_BLUE].elixir = elixir * ELIXIR;
    bot_table_skip_opening(&table);
    return table;
}

static void give(BotTable *table, Command command) {
    const CommandList commands = {1, {command}};
    Command ignored;
    assert_false(bot_think(table->bot, table->state, table->history, 0, &ignored));
    assert_int_equal(sim_check(table->rules, table->state, &command), REFUSAL_NONE);
    bot_table_step(table, &commands);
}

static void play(BotTable *table, int32_t seat, int32_t deck_index, Cell cell) {
    table->state->seats[seat].elixir = 10 * ELIXIR;
    give(table, (Command){.kind = COMMAND_PLAY, .seat = seat, .play = {deck_index, cell}});
}

static void run(BotTable *table, int32_t seconds, Ticks delay) {
    CommandList sent = {0};
    Ticks runs_at = NONE;
    for (Ticks tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        if (bot_think(table->bot, table->state, table->history, delay, &sent.items[0])) {
            runs_at = tick + delay;
        }
        sent.count = tick == runs_at;
        bot_table_step(table, &sent);
    }
}

static int32_t left_tower_loss(const BotTable *table) {
    const Unit *tower = &table->state->armies[SIDE_BLUE].units[0];
    return table->rules->units[tower->kind].health - tower->health;
}

TEST(a_spell_is_timed_to_an_ambush_that_is_still_in_the_air) {
    for (Ticks delay = 0; delay <= NETWORK_DELAY; delay += NETWORK_DELAY) {
        for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
            BotTable table = seated("royale", "meadow", level, "arrows,giant,hog_rider,balloon",
                                    "ambush,knight,zap,bats", 5, 1);
            play(&table, SIDE_RED, 0, (Cell){5, 23});
            run(&table, 7, delay);
            assert_in_range(left_tower_loss(&table), 0, 110);
            bot_table_close(&table);
        }
    }
}

typedef struct {
    Worth hold;   // of blue's Musketeer
    Worth answer; // to blue's Balloon
} Reading;

// After red has played this many cards in the order of its deck, and has a full bar again.
static Reading reading_after(const char *red, int32_t plays) {
    static Traits traits;
    static Sight sight;
    static Counters counters;
    BotTable table =
        seated("royale", "courtyard", BOT_HARD, "musketeer,knight,valkyrie,balloon", red, 0, 1);
    for (int32_t i = 0; i < plays; i++) {
        play(&table, SIDE_RED, i, (Cell){13, 9});
        give(&table, (Command){.kind = COMMAND_CLEAR, .seat = SIDE_RED});
    }
    while (table.state->clock < 30 * TICKS_PER_SECOND) {
        bot_table_step(&table, NULL);
    }
    traits_study(table.rules, &traits);
    sight.rules = table.rules;
    sight.traits = &traits;
    sight_reset(&sight);
    sight_look(&sight, table.state, table.history, BOT_REACTION_TICKS, 0);
    counters_forget(&counters);
    const Reading reading = {counters_hold_worth(&counters, &sight, &sight.hand[0]),
                             counters_answer_held(&counters, &sight, sight.hand[3].card)};
    bot_table_close(&table);
    return reading;
}

TEST(the_only_answer_to_a_card_is_worth_holding_once_that_card_has_come_round) {
    assert_int_equal(reading_after("balloon,zap,rage,freeze", 1).hold, 0);
    assert_true(reading_after("balloon,zap,rage,freeze", 4).hold > 2 * ELIXIR);
    assert_int_equal(reading_after("arrows,zap,rage,freeze", 4).hold, 0);
}

TEST(an_attack_is_worth_more_while_its_answer_is_out_of_the_opponents_hand) {
    assert_true(reading_after("musketeer,zap,rage,freeze", 2).answer < -2 * ELIXIR);
    assert_int_equal(reading_after("musketeer,zap,rage,freeze", 5).answer, 0);
}

TEST(an_open_pocket_is_used) {
    for (BotLevel level = BOT_HARD; level <= BOT_MASTER; level++) {
        BotTable table = seated("royale", "courtyard", level, "hog_rider,rage,freeze,glamour",
                                "knight,zap,bats,rage", 0, 1);
        Unit *towers = table.state->armies[SIDE_RED].units;
        towers[0].health = 1;
        towers[2].health = 400;
        bot_table_put(&table, SIDE_BLUE, "zap", 19, 6);
        assert_int_equal(table.state->armies[SIDE_BLUE].crowns, 1);
        table.state->seats[SIDE_BLUE].elixir = 10 * ELIXIR;
        Cell cell;
        assert_string_equal(bot_table_await(&table, 2, &cell), "hog_rider");
        assert_in_range(cell.y, 9, 13);
        bot_table_close(&table);
    }
}

TEST(a_swarm_is_split_between_the_lanes) {
    const Rules *rules = shipped_rules();
    int32_t splits = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        BotTable table = seated("royale", "courtyard", BOT_HARD, "barbarians,rage,freeze,glamour",
                                "knight,zap,bats,rage", 10, seed);
        Contender splitter = shipped_contender("hard");
        splitter.knobs[KNOB_SPLIT_BONUS] = 2 * ELIXIR;
        bot_destroy(table.bot);
        table.bot = contender_create(rules, &splitter, SIDE_BLUE, seed);
        assert_string_equal(bot_table_await(&table, 2, NULL), "barbarians");
        for (Ticks tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
            bot_table_step(&table, NULL);
        }
        const Army *army = &table.state->armies[SIDE_BLUE];
        int32_t left = 0;
        for (int32_t i = 3; i < army->unit_count; i++) {
            left += army->units[i].position.x < 0;
        }
        splits += left > 0 && left < army->unit_count - 3;
        bot_table_close(&table);
    }
    assert_int_equal(splits, 4);
}

TEST(openings_differ_in_time_and_in_card) {
    for (BotLevel level = BOT_EASY; level <= BOT_MASTER; level++) {
        bool seconds[17] = {false};
        int32_t times = 0;
        uint32_t cards = 0;
        for (uint64_t seed = 0; seed < 24; seed++) {
            BotTable table =
                seated("royale", "courtyard", level, "knight,archers,goblins,musketeer",
                       "knight,zap,bats,rage", 5, seed);
            Seat *seat = &table.state->seats[SIDE_BLUE];
            seat->plays = 0;
            assert_string_not_equal(bot_table_await(&table, 16, NULL), "nothing");
            times += !seconds[table.state->clock / TICKS_PER_SECOND];
            seconds[table.state->clock / TICKS_PER_SECOND] = true;
            cards |= 1U << (uint32_t)seat->order[MAX_DECK - 1];
            bot_table_close(&table);
        }
        assert_in_range(times, 4, 16);
        assert_true((cards & (cards - 1)) != 0);
    }
}

static BotTable partner(BotLevel level, const char *hand, int32_t elixir) {
    return seated("teams", "courtyard", level, hand, "giant,duelist,hog_rider,arrows", elixir, 1);
}

TEST(a_partner_supports_its_mates_push) {
    for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
        for (int32_t x = 8; x <= 19; x += 11) {
            BotTable table = partner(level, "musketeer,cannon,zap,arrows", 7);
            play(&table, BLUE2, 0, (Cell){x, 16});
            Cell cell;
            assert_string_equal(bot_table_await(&table, 4, &cell), "musketeer");
            assert_in_range(cell.x, x - 3, x + 3);
            assert_in_range(cell.y, 16, 22);
            bot_table_close(&table);
        }
    }
}

TEST(a_partner_leaves_a_threat_that_its_mate_has_answered) {
    static const struct {
        const char *threat;
        Cell from;
        int32_t answer; // in the mate's deck
        Cell at;
    } cases[] = {{"knight", {8, 16}, 1, {8, 19}}, {"skeleton_army", {8, 16}, 3, {8, 17}}};
    for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        for (BotLevel level = BOT_NORMAL; level <= BOT_MASTER; level++) {
            const bool answered = i % 2 == 0;
            BotTable table = partner(level, "valkyrie,skeletons,rage,freeze", 4);
            bot_table_put(&table, SIDE_RED, cases[i / 2].threat, cases[i / 2].from.x,
                          cases[i / 2].from.y);
            if (answered) {
                play(&table, BLUE2, cases[i / 2].answer, cases[i / 2].at);
            }
            const bool plays =
                strcmp(bot_table_await(&table, answered ? 2 : 5, NULL), "nothing") != 0;
            if (plays == answered) {
                fail_msg("%s against %s", bot_level_name(level), cases[i / 2].threat);
            }
            bot_table_close(&table);
        }
    }
}

TEST(two_bots_on_a_side_give_one_threat_one_answer) {
    for (Ticks delay = 0; delay <= NETWORK_DELAY; delay += NETWORK_DELAY) {
        const char *hand = "valkyrie,rage,freeze,glamour";
        BotTable table = seated("teams", "courtyard", BOT_HARD, hand, hand, 5, 1);
        Bot *bots[] = {table.bot, bot_create(table.rules, BOT_HARD, BLUE2, 1)};
        Seat *seats = table.state->seats;
        seats[BLUE2].plays = seats[SIDE_BLUE].plays;
        bot_table_put(&table, SIDE_RED, "skeleton_army", 8, 16);
        CommandList wire[NETWORK_DELAY + 1] = {{0}};
        for (Ticks tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
            for (int32_t i = 0; i < COUNT_OF(bots); i++) {
                Command command;
                if (bot_think(bots[i], table.state, table.history, delay, &command)) {
                    command_list_add(&wire[(tick + delay) % COUNT_OF(wire)], command);
                }
            }
            bot_table_step(&table, &wire[tick % COUNT_OF(wire)]);
            wire[tick % COUNT_OF(wire)].count = 0;
        }
        assert_int_equal(seats[SIDE_BLUE].plays + seats[BLUE2].plays, 2 + 1);
        bot_destroy(bots[1]);
        bot_table_close(&table);
    }
}

TEST(a_partner_attacks_in_the_lane_that_its_mate_marks) {
    for (BotLevel level = BOT_EASY; level <= BOT_MASTER; level++) {
        for (int32_t x = 8; x <= 19; x += 11) {
            BotTable table = partner(level, "hog_rider,knight,musketeer,valkyrie", 7);
            give(&table, (Command){.kind = COMMAND_MARK, .seat = BLUE2, .mark = {x, 6}});
            Cell cell;
            assert_string_not_equal(bot_table_await(&table, 4, &cell), "nothing");
            assert_int_equal(cell.x < 14, x < 14);
            bot_table_close(&table);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spell_is_timed_to_an_ambush_that_is_still_in_the_air),
        cmocka_unit_test(the_only_answer_to_a_card_is_worth_holding_once_that_card_has_come_round),
        cmocka_unit_test(an_attack_is_worth_more_while_its_answer_is_out_of_the_opponents_hand),
        cmocka_unit_test(an_open_pocket_is_used),
        cmocka_unit_test(a_swarm_is_split_between_the_lanes),
        cmocka_unit_test(openings_differ_in_time_and_in_card),
        cmocka_unit_test(a_partner_supports_its_mates_push),
        cmocka_unit_test(a_partner_leaves_a_threat_that_its_mate_has_answered),
        cmocka_unit_test(two_bots_on_a_side_give_one_threat_one_answer),
        cmocka_unit_test(a_partner_attacks_in_the_lane_that_its_mate_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
