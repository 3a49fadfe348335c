// Computer players. A bot sends the same commands as a person and knows only what a person in its
// seat sees (see seat_view.h). It judges cards by their data, so it plays a modder's cards too.
//
// Integer and deterministic: the same seed and the same states give the same commands on every
// machine, and a red bot does the reflection of what a blue one would.
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "sim/history.h"
#include "sim/sim.h"

typedef enum {
    BOT_RANDOM,
    BOT_EASY,
    BOT_NORMAL,
    BOT_HARD,
    BOT_MASTER,
} BotLevel;

enum {
    BOT_LEVEL_COUNT = BOT_MASTER + 1,
    BOT_REACTION_TICKS = 9, // no bot answers anything sooner than this
};

// "random", "easy", "normal", "hard" or "master".
const char *bot_level_name(BotLevel level);

// One sentence for a menu.
const char *bot_level_about(BotLevel level);

// Takes a name in any letter case. Returns false, leaving `level` alone, for any other text.
bool bot_level_parse(const char *name, BotLevel *level);

typedef struct Bot Bot;

// `rules` must outlive the bot. It may be seated at any moment of any match on those rules.
// Returns NULL when memory runs out; nothing is allocated later.
Bot *bot_create(const Rules *rules, BotLevel level, int32_t seat, uint64_t seed);

// The same with the manner of one of the ladder's opponents, if data/bots/ has one of that id and
// level.
Bot *bot_create_character(const Rules *rules, BotLevel level, const char *id, int32_t seat,
                          uint64_t seed);

// `bot` may be NULL.
void bot_destroy(Bot *bot);

// All that a bot has in mind, for the console's `mark` and `back`. It fits only the bot that it
// came from. The caller frees it with free(). NULL when memory runs out.
typedef struct BotMemory BotMemory;
BotMemory *bot_remember(const Bot *bot);
void bot_recall(Bot *bot, const BotMemory *memory);

// Call once before each step, with the state that the step will change and the history that led to
// it, of which only the plays and the marks matter. Returns true and fills `command` when the bot
// acts: a play, its champion's ability, or a pick in a draft.
//
// `delay` is how many steps pass before the one that runs the command: 0 offline, and the input
// delay over a network. The bot waits for its command to run before it gives another.
//
// A second call on the same tick does nothing. After a rewind or a jump in time the bot forgets its
// plans and goes on as if it had just been seated.
bool bot_think(Bot *bot, const SimState *state, const History *history, Ticks delay,
               Command *command);

#endif
