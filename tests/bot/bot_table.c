#include "bot_table.h"

#include <stdlib.h>

#include "bot/knobs.h"
#include "support/testing.h"

BotTable bot_table_deal(const Rules *rules, BotLevel level, DealRequest request) {
    SimSetup setup;
    assert_true(deck_deal(rules, &request, &setup, NULL));
    Contender steady = shipped_contender(bot_level_name(level));
    steady.knobs[KNOB_SLIPS] = 0;
    const BotTable table = {rules, malloc(sizeof(SimState)), calloc(1, sizeof(History)),
                            contender_create(rules, &steady, SIDE_BLUE, request.seed)};
    assert_non_null(table.state);
    assert_non_null(table.history);
    assert_non_null(table.bot);
    sim_start(rules, &setup, table.state);
    return table;
}

BotTable bot_table_open(const Rules *rules, BotLevel level, const char *deck, int32_t elixir) {
    return bot_table_open_on(rules, NULL, level, deck, elixir);
}

BotTable bot_table_open_on(const Rules *rules, const char *arena, BotLevel level, const char *deck,
                           int32_t elixir) {
    DealRequest request = {.arena = arena,
                           .mode = rules_find_mode(rules, "royale"),
                           .unshuffled = true,
                           .cheats = true};
    assert_true(deck_parse(rules, NULL, request.mode, deck, &request.decks[SIDE_BLUE], NULL));
    request.decks[SIDE_RED] = request.decks[SIDE_BLUE];
    const BotTable table = bot_table_deal(rules, level, request);
    table.state->seats[SIDE_BLUE].elixir = elixir * ELIXIR;
    return table;
}

void bot_table_skip_opening(BotTable *table) {
    table->state->seats[SIDE_BLUE].plays = 1;
}

Contender shipped_contender(const char *id) {
    Faults faults = {0};
    ContenderBook *book = contender_book_load((DataSource){0}, &faults);
    assert_non_null(book);
    const Contender *found = contender_book_find(book, id);
    assert_non_null(found);
    const Contender contender = *found;
    free(book);
    return contender;
}

void bot_table_close(BotTable *table) {
    bot_destroy(table->bot);
    free(table->state);
    free(table->history);
}

void bot_table_step(BotTable *table, const CommandList *commands) {
    static EventList events;
    history_cut(table->history, table->state->tick);
    sim_step(table->rules, table->state, commands, &events);
    history_add_tick(table->history, table->rules, table->state, &events);
}

void bot_table_put(BotTable *table, Side side, const char *card, int32_t x, int32_t y) {
    const CommandList commands = {1,
                                  {{.kind = COMMAND_PUT,
                                    .seat = (int32_t)side,
                                    .put = {rules_find_card(table->rules, card), {x, y}}}}};
    assert_int_equal(sim_check(table->rules, table->state, &commands.items[0]), REFUSAL_NONE);
    bot_table_step(table, &commands);
}

const char *bot_table_await(BotTable *table, int32_t seconds, Cell *cell) {
    for (Ticks tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        CommandList commands = {0};
        commands.count = bot_think(table->bot, table->state, table->history, 0, &commands.items[0]);
        bot_table_step(table, &commands);
        if (commands.count > 0 && commands.items[0].kind == COMMAND_ABILITY) {
            return "ability";
        }
        if (commands.count > 0) {
            if (cell != NULL) {
                *cell = commands.items[0].play.cell;
            }
            return table->rules
                ->cards[table->state->seats[SIDE_BLUE].deck[commands.items[0].play.deck_index]]
                .id;
        }
    }
    return "nothing";
}
