// A match set up by hand, with a bot in blue's seat that makes no slips.
#ifndef TESTS_BOT_BOT_TABLE_H
#define TESTS_BOT_BOT_TABLE_H

#include "bot/duel.h"
#include "content/deck.h"

typedef struct {
    const Rules *rules;
    SimState *state;
    History *history;
    Bot *bot;
} BotTable;

// A Royale match in which both sides hold `deck`, unshuffled, and blue has `elixir` points.
BotTable bot_table_open(const Rules *rules, BotLevel level, const char *deck, int32_t elixir);

// The same on another arena than the mode's first.
BotTable bot_table_open_on(const Rules *rules, const char *arena, BotLevel level, const char *deck,
                           int32_t elixir);

// A match of any mode with random decks.
BotTable bot_table_deal(const Rules *rules, BotLevel level, DealRequest request);

// As if blue had played before, so that the bot makes no first play on a whim.
void bot_table_skip_opening(BotTable *table);

// One of the built-in bots.
Contender shipped_contender(const char *id);

void bot_table_close(BotTable *table);

// `commands` may be NULL.
void bot_table_step(BotTable *table, const CommandList *commands);

// Takes one step, unseen by the bot.
void bot_table_put(BotTable *table, Side side, const char *card, int32_t x, int32_t y);

// Runs until the bot has played, and returns the card's id, "ability", or "nothing" after
// `seconds`. `cell` may be NULL.
const char *bot_table_await(BotTable *table, int32_t seconds, Cell *cell);

#endif
