// Master's look-ahead. It tries plays on copies of what it knows of the match, with the real
// simulation, a fixed amount of work on each tick of its reaction time.
#ifndef BOT_SEARCH_H
#define BOT_SEARCH_H

#include "base/rng.h"
#include "sight.h"

typedef struct PlaySearch PlaySearch;

// NULL when memory runs out.
PlaySearch *search_create(void);

// Takes NULL.
void search_destroy(PlaySearch *search);

// In bytes. A search is one block, which bot_remember copies.
size_t search_size(void);

// Call when the bot takes its seat, before any search.
void search_restart(PlaySearch *search, Ticks tick);

// Returns false when there is no fight to think about. Otherwise `sight` must stay as it is until
// search_finish.
bool search_begin(PlaySearch *search, const Sight *sight, Rng *rng);

// One tick's thinking.
void search_work(PlaySearch *search, const Sight *sight, Rng *rng);

// The best that was found. Returns false if that is to wait.
bool search_finish(const PlaySearch *search, const Sight *sight, Rng *rng, Command *command);

#endif
